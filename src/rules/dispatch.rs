//! The static dispatch that joins the expansions' actions, tasks, state and hooks into one rule set.

use super::{Game, Rules};
use crate::game::{ALLOWED, Legality, Playable, PlayerId, Ruling, Task};

/// A type that is one case of all actions or all tasks.
pub trait Variant<All> {
    fn of(any: &All) -> Option<&Self>;

    fn is(any: &All) -> bool {
        Self::of(any).is_some()
    }
}

/// The actions or tasks of an expansion that has none.
#[derive(Clone, Copy)]
pub enum Nothing {}

impl Task<Rules> for Nothing {}

impl Playable<Rules> for Nothing {
    fn ruling(&self) -> Ruling {
        match *self {}
    }

    fn say(&self, _: &Game) -> String {
        match *self {}
    }

    fn apply(self, _: &mut Game, _: PlayerId) {}
}

/// Writes one method that hands the call on to whichever case the enum holds.
macro_rules! forward {
    ([$($case:ident)+] fn $name:ident(&self $(, $arg:ident: $type:ty)*) $(-> $result:ty)?) => {
        forward!(@ [$($case)+] [&Self] $name [$($arg: $type),*] ($($arg),*) $($result)?);
    };
    ([$($case:ident)+] fn $name:ident(self $(, $arg:ident: $type:ty)*)) => {
        forward!(@ [$($case)+] [Self] $name [$($arg: $type),*] ($($arg),*));
    };
    (@ [$($case:ident)+] [$receiver:ty] $name:ident [$($params:tt)*] $args:tt $($result:ty)?) => {
        #[inline]
        fn $name(self: $receiver, $($params)*) $(-> $result)? {
            match self { $(Self::$case(inner) => inner.$name $args),+ }
        }
    };
}

/// Makes an enum of actions an action.
macro_rules! action_enum {
    ($name:ident $cases:tt) => {
        const _: () = {
            use $crate::game::{Legality, Objections, Playable, PlayerId, Ruling, Slot};
            use $crate::rules::{Game, Rules};
            impl Playable<Rules> for $name {
                forward!($cases fn ruling(&self) -> Ruling);
                forward!($cases fn say(&self, game: &Game) -> String);
                forward!($cases fn is_free(&self) -> bool);
                forward!($cases fn may_return(&self, game: &Game, figure: &$crate::game::Figure) -> bool);
                forward!($cases fn lays(&self) -> Option<$crate::board::Tile>);
                forward!($cases fn brings(&self) -> Option<&'static $crate::game::FigureKind>);
                forward!($cases fn includes(&self, game: &Game, earlier: &$crate::rules::Action) -> bool);
                forward!($cases fn slot(&self) -> Option<Slot>);
                forward!($cases fn check_out_of_order(&self, game: &Game, sink: &mut Objections) -> Legality);
                forward!($cases fn check(&self, game: &Game, player: PlayerId, sink: &mut Objections) -> Legality);
                forward!($cases fn apply(self, game: &mut Game, player: PlayerId));
            }
        };
    };
}

/// Makes an enum of tasks a task.
macro_rules! task_enum {
    ($name:ident $cases:tt) => {
        const _: () = {
            use $crate::game::{Decision, Legality, Objections, Task};
            use $crate::rules::{Action, Game, Rules};
            impl Task<Rules> for $name {
                forward!($cases fn decision(&self, game: &Game) -> Option<Decision>);
                forward!($cases fn run(self, game: &mut Game));
                forward!($cases fn takes(&self, game: &Game, action: &Action) -> bool);
                forward!($cases fn repeats(&self) -> bool);
                forward!($cases fn is_open_to_all(&self) -> bool);
                forward!($cases fn guess(&self, game: &Game, pick: $crate::game::Pick) -> Option<Action>);
                forward!($cases fn candidates(&self, game: &Game, out: &mut Vec<Action>));
                forward!($cases fn duty(&self, game: &Game, sink: &mut Objections) -> Legality);
            }
        };
    };
}

/// Gathers an expansion's types into an enum, and makes each a case of the enum for all expansions.
macro_rules! gather {
    ($own:ident in $all:ident::$expansion:ident: $($case:ident),+) => {
        #[derive(Clone)]
        pub enum $own { $($case($case)),+ }
        $(
            impl From<$case> for $crate::rules::$all {
                #[inline]
                fn from(inner: $case) -> Self {
                    Self::$expansion($own::$case(inner))
                }
            }

            impl $crate::rules::dispatch::Variant<$crate::rules::$all> for $case {
                #[inline]
                fn of(any: &$crate::rules::$all) -> Option<&Self> {
                    if let $crate::rules::$all::$expansion($own::$case(inner)) = any { Some(inner) } else { None }
                }
            }
        )+
    };
}

/// Declares an expansion's actions, as the enum `Actions`.
macro_rules! actions {
    ($expansion:ident: $($case:ident),+) => {
        gather!(Actions in Action::$expansion: $($case),+);
        action_enum!(Actions [$($case)+]);
    };
}

/// Declares an expansion's tasks, as the enum `Tasks`.
macro_rules! tasks {
    ($expansion:ident: $($case:ident),+) => {
        gather!(Tasks in AnyTask::$expansion: $($case),+);
        task_enum!(Tasks [$($case)+]);
    };
}

/// Assembles the rule set. The leading `$` lets this macro write another.
macro_rules! register {
    ($d:tt $($module:ident::$expansion:ident $(as $state:ident)?,)+) => {
        #[derive(Clone, Copy)]
        pub enum Index { $($expansion),+ }

        /// Every expansion's state. One that is not in play keeps its empty default and is never called.
        #[derive(Default)]
        pub struct Rules {
            pub uses: Uses,
            /// One bit for each expansion of which anything is in play.
            pub in_play: u64,
            $($($state: $module::$expansion,)?)+
        }

        impl Clone for Rules {
            fn clone(&self) -> Rules {
                let mut copy = Rules::default();
                copy.clone_from(self);
                copy
            }

            fn clone_from(&mut self, source: &Rules) {
                $($(if self.has(Index::$expansion) || source.has(Index::$expansion) {
                    self.$state.clone_from(&source.$state);
                })?)+
                (self.uses, self.in_play) = (source.uses, source.in_play);
            }
        }

        impl Rules {
            pub fn new(uses: Uses, house_rules: house_rules::HouseRules) -> Rules {
                // The words of the house rules are always in use, but their hooks are called only if there is one.
                let in_play = uses.boxes() & !u64::from(!house_rules.are_in_play());
                let mut rules = Rules { uses, in_play, ..Rules::default() };
                rules.house_rules = house_rules;
                rules
            }

            pub fn has_house_rules(&self) -> bool {
                self.has(Index::HouseRules)
            }

            pub fn has_expansions(&self) -> bool {
                self.in_play & !(1 << Index::HouseRules as u8 | 1 << Index::Base as u8) != 0
            }

            /// Whether it is the base game with no written house rule.
            pub fn is_plain(&self) -> bool {
                self.in_play == 1 << Index::Base as u8
            }

            /// Whether anything of this expansion is in play.
            pub fn has(&self, expansion: Index) -> bool {
                self.in_play >> expansion as u8 & 1 == 1
            }
        }

        /// Anything that can be played.
        #[derive(Clone)]
        #[expect(dead_code, reason = "the variant of an expansion with no actions holds `Nothing`")]
        pub enum Action { $($expansion(<$module::$expansion as Expansion>::Actions)),+ }
        action_enum!(Action [$($expansion)+]);

        /// Anything that can be on the agenda.
        #[derive(Clone)]
        #[expect(dead_code, reason = "the variant of an expansion with no tasks holds `Nothing`")]
        pub enum AnyTask { $($expansion(<$module::$expansion as Expansion>::Tasks)),+ }
        task_enum!(AnyTask [$($expansion)+]);

        /// What each expansion consists of: the house rules, the base game, and then the others.
        pub const REGISTERED: &[&Contents] = &[$(<$module::$expansion as Expansion>::CONTENTS),+];

        /// What is in each box, the base game's first.
        pub static ALL: &[&Contents] = REGISTERED.split_at(1).1;

        /// Runs an expression for each expansion in play, with the given name standing for its type.
        macro_rules! each_in_play {
            ($d game:ident, |$d each:ident| $d body:expr) => {{
                let in_play = $d game.rules.in_play;
                'all: {
                    $(
                        // Stopping once no later bit is set is what keeps the base game from paying for the rest.
                        let left = in_play >> $crate::expansions::Index::$expansion as u8;
                        if left == 0 {
                            break 'all;
                        } else if left & 1 == 1 {
                            type $d each = $crate::expansions::$module::$expansion;
                            $d body;
                        }
                    )+
                }
            }};
        }
        pub(crate) use each_in_play;
    };
}

/// What a hook returns. Expansions are asked until one of them gives a final answer.
pub trait Answer {
    /// The answer of an expansion that has nothing to say.
    const NONE: Self;

    fn is_final(&self) -> bool;
}

/// Every expansion is told.
impl Answer for () {
    const NONE: () = ();

    #[inline]
    fn is_final(&self) -> bool {
        false
    }
}

/// It holds if any expansion says so.
impl Answer for bool {
    const NONE: bool = false;

    #[inline]
    fn is_final(&self) -> bool {
        *self
    }
}

impl<T> Answer for Option<T> {
    const NONE: Self = None;

    #[inline]
    fn is_final(&self) -> bool {
        self.is_some()
    }
}

impl Answer for Legality {
    const NONE: Legality = ALLOWED;

    #[inline]
    fn is_final(&self) -> bool {
        self.is_break()
    }
}

impl<E> Answer for Result<(), E> {
    const NONE: Self = Ok(());

    #[inline]
    fn is_final(&self) -> bool {
        self.is_err()
    }
}

/// Makes two things of each signature: a method of the trait `Expansion`, and a function in the module `hooks` that
/// calls it for the expansions in play. The return type says how their answers combine: see [`Answer`].
macro_rules! hooks {
    ($($(#[$doc:meta])+ fn $hook:ident($game:ident: $access:ty $(, $arg:ident: $type:ty)*) $(-> $answer:ty)?;)+) => {
        /// An expansion, as its state. Every hook does nothing unless the expansion says otherwise.
        ///
        /// A hook must not rely on being called before or after another expansion's. What has to happen in order is
        /// scheduled at a [`Moment`] of `order_of_play.rs`.
        #[allow(unused_variables)]
        pub trait Expansion: Clone + Default {
            const CONTENTS: &'static Contents;
            type Actions: Playable<Rules>;
            type Tasks: Task<Rules>;

            $(
                $(#[$doc])+
                #[inline]
                fn $hook($game: $access $(, $arg: $type)*) $(-> $answer)? {
                    $crate::rules::dispatch::Answer::NONE
                }
            )+
        }

        /// Each hook of [`Expansion`], called for every expansion in play.
        pub mod hooks {
            use $crate::expansions::each_in_play;
            use $crate::rules::dispatch::Answer;
            use $crate::rules::prelude::*;

            $(
                $(#[$doc])+
                #[inline]
                pub fn $hook($game: $access $(, $arg: $type)*) $(-> $answer)? {
                    #[inline(never)]
                    fn ask_each($game: $access $(, $arg: $type)*) $(-> $answer)? {
                        each_in_play!($game, |Each| {
                            let answer = Each::$hook($game $(, $arg)*);
                            if answer.is_final() {
                                return answer;
                            }
                        });
                        Answer::NONE
                    }
                    // The base game by itself is called directly, and so pays nothing for the others.
                    if $game.rules.is_plain() {
                        base::Base::$hook($game $(, $arg)*)
                    } else {
                        ask_each($game $(, $arg)*)
                    }
                }
            )+
        }
    };
}
