//! What tells one player's figures from another's: a colour, and a letter for those who do not see it.

use unicode_width::UnicodeWidthChar;

use crate::languages::Language;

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

/// A colour for each player. One who is named after a colour, in any language, has it, and the others take those that are left.
pub fn colours<C: Copy>(players: &[String], palette: &[C], name: impl Fn(&C) -> &str) -> Vec<C> {
    let is_named = |player: &String, colour: &C| match palette.iter().find(|it| name(it).eq_ignore_ascii_case(player)) {
        // This spares most games the reading of the other languages.
        Some(english) => name(english) == name(colour),
        None => Language::is_word_for(player, name(colour)),
    };
    let mut spare = palette.iter().filter(|colour| !players.iter().any(|player| is_named(player, colour)));
    let own = |player| palette.iter().find(|colour| is_named(player, colour));
    players.iter().map(|player| *own(player).or_else(|| spare.next()).unwrap_or(&palette[0])).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn nobody_takes_the_colour_that_another_is_named_after() {
        let players = ["Blue", "ann", "red"].map(String::from);
        assert_eq!(super::colours(&players, &["red", "blue", "green"], |it| it), ["blue", "green", "red"]);
        let dutch = ["Blauw", "rood"].map(String::from);
        assert_eq!(super::colours(&dutch, &["red", "blue", "green"], |it| it), ["blue", "red"]);
    }
}
