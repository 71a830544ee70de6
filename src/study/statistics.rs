//! Means with their confidence intervals, and histograms, in constant memory.

use std::collections::BTreeMap;

/// The normal quantile of a two-sided 95% interval.
const Z: f64 = 1.96;

/// The sums of one whole number that is measured in each game. A game that adds nothing counts as 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    sum: i128,
    squares: i128,
}

/// A mean, and how far on either side of it the true one lies with 95% confidence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    pub margin: f64,
}

impl Estimate {
    /// From the mean and the mean square of so many games.
    pub fn of(mean: f64, mean_square: f64, games: u64) -> Estimate {
        let variance_of_mean = (mean_square - mean * mean).max(0.0) / games.saturating_sub(1).max(1) as f64;
        Estimate { mean, margin: Z * variance_of_mean.sqrt() }
    }

    /// The difference from an estimate that is independent of this one.
    pub fn minus(self, other: Estimate) -> Estimate {
        Estimate { mean: self.mean - other.mean, margin: (self.margin.powi(2) + other.margin.powi(2)).sqrt() }
    }

    /// How likely luck is, at most, to put the mean of so many games this far from 0.
    ///
    /// It is Student's test, by Wallace's approximation and the bound of Mills on the normal tail.
    pub fn chance_by_luck(self, games: u64) -> f64 {
        if self.mean == 0.0 || games < 2 {
            return 1.0;
        }
        let (t, freedom) = (Z * self.mean / self.margin, (games - 1) as f64);
        let z = (freedom * (t * t / freedom).ln_1p()).sqrt() * (8.0 * freedom + 1.0) / (8.0 * freedom + 3.0);
        ((2.0 / std::f64::consts::PI).sqrt() * (-z * z / 2.0).exp() / z).min(1.0)
    }
}

impl Sample {
    pub fn add(&mut self, value: i64) {
        self.sum += i128::from(value);
        self.squares += i128::from(value).pow(2);
    }

    pub fn merge(&mut self, other: Sample) {
        self.sum += other.sum;
        self.squares += other.squares;
    }

    pub fn sum(self) -> i64 {
        self.sum as i64
    }

    /// The mean over so many games, in units of `unit`.
    pub fn estimate(self, games: u64, unit: f64) -> Estimate {
        let count = games.max(1) as f64;
        let Estimate { mean, margin } = Estimate::of(self.sum as f64 / count, self.squares as f64 / count, games);
        Estimate { mean: mean / unit, margin: margin / unit }
    }
}

/// How often each value came up.
#[derive(Clone, Debug, Default)]
pub struct Histogram(BTreeMap<i64, u64>);

/// The values from one number to another, both included, and how often they came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bin {
    pub from: i64,
    pub to: i64,
    pub count: u64,
}

impl Histogram {
    pub fn add(&mut self, value: i64) {
        *self.0.entry(value).or_default() += 1;
    }

    pub fn merge(&mut self, other: Histogram) {
        other.0.into_iter().for_each(|(value, count)| *self.0.entry(value).or_default() += count);
    }

    /// About so many bins of a round width. The rarest values at either end join the outer bins, so that they waste none.
    pub fn bins(&self, about: i64) -> Vec<Bin> {
        let (Some((&least, _)), Some((&most, _))) = (self.0.first_key_value(), self.0.last_key_value()) else {
            return Vec::new();
        };
        let tail = self.0.values().sum::<u64>() / 200;
        let inner = |values: &mut dyn Iterator<Item = (&i64, &u64)>| {
            let mut passed = 0;
            for (&value, count) in values {
                passed += count;
                if passed > tail {
                    return Some(value);
                }
            }
            None
        };
        let (low, high) = (inner(&mut self.0.iter()).unwrap_or(least), inner(&mut self.0.iter().rev()).unwrap_or(most));
        let mut widths = (0..15).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
        let width = widths.find(|width| (high - low) / width < about).unwrap_or(1);
        let (first_bin, last_bin) = (low.div_euclid(width), high.div_euclid(width));
        let bin = |index: i64| {
            let from = if index == first_bin { least } else { index * width };
            let to = if index == last_bin { most } else { (index + 1) * width - 1 };
            Bin { from, to, count: self.0.range(from..=to).map(|(_, count)| count).sum() }
        };
        (first_bin..=last_bin).map(bin).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_margin_is_1_96_standard_errors() {
        let mut sample = Sample::default();
        for value in [2, 4, 4, 4, 5, 5, 7, 9] {
            sample.add(value);
        }
        let Estimate { mean, margin } = sample.estimate(8, 1.0);
        // The sample variance is 32 / 7.
        assert!((mean - 5.0).abs() < 1e-9 && (margin - 1.96 * (32.0_f64 / 7.0 / 8.0).sqrt()).abs() < 1e-9);
    }

    #[test]
    fn the_chance_by_luck_is_a_little_above_that_of_student_s_table() {
        // The two-sided 1% points for 9, 29 and very many degrees of freedom.
        for (games, t) in [(10, 3.250), (30, 2.756), (100_000, 2.576)] {
            let chance = Estimate { mean: t, margin: Z }.chance_by_luck(games);
            assert!((0.010..0.012).contains(&chance), "{games}: {chance}");
        }
        assert!(Estimate { mean: 1.0, margin: 0.0 }.chance_by_luck(10) < 1e-9);
    }

    #[test]
    fn an_outlier_joins_the_outer_bin() {
        let mut histogram = Histogram::default();
        (0..1000).map(|value| value % 4).chain([500]).for_each(|value| histogram.add(value));
        let bins = histogram.bins(10);
        assert_eq!((bins.len(), bins[3]), (4, Bin { from: 3, to: 500, count: 251 }));
    }
}
