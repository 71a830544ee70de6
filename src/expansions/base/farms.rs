//! Fields, under the three editions of the farmers' rules.

use super::majority::{by_majority, contest, leaders, majority, occupied_features};
use super::r::{self, Farms};
use super::share;
use crate::rules::prelude::*;

const PER_CITY: i32 = 3;
/// What a city pays in the first edition.
const PER_SUPPLY: i32 = 4;

/// Keeps followers off the fields of a game without farmers.
#[inline]
pub(super) fn check_farmer(game: &Game, figure: &FigureKind, kind: &Kind, sink: &mut Objections) -> Legality {
    let is_farmer = kind == &FIELD && figure.role == Role::Follower;
    sink.forbid_if(is_farmer && !game.on(r::FARMERS), r::FARMERS, "the game is played without farmers")
}

/// The wanted features that touch a feature, each once.
pub(super) fn beside(board: &Board, part: PartId, is_wanted: impl Fn(PartId) -> bool) -> Vec<PartId> {
    let mut features = Vec::new();
    for own in board.feature_parts(part) {
        for other in board.borders(own) {
            if is_wanted(other) {
                features.push(board.feature(other));
            }
        }
    }
    features.sort_unstable();
    features.dedup();
    features
}

fn fields_beside(board: &Board, city: PartId) -> Vec<PartId> {
    beside(board, city, |it| board.kind(it) == &FIELD)
}

/// The completed cities that a field touches, and whatever pays like one.
pub fn completed_cities(board: &Board, field: PartId) -> Vec<PartId> {
    beside(board, field, |it| board.kind(it).harvest.is_some() && board.is_closed(it))
}

/// What these cities pay a player who farms these fields, at so much each.
fn harvest(game: &Game, fields: &[PartId], cities: &[PartId], player: PlayerId, rate: i32, purpose: Purpose) -> Award {
    let size = cities.len() as u32;
    let mut tally = Tally::of(size, "completed cities", rate);
    let castles = cities.iter().filter_map(|&city| game.board.kind(city).harvest).map(u32::from).sum();
    tally.add(castles, "castles among them", 1);
    let mut award = Award { part: fields.first().copied(), ..Award::new(player, tally, FIELD.name, r::FARMS) };
    if game.keeps_events() {
        let contest = matches!(purpose, Purpose::Feature | Purpose::Supply).then(|| contest(game, fields));
        award.grounds = Some(Box::new(Grounds { contest, cities: cities.to_vec() }));
    }
    // Only the first field is asked about the cities themselves, so that none is counted twice.
    for (index, &part) in fields.iter().enumerate() {
        let cities = if index == 0 { cities } else { &[] };
        hooks::appraise(game, &Appraisal { part, purpose, size, rate, is_completed: false, cities }, &mut award);
    }
    award
}

/// What a field pays a player at so much a city, whatever the edition.
pub fn field_worth(game: &Game, field: PartId, player: PlayerId, rate: i32, purpose: Purpose) -> Award {
    harvest(game, &[field], &completed_cities(&game.board, field), player, rate, purpose)
}

/// In the first edition, the players with the most farmers in all the fields that touch a city.
fn suppliers(game: &Game, fields: &[PartId]) -> Players {
    leaders(game, || fields.iter().flat_map(|&field| game.figures.on_feature(&game.board, field)))
}

/// In the first edition, what a field is worth apart from its cities: its little buildings.
fn worth_without_cities(game: &Game, field: PartId, player: PlayerId) -> Award {
    let mut award = harvest(game, &[field], &[], player, PER_SUPPLY, Purpose::Feature);
    award.tally.clear();
    Award { ruling: r::FARMS.into(), ..award }
}

/// What one field, taken by itself, is worth to a player.
pub(super) fn worth(game: &Game, field: PartId, player: PlayerId) -> Award {
    if game.reading(r::FARMS) == Farms::FirstEdition {
        final_worth(game, field, player)
    } else {
        field_worth(game, field, player, PER_CITY, Purpose::Feature)
    }
}

/// What final scoring would pay a player for one field, taken by itself.
pub(super) fn final_worth(game: &Game, field: PartId, player: PlayerId) -> Award {
    let mut award = if game.reading(r::FARMS) == Farms::FirstEdition {
        let rest = by_majority(game, field, worth_without_cities(game, field, player));
        let mut tally = Tally::default();
        for city in completed_cities(&game.board, field) {
            let mut around = fields_beside(&game.board, city);
            around.retain(|&it| game.figures.followers_on(&game.board, it).next().is_some());
            let suppliers = suppliers(game, &around);
            if suppliers.clone().any(|it| it == player) {
                let supply = harvest(game, &around, &[city], player, PER_SUPPLY, Purpose::Supply);
                tally.include(&share(game, supply, suppliers.count()).tally);
            }
        }
        tally.include(&rest.tally);
        Award { tally, ..rest }
    } else {
        by_majority(game, field, worth(game, field, player))
    };
    if !game.on(r::FARMERS) {
        award.tally.void = Some((r::FARMERS.into(), "the game is played without farmers"));
    }
    award
}

pub(super) fn score(game: &mut Game, fields: &[PartId], occasion: Occasion) {
    if !game.on(r::FARMERS) {
        return;
    }
    match game.reading(r::FARMS) {
        Farms::ThirdEdition => {
            for &field in fields {
                let scoring = Scoring::of(game, field, occasion);
                scoring.pay_winners(game, majority(game, field), |game, player| worth(game, field, player));
            }
        }
        Farms::SecondEdition => score_each_city_once(game, fields, occasion),
        Farms::FirstEdition => score_cities(game, fields, occasion),
    }
    // The rest is for expansions and house rules.
    if game.rules.is_plain() {
        return;
    }
    let rate = if game.reading(r::FARMS) == Farms::FirstEdition { PER_SUPPLY } else { PER_CITY };
    for &field in fields {
        let worth = |game: &Game, player| field_worth(game, field, player, rate, Purpose::Feature);
        let scoring = Scoring::of(game, field, occasion);
        scoring.pay_outvoted(game, worth);
        scoring.finish(game);
    }
}

fn score_cities(game: &mut Game, fields: &[PartId], occasion: Occasion) {
    let mut cities: Vec<_> = fields.iter().flat_map(|&field| completed_cities(&game.board, field)).collect();
    cities.sort_unstable();
    cities.dedup();
    // A farmer may supply several cities, but brings his penalties to the first only.
    let mut unpaid: SmallVec<[_; 8]> =
        fields.iter().flat_map(|&it| Scoring::of(game, it, occasion).followers).collect();
    let mut pay = |game: &mut Game, fields: &[PartId], worth: &dyn Fn(&Game, PlayerId) -> Award| {
        let winners = suppliers(game, fields);
        let farmers = fields.iter().flat_map(|&field| game.figures.followers_on(&game.board, field));
        let farmers = farmers.filter(|it| unpaid.contains(&it.id) && winners.clone().any(|winner| winner == it.owner));
        let scoring = Scoring { part: fields[0], occasion, followers: farmers.map(|it| it.id).collect() };
        unpaid.retain(|it| !scoring.followers.contains(it));
        scoring.pay_winners(game, winners, worth);
    };
    for city in cities {
        let mut around = fields_beside(&game.board, city);
        around.retain(|&it| fields.iter().any(|&field| game.board.same_feature(field, it)));
        pay(game, &around, &|game, player| harvest(game, &around, &[city], player, PER_SUPPLY, Purpose::Supply));
    }
    for &field in fields {
        pay(game, &[field], &|game, player| worth_without_cities(game, field, player));
    }
}

fn score_each_city_once(game: &mut Game, fields: &[PartId], occasion: Occasion) {
    for player in game.players() {
        let mut won: Vec<_> = fields.iter().copied().filter(|&it| majority(game, it).any(|it| it == player)).collect();
        let paid_for = |game: &Game, field, cities: &[PartId], purpose| {
            share(game, harvest(game, &[field], cities, player, PER_CITY, purpose), majority(game, field).count())
        };
        // A city pays through the field in which it is worth most. A dozen cities keep a shared point from rounding away.
        won.sort_by_key(|&field| -paid_for(game, field, &[field; 12], Purpose::Supply).tally.total());
        let mut paid = Vec::new();
        for field in won {
            let mut cities = completed_cities(&game.board, field);
            cities.retain(|city| !paid.contains(city));
            Scoring::of(game, field, occasion).pay(game, paid_for(game, field, &cities, Purpose::Feature));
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
                && beside(board, field, |it| board.kind(it) == &CITY).iter().all(|&city| board.is_closed(city))
        });
        score(game, &fields, Occasion::Play);
        game.send_home(r::CLOSED_FARMS, |game, figure, at| {
            (figure.is_follower() || figure.kind.needs_follower)
                && fields.iter().any(|&field| game.board.same_feature(field, at))
        });
    }
}
