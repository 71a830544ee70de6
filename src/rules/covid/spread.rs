//! Whoever enlarges an infected feature must infect another.

use smallvec::SmallVec;

use super::infection::{self, is_catching, is_infected, supply};
use super::{r, with};
use crate::rules::prelude::*;

pub static INFECT: Phrase = Phrase::step(
    "infect {spot} [from {spot}]",
    "infect road at 0,0",
    "lays an infection token; `from` names the one that moves once the supply is empty",
    |game, args| {
        let (spot, from): (SpotRef, Option<SpotRef>) = args.read();
        Ok(Infect { part: spot.find(game)?, from: from.map(|from| from.find(game)).transpose()? }.into())
    },
);

pub fn schedule_spreading(game: &mut Game, tile: Tile, cell: Cell) {
    let (board, tokens) = (&game.board, game.rules.covid.infection.tokens());
    if tokens.is_empty() {
        return;
    }
    let surrounded = tokens.iter().copied().filter(|&token| {
        !game.on(r::CLOISTER_NOT_ENLARGED)
            && board.kind(token).is_cloister()
            && board.cell_of(token).around().contains(&cell)
    });
    let mut enlarged = SmallVec::<[PartId; 8]>::new();
    for (part, feature) in
        board.would_extend(tile, cell).into_iter().chain(surrounded).map(|part| (part, board.feature(part)))
    {
        enlarged.extend((is_infected(game, part) && !enlarged.contains(&feature)).then_some(feature));
    }
    let most = if game.reading(r::ENLARGING_SPREADS) == r::EnlargingSpreads::Once { 1 } else { usize::MAX };
    for _ in 0..enlarged.len().min(most) {
        game.schedule(Moment::new(Slot::TilePlaced, Moment::MAIN - 50), MustInfect);
    }
}

fn can_catch(game: &Game, part: PartId) -> bool {
    let kind = game.board.kind(part);
    if game.on(r::ANY_CLAIMABLE_FEATURE) {
        is_catching(kind) && !with::tower::is_isolated(game, kind)
    } else {
        [&CITY, &ROAD, &FIELD, &base::CLOISTER].contains(&kind)
    }
}

/// The parts to which infection can pass from this one, or from which it can come.
fn neighbours(game: &Game, part: PartId) -> impl Iterator<Item = PartId> {
    let is_cut_off = game.board.kind(part) == &ROAD && !game.on(r::JUNCTION_BORDERS);
    game.board
        .borders(part)
        .chain(game.board.across_walls(part))
        .filter(move |&other| !(is_cut_off && game.board.kind(other) == &ROAD))
}

/// The healthy parts that border an infected one. The newest tokens are the likeliest to have any, so they come first.
fn targets(game: &Game) -> impl Iterator<Item = PartId> {
    let infected = game.rules.covid.infection.tokens().iter().rev().flat_map(|&token| game.board.feature_parts(token));
    infected.flat_map(|part| neighbours(game, part)).filter(|&part| !is_infected(game, part) && can_catch(game, part))
}

fn origins(game: &Game) -> impl Iterator<Item = Option<PartId>> {
    let moving = game.rules.covid.infection.tokens().iter().filter(|_| supply(game) == 0);
    (supply(game) > 0).then_some(None).into_iter().chain(moving.copied().map(Some))
}

#[derive(Clone)]
pub struct MustInfect;

impl Task<Rules> for MustInfect {
    fn decision(&self, game: &Game) -> Option<Decision> {
        targets(game).next().map(|_| Decision { name: "infect", player: game.turn.player, need: Need::Mandatory })
    }

    fn takes(&self, _: &Game, action: &Action) -> bool {
        Infect::is(action)
    }

    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        let mut parts: Vec<_> = targets(game).collect();
        parts.sort_by_key(|&part| game.board.feature(part));
        parts.dedup_by_key(|part| game.board.feature(*part));
        out.extend(
            parts.into_iter().flat_map(|part| origins(game).map(move |from| Action::from(Infect { part, from }))),
        );
    }

    /// Each feature has one part that names it, so picking among all parts favours none.
    fn guess(&self, game: &Game, pick: Pick) -> Option<Action> {
        let board = &game.board;
        let mut parts = std::iter::repeat_with(|| board.nth_part(pick(board.part_count()))).take(40);
        let part = parts.find(|&part| board.feature(part) == part && !is_infected(game, part))?;
        Some(Infect { part, from: pick_one(origins(game), pick)? }.into())
    }

    fn duty(&self, game: &Game, sink: &mut Objections) -> Vetted {
        sink.forbid(r::ENLARGING_SPREADS, "the tile enlarged an infected feature, so another must be infected")?;
        sink.forbid_if(
            !game.on(r::CLOISTER_NOT_ENLARGED),
            r::CLOISTER_NOT_ENLARGED,
            "a tile around a cloister counts",
        )?;
        sink.forbid_if(supply(game) == 0, r::TOKEN_REUSE, "with no token left, one must move")
    }
}

#[derive(Clone)]
pub struct Infect {
    part: PartId,
    from: Option<PartId>,
}

impl Verb<Rules> for Infect {
    fn ruling(&self) -> Ruling {
        r::ENLARGING_SPREADS.into()
    }

    fn say(&self, game: &Game) -> String {
        say!(INFECT, spot_at(game, self.part), self.from.map(|from| spot_at(game, from)))
    }

    fn vet_untimely(&self, game: &Game, sink: &mut Objections) -> Vetted {
        sink.forbid(r::ENLARGING_SPREADS, "no spreading is due")?;
        let beside_cloister = game.turn.tile.is_some_and(|tile| {
            let is_around = |&token: &PartId| game.board.cell_of(token).around().contains(&game.board.cell(tile));
            game.rules
                .covid
                .infection
                .tokens()
                .iter()
                .filter(|&&it| game.board.kind(it).building.is_some())
                .any(is_around)
        });
        sink.forbid_if(
            beside_cloister && game.on(r::CLOISTER_NOT_ENLARGED),
            r::CLOISTER_NOT_ENLARGED,
            "a tile beside a cloister does not enlarge it",
        )
    }

    fn vet(&self, game: &Game, _: PlayerId, sink: &mut Objections) -> Vetted {
        let (board, kind) = (&game.board, game.board.kind(self.part).name);
        sink.forbid_if(
            is_infected(game, self.part),
            r::SPREAD_TO_NEIGHBOUR,
            format_args!("this {kind} is infected already"),
        )?;
        sink.forbid_if(
            with::tower::is_isolated(game, board.kind(self.part)),
            r::TOWER_ISOLATED,
            "a tower is isolated",
        )?;
        sink.forbid_if(
            !can_catch(game, self.part),
            r::ANY_CLAIMABLE_FEATURE,
            format_args!("a {kind} cannot be infected"),
        )?;
        let parts = || board.feature_parts(self.part);
        if !parts().flat_map(|part| neighbours(game, part)).any(|other| is_infected(game, other)) {
            sink.forbid(r::SPREAD_TO_NEIGHBOUR, format_args!("this {kind} borders no infected feature"))?;
            let meets = parts().flat_map(|part| board.borders(part)).any(|other| is_infected(game, other));
            sink.forbid_if(meets, r::JUNCTION_BORDERS, "it only meets one at a junction")?;
        }
        match (self.from, supply(game)) {
            (None, 0) => {
                sink.forbid(r::TOKEN_REUSE, "the supply is empty, so `from` must name the token that moves")?;
                sink.forbid(r::TOKENS, "every token is on the board")
            }
            (None, _) => ALLOWED,
            (Some(from), 0) => {
                sink.forbid_if(!is_infected(game, from), r::TOKEN_REUSE, "there is no token there to move")
            }
            (Some(_), _) => sink.forbid(r::TOKEN_REUSE, "the supply still has a token"),
        }
    }

    fn apply(self, game: &mut Game, _: PlayerId) {
        infection::infect(game, self.part, self.from, r::SPREAD_TO_NEIGHBOUR);
    }
}
