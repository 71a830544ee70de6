//! JCloisterZone saved games, translated into scenarios. Nothing is judged here.

mod assertions;
mod chance;
mod moves;
mod pack;
mod pointers;
mod pruned;
mod replay;
mod save;
mod setup;
mod tiles;

use crate::lang::{Problem, Source, Span};
use crate::text::clipped;
use crate::typed::{plain, straightened};

/// The scenario that plays a saved game, and checks whatever the save says about it.
pub fn import(source: &Source) -> Result<String, Problem> {
    let save = read(source)?;
    let (game, mut preamble) = setup::game(&save)?;
    let file = source.name.rsplit(['/', '\\']).next().unwrap_or_default();
    let titles = [save.test.description.as_str(), &save.name, file, "A saved game"];
    titles.into_iter().find(|title| !title.trim().is_empty()).unwrap_or_default().clone_into(&mut preamble.title);
    preamble.comments.push("Imported from a JCloisterZone saved game.".into());
    Ok(preamble.print(replay::script(&save, game)?))
}

fn read(source: &Source) -> Result<save::Save, Problem> {
    let mut parsed = serde_json::from_str(&source.text);
    if parsed.is_err() && !source.text.is_ascii() {
        parsed = serde_json::from_str(&straightened(&source.text, ",:]}"));
    }
    let mut save: save::Save = parsed.map_err(|error| unreadable(source, &error))?;
    let names = save.players.iter_mut().filter_map(|player| player.name.as_mut());
    for text in names.chain(&mut save.test.assertions).filter(|text| !text.is_ascii()) {
        *text = plain(text);
    }
    Ok(save)
}

fn unreadable(source: &Source, error: &serde_json::Error) -> Problem {
    let help = "carc reads the `.jcz` files of JCloisterZone 5; save the game from there again";
    if source.text.trim().is_empty() {
        return Problem::whole("this file is empty", help);
    }
    let line_start: usize = source.text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = source.text.floor_char_boundary(line_start + error.column().saturating_sub(1));
    let message =
        if error.is_eof() { "this saved game is cut short" } else { "this is not a JCloisterZone saved game" };
    let reason = error.to_string();
    let reason = clipped(reason.rsplit_once(" at line ").map_or(&reason, |(reason, _)| reason));
    Problem::new(Span::from(at..source.text.ceil_char_boundary(at + 1)), message, help).labelled(reason)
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
