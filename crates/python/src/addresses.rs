//! Hashing by address.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use mpishim_mpi::hash::scatter;

pub type ByAddress<T> = HashMap<usize, T, BuildHasherDefault<AddressHasher>>;

#[derive(Default)]
pub struct AddressHasher(u64);

impl Hasher for AddressHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.0 = scatter(self.0 ^ u64::from(byte)));
    }

    #[inline(always)]
    fn write_usize(&mut self, address: usize) {
        self.0 = scatter(address as u64);
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}
