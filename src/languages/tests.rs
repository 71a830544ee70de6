use super::*;
use crate::rules::{about, find_ruling, rulings};

fn dutch() -> &'static Language {
    Language::find("nl-BE").unwrap()
}

#[test]
fn every_translation_is_of_a_ruling_or_a_reading() {
    for language in Language::files() {
        for key in language.rulings.keys().chain(language.readings.keys()) {
            let (id, reading) = key.split_once('=').map_or((&**key, None), |(id, it)| (id, Some(it)));
            let ruling = about(find_ruling(id).unwrap_or_else(|| panic!("{key}")));
            assert!(reading.is_none_or(|it| ruling.read(it).is_some()), "{key}");
        }
    }
}

#[test]
fn dutch_has_the_base_game_and_the_five_pages() {
    let pages = ["base.", "plague.", "covid.", "festival.", "fortune-teller.", "messages."];
    for about in rulings().map(about).filter(|about| pages.iter().any(|page| about.id.starts_with(page))) {
        for reading in about.all_readings() {
            assert_ne!(dutch().text_under(about, reading), about.text_under(reading), "nl.toml lacks {}", about.id);
        }
    }
}

#[test]
fn a_blank_in_a_value_is_not_filled_again() {
    assert_eq!(message!("{0} and {1}", "{1}", "b").text(dutch()), "{1} en b");
}
