//! What a part of a tile can be, and what can be printed on it. Expansions declare their own as statics.

/// A kind of part: a city, a road, a cloister.
pub struct Kind {
    pub name: &'static str,
    pub claim: Claim,
    /// Set for a part that stands inside its tile and reaches no edge.
    pub building: Option<Building>,
    /// Set for what pays the fields beside it once completed: how much more than a city does.
    pub harvest: Option<u8>,
    /// It was built over a feature and is never scored as one. Its figure stands on no single tile.
    pub is_shelter: bool,
}

/// Who may stand on a kind of part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// An ordinary follower may.
    Open,
    /// Only a figure that is made for it.
    Reserved,
    Nobody,
}

/// How a part inside a tile behaves.
#[derive(Clone, Copy, Debug)]
pub struct Building {
    pub completed_by: Ring,
    pub ends: RoadEnd,
    /// The mark that puts it on a tile.
    pub mark: &'static Mark,
    /// Whether rules that name cloisters mean this too.
    pub is_cloister: bool,
}

/// The neighbours that complete a building.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ring {
    Never,
    Four,
    Eight,
}

/// Which roads of its tile end at a building, unless the tile says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RoadEnd {
    None,
    LoneRoad,
    EveryRoad,
}

pub static CITY: Kind = Kind { name: "city", harvest: Some(0), ..Kind::PLAIN };
pub static ROAD: Kind = Kind { name: "road", ..Kind::PLAIN };
pub static FIELD: Kind = Kind { name: "field", ..Kind::PLAIN };
pub static RIVER: Kind = Kind { name: "river", claim: Claim::Nobody, ..Kind::PLAIN };
/// No tile has a part of this kind, but it names a spot as the others do.
pub static CORNER: Kind = Kind { name: "corner", claim: Claim::Nobody, ..Kind::PLAIN };

/// Something printed on a tile, written `+name`.
pub struct Mark {
    pub name: &'static str,
    pub host: Host,
    /// One character that stands for it in a text drawing.
    pub glyph: char,
}

/// What a mark belongs to.
#[derive(Clone, Copy, Debug)]
pub enum Host {
    Tile,
    Part(&'static Kind),
    CityAndField,
    /// A road over the tile, from one field edge to the opposite one, that divides nothing.
    Span,
    /// The mark is a part of its own.
    Building(&'static Kind),
}

crate::equal_by_address!(Kind: name, Mark: name);

impl Host {
    /// Whether a direction can say which part such a mark belongs to.
    pub fn takes_side(self) -> bool {
        matches!(self, Host::Part(_) | Host::CityAndField)
    }
}

impl Kind {
    /// For other kinds to say how they differ.
    pub const PLAIN: Kind = Kind { name: "", claim: Claim::Open, building: None, harvest: None, is_shelter: false };

    /// Whether a follower can stand on it although it is never scored.
    pub fn is_lookout(&self) -> bool {
        self.claim == Claim::Open && self.building.is_some_and(|building| building.completed_by == Ring::Never)
    }

    pub fn is_cloister(&self) -> bool {
        self.building.is_some_and(|building| building.is_cloister)
    }
}
