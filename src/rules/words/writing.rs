//! Putting a sentence back into words.

use super::{Direction, FigureRef, Sentence, SpotRef, Value, Words};
use crate::board::Cell;

impl Sentence {
    /// Words that read back as this sentence, among players of these names.
    pub fn text(&self, players: &[String]) -> String {
        let words = |value: &Value| match value {
            Value::Absent => None,
            Value::Player(player) => players.get(player.seat()).cloned(),
            Value::Number(number) => number.words(),
            Value::Cell(cell) => cell.words(),
            Value::Tile(tile) => tile.words(),
            Value::Tiles(tiles) => (&tiles[..]).words(),
            Value::Spot(spot) => Some(spot_text(*spot) + &at(spot.cell)),
            Value::Figure(figure) => Some(figure_text(*figure, players)),
            Value::Kind(kind) => kind.name.words(),
            Value::Word(word) => word.words(),
        };
        self.phrase.fill(&self.values.iter().map(words).collect::<Vec<_>>())
    }
}

fn at(cell: Option<Cell>) -> String {
    cell.map(|cell| format!(" at {cell}")).unwrap_or_default()
}

fn spot_text(spot: SpotRef) -> String {
    let direction = match spot.direction {
        None => return spot.kind.name.into(),
        Some(Direction::Inner(number)) => format!("inner{}", number.words().unwrap_or_default()),
        Some(Direction::Towards(halves)) => halves.point_name().unwrap_or_default().into(),
    };
    format!("{direction} {}", spot.kind.name)
}

fn figure_text(figure: FigureRef, players: &[String]) -> String {
    let owner = figure.owner.and_then(|owner| players.get(owner.seat())).map(|name| format!("{name} "));
    let spot = figure.spot.map(|spot| format!(" on {}", spot_text(spot)));
    let kind = figure.kind.map_or("figure", |kind| kind.name);
    format!(
        "{}{}{kind}{}{}",
        if figure.is_captive { "captured " } else { "" },
        owner.unwrap_or_default(),
        spot.unwrap_or_default(),
        at(figure.cell)
    )
}
