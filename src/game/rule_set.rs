//! What a game needs from its rules.

use super::{
    ALLOWED, Award, Event, Figure, FigureId, FigureKind, Game, Legality, Objections, Place, PlayerId, Ruling, Slot,
};
use crate::board::Tile;

/// The rules in play, with whatever state they keep.
pub trait RuleSet: Clone + Sized {
    type Action: Playable<Self>;
    type Task: Task<Self>;

    /// The ruling that an action breaks by coming at the wrong time or from the wrong player.
    const ORDER_OF_PLAY: Ruling;

    /// Whether the player has a turn to play.
    fn can_play(game: &Game<Self>, player: PlayerId) -> bool;
    /// Lets any expansion object to any action.
    fn check_action(game: &Game<Self>, action: &Self::Action, sink: &mut Objections) -> Legality;
    fn step_event(game: &Game<Self>, player: PlayerId, action: &Self::Action) -> Event;
    fn turn_begins(game: &mut Game<Self>);
    fn turn_ends(game: &mut Game<Self>);
    fn game_ends(game: &mut Game<Self>);
    fn figure_entered(game: &mut Game<Self>, figure: FigureId, cause: Ruling);
    fn figure_left(game: &mut Game<Self>, figure: FigureId, from: Place, cause: Ruling);
    fn points_awarded(game: &mut Game<Self>, award: &Award);
}

/// Something that a player or chance does.
pub trait Playable<R: RuleSet>: Clone {
    /// The ruling that provides for it.
    fn ruling(&self) -> Ruling;

    /// The step that plays it.
    fn say(&self, game: &Game<R>) -> String;

    /// A free action answers no decision, and `check` judges its timing too.
    fn is_free(&self) -> bool {
        false
    }

    /// Whether it is a free action that may bring this figure back to its owner's supply.
    fn may_return(&self, _game: &Game<R>, _figure: &Figure) -> bool {
        false
    }

    /// The slot whose usual decision it answers: `Slot::Figure` for anything done instead of placing a figure.
    fn slot(&self) -> Option<Slot> {
        None
    }

    /// The tile that it plays from the hand or the bag.
    fn lays(&self) -> Option<Tile> {
        None
    }

    /// The kind of figure that it takes from the supply.
    fn brings(&self) -> Option<&'static FigureKind> {
        None
    }

    /// Whether playing this says all that the action just before it said, as a placement does for its draw.
    fn includes(&self, _game: &Game<R>, _earlier: &R::Action) -> bool {
        false
    }

    /// Adds its own rulings to the refusal when it comes at the wrong time.
    fn check_out_of_order(&self, _game: &Game<R>, sink: &mut Objections) -> Legality {
        sink.forbid(self.ruling(), "this is not the moment for it")
    }

    /// Names every other ruling that it breaks. This is asked at any point of a game.
    fn check(&self, _game: &Game<R>, _player: PlayerId, _sink: &mut Objections) -> Legality {
        ALLOWED
    }

    fn apply(self, game: &mut Game<R>, player: PlayerId);
}

/// An entry of the agenda: a decision to wait for, or something that happens by itself.
pub trait Task<R: RuleSet>: Clone {
    /// What the game waits for here, if anything.
    fn decision(&self, _game: &Game<R>) -> Option<Decision> {
        None
    }

    /// What happens when there is nothing to decide, or the decision is declined.
    fn run(self, _game: &mut Game<R>) {}

    /// Whether the action is of the sort that answers the decision.
    fn takes(&self, _game: &Game<R>, _action: &R::Action) -> bool {
        false
    }

    /// Whether the task stays on the agenda after an answer, until it has no decision left.
    fn repeats(&self) -> bool {
        false
    }

    /// Whether other players than the one who is waited for may answer too.
    fn is_open_to_all(&self) -> bool {
        false
    }

    /// One of the candidates, each as likely as the next, where that is quicker than listing them.
    ///
    /// Tiles come from the end of the bag, which the caller has shuffled.
    fn guess(&self, _game: &Game<R>, _pick: Pick) -> Option<R::Action> {
        None
    }

    /// Lists at least every legal answer. An outcome of chance is listed as often as it is likely.
    fn candidates(&self, _game: &Game<R>, _out: &mut Vec<R::Action>) {}

    /// Names the rulings that make the decision a duty.
    fn duty(&self, _game: &Game<R>, _sink: &mut Objections) -> Legality {
        ALLOWED
    }
}

/// Something that the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The word for it after `pending`.
    pub name: &'static str,
    pub player: PlayerId,
    pub need: Need,
}

impl Decision {
    pub fn optional(name: &'static str, player: PlayerId) -> Decision {
        Decision { name, player, need: Need::Optional }
    }

    pub fn mandatory(name: &'static str, player: PlayerId) -> Decision {
        Decision { name, player, need: Need::Mandatory }
    }

    pub fn chance(name: &'static str, player: PlayerId) -> Decision {
        Decision { name, player, need: Need::Chance }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Optional,
    Mandatory,
    /// Mandatory, and nobody's choice.
    Chance,
}

/// The caller's source of chance: given a count, it returns a number below it.
pub type Pick<'a> = &'a mut dyn FnMut(usize) -> usize;

pub fn pick_one<T>(items: impl IntoIterator<Item = T>, pick: Pick) -> Option<T> {
    let mut items: smallvec::SmallVec<[T; 32]> = items.into_iter().collect();
    (!items.is_empty()).then(|| items.swap_remove(pick(items.len())))
}
