//! Facts about the course of the game.

use crate::rules::prelude::*;

pub static TURN: Phrase = Phrase::fact(
    "turn {player}",
    "turn blue",
    "who plays next, or inside a turn whose it is",
    |game, args| {
        let player = if game.in_turn() { Some(game.turn.player) } else { game.up_next() };
        Finding::new(
            player == Some(args.read()),
            player.map_or_else(|| say!(GAME_OVER), |it| say!(TURN, game.name(it))),
        )
    },
    (Stage::Pieces, |game, args| {
        game.next_player = args.read();
        Ok(())
    }),
);

pub static PENDING: Phrase = Phrase::seen(
    "pending [{decision}]",
    "pending tile",
    "what the game waits for in this turn, looking past optional decisions and pauses",
    |game, args| {
        let (wanted, mut ahead): (Option<&str>, _) = (args.read(), game.clone());
        loop {
            match ahead.waiting() {
                Waiting::Decision(Decision { name, need, .. }) if wanted == Some(name) || need != Need::Optional => {
                    return Finding::new(wanted.is_none_or(|it| it == name), say!(PENDING, name));
                }
                _ if !ahead.pass() => return Finding::new(false, "nothing is pending"),
                _ => {}
            }
        }
    },
);

pub static GAME_OVER: Phrase = Phrase::seen("game over", "game over", "no turn can follow", |game, _| {
    let over = !game.in_turn() && game.up_next().is_none();
    Finding::new(over, if over { say!(GAME_OVER) } else { "the game goes on".into() })
});
