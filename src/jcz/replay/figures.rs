//! The moves of figures and tokens. A save tells like figures apart by their ids.

use super::*;
use crate::expansions::abbey_and_mayor::MoveWagon;
use crate::expansions::base::Put;
use crate::expansions::count_king_and_robber::OUT_OF_CARCASSONNE;
use crate::expansions::tower::{Capture, Ransom};
use crate::expansions::{crop_circles, russian_promos};
use crate::game::{Figure, Place, Playable};
use crate::jcz::save::{Deployed, MeeplePointer};
use crate::rules::shared::{Move, Remove};
use crate::rules::words::spot_here;
use crate::text::clipped;

impl Replay<'_> {
    /// Plays an action at the next decision that takes it. With no sender, it is whoever has to decide.
    pub(super) fn answer(&mut self, sender: Option<PlayerId>, action: Action) -> Outcome {
        let player =
            |replay: &Self| sender.or(replay.pending().map(|it| it.player)).unwrap_or(replay.game().turn.player);
        let is_there = |game: &Game, player| game.allows(player, &action) || game.takes(player, &action);
        while !is_there(self.game(), player(self)) && self.go_on()? {}
        self.play(player(self), action)
    }

    /// Any move that needs nothing but the game to be understood.
    pub(super) fn act(&mut self, message: &Message, sender: Option<PlayerId>) -> Outcome {
        let named = ["pointer", "to"].into_iter().find_map(|key| message.field::<MeeplePointer>(key).ok());
        let known = named.as_ref().map(|pointer| self.identify(pointer)).transpose()?;
        let action = moves::action(self.game(), message, known, self.save.is_seeded)?;
        if message.kind == "EXCHANGE_FOLLOWER" {
            self.check_sender(sender, pointers::figure_kind(self.game(), message.text("meepleId"))?.0)?;
        }
        let (is_capture, is_circle) =
            (Capture::is(&action), Remove::of(&action).is_some_and(|it| it.way == &crop_circles::REMOVING));
        self.answer(sender, action)?;
        let player = sender.unwrap_or(self.game().turn.player);
        self.state.captors.extend(named.filter(|_| is_capture).map(|it| (it.meeple_id, player)));
        self.state.confirming = is_circle.then_some(Phase::confirming("CornCircle", player));
        if message.kind == "FLOCK_EXPAND_OR_SCORE" {
            self.state.chance.seed(message.seed()?);
            if message.text("value") == "EXPAND" {
                self.settle_chance()?;
            }
        }
        Ok(())
    }

    fn on_board(&self, id: &str) -> Option<Figure> {
        self.state.figures.get(id).map(|&figure| self.game().figures[figure]).filter(Figure::is_on_board)
    }

    /// Which of the like figures at its place a pointer names. In a save written by hand, any will do.
    fn identify(&self, pointer: &MeeplePointer) -> Outcome<FigureId> {
        let (id, any) = (&pointer.meeple_id, pointers::figure(self.game(), pointer, self.save.is_seeded)?);
        let known = self.on_board(id).filter(|it| it.place == self.game().figures[any].place);
        require(known.is_some() || !self.save.is_seeded, || format!("the figure `{}` is not there", clipped(id)))?;
        Ok(known.map_or(any, |it| it.id))
    }

    pub(super) fn deploy(&mut self, messages: &[Message], sender: Option<PlayerId>) -> Outcome {
        let (message, is_exact) = (&messages[0], self.save.is_seeded);
        let deployed: Deployed = message.read()?;
        let id = deployed.meeple_id.as_str();
        let (owner, kind) = pointers::figure_kind(self.game(), id)?;
        let is_resident =
            |figure: &Figure| figure.part().is_some_and(|part| self.game().board.kind(part).is_holding_area);
        if let Some(resident) = self.on_board(id).filter(is_resident) {
            self.check_sender(sender, owner)?;
            return self.leave_carcassonne(&deployed, resident, &messages[1..]);
        }
        let action = moves::deployment(self.game(), &deployed, self.state.is_committed, is_exact)?;
        if let Some(put) = Put::of(&action).filter(|_| sender.is_some_and(|sender| sender != owner)) {
            // The usual words leave the owner out.
            let step = format!("put {} {} on {}", self.game().name(owner), kind.name, spot_here(self.game(), put.part));
            if put.way.is_none() && sender == Some(self.game().turn.player) {
                self.recorder.note(Node::Line(step));
                return Err(Halt::Refused);
            }
        }
        self.check_sender(sender, owner)?;
        self.go_to(owner, &action)?;
        let at_hand: Vec<_> = self.game().figures.in_place(owner, kind, Place::Supply).collect();
        if is_exact && self.game().allows(owner, &action) {
            let count = self.game().figures.of(owner).iter().filter(|it| it.kind == kind).count();
            let number = id.splitn(3, '.').nth(2).and_then(|number| number.parse().ok());
            let is_free = number.is_some_and(|it| (1..=count).contains(&it)) && self.on_board(id).is_none();
            require(is_free, || format!("the figure `{}` is not in the supply", clipped(id)))?;
        }
        let is_circle = Put::of(&action).is_some_and(|put| put.is_by(&crop_circles::ADDING));
        let is_wagon = MoveWagon::is(&action);
        self.play(owner, action)?;
        let figure = at_hand.iter().copied().find(|&it| self.game().figures[it].is_on_board());
        self.state.figures.retain(|other, tied| other != id && !at_hand.contains(tied));
        self.state.figures.extend(figure.map(|figure| (id.to_owned(), figure)));
        let spot = self.on_board(id).and_then(|figure| figure.part());
        let is_trapped = spot.is_some_and(|part| russian_promos::is_trap(self.game().board.kind(part)));
        let phase = [(is_wagon, "Wagon"), (is_circle, "CornCircle"), (is_trapped, "RussianPromosTrap")];
        self.state.confirming = phase.into_iter().find(|it| it.0).map(|(_, name)| Phase::confirming(name, owner));
        self.state.chance.seed(message.seed()?);
        if self.awaits_shepherd() {
            self.draw_first_token(&messages[1..])
        } else if deployed.pointer.feature == "FlyingMachine" {
            self.settle_chance().map(drop)
        } else {
            Ok(())
        }
    }

    fn leave_carcassonne(&mut self, deployed: &Deployed, resident: Figure, later: &[Message]) -> Outcome {
        let (owner, part) = (resident.owner, pointers::part(self.game(), &deployed.pointer, self.save.is_seeded)?);
        let action = Action::from(Move { figure: resident.id, part, way: &OUT_OF_CARCASSONNE });
        self.settle()?;
        let mut after = self.trial();
        let is_legal = after.answer(Some(owner), action.clone()).is_ok();
        let goes_on = after.phase().is_some_and(|it| it.name == "CocScoring" && it.player == owner);
        self.state.confirming =
            (!goes_on && !after.game().is_ending()).then_some(Phase::confirming("CocScoring", owner));
        // Our scoring follows the last move at once, and JCloisterZone's waits for a confirmation. If the save ends
        // before that, the move is only tried.
        if is_legal && self.state.confirming.is_some() && later.iter().all(|it| it.kind == "PAY_RANSOM") {
            self.go_to(owner, &action)?;
            let step = crate::check::line_of(self.game(), owner, action.say(self.game()));
            self.recorder.note(Node::Line(format!("legal {step}")));
            return Ok(());
        }
        self.answer(Some(owner), action)
    }

    /// After scoring, a player may pay between moving a figure and confirming that. Our decision, and maybe the turn,
    /// ends with the move, so the ransom is written before it.
    pub(super) fn ransom_ahead(&mut self, messages: &[Message], sender: Option<PlayerId>) -> Outcome {
        let [moved, paid, later @ ..] = messages else { return Ok(()) };
        let is_confirmed_later = ["DEPLOY_MEEPLE", "RETURN_MEEPLE"].contains(&moved.kind.as_str())
            && (paid.kind.as_str(), paid.player) == ("PAY_RANSOM", moved.player)
            && later.first().map_or(sender != Some(self.game().turn.player), |it| it.kind == "COMMIT");
        if is_confirmed_later && self.state.is_committed {
            self.ransom(&messages[1..], sender)?;
            self.state.is_ransom_written = true;
        }
        Ok(())
    }

    pub(super) fn ransom(&mut self, messages: &[Message], sender: Option<PlayerId>) -> Outcome {
        let id = messages[0].text("meepleId");
        let (owner, kind) = pointers::figure_kind(self.game(), id)?;
        self.check_sender(sender, owner)?;
        // The fork goes back to the action if the prisoner is the player's only figure.
        let is_for_action = self.save.version.is_fork() && messages.get(1).is_some_and(|it| it.text("meepleId") == id);
        if !(is_for_action && crate::jcz::phase::is_action(self.game())) {
            while self.phase().is_none_or(|it| it.player != owner && self.may_be_unasked(it)) && self.go_further()? {}
            self.check_sender(Some(owner), self.phase().map_or(owner, |phase| phase.player))?;
        }
        let is_held =
            |&captor: &PlayerId| self.game().figures.in_place(owner, kind, Place::Captive(captor)).count() > 0;
        let captor = self.state.captors.get(id).copied().filter(is_held);
        require(captor.is_some(), || format!("the figure `{}` is no prisoner", clipped(id)))?;
        self.state.captors.remove(id);
        self.play(owner, Ransom { kind, captor }.into())
    }
}
