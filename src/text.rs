//! Small helpers for wording messages.

use std::borrow::Cow;
use std::fmt::Display;
use std::hash::Hasher;

/// The candidate that is most like the word, if any is close enough to be a slip of the pen.
pub fn closest<T: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = T>) -> Option<T> {
    if word.len() > 80 {
        return None;
    }
    let distance = |candidate: &str| {
        let whole = strsim::osa_distance(word, &candidate.to_lowercase());
        // A ruling named without its page, or under another, is as good as a slip.
        let same_name = candidate.split_once('.').is_some_and(|(_, name)| word.rsplit('.').next() == Some(name));
        if same_name { whole.min(1) } else { whole }
    };
    let scored = candidates.into_iter().map(|candidate| (distance(candidate.as_ref()), candidate));
    let (least, best) = scored.min_by_key(|&(distance, _)| distance)?;
    (least <= (word.chars().count() / 3).max(1)).then_some(best)
}

/// A "did you mean" for the word, or else the fallback.
pub fn suggest<T: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = T>, fallback: &str) -> String {
    closest(word, candidates).map_or_else(|| fallback.to_owned(), |best| format!("did you mean `{}`?", best.as_ref()))
}

/// "a, b or c".
pub fn list(items: impl IntoIterator<Item = impl Display>, last_joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_joint} {last}", items.join(", ")) }
}

/// The items in backticks, as alternatives.
pub fn any_of(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items.into_iter().map(|item| format!("`{item}`")), "or")
}

/// "1 tile", "2 tiles".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A user's word, cut short if it would swamp a message.
pub fn clipped(text: &str) -> Cow<'_, str> {
    clipped_to(text, 60)
}

pub fn clipped_to(text: &str, letters: usize) -> Cow<'_, str> {
    text.char_indices().nth(letters).map_or(Cow::Borrowed(text), |(end, _)| Cow::Owned(format!("{}…", &text[..end])))
}

/// `a road`, `an abbey`, or `acrobats`. It costs nothing until it is written, so a check can use it.
pub fn with_article(noun: &str) -> impl Display {
    std::fmt::from_fn(move |f| match noun {
        _ if noun.ends_with('s') && !noun.ends_with("us") => f.write_str(noun),
        _ if noun.starts_with(['a', 'e', 'i', 'o', 'u']) => write!(f, "an {noun}"),
        _ => write!(f, "a {noun}"),
    })
}

/// The plain letters and digits of a text in lower case, with a hyphen between words, and at most so many.
pub fn slug(text: &str, length: usize) -> String {
    let lower = text.to_ascii_lowercase();
    let words: Vec<_> = lower.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.join("-").chars().take(length).collect()
}

/// The first web address in a text, without the punctuation or the bracket that follows it.
pub fn web_address_in(text: &str) -> Option<&str> {
    let start = ["https://", "http://"].into_iter().filter_map(|scheme| text.find(scheme)).min()?;
    let word = text[start..].split(char::is_whitespace).next()?;
    if word == text {
        return Some(text);
    }
    let address = word.trim_end_matches(['.', ',', ';']);
    let unopened = address.matches(')').count().saturating_sub(address.matches('(').count());
    Some((0..unopened).fold(address, |rest, _| rest.strip_suffix(')').unwrap_or(rest)))
}

/// What a link to a source says: its words without the address, or else the address.
pub fn without_address(source: &str, url: Option<&str>) -> String {
    let words = url.map_or(source.into(), |url| source.replace(&format!(" ({url})"), ""));
    if words.is_empty() { url.unwrap_or_default().into() } else { words }
}

/// FNV-1a. Links that people have posted hold these numbers, so it must not change with a platform.
pub fn fingerprint(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}
