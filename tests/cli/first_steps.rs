//! The slips of a first scenario, and the way on that each message shows.

use crate::folder::{Folder, check, scenario};

#[test]
fn each_slip_is_told_with_its_fix() {
    let flea = "use plague\ngiven FFFF+plague at 0,0\ngiven FFFF at 0,-1 0,1\ngiven outbreak 1 at 0,0";
    let builder = "use builder\ngiven FRFR at 0,0\ngiven red meeple on road at 0,0\ngiven red builder on road at 0,0";
    for (body, fix) in [
        ("use plague\ngiven flea supply 0".into(), "plague.fleas"),
        ("use plague\nplague.fleas = 1".into(), "write `rule plague.fleas = 1`"),
        ("use traders and builders".into(), "did you mean `traders-and-builders`?"),
        ("use plague festival".into(), "write `use plague, builder`"),
        ("blue { place FRFR at 1,0 }".into(), "`given turn blue`"),
        ("red { place FRFR at 1,0; stop }".into(), "move this above the `stop`"),
        (format!("{builder}\nred {{ place FRFR at 1,0 }}"), "or `pass tile`"),
        (format!("{flea}\ngiven red meeple on field at 0,-1\nred {{ place FFFF at 0,-2 }}"), "`spread to 0,1`"),
        (format!("{flea}\ngiven red meeple on field at 0,1\nred {{ place FFFF at 0,-2 }}"), "`spread to 0,-1`"),
    ] {
        check(scenario("a", &format!("{body}\nexpect red score 0"))).says(fix);
    }
}

#[test]
fn a_reading_above_the_scenarios_needs_the_word_rule_too() {
    check("base.ties = split\n".to_owned() + &scenario("a", "expect red score 0")).says("`rule base.ties = split`");
}

#[test]
fn a_title_in_a_use_line_is_one_fault() {
    let file = "use The Plague\n".to_owned() + &scenario("a", "expect no flea at 0,0");
    let call = Folder::with("a.carc", file).carc("check a.carc");
    call.exits(2).says("did you mean `plague`?");
    assert_eq!(call.stdout.matches('×').count(), 1, "{call}");
}

#[test]
fn a_search_forgives_endings_and_shows_the_source() {
    let folder = Folder::with("scenarios/a.carc", crate::folder::passing("a"));
    folder.carc("rulings plague eradication").says("plague.eradicate-until-latent");
    folder.carc("rulings festival footnote 4").says("The Festival, footnote 4");
    folder.carc("rulings zzzz").exits(0).says("Try other words");
    folder.carc("rulings monnik pest --lang nl").says("in een klooster kan niet vluchten").says("model-translated");
}
