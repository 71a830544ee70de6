//! Rulings as values, and the readings that one game is played under.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A ruling, by its place in the catalogue. The house rules that users write come after the built-in rulings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Ruling(pub u32);

/// How a ruling is read: its number, or the place of a named reading in its list, where the default comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading(pub u32);

impl Reading {
    /// The two readings of a written house rule.
    pub const ON: Reading = Reading(0);
    pub const OFF: Reading = Reading(1);
}

/// A ruling that is on or off.
#[derive(Clone, Copy, Debug)]
pub struct Switch {
    pub ruling: Ruling,
    pub on: Reading,
}

/// A ruling that takes a number.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub ruling: Ruling,
}

/// A ruling with named readings.
#[derive(Clone, Copy, Debug)]
pub struct Choice<T: 'static> {
    pub ruling: Ruling,
    pub readings: &'static [T],
}

impl From<Switch> for Ruling {
    fn from(switch: Switch) -> Ruling {
        switch.ruling
    }
}

impl From<Number> for Ruling {
    fn from(number: Number) -> Ruling {
        number.ruling
    }
}

impl<T> From<Choice<T>> for Ruling {
    fn from(choice: Choice<T>) -> Ruling {
        choice.ruling
    }
}

/// A reading for every ruling.
#[derive(Clone, Debug)]
pub struct Rulebook {
    readings: Arc<[Reading]>,
    /// All that was set since the first written house rule, in order.
    history: Arc<Vec<(Ruling, Reading)>>,
    /// Which readings have been looked up, if that is being tracked. Copies share it.
    consulted: Option<Arc<[AtomicBool]>>,
}

impl Rulebook {
    #[inline]
    pub fn get(&self, ruling: Ruling) -> Reading {
        let Some(&reading) = self.readings.get(ruling.0 as usize) else { return self.get_written(ruling) };
        if let Some(consulted) = &self.consulted {
            consulted[ruling.0 as usize].store(true, Ordering::Relaxed);
        }
        reading
    }

    #[cold]
    fn get_written(&self, ruling: Ruling) -> Reading {
        self.history.iter().rfind(|it| it.0 == ruling).map_or(Reading::OFF, |it| it.1)
    }

    pub fn set(&mut self, ruling: Ruling, reading: Reading) {
        let is_built_in = (ruling.0 as usize) < self.readings.len();
        if is_built_in {
            Arc::make_mut(&mut self.readings)[ruling.0 as usize] = reading;
        }
        if !is_built_in || !self.history.is_empty() {
            Arc::make_mut(&mut self.history).push((ruling, reading));
        }
    }

    /// The written house rules, and the readings that were set after the first of them, in order.
    pub fn history(&self) -> &[(Ruling, Reading)] {
        &self.history
    }

    /// The same readings, with a record of which of them are looked up.
    pub fn tracked(self) -> Rulebook {
        Rulebook { consulted: Some(self.readings.iter().map(|_| AtomicBool::new(false)).collect()), ..self }
    }

    /// The rulings that a tracked rulebook, or any copy of it, has been asked about. No other can have mattered.
    pub fn consulted(&self) -> impl Iterator<Item = Ruling> {
        let flags = self.consulted.iter().flat_map(|flags| flags.iter().zip(0..));
        flags.filter(|(flag, _)| flag.load(Ordering::Relaxed)).map(|(_, index)| Ruling(index))
    }

    #[inline]
    pub fn on(&self, switch: Switch) -> bool {
        self.get(switch.ruling) == switch.on
    }

    #[inline]
    pub fn number(&self, number: Number) -> u32 {
        self.get(number.ruling).0
    }

    #[inline]
    pub fn reading<T: Copy>(&self, choice: Choice<T>) -> T {
        choice.readings[self.get(choice.ruling).0 as usize]
    }
}

impl FromIterator<Reading> for Rulebook {
    fn from_iter<I: IntoIterator<Item = Reading>>(readings: I) -> Rulebook {
        Rulebook { readings: readings.into_iter().collect(), history: Arc::default(), consulted: None }
    }
}
