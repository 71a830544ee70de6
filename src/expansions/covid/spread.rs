//! Whoever enlarges an infected feature must infect another.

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

/// For each infected building around one of these cells: a token on it, and the switch by which it does not grow.
fn beside_buildings(game: &Game, cells: impl Iterator<Item = Cell> + Clone) -> impl Iterator<Item = (PartId, Switch)> {
    let board = &game.board;
    let tokens = game.rules.covid.infection.tokens().iter();
    let buildings = tokens
        .filter(|&&token| board.kind(token).building.is_some())
        .filter_map(|&token| Some((token, with::buildings::not_enlarged(board.kind(token))?)));
    buildings.filter(move |&(token, _)| {
        board.feature_parts(token).any(|part| cells.clone().any(|cell| board.cell_of(part).around().contains(&cell)))
    })
}

fn beside_new_tile(game: &Game) -> impl Iterator<Item = (PartId, Switch)> {
    let cells = [game.turn.tile, game.turn.other_half].into_iter().flatten().map(|tile| game.board.cell(tile));
    beside_buildings(game, cells)
}

pub fn schedule_spreading(game: &mut Game, squares: &[Placement]) {
    let board = &game.board;
    if game.rules.covid.infection.tokens().is_empty() {
        return;
    }
    let surrounded = beside_buildings(game, squares.iter().map(|it| it.cell))
        .filter(|&(_, switch)| !game.on(switch))
        .map(|(token, _)| token);
    let mut enlarged = SmallVec::<[PartId; 8]>::new();
    for (part, feature) in base::extended_by(game, squares).chain(surrounded).map(|part| (part, board.feature(part))) {
        enlarged.extend((is_infected(game, part) && !enlarged.contains(&feature)).then_some(feature));
    }
    let most = if game.reading(r::ENLARGING_SPREADS) == r::EnlargingSpreads::Once { 1 } else { usize::MAX };
    for _ in 0..enlarged.len().min(most) {
        game.schedule(Moment::INFECTION_SPREADS, MustInfect { carried_to: None });
    }
}

/// A tunnel or ferry has changed the roads, and may have added a healthy one to an infected one.
pub fn relinked(game: &mut Game) {
    let before = std::mem::take(&mut game.rules.covid.infection.roads);
    infection::refresh(game);
    if game.rules.covid.infection.roads.iter().any(|part| !before.contains(part)) {
        game.schedule(Moment::INFECTION_CARRIED, MustInfect { carried_to: None });
    }
}

pub fn can_catch(game: &Game, kind: &'static Kind) -> bool {
    if game.on(r::ANY_CLAIMABLE_FEATURE) {
        is_catching(kind)
            && !with::tower::is_isolated(game, kind)
            && !(kind.is_holding_area && game.on(r::WHEEL_ISOLATED))
    } else {
        [&CITY, &ROAD, &FIELD, &base::CLOISTER].contains(&kind)
    }
}

/// The parts to which infection can pass from this one, or from which it can come.
fn neighbours(game: &Game, part: PartId) -> impl Iterator<Item = PartId> {
    let is_road = move |part| game.board.kind(part) == &ROAD;
    let has_landmark = move || shared::has_landmark(game.board.tile(game.board.tile_of(part)));
    let is_cut_off = move |other| is_road(part) && is_road(other) && (!game.on(r::JUNCTION_BORDERS) || has_landmark());
    game.board
        .borders(part)
        .chain(game.board.across_walls(part))
        .chain(with::crossroads::neighbours(game, part))
        .chain(with::wheel_of_fortune::neighbours(game, part))
        .filter(move |&other| !is_cut_off(other))
}

/// The parts that border an infected one. The newest tokens are the likeliest to have any, so they come first.
fn bordering(game: &Game) -> impl Iterator<Item = PartId> {
    let infected = game.rules.covid.infection.tokens().iter().rev().flat_map(|&token| game.board.feature_parts(token));
    infected.filter(|&part| is_infected(game, part)).flat_map(|part| neighbours(game, part))
}

/// Where the token may come from: the supply, which is `None`, or else a part.
fn origins(game: &Game) -> impl Iterator<Item = Option<PartId>> {
    let moving = game.rules.covid.infection.tokens().iter().filter(|_| supply(game) == 0);
    (supply(game) > 0).then_some(None).into_iter().chain(moving.copied().map(Some))
}

#[derive(Clone)]
pub struct MustInfect {
    /// The tile to which the infection has been carried, where it does not spread by itself.
    pub carried_to: Option<TileId>,
}

impl MustInfect {
    fn targets<'a>(&self, game: &'a Game) -> impl Iterator<Item = PartId> + use<'a> {
        let reached = self.carried_to.into_iter().flat_map(|tile| game.board.parts_of(tile));
        let all = reached.chain(bordering(game).take(if self.carried_to.is_some() { 0 } else { usize::MAX }));
        all.filter(|&part| !is_infected(game, part) && can_catch(game, game.board.kind(part)))
    }
}

impl Task<Rules> for MustInfect {
    fn decision(&self, game: &Game) -> Option<Decision> {
        let mover = self.carried_to.and_then(|_| with::easter::mover(game));
        self.targets(game).next().map(|_| Decision::mandatory("infect", mover.unwrap_or(game.turn.player)))
    }

    fn takes(&self, _: &Game, action: &Action) -> bool {
        Infect::is(action)
    }

    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        let mut parts: Vec<_> = self.targets(game).collect();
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

    fn duty(&self, game: &Game, sink: &mut Objections) -> Legality {
        if self.carried_to.is_some() {
            return sink.forbid(r::BUNNY_SPREADS, "the bunny has carried the infection here");
        }
        sink.forbid_if(game.now().is_in(Slot::Now), r::LINK_ENLARGES, "a tunnel or ferry enlarged an infected road")?;
        sink.forbid(r::ENLARGING_SPREADS, "the tile enlarged an infected feature, so another must be infected")?;
        beside_new_tile(game).try_for_each(|(_, switch)| {
            sink.forbid_if(!game.on(switch), switch, "a tile around this building counts")
        })?;
        sink.forbid_if(supply(game) == 0, r::TOKEN_REUSE, "with no token left, one must move")
    }
}

#[derive(Clone)]
pub struct Infect {
    part: PartId,
    from: Option<PartId>,
}

impl Infect {
    /// Checks where the token comes from.
    fn check_token(&self, game: &Game, sink: &mut Objections) -> Legality {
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
}

impl Playable<Rules> for Infect {
    fn ruling(&self) -> Ruling {
        r::ENLARGING_SPREADS.into()
    }

    fn say(&self, game: &Game) -> String {
        say!(INFECT, spot_at(game, self.part), self.from.map(|from| spot_at(game, from)))
    }

    fn check_out_of_order(&self, game: &Game, sink: &mut Objections) -> Legality {
        sink.forbid(r::ENLARGING_SPREADS, "no spreading is due")?;
        sink.forbid_if(!game.on(r::BUNNY_SPREADS), r::BUNNY_SPREADS, "the bunny carries nothing")?;
        beside_new_tile(game).try_for_each(|(_, switch)| {
            sink.forbid_if(game.on(switch), switch, "a tile beside this building does not enlarge it")
        })
    }

    fn check(&self, game: &Game, _: PlayerId, sink: &mut Objections) -> Legality {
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
            with::wheel_of_fortune::is_sector(board.kind(self.part)) && game.on(r::WHEEL_ISOLATED),
            r::WHEEL_ISOLATED,
            "the wheel is isolated",
        )?;
        sink.forbid_if(
            !can_catch(game, game.board.kind(self.part)),
            r::ANY_CLAIMABLE_FEATURE,
            format_args!("{} cannot be infected", with_article(kind)),
        )?;
        let parts = || board.feature_parts(self.part);
        if let Some(tile) = game.pending().and_then(MustInfect::of).and_then(|task| task.carried_to) {
            sink.forbid_if(
                parts().all(|part| board.tile_of(part) != tile),
                r::BUNNY_SPREADS,
                "this is not on the bunny's tile",
            )?;
        } else if !parts().flat_map(|part| neighbours(game, part)).any(|other| is_infected(game, other)) {
            sink.forbid(r::SPREAD_TO_NEIGHBOUR, format_args!("this {kind} borders no infected feature"))?;
            let meets = parts().flat_map(|part| board.borders(part)).any(|other| is_infected(game, other));
            sink.forbid_if(meets, r::JUNCTION_BORDERS, "it only meets one at a junction")?;
        }
        self.check_token(game, sink)
    }

    fn apply(self, game: &mut Game, _: PlayerId) {
        infection::infect(game, self.part, self.from, r::SPREAD_TO_NEIGHBOUR);
    }
}
