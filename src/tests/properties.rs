//! Seeded property tests: what must hold of every game, with any expansions and any readings.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::board::{Cell, Notation, Sketch, SketchError, Terrain};
use crate::check::{Judge, Picture, Status};
use crate::expansions::base::Placement;
use crate::game::{Playable, Rulebook, Task, Waiting};
use crate::lang::{Document, LineKind, Scenario};
use crate::rules::{Action, Catalogue, Component, Game, Printed, Uses, about, default_rulebook, hooks, rulings};
use crate::source::Source;
use crate::study::{Simulation, Strategy as Style};

const FIVE_PAGES: [&str; 5] = ["plague", "covid", "festival", "fortune-teller", "messages"];

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 50, ..Config::default() }
}

fn any_uses() -> impl Strategy<Value = Uses> {
    prop::sample::subsequence(Uses::all_names(), 0..=12)
        .prop_map(|names| names.into_iter().filter_map(Uses::named).fold(Uses::default(), Uses::with))
}

/// About one switch in five has another reading.
fn any_rulebook() -> impl Strategy<Value = Rulebook> {
    prop::collection::vec(0..60_usize, rulings().count()).prop_map(|picks| {
        let reading = |(ruling, pick)| {
            let all = about(ruling).all_readings();
            all[if pick < 24 { pick % all.len() } else { 0 }]
        };
        rulings().zip(picks).map(reading).collect()
    })
}

fn any_simulation() -> impl Strategy<Value = (Uses, Rulebook, usize, u64)> {
    (any_uses(), any_rulebook(), 1..=8_usize, any::<u64>())
}

fn verified(uses: Uses, rulebook: Rulebook, players: usize) -> Simulation {
    let mut simulation = Simulation::new(uses, rulebook, players);
    simulation.verifies = true;
    simulation
}

fn read(text: &str) -> (Document, Scenario) {
    let document = Document::parse(Source::new("game.carc", text));
    let scenario = document.scenario(0, &Catalogue::default());
    (document, scenario)
}

fn state(game: &Game) -> String {
    let picture = Picture::of(game, Vec::new());
    format!(
        "{:?} {:?} {:?} {:?} {:?}",
        picture.tiles,
        picture.all_facts(),
        game.score_list(),
        game.waiting(),
        game.stock
    )
}

#[test]
fn games_with_each_page_each_pair_and_all_five_end_with_their_pieces_conserved() {
    let page = |name| Uses::named(name).unwrap();
    let pairs = (0..5).flat_map(|one| (one..5).map(move |other| page(FIVE_PAGES[one]).with(page(FIVE_PAGES[other]))));
    for uses in pairs.chain([FIVE_PAGES.map(page).into_iter().fold(Uses::default(), Uses::with)]) {
        for number in 0..6 {
            let game = verified(uses, default_rulebook(), 2 + number as usize % 3).play(number);
            let game = game.unwrap_or_else(|reason| panic!("{:?}, game {number}: {reason:?}", uses.names())).game;
            assert!(game.waiting() == Waiting::Over && game.stock.bag_is_empty());
        }
    }
}

#[test]
fn a_greedy_player_scores_far_more_than_a_random_one() {
    let mut simulation = verified(Uses::default(), default_rulebook(), 2);
    let points = |simulation: &Simulation| simulation.play(1).unwrap().game.score_list().iter().sum::<i32>();
    let random = points(&simulation);
    simulation.strategy = Style::Greedy;
    assert!(points(&simulation) > 2 * random);
}

#[test]
fn every_printed_tile_reads_back_from_its_own_text_in_every_rotation() {
    let mark = |name: &str| Component::find_mark(name).map(|(mark, _)| mark).ok_or_else(|| SketchError::new(name, ""));
    for tile in Printed::all()
        .flat_map(|(_, printed)| printed.copies(Uses::everything()).chain([printed.tile(Uses::everything())]))
        .filter(|tile| !tile.is_walled())
        .flat_map(crate::board::Tile::rotations)
    {
        assert_eq!(Notation::of(&tile.text().to_lowercase()).tile(None, mark).unwrap(), *tile);
    }
}

#[test]
fn fields_are_worked_out_alike_however_a_tile_is_turned() {
    for code in 0..1024_usize {
        let edges = std::array::from_fn(|side| Terrain::ALL[code >> (2 * side) & 3]);
        let sketch = Sketch { edges, split: code & 256 != 0, junction: code & 512 != 0, ..Sketch::default() };
        let mut turned = sketch.clone();
        turned.edges.rotate_right(1);
        assert_eq!(sketch.tile().ok().map(|tile| tile.turned(1)), turned.tile().ok(), "{sketch:?}");
    }
}

#[test]
fn each_phrase_s_example_is_read_as_that_phrase_and_no_other_and_prints_back() {
    let uses = Uses::everything().names().join(", ");
    for &phrase in Component::all().iter().flat_map(|component| component.phrases) {
        let keyword = if phrase.is_fact() { "expect" } else { "legal" };
        let sentence_of = |words: &str| {
            let setup = "given CRFR at 0,0; given red meeple on city at 0,0; given FFCF at 0,-1";
            let (document, scenario) =
                read(&format!("scenario \"x\" {{ use {uses}; {setup}; red {{ {keyword} {words} }} }}"));
            assert_eq!(scenario.problems, [], "{words}");
            // Playing it shows that the phrase's function takes the values that its pattern gives.
            assert_ne!(
                Judge::new(default_rulebook()).judge(&document.source, &scenario).status,
                Status::Error,
                "{words}"
            );
            match &scenario.script[1].kind {
                LineKind::Expect { fact, .. } => fact.sentence.clone(),
                LineKind::Legal(step) => step.sentence.clone(),
                other => panic!("{other:?}"),
            }
        };
        let sentence = sentence_of(phrase.example);
        assert_eq!(sentence.phrase, phrase);
        assert_eq!(sentence_of(&sentence.text(&crate::rules::colours(2))), sentence);
        // Giving it must not panic either, whether or not the set-up is a possible one.
        let (document, scenario) =
            read(&format!("scenario \"x\" {{ use {uses}; given {}; expect game over }}", phrase.example));
        assert_ne!(Judge::new(default_rulebook()).judge(&document.source, &scenario).status, Status::Passed);
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn any_game_ends_and_its_scenario_passes((uses, rulebook, players, number) in any_simulation()) {
        let (_, text) = verified(uses, rulebook, players).write_down(number).map_err(|it| TestCaseError::fail(it.message))?;
        let (document, scenario) = read(&text);
        let verdict = Judge::new(default_rulebook()).judge(&document.source, &scenario);
        let complaint = verdict.diagnostics.first().map(|it| (document.source.position(it.problem.span), it.summary()));
        prop_assert_eq!(complaint, None, "\n{}", text);
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn listed_actions_are_accepted_and_others_are_refused_and_change_nothing((uses, rulebook, players, number) in any_simulation()) {
        let (mut game, mut player) = Simulation::new(uses, rulebook, players).deal(number);
        let mut moves = 0;
        let check = |game: &Game| {
            moves += 1;
            let (Waiting::Decision(decision), Some(task), 0) = (game.waiting(), game.pending(), moves % 7) else { return Ok(()) };
            let listed: Vec<_> = game.answers().iter().map(|action| action.say(game)).collect();
            let mut tried: Vec<Action> = Vec::new();
            task.candidates(game, &mut tried);
            hooks::figure_actions(game, &mut tried);
            for &tile in game.stock.hands[decision.player].iter().filter(|_| decision.need != crate::game::Need::Chance) {
                let cells = game.board.tiles().next_back().into_iter().flat_map(|last| game.board.cell(last).around());
                tried.extend(cells.map(|cell| Action::from(Placement { tile, cell })));
            }
            for action in tried.iter().step_by(1 + tried.len() / 12) {
                let (words, mut copy) = (action.say(game), game.clone());
                let accepted = copy.play(decision.player, action.clone());
                assert_eq!(accepted, listed.contains(&words), "{words}");
                assert_eq!(accepted, game.objections(decision.player, action).is_empty(), "{words}");
                assert!(accepted || state(&copy) == state(game), "{words}");
            }
            Ok(())
        };
        player.play_out(&mut game, check).map_err(TestCaseError::fail)?;
    }

    #[test]
    fn turning_or_shifting_a_board_changes_no_score(number: u64, quarters in 0..4_usize, east in -900..900_i16, south in -900..900_i16) {
        let uses = Uses::named("inns-and-cathedrals").unwrap().with(Uses::named("abbot").unwrap());
        let simulation = Simulation::new(uses, default_rulebook(), 3);
        let played = simulation.play(number).unwrap().game;
        let mut moved = crate::rules::new_game(uses, default_rulebook(), played.names().into());
        let cell_of = |tile| (0..quarters).fold(played.board.cell(tile), |cell, _| Cell { x: -cell.y, y: cell.x }).offset(east, south);
        // Laying the tiles in reverse also shows that features do not depend on the order in which they merged.
        for tile in played.board.tiles().rev() {
            moved.board.lay(played.board.tile(tile).turned(quarters), cell_of(tile));
        }
        for (figure, part) in played.figures.standing() {
            let (tile, own) = (moved.board.at(cell_of(played.board.tile_of(part))).unwrap(), played.board.part(part));
            let is_twin = |it: &_| moved.board.kind(*it) == own.kind && moved.board.part(*it).halves == own.halves.turned(quarters);
            let twin = moved.board.parts_of(tile).find(is_twin).unwrap();
            moved.figures.set(figure.id, crate::game::Place::On(twin));
        }
        moved.end();
        let gained = |player| played.latest_awards().iter().filter(|it| it.player == player).map(|it| it.tally.total()).sum::<i32>();
        prop_assert_eq!(moved.score_list(), played.players().map(gained).collect::<Vec<_>>());
    }
}
