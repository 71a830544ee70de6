//! Which tiles a save plays with, and what its elements and rules make of them.

use super::damaged;
use super::save::{Setup, amount};
use super::tiles::{Tiles, ids_of_set};
use crate::lang::{MOST_TILES, Problem};
use crate::rules::Uses;

/// The tiles of a save. A mark does nothing unless its element is in play.
pub fn tiles(setup: &Setup, mut uses: Uses) -> Tiles {
    for (element, component) in [("garden", "abbot"), ("pig-herd", "river-2")] {
        if !setup.has_element(element) {
            uses = uses.without(Uses::named(component).unwrap_or_default());
        }
    }
    let mut tiles = Tiles::new(uses);
    tiles.replace("RU/V", "FFFF+vodyanoy+pig-herd");
    if setup.has_rule("gq11-pig-herd", "nothing") {
        tiles.replace("GQ/F", "FFFF");
    }
    if setup.has_element("tunnel") && !setup.has_rule("tunnelize-other-expansions", false) {
        tiles.replace("DG/CRcr.d", "RCRC+field:N/E+field:S/E+dragon+tunnel:N+tunnel:S");
        tiles.replace("AM/CRcr+", "RCRC+field:NNW/E+field:NNE/E+field:S/E+pennant+tunnel:N+tunnel:S");
    }
    tiles
}

/// The ids of the tiles to be drawn.
pub fn to_draw(setup: &Setup) -> Result<Vec<&'static str>, Problem> {
    if setup.start.len() > MOST_TILES {
        return Err(damaged("the game has more than 10,000 start tiles"));
    }
    let mut pack = Vec::new();
    for (set, copies) in setup.sets.iter().filter(|(_, copies)| amount(copies) > 0) {
        let ids = ids_of_set(set)?;
        let count = amount(copies).saturating_mul(ids.len() as u64);
        if count > (MOST_TILES - pack.len()) as u64 {
            return Err(damaged("the game has more than 10,000 tiles"));
        }
        pack.extend(ids.into_iter().cycle().take(count as usize));
    }
    for start in &setup.start {
        pack.iter().position(|&id| id == start.tile).map(|index| pack.remove(index));
    }
    if setup.has_set("monasteries")
        && !["keep", "add"].into_iter().any(|value| setup.has_rule("keep-monasteries", value))
    {
        pack.retain(|id| !["BA/L", "BA/LR"].contains(id));
    }
    // However many rivers there are, they have one spring and one last lake.
    let mut lake = ["RI.2/I.v", "RI.1/I.e"].into_iter().find(|lake| pack.contains(lake));
    pack.retain(|&id| {
        !["RI/s", "GQ/RFI", "RI.1/I.e", "RI.2/I.v"].contains(&id) || lake.take_if(|lake| *lake == id).is_some()
    });
    Ok(pack)
}
