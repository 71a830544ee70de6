//! What JCloisterZone waits for, in terms of our decisions. It skips a step that offers nothing, and joins some.

use crate::expansions::tower::Ransom;
use crate::expansions::tunnel::Dig;
use crate::game::{Decision, Half, Need, PlayerId, Slot, Waiting};
use crate::rules::{Action, Game, Variant, hooks};

/// The decisions that JCloisterZone offers together with the figure.
const WITH_THE_FIGURE: [&str; 2] = ["princess", "robbers-son"];

/// The names of the phases that can wait for a player, less their ending `Phase`.
pub const NAMES: [&str; 27] = [
    "Abbey",
    "AbbeyEndGame",
    "Action",
    "Bazaar",
    "Castle",
    "ChangeFerries",
    "CocCount",
    "CocFinalScoring",
    "CocFollower",
    "CocScoring",
    "CommitAbbeyPass",
    "CommitAction",
    "CornCircle",
    "DragonMove",
    "Escape",
    "GameOver",
    "GoldPiece",
    "MageAndWitch",
    "Phantom",
    "PlaceFerry",
    "RussianPromosTrap",
    "Shepherd",
    "ShepherdPlacementConfirm",
    "Tile",
    "TowerCapture",
    "Tunnel",
    "Wagon",
];

#[derive(Clone, Copy)]
pub struct Phase {
    pub name: &'static str,
    pub player: PlayerId,
    pub can_pass: bool,
    /// Whether the player can only confirm.
    pub is_confirming: bool,
}

impl Phase {
    pub fn confirming(name: &'static str, player: PlayerId) -> Phase {
        Phase { name, player, can_pass: false, is_confirming: true }
    }

    /// The phase of the pending decision, unless JCloisterZone would not ask for it.
    pub fn of(game: &Game) -> Option<Phase> {
        let Waiting::Decision(Decision { name, player, need }) = game.waiting() else { return None };
        let (now, is_optional) = (game.now(), need == Need::Optional);
        let mut can_pass = is_optional;
        let name = match name {
            "tile" => {
                let hand = &game.stock.hands[player];
                can_pass =
                    !hand.is_empty() && !hand.iter().any(|&it| crate::expansions::base::fits_somewhere(game, it));
                "Tile"
            }
            _ if need == Need::Chance => return None,
            _ if is_optional && game.answers().is_empty() && !has_token_action(game) => return None,
            "abbey" if game.turn.half == Half::Second => "Abbey",
            "abbey" if !game.stock.hands[player].is_empty() => return None,
            "abbey" if crate::expansions::base::has_no_tile(game) => "AbbeyEndGame",
            "abbey" => "Abbey",
            "figure" | "flier" if now.is_in(Slot::SecondFigure) => "Phantom",
            "figure" | "flier" | "princess" | "robbers-son" => "Action",
            "capture" | "exchange" => "TowerCapture",
            "gold" => "GoldPiece",
            "ferry" if is_optional => "ChangeFerries",
            "ferry" => "PlaceFerry",
            "flock" => "Shepherd",
            "dragon" => "DragonMove",
            "castle" => "Castle",
            "count" if game.is_ending() => "CocFinalScoring",
            "count" if now.is_in(Slot::Scoring) => "CocScoring",
            "count" if game.answers().iter().any(crate::expansions::base::Put::is) => "CocFollower",
            "count" => "CocCount",
            "wagon" => "Wagon",
            "crop-circle" => "CornCircle",
            "escape" => "Escape",
            "bid" | "deal" => "Bazaar",
            _ => "MageAndWitch",
        };
        Some(Phase { name, player, can_pass, is_confirming: false })
    }
}

/// Whether the pending decision is part of JCloisterZone's one action.
pub fn is_action(game: &Game) -> bool {
    matches!(game.waiting(), Waiting::Decision(it) if it.name == "figure" || WITH_THE_FIGURE.contains(&it.name))
}

/// The bridges and tunnel tokens that the active player may lay now.
pub fn token_actions(game: &Game) -> Vec<Action> {
    let mut all = Vec::new();
    hooks::free_actions(game, &mut all);
    all.retain(|action| !Ransom::is(action) && game.allows(game.turn.player, action));
    all
}

fn has_token_action(game: &Game) -> bool {
    is_action(game) && game.now().is_in(Slot::Figure) && !token_actions(game).is_empty()
}

/// Whether the figures are placed, and a tunnel token could still be.
pub fn may_dig_late(game: &Game) -> bool {
    (game.now().is_in(Slot::FiguresMoved) || game.now().is_in(Slot::BeforeScoring))
        && token_actions(game).iter().any(Dig::is)
}
