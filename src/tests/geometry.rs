//! Tests of tile shapes and of the frontier, for what no ruling speaks of.

use std::collections::BTreeSet;

use crate::board::{Board, CITY, Cell, FIELD, Halves, Notation, Part, Side, SketchError, Tile};
use crate::rules::Component;

fn read(text: &str) -> Result<Tile, SketchError> {
    let mark = |name: &str| Component::find_mark(name).map(|(mark, _)| mark).ok_or_else(|| SketchError::new(name, ""));
    Notation::printed(&text.to_lowercase()).tile(None, mark)
}

fn tile(text: &str) -> Tile {
    read(text).unwrap_or_else(|error| panic!("{text}: {}", error.message))
}

/// The pairs of parts that touch, leaving out fields.
fn contacts(tile: Tile) -> String {
    let name = |part: &Part| format!("{} {}", part.kind.name, part.halves.side_letters()).trim().to_owned();
    let pairs = tile.parts().iter().flat_map(|part| part.borders().map(move |other| (part, &tile.parts()[other])));
    let named = pairs.filter(|(one, other)| one.kind != &FIELD && other.kind != &FIELD);
    let named = named.map(|(one, other)| (name(one), name(other))).filter(|(one, other)| one < other);
    let sorted: BTreeSet<_> = named.map(|(one, other)| format!("{one}/{other}")).collect();
    Vec::from_iter(sorted).join(", ")
}

#[test]
fn a_tile_s_fields_and_contacts_follow_from_its_edges() {
    for (text, fields, touching) in [
        ("CRFR", 2, ""),
        ("CFRF", 2, "city N/road S"),
        ("CFWF", 2, "city N/river S"),
        ("FFRF", 1, ""),
        ("FRFR+road:E", 1, ""),
        ("FRRF+junction", 2, "road E/road S"),
        ("CRRR", 3, "road E/road S, road E/road W, road S/road W"),
        ("CRCR", 4, "city NS/road E, city NS/road W"),
        ("CRRR+road:EW", 2, ""),
        ("CRRR+road:SW", 3, "city N/road E"),
        ("CCRC+city:EW", 3, "city EW/road S"),
        ("FFRF+cloister", 1, "cloister/road S"),
        ("FRFR+cloister", 2, "cloister/road E, cloister/road W"),
        ("WRWF", 2, ""),
        ("WRWF+cloister", 3, "cloister/road E"),
        ("WRFR+junction", 2, "road E/road W"),
        ("FRFR+tent", 2, ""),
        ("CFRF+tent", 1, "road S/tent"),
        ("CFRF+festival", 2, "city N/road S"),
        ("CFFF+cloister", 1, ""),
        ("CCFC+cloister", 1, "city NEW/cloister"),
        ("CCFC+tent", 1, ""),
        ("CCCC+city:NW", 1, ""),
        ("CCCC+city:NW+field:none", 0, ""),
        ("RFFR+junction+german-castle:E", 2, "german-castle/road N, german-castle/road W"),
        ("CCCC+tent", 0, "city NESW/tent"),
    ] {
        let found = tile(text).parts().iter().filter(|part| part.kind == &FIELD).count();
        assert_eq!((found, contacts(tile(text)).as_str()), (fields, touching), "{text}");
    }
}

#[test]
fn a_triangle_s_long_side_is_one_edge_of_one_city() {
    for (text, cities) in
        [("CF--/C", "NSW"), ("CF--/C+split", "N SW"), ("CF--/C+city:S", "N SW"), ("CC--/F+split", "N E")]
    {
        let found = tile(text).parts().iter().filter(|part| part.kind == &CITY).map(|part| part.halves.side_letters());
        assert_eq!(found.collect::<Vec<_>>().join(" "), cities, "{text}");
    }
}

#[test]
fn a_bridge_touches_the_field_beneath_it_and_nothing_else() {
    let tile = tile("CFFF+bridge:E");
    let kinds = |part: &Part| part.borders().map(|other| tile.parts()[other].kind.name).collect::<Vec<_>>();
    let all: Vec<_> = tile.parts().iter().map(|part| (part.kind.name, kinds(part))).collect();
    assert_eq!(all, [("city", vec!["field"]), ("field", vec!["city", "road"]), ("road", vec!["field"])]);
}

#[test]
fn a_tile_is_written_in_its_shortest_form() {
    for (long, short) in [
        ("CFFF+pennant:N", "CFFF+pennant"),
        ("CFCF+city:N+pennant:S", "CFCF+split+pennant:S"),
        ("CRFR+road:EW+field:ENE.WNW/N+field:ESE.S.WSW", "CRFR"),
        ("FFFF+field:S.W+field:N.E", "FFFF+field:N.E+field:S.W"),
        ("CFFF+city:NNW.NNE", "CFFF"),
    ] {
        assert_eq!(format!("{:?}", tile(long)), short);
    }
}

#[test]
fn what_is_no_tile_is_refused_with_its_reason() {
    let marks = |count| format!("CCCC{}", "+pennant".repeat(count));
    let fields = |count| format!("CCCC{}", "+field:inner".repeat(count));
    let triangle = |parts: usize| format!("CC--/C{}", "+field:inner".repeat(parts - 1));
    assert!(read(&marks(8)).is_ok() && read(&fields(12)).is_ok() && read(&triangle(8)).is_ok());
    for (text, reason) in [
        (marks(9).as_str(), "holds too much"),
        (&fields(13), "holds too much"),
        ("FFRF+junction", "a junction needs two roads"),
        ("CFFF+split", "needs two city edges"),
        ("CCRF+split", "not clear at which city"),
        ("XXXX+cloister+plague", "takes no marks"),
        ("XXXX+cloister+field:N", "takes no marks"),
        ("FFFF+cloister:N", "takes no side"),
        ("RFFF+road:NNW.NNE", "cannot be read"),
        ("CFFF+city:north", "cannot be read"),
        ("CFFF+city:inner.inner", "cannot be read"),
        ("CFFF+mist:N", "cannot cover this"),
        ("FFFF+mist:N+mist:E", "cannot cover this"),
        ("CFFF+field:none", "no field reaches"),
        ("FF--", "no triangle"),
        ("FFFF/F", "no triangle"),
        (&triangle(9), "a triangle cannot hold this"),
        ("WF--/F", "a triangle cannot hold this"),
        ("FF--/F+flier:N", "a triangle cannot hold this"),
    ] {
        let message = read(text).expect_err(text).message;
        assert!(message.contains(reason), "{text}: {message}");
    }
}

#[test]
fn a_pointing_mark_takes_one_of_eight_directions() {
    let texts = ["FFFF+flier:NE", "FFFF+flier:NNE", "FFFF+flier:N+flier:E", "FFFF+flier"];
    assert_eq!(texts.map(|text| read(text).is_ok()), [true, false, false, false]);
}

#[test]
fn the_longest_compass_point_is_read() {
    assert_eq!(Halves::from_point("north-north-east"), Some(Halves::single(1)));
}

/// Two long arms, so that the frontier has hundreds of cells and most lie far from 0,0.
fn cross() -> Board {
    let mut board = Board::default();
    for step in (0..40).chain((-40..0).rev()) {
        board.lay(tile(if step % 3 == 1 { "CRFR" } else { "FRFR" }), Cell { x: step, y: 0 });
    }
    for step in (1..40).chain((-40..0).rev()) {
        board.lay(tile(if step % 2 == 0 { "FCFR" } else { "FFFF" }), Cell { x: 0, y: step });
    }
    board
}

#[test]
fn the_frontier_agrees_with_a_look_at_every_cell() {
    let board = cross();
    let beside = board.tiles().flat_map(|laid| Side::ALL.map(|side| board.cell(laid).beside(side)));
    let open: BTreeSet<_> = beside.filter(|&cell| board.at(cell).is_none()).collect();
    assert_eq!(board.open_cells().collect::<BTreeSet<_>>(), open);
    assert_eq!(board.open_cells().count(), open.len());
    for &turned in tile("CRFR").rotations() {
        let listed = board.placements(turned).filter(|&(it, _)| it == turned).map(|(_, cell)| cell);
        let fitting = open.iter().copied().filter(|&cell| board.clashes(turned, cell).next().is_none());
        assert_eq!(listed.collect::<BTreeSet<_>>(), fitting.collect());
    }
}

#[test]
fn a_hole_that_is_filled_is_open_no_longer() {
    let (mut board, hole) = (Board::default(), Cell { x: 0, y: 1 });
    for cell in hole.around().into_iter().chain([hole]) {
        board.lay(tile("FFFF"), cell);
    }
    assert_eq!(board.open_cells().count(), 12);
    assert!(board.open_cells().all(|cell| board.at(cell).is_none()));
}

#[test]
fn each_cell_of_a_wide_board_holds_its_own_tile() {
    let (mut board, field) = (Board::default(), tile("FFFF"));
    let cells = || (-20..20).flat_map(|y| (-20..20).map(move |x| Cell { x, y }));
    for cell in cells() {
        board.lay(field, cell);
    }
    for cell in cells() {
        assert_eq!(board.at(cell).map(|laid| board.cell(laid)), Some(cell));
    }
}

#[test]
fn a_second_triangle_completes_neither_what_is_open_nor_what_was_closed() {
    let mut board = Board::default();
    board.lay(tile("FFCF"), Cell { x: 0, y: -1 });
    assert_eq!(board.lay(tile("CF--/F"), Cell::ORIGIN).1.len(), 1);
    assert_eq!(["--CF/F", "--CF/C"].map(|text| board.accepts(tile(text), Cell::ORIGIN)), [true, false]);
    assert!(board.lay(tile("--CF/F"), Cell::ORIGIN).1.is_empty());
}

#[test]
fn only_what_reaches_a_wall_touches_the_building_behind_it() {
    let mut board = Board::default();
    let (laid, _) = board.lay(tile("CFFF"), Cell::ORIGIN);
    board.lay(tile("XXXX+cloister"), Cell { x: 1, y: 0 });
    let touched = board.parts_of(laid).map(|part| (board.kind(part).name, board.across_walls(part).count()));
    assert_eq!(touched.collect::<Vec<_>>(), [("city", 0), ("field", 1)]);
}

#[test]
fn a_mark_on_a_city_and_a_field_is_written_with_the_right_field() {
    for text in ["FCFC+covid:E.N", "FCFC+covid:E.S"] {
        assert_eq!(tile(tile(text).text()), tile(text));
    }
}

#[test]
fn each_placement_is_picked_by_one_number() {
    let (board, mut small) = (cross(), Board::default());
    small.lay(tile("CRFR"), Cell::ORIGIN);
    for (board, hand) in [(&board, &["CRFR", "CCCC", "FFFF"][..]), (&small, &["CRFR"]), (&small, &["FRFR"])] {
        let all: Vec<_> = hand.iter().flat_map(|&held| board.placements(tile(held))).collect();
        let turned: Vec<_> = hand.iter().flat_map(|&held| tile(held).rotations()).copied().collect();
        let picked = |index| {
            board.pick_placement(&turned, |count| {
                assert_eq!(count, all.len());
                index
            })
        };
        let picked: Vec<_> = (0..all.len()).filter_map(picked).collect();
        assert!(all.iter().all(|placement| picked.contains(placement)));
    }
    assert_eq!(board.pick_placement(&[tile("WWWW")], |_| unreachable!()), None);
}
