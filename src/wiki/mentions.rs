//! The passages that a ruling names in words, as in "footnotes 19 and 22".

use std::ops::Range;

use super::{Kind, Label};

/// What follows the number of a passage that is no longer on its page.
pub const REMOVED: &str = " (removed)";

const WORDS: [(&str, Kind); 8] = [
    ("footnotes ", Kind::Footnote),
    ("footnote ", Kind::Footnote),
    ("voetnoten ", Kind::Footnote),
    ("voetnoot ", Kind::Footnote),
    ("questions ", Kind::Question),
    ("question ", Kind::Question),
    ("vragen ", Kind::Question),
    ("vraag ", Kind::Question),
];
const JOINTS: [&str; 6] = [", and ", ", ", " and ", " or ", " to ", " en "];

/// Each passage that is named, with the place of its number, in the order of the text.
pub fn mentions(text: &str) -> Vec<(Range<usize>, Label)> {
    let (lower, mut all) = (text.to_ascii_lowercase(), Vec::new());
    for (word, kind) in WORDS {
        for (at, _) in lower.match_indices(word) {
            let mut start = at + word.len();
            loop {
                let end = start + lower[start..].bytes().take_while(u8::is_ascii_digit).count();
                let Ok(number) = lower[start..end].parse::<u16>() else { break };
                let rest = lower[end..].strip_prefix(REMOVED);
                all.extend(rest.is_none().then_some((start..end, Label { kind, number: number.into() })));
                let rest = rest.unwrap_or(&lower[end..]);
                let is_plural = word.ends_with("s ") || word.ends_with("en ");
                let Some(next) = JOINTS.iter().find_map(|joint| rest.strip_prefix(joint)).filter(|_| is_plural) else {
                    break;
                };
                start = lower.len() - next.len();
            }
        }
    }
    all.sort_by_key(|(place, _)| place.start);
    all
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_plural_takes_a_list() {
        let numbers = |text| super::mentions(text).iter().map(|(_, it)| it.number).collect::<Vec<_>>();
        assert_eq!(numbers("Footnotes 1, 2 (removed) and 19, against footnote 4, 2021; question 3"), [1, 19, 4, 3]);
    }
}
