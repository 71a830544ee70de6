//! Facts about scores.

use std::sync::Arc;

use crate::rules::prelude::*;
use crate::text::list;

pub static SCORE: Phrase = Phrase::fact(
    "{player} score {points}",
    "red score 12",
    "a player's points in all",
    |game, args| {
        let (player, points): (PlayerId, i32) = args.read();
        Finding::about_score(game.scores[player] == points, say!(SCORE, game.name(player), game.scores[player]), player)
    },
    (Stage::Pieces, |game, args| {
        let (player, points): (PlayerId, i32) = args.read();
        game.scores[player] = points;
        Ok(())
    }),
)
.sets("{0}'s score");

pub static SCORED: Phrase = Phrase::seen(
    "{player} scored {points} [for {source}]",
    "red scored 4 for city",
    "one scoring since the latest turn or `end game` began",
    |game, args| scored(game, game.latest_awards(), args),
);

pub static ONCE_SCORED: Phrase = Phrase::seen(
    "{player} once scored {points} [for {source}]",
    "red once scored 4 for city",
    "one scoring at any time in the game",
    |game, args| scored(game, game.awards(), args),
);

fn scored(game: &Game, awards: &[Arc<Award>], args: Args) -> Result<Finding, LookupError> {
    let (player, points, source): (PlayerId, i32, Option<&str>) = args.read();
    let own = || awards.iter().filter(|award| award.player == player && !award.is_payment);
    let holds = own().any(|it| it.tally.total() == points && source.is_none_or(|word| it.is_for(word, &game.board)));
    let all: Vec<_> = own().map(|award| scoring_text(game, award)).collect();
    let actual = if all.is_empty() { format!("{} scored nothing", game.name(player)) } else { all.join("; ") };
    Finding::about_score(holds, actual, player)
}

fn scoring_text(game: &Game, award: &Award) -> String {
    say!(SCORED, game.name(award.player), award.tally.total(), award.source)
}

pub fn scoring_event(game: &Game, award: &Award) -> Event {
    if award.is_payment {
        let text = say!(SCORE, game.name(award.player), game.scores[award.player]);
        let detail = format!("{:+} for the {}", award.tally.total(), award.source);
        return Event { text, step_of: None, ruling: award.ruling, detail: Some(detail) };
    }
    let feature = award.part.map(|part| spot_at(game, part));
    let sum = Some(award.tally.to_string()).filter(|sum| !sum.is_empty() && *sum != award.tally.total().to_string());
    let detail = feature.into_iter().chain(sum).reduce(|feature, sum| format!("{feature}: {sum}"));
    Event { text: scoring_text(game, award), step_of: None, ruling: award.ruling, detail }
}

/// The same, with the cities that count and the majority.
pub fn scoring_event_in_full(game: &Game, award: &Award) -> Event {
    let event = scoring_event(game, award);
    let grounds = award.grounds.iter().flat_map(|it| {
        [cities_text(game, &it.cities), it.contest.as_ref().and_then(|contest| contest_text(game, contest))]
    });
    let detail = event.detail.into_iter().chain(grounds.flatten()).reduce(|said, more| format!("{said}; {more}"));
    Event { detail, ..event }
}

/// "counts the cities at 0,-1 and 2,0".
fn cities_text(game: &Game, cities: &[PartId]) -> Option<String> {
    let cells = list(cities.iter().map(|&city| game.board.cell_of(city)), "and");
    (!cities.is_empty()).then(|| format!("counts the {} at {cells}", if cities.len() == 1 { "city" } else { "cities" }))
}

/// "red has the majority (red 2, blue 1)".
fn contest_text(game: &Game, Contest { strengths, leaders }: &Contest) -> Option<String> {
    let verb = if leaders.len() == 1 { "has" } else { "share" };
    let each: Vec<_> = strengths.iter().map(|&(player, it)| format!("{} {it}", game.name(player))).collect();
    let each = if each.len() > 1 { format!(" ({})", each.join(", ")) } else { String::new() };
    let names = list(leaders.iter().map(|&player| game.name(player)), "and");
    (!leaders.is_empty()).then(|| format!("{names} {verb} the majority{each}"))
}
