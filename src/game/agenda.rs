//! What is still to happen, in the order of play.

use super::Pause;

/// The stages of a turn, in order, and then final scoring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// Before the game goes on: what follows at once from an action.
    Now,
    TurnStart,
    Tile,
    /// What the tile sets off before any figure moves.
    TilePlaced,
    Figure,
    SecondFigure,
    /// What follows from the figures' moves.
    FiguresMoved,
    BeforeScoring,
    Scoring,
    AfterScoring,
    SecondHalf,
    TurnEnd,
    /// After the last turn.
    FinalScoring,
}

/// A place in the order of play. The rules name each one.
///
/// From the high bits to the low, it holds a slot, a rank and a seat, so that moments compare as numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(u16);

impl Moment {
    const SEAT_BITS: u32 = 4;
    const SLOT_SHIFT: u32 = Moment::SEAT_BITS + u8::BITS;

    /// Within a slot, lower ranks come first.
    pub const fn new(slot: Slot, rank: u8) -> Moment {
        Moment((slot as u16) << Moment::SLOT_SHIFT | (rank as u16) << Moment::SEAT_BITS)
    }

    /// No moment of the slot is earlier.
    pub const fn start_of(slot: Slot) -> Moment {
        Moment::new(slot, u8::MIN)
    }

    /// The moment after all others of this one's slot.
    pub const fn slot_end(self) -> Moment {
        Moment(self.0 >> Moment::SLOT_SHIFT << Moment::SLOT_SHIFT | (u8::MAX as u16) << Moment::SEAT_BITS)
    }

    /// The same moment for the player so many seats after the active one, where players act in turn.
    pub const fn for_seat(self, seats_after_active: usize) -> Moment {
        Moment(self.0 + seats_after_active as u16)
    }

    pub fn is_in(self, slot: Slot) -> bool {
        self.0 >> Moment::SLOT_SHIFT == slot as u16
    }
}

const _: () = assert!(super::MAX_PLAYERS <= 1 << Moment::SEAT_BITS);

#[derive(Clone, Debug)]
pub(super) enum Entry<T> {
    Task(T),
    Pause(Pause),
    /// Ends one turn's entries. Those below it belong to the turn that this one interrupted.
    TurnOver,
}

/// A stack of turns, each a queue sorted by moment. The next entry is the last.
#[derive(Debug)]
pub(super) struct Agenda<T> {
    entries: Vec<(Moment, Entry<T>)>,
}

crate::clone_by_field!(Agenda<T>: entries);

impl<T> Agenda<T> {
    pub fn new() -> Agenda<T> {
        Agenda { entries: Vec::with_capacity(12) }
    }

    pub fn open_turn(&mut self) {
        self.entries.push((Moment(u16::MAX), Entry::TurnOver));
    }

    /// Adds an entry to the innermost turn. Equal moments keep their order, but in `Slot::Now` the newest is first.
    #[expect(clippy::inline_always, reason = "the entry is then written straight into its place")]
    #[inline(always)]
    pub fn add(&mut self, moment: Moment, entry: Entry<T>) {
        let waits_for = |(other, _): &(Moment, _)| *other < moment || (*other == moment && !moment.is_in(Slot::Now));
        // Without link-time optimisation, a plain loop is quicker than `take_while`.
        let mut earlier = 0;
        while earlier < self.entries.len() && waits_for(&self.entries[self.entries.len() - 1 - earlier]) {
            earlier += 1;
        }
        self.entries.push((moment, entry));
        if earlier > 0 {
            self.put_last_behind(earlier);
        }
    }

    #[inline(never)]
    fn put_last_behind(&mut self, earlier: usize) {
        for index in (self.entries.len() - earlier..self.entries.len()).rev() {
            self.entries.swap(index - 1, index);
        }
    }

    pub fn next(&self) -> Option<&(Moment, Entry<T>)> {
        self.entries.last()
    }

    /// What is left of the innermost turn, in order.
    pub fn rest_of_turn(&self) -> impl Iterator<Item = &Entry<T>> {
        self.entries.iter().rev().map(|(_, entry)| entry).take_while(|entry| !matches!(entry, Entry::TurnOver))
    }

    /// The tasks that come before the game goes on, in order.
    pub fn immediate(&self) -> impl Iterator<Item = &T> {
        let entries = self.entries.iter().rev().take_while(|(moment, _)| moment.is_in(Slot::Now));
        entries.filter_map(|(_, entry)| if let Entry::Task(task) = entry { Some(task) } else { None })
    }

    /// Keeps only the tasks that are wanted, and no turn.
    pub fn retain(&mut self, is_wanted: impl Fn(&T) -> bool) {
        self.entries.retain(|(_, entry)| matches!(entry, Entry::Task(task) if is_wanted(task)));
    }

    pub fn pop(&mut self) -> Option<Entry<T>> {
        self.entries.pop().map(|(_, entry)| entry)
    }
}
