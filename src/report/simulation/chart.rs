//! The answer as a picture.

use super::{Comparison, Simulated, figure, signed};
use crate::draw::svg::{Bar, Chart, Section};
use crate::study::{Change, Estimate, Measure};
use crate::text::clipped;

impl Simulated {
    pub fn chart(&self) -> String {
        let Some(Comparison { rules, effects, .. }) = &self.against else { return self.chart_of_points() };
        let section = |heading: &str, is_shown: fn(Measure) -> bool| {
            let bar = |it: &Change| {
                let words = format!("{:.1} → {:.1} ({})", it.own, it.against, signed(it.shift.mean));
                bar(self.label(it.measure), words, it.shift, it.is_effect)
            };
            Section {
                heading: heading.into(),
                bars: effects.changes.iter().filter(|it| is_shown(it.measure)).map(bar).collect(),
            }
        };
        let mut sections = vec![
            section("Change in points", |it| {
                matches!(it, Measure::Points | Measure::Source(_) | Measure::Edge | Measure::Margin)
            }),
            section("Change in length", |it| matches!(it, Measure::Tiles | Measure::Turns)),
        ];
        if self.players().count() > 1 {
            let (winner, percent) = (effects.winner, |share: f64| format!("{}%", figure(100.0 * share)));
            let luck = Estimate { mean: winner.by_luck, margin: 0.0 };
            let bars = vec![
                bar("under the rule".into(), percent(winner.other_winner.mean), winner.other_winner, winner.is_effect),
                bar("by luck alone, up to".into(), percent(luck.mean), luck, false),
            ];
            sections.push(Section { heading: "Games with another winner".into(), bars });
        }
        let key = "A coloured bar is an effect. A grey one may be luck. A line is the 95% confidence interval.";
        Chart { title: format!("What {} changes", clipped(rules)), subtitle: self.heading(), sections, key }.svg()
    }

    fn chart_of_points(&self) -> String {
        let shown = self.findings.measures().filter(|it| matches!(it, Measure::Points | Measure::Source(_)));
        let bars = shown.map(|measure| {
            let points = self.findings.own.estimate(measure);
            bar(self.label(measure), figure(points.mean), points, true)
        });
        let sections = vec![Section { heading: "Points".into(), bars: bars.collect() }];
        let key = "A line is the 95% confidence interval.";
        Chart { title: "Where the points come from".into(), subtitle: self.heading(), sections, key }.svg()
    }
}

fn bar(label: String, words: String, Estimate { mean, margin }: Estimate, is_coloured: bool) -> Bar {
    Bar { label, words, value: mean as f32, margin: margin as f32, is_coloured }
}
