//! Reading an engine's answers, and holding them against a script's tests.

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::data::*;
use super::native::nonsense;
use super::script::{Entry, Script};
use crate::source::Problem;
use crate::text::clipped_to;

/// An answer, read as what its request asks for.
pub enum Answer {
    Accepted,
    /// With the engine's reason, if it gives one.
    Refused(String),
    Value(Json),
    Tiles(Vec<String>),
    Scorings(Vec<Scoring>),
    Figures(Vec<Figure>),
    Moves(Vec<Statement>),
}

/// All that an engine has said about one script.
pub struct Answers {
    /// One for each entry, up to a refused step or to what is unsupported.
    pub given: Vec<Answer>,
    /// Why it cannot answer the next entry.
    pub unsupported: Option<String>,
}

/// The engine's fault, and the index of the entry that it is about.
pub type Fault = (Option<usize>, Problem);

impl Answers {
    #[allow(clippy::result_large_err, reason = "it is returned once for a whole game")]
    pub fn read(script: &Script, values: Vec<Json>) -> Result<Answers, Fault> {
        let (mut given, mut values) = (Vec::new(), values.into_iter());
        for (index, entry) in script.entries.iter().enumerate() {
            let Some(value) = values.next() else {
                let help = "an engine may stop only after a step that it refuses, or an answer with `unsupported`";
                return Err((Some(index), Problem::whole("the engine's answers end before this line", help)));
            };
            if let Some(reason) = value["unsupported"].as_str() {
                return Ok(Answers { given, unsupported: Some(clipped_to(reason, 200).into()) });
            }
            let answer = Answer::read(&script.setup, entry, &value);
            given.push(answer.map_err(|reason| (Some(index), nonsense(&value.to_string(), reason)))?);
            if matches!((&entry.request, given.last()), (Request::Play(_), Some(Answer::Refused(_)))) {
                break;
            }
        }
        Ok(Answers { given, unsupported: None })
    }
}

impl Answer {
    fn read(setup: &Setup, entry: &Entry, value: &Json) -> Result<Answer, String> {
        let Request::Ask(question) = &entry.request else {
            return match (value, value["refused"].as_str()) {
                (Json::Bool(true), _) => Ok(Answer::Accepted),
                (Json::Bool(false), reason) | (_, reason @ Some(_)) => {
                    Ok(Answer::Refused(clipped_to(reason.unwrap_or_default(), 200).into()))
                }
                _ => Err("a step takes `true`, `false` or an object with `refused`".into()),
            };
        };
        let unreadable = |error: serde_json::Error| error.to_string();
        let tidy = |tile: &TurnedTile| setup.tile(tile).map(TurnedTile::of).ok_or("the game has no such tile");
        Ok(match (&*question.name, &entry.test) {
            ("moves", _) => {
                let mut moves = Vec::<Statement>::deserialize(value).map_err(unreadable)?;
                for step in &mut moves {
                    step.player.clone_from(&question.player);
                    step.tile = step.tile.as_ref().map(tidy).transpose()?;
                    let figures = step.figure.iter_mut().chain(&mut step.second_figure).map(|it| &mut it.spot);
                    figures.chain([&mut step.spot, &mut step.second_spot]).flatten().for_each(Spot::tidy);
                }
                Answer::Moves(moves)
            }
            ("figures", _) => {
                let mut figures = Vec::<Figure>::deserialize(value).map_err(unreadable)?;
                if figures.iter().any(|it| it.captor.is_none() && it.spot.as_ref().is_none_or(|it| it.cell.is_none())) {
                    return Err("a figure needs a `spot` with its `cell`, or a `captor`".into());
                }
                figures.iter_mut().flat_map(|it| &mut it.spot).for_each(Spot::tidy);
                Answer::Figures(figures)
            }
            ("tile", _) => {
                let tile = Option::<TurnedTile>::deserialize(value).map_err(unreadable)?;
                Answer::Value(json!(tile.as_ref().map(tidy).transpose()?))
            }
            (_, Test::SameTiles(_)) => Answer::Tiles(Deserialize::deserialize(value).map_err(unreadable)?),
            (_, Test::HasScoring(_)) => Answer::Scorings(Deserialize::deserialize(value).map_err(unreadable)?),
            (_, Test::Equals(Json::Number(_))) => {
                // Some languages print every number with a fraction.
                let whole = value.as_f64().filter(|it| it.fract() == 0.0 && it.abs() <= f64::from(i32::MAX));
                Answer::Value(json!(whole.ok_or("this question takes a whole number")? as i32))
            }
            (_, Test::Equals(Json::Bool(_))) if !value.is_boolean() => {
                return Err("this question takes `true` or `false`".into());
            }
            _ if value.is_number() || value.is_array() || value.is_object() => {
                return Err("this question takes a word or `null`".into());
            }
            _ => Answer::Value(value.clone()),
        })
    }
}

impl Entry {
    pub fn holds(&self, answer: &Answer) -> bool {
        let passes = match (&self.test, answer) {
            (Test::Equals(expected), Answer::Accepted) => *expected == true,
            (Test::Equals(expected), Answer::Refused(_)) => *expected == false,
            (Test::Equals(expected), Answer::Value(value)) => expected == value,
            (Test::SameTiles(expected), Answer::Tiles(tiles)) => sorted(expected) == sorted(tiles),
            (Test::HasScoring(wanted), Answer::Scorings(all)) => all.iter().any(|it| {
                (&it.player, it.points) == (&wanted.player, wanted.points)
                    && wanted.sources.iter().all(|word| it.sources.contains(word))
            }),
            (Test::HasFigures(pattern), Answer::Figures(all)) => {
                let found = all.iter().filter(|figure| pattern.fits(figure)).count();
                pattern.count.map_or(found > 0, |count| count == found)
            }
            _ => false,
        };
        passes != self.is_negated
    }
}

fn sorted(names: &[String]) -> Vec<&String> {
    let mut names: Vec<_> = names.iter().collect();
    names.sort_unstable();
    names
}
