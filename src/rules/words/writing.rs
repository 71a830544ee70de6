//! Putting a sentence back into words.

use super::{BESIDE_FAIRY, Direction, FigureRef, Sentence, SpotRef, Value, Words};
use crate::board::Cell;

impl Sentence {
    /// Words that read back as this sentence, among players of these names.
    pub fn text(&self, players: &[String]) -> String {
        self.phrase.fill(&self.values.iter().map(|value| value_text(value, players)).collect::<Vec<_>>())
    }

    /// The one value that it sets as a `given`, such as `red's score`.
    pub fn sets(&self, players: &[String]) -> Option<String> {
        let runs = self.phrase.sets?.split(['{', '}']).enumerate();
        let filled = |run: &str| value_text(self.values.get(run.parse::<usize>().ok()?)?, players);
        runs.map(|(index, run)| if index % 2 == 0 { Some(run.into()) } else { filled(run) }).collect()
    }
}

fn value_text(value: &Value, players: &[String]) -> Option<String> {
    match value {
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
    let kind = figure.noun();
    format!(
        "{}{}{kind}{}{}{}",
        if figure.is_captive { "captured " } else { "" },
        owner.unwrap_or_default(),
        spot.unwrap_or_default(),
        at(figure.cell),
        if figure.is_beside_fairy { BESIDE_FAIRY } else { "" }
    )
}
