//! What games with several start pieces, or with tiles in the players' hands, begin with.

use std::collections::BTreeSet;

use crate::board::{RIVER, Side, Terrain};
use crate::rules::{Component, Game, Printed, Uses, colours, default_rulebook, real_game};
use crate::study::Simulation;

fn game(names: &[&str], players: usize) -> Game {
    real_game(
        names.iter().filter_map(|name| Uses::named(name)).fold(Uses::default(), Uses::with),
        default_rulebook(),
        colours(players),
    )
}

#[test]
fn all_start_pieces_together_lie_whole_and_match() {
    let blocks: Vec<_> = Component::all().iter().filter(|it| it.block.is_some()).collect();
    let names: Vec<_> = blocks.iter().map(|it| it.name).chain(["river", "wind-roses"]).collect();
    let board = game(&names, 2).board;
    assert_eq!(board.tile_count(), 2 + blocks.iter().filter_map(|it| it.block).map(|it| it.tiles.len()).sum::<usize>());
    for tile in board.tiles() {
        assert!(
            board.clashes(board.tile(tile), board.cell(tile)).next().is_none() && board.neighbours(tile).count() > 0
        );
    }
}

#[test]
fn a_docked_spring_flows_south() {
    let board = game(&["count", "river"], 2).board;
    let spring = board.tiles().map(|it| board.tile(it)).find(|it| it.shows(&RIVER)).unwrap();
    assert_eq!(spring.edge(Side::South), Terrain::Water);
}

#[test]
fn no_start_piece_is_left_out_beside_any_two_others() {
    let blocks = Component::all().iter().filter_map(|it| Some((it.name, it.block?.tiles.len())));
    let pieces: Vec<_> = blocks.chain([("river", 1), ("wind-roses", 1)]).collect();
    for (index, &one) in pieces.iter().enumerate() {
        for (index, &two) in pieces.iter().enumerate().skip(index + 1) {
            for three in pieces[index + 1..].iter().copied().chain([("base", 0)]) {
                let names = [one.0, two.0, three.0];
                let laid = game(&names, 2).board.tile_count();
                assert!(laid >= one.1 + two.1 + three.1, "{names:?}");
            }
        }
    }
}

/// The steps of a random game that start with these words, without the name of their player.
fn steps(name: &str, players: usize, number: u64, words: &str) -> Vec<String> {
    let mut simulation = Simulation::new(Uses::named(name).unwrap(), default_rulebook(), players);
    simulation.verifies = true;
    let (_, text) = simulation.write_down(number).unwrap();
    text.split(['\n', ';', '{', '}']).filter_map(|step| Some(step[step.find(words)?..].trim().to_owned())).collect()
}

#[test]
fn each_game_deals_other_triangles_and_none_twice() {
    let deal = |players, number| steps("halflings", players, number, "receive halfling");
    assert_ne!(deal(2, 0), deal(2, 1));
    for players in [2, 6, 8] {
        assert_eq!(deal(players, 0).into_iter().collect::<BTreeSet<_>>().len(), 3 * players);
    }
}

#[test]
fn six_castle_tiles_are_all_that_eight_players_get() {
    assert_eq!(steps("german-castles", 8, 0, "receive german-castle").len(), 6);
}

#[test]
fn each_game_leaves_other_revolts_in_the_box() {
    let left_out = |number| steps("peasant-revolts", 2, number, "leave out");
    assert_eq!(left_out(0).len(), 3);
    assert_ne!(left_out(0), left_out(1));
}

#[test]
fn the_copies_of_a_base_tile_differ_by_their_sights_only_where_those_count() {
    let count = |names: &[&str], mark: &str| {
        game(names, 2).stock.bag.unwrap().iter().filter(|tile| tile.text().contains(mark)).count()
    };
    assert_eq!(["+shed", "+farmhouse", "+highwaymen"].map(|mark| count(&["leipzig"], mark)), [8, 8, 0]);
    assert_eq!(["+highwaymen", "+garden"].map(|mark| count(&["tollkeepers"], mark)), [8, 8]);
    assert_eq!(count(&["leipzig", "monasteries"], "+cloister"), 0);
    assert_eq!(count(&[], "+shed"), 0);
}

#[test]
fn every_retired_stand_in_is_still_a_tile_and_in_no_bag() {
    let retired: Vec<_> = Printed::named().skip(Printed::all().count()).map(|(_, it)| it).collect();
    assert_eq!(retired.len(), 61);
    for printed in retired {
        assert!(std::ptr::eq(Printed::find(printed.name).unwrap(), printed) && printed.count == 0);
        assert!(!printed.tile(Uses::everything()).parts().is_empty());
    }
}

#[test]
fn each_part_of_a_box_is_used_by_a_name_of_its_own() {
    for &component in Component::all() {
        assert!(!component.name.is_empty() && Uses::named(component.name) == Some(Uses::of([component])));
    }
}
