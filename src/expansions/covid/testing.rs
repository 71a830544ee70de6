//! Tests. However a living figure comes to be on an infected feature, it draws a card at once.

use super::deck::Card;
use super::infection::is_infected;
use super::{COVID, r, with};
use crate::rules::prelude::*;

pub static TEST: Phrase = Phrase::step(
    "test {figure} negative|positive|death",
    "test red meeple at 0,0 negative",
    "the card that a figure draws; tests that are due together may come in any order",
    |game, args| {
        let (figure, word): (FigureRef, &str) = args.read();
        let figure = figure.find_preferring(game, args.actor, |figure| game.rules.covid.testing.is_due(figure))?;
        Ok(Test { figure, card: Card::named(word) }.into())
    },
);

#[derive(Clone, Default)]
pub struct Testing {
    /// The figures known to be on an infected feature, which need no further test for that.
    exposed: SmallVec<[FigureId; 8]>,
    /// Each figure that must draw a card, and the ruling that says so.
    due: SmallVec<[(FigureId, Ruling); 4]>,
    /// Under the older rule: who was put on the COVID-19 tile's field and has not failed the test.
    immune: SmallVec<[FigureId; 8]>,
}

impl Testing {
    fn is_due(&self, figure: FigureId) -> bool {
        self.due.iter().any(|&(due, _)| due == figure)
    }
}

fn on_infected(game: &Game) -> SmallVec<[FigureId; 8]> {
    game.figures.standing().filter(|&(_, part)| is_infected(game, part)).map(|(figure, _)| figure.id).collect()
}

/// Nothing triggers during a set-up.
pub fn take_as_tested(game: &mut Game) {
    game.rules.covid.testing.exposed = on_infected(game);
}

/// Finds who has newly come to be on an infected feature, and if `tested`, calls for their tests.
pub fn find_exposed(game: &mut Game, ruling: Ruling, tested: bool) {
    if game.rules.covid.infection.tokens().is_empty() {
        return game.rules.covid.testing.exposed.clear();
    }
    let now = on_infected(game);
    let before = std::mem::replace(&mut game.rules.covid.testing.exposed, now.clone());
    for figure in now.into_iter().filter(|figure| tested && !before.contains(figure)) {
        if !game.rules.covid.testing.immune.contains(&figure) {
            call_for_test(game, figure, ruling, false);
        }
    }
}

pub fn arrived(game: &mut Game, figure: FigureId, cause: Ruling) {
    forget(game, figure);
    let Some(part) = game.figures[figure].part().filter(|&part| is_infected(game, part)) else { return };
    game.rules.covid.testing.exposed.push(figure);
    let switch = with::arrivals::switch_for(game, part, cause);
    if switch.is_none_or(|switch| game.on(switch)) {
        let ruling = switch.map_or(r::TEST_ON_PLACEMENT, Ruling::from);
        call_for_test(game, figure, ruling, with::abbey_and_mayor::is_tested_anyway(game, cause));
    }
    if !game.on(r::FIELD_INFECTED) && game.board.kind(part) == &FIELD && game.board.count_marks(part, &COVID) > 0 {
        game.rules.covid.testing.immune.push(figure);
    }
}

fn call_for_test(game: &mut Game, figure: FigureId, ruling: Ruling, if_lifeless: bool) {
    if (game.figures[figure].kind.living || if_lifeless)
        && !with::bridges_castles_and_bazaars::is_spared(game, &game.figures[figure])
        && !with::castle_lords::is_spared(game, &game.figures[figure])
    {
        game.rules.covid.testing.due.push((figure, ruling));
        if game.rules.covid.testing.due.len() == 1 {
            game.schedule(Moment::AT_ONCE, TestsDue);
        }
    }
}

pub fn forget(game: &mut Game, figure: FigureId) {
    let Testing { exposed, due, immune, .. } = &mut game.rules.covid.testing;
    exposed.retain(|other| *other != figure);
    immune.retain(|other| *other != figure);
    due.retain(|(other, _)| *other != figure);
}

#[derive(Clone)]
pub struct TestsDue;

impl Task<Rules> for TestsDue {
    fn decision(&self, game: &Game) -> Option<Decision> {
        game.rules.covid.testing.due.first().map(|_| Decision::chance("test", game.turn.player))
    }

    fn takes(&self, _: &Game, action: &Action) -> bool {
        Test::is(action)
    }

    fn repeats(&self) -> bool {
        true
    }

    fn is_open_to_all(&self) -> bool {
        true
    }

    /// Only the card is left to chance, so that it does not depend on how many figures wait.
    fn guess(&self, game: &Game, pick: Pick) -> Option<Action> {
        let &(figure, _) = game.rules.covid.testing.due.first()?;
        let cards = game.rules.covid.deck.odds().flat_map(|(card, count)| std::iter::repeat_n(card, count as usize));
        Some(Test { figure, card: pick_one(cards, pick)? }.into())
    }

    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        let testing = &game.rules.covid.testing;
        let is_first = |figure: &Figure| {
            game.figures.in_place(figure.owner, figure.kind, figure.place).find(|&it| testing.is_due(it))
                == Some(figure.id)
        };
        for &(figure, _) in testing.due.iter().filter(|(figure, _)| is_first(&game.figures[*figure])) {
            for (card, count) in game.rules.covid.deck.odds() {
                out.extend((0..count).map(|_| Action::from(Test { figure, card })));
            }
        }
    }

    fn duty(&self, game: &Game, sink: &mut Objections) -> Legality {
        for &(figure, ruling) in &game.rules.covid.testing.due {
            sink.forbid(ruling, format_args!("the {} must be tested", placed_figure(game, figure)))?;
        }
        sink.forbid(r::TEST_ON_ENTRY, "whoever comes onto an infected feature is tested")?;
        sink.forbid(r::LIVING_FIGURES, "every living figure is tested")
    }
}

#[derive(Clone)]
pub struct Test {
    figure: FigureId,
    card: Card,
}

impl Playable<Rules> for Test {
    fn ruling(&self) -> Ruling {
        self.card.ruling()
    }

    fn say(&self, game: &Game) -> String {
        say!(TEST, placed_figure(game, self.figure), self.card.name())
    }

    fn check_out_of_order(&self, _: &Game, _: &mut Objections) -> Legality {
        ALLOWED
    }

    fn check(&self, game: &Game, _: PlayerId, sink: &mut Objections) -> Legality {
        if !game.rules.covid.testing.is_due(self.figure) {
            check_undue(game, &game.figures[self.figure], sink)?;
        }
        let is_gone = !game.rules.covid.deck.can_give(self.card);
        sink.forbid_if(is_gone, r::TEST_DECK, format_args!("the deck has no {} card left", self.card.name()))
    }

    fn apply(self, game: &mut Game, _: PlayerId) {
        game.rules.covid.deck.draw(self.card);
        game.rules.covid.testing.due.retain(|(other, _)| *other != self.figure);
        match self.card {
            Card::Negative => {}
            Card::Positive => game.leave(self.figure, Place::Supply, self.ruling()),
            Card::Death => game.leave(self.figure, Place::Lost, self.ruling()),
        }
    }
}

/// Names the rulings by which a figure has no test due.
fn check_undue(game: &Game, figure: &Figure, sink: &mut Objections) -> Legality {
    sink.forbid_if(!figure.kind.living, r::LIVING_FIGURES, "only living figures are tested")?;
    sink.forbid_if(!figure.kind.living && figure.is_follower(), r::WAGON_UNTESTED, "a wagon is not tested")?;
    let is_on_bridge = with::bridges_castles_and_bazaars::is_spared(game, figure);
    sink.forbid_if(is_on_bridge, r::BRIDGE_TESTED, "it stands on a bridge")?;
    sink.forbid_if(with::castle_lords::is_spared(game, figure), r::CASTLE_LORD_TESTED, "it is a castle lord")?;
    with::arrivals::check_untested(game, figure, sink)?;
    let is_immune = game.rules.covid.testing.immune.contains(&figure.id);
    sink.forbid_if(is_immune, r::FIELD_INFECTED, "it is never tested again")?;
    sink.forbid(r::TEST_ON_PLACEMENT, "it has not just been put on an infected feature")?;
    sink.forbid(r::TEST_ON_MERGE, "its test is not due from a merger")?;
    sink.forbid(r::TEST_ON_SPREAD, "its feature has not just been infected")
}

pub fn invariants(game: &Game) -> Result<(), String> {
    if !game.rules.covid.testing.due.is_empty() && game.due_at_once().is_none() {
        return Err("the game has gone on although a test is due".into());
    }
    let missed = on_infected(game).into_iter().find(|figure| !game.rules.covid.testing.exposed.contains(figure));
    missed.map_or(Ok(()), |figure| {
        Err(format!("the {} came onto an infected feature unnoticed", placed_figure(game, figure)))
    })
}
