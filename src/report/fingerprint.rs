//! A short number for a text, for ids and links.

/// FNV-1a. Links that people have posted hold these numbers, so it must not change with a library or a platform.
pub fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}
