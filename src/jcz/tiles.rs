//! JCloisterZone's tile sets and ids, in terms of our printed tiles.

use rustc_hash::FxHashMap;

use super::unsupported;
use crate::board::Tile;
use crate::expansions::count_king_and_robber::CARCASSONNE;
use crate::rules::{Printed, Uses};
use crate::source::Problem;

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
    ("corn-circles/1", "crop1-1", "CC.1/Cc.1 CC.1/CC.2 CC.1/CR CC.1/Rr CC.1/RrC CC.1/RRR"),
    ("corn-circles/2", "crop2-1", "CC.2/RRr CC.2/RRRr CC.2/CFR CC.2/RCR CC.2/CFC CC.2/CcCc"),
    ("cult/6", "shrine-1", "CU/S CU/SC CU/SR CU/SCFR CU/SRFR CU/SRCR"),
    ("cult/5", "shrine-1", "CU/S CU/SC CU/SR CU/SCFR CU/SRFR"),
    ("king-and-robber", "king-1", "KR/LC KR/RC|KR/RCG KR/CRrR KR/CcRR! KR/CCcc"),
    ("darmstadt", "darmstadt-1", "DA/Cccc DA/LRRRR DA/LRR"),
    ("ferries", "ferry-1", "FR/CRRR FR/RRR FR/RRRR"),
    ("flier", "flier-1", "FL/F.d|FL/F.dG FL/F.o FL/RFr.d FL/RFr.NS.o FL/RFr.WE.o FL/Rr.d FL/Rr.NW.o FL/Rr.SW.o"),
    ("goldmines", "gold-1", "GO/LRr GO/LCc GO/LCcRr GO/LRrRr GO/RrRr GO/CcRr GO/CRcr GO/RRrr.X"),
    ("gq11", "quarterly-1", "GQ/LRRRR GQ/F GQ/CRc GQ/CRcR.1 GQ/CRCr.2 GQ/CRRr GQ/Cc! GQ/RCc GQ/CcRR GQ/CcCR"),
    ("gq11/river", "quarterly-river-1", "GQ/RFI GQ/CICI"),
    ("spiel-doch", "spiel-doch-1", "SD/CC SD/RRR|SD/RRRG"),
    ("winter", "winter-1", "WI/RRR WI/RC WI/CR WI/LR WI/RCc.i WI/LRFR WI/CRr WI/CFR WI/RrRr WI/CcR WI/R WI/RrC"),
    ("labyrinth", "labyrinth-1", "LA/Rrrr"),
    ("mage-and-witch", "mage-1", "MW/CRRR.3 MW/CcRr.1 MW/CCCR.3 MW/CRcR MW/CFC MW/CccR.1 MW/CRRr.2 MW/CCRr.2|MW/CCRrG"),
    ("monasteries", "monastery-1", "MO/M1 MO/M2 MO/M3 MO/M4 MO/MR1 MO/MR2"),
    ("russian-promos/2013", "russian-1", "RU/L RU/RRrr"),
    ("russian-promos/2016", "russian-3", "RU/SR RU/V"),
    ("siege/cathars", "cathars-1", "SI.CA/C SI.CA/RCr SI.CA/Cc SI.CA/CcRr"),
    ("siege/besiegers", "besiegers-1", "SI.BE/Ccc SI.BE/CcR SI.BE/CFR SI.BE/CRr SI.BE/RCc SI.BE/RrC"),
    ("tunnel", "tunnel-1", "TU/CRRR TU/RCR TU/RR TU/RRRR"),
    (
        "under-the-big-top",
        "circus-1",
        "BT/ffff.ac|BT/ffff.g.ac BT/ffrf.ac BT/ffrr.ac BT/rfrf.ac BT/rrrf.ac BT/ffrf.bt BT/frrf.bt|BT/frrf.g.bt \
         BT/frfr.bt BT/frrr.bt BT/cfff.bt BT/cffr.bt BT/cfrf.bt BT/crfr.bt BT/cfcf.bt BT/ccrf.bt BT/crrc.bt",
    ),
    (
        "watchtowers",
        "watchtower-1",
        "WT/CCRF_2T WT/CFff_3C WT/CFRF_1C WT/CFRF_2M WT/CRFR_1R WT/CRRC_2M WT/FCFC_1C WT/FCRC_2T WT/FfRC_1R \
         WT/FRFC_1C WT/FRFR_3C WT/FRRF_1R",
    ),
    ("wind-roses", "rose-1", "WR/Cc.1 WR/CC.2 WR/CFc WR/CFR WR/Rr WR/RrC"),
    // An add-on of FanCloisterZone.
    (
        "robbers-son",
        "robbers-son-a",
        "robbers-son/crrc robbers-son/crrr robbers-son/crrr.2 robbers-son/frrr.g|robbers-son/frrr.g \
         robbers-son/frrr.m robbers-son/rfff.i robbers-son/rfrf.m robbers-son/rrrr.w",
    ),
    // JCloisterZone 5 has no rules for these, so no save names the set. The ids tie our tiles to its tile facts.
    ("", "plague-1", "PL.Cc+ PL.CC PL.CCRR PL.RRC PL.RRRR PL.Rr"),
    ("", "fair-1", "CA.C CA.C! CA.Cc+ CA.Cccc CA.CFC CA.F CA.L CA.RFR CA.RR CA.RrR.1 CA.RRr.2 CA.Rrrr"),
];

const CARCASSONNE_IDS: &str = "CO/1 CO/2 CO/3 CO/4 CO/5 CO/6 CO/7 CO/8 CO/9 CO/10 CO/11 CO/12";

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
pub struct Tiles {
    known: FxHashMap<&'static str, Tile>,
    uses: Uses,
}

impl Tiles {
    pub fn new(uses: Uses) -> Tiles {
        let ids = entries().flat_map(|entry| {
            let garden = entry.garden_id.map(|id| (id, entry.printed.garden_tile(uses)));
            [(entry.id, entry.printed.tile(uses))]
                .into_iter()
                .chain(garden)
                .map(move |(id, tile)| (id, tile.turned(entry.quarters)))
        });
        let city = CARCASSONNE_IDS
            .split(' ')
            .zip(CARCASSONNE.tiles)
            .filter(|_| uses.has_mark(CARCASSONNE.ground))
            .map(|(id, &(.., text))| (id, Printed::new(id, 0, text).tile(uses)));
        Tiles { known: ids.chain(city).collect(), uses }
    }

    /// Gives an id another layout.
    pub fn replace(&mut self, id: &'static str, text: &'static str) {
        self.known.insert(id, Printed::new(id, 0, text).tile(self.uses));
    }

    /// The tile as JCloisterZone has it before rotation.
    pub fn find(&self, id: &str) -> Option<Tile> {
        self.known.get(id).copied()
    }

    /// As [`Tiles::find`], for a tile that the game cannot do without.
    pub fn get(&self, id: &str) -> Result<Tile, Problem> {
        self.find(id).ok_or_else(|| unsupported("tile", id))
    }
}

/// The ids of one copy of a set, such as `basic:2`.
pub fn ids_of_set(name: &str) -> Result<Vec<&'static str>, Problem> {
    let (set, edition) = name.split_once(':').unwrap_or((name, "1"));
    let mut ids = match set {
        // These have no tile to draw.
        "count" | "little-buildings" => return Ok(Vec::new()),
        "winter" => ids_of_set("basic")?,
        _ => Vec::new(),
    };
    for entry in entries().filter(|entry| entry.set == set && !set.is_empty() && matches!(edition, "1" | "2")) {
        let first = entry.garden_id.filter(|_| edition == "2").unwrap_or(entry.id);
        // What our games leave in the box or start from is in JCloisterZone's pack, but for the abbey.
        let count = entry.printed.count.max(usize::from(entry.id != "AM/A"));
        ids.extend(std::iter::once(first).chain(std::iter::repeat(entry.id)).take(count));
    }
    if ids.is_empty() { Err(unsupported("tile set", name)) } else { Ok(ids) }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::board::{CITY, FIELD, Halves, ROAD};
    use crate::expansions::abbey_and_mayor::joined_on_tile;

    fn sides(text: &str) -> Halves {
        Halves::from_sides(text.split('[').next().unwrap()).unwrap()
    }

    /// Runs only where JCloisterZone's tile facts lie beside the project.
    #[test]
    fn printed_tiles_agree_with_the_reference_table() {
        let Ok(table) = std::fs::read_to_string("../shared/reference/tiles.tsv") else { return };
        let tiles = Tiles::new(Uses::everything());
        // The table has its own way to say that two cities share an edge, and no add-ons.
        for (&id, &tile) in tiles.known.iter().filter(|(id, _)| **id != "HS/CC!.v" && !id.starts_with("robbers-son")) {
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
                    parts(kind)
                        .map(|part| (
                            part.halves,
                            part.marks
                                .iter()
                                .filter(|it| !["well", "tunnel", "bogatyr", "highwaymen"].contains(&it.name))
                                .count()
                        ))
                        .collect::<BTreeSet<_>>(),
                    theirs,
                    "{id}"
                );
            }
            // JCloisterZone lists no wagon's way for some tiles, so ours may have more.
            let index = |name: &str| match name.split_once(':') {
                Some((_, edges)) => tile.parts().iter().position(|it| it.kind != &FIELD && it.halves == sides(edges)),
                None => tile.parts().iter().position(|it| it.kind.is_cloister()),
            };
            for group in items(8) {
                let joined: Vec<_> = group.split('+').map(|name| index(name).expect(id)).collect();
                let reaches = |from| joined.iter().all(|to| *to == from || joined_on_tile(tile, from).contains(to));
                assert!(joined.iter().copied().all(reaches), "{id}: {group}");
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
