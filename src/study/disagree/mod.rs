//! Searching for the smallest game in which two rule sets differ.

mod case;
mod choice;
mod judges;
mod shrink;
mod witness;

use std::mem::discriminant;
use std::sync::{Mutex, PoisonError};

use self::case::{Case, Item};
use self::judges::{GAME, Judges};
use self::witness::Witness;
use super::compare::disputed;
use super::{Deck, Player, Strategy, compare};
use crate::board::Tile;
use crate::check::{Detail, Judge, Preamble, Recorder};
use crate::executor::Executor;
use crate::expansions::base;
use crate::expansions::house_rules::{self, ClauseError};
use crate::game::{Reading, Rulebook, Ruling};
use crate::lang::{Node, RuleOverride, Scenario, quoted, variants};
use crate::rules::house_rule::{HouseRule, Setting, uses_of};
use crate::rules::words::say;
use crate::rules::{Catalogue, Uses, about, colours, full_bag, new_game, printed_bag};
use crate::text::list;

/// How many tiles the games of a search have, in turn. Short games come first, because they need least shrinking.
const LENGTHS: [usize; 10] = [1, 2, 3, 5, 8, 12, 20, 35, 50, usize::MAX];
/// So many games of one or two tiles are tried before anything else.
const OPENINGS: u64 = 200;
const MAX_MOVES_A_TILE: usize = 100;
/// Attempts are made in batches, so that the threads do little work past the end of the search.
const BATCH: u64 = 16;
/// A game does not always shrink to the smallest, so the best of several finds is taken, among so many more attempts.
const FINDS: usize = 6;
const MORE_ATTEMPTS: u64 = 256;
/// Shrinking may cost half the budget on top of it, and at least so many games.
const MIN_SHRINKING: u64 = 1000;

/// A search. Each of its attempts depends only on its number, so they can be made on any thread.
pub struct Search {
    judges: [Judge; 2],
    disputed: Vec<Ruling>,
    /// The expansions of a game from the start tile: one set for each disputed ruling.
    uses: Vec<Uses>,
    table: Uses,
    /// Scenarios that cite a disputed ruling, to try as they are and to play on from.
    leads: Vec<Case>,
    seed: u64,
    /// The base game's tiles.
    plain: Vec<Tile>,
    /// The full bags so far, since they are slow to make.
    bags: Mutex<Vec<(BagKey, Vec<Tile>)>>,
}

/// The expansions, the number of players and the rule set.
type BagKey = (Uses, usize, usize);

/// How a search ended.
pub struct Searched {
    /// The smallest one found. It passes under the first rules and fails under the second.
    pub scenario: Option<String>,
    /// How many games were tried.
    pub games: u64,
}

impl Search {
    pub fn new(rulebooks: [Rulebook; 2], uses: Uses, known: &[Scenario], seed: u64) -> Search {
        let disputed = disputed(rulebooks.each_ref());
        let table = uses_of(&rulebooks[0]).with(uses_of(&rulebooks[1]));
        let (mut all_uses, mut leads, mut set_aside) = (Vec::new(), Vec::new(), disputed.clone());
        for &ruling in &disputed {
            let related = related(ruling);
            let citing = || known.iter().filter(|scenario| scenario.cited.iter().any(|it| related.contains(it)));
            let page = about(ruling).id.split('.').next().and_then(Uses::named).unwrap_or_default();
            let shown_with = known.iter().find(|it| it.cited.contains(&ruling)).map_or(page, |it| it.uses.with(page));
            all_uses.push(uses.with(HouseRule::of(ruling).map_or(shown_with, HouseRule::needs)));
            leads.extend(citing().map(Case::of));
            set_aside.extend(related);
        }
        for lead in &mut leads {
            (lead.uses, lead.table) = (lead.uses.with(uses), table);
            lead.overrides.retain(|it| !set_aside.contains(&it.ruling));
        }
        let judges =
            rulebooks.map(|rulebook| Judge { detail: Detail::Events, wants_checks: false, ..Judge::new(rulebook) });
        Search {
            judges,
            disputed,
            uses: all_uses,
            table,
            leads,
            seed,
            plain: printed_bag(Uses::default(), 2),
            bags: Mutex::default(),
        }
    }

    /// The rulings whose scenarios [`Search::new`] looks for among the known ones.
    #[cfg(feature = "cli")]
    pub fn rulings(rulebooks: &[Rulebook; 2]) -> Vec<Ruling> {
        disputed(rulebooks.each_ref()).into_iter().flat_map(related).collect()
    }

    pub fn disputed(&self) -> &[Ruling] {
        &self.disputed
    }

    /// Every expansion that some game of the search has.
    pub fn uses(&self) -> Uses {
        self.uses.iter().copied().chain(self.leads.iter().map(|lead| lead.uses)).fold(self.table, Uses::with)
    }

    /// Tries up to `budget` games, of which a long one counts as several. `progress` is told how much of that is done.
    ///
    /// It fails if a formula of a house rule cannot be worked out.
    pub fn run(
        &self,
        names: [&str; 2],
        budget: u64,
        executor: Executor,
        progress: &dyn Fn(u64),
    ) -> Result<Searched, ClauseError> {
        let (limit, mut spent, mut games) = (budget.saturating_mul(GAME), 0, 0);
        let (mut finds, mut end) = (Vec::new(), budget);
        while games < end && spent < limit {
            let first = games;
            let attempts = executor.map(BATCH.min(end - first) as usize, |offset| {
                let judges = Judges::new(&self.judges, limit - spent, &|_| ());
                (self.attempt(first + offset as u64, &judges), judges.spent())
            });
            for (find, cost) in attempts {
                if games < end && spent < limit {
                    (games, spent) = (games + 1, spent + cost.max(GAME));
                    finds.extend(find?);
                    end = match finds.len() {
                        0 => end,
                        FINDS => games,
                        _ => end.min(games + MORE_ATTEMPTS),
                    };
                }
            }
            progress(budget.min(spent / GAME));
        }

        let (done, limit) = (budget.min(spent / GAME), (limit / 2).max(MIN_SHRINKING * GAME));
        let advance = |spent: u64| {
            progress(done + (u128::from(budget - done) * u128::from(spent.min(limit)) / u128::from(limit)) as u64);
        };
        let judges = Judges::new(&self.judges, limit, &advance);
        finds.sort_by_key(|it| it.case.script.len());
        let shrunk = finds.into_iter().map(|it| shrink::shrink(&judges, it));
        let scenario = shrunk.filter_map(|it| self.print(&it.shown, names, Vec::new())).min_by_key(String::len);
        Ok(Searched { scenario, games })
    }

    fn attempt(&self, number: u64, judges: &Judges<'_>) -> Result<Option<Witness>, ClauseError> {
        let lead = number.checked_sub(OPENINGS).and_then(|index| self.leads.get(index as usize));
        let case = lead.cloned().map(Ok).or_else(|| self.random_game(number, judges)).transpose()?;
        Ok(case.and_then(|case| witness::find(judges, &case)))
    }

    fn full_bag(&self, case: &Case, side: usize) -> Vec<Tile> {
        let (key, mut bags) =
            ((case.uses, case.players.len(), side), self.bags.lock().unwrap_or_else(PoisonError::into_inner));
        let index = bags.iter().position(|it| it.0 == key).unwrap_or_else(|| {
            let game = new_game(case.uses.with(self.table), self.judges[side].rulebook.clone(), case.players.clone());
            bags.push((key, full_bag(&game)));
            bags.len() - 1
        });
        bags[index].1.clone()
    }

    /// A game played under one of the two rule sets, from the start tile or from the set-up of a known scenario.
    fn random_game(&self, number: u64, judges: &Judges<'_>) -> Option<Result<Case, ClauseError>> {
        let mut player = Player::new(self.seed, number, Strategy::Random);
        let uses = *self.uses.get(player.pick(self.uses.len().max(1)))?;
        let lead = self.leads.get(player.pick(2 * self.leads.len() + 1)).filter(|_| number >= OPENINGS);
        let with_box = (number / 2 % 2) as usize;
        let players = colours(fewest_players(&self.judges));
        let mut case = lead.map_or_else(|| Case { uses, table: self.table, players, ..Case::default() }, Case::clone);
        case.script.clear();
        case.givens.retain(|given| !given.starts_with("bag "));

        let length =
            LENGTHS[if number < OPENINGS { (2 * number / OPENINGS) as usize } else { player.pick(LENGTHS.len()) }];
        let mut bag = self.full_bag(&case, with_box);
        // Any tile can be drawn in a scenario, so tiles that are added to the box matter only where it can run out.
        let added = self.settings().find_map(|it| if let Setting::Add(_, tile) = it { Some(tile) } else { None });
        let added = added.filter(|_| number % 2 == 1);
        let mut tiles: Vec<_> =
            bag.extract_if(.., |it| added.is_some_and(|tile| it.is_like(tile))).take(length.max(12)).collect();
        while tiles.len() < length && !bag.is_empty() {
            // Every other tile is an expansion's own, where there is one, which steers the game toward its pieces.
            let own: Vec<_> =
                (0..bag.len()).filter(|&index| tiles.len() % 2 == 1 && !self.plain.contains(&bag[index])).collect();
            let index = if own.is_empty() { player.pick(bag.len()) } else { own[player.pick(own.len())] };
            tiles.push(bag.swap_remove(index));
        }
        case.givens.push(say!(base::BAG, &tiles[..]));

        let (_, scenario) = case.read()?;
        let judge = &self.judges[if added.is_some() { with_box } else { player.pick(2) }];
        let mut game = judge.set_up(&scenario)?;
        game.stock.allows_unnamed = false;
        player.shuffle(&Deck::of(&game), &mut game);
        let mut recorder = Recorder::new(game);
        // Most games take a handful of moves for a tile, but a chain of messages may have no end.
        let mut moves = 0..MAX_MOVES_A_TILE * (tiles.len() + 10);
        let outcome = player.play_out(&mut recorder, |_| moves.next().map(drop).ok_or_else(String::new));
        judges.spend(moves.start as u64 / 8, case.uses.with(self.table));
        outcome.ok()?;
        if let Some(error) = house_rules::error(recorder.game()) {
            return Some(Err(error));
        }
        case.script = Item::all_of(recorder.finish());
        if added.is_some() {
            case.givens.pop();
            case.overrides.push(RuleOverride::new(HouseRule::of_setting(Setting::PrintedOnly).ruling, Reading::ON));
        }
        Some(Ok(case))
    }

    /// What the disputed house rules say about the table.
    fn settings(&self) -> impl Iterator<Item = Setting> {
        self.disputed.iter().filter_map(|&it| HouseRule::of(it)).flat_map(|rule| rule.settings.iter().copied())
    }

    /// `more` are further comments.
    fn print(&self, shown: &Case, names: [&str; 2], more: Vec<String>) -> Option<String> {
        let (source, scenario) = shown.read()?;
        let difference = compare(&source, &scenario, self.judges.each_ref())?;
        let rulebooks = self.judges.each_ref().map(|judge| &judge.rulebook);

        let mut comments = vec![format!("This passes under {} and fails under {}.", names[0], names[1])];
        for &ruling in &difference.rulings {
            let about = about(ruling);
            comments.extend(rulebooks.map(|it| {
                format!("{} = {}: {}", about.id, about.name_of(it.get(ruling)), about.text_under(it.get(ruling)))
            }));
        }
        let other = difference.sides[1].verdict.diagnostics.first();
        comments.extend(other.map(|complaint| format!("Under {}: {}", names[1], complaint.headline())));
        comments.extend(more);
        let comments = comments.iter().map(|comment| comment.replace(char::is_control, " ")).collect();

        let rulings: Vec<_> = difference.rulings.iter().map(|&ruling| about(ruling).id.to_string()).collect();
        let title = format!("Where {} makes a difference", list(&rulings, "with"));
        let (mut preamble, script) = shown.parts();
        let agreed = Preamble::overrides_for(rulebooks[0]).into_iter().filter(|it| !self.disputed.contains(&it.ruling));
        preamble.overrides.splice(0..0, agreed);
        // A house rule of one side is unknown under the other, so the scenario cannot cite it.
        let (rulings, unknown): (Vec<_>, Vec<_>) =
            rulings.into_iter().partition(|id| Catalogue::default().find(id).is_some());
        preamble.setup.splice(
            0..0,
            unknown.iter().map(|id| Node::Line(format!("source {}", quoted(&format!("The house rule {id}"))))),
        );
        Some(Preamble { comments, title, rulings, ..preamble }.print(script))
    }
}

fn fewest_players(judges: &[Judge; 2]) -> usize {
    house_rules::fewest_players(judges.iter().map(|it| &it.rulebook))
}

/// A ruling, and the variants whose scenarios may show it too: those that set it, or change the table in the same way.
fn related(ruling: Ruling) -> Vec<Ruling> {
    let own = HouseRule::of(ruling).map_or(&[][..], |rule| &rule.settings);
    let is_alike = |setting: &Setting| match setting {
        Setting::Use(_) => false,
        Setting::Rule(other, _) => *other == ruling || own.iter().any(|it| it.subject() == setting.subject()),
        _ => own.iter().any(|it| discriminant(it) == discriminant(setting)),
    };
    let alike = variants().iter().filter(|variant| variant.settings.iter().any(is_alike)).map(|it| it.ruling);
    let set = own.iter().filter_map(|it| if let Setting::Rule(other, _) = it { Some(*other) } else { None });
    alike.chain(set).chain([ruling]).collect()
}
