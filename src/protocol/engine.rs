//! Another engine: what it can do, and the programs that play for it.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use serde::Deserialize;
use serde_json::Value;

use super::answers::{Answers, Fault};
use super::data::{Request, Setup};
use super::{Script, questions};
use crate::game::{Reading, Ruling};
use crate::rules::{Uses, about, find_ruling, rulings};
use crate::source::Problem;
use crate::text::{clipped, suggest};

/// A program that reads lines and prints lines. The client starts it, and limits its time and its output.
/// Dropping it stops the program.
pub trait Connection: Send {
    /// Sends a text, after starting the program if it is not running, and returns the next line that it prints.
    fn exchange(&mut self, text: &str) -> Result<String, Problem>;
    fn is_running(&self) -> bool;
    fn stop(&mut self);
    /// Puts a text where the program can read it, and returns the path.
    fn share(&mut self, text: &str) -> Result<String, Problem>;
}

/// One way to talk to a program.
pub trait Adapter: Sync {
    fn abilities(&self, connection: &mut dyn Connection) -> Result<Abilities, Problem>;
    /// An answer for each request, or up to the first that is refused or unsupported.
    fn play(&self, connection: &mut dyn Connection, setup: &Setup, script: &[&Request]) -> Result<Vec<Value>, Problem>;
}

/// What an engine says of itself.
#[derive(Deserialize)]
pub struct Hello {
    pub name: String,
    #[serde(default)]
    pub expansions: Vec<String>,
    #[serde(default)]
    pub readings: BTreeMap<String, Vec<String>>,
    pub checks: Vec<String>,
    #[serde(default)]
    pub positions: bool,
}

/// The same, with every name looked up.
pub struct Abilities {
    pub name: String,
    pub uses: Uses,
    /// The readings that it plays, where they are more or other than the default. No list is empty.
    pub readings: BTreeMap<Ruling, Vec<Reading>>,
    pub checks: Vec<String>,
    pub positions: bool,
}

impl Abilities {
    pub fn of(hello: Hello) -> Result<Abilities, Problem> {
        let unknown = |what: &str, name: &str, help: String| {
            Problem::whole(format!("the engine names the {what} `{}`, which carc does not know", clipped(name)), help)
        };
        let mut uses = Uses::default();
        for name in &hello.expansions {
            let help = || suggest(name, Uses::all_names(), "`carc expansions` lists them");
            uses = uses.with(Uses::named(name).ok_or_else(|| unknown("expansion", name, help()))?);
        }
        let known: Vec<_> = questions::all_names().into_iter().chain(["try".into()]).collect();
        if let Some(name) = hello.checks.iter().find(|name| !known.contains(name)) {
            return Err(unknown("check", name, suggest(name, &known, "docs/protocol.md lists them")));
        }
        let mut readings = BTreeMap::new();
        for (id, values) in hello.readings.iter().filter(|(_, values)| !values.is_empty()) {
            let help = || suggest(id, rulings().map(|it| &about(it).id), "`carc rulings` lists them");
            let ruling = find_ruling(id).ok_or_else(|| unknown("ruling", id, help()))?;
            let read = |value: &String| {
                let help = || format!("`{id}` takes {}", about(ruling).allowed());
                about(ruling).read(value).ok_or_else(|| unknown("reading", value, help()))
            };
            readings.insert(ruling, values.iter().map(read).collect::<Result<_, _>>()?);
        }
        let name = clipped(&hello.name).into();
        Ok(Abilities { name, uses, readings, checks: hello.checks, positions: hello.positions })
    }

    pub fn plays(&self, ruling: Ruling, reading: Reading) -> bool {
        self.readings.get(&ruling).map_or(reading == about(ruling).default_reading(), |all| all.contains(&reading))
    }

    pub fn answers(&self, check: &str) -> bool {
        self.checks.iter().any(|own| own == check)
    }
}

type Connect = Box<dyn Fn() -> Box<dyn Connection> + Sync>;

/// An engine that any number of threads can ask. Each gets a program of its own.
pub struct Engine {
    pub abilities: Abilities,
    adapter: Box<dyn Adapter>,
    connect: Connect,
    idle: Mutex<Vec<Box<dyn Connection>>>,
}

impl Engine {
    pub fn start(adapter: Box<dyn Adapter>, connect: Connect) -> Result<Engine, Problem> {
        let mut connection = connect();
        let abilities = adapter.abilities(&mut *connection)?;
        Ok(Engine { abilities, adapter, connect, idle: Mutex::new(vec![connection]) })
    }

    #[allow(clippy::result_large_err, reason = "it is returned once for a whole game")]
    pub fn ask(&self, script: &Script) -> Result<Answers, Fault> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let mut connection = idle().pop().unwrap_or_else(&self.connect);
        let requests: Vec<_> = script.entries.iter().map(|entry| &entry.request).collect();
        let values =
            self.adapter.play(&mut *connection, &script.setup, &requests).map_err(|problem| (None, problem))?;
        let answers = Answers::read(script, values)?;
        // After a fault nobody knows what state the program is in, so only this one is used again.
        idle().push(connection);
        Ok(answers)
    }
}
