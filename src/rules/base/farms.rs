//! Fields, under the three editions of the farmers' rules.

use super::r::{self, Farms};
use super::scoring::{majority, occupied_features, pay, strengths};
use crate::rules::prelude::*;

/// The features of one kind that touch a feature, each once.
fn beside(board: &Board, part: PartId, kind: &Kind) -> Vec<PartId> {
    let touching = board.feature_parts(part).flat_map(|part| board.borders(part));
    let mut features: Vec<_> = touching.filter(|&it| board.kind(it) == kind).map(|it| board.feature(it)).collect();
    features.sort_unstable();
    features.dedup();
    features
}

fn completed_cities(board: &Board, field: PartId) -> Vec<PartId> {
    let mut cities = beside(board, field, &CITY);
    cities.retain(|&city| board.is_closed(city));
    cities
}

/// What so many cities pay a player who farms these fields.
fn harvest(game: &Game, fields: &[PartId], player: PlayerId, cities: usize) -> Award {
    let each = if game.reading(r::FARMS) == Farms::FirstEdition { 4 } else { 3 };
    let tally = Tally::of(cities as u32, "completed cities", each);
    let mut award = Award { part: fields.first().copied(), ..Award::new(player, tally, FIELD.name, r::FARMS) };
    for &field in fields {
        hooks::appraise(game, field, cities as u32, &mut award);
    }
    award
}

/// In the first edition, the players with the most farmers in all the fields that touch a city.
fn suppliers(game: &Game, fields: &[PartId]) -> impl Iterator<Item = PlayerId> + Clone + use<> {
    strengths(fields.iter().flat_map(|&field| game.figures.on_feature(&game.board, field))).leaders()
}

/// What one field, taken by itself, is worth to a player.
pub(super) fn worth(game: &Game, field: PartId, player: PlayerId) -> Award {
    let mut cities = completed_cities(&game.board, field);
    if game.reading(r::FARMS) == Farms::FirstEdition {
        cities.retain(|&city| suppliers(game, &beside(&game.board, city, &FIELD)).any(|leader| leader == player));
    }
    harvest(game, &[field], player, cities.len())
}

pub(super) fn score(game: &mut Game, fields: &[PartId]) {
    if !game.on(r::FARMERS) {
        return;
    }
    match game.reading(r::FARMS) {
        Farms::ThirdEdition => {
            for &field in fields {
                pay(game, majority(game, field), |game, player| worth(game, field, player));
            }
        }
        Farms::SecondEdition => score_each_city_once(game, fields),
        Farms::FirstEdition => {
            let mut cities: Vec<_> = fields.iter().flat_map(|&field| completed_cities(&game.board, field)).collect();
            cities.sort_unstable();
            cities.dedup();
            for city in cities {
                let mut around = beside(&game.board, city, &FIELD);
                around.retain(|&it| fields.iter().any(|&field| game.board.same_feature(field, it)));
                pay(game, suppliers(game, &around), |game, player| harvest(game, &around, player, 1));
            }
        }
    }
}

fn score_each_city_once(game: &mut Game, fields: &[PartId]) {
    for player in game.players() {
        let mut won: Vec<_> = fields.iter().copied().filter(|&it| majority(game, it).any(|it| it == player)).collect();
        let paid_for = |game: &Game, field, cities| {
            super::share(game, harvest(game, &[field], player, cities), majority(game, field).count())
        };
        // A city pays through the field in which it is worth most. A dozen cities keep a shared point from rounding away.
        won.sort_by_key(|&field| -paid_for(game, field, 12).tally.total());
        let mut paid = Vec::new();
        for field in won {
            let mut cities = completed_cities(&game.board, field);
            cities.retain(|city| !paid.contains(city));
            game.award(paid_for(game, field, cities.len()));
            paid.extend(cities);
        }
    }
}

/// The house rule by which a field that can no longer change scores at once.
#[derive(Clone)]
pub struct ScoreClosedFarms;

impl Task<Rules> for ScoreClosedFarms {
    fn run(self, game: &mut Game) {
        let board = &game.board;
        let mut fields = occupied_features(game);
        fields.retain(|&mut field| {
            board.kind(field) == &FIELD
                && board.is_closed(field)
                && beside(board, field, &CITY).iter().all(|&city| board.is_closed(city))
        });
        score(game, &fields);
        game.send_home(r::CLOSED_FARMS, |game, _, at| fields.iter().any(|&field| game.board.same_feature(field, at)));
    }
}
