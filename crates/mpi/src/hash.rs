//! Hashes of addresses and handles. Keys at even distances, as those are, seldom collide.

/// Its upper bits depend on all of the word's, and no two words give the same.
#[inline(always)]
pub const fn scatter(word: u64) -> u64 {
    word.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// The place of a key in a table of `N` places, which is a power of two.
#[inline(always)]
pub const fn index<const N: usize>(key: usize) -> usize {
    const { assert!(N.is_power_of_two()) };
    (scatter(key as u64) >> (u64::BITS - N.ilog2())) as usize
}
