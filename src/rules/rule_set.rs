//! What the state machine calls: the hooks, and the base game's words for events.

use super::prelude::*;

impl RuleSet for Rules {
    type Action = Action;
    type Task = AnyTask;

    const ORDER_OF_PLAY: Ruling = ruling::base::TURN_ORDER;

    #[inline]
    fn can_play(game: &Game, player: PlayerId) -> bool {
        base::can_draw(game)
            || !game.stock.hands[player].is_empty()
            || game.stock.unnamed.contains(&player)
            || hooks::gives_turn(game, player)
    }

    #[inline]
    fn check_action(game: &Game, action: &Action, sink: &mut Objections) -> Legality {
        hooks::check_action(game, action, sink)
    }

    fn step_event(game: &Game, player: PlayerId, action: &Action) -> Event {
        base::step_event(game, player, action)
    }

    #[inline]
    fn turn_begins(game: &mut Game) {
        hooks::turn_begins(game);
    }

    #[inline]
    fn turn_ends(game: &mut Game) {
        hooks::turn_ends(game);
    }

    fn game_ends(game: &mut Game) {
        hooks::game_ends(game);
    }

    fn figure_entered(game: &mut Game, figure: FigureId, cause: Ruling) {
        hooks::figure_entered(game, figure, cause);
    }

    fn figure_left(game: &mut Game, figure: FigureId, from: Place, cause: Ruling) {
        game.record(|game| base::departure(game, figure, from, cause));
        hooks::figure_left(game, figure, from, cause);
    }

    fn points_awarded(game: &mut Game, award: &Award) {
        game.record(|game| base::scoring_event_in_full(game, award));
        hooks::points_awarded(game, award);
    }
}
