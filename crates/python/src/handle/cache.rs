//! The cache of a handle's properties, which never change while its object lives.

use pyo3::prelude::*;

/// A place in a handle's cache. Communicators and datatypes use the same ones.
#[derive(Clone, Copy)]
pub struct Property(usize);

impl Property {
    pub const SIZE: Self = Self(0);

    pub const RANK: Self = Self(1);
    pub const IS_INTER: Self = Self(2);
    pub const REMOTE_SIZE: Self = Self(3);
    pub const TOPOLOGY: Self = Self(4);
    pub const NDIM: Self = Self(5);
    pub const DIMS: Self = Self(6);
    pub const PERIODS: Self = Self(7);
    pub const COORDS: Self = Self(8);

    pub const LOWER_BOUND: Self = Self(1);
    pub const EXTENT: Self = Self(2);
    pub const TRUE_LOWER_BOUND: Self = Self(3);
    pub const TRUE_EXTENT: Self = Self(4);
    pub const PREDEFINED: Self = Self(5);
    pub const ENVELOPE: Self = Self(6);
}

pub struct Cache {
    /// The handle that the values belong to. C code may write another in its place.
    words: [u64; 2],
    values: [Option<Py<PyAny>>; 9],
}

impl Cache {
    pub fn new(words: [u64; 2]) -> Self {
        Self { words, values: Default::default() }
    }

    #[inline(always)]
    pub fn get(&self, words: [u64; 2], which: Property) -> Option<&Py<PyAny>> {
        self.values[which.0].as_ref().filter(|_| self.words == words)
    }

    /// It keeps the first value, and ignores those of another handle.
    pub fn insert(&mut self, words: [u64; 2], which: Property, value: &Bound<PyAny>) {
        if self.words == words {
            self.values[which.0].get_or_insert_with(|| value.clone().unbind());
        }
    }

    pub fn release(self, py: Python) {
        self.values.into_iter().flatten().for_each(|it| it.drop_ref(py));
    }
}
