//! Seats at the table.

use std::ops::{Index, IndexMut};

pub const MAX_PLAYERS: usize = 8;

/// A player, by seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PlayerId(u8);

impl PlayerId {
    /// The owner of a neutral figure, who is equal to no player.
    pub const NOBODY: PlayerId = PlayerId(u8::MAX);

    pub fn at_seat(seat: usize) -> PlayerId {
        PlayerId((seat % MAX_PLAYERS) as u8)
    }

    pub fn seat(self) -> usize {
        usize::from(self.0) % MAX_PLAYERS
    }
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByPlayer<T>([T; MAX_PLAYERS]);

impl<T> ByPlayer<T> {
    pub fn all(value: T) -> ByPlayer<T>
    where
        T: Copy,
    {
        ByPlayer([value; MAX_PLAYERS])
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }
}

impl ByPlayer<u32> {
    /// The players with the highest count, if that is above zero.
    #[inline]
    pub fn leaders(self) -> Players {
        let most = self.0.into_iter().fold(1, u32::max);
        Players((0..MAX_PLAYERS).fold(0, |set, seat| set | u8::from(self.0[seat] == most) << seat))
    }
}

/// A set of players, which lists them in seat order.
#[derive(Clone, Debug, Default)]
pub struct Players(u8);

impl Iterator for Players {
    type Item = PlayerId;

    fn next(&mut self) -> Option<PlayerId> {
        let first = (self.0 != 0).then(|| PlayerId(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl<T> Index<PlayerId> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: PlayerId) -> &T {
        &self.0[player.seat()]
    }
}

impl<T> IndexMut<PlayerId> for ByPlayer<T> {
    fn index_mut(&mut self, player: PlayerId) -> &mut T {
        &mut self.0[player.seat()]
    }
}

impl<T: Default> FromIterator<(PlayerId, T)> for ByPlayer<T> {
    fn from_iter<I: IntoIterator<Item = (PlayerId, T)>>(values: I) -> ByPlayer<T> {
        let mut all = ByPlayer::default();
        values.into_iter().for_each(|(player, value)| all[player] = value);
        all
    }
}
