//! Plays the house rules that users write. It is in play only in a game that has one.

mod bans;
mod evaluate;
mod game_box;
mod open_tiles;
mod points;
mod printed_only;
mod winning;

use std::sync::{Arc, OnceLock};

pub use evaluate::ClauseError;
pub use game_box::{change_bag, last_tile_rule};
pub use points::for_placing;
pub use winning::{WINNER, are_partners, fewest_players, ranks, winners};

use self::open_tiles::{FillRow, LayOut, OfferOpenTile, OpenTiles, Take};
use self::points::PayAtEnd;
use crate::rules::about;
use crate::rules::house_rule::{Clause, Effect, HouseRule, Setting, built_in};
use crate::rules::prelude::*;

pub const SOURCE: &str = "house-rule";

pub static CONTENTS: Contents = Contents {
    name: "house-rules",
    title: "Winning and house rules",
    tiles: &[],
    components: &[Component {
        name: "house-rules",
        sources: &[SOURCE],
        decisions: &["row", "take"],
        phrases: &[&WINNER, &open_tiles::LAY_OUT, &open_tiles::TAKE, &open_tiles::ROW, &open_tiles::RESERVE],
        ..Component::EMPTY
    }],
};

actions!(HouseRules: LayOut, Take);
tasks!(HouseRules: FillRow, OfferOpenTile, PayAtEnd);

/// A clause of a rule that is on.
#[derive(Clone, Copy)]
struct Active {
    ruling: Ruling,
    id: &'static str,
    /// Its place among its rule's clauses.
    index: usize,
    clause: &'static Clause,
}

/// All that the house rules of a game say, in the order in which it was written.
#[derive(Default)]
struct InPlay {
    clauses: Vec<Active>,
    settings: Vec<(Ruling, Setting)>,
}

#[derive(Clone, Default)]
pub struct HouseRules {
    in_play: Option<Arc<InPlay>>,
    /// The first formula that could not be worked out. Copies of a game share it, since moves are tried on copies.
    error: Option<Arc<OnceLock<ClauseError>>>,
    open: OpenTiles,
}

impl HouseRules {
    /// The house rules of a rulebook. Those that pick readings of other rulings set them in it.
    pub fn under(rulebook: &mut Rulebook) -> HouseRules {
        let (written, mut all) = (HouseRule::in_play(rulebook), InPlay::default());
        // Going through it in order lets a later `rule` line win over a house rule.
        for (ruling, reading) in rulebook.history().to_vec() {
            match HouseRule::of(ruling) {
                None => rulebook.set(ruling, reading),
                Some(rule) if written.iter().any(|it| it.ruling == ruling) => {
                    for &setting in &rule.settings {
                        if let Setting::Rule(other, reading) = setting {
                            rulebook.set(other, reading);
                        }
                    }
                }
                Some(_) => {}
            }
        }
        let switched_on = built_in().iter().filter(|(it, _)| rulebook.get(*it) != about(*it).default_reading());
        let with_clauses = switched_on.map(|(ruling, clauses)| (*ruling, clauses));
        for (ruling, clauses) in with_clauses.chain(written.iter().map(|rule| (rule.ruling, &rule.clauses))) {
            let id = &*about(ruling).id;
            all.clauses.extend(clauses.iter().enumerate().map(|(index, clause)| Active { ruling, id, index, clause }));
        }
        for rule in written {
            let played = rule.settings.iter().filter(|it| !matches!(it, Setting::Use(_) | Setting::Rule(..)));
            all.settings.extend(played.map(|&setting| (rule.ruling, setting)));
        }
        if all.clauses.is_empty() && all.settings.is_empty() {
            return HouseRules::default();
        }
        HouseRules { in_play: Some(Arc::new(all)), error: Some(Arc::default()), open: OpenTiles::default() }
    }

    pub fn are_in_play(&self) -> bool {
        self.in_play.is_some()
    }

    pub fn open_row(&self) -> &[Tile] {
        self.open.row()
    }

    /// The tiles in hands that have not come from the bag.
    pub fn taken_from_reserves(&self) -> impl Iterator<Item = Tile> {
        self.open.taken_from_reserves()
    }

    fn clauses(&self) -> &[Active] {
        self.in_play.as_ref().map_or(&[], |all| &all.clauses)
    }

    fn settings(&self) -> &[(Ruling, Setting)] {
        self.in_play.as_ref().map_or(&[], |all| &all.settings)
    }

    /// The last setting of one sort, with its ruling.
    fn setting<T>(&self, pick: impl Fn(Setting) -> Option<T>) -> Option<(Ruling, T)> {
        self.settings().iter().rev().find_map(|&(ruling, setting)| Some((ruling, pick(setting)?)))
    }

    /// How many of this figure each player has, if a house rule says so.
    pub fn figures(&self, kind: &FigureKind) -> Option<u32> {
        let count =
            |setting| if let Setting::Figures(own, count) = setting { (own == kind).then_some(count) } else { None };
        self.setting(count).map(|(_, count)| count)
    }

    /// How many players a team has, if there are teams.
    fn team_size(&self) -> Option<usize> {
        self.setting(|it| if let Setting::Teams(size) = it { Some(size as usize) } else { None }).map(|it| it.1)
    }
}

fn state(game: &Game) -> &HouseRules {
    &game.rules.house_rules
}

/// The first formula that could not be worked out in this game. Play has gone on as if the clause were not there.
pub fn error(game: &Game) -> Option<ClauseError> {
    state(game).error.as_ref()?.get().copied()
}

/// Makes a copy of a game keep its errors to itself.
pub fn forget_error(game: &mut Game) {
    game.rules.house_rules.error.iter_mut().for_each(|error| *error = Arc::default());
}

pub fn ignore_errors(game: &mut Game) {
    game.rules.house_rules.error = None;
}

impl Expansion for HouseRules {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Actions;
    type Tasks = Tasks;

    fn hand_out_pieces(game: &mut Game) {
        game_box::hand_out_pieces(game);
        open_tiles::hand_out_pieces(game);
        if bans::waivers(game, ruling::base::EDGES_MATCH).next().is_some() {
            game.board.allow_clashes();
        }
    }

    fn start_tiles(game: &Game, out: &mut Vec<Tile>) {
        out.extend(game_box::first_tile(game).and_then(|(_, tile)| tile));
    }

    fn set_up(game: &mut Game, _: bool) -> Result<(), SetupError> {
        printed_only::set_up(game)?;
        game_box::set_up(game);
        Ok(())
    }

    fn gives_turn(game: &Game, player: PlayerId) -> bool {
        open_tiles::gives_turn(game, player)
    }

    fn turn_begins(game: &mut Game) {
        open_tiles::offer(game);
    }

    fn second_half_begins(game: &mut Game) {
        open_tiles::offer(game);
    }

    fn game_ends(game: &mut Game) {
        game.schedule(Moment::FINAL_HOUSE_RULES, PayAtEnd);
    }

    fn suspends(game: &Game, ruling: Ruling, _: Option<FigureId>) -> bool {
        let pays_everyone = |it: &Active| matches!(it.clause.effect, Effect::Pays { everyone: true, .. });
        (ruling == ruling::base::MAJORITY && state(game).clauses().iter().any(pays_everyone))
            || (ruling == ruling::base::TILE_ADJACENT && matches!(game_box::first_tile(game), Some((_, None))))
    }

    fn check_drawn_tile(game: &Game, tile: Tile, _: &[Tile], sink: &mut Objections) -> Legality {
        game_box::check_drawn_tile(game, tile, sink)?;
        printed_only::check_drawn_tile(game, tile, sink)
    }

    fn check_place(game: &Game, tile: Tile, cell: Cell, sink: &mut Objections) -> Legality {
        bans::check_place(game, tile, cell, sink)
    }

    fn tile_placed(game: &mut Game, tile: TileId) {
        open_tiles::tile_placed(game);
        points::tile_placed(game, tile);
    }

    fn puts_elsewhere(game: &Game, kind: &'static FigureKind, out: &mut Vec<Action>) {
        bans::puts_elsewhere(game, kind, out);
    }

    fn reaches(game: &Game, put: &Put) -> bool {
        bans::reaches(game, put)
    }

    fn admits(game: &Game, put: &Put) -> bool {
        bans::is_waived_for(game, ruling::base::FEATURE_UNOCCUPIED.into(), put).is_some()
    }

    fn check_put(game: &Game, put: &Put, sink: &mut Objections) -> Legality {
        game_box::check_put(game, put, sink)?;
        bans::check_put(game, put, sink)
    }

    fn paying(game: &Game, scoring: &Scoring, award: &mut Award) {
        points::paying(game, scoring, award);
    }

    fn after_feature(_: &Game, effects: &mut FeatureEffects) {
        effects.push((AfterFeature::HouseRules, points::feature_scored));
    }

    fn show(game: &Game, out: &mut Vec<ShownFact>) {
        open_tiles::show(game, out);
    }

    fn invariants(game: &Game) -> Result<(), String> {
        game_box::invariants(game)?;
        open_tiles::invariants(game)
    }
}
