//! The empty cells beside the board, kept so that a tile's legal cells are a few ANDs.

use super::{Cell, Side, Terrain, Tile};

/// A frontier cell's position in the bitsets.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot(u16);

impl Slot {
    fn block(self) -> usize {
        self.0 as usize / 64
    }

    fn bit(self) -> u64 {
        1 << (self.0 % 64)
    }
}

/// For two terrains, every bit if they do not match. A table keeps branches out of laying a tile.
const REFUSED: [[u64; TERRAINS]; TERRAINS] = {
    let (mut table, mut index) = ([[0; TERRAINS]; TERRAINS], 0);
    while index < TERRAINS * TERRAINS {
        let (one, other) = (index / TERRAINS, index % TERRAINS);
        table[one][other] = if Terrain::ALL[one].matches(Terrain::ALL[other]) { 0 } else { u64::MAX };
        index += 1;
    }
    table
};
const TERRAINS: usize = Terrain::ALL.len();

/// 64 slots: which are in use, and for each side and terrain, which refuse an edge of that terrain there.
#[derive(Clone, Copy, Debug, Default)]
struct Chunk {
    live: u64,
    refuses: [[u64; TERRAINS]; 4],
}

impl Chunk {
    #[inline]
    fn fitting(&self, tile: Tile) -> u64 {
        let refusing = |side: Side| self.refuses[side.index()][tile.edge(side) as usize];
        self.live & !(refusing(Side::North) | refusing(Side::East) | refusing(Side::South) | refusing(Side::West))
    }
}

#[derive(Debug, Default)]
pub(super) struct Frontier {
    blocks: Vec<Chunk>,
    cells: Vec<Cell>,
    free: Vec<Slot>,
}

crate::clone_by_field!(Frontier: blocks, cells, free);

impl Frontier {
    pub fn reserve(&mut self, cells: usize) {
        self.cells.reserve(cells);
    }

    #[expect(clippy::inline_always, reason = "the `require` that follows needs the same block")]
    #[inline(always)]
    pub fn add(&mut self, cell: Cell) -> Slot {
        let slot = if let Some(slot) = self.free.pop() {
            self.cells[slot.0 as usize] = cell;
            self.blocks[slot.block()]
                .refuses
                .iter_mut()
                .for_each(|sets| sets.iter_mut().for_each(|set| *set &= !slot.bit()));
            slot
        } else {
            if self.cells.len().is_multiple_of(64) {
                self.blocks.push(Chunk::default());
            }
            self.cells.push(cell);
            Slot(self.cells.len() as u16 - 1)
        };
        self.blocks[slot.block()].live |= slot.bit();
        slot
    }

    #[inline]
    pub fn remove(&mut self, slot: Slot) {
        self.blocks[slot.block()].live &= !slot.bit();
        self.free.push(slot);
    }

    /// Notes that a tile in this slot must show `terrain` on that side, of which nothing was asked before.
    #[inline]
    pub fn require(&mut self, slot: Slot, side: Side, terrain: Terrain) {
        let refuses = &mut self.blocks[slot.block()].refuses[side.index()];
        for (other, set) in refuses.iter_mut().enumerate() {
            *set |= REFUSED[terrain as usize][other] & slot.bit();
        }
    }

    /// The same, in place of what was asked.
    pub fn require_instead(&mut self, slot: Slot, side: Side, terrain: Terrain) {
        self.blocks[slot.block()].refuses[side.index()].iter_mut().for_each(|set| *set &= !slot.bit());
        self.require(slot, side, terrain);
    }

    /// Every cell beside the board.
    pub fn all(&self) -> impl Iterator<Item = Cell> {
        self.cells
            .iter()
            .enumerate()
            .filter(|(slot, _)| self.blocks[slot / 64].live >> (slot % 64) & 1 == 1)
            .map(|(_, &cell)| cell)
    }

    pub fn accepts(&self, slot: Slot, tile: Tile) -> bool {
        self.blocks[slot.block()].fitting(tile) & slot.bit() != 0
    }

    /// The cells whose neighbours' edges match the tile as it lies.
    pub fn cells(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        let (mut next_block, mut left) = (0, 0_u64);
        std::iter::from_fn(move || {
            while left == 0 {
                left = self.blocks.get(next_block)?.fitting(tile);
                next_block += 1;
            }
            let slot = (next_block - 1) * 64 + left.trailing_zeros() as usize;
            left &= left - 1;
            Some(self.cells[slot])
        })
    }

    /// One of the [`Frontier::cells`] of these tiles: `pick` is told how many there are.
    #[inline]
    pub fn pick(&self, tiles: &[Tile], pick: impl FnOnce(usize) -> usize) -> Option<(Tile, Cell)> {
        let nth = |fitting: u64, index| (0..index).fold(fitting, |left, _| left & (left - 1)).trailing_zeros() as usize;
        // One tile on a board of the usual size needs no loop, whose end a processor cannot foresee.
        if let ([block], 1..=4) = (&self.blocks[..], tiles.len()) {
            let set = |turn: usize| tiles.get(turn).map_or(0, |&tile| block.fitting(tile));
            let sets = [set(0), set(1), set(2), set(3)];
            let count = |turn: usize| sets[turn].count_ones() as usize;
            let (one, two, three, four) = (count(0), count(1), count(2), count(3));
            let before = [0, one, one + two, one + two + three];
            let index = pick(Some(before[3] + four).filter(|&total| total > 0)?);
            let turn = before[1..].iter().filter(|&&count| count <= index).count();
            return Some((tiles[turn], self.cells[nth(sets[turn], index - before[turn])]));
        }
        let count = |block: &Chunk| tiles.iter().map(|&tile| block.fitting(tile).count_ones() as usize).sum::<usize>();
        let mut index = pick(Some(self.blocks.iter().map(count).sum()).filter(|&total| total > 0)?);
        for (number, block) in self.blocks.iter().enumerate() {
            for &tile in tiles {
                let fitting = block.fitting(tile);
                let Some(beyond) = index.checked_sub(fitting.count_ones() as usize) else {
                    return Some((tile, self.cells[64 * number + nth(fitting, index)]));
                };
                index = beyond;
            }
        }
        None
    }
}
