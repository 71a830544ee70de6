//! A save's `test.assertions`, as checks.

use rustc_hash::FxHashSet;

use super::pointers::our_word;
use super::save::Save;
use super::{damaged, unsupported};
use crate::check::Scribe;
use crate::game::Waiting;
use crate::lang::{MOST_NUMBER, Node, Problem};
use crate::rules::words::say;
use crate::rules::{Game, base};
use crate::text::clipped;

/// More different things than are true of the scores of any game.
const MOST_FACTS: usize = 10_000;
/// After so many checks on the pending decision, one that is there already is left out.
const MOST_REPEATED: usize = 100;
/// As in `NAME scored city for 4 points`, where the name counts as one.
const MOST_WORDS: usize = 6;

enum Assertion {
    /// A fact to expect.
    AboutPoints(String),
    /// A whole check.
    AboutDecision(String),
}

pub fn write(save: &Save, scribe: &mut Scribe) -> Result<(), Problem> {
    let (mut facts, mut about_decision) = (FxHashSet::default(), Vec::new());
    for text in &save.test.assertions {
        match read(save, scribe.game(), text)? {
            Assertion::AboutPoints(fact) => {
                if facts.insert(fact.clone()) {
                    scribe.expect(fact);
                }
            }
            Assertion::AboutDecision(check) => {
                if about_decision.len() < MOST_REPEATED || !about_decision.contains(&check) {
                    about_decision.push(check);
                }
            }
        }
        if facts.len() > MOST_FACTS {
            let message = "this save has more than 10,000 different assertions";
            return Err(Problem::whole(message, "keep only those that show your point in `test.assertions`"));
        }
    }
    // JCloisterZone is never between turns: there, the next one has begun.
    let next = scribe.game().up_next().filter(|_| scribe.game().waiting() == Waiting::BetweenTurns);
    if let Some(player) = next.filter(|_| !about_decision.is_empty()) {
        scribe.begin_turn(player);
    }
    for check in about_decision {
        scribe.note(Node::Line(check));
    }
    Ok(())
}

fn read(save: &Save, game: &Game, text: &str) -> Result<Assertion, Problem> {
    let refusal = || unsupported("assertion", text);
    let name = |words: &[&str]| {
        let written = words.join(" ");
        let seat = save.players.iter().position(|player| player.name.as_ref() == Some(&written));
        let name = seat.and_then(|seat| game.names().get(seat).cloned());
        name.ok_or_else(|| damaged(format!("the assertion `{}` names no player of the game", clipped(text))))
    };
    let number = |word: &str| {
        word.parse::<i32>().ok().filter(|it| it.unsigned_abs() <= MOST_NUMBER.unsigned_abs()).ok_or_else(refusal)
    };
    let mut words: Vec<_> = text.trim().trim_end_matches('.').rsplitn(MOST_WORDS, ' ').collect();
    words.reverse();
    Ok(match words[..] {
        [ref player @ .., "has", points, "point" | "points"] => {
            Assertion::AboutPoints(say!(base::SCORE, name(player)?, number(points)?))
        }
        [ref player @ .., "scored", source, "for", points, "point" | "points"] => {
            let source = our_word(source.split('.').next().unwrap_or_default());
            if !gives_points(game, &source) {
                return Err(refusal());
            }
            Assertion::AboutPoints(say!(base::ONCE_SCORED, name(player)?, number(points)?, source))
        }
        ["Player" | "player", "can", "pass"] => Assertion::AboutDecision("legal pass".into()),
        ["Player" | "player", "can't" | "cannot", "pass"] => Assertion::AboutDecision("illegal pass".into()),
        ["Phase" | "phase", "is", phase] => Assertion::AboutDecision(match phase.trim_end_matches("Phase") {
            "GameOver" => format!("expect {}", say!(base::GAME_OVER)),
            "Tile" => format!("expect {}", say!(base::PENDING, "tile")),
            "Action" | "Phantom" => format!("expect {}", say!(base::PENDING, "figure")),
            "CommitAction" => format!("expect no {}", say!(base::PENDING, "figure")),
            _ => return Err(unsupported("phase", phase)),
        }),
        _ => return Err(refusal()),
    })
}

fn gives_points(game: &Game, source: &str) -> bool {
    game.rules.uses().components().any(|it| it.kinds().any(|kind| kind.name == source) || it.sources.contains(&source))
}
