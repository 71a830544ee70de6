//! The King, for the largest city, and the Robber, for the longest road.

use super::CONTENTS;
use crate::rules::prelude::*;
use ruling::count_king_and_robber as r;

pub static KING: Phrase = Phrase::setting(
    "king with {player}",
    "king with red",
    "who holds the King",
    |game, args| Title::King.check_holder(game, args),
    (Stage::Pieces, |game, args| Title::King.give_holder(game, args)),
)
.sets("the King");
pub static ROBBER: Phrase = Phrase::setting(
    "robber with {player}",
    "robber with red",
    "who holds the Robber",
    |game, args| Title::Robber.check_holder(game, args),
    (Stage::Pieces, |game, args| Title::Robber.give_holder(game, args)),
)
.sets("the Robber");
pub static LARGEST_CITY: Phrase = Phrase::setting(
    "largest city {number}",
    "largest city 5",
    "the tiles to beat for the King; if not given, the board says",
    |game, args| Title::King.check_record(game, args),
    (Stage::Pieces, |game, args| Title::King.give_record(game, args)),
)
.sets("the largest city");
pub static LONGEST_ROAD: Phrase = Phrase::setting(
    "longest road {number}",
    "longest road 4",
    "the same for the Robber",
    |game, args| Title::Robber.check_record(game, args),
    (Stage::Pieces, |game, args| Title::Robber.give_record(game, args)),
)
.sets("the longest road");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Title {
    King,
    Robber,
}

/// How the contest for one title stands.
#[derive(Clone, Copy, Default)]
pub struct Contest {
    holder: Option<PlayerId>,
    holder_before_tile: Option<PlayerId>,
    /// The number of tiles to beat.
    record: u32,
}

pub type Titles = [Contest; Title::ALL.len()];

impl Title {
    const ALL: [Title; 2] = [Title::King, Title::Robber];

    fn component(self) -> &'static Component {
        match self {
            Title::King => &CONTENTS.components[1],
            Title::Robber => &CONTENTS.components[2],
        }
    }

    fn name(self) -> &'static str {
        self.component().name
    }

    fn won_for(self) -> &'static Kind {
        if self == Title::King { &CITY } else { &ROAD }
    }

    fn ruling(self) -> Ruling {
        if self == Title::King { r::KING } else { r::ROBBER }
    }

    fn contest(self, game: &Game) -> Contest {
        game.rules.count_king_and_robber.titles[self as usize]
    }

    fn contest_mut(self, game: &mut Game) -> &mut Contest {
        &mut game.rules.count_king_and_robber.titles[self as usize]
    }

    fn completed(self, board: &Board) -> impl Iterator<Item = PartId> {
        board.features_of(self.won_for()).filter(|&part| board.is_closed(part))
    }

    fn holder_fact(self, game: &Game) -> Option<String> {
        let phrase = if self == Title::King { &KING } else { &ROBBER };
        self.contest(game).holder.map(|holder| say!(phrase, game.name(holder)))
    }

    fn check_holder(self, game: &Game, args: Args) -> Result<Finding, LookupError> {
        let fact = self.holder_fact(game).unwrap_or_else(|| format!("nobody holds the {}", self.name()));
        Finding::equal(self.contest(game).holder, Some(args.read()), fact)
    }

    fn give_holder(self, game: &mut Game, args: Args) -> Result<(), LookupError> {
        self.contest_mut(game).holder = Some(args.read());
        Ok(())
    }

    fn check_record(self, game: &Game, args: Args) -> Result<Finding, LookupError> {
        let phrase = if self == Title::King { &LARGEST_CITY } else { &LONGEST_ROAD };
        let record = self.contest(game).record;
        Finding::equal(record, args.read(), say!(phrase, record))
    }

    fn give_record(self, game: &mut Game, args: Args) -> Result<(), LookupError> {
        self.contest_mut(game).record = args.read();
        Ok(())
    }
}

pub fn set_up(game: &mut Game) {
    for title in Title::ALL {
        let largest = title.completed(&game.board).map(|part| game.board.feature_size(part)).max().unwrap_or(0);
        let contest = title.contest_mut(game);
        contest.record = contest.record.max(largest);
    }
}

pub fn tile_placed(game: &mut Game) {
    for contest in &mut game.rules.count_king_and_robber.titles {
        contest.holder_before_tile = contest.holder;
    }
}

pub fn relinked(game: &mut Game) {
    if !game.on(r::RECORD_STANDS) {
        let (board, new) = (&game.board, base::features_to_score(game));
        let old = Title::Robber.completed(board).filter(|&road| !new.iter().any(|&it| board.same_feature(it, road)));
        Title::Robber.contest_mut(game).record = old.map(|road| board.feature_size(road)).max().unwrap_or(0);
    }
}

pub fn feature_completed(game: &mut Game, part: PartId) {
    let Some(title) = Title::ALL.into_iter().find(|it| it.won_for() == game.board.kind(part)) else { return };
    let (contest, size) = (title.contest(game), game.board.feature_size(part));
    if let Some(holder) = contest.holder_before_tile
        && game.reading(r::KING_POINTS) == r::KingPoints::Continuously
    {
        game.award(Award::flat(holder, 1, title.name(), r::KING_POINTS));
    }
    if size > contest.record && game.rules.uses().has(title.component()) {
        *title.contest_mut(game) = Contest { holder: Some(game.turn.player), record: size, ..contest };
        game.record_fact(title.ruling(), |game| title.holder_fact(game).unwrap_or_default());
    }
}

#[derive(Clone)]
pub struct PayTitles;

impl Task<Rules> for PayTitles {
    fn run(self, game: &mut Game) {
        let has_both = Title::King.contest(game).holder == Title::Robber.contest(game).holder;
        for title in Title::ALL {
            let Some(holder) = title.contest(game).holder else { continue };
            let has_carcassonne = title == Title::King
                && game.figures.neutral(&super::COUNT).is_some()
                && game.board.features_of(&super::DISTRICTS[0]).next().is_some();
            let tally = match game.reading(r::KING_POINTS) {
                r::KingPoints::PerFeature => {
                    Tally::of(title.completed(&game.board).count() as u32 + u32::from(has_carcassonne), "completed", 1)
                }
                r::KingPoints::Is1020 => Tally::of(1, "", 10),
                r::KingPoints::Is1540 => Tally::of(1, "", if has_both { 20 } else { 15 }),
                r::KingPoints::Continuously => continue,
            };
            game.award(Award::new(holder, tally, title.name(), r::KING_POINTS));
        }
    }
}

pub fn show(game: &Game, out: &mut Vec<ShownFact>) {
    out.extend(Title::ALL.into_iter().filter_map(|title| title.holder_fact(game)).map(ShownFact::fact));
}

/// Nothing that was completed is larger than the size to beat.
pub fn invariants(game: &Game) -> Result<(), String> {
    let in_play = Title::ALL.into_iter().filter(|it| game.rules.uses().has(it.component()));
    in_play.filter(|_| game.waiting() == Waiting::Over).try_for_each(|title| {
        let largest = title.completed(&game.board).map(|part| game.board.feature_size(part)).max();
        base::ensure(largest.is_none_or(|size| size <= title.contest(game).record), title.ruling())
    })
}
