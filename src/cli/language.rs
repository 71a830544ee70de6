//! `--lang`.

use crate::languages::Language;
use crate::text::any_of;

#[derive(clap::Args)]
pub struct LanguageArg {
    /// The language of rulings, sentences and pages, such as nl; what it lacks stays English
    #[arg(long = "lang", value_name = "CODE", value_parser = find)]
    pub chosen: Option<&'static Language>,
}

impl LanguageArg {
    pub fn language(&self) -> &'static Language {
        self.chosen.unwrap_or_else(Language::english)
    }
}

fn find(code: &str) -> Result<&'static Language, String> {
    Language::find(code).ok_or_else(|| format!("carc has {}", any_of(Language::all().map(|it| it.code))))
}
