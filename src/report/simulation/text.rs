//! The answer, and then the figures behind it.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::{BINS, Simulated, scale};
use crate::draw::paragraph::wrapped;
use crate::draw::{Paint, Tone};
use crate::rules::{Uses, about};
use crate::study::{Estimate, Findings, Histogram, Measure};
use crate::text::{clipped, counted, list};

const BAR: u64 = 40;

impl Simulated {
    pub fn text(&self, paint: Paint) -> String {
        let (simulation, findings) = (&self.simulation, &self.findings);
        let mut text = paint.text(Tone::Strong, &self.heading()) + "\n";
        if self.brought_in != Uses::default() {
            let _ =
                writeln!(text, "Brought in for the rules that you named: {}.", list(self.brought_in.names(), "and"));
        }
        if !self.idle.is_empty() {
            let pages: BTreeSet<_> = self.idle.iter().filter_map(|&it| about(it).id.split('.').next()).collect();
            let (rulings, pages) = (counted(self.idle.len(), "changed ruling"), list(pages, "and"));
            text += &wrapped(&format!("Not in play: {rulings}, of {pages}. `--use` adds an expansion."), "");
        }
        text.extend(simulation.stand_ins().map(|note| format!("{note}\n")));
        if self.against.is_some() {
            text = self.sentences().iter().fold(text + "\n", |all, it| all + &wrapped(it, "")) + "\n";
        }
        text += "Each figure is a mean with its 95% confidence interval.\n\n";
        if let Some(against) = &self.against {
            let heads = format!("{:22}{:>16}  {:>20}  {:>16}", "", "as given", clipped(&against.rules), "shift");
            let _ = writeln!(text, "{}", paint.text(Tone::Strong, &heads));
        }
        text.extend(findings.measures().map(|measure| self.row(measure)));
        match self.against {
            None => text + "\nA player's score:\n" + &histogram(&findings.own.spread),
            Some(_) => text + "\nHow a player's score shifts:\n" + &histogram(&findings.shift.spread),
        }
    }

    fn row(&self, measure: Measure) -> String {
        let Findings { own, against, shift, .. } = &self.findings;
        let [own, against, shift] = [own, against, shift].map(|totals| {
            let Estimate { mean, margin } = totals.estimate(measure);
            (mean * scale(measure), margin * scale(measure))
        });
        let plain = |(mean, margin): (f64, f64)| format!("{mean:.2} ± {margin:.2}");
        let more = format!("  {:>20}  {:>16}", plain(against), format!("{:+.2} ± {:.2}", shift.0, shift.1));
        let label = format!("{}{}", if let Measure::Source(_) = measure { "  " } else { "" }, self.label(measure));
        format!("{label:22}{:>16}{}\n", plain(own), if self.against.is_some() { &more } else { "" })
    }
}

fn histogram(histogram: &Histogram) -> String {
    let bins = histogram.bins(BINS);
    let (most, total) =
        (bins.iter().map(|bin| bin.count).max().unwrap_or(1), bins.iter().map(|bin| bin.count).sum::<u64>());
    let mut text = String::new();
    for bin in bins {
        let range = if bin.from == bin.to { bin.from.to_string() } else { format!("{} to {}", bin.from, bin.to) };
        let (share, bar) =
            (100.0 * bin.count as f64 / total as f64, "█".repeat((BAR * bin.count).div_ceil(most) as usize));
        let _ = writeln!(text, "{}", format!("{range:>14} {share:5.1}% {bar}").trim_end());
    }
    text
}
