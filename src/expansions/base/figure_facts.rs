//! Facts about figures.

use crate::rules::prelude::*;
use crate::text::any_of;

pub static FIGURE: Phrase = Phrase::fact(
    "[{number}] {figure}",
    "red meeple on city at 0,0",
    "a figure on the board, or exactly so many; `figure` stands for any, and `follower` for any follower",
    |game, args| {
        let (count, figure): (Option<usize>, FigureRef) = args.read();
        let found = figure.all(game, None)?.len();
        let finding = Finding::new(count.map_or(found > 0, |count| count == found), figure.what_is_there(game))?;
        Ok(if found == 0 { finding.vacuous_if(figure.impossibility(game)) } else { finding })
    },
    (Stage::Pieces, give_figure),
);

fn give_figure(game: &mut Game, args: Args) -> Result<(), LookupError> {
    let (count, mut figure): (Option<usize>, FigureRef) = args.read();
    if figure.is_beside_fairy {
        return Err(LookupError::wrong("the fairy is given by a line of her own", "write `given fairy with FIGURE`"));
    }
    if let Some(holding_area) = figure.spot.filter(|spot| spot.kind.is_holding_area) {
        figure.cell = Some(game.board.cell_of(holding_area.find(game)?));
    }
    if let FigureRef { owner: None, kind: Some(kind), cell: Some(cell), spot, .. } = figure
        && let Some(&neutral) = game.figures.neutral(kind)
    {
        if neutral.is_on_board() || count.is_some_and(|count| count != 1) {
            return Err(LookupError::wrong(format!("the {} is given twice", kind.name), "there is only one"));
        }
        let needs_spot = game.rules.uses().components().flat_map(Component::kinds).any(kind.stands_on);
        let place = if needs_spot || spot.is_some() {
            Place::On(spot_for(game, kind, spot, cell)?)
        } else {
            Place::Tile(tile_at(game, cell)?)
        };
        game.figures.set(neutral.id, place);
        return Ok(());
    }
    let FigureRef { owner: Some(owner), kind: Some(kind), cell: Some(cell), spot, is_captive: false, .. } = figure
    else {
        let help = "write it in full, as in `given red meeple on city at 0,0`";
        return Err(LookupError::wrong("a given figure needs its player, its kind and its cell", help));
    };
    let corner = spot.and_then(SpotRef::corner);
    if kind.on_corner != corner.is_some() {
        let help = if kind.on_corner { "write one, as in `on SE corner at 0,0`" } else { "name a part of the tile" };
        return Err(LookupError::wrong(
            format!("a {} stands {} a corner", kind.name, if kind.on_corner { "on" } else { "not on" }),
            help,
        ));
    }
    let implied = figure.occupation.map(|it| SpotRef { direction: None, kind: it.spot, cell: Some(cell) });
    let part = spot_for(game, kind, spot.or(implied), cell)?;
    take_from_supply(
        game,
        owner,
        kind,
        count.unwrap_or(1),
        corner.map_or(Place::On(part), |corner| Place::Corner(part, corner)),
    )
}

/// The part that a given figure stands on.
fn spot_for(game: &Game, kind: &'static FigureKind, spot: Option<SpotRef>, cell: Cell) -> Result<PartId, LookupError> {
    let tile = tile_at(game, cell)?;
    let possible: Vec<_> =
        game.board.parts_of(tile).filter(|&part| base::may_stand(game, kind, game.board.kind(part))).collect();
    let part = match (spot, &possible[..]) {
        (Some(spot), _) => Some(spot.find_on(&game.board, tile)?),
        (None, &[only]) => Some(only),
        (None, _) => None,
    };
    let Some(part) = part.filter(|part| possible.contains(part)) else {
        let message = match spot {
            Some(spot) => format!("no {} can ever stand on {}", kind.name, with_article(spot.kind.name)),
            None => format!("it is not clear where on the tile at {cell} this {} stands", kind.name),
        };
        let spots = any_of(possible.iter().map(|&part| format!("on {}", spot_at(game, part))));
        let help = if possible.is_empty() { "this tile has no spot for it".into() } else { format!("write {spots}") };
        return Err(LookupError::wrong(message, help));
    };
    Ok(part)
}

pub fn take_from_supply(
    game: &mut Game,
    owner: PlayerId,
    kind: &FigureKind,
    count: usize,
    to: Place,
) -> Result<(), LookupError> {
    for _ in 0..count {
        let figure = game.figures.in_supply(owner, kind).ok_or_else(|| too_many(game, owner, kind))?;
        game.figures.set(figure, to);
    }
    Ok(())
}

fn too_many(game: &Game, owner: PlayerId, kind: &FigureKind) -> LookupError {
    let message = format!("the set-up uses more {}s than {} has", kind.name, game.name(owner));
    LookupError::wrong(message, format!("each player has {} in all", (kind.per_player)(&game.rulebook)))
}

pub static SUPPLY: Phrase = Phrase::fact(
    "{player} supply {number} {kind}",
    "red supply 6 meeple",
    "figures in a player's supply; `given` removes the rest from the game",
    |game, args| count_in(game, args, Place::Supply, &SUPPLY),
    (Stage::Remainder, |game, args| {
        let (player, count, kind): (PlayerId, usize, &FigureKind) = args.read();
        let spare = game.figures.in_place(player, kind, Place::Supply).count().checked_sub(count);
        take_from_supply(game, player, kind, spare.ok_or_else(|| too_many(game, player, kind))?, Place::Unused)
    }),
)
.sets("{0}'s {2} supply");

pub static LOST: Phrase = Phrase::fact(
    "{player} lost {number} {kind}",
    "red lost 1 meeple",
    "figures that are out of the game for good",
    |game, args| count_in(game, args, Place::Lost, &LOST),
    (Stage::Pieces, |game, args| {
        let (player, count, kind): (PlayerId, usize, &FigureKind) = args.read();
        take_from_supply(game, player, kind, count, Place::Lost)
    }),
);

fn count_in(game: &Game, args: Args, place: Place, phrase: &Phrase) -> Result<Finding, LookupError> {
    let (player, expected, kind): (PlayerId, usize, &FigureKind) = args.read();
    if kind.role == Role::Neutral {
        return Finding::vacuous(format!("the {} belongs to nobody", kind.name), "name a figure that players own");
    }
    // A supply is counted kind by kind, and its followers are the ordinary ones.
    let kind = if place == Place::Supply && kind == &ANY_FOLLOWER { &base::MEEPLE } else { kind };
    let count = game.figures.of(player).iter().filter(|it| it.place == place && answers_to(it.kind, kind)).count();
    Finding::new(count == expected, say!(phrase, game.name(player), count, kind.name))
}

/// The fact that a figure's leaving has made true.
pub fn departure(game: &Game, id: FigureId, from: Place, ruling: Ruling) -> Event {
    let figure = &game.figures[id];
    let count = || game.figures.in_place(figure.owner, figure.kind, figure.place).count();
    let text = match figure.place {
        _ if figure.kind.role == Role::Neutral => format!("no {}", figure.kind.name),
        Place::Captive(_) => figure_with_spot(game, figure),
        Place::Lost => say!(LOST, game.name(figure.owner), count(), figure.kind.name),
        _ => say!(SUPPLY, game.name(figure.owner), count(), figure.kind.name),
    };
    Event { text, step_of: None, ruling, detail: from.part().map(|part| format!("from the {}", spot_at(game, part))) }
}

pub(super) fn show(game: &Game, out: &mut Vec<ShownFact>) {
    for player in game.players() {
        for kind in game.figures.of(player).chunk_by(|one, other| one.kind == other.kind) {
            let lost = kind.iter().filter(|figure| figure.place == Place::Lost).count();
            out.extend((lost > 0).then(|| ShownFact::fact(say!(LOST, game.name(player), lost, kind[0].kind.name))));
        }
    }
}
