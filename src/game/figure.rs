//! Wooden pieces: their kinds, and where each one is.

use std::ops::{Index, Range};

use super::{ByPlayer, PlayerId, Rulebook, Ruling};
use crate::board::{Board, Halves, Kind, PartId, TileId};

/// A kind of figure. Other expansions go by these traits, never by the name.
pub struct FigureKind {
    pub name: &'static str,
    pub role: Role,
    /// People and animals are; a cart or a house is not.
    pub living: bool,
    /// It stands where four tiles meet, and so on none of them.
    pub on_corner: bool,
    /// It stays only with a follower of its owner's.
    pub needs_follower: bool,
    /// What it adds to a majority, standing on this part.
    pub strength: fn(&Board, PartId) -> u32,
    pub per_player: fn(&Rulebook) -> u32,
    pub stands_on: fn(&Kind) -> bool,
    /// The ruling that says where it may stand.
    pub ruling: Ruling,
    /// One character that stands for it in a text drawing.
    pub glyph: char,
}

crate::equal_by_address!(FigureKind: name);

/// What a figure does on a feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Occupies it and counts for the majority.
    Follower,
    /// Does neither.
    Special,
    /// Belongs to nobody.
    Neutral,
}

/// One figure of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FigureId(u16);

/// Where a figure is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Supply,
    On(PartId),
    /// On a part, at this corner of its tile.
    Corner(PartId, Halves),
    Tile(TileId),
    /// Held by another player.
    Captive(PlayerId),
    /// Out of the game for good.
    Lost,
    /// Left in the box by a set-up.
    Unused,
}

impl Place {
    pub fn part(self) -> Option<PartId> {
        if let Place::On(part) | Place::Corner(part, _) = self { Some(part) } else { None }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub id: FigureId,
    pub kind: &'static FigureKind,
    pub owner: PlayerId,
    pub place: Place,
}

impl Figure {
    pub fn part(&self) -> Option<PartId> {
        self.place.part()
    }

    pub fn is_on_board(&self) -> bool {
        matches!(self.place, Place::On(_) | Place::Corner(..) | Place::Tile(_))
    }

    pub fn is_captive(&self) -> bool {
        matches!(self.place, Place::Captive(_))
    }

    pub fn is_follower(&self) -> bool {
        self.kind.role == Role::Follower
    }
}

/// Every figure of a game, in or out of play.
#[derive(Debug, Default)]
pub struct Figures {
    all: Vec<Figure>,
    /// Each player's figures lie together, kind by kind.
    owned: ByPlayer<Range<usize>>,
}

crate::clone_by_field!(Figures: all, owned);

impl Figures {
    pub fn new(players: usize, kinds: &[&'static FigureKind], count: impl Fn(&FigureKind) -> u32) -> Figures {
        let mut figures = Figures::default();
        for owner in (0..players).map(PlayerId::at_seat) {
            let start = figures.all.len();
            for &kind in kinds.iter().filter(|kind| kind.role != Role::Neutral) {
                for _ in 0..count(kind) {
                    figures.add(kind, owner);
                }
            }
            figures.owned[owner] = start..figures.all.len();
        }
        for &kind in kinds.iter().filter(|kind| kind.role == Role::Neutral) {
            figures.add(kind, PlayerId::NOBODY);
        }
        figures
    }

    fn add(&mut self, kind: &'static FigureKind, owner: PlayerId) {
        self.all.push(Figure { id: FigureId(self.all.len() as u16), kind, owner, place: Place::Supply });
    }

    /// Moves a figure and tells nobody. In play, figures go through `Game::enter` and `Game::leave` instead.
    pub fn set(&mut self, figure: FigureId, place: Place) {
        self.all[usize::from(figure.0)].place = place;
    }

    pub fn all(&self) -> &[Figure] {
        &self.all
    }

    pub fn neutral(&self, kind: &FigureKind) -> Option<&Figure> {
        self.all.iter().rev().take_while(|figure| figure.owner == PlayerId::NOBODY).find(|figure| figure.kind == kind)
    }

    pub fn tile_of_neutral(&self, kind: &FigureKind) -> Option<TileId> {
        if let Place::Tile(tile) = self.neutral(kind)?.place { Some(tile) } else { None }
    }

    pub fn part_of_neutral(&self, kind: &FigureKind) -> Option<PartId> {
        self.neutral(kind)?.part()
    }

    #[inline]
    pub fn of(&self, player: PlayerId) -> &[Figure] {
        &self.all[self.owned[player].clone()]
    }

    /// The player's figures of one kind that are in one place.
    pub fn in_place(&self, player: PlayerId, kind: &FigureKind, place: Place) -> impl Iterator<Item = FigureId> {
        self.of(player).iter().filter(move |it| it.place == place && it.kind == kind).map(|figure| figure.id)
    }

    pub fn in_supply(&self, player: PlayerId, kind: &FigureKind) -> Option<FigureId> {
        self.in_place(player, kind, Place::Supply).next()
    }

    /// The figures on the board, each with the part that it stands on.
    pub fn standing(&self) -> impl Iterator<Item = (&Figure, PartId)> {
        self.all.iter().filter_map(|figure| Some((figure, figure.part()?)))
    }

    /// Of identical figures in one place, such as two red meeples on a road, whether this is the first. Steps name that one.
    pub fn is_first_alike(&self, figure: &Figure) -> bool {
        figure.kind.role == Role::Neutral
            || self.in_place(figure.owner, figure.kind, figure.place).next() == Some(figure.id)
    }

    /// As [`Figures::standing`], counting identical figures in one place once.
    pub fn distinct(&self) -> impl Iterator<Item = (&Figure, PartId)> {
        self.standing().filter(|(figure, _)| self.is_first_alike(figure))
    }

    pub fn distinct_of(&self, player: PlayerId) -> impl Iterator<Item = (&Figure, PartId)> {
        self.standing_of(player).filter(|(figure, _)| self.is_first_alike(figure))
    }

    /// The followers on the land, which leaves out those in a holding area.
    pub fn on_land<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = (&'a Figure, PartId)> {
        self.standing().filter(|&(figure, part)| figure.is_follower() && !board.kind(part).is_holding_area)
    }

    pub fn standing_of(&self, player: PlayerId) -> impl Iterator<Item = (&Figure, PartId)> {
        self.of(player).iter().filter_map(|figure| Some((figure, figure.part()?)))
    }

    /// The figures anywhere on the feature that the part belongs to.
    pub fn on_feature<'a>(&'a self, board: &'a Board, part: PartId) -> impl Iterator<Item = &'a Figure> {
        let feature = board.feature(part);
        self.standing().filter(move |&(_, at)| board.feature(at) == feature).map(|(figure, _)| figure)
    }

    pub fn followers_on<'a>(&'a self, board: &'a Board, part: PartId) -> impl Iterator<Item = &'a Figure> {
        self.on_feature(board, part).filter(|figure| figure.is_follower())
    }
}

impl Index<FigureId> for Figures {
    type Output = Figure;

    fn index(&self, figure: FigureId) -> &Figure {
        &self.all[usize::from(figure.0)]
    }
}
