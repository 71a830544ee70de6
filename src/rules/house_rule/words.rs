//! The words of formulas: what each means, and where it may stand.

use super::{
    Amount, Condition, FeatureKind, Features, Nearness, Quantity, Scope, TilePattern, TileReader, WAIVABLE,
    figure_named,
};
use crate::rules::words::canonical;
use crate::rules::{Component, Uses, about};
use crate::source::{Problem, Span};
use crate::text::{any_of, clipped, closest, suggest};

/// A part of a formula.
pub(super) enum Value {
    Amount(Amount),
    Condition(Condition),
}

const QUANTITIES: [(&str, Scope, Quantity, &str); 21] = [
    ("points", Scope::Feature, Quantity::Points, "what the feature would pay otherwise"),
    ("tiles", Scope::Feature, Quantity::Tiles, "the feature's tiles; for a cloister, its own and those around it"),
    ("pennants", Scope::Feature, Quantity::Pennants, "the pennants in the feature"),
    ("followers", Scope::Feature, Quantity::Followers, "everyone's followers on the feature"),
    ("my followers", Scope::Feature, Quantity::MyFollowers, "the player's followers on the feature"),
    ("strength", Scope::Feature, Quantity::Strength, "`followers` as the majority counts them: a big meeple is 2"),
    ("my strength", Scope::Feature, Quantity::MyStrength, "`my followers` as the majority counts them"),
    ("cities", Scope::Feature, Quantity::Cities, "the completed cities beside the feature"),
    ("neighbours", Scope::Tile, Quantity::Neighbours, "the tiles along this tile's edges"),
    ("x", Scope::Tile, Quantity::X, "the tile's column, which grows to the east"),
    ("y", Scope::Tile, Quantity::Y, "the tile's row, which grows to the south"),
    ("distance", Scope::Put, Quantity::Distance, "rows plus columns to the player's nearest figure, or 0 with none"),
    ("my score", Scope::Game, Quantity::MyScore, "the player's points so far"),
    ("my supply", Scope::Game, Quantity::MySupply, "the meeples in the player's supply"),
    ("players", Scope::Game, Quantity::Players, "how many are playing"),
    ("drawn", Scope::Game, Quantity::Drawn, "the tiles drawn so far, with the one in play"),
    ("lowest score", Scope::Game, Quantity::LowestScore, "the lowest score of all players"),
    ("highest score", Scope::Game, Quantity::HighestScore, "the highest score of all players"),
    ("team score", Scope::Game, Quantity::TeamScore, "the scores of the player's team, added up"),
    ("lowest team score", Scope::Game, Quantity::LowestTeamScore, "the lowest score in the player's team"),
    ("highest team score", Scope::Game, Quantity::HighestTeamScore, "the highest score in the player's team"),
];

/// The words that are no plain quantity.
const OTHERS: [(&str, Scope, &str); 13] = [
    ("completed", Scope::Feature, "whether the feature is completed"),
    ("final", Scope::Feature, "whether the feature is scored at the end of the game, or as at the end"),
    ("count MARK", Scope::Feature, "how often a mark or a tile is in the feature"),
    ("is KIND", Scope::Feature, "whether the feature is of this kind"),
    ("number of KINDS beside", Scope::Feature, "how many such features touch this one"),
    ("number of KINDS along", Scope::Feature, "how many such features lie on this one's tiles"),
    ("pennants of cities along", Scope::Feature, "any quantity of a feature, added up over those beside or along"),
    ("count MARK", Scope::Tile, "how often a mark is on the tile"),
    ("is TILE", Scope::Tile, "whether it is this tile, in any rotation"),
    ("on KIND", Scope::Put, "whether the figure is put on such a feature"),
    ("on new tile", Scope::Put, "whether the figure is put on the tile just placed"),
    ("is FIGURE", Scope::Put, "whether the figure is of this kind"),
    ("tiles of feature", Scope::Put, "any quantity of the feature that the figure is put on"),
];

fn all() -> impl Iterator<Item = (&'static str, Scope, &'static str)> + Clone {
    QUANTITIES.into_iter().map(|(words, scope, _, meaning)| (words, scope, meaning)).chain(OTHERS)
}

fn usable_in(scope: Scope) -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
    all().filter(move |it| scope.has(it.1)).map(|(words, _, meaning)| (words, meaning))
}

/// Looks the phrases of one clause up.
pub(super) struct Lookup<'a> {
    pub scope: Scope,
    /// None in a built-in clause, which names no tile and may ask for its `setting`.
    pub tiles: Option<TileReader<'a>>,
    pub needs: Uses,
}

impl Lookup<'_> {
    pub fn phrase(&mut self, words: &[&str], span: Span) -> Result<Value, Problem> {
        let condition = match (self.scope, words) {
            (Scope::Feature, ["completed"]) => Condition::Completed,
            (Scope::Feature, ["final"]) => Condition::Final,
            (Scope::Put, ["on", "new", "tile"] | ["on", "the", "new", "tile"]) => Condition::OnNewTile,
            (Scope::Put, ["on", name]) | (Scope::Feature, ["is", name]) => Condition::Kind(self.kind(name, span)?),
            (Scope::Put, ["is", name]) => Condition::Figure(self.figure(name, span)?),
            (Scope::Tile, ["is", name]) => Condition::Tile(self.tile(name, span).unwrap_or_else(|| {
                Err(Problem::new(span, format!("`{}` is no tile", clipped(name)), "write one such as `CCCC+pennant`"))
            })?),
            _ => return self.amount(words, span).map(Value::Amount),
        };
        Ok(Value::Condition(condition))
    }

    fn amount(&mut self, words: &[&str], span: Span) -> Result<Amount, Problem> {
        let Some(at) = words.iter().position(|&word| word == "of") else {
            return self.quantity(words, self.scope, span).map(Amount::Quantity);
        };
        let (each, rest) = (&words[..at], &words[at + 1..]);
        let rest = rest.strip_suffix(&["it"]).unwrap_or(rest);
        let (only_completed, rest) = rest.strip_prefix(&["completed"]).map_or((false, rest), |rest| (true, rest));
        let features = match (self.scope, rest) {
            (Scope::Put, ["feature"]) if !only_completed => Features::Own,
            (Scope::Feature, [name, how @ ("beside" | "along")]) => {
                let nearness = if *how == "beside" { Nearness::Beside } else { Nearness::Along };
                Features::Near { kind: self.kind(name, span)?, only_completed, nearness }
            }
            _ => return Err(self.unknown(words, self.scope, span)),
        };
        let each = if each == ["number"] { Quantity::Number } else { self.quantity(each, Scope::Feature, span)? };
        Ok(Amount::Sum(each, features))
    }

    fn quantity(&mut self, words: &[&str], scope: Scope, span: Span) -> Result<Quantity, Problem> {
        let text = words.join(" ").replace("neighbors", "neighbours");
        match (QUANTITIES.iter().find(|it| it.0 == text && scope.has(it.1)), words) {
            (Some(&(.., quantity, _)), _) => Ok(quantity),
            (_, ["setting"]) if self.tiles.is_none() => Ok(Quantity::Setting),
            (_, ["count", name]) if matches!(scope, Scope::Feature | Scope::Tile) => self.counted(name, span),
            _ => Err(self.unknown(words, scope, span)),
        }
    }

    fn counted(&mut self, name: &str, span: Span) -> Result<Quantity, Problem> {
        let name = name.trim_start_matches('+');
        let find = |name| Component::find_mark(canonical(name));
        if let Some((mark, component)) = find(name).or_else(|| find(name.strip_suffix('s')?)) {
            self.needs = self.needs.with(Uses::of([component]));
            return Ok(Quantity::Marks(mark));
        }
        self.tile(name, span)
            .unwrap_or_else(|| {
                let help =
                    suggest(name, marks(), "name a mark such as `inn`, or a tile; a minus needs spaces around it");
                Err(Problem::new(span, format!("`{}` is no mark and no tile", clipped(name)), help))
            })
            .map(Quantity::Copies)
    }

    fn tile(&self, name: &str, span: Span) -> Option<Result<TilePattern, Problem>> {
        Some(self.tiles?(name, span)?.map(TilePattern))
    }

    pub fn kind(&mut self, name: &str, span: Span) -> Result<FeatureKind, Problem> {
        let kind = FeatureKind::named(name).ok_or_else(|| {
            let fallback = "write `road`, `city`, `cloister`, `field`, an expansion's kind, or `feature` for any";
            Problem::new(span, format!("`{}` is no kind of feature", clipped(name)), suggest(name, kinds(), fallback))
        })?;
        self.needs = self.needs.with(kind.needs());
        Ok(kind)
    }

    fn figure(&mut self, name: &str, span: Span) -> Result<&'static crate::game::FigureKind, Problem> {
        let figure = figure_named(name).ok_or_else(|| {
            let help = suggest(name, Component::figure_names(), "name one such as `meeple` or `pig`");
            Problem::new(span, format!("`{}` is no figure", clipped(name)), help)
        })?;
        self.needs = self.needs.with(Uses::for_any(|it| it.figures.contains(&figure)));
        Ok(figure)
    }

    fn unknown(&self, words: &[&str], scope: Scope, span: Span) -> Problem {
        let (text, fitting) = (words.join(" "), usable_in(scope).map(|it| it.0));
        let is_meant = |known: &str| {
            known == text
                || known
                    .split_once(' ')
                    .is_some_and(|it| ["count", "on", "is"].contains(&it.0) && words.first() == Some(&it.0))
        };
        let (message, hint) = match all().find(|it| is_meant(it.0) && !scope.has(it.1)) {
            Some((_, home, _)) => (
                format!("`{}` means nothing in this clause", clipped(&text)),
                format!("it is about {}, and this clause is about {}. ", home.noun(), self.scope.noun()),
            ),
            None if words.len() > 1 && words.contains(&"x") => {
                (format!("`{}` is no quantity or condition", clipped(&text)), "to multiply, write `*`. ".into())
            }
            None => (
                format!("`{}` is no quantity or condition", clipped(&text)),
                closest(&text, fitting.clone()).map(|it| format!("did you mean `{it}`? ")).unwrap_or_default(),
            ),
        };
        let start = if hint.is_empty() { "here" } else { "Here" };
        Problem::new(span, message, format!("{hint}{start} you can write {}", any_of(fitting)))
    }
}

fn marks() -> impl Iterator<Item = &'static str> {
    Component::all().iter().flat_map(|it| it.marks).map(|mark| mark.name)
}

fn kinds() -> impl Iterator<Item = &'static str> {
    FeatureKind::all().map(|kind| kind.name).chain(["feature"])
}

/// What the word at this place of a clause means, for an editor.
pub fn meaning_of(words: &[&str], at: usize) -> Option<String> {
    let stands_here = |known: &str| {
        let own: Vec<_> = known.split(' ').collect();
        let is_blank = |word: &str| word.starts_with(char::is_uppercase);
        let starts_at = |start: usize| {
            let typed = words.get(start..start + own.len());
            typed.is_some_and(|typed| own.iter().zip(typed).all(|(own, typed)| own == typed || is_blank(own)))
        };
        (at.saturating_sub(own.len() - 1)..=at).any(starts_at)
    };
    let known = usable_in(scope_of(words)).filter(|it| stands_here(it.0));
    known.max_by_key(|it| it.0.len()).map(|(words, meaning)| format!("{words}: {meaning}\n"))
}

fn scope_of(words: &[&str]) -> Scope {
    match words {
        ["when", "tile", ..] | ["forbid", "place", ..] => Scope::Tile,
        ["when", "game", ..] | ["win", ..] => Scope::Game,
        ["forbid", ..] => Scope::Put,
        ["waive", id, ..] => WAIVABLE.iter().find(|it| about(it.0).id == *id).map_or(Scope::Game, |it| it.1),
        _ => Scope::Feature,
    }
}

/// What can follow these words and signs of a clause, each with its meaning if it needs one.
pub fn words_after(typed: &[&str]) -> Vec<(&'static str, &'static str)> {
    fn plain(words: impl IntoIterator<Item = &'static str>) -> Vec<(&'static str, &'static str)> {
        words.into_iter().map(|word| (word, "")).collect()
    }
    let scope = scope_of(typed);
    match typed {
        [] => plain(["when", "forbid", "waive", "win by"].into_iter().chain(kinds())),
        ["when"] => plain(["tile placed:", "game ends:"].into_iter().chain(kinds())),
        ["when", "tile"] => plain(["placed:"]),
        ["when", "game"] => plain(["ends:"]),
        ["when", _] => plain(["completed:"]),
        ["when", .., ":"] => plain(["player", "each player"]),
        ["when", .., "each"] => plain(["player"]),
        ["when", "tile", .., ":", "player"] => plain(["gets", "loses", "plays again"]),
        ["when", .., "player"] => plain(["gets", "loses"]),
        ["forbid"] => plain(["put", "place"]),
        ["waive"] => WAIVABLE.iter().map(|it| (&*about(it.0).id, &*about(it.0).text)).collect(),
        ["forbid" | "waive", _] | [.., "again"] => plain(["if", "unless"]),
        ["win"] => plain(["by"]),
        [_] => plain(["pays"]),
        [.., "count"] => plain(marks()),
        [.., "is"] if scope == Scope::Put => plain(Component::figure_names()),
        [.., "on"] => plain(kinds().chain(["new tile"])),
        [.., "is" | "of"] => plain(kinds()),
        [.., "of", _] | [.., "of", "completed", _] => plain(["beside", "along"]),
        [.., last] => {
            // Each phrase, and the rest of each that has been begun.
            let rests = usable_in(scope)
                .filter_map(|(words, meaning)| Some((words.strip_prefix(last)?.strip_prefix(' ')?, meaning)));
            let begun: Vec<_> = rests.collect();
            let whole = usable_in(scope)
                .map(|(words, meaning)| (words.split(char::is_uppercase).next().unwrap_or(words).trim_end(), meaning));
            let signs = ["if", "unless", "and", "or", "not", "min", "max", "abs"]
                .into_iter()
                .chain((*last == "pays").then_some("everyone"));
            if ["my", "lowest", "highest", "team"].contains(last) { begun } else { whole.chain(plain(signs)).collect() }
        }
    }
}
