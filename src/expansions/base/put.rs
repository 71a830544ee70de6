//! Putting a figure on the tile just placed.

use super::farms::check_farmer;
use super::r;
use crate::rules::prelude::*;

pub static PUT: Phrase = Phrase::step(
    "put [{player}] {kind} on {spot} [by {way}]",
    "put meeple on city at 0,0",
    "puts a figure from the supply on a spot",
    |game, args| {
        let (owner, kind, spot, way): (Option<PlayerId>, _, SpotRef, Option<&str>) = args.read();
        let way = way.map(|name| Way::find("put", name)).transpose()?.or_else(|| Way::leading_to(spot.kind));
        Ok(Put { corner: spot.corner(), way, ..Put::new(owner.unwrap_or(args.player()), kind, spot.find(game)?) }
            .into())
    },
);

/// The active player's optional decision about a figure, unless something has ruled figures out.
pub fn figure_decision(game: &Game) -> Option<Decision> {
    (!game.turn.has_no_figures).then_some(Decision::optional("figure", game.turn.player))
}

pub fn kinds_in_supply(game: &Game, player: PlayerId) -> impl Iterator<Item = &'static FigureKind> {
    let mut listed = None;
    let kinds = game.figures.of(player).iter().filter(|figure| figure.place == Place::Supply).map(|figure| figure.kind);
    kinds.filter(move |&kind| listed.replace(kind) != Some(kind))
}

/// Whether `holds` would be true once a free action, such as a ransom, had returned a figure that the player needs.
/// A decision that lacks only the figure waits for that.
pub fn holds_after_return(game: &Game, is_needed: impl Fn(&Figure) -> bool, holds: impl Fn(&Game) -> bool) -> bool {
    if game.driver == Driver::Trial {
        return false;
    }
    let player = game.turn.player;
    let is_lacking =
        |it: &&Figure| it.place != Place::Supply && is_needed(it) && game.figures.in_supply(player, it.kind).is_none();
    let lacking: SmallVec<[&Figure; 8]> = game.figures.of(player).iter().filter(is_lacking).collect();
    let mut actions = Vec::new();
    if !lacking.is_empty() {
        hooks::free_actions(game, &mut actions);
    }
    actions.retain(|action| lacking.iter().any(|it| action.may_return(game, it)) && game.would_allow(player, action));
    actions.into_iter().any(|action| {
        let mut after = game.clone();
        action.apply(&mut after, player);
        holds(&after)
    })
}

/// The one figure action that comes with each tile.
#[derive(Clone)]
pub struct ChooseFigure;

impl Task<Rules> for ChooseFigure {
    fn decision(&self, game: &Game) -> Option<Decision> {
        figure_decision(game)
    }

    fn takes(&self, _: &Game, action: &Action) -> bool {
        action.slot() == Some(Slot::Figure)
    }

    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        kinds_in_supply(game, game.turn.player).for_each(|kind| Put::candidates(game, kind, out));
        hooks::figure_actions(game, out);
    }
}

#[derive(Clone)]
pub struct Put {
    pub owner: PlayerId,
    pub kind: &'static FigureKind,
    pub part: PartId,
    pub corner: Option<Halves>,
    /// What brings it there, if not the player's hand.
    pub way: Option<&'static Way>,
}

impl Put {
    pub fn new(owner: PlayerId, kind: &'static FigureKind, part: PartId) -> Put {
        Put { owner, kind, part, corner: None, way: None }
    }

    /// Lists where the active player might put a figure of this kind.
    pub fn candidates(game: &Game, kind: &'static FigureKind, out: &mut Vec<Action>) {
        if game.turn.tile.is_none() {
            return;
        }
        let puts = game.new_parts().map(|part| Put::new(game.turn.player, kind, part));
        if kind.on_corner {
            for put in puts {
                let corners =
                    Halves::points().filter(|(_, it)| it.is_corner() && game.board.part(put.part).halves.covers(*it));
                out.extend(corners.map(|(_, corner)| Action::from(Put { corner: Some(corner), ..put })));
            }
        } else {
            puts.for_each(|put| out.push(put.into()));
            hooks::puts_elsewhere(game, kind, out);
        }
    }

    pub fn is_follower(&self) -> bool {
        self.kind.role == Role::Follower
    }

    /// The follower that keeps this one off the feature, if there is one.
    pub fn occupant<'a>(&self, game: &'a Game) -> Option<&'a Figure> {
        let matters = self.is_follower() && game.on(r::FEATURE_UNOCCUPIED) && !self.way.is_some_and(|way| way.joins);
        matters.then(|| super::occupant_of(game, self.part)).flatten().filter(|_| !hooks::admits(game, self))
    }

    /// Whether it goes where a figure may be put in this turn.
    pub fn is_in_reach(&self, game: &Game) -> bool {
        game.is_new(self.part) || self.way.is_some() || hooks::reaches(game, self)
    }

    /// Whether it is the turn's figure, for a feature of the new tile whose scoring is past.
    #[cold]
    fn comes_after_scoring(&self, game: &Game) -> bool {
        let is_due = |&other: &PartId| game.board.same_feature(other, self.part);
        self.slot().is_some()
            && game.is_new(self.part)
            && game.board.kind(self.part) != &FIELD
            && super::is_completed(game, self.part)
            && !super::features_to_score(game).iter().any(is_due)
    }

    pub fn is_by(&self, way: &'static Way) -> bool {
        self.way == Some(way)
    }
}

impl Playable<Rules> for Put {
    fn ruling(&self) -> Ruling {
        self.way.map_or(self.kind.ruling, |way| way.ruling)
    }

    fn say(&self, game: &Game) -> String {
        let spot = match self.corner {
            None => spot_here(game, self.part),
            Some(corner) if game.turn.tile == Some(game.board.tile_of(self.part)) => corner_name(corner),
            Some(corner) => format!("{} at {}", corner_name(corner), game.board.cell_of(self.part)),
        };
        say!(
            PUT,
            None::<&str>,
            self.kind.name,
            spot,
            self.way.filter(|way| way.holding_areas.is_empty()).map(|way| way.name)
        )
    }

    fn slot(&self) -> Option<Slot> {
        self.way.map_or(Some(Slot::Figure), Way::slot)
    }

    fn brings(&self) -> Option<&'static FigureKind> {
        Some(self.kind)
    }

    fn check_out_of_order(&self, _: &Game, sink: &mut Objections) -> Legality {
        sink.forbid_if(self.way.is_some(), self.ruling(), "this is not the moment for it")
    }

    fn check(&self, game: &Game, player: PlayerId, sink: &mut Objections) -> Legality {
        let (kind, name) = (game.board.kind(self.part), self.kind.name);
        sink.forbid_if(!self.is_in_reach(game), r::PLACED_TILE_ONLY, "this is not the tile just placed")?;
        sink.forbid_if(self.corner.is_some() && !self.kind.on_corner, r::FIGURE_SPOT, "a corner is no spot for it")?;
        if !super::may_stand(game, self.kind, kind) {
            sink.forbid(self.kind.ruling, format_args!("no {name} goes on {}", with_article(kind.name)))?;
            sink.forbid(self.ruling(), "this is no spot for it")?;
            sink.forbid_if(
                kind.claim != Claim::Open,
                r::FIGURE_SPOT,
                format_args!("{} is no spot for it", with_article(kind.name)),
            )?;
        }
        let is_astray = kind.is_holding_area && !self.way.is_some_and(|way| way.holding_areas.contains(&kind));
        sink.forbid_if(
            is_astray,
            r::FIGURE_SPOT,
            format_args!("{} is not reached in this way", with_article(kind.name)),
        )?;
        check_farmer(game, self.kind, kind, sink)?;
        if game.turn.interrupted_by.is_some() && self.comes_after_scoring(game) {
            sink.forbid(
                r::TURN_ORDER,
                format_args!("an extra tile has completed this {}, and it has been scored", kind.name),
            )?;
        }
        if let Some(occupant) = self.occupant(game) {
            let who = std::fmt::from_fn(|f| f.write_str(&placed_figure(game, occupant.id)));
            sink.forbid(r::FEATURE_UNOCCUPIED, format_args!("the {who} is on this {} already", kind.name))?;
        }
        sink.forbid_if(self.owner != player, r::FIGURE_IN_SUPPLY, "that is another player's figure")?;
        let in_supply = game.figures.in_supply(self.owner, self.kind);
        if in_supply.is_none() {
            sink.forbid(r::FIGURE_IN_SUPPLY, format_args!("{} has no {name} in the supply", game.name(self.owner)))?;
            sink.forbid_if(self.kind == &super::MEEPLE, r::MEEPLES, "there are no more meeples")?;
        }
        if let Some(WayKind::Put(check)) = self.way.map(|way| way.kind) {
            check(game, self, sink)?;
        }
        hooks::check_put(game, self, sink)?;
        // With none in the supply, any of its kind shows what else is wrong.
        let alike = || game.figures.of(self.owner).iter().find(|it| it.kind == self.kind).map(|it| it.id);
        let Some(id) = in_supply.or_else(alike) else { return ALLOWED };
        let figure = Figure { place: Place::Supply, ..game.figures[id] };
        let is_ordinary = self.way.is_none() && game.is_new(self.part);
        Arrival { is_ordinary, ..Arrival::new(&figure, self.part, self.ruling()) }.check_bans(game, sink)
    }

    fn apply(self, game: &mut Game, _: PlayerId) {
        if self.slot().is_some() && (!game.now().is_in(Slot::SecondFigure) || game.turn.acted.is_none()) {
            game.turn.acted = Some(r::ONE_FIGURE);
        }
        if let Some(figure) = game.figures.in_supply(self.owner, self.kind) {
            hooks::figure_put(game, &self);
            game.enter(
                figure,
                self.corner.map_or(Place::On(self.part), |corner| Place::Corner(self.part, corner)),
                self.ruling(),
            );
        }
    }
}
