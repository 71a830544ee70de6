//! Human languages, for a program.

use crate::languages;
use crate::rules::{about, find_ruling};

/// A language that carc has words and rulings in. The default is English.
///
/// ```
/// use carcassonne_rulings::Language;
///
/// let dutch = Language::find("nl-BE").unwrap();
/// assert_eq!(dutch.ruling_text("base.meeples"), Some("Elke speler heeft 7 meeples om mee te spelen."));
/// assert_eq!(dutch.words("red"), "rood");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Language(pub(super) &'static languages::Language);

impl Default for Language {
    fn default() -> Language {
        Language(languages::Language::english())
    }
}

impl Language {
    /// English, then the others.
    pub fn all() -> impl Iterator<Item = Language> {
        languages::Language::all().map(Language)
    }

    /// The language with this code, as a browser gives it.
    #[must_use]
    pub fn find(code: &str) -> Option<Language> {
        languages::Language::find(code).map(Language)
    }

    /// Its code, such as `nl`.
    #[must_use]
    pub fn code(self) -> &'static str {
        self.0.code
    }

    /// Its name in itself, such as `Nederlands`.
    #[must_use]
    pub fn name(self) -> &'static str {
        &self.0.name
    }

    /// What to show beside a translated ruling: it says who translated it.
    #[must_use]
    pub fn translation_note(self) -> &'static str {
        &self.0.translation_note
    }

    /// The translation of a built-in ruling's text. None if there is only the English.
    #[must_use]
    pub fn ruling_text(self, id: &str) -> Option<&'static str> {
        self.0.ruling(about(find_ruling(id)?))
    }

    /// English words of carc's in this language, or as they are if it lacks them.
    #[must_use]
    pub fn words(self, english: &str) -> &str {
        self.0.words(english)
    }
}
