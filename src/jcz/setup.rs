//! A save's sets, elements, rules and players, as a game about to start.

use super::pack::Pack;
use super::pointers::cell;
use super::save::{Save, Setup};
use super::version::Version;
use super::{damaged, pack, unsupported};
use crate::check::Preamble;
use crate::expansions::base;
use crate::game::Reading;
use crate::game::{MAX_PLAYERS, Role, Rulebook};
use crate::lang::{MAX_NUMBER, Node, RuleOverride, is_name, read_rules, rule_override};
use crate::rules::house_rule::{HouseRule, MAX_FIGURES, Setting};
use crate::rules::words::say;
use crate::rules::{Catalogue, Game, RULE_SETS, Uses, default_rulebook, finish_setup, new_game, ruling};
use crate::source::{Problem, Source};

const ANIMALS_IN_A_SET: usize = 16;
const MAX_NAME_LETTERS: usize = 40;

/// Each element that carc plays, and its name after `use`. One with no name changes nothing by itself.
pub const ELEMENTS: &[(&str, &str)] = &[
    ("small-follower", ""),
    ("farmers", ""),
    ("garden", "abbot"),
    ("pig-herd", ""),
    ("festival", "festival"),
    ("abbot", "abbot"),
    ("phantom", "phantom"),
    ("inn", "inn"),
    ("cathedral", "cathedral"),
    ("big-follower", "big-meeple"),
    ("builder", "builder"),
    ("pig", "pig"),
    ("traders", "goods"),
    ("river", ""),
    ("dragon", "dragon"),
    ("fairy", "fairy"),
    ("princess", "princess"),
    ("portal", "portal"),
    ("tower", "tower"),
    ("abbey", "abbey"),
    ("mayor", "mayor"),
    ("wagon", "wagon"),
    ("barn", "barn"),
    ("bridge", "bridge"),
    ("castle", "castle"),
    ("bazaar", "bazaar"),
    ("shepherd", "shepherd"),
    ("hill", "hill"),
    ("vineyard", "vineyard"),
    ("count", "count"),
    ("king", "king"),
    ("robber", "robber"),
    ("shrine", "shrine"),
    ("big-top", "circus"),
    ("acrobats", "acrobats"),
    ("ringmaster", "ringmaster"),
    ("flier", "flier"),
    ("corn-circle", "crop-circles"),
    ("wind-rose", "wind-roses"),
    ("siege", "siege"),
    ("monastery", "monasteries"),
    ("church", "darmstadt"),
    ("watchtower", "watchtowers"),
    ("tunnel", "tunnel"),
    ("ferry", "ferries"),
    ("yaga", "russian-promos"),
    ("russian-trap", "russian-promos"),
    ("labyrinth", "labyrinth"),
    ("gold", "gold-mines"),
    ("mage", "mage-and-witch"),
    ("witch", ""),
    ("mage-witch", "mage-and-witch"),
    ("little-buildings", "little-buildings"),
    ("escape", ""),
    ("robbers-son", "robbers-son"),
    ("well", "wells"),
];

/// How a set's name starts, and what it brings into play whether or not the save lists that.
const FORCED: &[(&str, &str)] = &[
    ("river/1", "river"),
    ("river/2", "river-2"),
    ("gq11/river", "river"),
    ("corn-circles", "crop-circles"),
    ("wind-roses", "wind-roses"),
    ("monasteries", "monasteries"),
    ("flier", "flier"),
    ("watchtowers", "watchtowers"),
    ("russian-promos", "russian-promos"),
    ("labyrinth", "labyrinth"),
    ("darmstadt", "darmstadt"),
    ("count", "count"),
];

/// A rule key, one of its values, and the ruling and reading that mean the same.
pub const RULES: &[(&str, &str, &str, &str)] = &[
    ("tiny-city-scoring", "4", "base.tiny-city", "4"),
    ("tiny-city-scoring", "2", "base.tiny-city", "2"),
    ("festival-return", "meeple", "festival.withdraw-any-figure", "on"),
    ("festival-return", "follower", "festival.withdraw-any-figure", "off"),
    ("princess-action", "may", "princess-and-dragon.princess", "may"),
    ("princess-action", "must", "princess-and-dragon.princess", "must"),
    ("fairy-placement", "next-follower", "princess-and-dragon.fairy-anchor", "meeple"),
    ("fairy-placement", "on-tile", "princess-and-dragon.fairy-anchor", "each-figure"),
    ("dragon-move", "before-scoring", "princess-and-dragon.dragon-timing", "before-scoring"),
    ("dragon-move", "after-scoring", "princess-and-dragon.dragon-timing", "after-scoring"),
    ("wagon-move", "C2", "abbey-and-mayor.wagon-move", "adjacent-tile"),
    ("wagon-move", "C1", "abbey-and-mayor.wagon-move", "connected"),
    ("barn-placement", "not-occupied", "abbey-and-mayor.barn-on-barn", "off"),
    ("barn-placement", "occupied", "abbey-and-mayor.barn-on-barn", "on"),
    ("bazaar-no-auction", "false", "bridges-castles-and-bazaars.bazaar-bidding", "on"),
    ("bazaar-no-auction", "true", "bridges-castles-and-bazaars.bazaar-bidding", "off"),
    ("hill-tiebreaker", "at-least-one-follower", "hills-and-sheep.hill-tie", "any"),
    ("hill-tiebreaker", "number-of-followers", "hills-and-sheep.hill-tie", "count"),
    ("coc-final-scoring", "market-only", "count-king-and-robber.count-final", "market-only"),
    ("coc-final-scoring", "any-district", "count-king-and-robber.count-final", "any-district"),
    ("count-move", "by-player", "count-king-and-robber.count-move", "by-player"),
    ("count-move", "clockwise", "count-king-and-robber.count-move", "clockwise"),
    ("count-move", "follow-meeple", "count-king-and-robber.count-move", "follow-meeple"),
    ("king-and-robber-scoring", "default", "count-king-and-robber.king-points", "per-feature"),
    ("king-and-robber-scoring", "10/20", "count-king-and-robber.king-points", "10-20"),
    ("king-and-robber-scoring", "15/40", "count-king-and-robber.king-points", "15-40"),
    ("king-and-robber-scoring", "continuously", "count-king-and-robber.king-points", "continuously"),
    ("espace-variant", "any-tile", "siege.escape", "any-tile"),
    ("espace-variant", "siege-tile", "siege.escape", "siege-tile"),
    ("more-tunnel-tokens", "3/2", "tunnel.pairs", "3-2"),
    ("more-tunnel-tokens", "2/1", "tunnel.pairs", "2-1"),
    ("more-tunnel-tokens", "1/1", "tunnel.pairs", "1-1"),
    ("labyrinth-variant", "advanced", "labyrinth.variant", "advanced"),
    ("labyrinth-variant", "basic", "labyrinth.variant", "basic"),
    ("inn-and-cathedral-final-scoring", "zero", "inns-and-cathedrals.unfinished", "zero"),
    ("inn-and-cathedral-final-scoring", "ignore", "inns-and-cathedrals.unfinished", "normal"),
    ("vineyards-for-garden", "false", "hills-and-sheep.vineyard-garden", "off"),
    ("vineyards-for-garden", "true", "hills-and-sheep.vineyard-garden", "on"),
    ("robbers-son-action", "may", "robbers-son.removal", "may"),
    ("robbers-son-action", "must", "robbers-son.removal", "must"),
    ("little-buildings-scoring", "1/1/1", "little-buildings.points", "1-1-1"),
    ("little-buildings-scoring", "3/2/1", "little-buildings.points", "3-2-1"),
];

/// Where FanCloisterZone plays otherwise than JCloisterZone, and since when. A save names the version of the app, and
/// its engine has other numbers.
pub const FORK_READINGS: [(Version, &str, &str); 6] = [
    (Version(6, 0, 0), "princess-and-dragon.fairy-in-monastery", "prior"),
    (Version(6, 0, 0), "little-buildings.points", "3-2-1"),
    (Version(6, 0, 0), "little-buildings.prior", "lines"),
    (Version(6, 1, 0), "river.turns", "fancloisterzone"),
    (Version(6, 1, 0), "tower.phantom-alone", "on"),
    (Version(6, 2, 0), "little-buildings.prior", "all-lines"),
];

/// The keys that change the tiles, and no ruling.
const TILE_RULES: [(&str, &[&str]); 3] = [
    ("keep-monasteries", &["replace", "keep", "add"]),
    ("tunnelize-other-expansions", &["true", "false"]),
    ("gq11-pig-herd", &["pig", "nothing"]),
];

pub fn game(save: &Save, overrides: &[RuleOverride]) -> Result<(Game, Pack, Preamble), Problem> {
    let setup = &save.setup;
    let (ids, uses) = (pack::to_draw(save)?, uses(setup)?);
    let tiles = pack::tiles(save, uses);
    let bag: Vec<_> = ids.iter().map(|id| tiles.get(id)).collect::<Result<_, _>>()?;
    let mut rulebook = rulebook(save, uses, bag.iter().filter(|&&tile| pack::has_mark(tile, "circus")).count())?;
    for it in overrides {
        rulebook.set(it.ruling, it.reading);
    }
    let own = game_box(save, uses, &rulebook, overrides)?.into_iter().map(HouseRule::of_setting);
    // A line about the box in the call's rules wins over the save's.
    for rule in
        own.filter(|own| overrides.iter().filter_map(RuleOverride::house_rule).all(|it| it.subject != own.subject))
    {
        rulebook.set(rule.ruling, Reading::ON);
    }
    let mut game = new_game(uses, rulebook, names(save)?.into());
    let mut given = Vec::new();
    for start in &setup.start {
        if ![0, 90, 180, 270].contains(&start.rotation) {
            return Err(damaged("a start tile's rotation is not 0, 90, 180 or 270"));
        }
        let (tile, cell) =
            (tiles.get(&start.tile)?.turned(usize::from(start.rotation / 90)), cell([start.x, start.y])?);
        if game.board.tile_count() > 0 && !game.board.accepts(tile, cell) {
            return Err(damaged(format!("the start tile at {cell} does not fit the others")));
        }
        game.board.lay(tile, cell);
        given.push(say!(base::TILE, tile, cell));
    }
    if given.is_empty() {
        return Err(damaged("the game has no start tile"));
    }
    game.stock.bag = Some(bag);
    let mut usual = new_game(uses, default_rulebook(), game.names().into());
    base::lay_start(&mut usual);
    let is_usual = usual
        .board
        .tiles()
        .map(|it| say!(base::TILE, usual.board.tile(it), usual.board.cell(it)))
        .eq(given.iter().cloned());
    finish_setup(&mut game, is_usual).map_err(|error| damaged(error.message))?;
    let mut preamble = Preamble::of(&game, String::new());
    if !is_usual {
        given.push(say!(base::DRAWN, 0));
        preamble.setup.splice(0..0, given.iter().map(|fact| Node::Line(format!("given {fact}"))));
    }
    Ok((game, Pack::new(&ids, &tiles)?, preamble))
}

/// The figures of which each player has another number than usual, and when the game ends.
fn game_box(save: &Save, uses: Uses, rulebook: &Rulebook, overrides: &[RuleOverride]) -> Result<Vec<Setting>, Problem> {
    let mut figures = Vec::new();
    for &kind in uses.components().flat_map(|it| it.figures) {
        if kind.role == Role::Neutral {
            // Their tiles can be in play without them.
            let is_left_out = ["count", "big-top"].contains(&kind.name) && !save.setup.has_element(kind.name);
            figures.extend(is_left_out.then_some(Setting::Figures(kind, 0)));
            continue;
        }
        let element = match kind.name {
            "meeple" if overrides.iter().any(|rule_override| rule_override.ruling == ruling::base::MEEPLES.ruling) => {
                continue;
            }
            "meeple" => "small-follower",
            "big-meeple" => "big-follower",
            other => other,
        };
        let count = save.setup.amount_of(element);
        if count > u64::from(MAX_FIGURES) {
            let message = format!("this game gives each player {count} of `{element}`");
            return Err(Problem::whole(message, "carc plays with 500 of a figure at most"));
        } else if count != u64::from((kind.per_player)(rulebook)) {
            figures.push(Setting::Figures(kind, count as u32));
        }
    }
    let tiles_played = save.game_annotations.last_draw().map(|count| count.min(MAX_NUMBER.unsigned_abs()));
    Ok(figures.into_iter().chain(tiles_played.map(Setting::Play)).collect())
}

/// Whether a ringmaster counts circus and acrobat tiles, which he does even where their own rules are off.
fn counts_shows(setup: &Setup) -> bool {
    setup.has_element("ringmaster") && setup.has_set("under-the-big-top")
}

fn uses(setup: &Setup) -> Result<Uses, Problem> {
    let has_herd = setup.has_element("pig-herd") && (setup.has_set("gq11") || setup.has_set("russian-promos/2016"));
    let forced = FORCED
        .iter()
        .filter(|(set, _)| setup.has_set(set))
        .map(|&(_, name)| name)
        .chain(has_herd.then_some("pig-herd"))
        .chain(["circus", "acrobats"].into_iter().filter(|_| counts_shows(setup)));
    let mut uses = forced.filter_map(Uses::named).fold(Uses::default(), Uses::with);
    for (element, _) in setup.elements.iter().filter(|(_, amount)| amount.0 > 0) {
        let &(_, name) =
            ELEMENTS.iter().find(|(known, _)| known == element).ok_or_else(|| unsupported("element", element))?;
        uses = uses.with(Uses::named(name).unwrap_or_default());
    }
    Ok(uses)
}

/// Where JCloisterZone plays otherwise than our defaults, whatever its settings.
pub fn own_readings() -> Vec<RuleOverride> {
    let own = RULE_SETS.iter().filter(|(name, _)| *name == "jcloisterzone");
    own.flat_map(|(name, text)| read_rules(&Source::new(*name, *text), &Catalogue::built_in())).flatten().collect()
}

fn rulebook(save: &Save, uses: Uses, circuses: usize) -> Result<Rulebook, Problem> {
    let setup = &save.setup;
    let mut rulebook = default_rulebook();
    let catalogue = Catalogue::built_in();
    for rule_override in own_readings() {
        if uses.plays_page_of(rule_override.ruling) {
            rulebook.set(rule_override.ruling, rule_override.reading);
        }
    }
    for (_, id, value) in FORK_READINGS.into_iter().filter(|&(since, ..)| save.version >= since) {
        let rule_override = rule_override(id, value, &catalogue)?;
        if uses.plays_page_of(rule_override.ruling) {
            rulebook.set(rule_override.ruling, rule_override.reading);
        }
    }
    let mut set = |id: &str, value: &str| {
        rule_override(id, value, &catalogue)
            .map(|rule_override| rulebook.set(rule_override.ruling, rule_override.reading))
    };
    // A number that the ruling does not take is said by `figures` instead.
    set("base.meeples", &setup.amount_of("small-follower").to_string()).ok();
    set("big-top.animal-sets", &circuses.div_ceil(ANIMALS_IN_A_SET).max(1).to_string())?;
    if counts_shows(setup) && !setup.has_element("acrobats") {
        set("big-top.acrobat-spaces", "off")?;
    }
    set("base.farmers", if setup.has_element("farmers") { "on" } else { "off" })?;
    for (key, value) in setup.rules() {
        match RULES.iter().find(|&&(known_key, known_value, ..)| known_key == key && known_value == value) {
            Some((_, _, id, reading)) => set(id, reading)?,
            None if TILE_RULES.iter().any(|it| it.0 == key && it.1.contains(&value.as_str())) => {}
            None => return Err(unsupported("rule", &format!("{key} = {value}"))),
        }
    }
    if setup.has_rule("dragon-move", "after-scoring") && setup.has_element("count") {
        set("princess-and-dragon.dragon-timing", "after-count")?;
    }
    if setup.has_element("siege") && !setup.has_element("escape") {
        set("siege.escape", "never")?;
    }
    Ok(rulebook)
}

/// The players' names as single words that the language takes, all different.
fn names(save: &Save) -> Result<Vec<String>, Problem> {
    if !(1..=MAX_PLAYERS).contains(&save.players.len()) {
        return Err(Problem::whole(format!("this game has {} players", save.players.len()), "carc plays 1 to 8"));
    }
    let mut names: Vec<String> = Vec::new();
    for (seat, player) in save.players.iter().enumerate() {
        let words = player.name.as_deref().unwrap_or_default().split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).take(MAX_NAME_LETTERS).collect();
        let mut name: String = words.join("-").chars().take(MAX_NAME_LETTERS).collect();
        if !name.starts_with(char::is_alphabetic) {
            name = format!("player{}", seat + 1);
        }
        while !is_name(&name.to_lowercase()) || names.iter().any(|other| other.to_uppercase() == name.to_uppercase()) {
            name = format!("{name}-{}", seat + 1);
        }
        names.push(name);
    }
    Ok(names)
}
