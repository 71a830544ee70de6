//! Worked examples, and the plain sentences that they share with captions and the casebook.

use crate::folder::{Folder, failing, scenario};

const TOWN: &str =
    "ruling base.tiny-city\nred {\nillegal place FFFF at 0,-1\nplace FFCF at 0,-1\nput meeple on city\n}";

/// The text with each picture's checksum taken out.
fn steady(text: &str) -> String {
    let runs: Vec<_> = text.split(".png").collect();
    let (last, named) = runs.split_last().unwrap();
    named.iter().map(|run| &run[..run.len() - "-abcdef".len()]).chain([*last]).collect::<Vec<_>>().join(".png")
}

#[test]
fn each_markup_has_the_steps_the_pictures_and_the_ruling() {
    let folder = Folder::with("a.carc", scenario("A town", TOWN));
    for (format, language) in [("mediawiki", "en"), ("bbcode", "en"), ("markdown", "nl")] {
        let call = folder.carc(&format!("run a.carc --format {format} --lang {language} --out {format}"));
        insta::assert_snapshot!(format, steady(&call.exits(0).stdout));
        let pictures = folder.files(format);
        assert_eq!(pictures.len(), call.stdout.matches(".png").count());
        for name in pictures {
            assert!(call.stdout.contains(&name));
            assert!(std::fs::read(folder.path(&format!("{format}/{name}"))).unwrap().starts_with(b"\x89PNG"));
        }
    }
}

#[test]
fn nothing_is_written_unasked_and_an_edited_example_stays() {
    let folder = Folder::with("a.carc", scenario("A town", TOWN));
    let call = folder.carc("run a.carc --format bbcode --pictures-at https://example.org/p");
    call.exits(0).says("[img]https://example.org/p/Carc-a-town-1-").says("Add `--out FOLDER`");
    assert_eq!(folder.files(""), ["a.carc"]);
    for _ in 0..2 {
        folder.carc("run a.carc --format markdown --out post/town.md").exits(0);
    }
    assert_eq!(folder.files("post").len(), 5);
    folder.write("post/town.md", "my own words");
    folder.carc("run a.carc --format markdown --out post/town.md").exits(2).says("holds another text");
    folder.carc("tiles --format markdown").exits(2);
    folder.carc("run a.carc --lang xx").exits(2).says("`en` or `nl`");
}

#[test]
fn an_example_says_when_it_fails_or_is_played_another_way() {
    Folder::with("a.carc", failing("Tiny")).carc("run a.carc --format markdown").exits(1).says("does not hold");
    let folder = Folder::with("a.carc", scenario("A town", TOWN));
    let call = folder.carc("run a.carc --format markdown --rule base.tiny-city=2");
    call.says("scores 2 points").says("played another way: As in the first edition");
    let open = Folder::new().carc("run --builtin --ruling plague.fairy-protects --format markdown");
    open.says("**Open question:**").says("Nobody has ruled");
}

#[test]
fn titles_and_names_stay_text() {
    let odd = "[[a]] {{b}} <b>c</b> [b]d[/b] ''e'' *f* ~~~~ __TOC__ https://g.example &amp; |h= `i`";
    let body = format!("players <i>, _j_\nsource \"{odd}\"\n<i> {{ place FFCF at 0,-1; put meeple on city }}");
    let folder = Folder::with("a.carc", scenario(odd, &body));
    for (format, raw) in [
        ("mediawiki", &["[[a", "{{", "<", "''e", "~~", "__", "&amp;", "|h", " https:"][..]),
        ("bbcode", &["[b]d", "d[/b]"]),
        ("markdown", &[" [[a", " <b", " <i", " *f", " ~~", " __", " _j", " &amp;", " `i", " https:"]),
    ] {
        let call = folder.carc(&format!("run a.carc --format {format}"));
        for raw in raw {
            assert!(!call.exits(0).stdout.contains(raw), "{raw} in {call}");
        }
    }
}
