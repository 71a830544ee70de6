//! Tests of what the engine offers to players that need no person, and of the invariants that watch their games.

use std::collections::BTreeSet;

use crate::board::Cell;
use crate::check::driver;
use crate::check::setup::set_up;
use crate::game::{Place, Playable, PlayerId, Reading, Task, Waiting};
use crate::lang::{Document, LineKind};
use crate::rules::{Action, Catalogue, Game, Uses, default_rulebook, find_ruling, hooks};
use crate::source::Source;
use crate::study::{Player, Simulation, Strategy};

const SOURCE: &str = "use plague; given FRFR+plague at 0,0; given outbreak 1 at 0,0; given FRFR at 1,0 2,0 -1,0";

/// The game after a set-up and these steps, which start in red's turn. The last turn is left open.
fn game_after(setup: &str, steps: &str) -> Game {
    let text = format!("scenario \"x\" {{\n{setup}\nred {{ {steps} }}\n}}");
    let scenario = Document::parse(Source::new("a.carc", text)).scenario(0, &Catalogue::default());
    assert_eq!(scenario.problems, []);
    let mut rulebook = default_rulebook();
    scenario.overrides.iter().for_each(|rule_override| rulebook.set(rule_override.ruling, rule_override.reading));
    let Ok(mut game) = set_up(&scenario, rulebook) else { panic!("impossible: {setup}") };
    for line in scenario.script.iter().filter(|_| !steps.is_empty()) {
        match &line.kind {
            LineKind::BeginTurn(_) => assert!(driver::close(&mut game).is_ok() && game.begin_turn()),
            LineKind::Step(step) => driver::play(&mut game, step, None).unwrap(),
            _ => {}
        }
    }
    game
}

fn legal_steps(game: &Game, actions: impl IntoIterator<Item = Action>) -> BTreeSet<String> {
    actions.into_iter().filter(|it| game.allows(game.turn.player, it)).map(|it| it.say(game)).collect()
}

#[track_caller]
fn assert_answers(setup: &str, steps: &str, expected: &[&str]) {
    let game = game_after(setup, steps);
    let mut answers: Vec<_> = game.answers().iter().map(|action| action.say(&game)).collect();
    answers.sort();
    assert_eq!(answers, expected);
}

#[test]
fn a_draw_is_listed_for_each_tile_of_the_bag() {
    assert_answers("given bag FFFF, FRFR, FRFR", "stop", &["draw FFFF", "draw FRFR", "draw FRFR"]);
    let ahead = "rule base.draw-ahead = on; given bag FFFF, FRFR";
    assert_answers(ahead, "place FRFR at 1,0; score; go on", &["draw FFFF"]);
}

#[test]
fn the_covid_tile_is_listed_at_the_roads_nearest_the_lake() {
    let setup = "use covid, river; rule covid.start = on-board";
    let game =
        game_after(setup, "place FFWW at 1,0 }; blue { place WRWR at 1,1 }; red { place WFFF at 1,2; score; go on");
    let cells: BTreeSet<_> = game.answers().iter().map(|it| it.say(&game).split(" at ").skip(1).collect()).collect();
    assert_eq!(cells, ["0,1", "2,1"].map(String::from).into());
}

#[test]
fn each_figure_action_is_listed_once() {
    assert_answers("", "place FFCF at 0,-1", &["put meeple on city", "put meeple on field"]);
    let corner = "use barn; given FFFF at 0,0 1,0 0,1; given red supply 0 meeple";
    assert_answers(corner, "place FFFF at 1,1", &["put barn on NW corner"]);
    let festival = "use festival; given CRFR at 0,0; given red meeple on city at 0,0; given red supply 0 meeple";
    assert_answers(festival, "place FRFR+festival at 1,0", &["withdraw red meeple at 0,0"]);
    assert_answers(festival, "place FRFR at 1,0", &[]);
    let pair = festival.replace("given red meeple", "given 2 red meeples");
    assert_answers(&pair, "place FRFR+festival at 1,0", &["withdraw red meeple at 0,0"]);
}

#[test]
fn scorings_and_messages_are_listed() {
    let setup = "use messages; given red counter 1; given CRFR at 0,0; given red meeple on road at 0,0";
    let city = "place FFCF at 0,-1; put meeple on city";
    assert_answers(setup, &format!("{city}; go on"), &["advance counter for city", "advance messenger for city"]);
    assert_answers(setup, &format!("{city}; score; draw message 4"), &["cash message 4", "play message 4"]);
    let eighth = ["cash message 8", "play message 8 with red meeple at 0,0"];
    assert_answers(setup, &format!("{city}; score; draw message 8"), &eighth);
    let game = game_after(setup, &format!("{city}; score"));
    assert_eq!(legal_steps(&game, game.answers()), (1..=8).map(|number| format!("draw message {number}")).collect());
}

#[test]
fn two_scorings_of_one_kind_are_told_apart() {
    let setup = "use messages; given FCFF at 0,0; given FFFC at 2,0; given FFFF at 0,1 1,1 2,1
        given red meeple on city at 0,0; given red meeple on city at 2,0";
    let game = game_after(setup, "place FCFC+split at 1,0; pass; go on");
    let steps = legal_steps(&game, game.answers());
    assert!(steps.len() == 4 && steps.contains("advance counter for city"), "{steps:?}");
}

#[test]
fn guesses_reach_every_answer() {
    let infected = "use covid; given CRFR at 0,0; given infected road at 0,0";
    let spent = format!("{SOURCE}; rule plague.fleas = 2; given flea at 1,0 2,0");
    for (setup, steps, count) in [
        ("", "draw FFRR", 6),
        (infected, "place FRFR at 1,0", 2),
        (SOURCE, "place FRFR at 3,0; score; go on", 2),
        (&spent, "place FRFR at 3,0; score; go on", 2),
    ] {
        let (game, mut player) = (game_after(setup, steps), Player::new(0, 0, Strategy::Random));
        let guesses = (0..200).filter_map(|_| game.pending()?.guess(&game, &mut |count| player.pick(count)));
        assert_eq!((legal_steps(&game, guesses).len(), game.answers().len()), (count, count), "{setup}; {steps}");
    }
}

#[test]
fn every_flea_and_flight_is_listed_and_guessed() {
    let setup = format!(
        "{SOURCE}; rule plague.monks-stay = off; given FFFF+cloister at 1,1 2,1; given FFFF at 1,2
        given red meeple on road at 1,0; given red meeple on cloister at 1,1"
    );
    let (game, mut player) = (game_after(&setup, "place FRFR at 3,0"), Player::new(0, 0, Strategy::Random));
    let expected = [
        "flee red meeple at 1,0 to road at 2,0",
        "flee red meeple at 1,0 to road at 3,0",
        "flee red meeple at 1,1 to cloister at 2,1",
        "spread to -1,0",
        "spread to 1,0",
    ];
    let mut listed = Vec::new();
    hooks::free_actions(&game, &mut listed);
    assert_eq!(Vec::from_iter(legal_steps(&game, listed)), expected);
    let guesses = (0..4000).filter_map(|_| hooks::guess_free_action(&game, &mut |count| player.pick(count)));
    assert_eq!(Vec::from_iter(legal_steps(&game, guesses)), expected);
}

#[test]
fn a_written_game_leaves_out_what_the_next_step_says() {
    let simulation = Simulation::new(Uses::named("messages").unwrap(), default_rulebook(), 2);
    let texts: String = (0..20).map(|number| simulation.write_down(number).unwrap().1).collect();
    assert!(texts.contains("message ") && !texts.contains("draw message"));
    assert!(texts.matches("draw ").count() < 10);
}

#[test]
fn invariants_notice_a_game_that_has_gone_wrong() {
    let notices = |setup: &str, harm: &dyn Fn(&mut Game)| {
        let mut game = game_after(setup, "");
        assert!(game.waiting() == Waiting::BetweenTurns && hooks::invariants(&game).is_ok(), "{setup}");
        harm(&mut game);
        assert!(hooks::invariants(&game).is_err(), "{setup}");
    };
    let put_on = |kind: &'static str| {
        move |game: &mut Game| {
            let tile = game.board.at(Cell::ORIGIN).unwrap();
            let part = game.board.parts_of(tile).find(|&part| game.board.kind(part).name == kind).unwrap();
            game.figures.set(game.figures.of(PlayerId::at_seat(0))[0].id, Place::On(part));
        }
    };
    let allow_none = |id: &'static str| move |game: &mut Game| game.rulebook.set(find_ruling(id).unwrap(), Reading(0));
    let infected = "use covid; given CRFR at 0,0; given infected road at 0,0";
    notices("given CFFF at 0,0; given FFCF at 0,-1", &put_on("city"));
    notices("use festival; given FFFF+festival at 0,0", &put_on("festival"));
    notices(infected, &put_on("road"));
    notices(infected, &allow_none("covid.tokens"));
    notices(&format!("{SOURCE}; given flea at 1,0"), &allow_none("plague.fleas"));
    notices(SOURCE, &|game| {
        game.board.lay(game.board.tile(game.board.at(Cell::ORIGIN).unwrap()), Cell { x: 3, y: 0 });
    });
    let teller = "use fortune-teller; given FFFF+tent at 0,0; given red meeple on tent at 0,0";
    notices(teller, &allow_none("fortune-teller.limit"));
}

#[test]
fn a_swept_road_keeps_the_invariants_whatever_ruling_its_points_cite() {
    let setup = "use gifts; rule base.ties = split; given FRFR at 0,0 1,0; given red gifts 1 road-sweeper
        given red meeple on road at 0,0; given blue meeple on road at 1,0";
    let mut game = game_after(setup, "open gift road-sweeper; sweep road at 1,0; place FFFF at 0,1");
    driver::close(&mut game).unwrap();
    assert_eq!((game.score_list(), hooks::invariants(&game)), (vec![1, 1], Ok(())));
}

#[test]
fn an_infected_city_keeps_the_invariants_as_a_castle() {
    let setup = "use covid, castle; rule covid.any-claimable-feature = off; given CRFR at 0,0
        given castle at 1,0, 1,-1; given CRFR at 1,0; given FFCF at 1,-1; given infected city at 0,0";
    let mut game = game_after(setup, "");
    let [city, castle] = [0, 1].map(|x| game.board.parts_of(game.board.at(Cell { x, y: 0 }).unwrap()).next().unwrap());
    game.board.convert(city, game.board.kind(castle));
    assert_eq!((game.board.kind(city).name, hooks::invariants(&game)), ("castle", Ok(())));
}

#[test]
fn a_tile_from_a_reserve_is_not_held_as_one_from_the_bag() {
    let setup = "house-rule club.reserve \"A tile in reserve\" { reserve FFFF+cloister }
        given red reserve FFFF+cloister; given bag FFFF";
    let game = game_after(setup, "take FFFF+cloister from reserve");
    assert_eq!((game.stock.hands[game.turn.player].len(), crate::expansions::base::held_tiles(&game).len()), (1, 0));
}

#[test]
fn a_barn_on_the_second_half_of_a_tile_is_written_with_its_cell() {
    let setup = "use german-castles, barn; given FFFF at 0,0 0,1..3,1 3,0";
    let (place, put) =
        ("place FFFF+german-castle:E at 1,0 and FFFF+german-castle:W at 2,0", "put barn on SE corner at 2,0");
    let game = game_after(setup, place);
    assert!(legal_steps(&game, game.answers()).contains(put));
    game_after(setup, &format!("{place}; {put}"));
}

#[test]
fn an_invariant_names_the_ruling_that_a_position_breaks() {
    let breaks = |id: &str, setup: &str, harm: &dyn Fn(&mut Game)| {
        let mut game = game_after(setup, "");
        assert_eq!(hooks::invariants(&game), Ok(()), "{setup}");
        harm(&mut game);
        assert_eq!(hooks::invariants(&game), Err(format!("the position breaks {id}")));
    };
    let [red, blue] = [0, 1].map(PlayerId::at_seat);
    let move_spare = |game: &mut Game, player, place| {
        let spare = game.figures.of(player).iter().find(|it| it.place == Place::Supply).unwrap().id;
        game.figures.set(spare, place);
    };
    let copy_tile_to = |x, y| {
        move |game: &mut Game| {
            game.board.lay(game.board.tile(game.board.at(Cell::ORIGIN).unwrap()), Cell { x, y });
            game.end();
        }
    };
    breaks("base.farmers", "rule base.farmers = off; given FFFF at 0,0", &|game| {
        move_spare(game, red, Place::On(game.board.nth_part(0)));
    });
    breaks("leipzig.one-per-quarter", "use leipzig; given leipzig at 0,0; given red meeple on tanners", &|game| {
        let quarter = game.figures.standing_of(red).next().unwrap().1;
        move_spare(game, red, Place::On(quarter));
    });
    breaks("tower.exchange", "use tower; given red prisoner blue meeple", &|game| {
        move_spare(game, red, Place::Captive(blue));
    });
    let rivals = "use shrine; given FFFF+cloister at 0,0; given FFFF+shrine at 1,0";
    breaks("count-king-and-robber.shrine-placement", rivals, &copy_tile_to(2, 0));
    let mine = "use gold-mines; given FFFF+goldmine at 0,0; given gold 2 at 0,0";
    breaks("gold-mines.ingots", mine, &copy_tile_to(1, 0));
    let lake = "use ferries; given RRRR+ferry at 0,0; given ferry at 0,0 east-west";
    breaks("ferries.place", lake, &copy_tile_to(1, 0));
}
