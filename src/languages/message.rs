//! Words that are put into a language only when they are shown.

use super::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The same in every language: a number, a cell or a user's text.
    Verbatim(String),
    /// English words with blanks such as `{0}`, and what fills those. `{0*}` takes a noun without its article.
    Words(&'static str, Vec<Message>),
    /// A figure, spot or token by its name in a scenario: `big-meeple` is "big meeple".
    Noun(String),
    /// The same with "a" or "an".
    ANoun(String),
    /// The same with "the".
    TheNoun(String),
    /// With a capital first letter.
    Capital(Box<Message>),
}

/// A [`Message::Words`]. A test finds each use by this name, and wants its Dutch.
macro_rules! message {
    ($words:literal $(, $value:expr)* $(,)?) => {
        $crate::languages::Message::Words($words, vec![$($crate::languages::Message::from($value)),*])
    };
}
pub(crate) use message;

impl Message {
    pub fn capital(self) -> Message {
        Message::Capital(Box::new(self))
    }

    /// "a, b and c".
    pub fn list(mut items: Vec<Message>) -> Message {
        let last = items.pop().unwrap_or_else(|| message!("nothing"));
        match items.into_iter().reduce(|all, item| Message::Words("{0}, {1}", vec![all, item])) {
            Some(others) => message!("{0} and {1}", others, last),
            None => last,
        }
    }

    pub fn text(&self, language: &Language) -> String {
        match self {
            Message::Verbatim(text) => text.clone(),
            Message::Words(words, values) => {
                let value = |run: &str| match values.get(run.trim_end_matches('*').parse::<usize>().ok()?)? {
                    Message::ANoun(name) | Message::TheNoun(name) if run.ends_with('*') => {
                        Some(language.bare_noun(name))
                    }
                    value => Some(value.text(language)),
                };
                let runs = language.words(words).split(['{', '}']).enumerate();
                let filled = |run: &str| value(run).unwrap_or_else(|| format!("{{{run}}}"));
                runs.map(|(at, run)| if at % 2 == 1 { filled(run) } else { run.into() }).collect()
            }
            Message::Noun(name) => language.bare_noun(name),
            Message::ANoun(name) if name.starts_with(['a', 'e', 'i', 'o', 'u']) => {
                message!("an {0}", language.bare_noun(name)).text(language)
            }
            Message::ANoun(name) => message!("a {0}", language.bare_noun(name)).text(language),
            Message::TheNoun(name) => language.noun(name),
            Message::Capital(inner) => {
                let text = inner.text(language);
                let mut letters = text.chars();
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
            }
        }
    }
}

impl Language {
    fn noun(&self, name: &str) -> String {
        let known = self.nouns.get(name).or_else(|| Language::english().nouns.get(name));
        known.cloned().unwrap_or_else(|| message!("the {0}", name.replace('-', " ")).text(self))
    }

    fn bare_noun(&self, name: &str) -> String {
        let whole = self.noun(name);
        whole.split_once(' ').map_or(&*whole, |(_, noun)| noun).into()
    }
}

macro_rules! verbatim {
    ($($type:ty),+) => {$(
        impl From<$type> for Message {
            fn from(value: $type) -> Message {
                Message::Verbatim(value.to_string())
            }
        }
    )+};
}

verbatim!(&str, String, usize, i32, u32);
