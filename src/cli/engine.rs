//! The arguments that name another engine.

mod process;
mod running;

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::writer::{Content, Writer};
use super::{JobError, files};
use crate::check::FileReport;
use crate::jcz::JCloisterZone;
use crate::protocol::{Adapter, Engine, KnownFailures, Native};
use crate::source::Source;
use process::Program;

#[derive(clap::Args)]
#[command(next_help_heading = "Another engine")]
pub struct EngineArgs {
    /// Start this program, with no shell, and let it play instead of carc. Quote a word that has spaces
    #[arg(long, value_name = "COMMAND")]
    engine: Option<String>,
    /// The program is the engine of JCloisterZone 5.12 or FanCloisterZone 6, which has a protocol of its own
    #[arg(long, value_enum, value_name = "NAME", requires = "engine")]
    adapter: Option<AdapterName>,
    /// How long the program may take for one answer
    #[arg(long, value_name = "SECONDS", default_value_t = 10, requires = "engine")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum AdapterName {
    Jcloisterzone,
    Fancloisterzone,
}

impl EngineArgs {
    /// Starts the engine and asks what it can do, if the call names one.
    pub fn start(&self) -> Result<Option<Engine>, JobError> {
        let Some(command) = &self.engine else { return Ok(None) };
        // A backslash is part of a path on Windows, and escapes nothing.
        let command = if cfg!(windows) { command.replace('\\', "/") } else { command.clone() };
        let words = shlex::split(&command).filter(|words| !words.is_empty()).ok_or_else(|| {
            JobError::of_call(
                "`--engine` names no program, or leaves a quote open",
                "write `--engine \"python3 engine.py\"`",
            )
        })?;
        let adapter: Box<dyn Adapter> = match self.adapter {
            None => Box::new(Native::default()),
            Some(name) => Box::new(JCloisterZone {
                is_fork: name == AdapterName::Fancloisterzone,
                reloads: words.iter().any(|word| word == "-r" || word == "-reload"),
            }),
        };
        let timeout = Duration::from_secs(self.timeout.into());
        let engine = Engine::start(adapter, Box::new(move || Box::new(Program::new(words.clone(), timeout))));
        engine.map(Some).map_err(|problem| JobError::in_file(Source::default(), [problem]))
    }
}

#[derive(clap::Args)]
pub struct KnownFailureArgs {
    /// The scenarios that the engine is known to fail, one title a line. One that passes is then a failure
    #[arg(long, value_name = "FILE", requires = "engine")]
    known_failures: Option<PathBuf>,
    /// Add to that file what fails, and delete from it what passes
    #[arg(long, requires = "known_failures")]
    update_known_failures: bool,
}

impl KnownFailureArgs {
    pub fn read(&self) -> Result<Option<Source>, JobError> {
        let read = |path: &Path| {
            if self.update_known_failures && !path.exists() {
                return Ok(Source::new(files::name_of(path), ""));
            }
            files::read_or_fail(path)
        };
        self.known_failures.as_deref().map(read).transpose()
    }

    pub fn apply(&self, mut list: Source, reports: &mut [FileReport], writer: &Writer) -> Result<(), JobError> {
        if let Some(path) = self.known_failures.as_ref().filter(|_| self.update_known_failures) {
            let text = KnownFailures::read(&list).updated(reports);
            if text != list.text {
                writer.write(path, Content::NewVersion, text.as_bytes())?;
            }
            list = Source::new(list.name, text);
        }
        KnownFailures::read(&list).apply(reports);
        Ok(())
    }
}
