//! The public API does the work of the command and of an editor, with everything in memory.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use carcassonne_rulings::*;

const TINY: &str = r#"scenario "A tiny city" {
  ruling base.tiny-city
  red {
    place FFCF at 0,-1
    put meeple on city
  }
  expect red score 4
}
"#;

fn suite(text: &str) -> Suite {
    Suite::new([("scenarios/club/tiny.carc", text)], &Rulebook::new())
}

fn analysis(text: &str) -> Analysis {
    Analysis::new("tiny.carc", text, &Rulebook::new())
}

fn old_rules() -> Rulebook {
    Rulebook::named("base.tiny-city=2").unwrap()
}

#[test]
fn a_suite_reads_each_kind_of_file_by_its_name() {
    let own = TINY.replace("base.tiny-city", "club.own").replace("tiny city", "club case");
    let rulings = "[[ruling]]\nid = \"club.own\"\ntext = \"Ours.\"";
    let files = [("own.carc", own.as_str()), ("tiny.carc", TINY), ("club/rulings.toml", rulings), ("game.jcz", "{")];
    let mut suite = Suite::new(files, &Rulebook::new());
    let checked = suite.check().unwrap();
    assert_eq!(checked.verdicts().iter().map(Verdict::status).collect::<Vec<_>>(), [Status::Passed; 2]);
    let errors = checked.errors();
    assert_eq!((errors.len(), errors[0].file()), (1, "game.jcz"));
    assert!(!checked.holds() && errors[0].message().contains("saved game"));

    suite.select(&["club"], None);
    assert_eq!(suite.check().unwrap().verdicts().iter().map(Verdict::title).collect::<Vec<_>>(), ["A club case"]);
    suite.select(&["club.wrong"], None);
    assert_eq!(suite.check().unwrap_err().message(), "there is no ruling `club.wrong`");
}

#[test]
fn a_failure_is_in_every_report() {
    let checked = Suite::new([("tiny.carc", TINY)], &old_rules()).check().unwrap();
    assert!(checked.report(Format::Text).contains("0 passed, 1 failed"));
    assert!(checked.report(Format::Json).contains(r#""failed": 1"#));
    assert!(checked.junit().contains("<failure") && checked.github().starts_with("::error"));
}

#[test]
fn snapshots_are_written_and_compared() {
    let mut stored = BTreeMap::new();
    assert!(suite(TINY).check_snapshots(&stored).unwrap().errors()[0].message().ends_with("is missing"));
    assert!(suite(TINY).update_snapshots(&mut stored).unwrap().holds());
    assert_eq!(stored.keys().collect::<Vec<_>>(), ["club/tiny/a-tiny-city.snap"]);
    assert!(suite(TINY).check_snapshots(&stored).unwrap().holds());
    let changed = suite(&TINY.replace("FFCF", "FRCR")).check_snapshots(&stored).unwrap();
    assert!(changed.errors()[0].message().contains("differs"));
}

#[test]
fn a_suite_explains_draws_and_audits() {
    let suite = suite(TINY);
    assert!(suite.explain("base.tiny-city").unwrap().contains("put meeple on city"));
    assert!(suite.starter(Some("base.tiny-city")).unwrap().ends_with(TINY));
    let played = suite.run(true).unwrap();
    assert!(played.story(Format::Text).contains("A tiny city") && played.svg().unwrap().contains("<svg"));
    assert!(!suite.audit(Format::Text).unwrap().differs);
    assert!(self::suite(&TINY.replace("red score 4", "blue score 0")).audit(Format::Text).unwrap().differs);
    assert!(suite.rulings("tiny-city", false, Format::Text).body.contains("base.tiny-city"));
    assert!(suite.casebook(None).unwrap().pages.iter().any(|(path, _)| path == "index.html"));
}

#[test]
fn a_rules_starter_changes_the_game() {
    let mut rulebook = Rulebook::new();
    rulebook.read_rules("first.rules", suite(TINY).rules_starter(None).unwrap()).unwrap();
    rulebook.read_rules("tiny.rules", suite(TINY).rules_starter(Some("base.tiny-city")).unwrap()).unwrap();
    assert!(suite(TINY).compare("ours", &rulebook, Format::Text).unwrap().differs);
    assert!(suite(TINY).rules_starter(Some("base.no-such")).is_err());
    assert!(suite(TINY).rules_starter(Some("base.turn-order")).unwrap_err().message().ends_with("only one reading"));
}

#[test]
fn two_rule_sets_are_held_against_each_other() {
    let suite = suite(TINY);
    assert!(suite.compare("old", &old_rules(), Format::Text).unwrap().differs);
    assert!(!suite.compare("same", &Rulebook::new(), Format::Text).unwrap().differs);
    let Disagreement::Scenario(text) = suite.disagree(&Games::new(500), "old", &old_rules(), |_, _| ()).unwrap() else {
        panic!("a tiny city is soon built")
    };
    assert!(self::suite(&text).compare("old", &old_rules(), Format::Text).unwrap().differs, "{text}");
    assert!(suite.simulate(&Games::new(2), None, Format::Json).unwrap().contains(r#""games": 2"#));
    let (mut games, done) = (Games::new(200), AtomicU64::new(0));
    games.strategy = Strategy::Random;
    let progress = |now, total| assert!(done.swap(now, Ordering::Relaxed) < now && total == 200);
    let alone = Suite::new([("", ""); 0], &Rulebook::new());
    let measured = alone.measure(&games, "old", &old_rules(), progress).unwrap();
    assert!(measured.sentences[0].starts_with("Under old, a player scores 0.") && measured.chart.starts_with("<svg"));
    assert!(measured.text.contains(&measured.sentences[1]) && done.into_inner() == 200);
    assert!(matches!(alone.disagree(&games, "old", &old_rules(), |_, _| ()), Ok(Disagreement::Scenario(_))));
    assert!(suite.simulate(&Games::new(0), None, Format::Json).is_err());
}

#[test]
fn the_listings_take_words() {
    assert!(list_words("festival").unwrap().contains("use festival"));
    assert!(list_expansions("", Format::Text).unwrap().contains("plague"));
    assert!(list_tiles("cloister", Format::Text).unwrap().contains("+cloister"));
    assert!(tiles_svg("D").unwrap().contains("<svg") && tiles_svg("no such tile").is_err());
}

#[test]
fn an_analysis_has_the_board_and_the_steps_after_each_line() {
    let (analysis, at) = (analysis(TINY), |words| TINY.find(words).unwrap());
    assert_eq!(analysis.board_at(at("ruling")).unwrap().tiles().len(), 1);
    let board = analysis.board_at(at("put")).unwrap();
    assert_eq!((board.tiles()[1].at, board.tiles()[1].text.as_str()), ((0, -1), "FFCF"));
    assert_eq!(board.pieces().iter().map(|piece| (piece.at, piece.seat)).collect::<Vec<_>>(), [((0, -1), Some(0))]);
    assert!(board.svg("a < b").contains("a &lt; b") && board.to_string().lines().count() > 5);
    assert_eq!(analysis.board_at(at("expect")).unwrap().scores(), [4, 0]);

    let steps = analysis.steps_at(at("place"));
    assert!(steps.len() >= 3, "a knight, a farmer or nobody: {steps:?}");
    for step in steps {
        let text = TINY.replace("put meeple on city", &step).replace("red score 4", "blue score 0");
        assert!(self::analysis(&text).check().holds(), "{step}");
    }
}

#[test]
fn an_analysis_answers_an_editor() {
    let text = TINY.replace("score 4", "score 5").replace("\n    put", "\nput");
    let analysis = analysis(&text.replace('\n', "\r\n"));
    assert_eq!(analysis.text(), text);
    let errors = analysis.check().errors();
    assert!(text[errors[0].range()].contains("score 5") && !errors[0].is_invalid_input());
    let place = text.find("tiny-city").unwrap();
    assert_eq!(&text[analysis.hover(place).unwrap().range], "base.tiny-city");
    assert!(analysis.completions(place).iter().any(|it| it.label == "base.farms" && it.kind == CompletionKind::Ruling));
    let outline = analysis.outline();
    assert_eq!((outline[0].name.as_str(), outline[0].inner[0].name.as_str()), ("A tiny city", "red"));
    assert_eq!(analysis.formatted().unwrap(), TINY.replace("score 4", "score 5"));
    assert!(Analysis::new("a.rules", "rule base.tiny-city = 2", &Rulebook::new()).check().holds());
    assert!(
        Analysis::new("a.rules", "rule base.tiny-city = 3", &Rulebook::new()).check().errors()[0].is_invalid_input()
    );
}

#[test]
fn any_place_of_any_text_can_be_asked_about() {
    for text in ["", "\0\0", "scenario \"é€\" {\n  red { place FFCF at"] {
        let analysis = analysis(text);
        for place in (0..text.len() + 2).chain([usize::MAX]) {
            let ranges = analysis.completions(place).into_iter().map(|it| it.range);
            assert!(ranges.chain(analysis.hover(place).map(|it| it.range)).all(|it| analysis.text().get(it).is_some()));
            assert!(analysis.board_at(place).is_some() || analysis.steps_at(place).is_empty());
        }
    }
}

#[test]
fn a_refused_text_leaves_the_game_as_it_was() {
    let mut game = Game::new(&[], 2, &Rulebook::new()).unwrap();
    let before = format!("{:?}", game.actions());
    assert!(game.play_text("place CFFF at 0,1").unwrap_err().help().contains("base.edges-match"));
    for text in ["", "pass; pass", "dance", "red { pass }", "place \"", "green: pass"] {
        assert!(game.play_text(text).unwrap_err().is_invalid_input(), "{text}");
    }
    assert_eq!(format!("{:?}", game.actions()), before);
}

#[test]
fn an_action_is_played_by_its_words_in_another_game() {
    let new = || Game::new(&["tower", "princess-and-dragon", "abbey-and-mayor"], 3, &Rulebook::new()).unwrap();
    let (mut own, mut by_action, mut by_text) = (new(), new(), new());
    let first = own.actions().remove(0);
    for number in 0..200 {
        let actions = own.actions();
        let action = &actions[number * 7 % actions.len()];
        let events = format!("{:?}", own.play(action).unwrap());
        assert_eq!(format!("{:?}", by_action.play(action).unwrap()), events, "{action}");
        assert_eq!(format!("{:?}", by_text.play_text(&action.to_string()).unwrap()), events, "{action}");
        assert!(number > 0 || own.play(&first).is_err(), "a second draw");
    }
}

#[test]
fn the_starter_of_every_ruling_passes_cites_it_and_is_formatted() {
    let paths = walkdir::WalkDir::new("scenarios").into_iter().map(|entry| entry.unwrap().into_path());
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "carc"));
    let all =
        Suite::new(paths.map(|path| (path.display().to_string(), std::fs::read(path).unwrap())), &Rulebook::new());
    for id in all.ruling_ids() {
        let text = all.starter(Some(id)).unwrap();
        let mut own = suite(&text);
        own.select(&[id], None);
        assert!(own.check().unwrap().holds(), "{text}");
        assert_eq!(analysis(&text).formatted().unwrap(), text);
    }
}
