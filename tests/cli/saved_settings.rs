//! `.jcz` saves of other versions, with unusual settings, and where JCloisterZone goes its own way.

use serde_json::{Value, json};

use crate::saved_games::{changed, check, deploy, imported, moves, place, plain, save};

const WHOLE_FIELD: &str = "NL.NR.EL.ER.SL.SR.WL.WR";

/// Adds a set, if it has a name, and switches elements on.
fn with(mut save: Value, set: &str, elements: &[&str]) -> Value {
    if !set.is_empty() {
        save["setup"]["sets"][set] = json!(1);
    }
    for &element in elements {
        save["setup"]["elements"][element] = json!(1);
    }
    save
}

fn of_version(mut save: Value, version: &str) -> Value {
    save["appVersion"] = json!(version);
    save
}

fn message(player: u8, kind: &str, payload: &Value) -> Value {
    json!({"type": kind, "player": player, "payload": payload})
}

fn named(mut deployed: Value, id: &str) -> Value {
    deployed["payload"]["meepleId"] = json!(id);
    deployed
}

/// A seed of 0 picks the first tile by id, which is `BA/C`, and one just below 1 the last, `BA/RrC`.
fn seeded(second_tile: Value) -> Value {
    let commit = message(0, "COMMIT", &json!({"random": 0.999}));
    let mut save = save(&[place(0, "BA/C", "R180", [0, -1]), plain("PASS"), commit, second_tile], &[]);
    save["initialRandom"] = json!(0.0);
    save
}

#[test]
fn a_player_must_place_the_tile_that_the_generator_draws() {
    check(&seeded(place(1, "BA/RrC", "R0", [1, 0]))).exits(0);
    check(&seeded(place(1, "BA/RFr", "R0", [1, 0]))).exits(1).says("the tile to place is CFRR");
}

#[test]
fn an_old_version_is_refused_for_what_it_scored_otherwise() {
    let game = with(seeded(place(1, "BA/RrC", "R0", [1, 0])), "", &["castle"]);
    check(&of_version(game.clone(), "5.7.4")).exits(2).says("version 5.7.4").says("`castle`");
    check(&of_version(game, "5.8.0")).exits(0);
}

#[test]
fn the_fork_has_its_own_defaults_and_lakes() {
    let buildings = with(save(&[], &[]), "", &["little-buildings"]);
    let says_321 = |version| imported(&of_version(buildings.clone(), version).to_string()).stdout.contains("3-2-1");
    assert_eq!(["5.12.1", "6.0.0", "6.2.0-beta.4"].map(says_321), [false, true, true]);

    let river = changed(with(save(&[], &[]), "river/2:1", &[]), "/setup/start/0/tile", json!("RI/s"));
    let river = with(river, "", &["dragon"]);
    let lakes = |version| imported(&of_version(river.clone(), version).to_string()).stdout.matches("+volcano").count();
    assert_eq!(["5.12.1", "6.1.2", "6.2.0"].map(lakes), [1, 1, 2]);
}

#[test]
fn the_fork_draws_a_shepherds_first_token_when_he_is_confirmed() {
    let shepherd = named(deploy(0, "Field", WHOLE_FIELD, [0, 1]), "0.shepherd.1");
    for (random, token) in [(0.0, "draw sheep 1"), (0.999, "draw wolf")] {
        let confirm = message(0, "SHEPHERD_CONFIRM", &json!({"random": random}));
        let game = save(&[place(0, "BA/L", "R0", [0, 1]), shepherd.clone(), confirm, plain("COMMIT")], &[]);
        imported(&of_version(with(game, "", &["shepherd"]), "6.2.0").to_string()).exits(0).says(token);
    }
}

#[test]
fn the_forks_fairy_can_stand_on_a_tile() {
    let fairy = message(1, "MOVE_NEUTRAL_FIGURE", &json!({"figureId": "fairy.1", "to": [1, 0]}));
    let later = [place(0, "BA/L", "R0", [0, 1]), plain("PASS"), plain("COMMIT")];
    let last =
        [place(1, "BA/L", "R0", [0, 2]), fairy, plain("COMMIT"), place(0, "BA/L", "R0", [0, 3]), plain("COMMIT")];
    let game = with(save(&[&moves()[..], &later, &last].concat(), &["Bob has 1 point"]), "", &["fairy"]);
    check(&changed(of_version(game, "6.2.0"), "/setup/rules", json!({"fairy-placement": "on-tile"}))).exits(0);
}

#[test]
fn a_set_can_come_twice_and_a_player_alone() {
    let city = |x| [place(0, "BA/Cccc+", "R0", [x, -1]), plain("COMMIT")];
    let game = changed(save(&[city(0), city(1)].concat(), &[]), "/players", json!([{"name": "Ann"}]));
    check(&changed(game.clone(), "/setup/sets/basic:1", json!(2))).exits(0);
    check(&game).exits(1);
}

#[test]
fn a_mark_does_nothing_without_its_element() {
    let road = [place(0, "IC/RFr.i", "R0", [1, 0]), deploy(0, "Road", "WE", [1, 0]), plain("COMMIT")];
    for (elements, assertion) in [(&["inn"][..], "Ann scored road for 0 points"), (&[], "Ann scored road for 2 points")]
    {
        let game = with(save(&road, &[assertion]), "inns-and-cathedrals:1", elements);
        check(&changed(game, "/gameAnnotations", json!({"endTurn": 1}))).exits(0);
    }
}

#[test]
fn without_farmers_a_circle_for_fields_asks_nothing() {
    let later = [place(0, "CC.1/CR", "R180", [0, 1]), plain("COMMIT"), place(1, "BA/RFr", "R0", [2, 0])];
    let game = with(save(&[&moves()[..], &later].concat(), &[]), "corn-circles/1", &[]);
    check(&changed(game.clone(), "/setup/elements/farmers", json!(false))).exits(0);
    check(&game).exits(1).says("crop-circles.choice");
}

#[test]
fn at_the_end_each_pyramid_is_a_scoring() {
    let replay = [
        place(0, "BT/ffff.ac", "R0", [0, 1]),
        deploy(0, "Acrobats", "I", [0, 1]),
        plain("COMMIT"),
        place(1, "BT/ffrf.ac", "R0", [0, 2]),
        plain("COMMIT"),
        place(0, "BA/L", "R0", [1, 2]),
        named(deploy(0, "Acrobats", "I", [0, 2]), "0.small.2"),
        plain("COMMIT"),
    ];
    for (assertion, status) in [("Ann scored acrobats for 5 points", 0), ("Ann scored acrobats for 10 points", 1)] {
        let game = with(save(&replay, &[assertion, "Ann has 10 points"]), "under-the-big-top:1", &["acrobats"]);
        check(&changed(game, "/gameAnnotations", json!({"endTurn": 3}))).exits(status);
    }
}

#[test]
fn tunnel_tokens_are_counted_by_their_pair() {
    let pointer = json!({"position": [0, 1], "feature": "Road", "location": "S"});
    let token = message(0, "PLACE_TOKEN", &json!({"token": "TUNNEL_B", "pointer": pointer}));
    for (claim, status) in [("A token with count 2", 0), ("B token with count 1", 0), ("B token with count 2", 1)] {
        let game = save(&[place(0, "TU/RR", "R0", [0, 1]), token.clone()], &[&format!("Ann has TUNNEL_{claim}")]);
        check(&with(game, "tunnel", &["tunnel"])).exits(status);
    }
}

#[test]
fn a_ransom_can_come_between_a_move_in_anothers_turn_and_its_confirmation() {
    let figure = |id: &str, feature: &str, location: &str, cell: [i16; 2]| json!({"meepleId": id, "featurePointer": {"position": cell, "feature": feature, "location": location}});
    let foundation = json!({"position": [1, 1], "feature": "Tower", "location": "I"});
    let farmer = figure("0.small.2", "Field", WHOLE_FIELD, [1, 2]);
    let thief = figure("0.small.3", "Road", "WE", [1, 0]);
    let replay = [
        place(0, "BA/C", "R180", [0, -1]),
        deploy(0, "City", "S", [0, -1]),
        place(1, "BA/L", "R0", [0, 1]),
        place(0, "BA/RFr", "R0", [1, 0]),
        named(deploy(0, "Road", "WE", [1, 0]), "0.small.3"),
        place(1, "TO/F", "R0", [1, 1]),
        place(0, "BA/L", "R0", [1, 2]),
        named(deploy(0, "Field", WHOLE_FIELD, [1, 2]), "0.small.2"),
        place(1, "BA/L", "R0", [0, 2]),
        message(1, "PLACE_TOKEN", &json!({"token": "TOWER_PIECE", "pointer": foundation})),
        message(1, "CAPTURE_FOLLOWER", &json!({"pointer": farmer})),
        place(0, "BA/L", "R0", [2, 2]),
        place(1, "CC.1/Rr", "R0", [2, 0]),
        plain("COMMIT"),
        message(1, "CIRCLE_REMOVE_OR_DEPLOY", &json!({"value": "REMOVE"})),
        message(0, "RETURN_MEEPLE", &json!({"source": "CORN_CIRCLE", "pointer": thief})),
        message(0, "PAY_RANSOM", &json!({"meepleId": "0.small.2"})),
        plain("COMMIT"),
    ];
    let game = with(save(&replay, &["Ann has 1 point", "Bob has 3 points"]), "tower:1", &["tower"]);
    check(&with(game, "corn-circles/1", &[])).exits(0);
}

#[test]
fn a_portal_brings_an_acrobat_from_afar() {
    let replay = [
        place(0, "BT/ffff.ac", "R0", [0, 1]),
        place(1, "BA/RFr", "R0", [1, 0]),
        place(0, "DG/RRR.g", "R0", [2, 0]),
        deploy(0, "Acrobats", "I", [0, 1]),
    ];
    let game = with(save(&replay, &[]), "under-the-big-top:1", &["acrobats"]);
    check(&with(game.clone(), "princess-and-dragon:1", &["portal"])).exits(0);
    check(&with(game, "princess-and-dragon:1", &[])).exits(1).says("big-top.acrobats");
}

#[test]
fn with_the_phantom_a_tunnel_token_is_declined_twice() {
    let phantom = named(deploy(0, "Field", WHOLE_FIELD, [0, 1]), "0.phantom.1");
    let first = [place(0, "BA/L", "R0", [0, 1]), phantom, place(1, "TU/RR", "R0", [0, 2])];
    for (passes, status) in [(2, 0), (3, 1)] {
        let second = [place(0, "BA/C", "R180", [0, -1]), deploy(0, "City", "S", [0, -1])];
        let replay = [&first[..], &second, &vec![plain("PASS"); passes], &[plain("COMMIT")]].concat();
        check(&with(save(&replay, &[]), "tunnel", &["tunnel", "phantom"])).exits(status);
    }
}

#[test]
fn the_add_on_of_the_robbers_son_is_played_with_its_well() {
    let thief =
        json!({"meepleId": "1.small.1", "featurePointer": {"position": [1, 0], "feature": "Road", "location": "WE"}});
    let later = [
        place(0, "robbers-son/rfrf.m", "R90", [2, 0]),
        message(0, "RETURN_MEEPLE", &json!({"source": "ROBBERS_SON", "pointer": thief})),
        place(1, "robbers-son/rrrr.w", "R0", [3, 0]),
        deploy(1, "Road", "NW", [3, 0]),
        plain("COMMIT"),
    ];
    for (elements, points) in [(&["robbers-son", "well"][..], 5), (&["robbers-son"], 4)] {
        let game = save(&[&moves()[..], &later].concat(), &[&format!("Bob has {points} points")]);
        let game = changed(
            of_version(with(game, "robbers-son", elements), "6.2.0"),
            "/gameAnnotations",
            json!({"endTurn": 4}),
        );
        check(&game).exits(0);
    }
}

#[test]
fn the_fairy_stays_with_the_one_of_two_like_followers_that_the_save_names() {
    let thief = |number: u8| json!({"meepleId": format!("0.small.{number}"), "featurePointer": {"position": [1, 0], "feature": "Road", "location": "WE"}});
    for (served, leaves, points) in [(1, 1, 1), (1, 2, 2), (2, 1, 2), (2, 2, 1)] {
        let replay = [
            place(0, "BA/RFr", "R0", [1, 0]),
            deploy(0, "Road", "WE", [1, 0]),
            place(1, "CC.1/Rr", "R0", [2, 0]),
            plain("COMMIT"),
            message(1, "CIRCLE_REMOVE_OR_DEPLOY", &json!({"value": "DEPLOY"})),
            named(deploy(0, "Road", "WE", [1, 0]), "0.small.2"),
            place(0, "BA/L", "R0", [0, 1]),
            message(0, "MOVE_NEUTRAL_FIGURE", &json!({"figureId": "fairy.1", "to": thief(served)})),
            place(1, "BA/L", "R0", [0, 2]),
            place(0, "FE/CFR", "R180", [0, -1]),
            message(0, "RETURN_MEEPLE", &json!({"source": "FESTIVAL", "pointer": thief(leaves)})),
            place(1, "BA/L", "R0", [0, 3]),
            plain("COMMIT"),
        ];
        let game = with(save(&replay, &[&format!("Ann has {points} points")]), "corn-circles/1", &["fairy"]);
        check(&with(game, "festival:1", &["festival"])).exits(0);
    }
}

#[test]
fn a_move_out_of_carcassonne_is_scored_only_once_it_is_confirmed() {
    let replay = [
        place(0, "BA/RFr", "R0", [-1, 0]),
        deploy(0, "Road", "WE", [-1, 0]),
        place(1, "BA/LR", "R270", [-2, 0]),
        plain("COMMIT"),
        deploy(1, "Quarter", "QUARTER_BLACKSMITH", [2, 1]),
        place(0, "BA/LR", "R180", [2, 3]),
        plain("COMMIT"),
        deploy(1, "Road", "N", [2, 3]),
        plain("COMMIT"),
    ];
    let city = (0..12).map(|it| json!({"tile": format!("CO/{}", it + 1), "x": it % 4, "y": it / 4}));
    let city: Value = city.collect();
    for (moves, assertions) in
        [(8, ["Bob has 0 points", "phase is CocScoring"]), (9, ["Bob has 2 points", "phase is CocFollower"])]
    {
        let game =
            changed(with(save(&replay[..moves], &assertions), "count", &["count"]), "/setup/start", city.clone());
        check(&game).exits(0);
    }
}

#[test]
fn since_6_1_the_forks_phantom_can_always_go_on_a_tower() {
    let game = with(save(&[], &[]), "", &["tower", "phantom"]);
    let is_off = |version| imported(&of_version(game.clone(), version).to_string()).stdout.contains("phantom-alone");
    assert_eq!(["5.12.1", "6.0.0", "6.1.0"].map(is_off), [true, true, false]);
}

#[test]
fn the_last_abbeys_are_offered_again_until_the_last_player_has_laid_one() {
    let pass = |player| message(player, "PASS", &json!({}));
    let last_tile = [pass(0), plain("COMMIT"), place(0, "BA/L", "R0", [1, 1]), pass(0), plain("COMMIT")];
    let abbey = [place(0, "AM/A", "R0", [0, 0]), deploy(0, "Monastery", "I", [0, 0]), plain("COMMIT")];
    let replay = [&last_tile[..], &[pass(1), pass(0), pass(1)], &abbey].concat();
    let game = |replay: &[Value], assertions| {
        let mut game = with(save(replay, assertions), "", &["abbey"]);
        let ring = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, -1), (1, 0)];
        game["setup"]["start"] = ring.map(|(x, y)| json!({"tile": "BA/L", "x": x, "y": y, "rotation": 0})).into();
        game["setup"]["sets"]["basic:1"] = json!(2);
        game["gameAnnotations"] = json!({"drawOrder": ["BA/L"], "endTurn": 1});
        game
    };
    check(&game(&replay[..8], &["Ann has 0 points", "phase is AbbeyEndGamePhase"])).exits(0);
    check(&game(&replay, &["Ann has 9 points"])).exits(0);
}
