//! JCloisterZone's generator, which decides what a player's save does not spell out.

const MULTIPLIER: u64 = 25_214_903_917;
const BITS: u32 = 48;

/// The generator's value, from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chance(pub f64);

impl Chance {
    /// A number below `count`.
    pub fn pick(&mut self, count: usize) -> usize {
        let picked = ((self.0 * count as f64) as usize).min(count.saturating_sub(1));
        let next = MULTIPLIER.wrapping_mul(self.0.to_bits()).wrapping_add(11) % (1 << BITS);
        self.0 = next as f64 / (1_u64 << BITS) as f64;
        picked
    }
}
