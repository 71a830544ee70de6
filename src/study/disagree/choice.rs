//! For a rule about how tiles are drawn, a game in which it changes the score.
//!
//! The smallest difference would only be that one side has a draw which the other lacks, and that settles no argument.

use super::case::{Case, Item};
use super::judges::Judges;
use super::{Search, witness};
use crate::check::{Status, Verdict};
use crate::game::Ruling;
use crate::lang::print;
use crate::rules::house_rule::Setting;
use crate::rules::ruling::base as r;

fn is_about_drawing(ruling: Ruling) -> bool {
    [r::HAND_SIZE.ruling, r::DRAW_AHEAD.ruling, r::TILE_DRAFT.ruling].contains(&ruling)
}

impl Search {
    /// The shortest known game that one side plays through, and that ends with other scores under the other.
    pub fn game_with_a_choice(&self, names: [&str; 2]) -> Option<String> {
        let changes_drawing = |setting| match setting {
            Setting::Rule(ruling, _) => is_about_drawing(ruling),
            _ => matches!(setting, Setting::OpenRow(_) | Setting::Reserve(_) | Setting::DealAll),
        };
        if !self.disputed.iter().copied().any(is_about_drawing) && !self.settings().any(changes_drawing) {
            return None;
        }
        let scores = |verdict: &Verdict| verdict.transcript.as_ref().map(|it| it.scores.clone());
        let judges = Judges::new(&self.judges, u64::MAX, &|_| ());
        let played = self.leads.iter().filter_map(|lead| Some((lead, judges.judge(lead)?)));
        let mut games: Vec<_> = played.filter(|(_, [one, other])| scores(one) != scores(other)).collect();
        games.sort_by_key(|(lead, [first, _])| (first.status != Status::Passed, lead.script.len()));
        games.into_iter().find_map(|(lead, verdicts)| match verdicts.map(|it| it.status) {
            [Status::Passed, Status::Failed] => self.print(lead, names, Vec::new()),
            [Status::Failed, Status::Passed] => {
                self.print(&witness::find(&judges, lead)?.shown, names, as_comments(lead, names[1]))
            }
            _ => None,
        })
    }
}

/// A game that only the second side allows.
fn as_comments(game: &Case, name: &str) -> Vec<String> {
    let is_kept = |item: &&Item| !matches!(item, Item::Check(line) if !line.contains(" score "));
    let (_, script) = Case { script: game.script.iter().filter(is_kept).cloned().collect(), ..game.clone() }.parts();
    let lines = print(&script);
    let heading = format!("Why it matters: under {name} the game can go like this.");
    std::iter::once(heading).chain(lines.lines().map(|line| format!("  {line}"))).collect()
}
