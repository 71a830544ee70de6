//! What tells one player's figures from another's: a colour, and a letter for those who do not see it.

use super::art::Art;
use super::geometry::Point;
use super::text::Type;
use super::{Defs, INK, PEN};
use crate::report::initials::initials;

const WHITE: &str = "#fff";

/// Each colour's name, its paint, and an ink that can be read on it. The first eight go by seat.
const COLOURS: [(&str, &str, &str); 13] = [
    ("red", "#d42f2a", WHITE),
    ("blue", "#2160c9", WHITE),
    ("green", "#1d7d3c", WHITE),
    ("yellow", "#ffd22e", INK),
    ("black", "#2b2b30", WHITE),
    ("pink", "#f799c4", INK),
    ("white", "#ffffff", INK),
    ("orange", "#f7922a", INK),
    ("purple", "#7a3fb0", WHITE),
    ("brown", "#80522d", WHITE),
    ("grey", "#b4b6ba", INK),
    ("gray", "#b4b6ba", INK),
    ("cyan", "#4fd0e0", INK),
];

#[derive(Clone, Copy, Debug)]
pub(super) struct Livery {
    paint: &'static str,
    ink: &'static str,
    letter: char,
}

/// A livery for each seat.
pub struct Liveries(pub(super) Vec<Livery>);

impl Liveries {
    /// A player who is named after a colour has it, and the others take those that are left.
    pub fn of(players: &[String]) -> Liveries {
        let named = |player: &String| COLOURS.iter().find(|(name, ..)| name.eq_ignore_ascii_case(player));
        let mut spare = COLOURS.iter().filter(|&colour| players.iter().all(|player| named(player) != Some(colour)));
        let livery = |(player, letter)| {
            let &(_, paint, ink) = named(player).or_else(|| spare.next()).unwrap_or(&COLOURS[0]);
            Livery { paint, ink, letter }
        };
        Liveries(players.iter().zip(initials(players)).map(livery).collect())
    }

    /// A player's meeple as a small picture of its own, to stand beside the name.
    pub fn icon(&self, seat: usize, defs: &mut Defs) -> String {
        let meeple = self.0[seat].figure(Art::named("figure-meeple"), Point::default(), Pose::Upright, defs);
        format!(r#"<svg viewBox="-17 -18 34 34" aria-hidden="true" {PEN}>{meeple}</svg>"#)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pose {
    Upright,
    Lying,
}

impl Livery {
    /// A player's token, with the letter and a number on it.
    pub(super) fn token(self, art: &'static Art, centre: Point, number: &str, defs: &mut Defs) -> String {
        defs.add(art);
        let label =
            Type { colour: self.ink, size: 9.0, ..Type::LABEL }.set(&format!("{}{number}", self.letter), centre);
        format!(r#"<g fill="{}">{}</g>{label}"#, self.paint, art.stamp(centre, 1.0))
    }

    /// A figure with a white rim, which lifts it off any ground.
    pub(super) fn figure(self, art: &'static Art, centre: Point, pose: Pose, defs: &mut Defs) -> String {
        defs.add(art);
        let turn = if pose == Pose::Lying { r#" transform="rotate(-90)""# } else { "" };
        let letter = Type { colour: self.ink, ..Type::LABEL }.set(&self.letter.to_string(), Point::default());
        format!(
            r##"<g transform="translate({centre})"><use href="#{id}"{turn} fill="#fff" stroke="#fff" stroke-width="4"/><use href="#{id}"{turn} fill="{paint}"/>{letter}</g>"##,
            id = art.id,
            paint = self.paint,
        )
    }
}
