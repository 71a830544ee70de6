//! carc's own protocol: one line of JSON for each game, and one in reply.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::data::{Request, Setup};
use super::{Abilities, Adapter, Connection, Hello};
use crate::source::Problem;
use crate::text::clipped_to;

const VERSION: u32 = 1;

#[derive(Default)]
pub struct Native {
    games: AtomicU64,
}

#[derive(Serialize)]
struct GameMessage<'a> {
    #[serde(rename = "type")]
    kind: &'static str,
    id: u64,
    #[serde(flatten)]
    setup: &'a Setup,
    script: &'a [&'a Request],
}

/// The error for a line that is not what the protocol asks for.
pub fn nonsense(line: &str, reason: impl std::fmt::Display) -> Problem {
    let message = format!("the engine answers `{}`", clipped_to(line.trim(), 200));
    let help = "docs/protocol.md gives each answer. Anything else that an engine prints belongs on standard error";
    Problem::whole(format!("{message}: {}", clipped_to(&reason.to_string(), 200)), help)
}

fn read(line: &str) -> Result<Value, Problem> {
    serde_json::from_str(line.trim_start_matches('\u{feff}')).map_err(|_| nonsense(line, "this is not JSON"))
}

impl Adapter for Native {
    fn abilities(&self, connection: &mut dyn Connection) -> Result<Abilities, Problem> {
        let line = connection.exchange(&json!({"type": "hello", "protocol": VERSION}).to_string())?;
        let hello = read(&line)?;
        if hello["protocol"] != VERSION {
            return Err(nonsense(
                &line,
                format_args!("`protocol` must be {VERSION}, the version that this carc speaks"),
            ));
        }
        Abilities::of(Hello::deserialize(&hello).map_err(|error| nonsense(&line, error))?)
    }

    fn play(&self, connection: &mut dyn Connection, setup: &Setup, script: &[&Request]) -> Result<Vec<Value>, Problem> {
        if !connection.is_running() {
            self.abilities(connection)?;
        }
        let id = self.games.fetch_add(1, Ordering::Relaxed) + 1;
        let line = connection.exchange(&json!(GameMessage { kind: "game", id, setup, script }).to_string())?;
        let mut reply = read(&line)?;
        if reply["id"] != id {
            return Err(nonsense(&line, "`id` is not that of the game"));
        }
        match reply["answers"].take() {
            Value::Array(answers) if answers.len() <= script.len() => Ok(answers),
            _ => Err(nonsense(&line, "`answers` must be a list, with one answer for each line of the script")),
        }
    }
}
