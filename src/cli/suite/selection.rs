//! The arguments that say which scenarios a command takes.

use std::path::{Path, PathBuf};

use crate::cli::console::Console;
use crate::cli::search::{DEFAULT_FOLDER, Search};
use crate::lang::Heading;
use crate::rules::Catalogue;
use crate::typed::key;

#[derive(Clone, Default, clap::Args)]
pub struct Paths {
    /// Files, folders to search for .carc files, or - for standard input [default: ./scenarios]
    #[arg(value_name = "PATHS")]
    pub named: Vec<PathBuf>,
    /// Take the scenarios that are built into carc
    #[arg(long)]
    pub builtin: bool,
    /// In folders, take JCloisterZone saved games (.jcz) too
    #[arg(long)]
    pub jcz: bool,
}

impl Paths {
    /// Whether the call names nothing, which stands for `./scenarios`.
    pub(super) fn takes_default(&self) -> bool {
        self.named.is_empty() && !self.builtin
    }

    /// The files on disk that these paths stand for.
    pub fn search(&self) -> Search {
        let default = [PathBuf::from(DEFAULT_FOLDER)];
        Search::of(if self.takes_default() { &default } else { &self.named }, self.jcz)
    }

    /// These paths, or the built-in suite if there is nothing else to take.
    pub fn or_builtin(&self) -> Paths {
        let falls_back = self.takes_default() && !Path::new(DEFAULT_FOLDER).is_dir();
        if falls_back {
            Console::note("Using the built-in suite (no ./scenarios here).");
        }
        Paths { builtin: self.builtin || falls_back, ..self.clone() }
    }
}

/// Which scenarios a command about rulings looks at.
#[derive(clap::Args)]
pub struct LookIn {
    /// Look at these scenarios instead of ./scenarios; repeatable
    #[arg(long = "in", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Look at the scenarios that are built into carc
    #[arg(long)]
    builtin: bool,
}

impl LookIn {
    pub fn paths(&self) -> Paths {
        Paths { named: self.paths.clone(), builtin: self.builtin, jcz: false }.or_builtin()
    }
}

#[derive(Clone, Default, clap::Args)]
pub struct Filter {
    /// Only scenarios that cite this ruling, or any ruling of this page; repeatable
    #[arg(long = "ruling", value_name = "ID")]
    pub rulings: Vec<String>,
    /// Only scenarios whose title holds this text
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
}

/// Whether a `--ruling` is this id, or its page.
fn names(wanted: &str, id: &str) -> bool {
    let (wanted, id) = (key(wanted), key(id));
    id == wanted || id.split_once('.').is_some_and(|(page, _)| page == wanted)
}

impl Filter {
    /// The first `--ruling` that names nothing in the catalogue.
    pub(super) fn unknown(&self, catalogue: &Catalogue) -> Option<&String> {
        self.rulings.iter().find(|wanted| !catalogue.all().any(|about| names(wanted, &about.id)))
    }

    pub(super) fn takes_title(&self, title: &str) -> bool {
        self.title.as_ref().is_none_or(|text| key(title).contains(&*key(text)))
    }

    pub(super) fn takes_rulings(&self, heading: &Heading) -> bool {
        self.rulings.is_empty() || self.rulings.iter().any(|wanted| heading.rulings.iter().any(|id| names(wanted, id)))
    }
}
