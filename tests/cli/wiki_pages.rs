//! `carc page`, on pages of our own.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::folder::{Call, Folder, TINY_CITY, scenario};

const NOTES: [(&str, &str); 5] = [
    ("tide", "At high tide nobody may put a meeple on a road that ends at the shore."),
    ("gull", "A gull steals one point from the leader, but never takes a score below zero."),
    ("net", "Each net in a completed city is worth two points for the player with the majority."),
    ("storm", "During a storm all boats return to their owners without being scored."),
    ("light", "The lighthouse counts as a cloister, and its keeper as a monk."),
];
const QUESTION: &str = "Question: May two boats share a harbour?\nAnswer: Yes, if they came from different coasts.";

const FERRY: [(&str, &str); 3] = [
    ("ferry.wiki", include_str!("pages/ferry.wiki")),
    ("ferry.html", include_str!("pages/ferry.html")),
    ("ferry.txt", include_str!("pages/ferry.txt")),
];

fn notes() -> Vec<&'static str> {
    NOTES.iter().map(|note| note.1).collect()
}

/// The page as copied text, as wikitext and as HTML.
fn pages(notes: &[&str], question: &str) -> [String; 3] {
    let each =
        |write: &dyn Fn(usize, &str) -> String| (1..).zip(notes).map(|(at, it)| write(at, it)).collect::<String>();
    let item = |at, note: &str| format!("<li id=cite_note-{at}><span class=mw-cite-backlink>↑</span>{note}</li>");
    [
        format!("The Coast\n{question}\nFootnotes\n{}", each(&|_, note| format!("- ↑\n{note}\n"))),
        format!("== Rules ==\n{}\n\n{question}\n", each(&|_, note| format!("Words.<ref>{note}</ref> "))),
        format!("<html><title>The Coast</title><p>{question}</p><ol class=references>{}</ol></html>", each(&item)),
    ]
}

/// A ruling and a scenario for each passage, recorded from the copied text.
fn recorded() -> Folder {
    let sources = (1..).zip(NOTES).map(|(at, (name, _))| (name, format!("footnote {at}")));
    let (mut rulings, mut scenarios) = (String::from("# Ours\n"), String::new());
    for (name, passage) in sources.chain([("harbour", "question 1".into())]) {
        write!(
            rulings,
            "[[ruling]]\nid = \"coast.{name}\"  # kept\ntext = \"Ours.\"\nsource = \"The Coast, {passage}\"\n\n"
        )
        .unwrap();
        scenarios += &scenario(name, &format!("ruling coast.{name}\n{TINY_CITY}\nexpect red score 4"));
    }
    let folder = Folder::with("scenarios/rulings.toml", rulings).and("scenarios/coast.carc", scenarios);
    folder.write("page", &pages(&notes(), QUESTION)[0]);
    folder.carc("page page --page coast --update --url https://example.org/Coast").exits(0);
    folder
}

/// Each passage that is not covered, as "footnote 2 moved gull".
fn findings(call: &Call) -> Vec<String> {
    let json = call.json();
    let rows = ["passages", "removed"].into_iter().flat_map(|key| json[key].as_array().unwrap().clone());
    let line = |row: Value| {
        let words =
            [&row["kind"], &row["number"], &row["status"]].into_iter().chain(row["rulings"].as_array().unwrap());
        words.map(Value::to_string).collect::<Vec<_>>().join(" ").replace('"', "").replace("coast.", "")
    };
    rows.filter(|row| row["status"] != "covered").map(line).collect()
}

#[track_caller]
fn finds(notes: &[&str], question: &str, status: i32, expected: &[&str]) {
    let folder = recorded();
    for page in pages(notes, question) {
        let call = folder.piping(&page, "page - --format json");
        assert_eq!(findings(call.exits(status)), expected, "{page}");
    }
}

#[test]
fn spacing_line_breaks_and_quotes_are_no_change() {
    let spaced: Vec<_> = notes().iter().map(|note| format!("“{}”", note.replace(" a ", "\na\u{A0} "))).collect();
    finds(&spaced.iter().map(String::as_str).collect::<Vec<_>>(), &QUESTION.replace(", ", ",\n"), 0, &[]);
}

#[test]
fn an_inserted_footnote_moves_those_after_it() {
    let mut notes = notes();
    notes.insert(3, "A wreck blocks its harbour for one round.");
    finds(&notes, QUESTION, 1, &["footnote 4 new", "footnote 5 moved storm", "footnote 6 moved light"]);
}

#[test]
fn a_reworded_passage_is_changed_even_if_it_has_moved() {
    let [tide, gull, net, storm, light] = notes()[..] else { unreachable!() };
    let three = net.replace("two", "three");
    finds(
        &[tide, gull, &three, storm, light],
        &QUESTION.replace("Yes", "No"),
        1,
        &["footnote 3 changed net", "question 1 changed harbour"],
    );
    let moved = ["footnote 1 changed net", "footnote 2 moved tide", "footnote 3 moved gull"];
    finds(&[&three, tide, gull, storm, light], QUESTION, 1, &moved);
    finds(&[tide, "Birds do nothing.", net, storm, light], QUESTION, 1, &["footnote 2 changed gull"]);
}

#[test]
fn reordered_footnotes_have_only_moved() {
    let mut notes = notes();
    notes.swap(0, 3);
    finds(&notes, QUESTION, 0, &["footnote 1 moved storm", "footnote 4 moved tide"]);
}

#[test]
fn a_deleted_passage_is_removed_and_not_taken_for_a_new_one_elsewhere() {
    let [tide, gull, _, storm, light] = notes()[..] else { unreachable!() };
    let expected = [
        "footnote 3 moved storm",
        "footnote 4 moved light",
        "footnote 5 new",
        "footnote 3 removed net",
        "question 1 removed harbour",
    ];
    finds(&[tide, gull, storm, light, "A wreck blocks its harbour for one round."], "", 1, &expected);
}

#[test]
fn a_ruling_in_another_file_follows_the_same_passage() {
    let folder = recorded();
    let other = "[[ruling]]\nid = \"club.nets\"\ntext = \"Ours.\"\nstanding = \"note\"\npassages = [{ page = \"coast\", footnote = 3 }]";
    folder.write("scenarios/club/rulings.toml", other);
    folder.carc("page page --update").exits(0);
    let mut notes = notes();
    notes.remove(2);
    let call = folder.piping(&pages(&notes, QUESTION)[0], "page - --format json");
    assert_eq!(
        findings(&call),
        ["footnote 3 moved storm", "footnote 4 moved light", "footnote 3 removed club.nets net"]
    );
}

#[test]
fn an_update_renumbers_and_starts_what_is_missing_and_keeps_none_of_the_wikis_words() {
    let (folder, [tide, _, net, storm, light]) = (recorded(), NOTES.map(|note| note.1));
    let notes = ["A wreck blocks its harbour for one round.", tide, net, storm, &light.replace("monk", "knight")];
    folder.write("page", &pages(&notes, QUESTION)[2]);
    folder.carc("page page").exits(1).says("look again at scenarios/coast.carc:6  gull").says("it says: A wreck");
    folder.carc("page page --update").exits(1).says("Wrote scenarios/coast-new-1.carc");
    insta::assert_snapshot!(folder.read("scenarios/rulings.toml"));
    assert_eq!(findings(folder.carc("page page --format json").exits(1)), ["footnote 1 untested new-1"]);
    folder.carc("check").exits(1).says("not written yet");
    let written = folder.read("scenarios/coast-new-1.carc").replace("fail \"This scenario is not written yet\"", "");
    folder.write("scenarios/coast-new-1.carc", written);
    folder.carc("page page").exits(0);
    let ruling = folder.carc("rulings coast.tide --format json").json()["rulings"][0].take();
    assert_eq!(
        (&ruling["url"], &ruling["source"]),
        (&json!("https://example.org/Coast#cite_note-2"), &json!("The Coast, footnote 2"))
    );
}

#[test]
fn the_three_formats_of_a_page_have_the_same_passages() {
    let folder = FERRY.iter().fold(Folder::new(), |folder, (name, text)| folder.and(name, text));
    let quoted = FERRY[1].1.replace('=', "=3D").replace("ferry moves", "fer=\r\nry moves").replace('↑', "=E2=86=91");
    folder.write(
        "ferry.mhtml",
        format!("Content-Type: multipart/related\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n{quoted}"),
    );
    folder.write("joined.txt", FERRY[2].1.replace("lake?\n", "lake? ").replace("2020)\n", "2020) "));
    folder.carc("page ferry.html --page ferry --update").exits(1);
    let record = folder.read("scenarios/ferry/rulings.toml");
    assert!(
        record.contains("titles = [\"The Ferry\"]") && record.contains("wiki/The_Ferry#cite_note-late-4"),
        "{record}"
    );
    for name in ["ferry.wiki", "ferry.txt", "ferry.mhtml", "joined.txt"] {
        let expected = [(1, "footnote 1"), (2, "footnote 2"), (3, "footnote 3"), (4, "question 1")];
        let call = folder.carc(&format!("page {name} --format json"));
        assert_eq!(
            findings(&call),
            expected.map(|(id, passage)| format!("{passage} untested ferry.new-{id}")),
            "{name}"
        );
    }
    folder.carc("page ferry.wiki --update").exits(1);
    assert_eq!(folder.read("scenarios/ferry/rulings.toml"), record);
}

#[test]
fn another_language_is_not_reported_as_changed() {
    let dutch = [
        "Bij vloed mag niemand een horige op een weg zetten die aan de kust eindigt.",
        "Een meeuw steelt een punt van de speler die voorstaat, maar nooit tot onder nul.",
        "Elk net in een afgebouwde stad is twee punten waard voor wie de meerderheid heeft.",
    ];
    let (folder, [titled, untitled, _]) = (recorded(), pages(&dutch, ""));
    let before = folder.read("scenarios/rulings.toml");
    for (page, arguments) in [(&titled, "page -"), (&untitled, "page - --page coast --update")] {
        folder.piping(page, arguments).exits(2).says("a language that was not recorded").says("recorded in English");
    }
    assert_eq!(folder.read("scenarios/rulings.toml"), before);
    let english = pages(&notes(), "")[0].replace("The Coast", "The Plague (1st edition)");
    Folder::new().piping(&english, "page -").exits(2).says("`plague` was recorded in Dutch");
}

#[test]
fn what_is_no_page_is_refused() {
    let ref_in = |text: String| format!("<ref>{text}</ref>");
    for (contents, message) in [
        (" \n".into(), "this file is empty"),
        ("\u{89}PNG\0\0".into(), "not a text file"),
        (scenario("A scenario", TINY_CITY), "this is no wiki page"),
        ("<html><p>A shop</p></html>".into(), "this is no wiki page"),
        ("x".repeat(9 << 20), "larger than 8 MiB"),
        ("- ↑ x\n".repeat(2001), "more than 2,000 passages"),
        (ref_in("{{".repeat(100_000)), "nested too deeply"),
        (ref_in("{{a|".repeat(30)), "nested too deeply"),
        (ref_in("x".into()) + "<ref>cut short", "never closed"),
        (pages(&notes(), "")[1].clone(), "no ruling knows this page"),
    ] {
        Folder::with("page", contents).carc("page page").exits(2).says(message);
    }
    let folder = recorded();
    folder.carc("page page --page plage").exits(2).says("did you mean `plague`");
    folder.carc("page page --page ../x --update").exits(2).says("cannot be a page's name");
    folder.write(
        "scenarios/rulings.toml",
        folder.read("scenarios/rulings.toml").replacen("fingerprint = \"", "fingerprint = \"x", 1),
    );
    folder.carc("page page").exits(2).says("this fingerprint is damaged");
}

#[test]
fn every_source_on_the_web_has_a_link() {
    let rulings = Folder::new().carc("rulings --format json").json()["rulings"].take();
    let unlinked = rulings.as_array().unwrap().iter().filter(|it| it["url"].is_null());
    let off_the_web =
        ["A common house rule", "carc's own", "No source found", "The publisher's answer, known at second hand"];
    let wrong: Vec<_> =
        unlinked.filter(|it| !off_the_web.contains(&it["source"].as_str().unwrap())).map(|it| &it["id"]).collect();
    assert!(wrong.is_empty(), "these need a `url`: {wrong:?}");
}
