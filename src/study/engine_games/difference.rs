//! The first answer in which the engine differs from carc, as a scenario that shows it.

use std::collections::BTreeSet;

use super::plan::{self, Plan};
use super::play::{self, Played, outline, statement};
use crate::check::{Status, line_of};
use crate::expansions::base;
use crate::game::{Playable, Waiting};
use crate::lang::Node;
use crate::protocol::data::{Figure, Request, Statement};
use crate::protocol::{Answer, Engine};
use crate::rules::Game;
use crate::rules::words::say;
use crate::source::Problem;
use crate::study::players::Generator;

/// What has come of one game.
pub enum Found {
    /// Both agree on so many answers. If the engine cannot play the game to its end, it says why.
    Same {
        answers: usize,
        unsupported: Option<String>,
    },
    Difference(Box<Difference>),
    /// The engine has failed to answer this scenario.
    Fault(Problem, String),
}

pub struct Difference {
    /// The game up to the turn in which it shows.
    pub(super) plan: Plan,
    pub(super) played: Played,
    /// The name of the step or question.
    pub(super) subject: String,
    /// It passes in carc.
    pub scenario: String,
}

impl Found {
    pub(super) fn by_playing(engine: &Engine, mut plan: Plan, random: Option<&mut Generator>) -> Found {
        let skipped = |reason: &str| Found::Same { answers: 0, unsupported: Some(reason.into()) };
        let Some(played) = play::play(&plan, &engine.abilities, random) else { return skipped("carc cannot play it") };
        let theirs = match engine.ask(&played.script) {
            Ok(theirs) => theirs,
            Err((_, problem)) => {
                let mut recorder = played.replay(usize::MAX);
                recorder.expect_scores(&recorder.game().score_list());
                return Found::Fault(problem, plan.print(recorder.finish()));
            }
        };
        let Some(index) = played.answers.iter().zip(&theirs.given).position(|(own, other)| differs(own, other)) else {
            return Found::Same { answers: theirs.given.len(), unsupported: theirs.unsupported };
        };
        let entry = &played.script.entries[index];
        let mut recorder = played.replay(entry.line);
        let (Request::Play(asked) | Request::Ask(asked)) = &entry.request else { return skipped("") };
        let (check, remark) = check(recorder.game(), &played, index, asked, &theirs.given[index]);
        plan.preamble.comments = vec![format!("{} {remark}.", engine.abilities.name).replace(char::is_control, " ")];
        let turns = played.openings().filter(|&opening| opening < entry.line).count();
        let has_ended = recorder.game().is_ending() || asked.name == "end-game";
        if asked.name == "end-game" {
            recorder.end_game();
        }
        let is_ending = recorder.game().is_ending() && asked.name != "end-game";
        plan.turns = played.turns[..turns - usize::from(is_ending)].to_vec();
        plan.ending = played.turns.last().cloned().filter(|_| has_ended);
        recorder.note(Node::Line(check));
        let (subject, scenario) = (asked.name.clone(), plan.print(recorder.finish()));
        Found::Difference(Box::new(Difference { plan, played, subject, scenario }))
    }
}

impl Difference {
    pub(super) fn passes_in_carc(&self) -> bool {
        let read = plan::read(&self.scenario);
        read.is_some_and(|(source, scenario, judge)| judge.judge_quickly(&source, &scenario).status == Status::Passed)
    }
}

fn outlines(moves: &[Statement]) -> BTreeSet<Statement> {
    moves.iter().cloned().map(outline).collect()
}

/// A figure of which the two lists have different numbers, and carc's number.
fn odd_figure<'a>(own: &'a [Figure], other: &'a [Figure]) -> Option<(&'a Figure, usize)> {
    let count = |all: &[Figure], figure: &Figure| all.iter().filter(|it| *it == figure).count();
    own.iter().chain(other).find(|it| count(own, it) != count(other, it)).map(|it| (it, count(own, it)))
}

fn differs(own: &Answer, other: &Answer) -> bool {
    match (own, other) {
        (Answer::Accepted, Answer::Accepted) => false,
        (Answer::Value(own), Answer::Value(other)) => own != other,
        (Answer::Figures(own), Answer::Figures(other)) => odd_figure(own, other).is_some(),
        (Answer::Moves(own), Answer::Moves(other)) => outlines(own) != outlines(other),
        _ => true,
    }
}

/// The line that carc passes and the engine fails, and what the engine does instead.
fn check(game: &Game, ours: &Played, index: usize, asked: &Statement, theirs: &Answer) -> (String, String) {
    let name = asked.player.as_deref().unwrap_or_default();
    match (&ours.answers[index], theirs) {
        (Answer::Value(own), Answer::Value(other)) => {
            (format!("expect {}", say!(base::SCORE, name, own.to_string())), format!("gives {name} {other} points"))
        }
        (Answer::Figures(own), Answer::Figures(other)) => {
            let (words, count) = odd_figure(own, other).map(|(it, count)| (it.words(game), count)).unwrap_or_default();
            (format!("expect {count} {words}"), format!("has another number of `{words}`"))
        }
        (Answer::Moves(own), Answer::Moves(other)) => {
            let player =
                if let Waiting::Decision(decision) = game.waiting() { decision.player } else { game.turn.player };
            let (listed, offered) = (outlines(own), outlines(other));
            let is_missing = |it: Statement| listed.contains(&it) && !offered.contains(&it);
            let all = play::answers(game, player, true);
            let missing = all.iter().find(|it| statement(game, player, it).map(outline).is_some_and(is_missing));
            let extra = || other.iter().find(|it| !listed.contains(&outline((*it).clone())));
            if let Some(action) = missing {
                return (
                    format!("legal {}", line_of(game, player, action.say(game))),
                    "does not offer the last step".into(),
                );
            }
            let words = extra().and_then(|step| step.words(game, &ours.script.setup));
            let words = words.map(|words| words.replace(|it: char| it.is_control() || "{};#\"".contains(it), " "));
            let unknown = || {
                (
                    "fail \"the engine offers a step that has no words\"".into(),
                    format!("offers {}", serde_json::json!(extra())),
                )
            };
            words.map_or_else(unknown, |words| {
                (format!("illegal {}", line_of(game, player, words)), "offers the last step".into())
            })
        }
        (_, answer) => {
            let reason = if let Answer::Refused(reason) = answer { reason } else { "" };
            let check = match (&*asked.name, ours.words_of(game, ours.script.entries[index].line)) {
                ("turn", _) => format!("expect {}", say!(base::TURN, name)),
                ("end-game", _) => format!("expect {}", say!(base::GAME_OVER)),
                ("end-turn", _) => "legal end turn".into(),
                (_, Some(words)) => format!("legal {words}"),
                (_, None) => format!("legal {name}: pass"),
            };
            (check, format!("refuses the step `{}`: {reason}", asked.name).trim_end_matches([':', ' ']).into())
        }
    }
}
