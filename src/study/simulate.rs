//! Many seeded games.

use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::{Deck, Player, Strategy, Table};
use crate::check::{Judge, Preamble, Recorder, Status};
use crate::expansions::house_rules;
use crate::game::{Driver, Place, PlayerId, Rulebook, Ruling, Waiting};
use crate::lang::{RuleOverride, Scenario};
use crate::rules::house_rule::HouseRule;
use crate::rules::{ALL, Component, Game, Uses, about, colours, default_rulebook, hooks, real_game};
use crate::source::{Problem, Source};
use crate::text::list;

/// These expansions, with the fewest more under which a known scenario notices how the ruling is read.
pub fn uses_for(ruling: Ruling, uses: Uses, known: &[(Arc<Source>, Scenario)]) -> Uses {
    if let Some(rule) = HouseRule::of(ruling) {
        return uses.with(rule.needs());
    }
    let id = &*about(ruling).id;
    let mut citing: Vec<_> =
        known.iter().filter(|(_, it)| it.heading.rulings.iter().any(|cited| cited == id)).collect();
    let page = id.split('.').next().and_then(Uses::named).unwrap_or_default();
    let with_page = |uses: Uses| if uses.plays_page_of(ruling) { uses } else { uses.with(page) };
    citing.sort_by_cached_key(|(_, scenario)| with_page(uses.with(scenario.uses)).components().count());
    let showing = citing.into_iter().find(|(source, scenario)| {
        about(ruling).all_readings().into_iter().any(|reading| {
            let forced = vec![RuleOverride::new(ruling, reading)];
            Judge { forced, ..Judge::new(default_rulebook()) }.judge_quickly(source, scenario).status == Status::Failed
        })
    });
    with_page(showing.map_or(uses, |(_, scenario)| uses.with(scenario.uses)))
}

/// Games of one kind. Each depends only on the seed and its number, so they can be played on any thread.
pub struct Simulation {
    start: Game,
    deck: Deck,
    pub seed: u64,
    pub strategy: Strategy,
    /// How the other players choose, if only one plays by `strategy`.
    pub opponent: Option<Strategy>,
    /// Whether to check after every move that no piece is lost, doubled or misplaced.
    pub verifies: bool,
    /// Whether its games are compared with others, which needs their [`Played::trail`].
    pub is_paired: bool,
}

/// A game at its end.
pub struct Played {
    pub game: Game,
    /// How many tiles were placed.
    pub tiles: usize,
    pub turns: usize,
    /// The player who met the simulation's `opponent`.
    pub challenger: Option<PlayerId>,
    /// A hash of where the figures stood after each turn.
    trail: u64,
}

impl Played {
    /// Whether the same tiles and figures came to the same places in both games, turn by turn.
    pub fn went_like(&self, other: &Played) -> bool {
        let [tiles, others] =
            [&self.game.board, &other.game.board].map(|it| it.tiles().map(|id| (it.tile(id), it.cell(id))));
        self.trail == other.trail && tiles.eq(others)
    }
}

impl Simulation {
    /// Its players are random ones.
    pub fn new(uses: Uses, rulebook: Rulebook, players: usize) -> Simulation {
        let start = real_game(uses, rulebook, colours(players));
        let (deck, strategy) = (Deck::of(&start), Strategy::Random);
        Simulation { start, deck, seed: 0, strategy, opponent: None, verifies: false, is_paired: false }
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The seats take turns, so that being first is no advantage.
    fn challenger(&self, number: u64) -> Option<PlayerId> {
        self.opponent.map(|_| PlayerId::at_seat((number.wrapping_sub(1) % self.start.names().len() as u64) as usize))
    }

    /// A game before its first turn, with its bag shuffled, and who plays it.
    pub fn deal(&self, number: u64) -> (Game, Player) {
        let (mut game, mut player) = (self.start.clone(), Player::new(self.seed, number, self.strategy));
        house_rules::forget_error(&mut game);
        game.board.reserve(game.stock.bag.as_ref().map_or(0, Vec::len));
        player.shuffle(&self.deck, &mut game);
        if let Some((opponent, challenger)) = self.opponent.zip(self.challenger(number)) {
            for seat in game.players().filter(|&it| !house_rules::are_partners(&game, it, challenger)) {
                player.seats[seat] = opponent;
            }
        }
        (game, player)
    }

    /// It gives the number of turns and the trail.
    fn play_at(&self, table: &mut impl Table, mut player: Player) -> Result<(usize, u64), Problem> {
        let (mut stops, mut trail, mut lost) = (0, 0, 0);
        let outcome = player.play_out(table, |game| {
            if game.waiting() == Waiting::BetweenTurns {
                stops += 1;
                if self.is_paired {
                    let standing = game.figures.all().iter().filter(|it| it.is_on_board());
                    let hashes = standing.map(|it| FxBuildHasher.hash_one((stops, it.owner, it.kind, it.place)));
                    trail = hashes.fold(trail, |sum: u64, hash| sum.wrapping_add(hash.wrapping_mul(hash)));
                }
            }
            if self.verifies { self.verify(game, &mut lost) } else { Ok(()) }
        });
        // The last formula that a game works out is that of `win by`.
        if table.game().rules.has_house_rules() {
            house_rules::ranks(table.game());
        }
        match house_rules::error(table.game()) {
            Some(error) => Err(error.problem_elsewhere()),
            None => outcome.map_err(|reason| Problem::whole(reason, "try other rules or another `--seed`")),
        }?;
        // The last stop is before final scoring.
        Ok((stops - 1, trail))
    }

    /// `lost` is how many figures were out of the game at the last check.
    #[cold]
    fn verify(&self, game: &Game, lost: &mut usize) -> Result<(), String> {
        let tiles =
            |game: &Game| game.stock.drawn as usize + game.stock.left_out + game.stock.bag.as_ref().map_or(0, Vec::len);
        hooks::invariants(game)?;
        let lost_now = game.figures.all().iter().filter(|it| it.place == Place::Lost).count();
        if std::mem::replace(lost, lost_now) > lost_now {
            return Err("a figure that was out of the game has come back".to_owned());
        }
        if tiles(game) == tiles(&self.start) { Ok(()) } else { Err("a tile has been lost or doubled".to_owned()) }
    }

    fn played(&self, game: Game, number: u64, (turns, trail): (usize, u64)) -> Played {
        let tiles = game.board.tile_count() - self.start.board.tile_count();
        Played { game, tiles, turns, challenger: self.challenger(number), trail }
    }

    /// Plays one game to its end, or says why it has none.
    pub fn play(&self, number: u64) -> Result<Played, Problem> {
        let (mut game, player) = self.deal(number);
        game.driver = Driver::Computer;
        self.play_at(&mut game, player).map(|course| self.played(game, number, course))
    }

    /// The same game as [`Simulation::play`], and a scenario that plays it again.
    pub fn write_down(&self, number: u64) -> Result<(Played, String), Problem> {
        let (game, player) = self.deal(number);
        let mut recorder = Recorder::new(game);
        let course = self.play_at(&mut recorder, player)?;
        let game = recorder.game().clone();
        recorder.expect_scores(&game.score_list());
        let mut preamble = Preamble::of(&self.start, format!("Game {number} of seed {}", self.seed));
        preamble.comments.extend(self.stand_ins());
        Ok((self.played(game, number, course), preamble.print(recorder.finish())))
    }

    /// A word about made-up tiles, if the games have any.
    pub fn stand_ins(&self) -> Option<String> {
        let uses = self.start.rules.uses();
        let has_block = |it: &Component| uses.has(it) && it.block.is_some_and(|block| block.stand_in);
        let titles: Vec<_> = ALL
            .iter()
            .filter(|it| {
                uses.has_whole(it) && it.tiles.iter().any(|tile| tile.stand_in) || it.components.iter().any(has_block)
            })
            .map(|it| it.title)
            .collect();
        (!titles.is_empty())
            .then(|| format!("The tiles of {} are stand-ins: no source gives the printed ones.", list(titles, "and")))
    }
}
