//! JCloisterZone's tile sets and ids, in terms of our printed tiles.

use super::unsupported;
use crate::board::Tile;
use crate::lang::Problem;
use crate::rules::{Printed, Uses};

/// A set's name, the name of our first tile of it, and the id of each of our tiles from that one on.
///
/// After a `|` comes the id of the copy with a garden, and after an `@` the quarter turns from our tile to theirs.
const SETS: &[(&str, &str, &str)] = &[
    (
        "basic",
        "A",
        "BA/LR BA/L BA/Cccc+ BA/RCr BA/C|BA/CG BA/CFc+ BA/CFc.1 BA/CFC.2|BA/CFCG BA/CC.2|BA/CCG@3 BA/CRr BA/RrC BA/CRRR \
         BA/Cc+|BA/Cc+G BA/Cc.1|BA/CcG BA/CcRr+ BA/CcRr BA/Ccc+ BA/Ccc|BA/CccG BA/CccR+ BA/CccR BA/RFr|BA/RFrG@1 \
         BA/Rr|BA/RrG BA/RRR BA/RRRR",
    ),
    ("festival", "festival-1", "FE/CCc FE/CcCc FE/CFR FE/CR FE/CRCR FE/CRr FE/LRR FE/RC FE/RrC FE/RrRr"),
    (
        "inns-and-cathedrals",
        "inns-1",
        "IC/Cccc.c IC/LRFR IC/CCCC|IC/CCCCG IC/CCC IC/CRCR IC/CCc+ IC/C! IC/CFR IC/CcR IC/CRcR+ IC/RCc.i IC/RrC.i \
         IC/CcRr+.i IC/RRR.i IC/RFr.i|IC/RFr.iG IC/Rr.i IC/RrRr",
    ),
    (
        "traders-and-builders",
        "traders-1",
        "TB/Cc.g TB/Cc.w TB/CCc.c TB/CCc.w TB/Ccc.g TB/CcCC.c TB/CcRR!.c TB/CcRR.w|TB/CcRR.wG TB/CcRC.c TB/CcRC.g \
         TB/CcR.c|TB/CcR.cG TB/CcR!.w TB/CccR.w TB/CcCc.w TB/CFc.w TB/CR TB/CRc.g TB/CRc.w TB/CRcR.w TB/LRRR TB/RCc.g \
         TB/RCc!.g TB/RRC TB/RRrr",
    ),
    (
        "river/1",
        "spring",
        "RI/s RI.1/I.e RI.1/CICI RI.1/CIRI RI.1/LIRI RI.1/RIrI RI.1/IFI RI.1/CcII \
         RI.1/RrII RI.1/II|RI.1/IIG",
    ),
    (
        "river/2",
        "river2-1",
        "RI.2/IFC RI.2/I.v RI.2/III RI.2/CIcI RI.2/LIFI RI.2/RIrI RI.2/CIRI RI.2/II|RI.2/IIG \
         RI.2/CcII+ RI.2/II+ RI.2/RrII",
    ),
    (
        "princess-and-dragon",
        "dragon-1",
        "DG/F.v DG/RrRr.g DG/R.v DG/C.d|DG/C.dG DG/C.v DG/LRRR.d DG/RRR.d DG/RRR.g \
         DG/CRRR.p DG/CCc+.p DG/Ccc.p DG/Ccc+.g DG/LCcc.d DG/Rr.d DG/Rr.v DG/RFr.d \
         DG/RFr.v DG/Cc!.p DG/Cc.d DG/Cc.p|DG/Cc.pG DG/CC.v DG/CFc+.d DG/CcRr.p DG/CcRr.g \
         DG/CRcr.d DG/RrC.d DG/RrC.g DG/CRr.d DG/CRr.g",
    ),
    (
        "tower",
        "tower-1",
        "TO/C TO/F|TO/FG TO/L TO/RR|TO/RRG TO/RRR TO/RrRr.2 TO/RRRR.1 TO/CRcr \
         TO/CFR TO/RrC TO/RCr TO/Cc TO/CcR! TO/CC.2 TO/CRCr.2 TO/CccR \
         TO/CccC+",
    ),
    (
        "abbey-and-mayor",
        "abbey-1",
        "AM/C++ AM/CCcc+ AM/CCc+ AM/CCRR AM/LRRRR AM/RC AM/CRr AM/RrC \
         AM/C!+ AM/R|AM/RG AM/Rrr AM/CRcr+ AM/A",
    ),
    (
        "bridges-castles-and-bazaars",
        "bridges-1",
        "BB/Cccc.b BB/CCCR BB/CFc.b BB/CFR!|BB/CFR!G BB/CFR.b BB/F.b BB/LCFc BB/LRFr \
         BB/R.bi BB/RFR.b BB/RFR.bi",
    ),
    (
        "hills-and-sheep",
        "hills-1",
        "HS/C!.v HS/CC!.v HS/Cc.h.1 HS/CC.h.2 HS/Cc.v HS/CFC.h HS/CFC.v HS/CFR.h \
         HS/CRr.h HS/LCRr HS/LRrR HS/RCC.v HS/RFR.h HS/RR.h|HS/RR.hG HS/RrC.h HS/RRr.v",
    ),
    // JCloisterZone 5 has no rules for these, so no save names the set. The ids tie our tiles to its tile facts.
    ("", "plague-1", "PL.Cc+ PL.CC PL.CCRR PL.RRC PL.RRRR PL.Rr"),
];

struct Entry {
    set: &'static str,
    id: &'static str,
    garden_id: Option<&'static str>,
    quarters: usize,
    printed: &'static Printed,
}

fn entries() -> impl Iterator<Item = Entry> {
    SETS.iter().flat_map(|&(set, first, ids)| {
        let printed = Printed::all().skip_while(move |(_, printed)| printed.name != first);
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
}

/// The ids of one copy of a set, such as `basic:2`.
pub fn ids_of_set(name: &str) -> Result<Vec<&'static str>, Problem> {
    let (set, edition) = name.split_once(':').unwrap_or((name, "1"));
    let mut ids = Vec::new();
    for entry in entries().filter(|entry| entry.set == set && !set.is_empty() && matches!(edition, "1" | "2")) {
        let first = entry.garden_id.filter(|_| edition == "2").unwrap_or(entry.id);
        ids.extend(std::iter::once(first).chain(std::iter::repeat(entry.id)).take(entry.printed.count));
    }
    if ids.is_empty() { Err(unsupported("tile set", name)) } else { Ok(ids) }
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
        // The table has its own way to say that two cities share an edge.
        for &(id, tile) in tiles.0.iter().filter(|(id, _)| *id != "HS/CC!.v") {
            let row: Vec<_> =
                table.lines().find(|line| line.starts_with(&format!("{id}\t"))).expect(id).split('\t').collect();
            let items = |column: usize| row[column].split(' ').filter(|&item| item != "-");
            let parts = |kind| tile.parts().iter().filter(move |part| part.kind == kind);
            for (kind, column) in [(&CITY, 3), (&ROAD, 4)] {
                let marks = |item: &str| {
                    item.split(['[', ',', ']']).skip(1).filter(|it| !["", "well", "tunnel"].contains(it)).count()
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
                (
                    halves.split(['+', '[']).filter_map(Halves::from_point).collect::<Halves>(),
                    cities.collect::<Halves>(),
                )
            };
            let ours = parts(&FIELD).map(|part| {
                let cities = part.borders().map(|index| &tile.parts()[index]).filter(|other| other.kind == &CITY);
                (part.halves, cities.map(|city| city.halves).collect::<Halves>())
            });
            assert_eq!(ours.collect::<BTreeSet<_>>(), items(6).map(field).collect(), "{id}");
        }
    }
}
