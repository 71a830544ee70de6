//! A value for each cell of an endless grid.

use rustc_hash::FxHashMap;

use super::Cell;

const SIDE: usize = 32;

/// Real games stay within an array around 0,0, which is far quicker than the table that holds whatever lies beyond.
#[derive(Debug)]
pub(super) struct Grid<T> {
    near: Vec<T>,
    far: FxHashMap<Cell, T>,
}

crate::clone_by_field!(Grid<T>: near, far);

fn near_index(cell: Cell) -> Option<usize> {
    let along = |coordinate: i16| usize::from(coordinate.wrapping_add(SIDE as i16 / 2) as u16);
    let (x, y) = (along(cell.x), along(cell.y));
    (x < SIDE && y < SIDE).then_some(y * SIDE + x)
}

impl<T: Copy + Default> Default for Grid<T> {
    fn default() -> Grid<T> {
        Grid { near: vec![T::default(); SIDE * SIDE], far: FxHashMap::default() }
    }
}

impl<T: Copy + Default> Grid<T> {
    #[inline]
    pub fn get(&self, cell: Cell) -> T {
        near_index(cell).map_or_else(|| self.far(cell), |index| self.near[index])
    }

    #[cold]
    fn far(&self, cell: Cell) -> T {
        self.far.get(&cell).copied().unwrap_or_default()
    }

    #[inline]
    pub fn get_mut(&mut self, cell: Cell) -> &mut T {
        match near_index(cell) {
            Some(index) => &mut self.near[index],
            None => self.far_mut(cell),
        }
    }

    #[cold]
    fn far_mut(&mut self, cell: Cell) -> &mut T {
        self.far.entry(cell).or_default()
    }
}
