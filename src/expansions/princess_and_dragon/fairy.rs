//! The fairy: she keeps the dragon off her tile, and pays her follower's owner.

use super::{dragon, r, with};
use crate::rules::prelude::*;

const TURN_POINTS: i32 = 1;
const BONUS: i32 = 3;

pub static FAIRY: FigureKind = FigureKind { name: "fairy", ruling: r::FAIRY_MOVE, glyph: '✶', ..base::NEUTRAL };

pub static MOVE: Phrase = Phrase::step(
    "move fairy to {figure}",
    "move fairy to red meeple at 0,0",
    "puts her beside a follower, instead of placing a figure",
    |game, args| Ok(MoveFairy(args.read::<FigureRef>().find(game, args.actor)?).into()),
);

pub static WITH: Phrase = Phrase::fact(
    "fairy with {figure}",
    "fairy with red meeple at 0,0",
    "the follower that she serves",
    |game, args| {
        let figure: FigureRef = args.read();
        let actual = |_| companion(game).unwrap_or_else(|| "the fairy is with nobody".into());
        figure.check_any(game, &figure.all(game, None)?, |it| fairy_serves(game, it), actual)
    },
    (Stage::Attached, |game, args| {
        let figure = game.figures[args.read::<FigureRef>().find(game, None)?];
        let part = figure.part().filter(|_| figure.is_follower());
        let part = part.ok_or_else(|| {
            LookupError::wrong("the fairy can only be with a follower", "write `given fairy at CELL` for her alone")
        })?;
        let tile = game.board.tile_of(part);
        if game.figures.tile_of_neutral(&FAIRY).is_some_and(|other| other != tile) {
            return Err(LookupError::wrong("the fairy is given in two places", "there is only one"));
        }
        game.figures.neutral(&FAIRY).map(|fairy| fairy.id).inspect(|&fairy| game.figures.set(fairy, Place::Tile(tile)));
        game.rules.princess_and_dragon.fairy_with = Some(figure.id);
        game.rules.princess_and_dragon.fairy_spot = Some(part);
        Ok(())
    }),
)
.sets("the fairy's follower");

pub fn fairy_serves(game: &Game, id: FigureId) -> bool {
    let figure = &game.figures[id];
    let is_beside = || {
        figure.part().zip(game.figures.tile_of_neutral(&FAIRY)).is_some_and(|(part, hers)| game.board.is_on(part, hers))
    };
    let is_chosen = game.rules.princess_and_dragon.fairy_with == Some(id)
        || game.reading(r::FAIRY_ANCHOR) != r::FairyAnchor::Meeple;
    let has_moved_out = || {
        game.rules.princess_and_dragon.fairy_with == Some(id)
            && game.reading(r::FAIRY_ANCHOR) == r::FairyAnchor::Meeple
            && with::count::fairy_is_in_district(game)
    };
    is_chosen && figure.is_follower() && (is_beside() || has_moved_out())
}

fn companion(game: &Game) -> Option<String> {
    let figure = game.rules.princess_and_dragon.fairy_with.filter(|&figure| fairy_serves(game, figure))?;
    Some(say!(WITH, figure_or_twin(game, figure)))
}

pub fn show(game: &Game, out: &mut Vec<ShownFact>) {
    out.extend(companion(game).map(ShownFact::fact));
}

pub fn moves(game: &Game, out: &mut Vec<Action>) {
    if game.figures.neutral(&FAIRY).is_some() {
        // Of like followers on one spot, she goes to the first that she is not with.
        let twins =
            |it: &Figure| game.figures.in_place(it.owner, it.kind, it.place).min_by_key(|&id| fairy_serves(game, id));
        out.extend(
            game.figures
                .distinct_of(game.turn.player)
                .filter_map(|(it, _)| twins(it))
                .map(|id| Action::from(MoveFairy(id))),
        );
    }
}

pub fn pay_bonus(game: &mut Game, figure: FigureId) {
    if fairy_serves(game, figure) && !hooks::suspends(game, r::FAIRY_BONUS, Some(figure)) {
        game.award(Award::flat(game.figures[figure].owner, BONUS, FAIRY.name, r::FAIRY_BONUS));
    }
}

#[derive(Clone)]
pub struct FairyPoint;

impl Task<Rules> for FairyPoint {
    fn run(self, game: &mut Game) {
        let player = game.turn.player;
        let is_served = game.figures.standing_of(player).any(|(figure, _)| fairy_serves(game, figure.id));
        let served = if game.reading(r::FAIRY_ANCHOR) == r::FairyAnchor::EachFigure {
            let tile = game.figures.tile_of_neutral(&FAIRY);
            game.figures.standing_of(player).filter(|&(_, part)| Some(game.board.tile_of(part)) == tile).count()
        } else {
            with::big_top::served_acrobats(game, player).unwrap_or(usize::from(is_served))
        };
        if served > 0 && !hooks::suspends(game, r::FAIRY_TURN_POINT, None) {
            game.award(Award::flat(player, TURN_POINTS * served as i32, FAIRY.name, r::FAIRY_TURN_POINT));
        }
    }
}

#[derive(Clone)]
pub struct MoveFairy(pub FigureId);

impl Playable<Rules> for MoveFairy {
    fn ruling(&self) -> Ruling {
        r::FAIRY_MOVE
    }

    fn say(&self, game: &Game) -> String {
        say!(MOVE, placed_figure(game, self.0))
    }

    fn slot(&self) -> Option<Slot> {
        Some(Slot::Figure)
    }

    fn check(&self, game: &Game, player: PlayerId, sink: &mut Objections) -> Legality {
        let figure = &game.figures[self.0];
        let is_own = figure.owner == player && figure.is_follower() && with::count::fairy_reaches(game, figure);
        sink.forbid_if(!is_own, r::FAIRY_MOVE, "she goes only to a follower of the player's own")?;
        // He may have been moved away from her, as into a trap.
        let was_chosen = game.rules.princess_and_dragon.fairy_with == Some(self.0)
            && game.reading(r::FAIRY_ANCHOR) == r::FairyAnchor::Meeple;
        let stays = (was_chosen || fairy_serves(game, self.0)) && !game.on(r::FAIRY_STAYS);
        sink.forbid_if(stays, r::FAIRY_STAYS, "she was put beside this follower last")?;
        sink.forbid_if(
            dragon::on_volcano(game) && !game.on(r::FAIRY_ON_VOLCANO_TURN),
            r::FAIRY_ON_VOLCANO_TURN,
            "a volcano has just been placed",
        )
    }

    fn apply(self, game: &mut Game, _: PlayerId) {
        if let Some(part) = game.figures[self.0].part() {
            base::move_neutral(game, &FAIRY, game.board.tile_of(part), r::FAIRY_MOVE);
            game.rules.princess_and_dragon.fairy_with = Some(self.0);
            game.rules.princess_and_dragon.fairy_spot = Some(part);
        }
    }
}
