use super::*;
use crate::check::{Detail, Judge};
use crate::lang::Document;
use crate::languages::Language;
use crate::rules::{Catalogue, Component, default_rulebook};
use crate::source::Source;

/// Each scene's sentences and scores, for each scenario of a file.
fn told(text: &str) -> Vec<(String, Vec<i32>)> {
    let (document, catalogue) = (Document::parse(Source::new("", text)), Catalogue::default());
    let judge = Judge { detail: Detail::Closeups, ..Judge::new(default_rulebook()) };
    let mut all = Vec::new();
    for index in 0..document.titles().len() {
        let verdict = judge.judge_quickly(&document.source, &document.scenario(index, &catalogue));
        let scenes = scenes(&document.source, verdict.transcript.as_ref().unwrap());
        all.extend(scenes.iter().map(|scene| (scene.text(Language::english()), scene.scores.to_vec())));
    }
    all
}

#[test]
fn what_happens_on_the_way_to_a_step_is_told_before_it() {
    let scenes = told(
        "scenario \"Theft\" { use messages, robbers
        given CRFR at 0,0; given blue meeple on city at 0,0
        given red score 3; given blue score 7; given red robber at 7
        red { place FFCF at 0,-1; cash message 4 } }",
    );
    let expected = [
        ("The set-up. Blue’s meeple stands on the city at 0,0.", [3, 7]),
        ("Red places a tile at 0,-1.", [3, 7]),
        (
            "Red closes the city, and Blue scores 4 points. Blue gets a meeple back. The counter of Blue is on 11. \
             Red scores 2 points for the robber. The counter of Red is on 5.",
            [5, 11],
        ),
        (
            "Red takes the points of message 4 instead of its action. Red scores 2 points for the message. \
             The counter of Red is on 7.",
            [7, 11],
        ),
    ];
    assert_eq!(scenes, expected.map(|(text, scores)| (text.to_owned(), scores.to_vec())));
}

#[test]
fn nobody_closes_a_city_in_final_scoring() {
    let scenes = told("scenario \"End\" { given CRFR at 0,0; given red meeple on city at 0,0; end game }");
    assert!(scenes[1].0.starts_with("Red scores 1 point for the city."), "{scenes:?}");
}

#[test]
fn every_step_of_the_language_has_a_sentence() {
    let players = ["red".to_owned(), "blue".to_owned()];
    let narrator = Narrator::new(&players);
    for phrase in Component::all().iter().flat_map(|it| it.phrases).filter(|phrase| !phrase.is_fact()) {
        let words = narrator.written_step(phrase.example, crate::game::PlayerId::default()).unwrap();
        let words = words.text(Language::english());
        assert!(!words.contains('“'), "table.rs lacks `{}`", phrase.pattern);
    }
}

#[test]
fn every_event_of_the_built_in_scenarios_has_a_sentence() {
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios")).into_iter().flatten();
    let files = files.filter(|file| file.path().extension().is_some_and(|it| it == "carc"));
    let scenes = files.flat_map(|file| told(&std::fs::read_to_string(file.path()).unwrap()));
    let raw: Vec<_> =
        scenes.map(|it| it.0).filter(|text| text.contains("Now: ") || text.contains(" plays “")).collect();
    assert!(raw.is_empty(), "{raw:#?}");
}

#[test]
fn dutch_has_every_message() {
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).into_iter().flatten();
    let sources = files.filter(|it| it.file_name().to_string_lossy().ends_with(".rs") && it.file_name() != "tests.rs");
    let mut used: std::collections::BTreeSet<String> = table::all_words().map(Into::into).collect();
    for text in sources.map(|it| std::fs::read_to_string(it.path()).unwrap()) {
        let calls = text.split("message!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"'));
        used.extend(calls.filter_map(|call| call.split('"').next()).map(Into::into));
    }
    let dutch = Language::find("nl").unwrap();
    let missing: Vec<_> = used.iter().filter(|words| std::ptr::eq(dutch.words(words), words.as_str())).collect();
    assert!(missing.is_empty(), "nl.toml lacks {missing:#?}");
}
