//! Fields, under the three editions of the farmers' rules.

use super::majority::{leaders, majority};
use super::r::{self, Farms};
use super::scoring::{occupied_features, pay, pay_followers};
use crate::rules::prelude::*;

/// Keeps figures off the fields of a game without farmers.
#[inline]
pub(super) fn vet_farmer(game: &Game, kind: &Kind, sink: &mut Objections) -> Vetted {
    sink.forbid_if(kind == &FIELD && !game.on(r::FARMERS), r::FARMERS, "the game is played without farmers")
}

/// The features of the wanted kinds that touch a feature, each once.
fn beside(board: &Board, part: PartId, wanted: impl Fn(&Kind) -> bool) -> Vec<PartId> {
    let touching = board.feature_parts(part).flat_map(|part| board.borders(part));
    let mut features: Vec<_> = touching.filter(|&it| wanted(board.kind(it))).map(|it| board.feature(it)).collect();
    features.sort_unstable();
    features.dedup();
    features
}

fn fields_beside(board: &Board, city: PartId) -> Vec<PartId> {
    beside(board, city, |kind| kind == &FIELD)
}

/// The completed cities that a field touches, and whatever pays like one.
pub fn completed_cities(board: &Board, field: PartId) -> Vec<PartId> {
    let mut cities = beside(board, field, |kind| kind.harvest.is_some());
    cities.retain(|&city| board.is_closed(city));
    cities
}

fn tally_of(board: &Board, cities: &[PartId], each: i32) -> Tally {
    let mut tally = Tally::of(cities.len() as u32, "completed cities", each);
    tally.add(cities.iter().filter_map(|&city| board.kind(city).harvest).map(u32::from).sum(), "castles among them", 1);
    tally
}

/// What a field's cities come to at so much each, with nothing for the figures in it.
pub fn harvest_of(board: &Board, field: PartId, each: i32) -> Tally {
    tally_of(board, &completed_cities(board, field), each)
}

/// What these cities pay a player who farms these fields.
fn harvest_at(game: &Game, fields: &[PartId], player: PlayerId, cities: &[PartId], each: i32) -> Award {
    let mut award = Award {
        part: fields.first().copied(),
        ..Award::new(player, tally_of(&game.board, cities, each), FIELD.name, r::FARMS)
    };
    for &field in fields {
        hooks::appraise(game, field, cities.len() as u32, &mut award);
    }
    hooks::harvesting(game, cities, each, &mut award);
    award
}

fn harvest(game: &Game, fields: &[PartId], player: PlayerId, cities: &[PartId]) -> Award {
    harvest_at(game, fields, player, cities, if game.reading(r::FARMS) == Farms::FirstEdition { 4 } else { 3 })
}

/// What a field pays a player at so much a city, whatever the edition.
pub fn field_worth(game: &Game, field: PartId, player: PlayerId, each: i32) -> Award {
    harvest_at(game, &[field], player, &completed_cities(&game.board, field), each)
}

/// In the first edition, the players with the most farmers in all the fields that touch a city.
fn suppliers(game: &Game, fields: &[PartId]) -> impl Iterator<Item = PlayerId> + Clone + use<> {
    leaders(game, || fields.iter().flat_map(|&field| game.figures.on_feature(&game.board, field))).into_iter()
}

/// What one field, taken by itself, is worth to a player.
pub(super) fn worth(game: &Game, field: PartId, player: PlayerId) -> Award {
    let mut cities = completed_cities(&game.board, field);
    if game.reading(r::FARMS) == Farms::FirstEdition {
        cities.retain(|&city| suppliers(game, &fields_beside(&game.board, city)).any(|leader| leader == player));
    }
    harvest(game, &[field], player, &cities)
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
                let mut around = fields_beside(&game.board, city);
                around.retain(|&it| fields.iter().any(|&field| game.board.same_feature(field, it)));
                pay(game, suppliers(game, &around), |game, player| harvest(game, &around, player, &[city]));
            }
        }
    }
    for &field in fields {
        pay_followers(game, field);
    }
}

fn score_each_city_once(game: &mut Game, fields: &[PartId]) {
    for player in game.players() {
        let mut won: Vec<_> = fields.iter().copied().filter(|&it| majority(game, it).any(|it| it == player)).collect();
        let paid_for = |game: &Game, field, cities: &[PartId]| {
            super::share(game, harvest(game, &[field], player, cities), majority(game, field).count())
        };
        // A city pays through the field in which it is worth most. A dozen cities keep a shared point from rounding away.
        won.sort_by_key(|&field| -paid_for(game, field, &[field; 12]).tally.total());
        let mut paid = Vec::new();
        for field in won {
            let mut cities = completed_cities(&game.board, field);
            cities.retain(|city| !paid.contains(city));
            game.award(paid_for(game, field, &cities));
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
                && beside(board, field, |kind| kind == &CITY).iter().all(|&city| board.is_closed(city))
        });
        score(game, &fields);
        game.send_home(r::CLOSED_FARMS, |game, _, at| fields.iter().any(|&field| game.board.same_feature(field, at)));
    }
}
