//! Playing a game, for a program.

use std::fmt;

use super::{Error, Rulebook};
use crate::game::{MOST_PLAYERS, Need, Verb, Waiting};
use crate::lang::{Problem, uses_named};
use crate::rules::words::Flow;
use crate::rules::{self, Uses, about, hooks};

/// A whole game, from the start tile to final scoring. It holds no source of chance: draws are actions too.
///
/// ```
/// use carcassonne_rulings::{Game, Rulebook};
///
/// let mut game = Game::new(&["festival"], 2, &Rulebook::new())?;
/// while let Some(action) = game.actions().first() {
///     game.play(action).expect("a listed action is legal");
/// }
/// assert!(game.scores().iter().sum::<i32>() > 0);
/// # Ok::<(), carcassonne_rulings::Error>(())
/// ```
#[derive(Clone)]
pub struct Game(rules::Game);

/// Something that can be played. It prints as the step that a scenario would write.
#[derive(Clone)]
pub struct Action {
    /// None declines a decision or leaves a pause.
    inner: Option<rules::Action>,
    text: String,
}

/// Something that happened. It prints as a step or a fact of the language.
#[derive(Clone, Debug)]
pub struct Event(crate::game::Event);

/// Why an action was not played.
#[derive(Clone, Debug)]
pub struct Refusal(crate::game::Refusal);

impl Game {
    /// A game with these expansions, by their names after `use`. The players are red, blue, green and so on.
    ///
    /// # Errors
    /// If an expansion is unknown, or there are not 1 to 8 players.
    pub fn new(expansions: &[&str], players: usize, rulebook: &Rulebook) -> Result<Game, Error> {
        if !(1..=MOST_PLAYERS).contains(&players) {
            return Err(Error::of_call(Problem::whole(
                format!("a game cannot have {players} players"),
                "it has 1 to 8",
            )));
        }
        let with = |all: Uses, name: &&str| uses_named(name).map(|uses| all.with(uses));
        let uses = expansions.iter().try_fold(Uses::default(), with).map_err(Error::of_call)?;
        let mut game = rules::real_game(uses, rulebook.readings.clone(), rules::colours(players));
        game.keep_events();
        game.begin_turn();
        Ok(Game(game))
    }

    /// The seat of the player who acts next, from 0. None where chance does, and once the game is over.
    #[must_use]
    pub fn player(&self) -> Option<usize> {
        match self.0.waiting() {
            Waiting::Decision(decision) => (decision.need != Need::Chance).then(|| decision.player.seat()),
            Waiting::Pause(_) => Some(self.0.turn.player.seat()),
            Waiting::BetweenTurns | Waiting::Over => None,
        }
    }

    /// What can be played now, which is nothing only when the game is over.
    ///
    /// Where chance acts, each outcome is listed as often as it is likely. Tiles are listed one to a draw.
    #[must_use]
    pub fn actions(&self) -> Vec<Action> {
        let (game, mut free) = (&self.0, Vec::new());
        let mut all = game.answers();
        if game.can_pass() && self.player() == Some(game.turn.player.seat()) {
            hooks::free_actions(game, &mut free);
            all.extend(free.into_iter().filter(|action| game.allows(game.turn.player, action)));
        }
        let word = if matches!(game.waiting(), Waiting::Pause(_)) { Flow::GoOn } else { Flow::Pass }.word();
        let pass = game.can_pass().then(|| Action { inner: None, text: word.into() });
        all.into_iter().map(|action| Action { text: action.say(game), inner: Some(action) }).chain(pass).collect()
    }

    /// Plays one of [`Game::actions`], and tells what came of it.
    ///
    /// # Errors
    /// If the action is not legal now. The game is then as it was.
    pub fn play(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        // An action of another game may name pieces that this one lacks, so its words are what counts.
        let Some(own) = self.actions().into_iter().find(|own| own.text == action.text) else {
            return Err(Refusal(self.0.duties()));
        };
        let game = &mut self.0;
        let player = if let Waiting::Decision(decision) = game.waiting() { decision.player } else { game.turn.player };
        match own.inner {
            Some(inner) => game.play(player, inner),
            None => game.pass(),
        };
        while game.waiting() == Waiting::BetweenTurns && (game.begin_turn() || game.end()) {}
        Ok(game.take_events().into_iter().map(Event).collect())
    }

    /// The scores in seat order.
    #[must_use]
    pub fn scores(&self) -> Vec<i32> {
        self.0.score_list()
    }
}

impl Event {
    /// The id of the ruling that provides for it.
    #[must_use]
    pub fn ruling(&self) -> &str {
        &about(self.0.ruling).id
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("scores", &self.scores()).finish_non_exhaustive()
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.text)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("this action is not legal now")?;
        self.0.first().map_or(Ok(()), |duty| write!(f, ": {}  [{}]", duty.reason, about(duty.ruling).id))
    }
}

impl std::error::Error for Refusal {}
