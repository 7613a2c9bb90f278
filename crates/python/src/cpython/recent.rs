//! Caches of objects that never change, and that take longer to make than a handle does to check.

use std::ffi::c_void;

use mpishim_mpi::hash::scatter;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::HAS_GIL;
use super::gil_cell::GilCell;
use crate::arguments::Object;

const BITS: u32 = 6;

/// A word, and which of two meanings it has.
type Key = (u64, bool);
type Entry = Option<(Key, Py<PyAny>)>;

/// The object of each of some recent keys.
pub struct Recent(GilCell<[Entry; 1 << BITS]>);

impl Recent {
    pub const fn new() -> Self {
        Self(GilCell::new([const { None }; 1 << BITS]))
    }

    #[inline(always)]
    pub fn get_or_make<'py>(
        &self,
        py: Python<'py>,
        key: Key,
        make: impl FnOnce() -> PyResult<Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let place = (scatter(key.0) >> (64 - BITS)) as usize;
        let found = self.0.with(py, |all| {
            all[place].as_ref().filter(|it| it.0 == key).map(|it| it.1.bind(py).clone())
        });
        found.map_or_else(|| make().inspect(|made| self.replace(place, key, made)), Ok)
    }

    #[inline(never)]
    fn replace(&self, place: usize, key: Key, made: &Object) {
        let earlier =
            self.0.with(made.py(), |all| all[place].replace((key, made.clone().unbind())));
        earlier.into_iter().for_each(|(_, it)| it.drop_ref(made.py()));
    }
}

/// An integer result that a program asks for again and again, such as a handle's value.
#[derive(Clone, Copy)]
pub enum Repeated {
    Signed(i64),
    Unsigned(u64),
}

impl Repeated {
    #[inline(always)]
    pub fn address(address: *mut c_void) -> Self {
        Self::Unsigned(address.expose_provenance() as u64)
    }
}

impl<'py> IntoPyObject<'py> for Repeated {
    type Target = PyAny;
    type Output = Object<'py>;
    type Error = PyErr;

    #[inline(always)]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Object<'py>> {
        static INTEGERS: Recent = Recent::new();
        let make = || match self {
            Self::Signed(it) => it.into_bound_py_any(py),
            Self::Unsigned(it) => it.into_bound_py_any(py),
        };
        let key = match self {
            Self::Signed(it) => (it as u64, true),
            Self::Unsigned(it) => (it, false),
        };
        // Without a GIL the cache has a lock, which costs more than it saves.
        if HAS_GIL { INTEGERS.get_or_make(py, key, make) } else { make() }
    }
}
