//! The search of the built-in rulings. With `--nocapture`, it prints how many questions it answers.

use std::sync::LazyLock;

use carcassonne_rulings::{Rulebook, RulingSearch, Suite};

static SEARCH: LazyLock<RulingSearch> = LazyLock::new(|| {
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios")).sort_by_file_name();
    let paths = files.into_iter().flatten().map(walkdir::DirEntry::into_path);
    let scenarios = paths.filter(|path| path.extension().is_some_and(|it| it == "carc"));
    Suite::new(scenarios.map(|path| (path.display().to_string(), std::fs::read(path).unwrap())), &Rulebook::new())
        .ruling_search()
});

/// How many questions of a set have an answer among the first three.
fn answered(set: &str) -> usize {
    let rows = include_str!("questions.tsv").lines().filter_map(|line| line.strip_prefix(set)?.trim().split_once('\t'));
    let is_answered = |&(question, answers): &(&str, &str)| {
        let found = SEARCH.find(question);
        let rank = found.iter().position(|id| answers.split(' ').any(|answer| answer == *id));
        if rank.is_none_or(|rank| rank > 2) {
            println!("{set}: {question} ({rank:?}) finds {:?}", &found[..found.len().min(3)]);
        }
        rank.is_some_and(|rank| rank <= 2)
    };
    let count = rows.clone().filter(is_answered).count();
    println!("{set}: {count} of {}", rows.count());
    count
}

#[test]
fn questions_in_players_words_are_answered() {
    assert!(answered("tuning") >= 34);
}

#[test]
fn so_are_questions_that_it_was_not_tuned_on() {
    assert!(answered("control") >= 14);
}

#[test]
fn plurals_slips_and_other_languages_find_the_same() {
    for (one, other) in [
        ("plague", "pest"),
        ("dragon", "Drache"),
        ("builder", "bouwmeesters"),
        ("cloister", "monasteries"),
        ("shepherd", "shepehrd"),
        ("Traders & Builders", "Händler und Baumeister"),
    ] {
        assert!(!SEARCH.find(one).is_empty());
        assert_eq!(SEARCH.find(one), SEARCH.find(other), "{one}");
    }
    assert!(SEARCH.find("zzzz").is_empty());
}

#[test]
fn two_expansions_list_where_they_meet() {
    let found = SEARCH.find("Plague Traders & Builders");
    for id in ["plague.double-turn-one-spread", "plague.flea-removes-specials", "plague.no-special-on-source"] {
        assert!(found.contains(&id), "{id} in {found:?}");
    }
    assert!(!found.contains(&"plague.monks-stay") && !found.contains(&"traders-and-builders.goods-bonus"));
    assert_eq!(found, SEARCH.find("Kooplieden en Bouwmeesters + De Pest"));
}

#[test]
fn keywords_and_ids_find_only_what_has_them() {
    assert_eq!(SEARCH.find("festival footnote 4").len(), 2);
    assert_eq!(SEARCH.find("base.farm"), ["base.farmers", "base.farms"]);
}
