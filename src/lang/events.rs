//! Reading back the steps and facts that the engine has written.

use super::syntax::{self, Token};
use super::vocabulary::Vocabulary;
use super::{Step, read_step};
use crate::rules::words::Sentence;
use crate::rules::{Catalogue, Uses};
use crate::source::Source;
use crate::source::typed::key;

pub struct EventReader<'a> {
    players: &'a [String],
    catalogue: Catalogue,
    uses: Uses,
}

impl<'a> EventReader<'a> {
    pub fn new(players: &'a [String]) -> EventReader<'a> {
        EventReader { players, catalogue: Catalogue::default(), uses: Uses::everything() }
    }

    pub fn step(&self, text: &str) -> Option<Step> {
        read_step(&Source::new("", text), self.uses, self.players).ok()
    }

    /// A fact, and whether it is said to hold.
    pub fn fact(&self, text: &str) -> Option<(Sentence, bool)> {
        let source = Source::new("", text);
        let statement = syntax::parse(text).statements.pop()?;
        let mut words = Vocabulary::new(&source, &self.catalogue);
        words.uses = self.uses;
        words.players = self.players.iter().map(|name| (key(name), name.clone())).collect();
        let holds = !statement.tokens.first().is_some_and(Token::is_negation);
        let tokens = if holds { &statement.tokens } else { statement.rest() };
        Some((words.fact(tokens, statement.span).ok()?.sentence, holds))
    }
}
