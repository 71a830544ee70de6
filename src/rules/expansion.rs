//! The points at which an expansion takes part in a game.

use super::base::Put;
use super::prelude::*;
use super::{AnyTask, each_in_play};

/// A fact about the state of a game, with the token that shows it on the board if there is one.
#[derive(Clone, Debug)]
pub struct Showing {
    pub fact: String,
    pub token: Option<(char, TileId, Option<PartId>)>,
}

impl Showing {
    pub fn fact(fact: String) -> Showing {
        Showing { fact, token: None }
    }
}

/// An expansion, as its state. Every hook does nothing unless the expansion says otherwise.
///
/// Hooks run in no promised order. What must happen in order is scheduled on the agenda, at a [`Moment`].
#[allow(unused_variables)]
pub trait Expansion: Clone + Default {
    const CONTENTS: &'static Contents;
    type Actions: Verb<Rules>;
    type Tasks: Task<Rules>;

    /// Completes and checks a set-up. `from_the_start` is set when no tiles were given.
    fn set_up(game: &mut Game, from_the_start: bool) -> Result<(), Misplaced> {
        Ok(())
    }

    fn turn_begins(game: &mut Game) {}
    fn second_half_begins(game: &mut Game) {}
    fn turn_ends(game: &mut Game) {}
    fn game_ends(game: &mut Game) {}

    /// How many tiles the player may draw now beyond a full hand.
    fn extra_draws(game: &Game) -> usize {
        0
    }

    /// Whether a drawn tile that fits nowhere may be swapped although another one fits.
    fn may_swap_misfit(game: &Game) -> bool {
        false
    }

    /// Vetoes a tile that is to come out of the bag, `earlier` others of the same draw before it.
    fn vet_drawn_tile(game: &Game, tile: Tile, earlier: &[Tile], sink: &mut Objections) -> Vetted {
        ALLOWED
    }

    /// Adds its own rulings to the base game's when more tiles are drawn than there is room for.
    fn vet_overdraw(game: &Game, sink: &mut Objections) -> Vetted {
        ALLOWED
    }

    /// Adds its own rulings to the base game's when a turn has no further tile to place.
    fn vet_tile_too_many(game: &Game, sink: &mut Objections) -> Vetted {
        ALLOWED
    }

    fn vet_place(game: &Game, tile: Tile, cell: Cell, sink: &mut Objections) -> Vetted {
        ALLOWED
    }

    /// The last look at the features as they are before a tile joins them.
    fn tile_coming(game: &mut Game, tile: Tile, cell: Cell) {}
    fn tile_placed(game: &mut Game, tile: TileId) {}

    /// Lists what the player might do instead of placing a figure.
    fn figure_actions(game: &Game, out: &mut Vec<Action>) {}

    /// A free action for a random player to try now, about as often as a person would think of one.
    fn guess_free_action(game: &Game, pick: Pick) -> Option<Action> {
        None
    }

    /// Lists at least every free action that the active player may take now.
    fn free_actions(game: &Game, out: &mut Vec<Action>) {}

    fn vet_put(game: &Game, put: &Put, sink: &mut Objections) -> Vetted {
        ALLOWED
    }

    fn figure_entered(game: &mut Game, figure: FigureId, cause: Ruling) {}
    fn figure_left(game: &mut Game, figure: FigureId, from: Place, cause: Ruling) {}

    /// The switch that decides whether special figures follow a last follower that left for this cause.
    fn stranding_rule(game: &Game, cause: Ruling) -> Option<Switch> {
        None
    }

    /// Adds to what a feature is worth to a player. `size` counts its tiles, or a field's completed cities.
    fn appraise(game: &Game, part: PartId, size: u32, award: &mut Award) {}

    /// A completed feature is about to be scored, occupied or not.
    fn feature_completed(game: &mut Game, part: PartId) {}

    /// The ruling that sends figures home from this completed feature, where it is not the usual one.
    fn homecoming_rule(game: &Game, part: PartId) -> Option<Ruling> {
        None
    }

    fn points_awarded(game: &mut Game, award: &Award) {}

    /// Lists the facts that describe its state.
    fn show(game: &Game, out: &mut Vec<Showing>) {}

    /// Says what is wrong if one of its pieces has been lost, doubled or put where it cannot be.
    fn invariants(game: &Game) -> Result<(), String> {
        Ok(())
    }
}

/// Each hook, called for every expansion in play.
pub mod hooks {
    use super::*;

    macro_rules! to_all {
        ($(fn $hook:ident($game:ident: $access:ty $(, $arg:ident: $type:ty)*);)+) => {$(
            #[inline]
            pub fn $hook($game: $access $(, $arg: $type)*) {
                each_in_play!($game, |Each| Each::$hook($game $(, $arg)*));
            }
        )+};
    }

    macro_rules! until_refused {
        ($(fn $hook:ident($game:ident: $access:ty $(, $arg:ident: $type:ty)*) -> $result:ty = $fine:expr;)+) => {$(
            #[inline]
            pub fn $hook($game: $access $(, $arg: $type)*) -> $result {
                each_in_play!($game, |Each| Each::$hook($game $(, $arg)*)?);
                $fine
            }
        )+};
    }

    macro_rules! first_answer {
        ($(fn $hook:ident($game:ident: $access:ty $(, $arg:ident: $type:ty)*) -> $answer:ty;)+) => {$(
            #[inline]
            pub fn $hook($game: $access $(, $arg: $type)*) -> Option<$answer> {
                each_in_play!($game, |Each| if let Some(answer) = Each::$hook($game $(, $arg)*) {
                    return Some(answer);
                });
                None
            }
        )+};
    }

    macro_rules! whether_any {
        ($($hook:ident),+) => {$(
            #[inline]
            pub fn $hook(game: &Game) -> bool {
                let mut any = false;
                each_in_play!(game, |Each| any |= Each::$hook(game));
                any
            }
        )+};
    }

    to_all! {
        fn second_half_begins(game: &mut Game);
        fn tile_coming(game: &mut Game, tile: Tile, cell: Cell);
        fn tile_placed(game: &mut Game, tile: TileId);
        fn figure_actions(game: &Game, out: &mut Vec<Action>);
        fn free_actions(game: &Game, out: &mut Vec<Action>);
        fn appraise(game: &Game, part: PartId, size: u32, award: &mut Award);
        fn feature_completed(game: &mut Game, part: PartId);
        fn show(game: &Game, out: &mut Vec<Showing>);
    }

    until_refused! {
        fn set_up(game: &mut Game, from_the_start: bool) -> Result<(), Misplaced> = Ok(());
        fn vet_drawn_tile(game: &Game, tile: Tile, earlier: &[Tile], sink: &mut Objections) -> Vetted = ALLOWED;
        fn vet_overdraw(game: &Game, sink: &mut Objections) -> Vetted = ALLOWED;
        fn vet_tile_too_many(game: &Game, sink: &mut Objections) -> Vetted = ALLOWED;
        fn vet_place(game: &Game, tile: Tile, cell: Cell, sink: &mut Objections) -> Vetted = ALLOWED;
        fn vet_put(game: &Game, put: &Put, sink: &mut Objections) -> Vetted = ALLOWED;
        fn invariants(game: &Game) -> Result<(), String> = Ok(());
    }

    pub fn extra_draws(game: &Game) -> usize {
        let mut extra = 0;
        each_in_play!(game, |Each| extra += Each::extra_draws(game));
        extra
    }

    whether_any!(may_swap_misfit);

    first_answer! {
        fn stranding_rule(game: &Game, cause: Ruling) -> Switch;
        fn homecoming_rule(game: &Game, part: PartId) -> Ruling;
        fn guess_free_action(game: &Game, pick: Pick) -> Action;
    }
}

impl RuleSet for Rules {
    type Action = Action;
    type Task = AnyTask;

    const ORDER_OF_PLAY: Ruling = ruling::base::TURN_ORDER;

    fn can_play(game: &Game, player: PlayerId) -> bool {
        base::can_draw(game) || !game.stock.hands[player].is_empty()
    }

    fn turn_begins(game: &mut Game) {
        each_in_play!(game, |Each| Each::turn_begins(game));
    }

    fn turn_ends(game: &mut Game) {
        each_in_play!(game, |Each| Each::turn_ends(game));
    }

    fn game_ends(game: &mut Game) {
        each_in_play!(game, |Each| Each::game_ends(game));
    }

    fn figure_entered(game: &mut Game, figure: FigureId, cause: Ruling) {
        each_in_play!(game, |Each| Each::figure_entered(game, figure, cause));
    }

    fn figure_left(game: &mut Game, figure: FigureId, from: Place, cause: Ruling) {
        game.record(|game| base::departure(game, figure, from, cause));
        each_in_play!(game, |Each| Each::figure_left(game, figure, from, cause));
    }

    fn points_awarded(game: &mut Game, award: &Award) {
        game.record(|game| base::scoring_event(game, award));
        each_in_play!(game, |Each| Each::points_awarded(game, award));
    }
}
