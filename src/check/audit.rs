//! Whether the scenarios that cite a switch would notice if it were read otherwise.

use super::{Judge, Status};
use crate::lang::{Pin, Scenario, Source, Span};
use crate::rules::{about, find_ruling, rulings};

/// Every other reading of every switch.
pub fn other_readings(judge: &Judge) -> impl Iterator<Item = Pin> {
    rulings().flat_map(move |ruling| {
        let others = about(ruling).all_readings().into_iter().filter(move |&it| it != judge.rulebook.get(ruling));
        others.map(move |reading| Pin { ruling, reading, span: Span::default() })
    })
}

/// The other readings of the rulings that a passing scenario cites under which it fails, whatever it pins.
pub fn noticed(judge: &Judge, source: &Source, scenario: &Scenario) -> Vec<Pin> {
    let cited: Vec<_> = scenario.heading.rulings.iter().filter_map(|id| find_ruling(id)).collect();
    let fails =
        |pin: &Pin| Judge { forced: vec![*pin], ..judge.clone() }.judge(source, scenario).status == Status::Failed;
    other_readings(judge).filter(|pin| cited.contains(&pin.ruling)).filter(fails).collect()
}
