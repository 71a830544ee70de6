//! The letter on a player's figures, which tells them apart without colour.

use unicode_width::UnicodeWidthChar;

/// A letter for each player: the initial, or one from the end of the alphabet where that is taken or will not do.
pub fn initials(players: &[String]) -> Vec<char> {
    let is_plain = |letter: &char| letter.is_alphabetic() && letter.width() == Some(1);
    let initial = |name: &String| name.chars().flat_map(char::to_uppercase).next().filter(is_plain);
    let mut initials = Vec::new();
    for name in players {
        let free = |letter: &char| !initials.contains(letter);
        initials.push(initial(name).filter(free).or_else(|| ('S'..='Z').rev().find(free)).unwrap_or('?'));
    }
    initials
}
