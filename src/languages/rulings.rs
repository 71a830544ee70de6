//! A ruling in a reader's language.

use super::{Language, Message, message};
use crate::game::Reading;
use crate::rules::{About, Readings, Standing};

impl Language {
    /// A ruling's text, if this language has a translation of it.
    pub fn ruling(&self, about: &About) -> Option<&str> {
        self.rulings.get(&*about.id).map(String::as_str)
    }

    /// What a ruling says under a reading, in English if there is no translation.
    pub fn text_under(&self, about: &About, reading: Reading) -> String {
        let text = self.ruling(about).unwrap_or(&about.text);
        match about.readings {
            _ if reading == about.default_reading() => text.into(),
            Readings::Number { .. } => message!("{0} Here the number is {1}.", text, reading.0).text(self),
            _ => {
                let translated = self.readings.get(&format!("{}={}", about.id, about.name_of(reading)));
                translated.cloned().unwrap_or_else(|| about.text_under(reading))
            }
        }
    }
}

pub fn standing_label(about: &About) -> Message {
    match about.standing {
        Standing::Open | Standing::Unofficial if about.is_house_rule => message!("House rule"),
        Standing::Rule => message!("In the rules"),
        Standing::Faq => message!("Answered question"),
        Standing::Footnote => message!("Footnote"),
        Standing::Unofficial => message!("Unofficial"),
        Standing::Open => message!("Open question"),
        Standing::Note => message!("Note"),
    }
}

pub fn standing_meaning(about: &About) -> Message {
    match about.standing {
        Standing::Open if about.is_house_rule => {
            message!("This is how carc plays unless a group chooses a house rule.")
        }
        Standing::Rule => message!("The text of the rules says so."),
        Standing::Faq => message!("The source answers this question, or lists this combination."),
        Standing::Footnote => message!("A footnote of the page says so."),
        Standing::Unofficial => message!("This is not from the publisher."),
        Standing::Open => message!("Nobody has ruled on this. It is only carc’s own reading."),
        Standing::Note => message!("It changes nothing in play, so it needs no scenario."),
    }
}
