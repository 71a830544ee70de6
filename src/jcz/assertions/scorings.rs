//! A game's scorings under the names that JCloisterZone gives them, such as `city.incomplete`.

use crate::expansions::base;
use crate::expansions::big_top::ACROBATS;
use crate::game::{Award, PlayerId};
use crate::rules::words::say;
use crate::rules::{Game, ruling};

/// JCloisterZone's names, and the common words for them, where ours differ.
const SOURCES: [(&str, &str); 12] = [
    ("monastery", "cloister"),
    ("trade-goods", "goods"),
    ("bigtop", "circus"),
    ("special-monastery", "priory"),
    ("church", "darmstadt"),
    ("king+robber", "king"),
    ("ransompaid", "ransom"),
    ("abbey", "cloister"),
    ("farm", "field"),
    ("sheep", "flock"),
    ("shepherd", "flock"),
    ("yagahut", "yaga-hut"),
];

/// What can follow the dot.
const DETAILS: [&str; 10] = [
    "incomplete",
    "tiny",
    "empty",
    "challenged",
    "barn-placed",
    "barn-connected",
    "turn",
    "completed",
    "payment",
    "income",
];

/// One line of JCloisterZone's history.
pub struct Scoring<'a> {
    player: PlayerId,
    name: &'static str,
    detail: Option<&'static str>,
    points: i32,
    /// What it is made of here.
    awards: Vec<&'a Award>,
}

/// Our word for what a scoring of theirs is for, and its detail.
pub fn our_source(name: &str) -> (String, Option<&str>) {
    let (head, detail) = name.split_once('.').map_or((name, None), |(head, detail)| (head, Some(detail)));
    let head = head.to_lowercase();
    (SOURCES.iter().find(|it| it.0 == head).map_or(head.clone(), |it| it.1.into()), detail)
}

/// Whether this game can give points under the name.
pub fn is_known(game: &Game, name: &str) -> bool {
    let (source, detail) = our_source(name);
    let mut components = game.rules.uses().components();
    components.any(|it| it.kinds().any(|kind| kind.name == source) || it.sources.contains(&source.as_str()))
        && detail.is_none_or(|detail| DETAILS.contains(&detail))
}

fn name_of(game: &Game, award: &Award, is_final: bool) -> (&'static str, Option<&'static str>) {
    use ruling::{abbey_and_mayor as barn, count_king_and_robber as count, princess_and_dragon as fairy};
    let kind = award.part.map(|part| game.board.kind(part));
    let name = match (award.source, kind) {
        ("barn", _) => "field",
        (source, Some(kind)) if source == "abbot" || source == kind.name => {
            let is_plain = kind.is_cloister() && !["shrine", "priory", "yaga-hut"].contains(&kind.name);
            if is_plain { "cloister" } else { kind.name }
        }
        (source, _) => source,
    };
    let is_tiny = || {
        game.reading(ruling::base::TINY_CITY) == ruling::base::TinyCity::Is2
            && award.part.is_some_and(|part| game.board.feature_size(part) == 2)
    };
    let detail = match name {
        "ransom" => Some(if award.tally.total() < 0 { "payment" } else { "income" }),
        "fairy" => Some(if award.ruling == fairy::FAIRY_TURN_POINT { "turn" } else { "completed" }),
        "field" if award.ruling == barn::BARN_SCORES_FARMERS => Some("barn-placed"),
        "field" if award.ruling == barn::BARN_JOINED => Some("barn-connected"),
        _ if award.ruling == count::CHALLENGE => Some("challenged"),
        _ if award.ruling == ruling::base::MAJORITY && award.tally.is_blank() => Some("empty"),
        "city" | "road" | "cloister" | "shrine" | "garden" if is_final || award.source == "abbot" => Some("incomplete"),
        "city" if is_tiny() => Some("tiny"),
        _ => None,
    };
    (name, detail)
}

pub fn all<'a>(game: &'a Game, awards_before_tile: &[usize]) -> Vec<Scoring<'a>> {
    let first_final = game.awards().len() - if game.is_ending() { game.latest_awards().len() } else { 0 };
    let mut all: Vec<Scoring> = Vec::new();
    for (index, award) in game.awards().iter().enumerate().filter(|(_, it)| !it.is_payment || it.source == "ransom") {
        let (player, points) = (award.player, award.tally.total());
        let (name, detail) = name_of(game, award, index >= first_final);
        // A title that pays during play pays once for all that a tile completes.
        if index < first_final && award.ruling == ruling::count_king_and_robber::KING_POINTS.ruling {
            let tiles = awards_before_tile.partition_point(|&before| before <= index);
            let first = awards_before_tile[..tiles].last().copied().unwrap_or(0);
            if game.awards()[first..index].iter().any(|it| it.source == award.source)
                && let Some(sum) = all.iter_mut().rfind(|it| it.name == name)
            {
                sum.points += points;
                continue;
            }
        }
        // At the end each pyramid is a scoring of its own.
        if award.ruling == ruling::big_top::ACROBATS_AT_END {
            let mut pyramids: Vec<_> = game.figures.standing_of(player).map(|(_, part)| part).collect();
            pyramids.retain(|&part| game.board.kind(part) == &ACROBATS);
            pyramids.sort_unstable();
            let shares = pyramids.chunk_by(PartialEq::eq).map(|it| points * it.len() as i32 / pyramids.len() as i32);
            all.extend(shares.map(|points| Scoring { player, name, detail, points, awards: vec![award] }));
            continue;
        }
        // Whoever holds both titles gets one sum for them, where they are worth more together.
        let is_pair = |last: &&Scoring| (last.name, last.points, name, points) == ("king", 20, "robber", 20);
        if let Some(last) = all.last().filter(is_pair).filter(|last| last.player == player) {
            let awards = vec![last.awards[0], award];
            all.push(Scoring { player, name: "king", detail: None, points: 40, awards });
        }
        all.push(Scoring { player, name, detail, points, awards: vec![award] });
    }
    all
}

/// The checks for `PLAYER scored NAME for POINTS points`, or what the player scored instead if none would fail.
pub fn check(game: &Game, all: &[Scoring], player: PlayerId, name: &str, points: i32) -> Result<Vec<String>, String> {
    let (source, detail) = our_source(name);
    let line = |points, source: &str| format!("expect {}", say!(base::ONCE_SCORED, game.name(player), points, source));
    let alike = || all.iter().filter(|it| it.player == player && it.points == points);
    let is_named = |it: &&Scoring| it.name == source || it.awards[0].source == source && it.name != "shrine";
    if let Some(scoring) = alike().filter(is_named).find(|it| detail.is_none_or(|_| detail == it.detail)) {
        let awards = scoring.awards.iter().filter(|award| !award.is_payment);
        return Ok(awards.map(|award| line(award.tally.total(), award.source)).collect());
    }
    let is_part = |it: &&Award| it.player == player && it.tally.total() == points && it.is_for(&source, &game.board);
    match alike().find(|it| it.awards[0].is_for(&source, &game.board)) {
        Some(Scoring { name, detail: Some(detail), .. }) => Err(format!("those points were for `{name}.{detail}`")),
        Some(Scoring { name, .. }) => Err(format!("those points were for `{name}`")),
        None if all.iter().flat_map(|it| &it.awards).any(is_part) => Err("those points were no single scoring".into()),
        None => Ok(vec![line(points, &source)]),
    }
}
