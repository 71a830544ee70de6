//! JCloisterZone saved games, translated into scenarios, and the adapter for its engine.

#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command starts an engine"))]
mod adapter;
mod assertions;
mod chance;
mod layouts;
mod moves;
mod pack;
mod phase;
mod pointers;
mod replay;
mod save;
mod setup;
mod tiles;
mod version;

#[cfg_attr(not(feature = "cli"), allow(unused_imports, reason = "only the command starts an engine"))]
pub use self::adapter::JCloisterZone;
use crate::lang::RuleOverride;
use crate::source::{Problem, Source};
use crate::text::clipped;

/// The scenario that plays a saved game, and checks whatever the save says about it.
///
/// The `overrides` win over the rules that the game was played by.
pub fn import(source: &Source, overrides: &[RuleOverride]) -> Result<String, Problem> {
    let save = save::read(source)?;
    let (game, pack, mut preamble) = setup::game(&save, overrides)?;
    let file = source.name.rsplit(['/', '\\']).next().unwrap_or_default();
    let titles = [save.test.description.as_str(), &save.name, file, "A saved game"];
    titles.into_iter().find(|title| !title.trim().is_empty()).unwrap_or_default().clone_into(&mut preamble.title);
    preamble.comments.push("Imported from a JCloisterZone saved game.".into());
    Ok(preamble.print(replay::script(&save, game, pack)?))
}

/// The refusal of a save that uses something which carc does not play.
fn unsupported(what: &str, name: &str) -> Problem {
    let message = format!("this game uses the {what} `{}`, which carc cannot play", clipped(name));
    Problem::whole(
        message,
        format!("carc plays the base game with {}", crate::rules::Uses::everything().names().join(", ")),
    )
}

fn damaged(message: impl Into<String>) -> Problem {
    Problem::whole(message, "the save is damaged; save the game from JCloisterZone again")
}
