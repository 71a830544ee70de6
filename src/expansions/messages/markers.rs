//! The two scoring figures, whose positions add up to a player's score.

use super::rounds::unassigned_points;
use crate::rules::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marker {
    Counter,
    Messenger,
}

impl Marker {
    pub const BOTH: [Marker; 2] = [Marker::Counter, Marker::Messenger];

    pub fn name(self) -> &'static str {
        ["counter", "messenger"][self as usize]
    }

    pub fn position(self, game: &Game, player: PlayerId) -> i32 {
        let messenger = game.rules.messages.messengers[player];
        let waiting = unassigned_points(game, player);
        if self == Marker::Messenger { messenger } else { game.scores[player] - messenger - waiting }
    }

    pub fn fact(self, game: &Game, player: PlayerId) -> String {
        say!(
            if self == Marker::Counter { &COUNTER } else { &MESSENGER },
            game.name(player),
            self.position(game, player)
        )
    }

    fn check(self, game: &Game, args: Args) -> Result<Finding, LookupError> {
        let (player, position): (PlayerId, i32) = args.read();
        Finding::about_score(self.position(game, player) == position, self.fact(game, player), player)
    }
}

pub static COUNTER: Phrase = Phrase::fact(
    "{player} counter {points}",
    "red counter 3",
    "the first scoring figure, which `given red score` sets too",
    |game, args| Marker::Counter.check(game, args),
    (Stage::Pieces, |game, args| {
        let (player, position): (PlayerId, i32) = args.read();
        game.scores[player] = position;
        Ok(())
    }),
)
.sets("{0}'s score");

pub static MESSENGER: Phrase = Phrase::fact(
    "{player} messenger {points}",
    "red messenger 9",
    "the second scoring figure",
    |game, args| Marker::Messenger.check(game, args),
    (Stage::Attached, |game, args| {
        let (player, position): (PlayerId, i32) = args.read();
        game.scores[player] += position - std::mem::replace(&mut game.rules.messages.messengers[player], position);
        Ok(())
    }),
)
.sets("{0}'s messenger");

pub fn positions(game: &Game, player: PlayerId) -> [i32; 2] {
    Marker::BOTH.map(|marker| marker.position(game, player))
}

/// Where the scoring figures are of each player who has yet to move one for the points just scored.
pub fn outdated_facts(game: &Game) -> Vec<String> {
    let is_behind = |&player: &PlayerId| unassigned_points(game, player) != 0;
    game.players().filter(is_behind).flat_map(|player| Marker::BOTH.map(|it| it.fact(game, player))).collect()
}

pub fn show(game: &Game, out: &mut Vec<ShownFact>) {
    out.extend(game.players().flat_map(|player| Marker::BOTH.map(|marker| ShownFact::fact(marker.fact(game, player)))));
}
