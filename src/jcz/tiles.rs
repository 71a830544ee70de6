//! JCloisterZone's tile sets and ids, in terms of our printed tiles.

use super::unsupported;
use crate::board::Tile;
use crate::lang::Problem;
use crate::rules::{Printed, Uses};

/// A box's set name, then the id of each of its printed tiles in our order.
///
/// After a `|` comes the id of the copy with a garden, and after an `@` the quarter turns from our tile to theirs.
const SETS: &[(&str, &str, &str)] = &[
    (
        "basic",
        "base",
        "BA/LR BA/L BA/Cccc+ BA/RCr BA/C|BA/CG BA/CFc+ BA/CFc.1 BA/CFC.2|BA/CFCG BA/CC.2|BA/CCG@3 BA/CRr BA/RrC BA/CRRR \
         BA/Cc+|BA/Cc+G BA/Cc.1|BA/CcG BA/CcRr+ BA/CcRr BA/Ccc+ BA/Ccc|BA/CccG BA/CccR+ BA/CccR BA/RFr|BA/RFrG@1 \
         BA/Rr|BA/RrG BA/RRR BA/RRRR",
    ),
    ("festival", "festival", "FE/CCc FE/CcCc FE/CFR FE/CR FE/CRCR FE/CRr FE/LRR FE/RC FE/RrC FE/RrRr"),
    (
        "inns-and-cathedrals",
        "inns-and-cathedrals",
        "IC/Cccc.c IC/LRFR IC/CCCC|IC/CCCCG IC/CCC IC/CRCR IC/CCc+ IC/C! IC/CFR IC/CcR IC/CRcR+ IC/RCc.i IC/RrC.i \
         IC/CcRr+.i IC/RRR.i IC/RFr.i|IC/RFr.iG IC/Rr.i IC/RrRr",
    ),
    (
        "traders-and-builders",
        "traders-and-builders",
        "TB/Cc.g TB/Cc.w TB/CCc.c TB/CCc.w TB/Ccc.g TB/CcCC.c TB/CcRR!.c TB/CcRR.w|TB/CcRR.wG TB/CcRC.c TB/CcRC.g \
         TB/CcR.c|TB/CcR.cG TB/CcR!.w TB/CccR.w TB/CcCc.w TB/CFc.w TB/CR TB/CRc.g TB/CRc.w TB/CRcR.w TB/LRRR TB/RCc.g \
         TB/RCc!.g TB/RRC TB/RRrr",
    ),
    // JCloisterZone 5 has no rules for these, so no save names the set. The ids tie our tiles to its tile facts.
    ("", "plague", "PL.Cc+ PL.CC PL.CCRR PL.RRC PL.RRRR PL.Rr"),
];

struct Entry {
    set: &'static str,
    id: &'static str,
    garden_id: Option<&'static str>,
    quarters: usize,
    printed: &'static Printed,
}

fn entries() -> impl Iterator<Item = Entry> {
    SETS.iter().flat_map(|&(set, ours, ids)| {
        let printed = Printed::all().filter(move |(contents, _)| contents.name == ours);
        ids.split_whitespace().zip(printed).map(move |(ids, (_, printed))| {
            let (ids, quarters) =
                ids.split_once('@').map_or((ids, 0), |(ids, turns)| (ids, turns.parse().unwrap_or(0)));
            let (id, garden_id) = ids.split_once('|').map_or((ids, None), |(id, garden)| (id, Some(garden)));
            Entry { set, id, garden_id, quarters, printed }
        })
    })
}

/// The tiles that a game can name, with only the marks that are in play.
pub struct Tiles(Vec<(&'static str, Tile)>);

impl Tiles {
    pub fn new(uses: Uses) -> Tiles {
        let ids = entries().flat_map(|entry| {
            let garden = entry.garden_id.map(|id| (id, entry.printed.garden_tile(uses)));
            [(entry.id, entry.printed.tile(uses))]
                .into_iter()
                .chain(garden)
                .map(move |(id, tile)| (id, tile.turned(entry.quarters)))
        });
        Tiles(ids.collect())
    }

    /// The tile as JCloisterZone has it before rotation.
    pub fn get(&self, id: &str) -> Result<Tile, Problem> {
        self.0.iter().find(|(known, _)| *known == id).map(|&(_, tile)| tile).ok_or_else(|| unsupported("tile", id))
    }

    /// One copy of a set, such as `basic:2`.
    pub fn of_set(&self, name: &str) -> Result<Vec<Tile>, Problem> {
        let (set, edition) = name.split_once(':').unwrap_or((name, "1"));
        let mut tiles = Vec::new();
        for entry in entries().filter(|entry| entry.set == set && !set.is_empty() && matches!(edition, "1" | "2")) {
            tiles.push(self.get(entry.garden_id.filter(|_| edition == "2").unwrap_or(entry.id))?);
            tiles.extend(std::iter::repeat_n(self.get(entry.id)?, entry.printed.count - 1));
        }
        if tiles.is_empty() { Err(unsupported("tile set", name)) } else { Ok(tiles) }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::board::{CITY, FIELD, Halves, ROAD};

    fn sides(text: &str) -> Halves {
        Halves::from_sides(text.split('[').next().unwrap()).unwrap()
    }

    /// Runs only where JCloisterZone's tile facts lie beside the project.
    #[test]
    fn printed_tiles_agree_with_the_reference_table() {
        let Ok(table) = std::fs::read_to_string("../shared/reference/tiles.tsv") else { return };
        let tiles = Tiles::new(Uses::everything());
        for &(id, tile) in &tiles.0 {
            let row: Vec<_> =
                table.lines().find(|line| line.starts_with(&format!("{id}\t"))).expect(id).split('\t').collect();
            let items = |column: usize| row[column].split(' ').filter(|&item| item != "-");
            let parts = |kind| tile.parts().iter().filter(move |part| part.kind == kind);
            for (kind, column) in [(&CITY, 3), (&ROAD, 4)] {
                let marks = |item: &str| {
                    item.split(['[', ',', ']']).skip(1).filter(|it| !["", "no-castle"].contains(it)).count()
                };
                let theirs: BTreeSet<_> = items(column).map(|item| (sides(item), marks(item))).collect();
                assert_eq!(
                    parts(kind).map(|part| (part.halves, part.marks.len())).collect::<BTreeSet<_>>(),
                    theirs,
                    "{id}"
                );
            }
            let field = |item: &str| {
                let (halves, cities) = item.split_once('>').unwrap_or((item, ""));
                let cities = cities.split(',').filter(|city| !city.is_empty()).map(sides);
                (halves.split('+').filter_map(Halves::from_point).collect::<Halves>(), cities.collect::<Halves>())
            };
            let ours = parts(&FIELD).map(|part| {
                let cities = part.borders().map(|index| &tile.parts()[index]).filter(|other| other.kind == &CITY);
                (part.halves, cities.map(|city| city.halves).collect::<Halves>())
            });
            assert_eq!(ours.collect::<BTreeSet<_>>(), items(6).map(field).collect(), "{id}");
        }
    }
}
