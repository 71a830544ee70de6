//! What a part of a tile can be, and what can be printed on it. Expansions declare their own as statics.

use super::Cell;

/// A kind of part: a city, a road, a cloister.
pub struct Kind {
    pub name: &'static str,
    pub claim: Claim,
    /// Set for a part that stands inside its tile and reaches no edge.
    pub building: Option<Building>,
    /// Set if it pays the fields beside it once completed: the points on top of what a city pays, 1 for a castle.
    pub harvest: Option<u8>,
    /// It was built over a feature, as a castle is, and is never scored as one. Its figure is on no single tile.
    pub is_shelter: bool,
    /// A place apart from the land, such as a district. Whoever waits there is out of every reach and is never scored.
    pub is_holding_area: bool,
    /// Set for a ground that lies on the middle of an edge only. A field that is said to reach that edge passes by it.
    pub is_narrow: bool,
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
    /// None do: it is completed when all the roads of its tile are. Its expansion marks that as scoring begins.
    Roads,
    /// None do: its expansion says when it is completed.
    Own,
}

/// Which roads of its tile end at a building, unless the tile says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RoadEnd {
    None,
    /// Those that end on the tile anyway, and not at a city.
    DeadEnds,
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
    /// The mark is several parts.
    Buildings(&'static [&'static Kind]),
    /// It points in a direction that turns with the tile, and may be a part of its own too.
    Pointer(Option<&'static Kind>),
    /// It covers some half-edges, which no field then reaches.
    Ground(&'static Kind),
    /// The end of a road that stays open until it is linked to another.
    Mouth,
}

crate::equal_by_address!(Kind: name, Mark: name);

impl Ring {
    /// Whether a building on `centre` waits for one of the eight cells around it.
    #[inline]
    pub fn holds(self, centre: Cell, neighbour: Cell) -> bool {
        self == Ring::Eight || (self == Ring::Four && centre.shares_edge_with(neighbour))
    }
}

impl Host {
    /// Whether a direction can say which part such a mark belongs to.
    pub fn takes_side(self) -> bool {
        !matches!(self, Host::Tile | Host::Building(_) | Host::Buildings(_) | Host::Span)
    }
}

impl Mark {
    /// The buildings that it puts on a tile.
    pub fn buildings(&self) -> &[&'static Kind] {
        match &self.host {
            Host::Building(kind) | Host::Pointer(Some(kind)) => std::slice::from_ref(kind),
            Host::Buildings(kinds) => kinds,
            _ => &[],
        }
    }
}

impl Building {
    /// One that is never completed, and that roads pass by.
    pub const fn of(mark: &'static Mark) -> Building {
        Building { completed_by: Ring::Never, ends: RoadEnd::None, mark, is_cloister: false }
    }

    /// One that is a cloister in every respect.
    pub const fn cloister(mark: &'static Mark) -> Building {
        Building { completed_by: Ring::Eight, ends: RoadEnd::EveryRoad, mark, is_cloister: true }
    }
}

impl Kind {
    /// For other kinds to say how they differ.
    pub const PLAIN: Kind = Kind {
        name: "",
        claim: Claim::Open,
        building: None,
        harvest: None,
        is_shelter: false,
        is_holding_area: false,
        is_narrow: false,
    };

    /// A building that nobody stands on.
    pub const fn scenery(name: &'static str, mark: &'static Mark) -> Kind {
        Kind { name, claim: Claim::Nobody, building: Some(Building::of(mark)), ..Kind::PLAIN }
    }

    /// A place apart from the land, to which only its own rules lead.
    pub const fn holding_area(name: &'static str, mark: &'static Mark) -> Kind {
        Kind { claim: Claim::Reserved, is_holding_area: true, ..Kind::scenery(name, mark) }
    }

    /// What a [`Host::Ground`] mark covers a tile with.
    pub const fn ground(name: &'static str) -> Kind {
        Kind { name, claim: Claim::Nobody, ..Kind::PLAIN }
    }

    /// Whether a follower can stand on it although it is never scored.
    pub fn is_lookout(&self) -> bool {
        self.claim == Claim::Open && self.building.is_some_and(|building| building.completed_by == Ring::Never)
    }

    /// Whether it is neither a shelter nor a holding area, both of which ordinary scoring passes over.
    pub fn is_ordinary(&self) -> bool {
        !self.is_shelter && !self.is_holding_area
    }

    /// How many tiles close so many open ends, if each closes one edge or fills one cell around a building.
    pub fn tiles_to_close(&self, open_ends: u32) -> u32 {
        if self.building.is_some() { open_ends } else { open_ends.div_ceil(2) }
    }

    pub fn is_cloister(&self) -> bool {
        self.building.is_some_and(|building| building.is_cloister)
    }
}
