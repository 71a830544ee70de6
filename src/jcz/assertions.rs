//! A save's `test.assertions`, as checks. One that is false, and that no check can express, becomes a `fail` line.

mod offers;
mod scorings;

use rustc_hash::FxHashSet;

use self::offers::Sort;
pub use self::scorings::our_source;
use super::phase::{self, Phase};
use super::save::Save;
use super::tiles::Tiles;
use super::{damaged, unsupported};
use crate::expansions::{base, tunnel};
use crate::game::{Need, PlayerId, Waiting};
use crate::lang::{MAX_NUMBER, quoted};
use crate::rules::words::say;
use crate::rules::{Game, ruling};
use crate::source::Problem;
use crate::text::{clipped, clipped_to};

/// More different things than are true of any game.
const MAX_ASSERTIONS: usize = 10_000;

/// A game after a save's last move.
pub struct View<'a> {
    pub save: &'a Save,
    pub tiles: &'a Tiles,
    pub game: &'a Game,
    /// None once the game is over.
    pub phase: Option<Phase>,
    /// For each tile placed, how many awards came before it.
    pub awards_before_tile: &'a [usize],
}

pub struct Assertion<'a> {
    text: &'a str,
    claim: Claim<'a>,
}

enum Claim<'a> {
    /// A fact of the language, and whether it holds.
    Fact(String, bool),
    Scored(PlayerId, &'a str, i32),
    /// How many tunnel tokens of a pair a player holds.
    Tunnels(PlayerId, u32, i32),
    CanPass(bool),
    CanUndo(bool),
    Phase(&'a str),
    NoAuction(bool),
    Available(Sort<'a>),
    /// Everything that is on offer of a sort, as it is written.
    Options(Sort<'a>, &'a str),
}

impl Assertion<'_> {
    pub fn is_about_phase(&self) -> bool {
        !matches!(self.claim, Claim::Fact(..) | Claim::Scored(..) | Claim::Tunnels(..))
    }
}

pub fn read<'a>(save: &'a Save, game: &Game) -> Result<Vec<Assertion<'a>>, Problem> {
    let mut seen = FxHashSet::default();
    let texts = save.test.assertions.iter().map(|text| text.trim().trim_end_matches('.'));
    let texts: Vec<_> = texts.filter(|&text| seen.insert(text)).collect();
    if texts.len() > MAX_ASSERTIONS {
        let message = "this save has more than 10,000 different assertions";
        return Err(Problem::whole(message, "keep only those that show your point in `test.assertions`"));
    }
    texts.into_iter().map(|text| Ok(Assertion { text, claim: claim(save, game, text)? })).collect()
}

fn claim<'a>(save: &Save, game: &Game, text: &'a str) -> Result<Claim<'a>, Problem> {
    let refusal = || unsupported("assertion", text);
    if let Some((sort, listed)) = text.split_once(" options:") {
        return Ok(Claim::Options(Sort::listed(sort).ok_or_else(refusal)?, listed));
    }
    let player = |words: &[&str]| {
        let written = words.join(" ");
        let seat = save.players.iter().position(|player| player.name.as_ref() == Some(&written));
        seat.map(PlayerId::at_seat)
            .ok_or_else(|| damaged(format!("the assertion `{}` names no player of the game", clipped(text))))
    };
    let number = |word: &str| {
        word.parse::<i32>().ok().filter(|it| it.unsigned_abs() <= MAX_NUMBER.unsigned_abs()).ok_or_else(refusal)
    };
    Ok(match text.split(' ').collect::<Vec<_>>()[..] {
        [ref name @ .., "has", points, "point" | "points"] => {
            Claim::Fact(say!(base::SCORE, game.name(player(name)?), number(points)?), true)
        }
        [ref name @ .., "scored", source, "for", points, "point" | "points"] if scorings::is_known(game, source) => {
            Claim::Scored(player(name)?, source, number(points)?)
        }
        [ref name @ .., "has", token @ ("TUNNEL_A" | "TUNNEL_B" | "TUNNEL_C"), "token", "with", "count", amount]
            if save.setup.has_element("tunnel") =>
        {
            let pair = 1 + u32::from(token >= "TUNNEL_B") + u32::from(token == "TUNNEL_C");
            Claim::Tunnels(player(name)?, pair, number(amount)?)
        }
        [ref name @ .., "has", token, "token", "with", measure, amount] if !amount.starts_with('-') => {
            token_claim(game, game.name(player(name)?), (token, measure), number(amount)?).ok_or_else(refusal)?
        }
        ["Player" | "player", "can", "pass"] => Claim::CanPass(true),
        ["Player" | "player", "can't" | "can’t" | "cannot", "pass"] => Claim::CanPass(false),
        ["Undo", "is", "allowed"] => Claim::CanUndo(true),
        ["Undo", "is", "not", "allowed"] => Claim::CanUndo(false),
        ["Phase" | "phase", "is", name] => match name.trim_end_matches("Phase") {
            name if phase::NAMES.contains(&name) => Claim::Phase(name),
            _ => return Err(unsupported("phase", name)),
        },
        ["Bazaar", "noAuction:", value] => Claim::NoAuction(value.parse().map_err(|_| refusal())?),
        ["Available", "action", name] => Claim::Available(Sort::named(name, None).ok_or_else(refusal)?),
        ["Available", "action", name, "for", detail] => {
            Claim::Available(Sort::named(name, Some(detail)).ok_or_else(refusal)?)
        }
        _ => return Err(refusal()),
    })
}

/// What the fork's `NAME has TOKEN token with count N` says. The King and the Robber also have a `size`.
fn token_claim(game: &Game, name: &str, token: (&str, &str), amount: i32) -> Option<Claim<'static>> {
    let word = token.0.to_lowercase();
    let (component, fact) = match token {
        ("KING" | "ROBBER", "count" | "size") if amount == 0 => (&*word, format!("{word} with {name}")),
        ("KING" | "ROBBER", "count") if amount == 1 => (&*word, format!("{word} with {name}")),
        ("KING", "size") => ("king", format!("king with {name}\nlargest city {amount}")),
        ("ROBBER", "size") => ("robber", format!("robber with {name}\nlongest road {amount}")),
        ("WINE" | "GRAIN" | "CLOTH", "count") => ("goods", format!("{name} goods {amount} {word}")),
        ("GOLD", "count") => ("gold-mines", format!("{name} gold {amount}")),
        ("TOWER_PIECE", "count") => ("tower", format!("{name} supply {amount} floors")),
        ("ABBEY_TILE", "count") => ("abbey", format!("{name} supply {amount} abbeys")),
        ("BRIDGE" | "CASTLE", "count") => (&*word, format!("{name} supply {amount} {word}s")),
        ("LB_SHED" | "LB_HOUSE" | "LB_TOWER", "count") => {
            ("little-buildings", format!("{name} supply {amount} little {}", &word[3..]))
        }
        _ => return None,
    };
    let holds = amount > 0 || !matches!(token.0, "KING" | "ROBBER");
    game.rules.uses().covers(crate::rules::Uses::named(component)?).then_some(Claim::Fact(fact, holds))
}

/// The lines that check the assertions.
pub fn checks(view: &View, assertions: &[Assertion]) -> Result<Vec<String>, Problem> {
    let (game, mut lines) = (view.game, Vec::new());
    let (scorings, on_offer) =
        (scorings::all(game, view.awards_before_tile), std::cell::LazyCell::new(|| offers::all(view)));
    let phase = view.phase.map_or("GameOver", |phase| phase.name);
    let pending = if let Waiting::Decision(decision) = game.waiting() { Some(decision) } else { None };
    for Assertion { text, claim } in assertions {
        // The lines that show it, or else what is found instead.
        let verdict: Result<Vec<String>, String> = match claim {
            Claim::Fact(facts, holds) => {
                Ok(facts.lines().map(|fact| format!("expect {}{fact}", if *holds { "" } else { "no " })).collect())
            }
            &Claim::Scored(player, name, points) => scorings::check(game, &scorings, player, name, points),
            &Claim::Tunnels(player, pair, count) => match tunnel::tokens_left(game, player, pair) {
                left if usize::try_from(count) == Ok(left) => Ok(Vec::new()),
                left => Err(format!("the count is {left}")),
            },
            &Claim::Phase(name) if name != phase => Err(format!("the phase is {phase}")),
            Claim::Phase("GameOver") => Ok(vec![format!("expect {}", say!(base::GAME_OVER))]),
            Claim::Phase(_) => Ok(Vec::from_iter(pending.map(|it| format!("expect {}", say!(base::PENDING, it.name))))),
            &Claim::CanPass(can) if view.phase.is_some_and(|it| it.can_pass) != can => {
                Err(format!("in the phase {phase} that is {}", if can { "not allowed" } else { "allowed" }))
            }
            &Claim::CanPass(can) => {
                let shows_it = pending.is_some_and(|it| (it.need == Need::Optional) == can);
                let other = pending.map(|it| it.player).filter(|&player| player != game.turn.player);
                let actor = other.map(|player| format!("{}: ", game.name(player))).unwrap_or_default();
                Ok(Vec::from_iter(shows_it.then(|| format!("{} {actor}pass", if can { "legal" } else { "illegal" }))))
            }
            &Claim::CanUndo(can) if can_undo(view) != can => Err("the opposite is true".into()),
            &Claim::NoAuction(_) if phase != "Bazaar" => Err(format!("the phase is {phase}")),
            &Claim::NoAuction(is_free) if game.on(ruling::bridges_castles_and_bazaars::BAZAAR_BIDDING) == is_free => {
                Err("the opposite is true".into())
            }
            Claim::CanUndo(_) | Claim::NoAuction(_) => Ok(Vec::new()),
            Claim::Available(sort) => offers::check_available(view, &on_offer, *sort),
            Claim::Options(sort, listed) => offers::check_options(view, &on_offer, *sort, listed)?,
        };
        lines.extend(verdict.unwrap_or_else(|found| {
            vec![format!("fail {}", quoted(&format!("the save asserts `{}`, but {found}", clipped_to(text, 100))))]
        }));
    }
    Ok(lines)
}

/// A move can be taken back while its player is still to act, unless chance or the dragon has moved with it.
fn can_undo(view: &View) -> bool {
    let Some((last, phase)) = view.save.replay.last().zip(view.phase) else { return false };
    let is_final = last.kind == "COMMIT"
        || last.payload["random"].is_number()
        || last.text("figureId").contains("dragon")
        || (!view.save.version.is_fork() && last.text("meepleId").contains("shepherd"));
    !is_final && last.player.is_none_or(|seat| seat == phase.player.seat())
}
