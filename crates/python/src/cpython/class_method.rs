//! Class methods that are bound once. CPython would bind one again at each call, which costs half as
//! much as a conversion.
//!
//! `Comm.f2c` is then a plain function that makes a `Comm`, which is right until `Comm` gains a
//! subclass. So its `__init_subclass__` calls `unbind_for`.

use pyo3::prelude::*;
use pyo3::types::PyType;

use super::gil_cell::GilCell;
use super::{builtin, slots};

struct Method {
    class: Py<PyType>,
    name: &'static str,
    /// What the class had under that name, unless it inherited it.
    own: Option<Py<PyAny>>,
}

static BOUND: GilCell<Vec<Method>> = GilCell::new(Vec::new());

/// Each subclass that the class has by now must have been bound first.
pub fn bind(class: &Bound<PyType>, names: &[&'static str]) -> PyResult<()> {
    let members = class.getattr("__dict__")?;
    names.iter().try_for_each(|&name| {
        let own = members.contains(name)?.then(|| members.get_item(name)).transpose()?;
        let method = Method { class: class.clone().unbind(), name, own: own.map(Bound::unbind) };
        BOUND.with(class.py(), |all| all.push(method));
        let definition = builtin::definition_of(class.getattr(name)?.cast()?)?;
        slots::set_beside(class, name, builtin::new(definition, class, None)?.as_any())
    })
}

/// Gives the bases of a new class their ordinary class methods back.
#[pyfunction(name = "unbind_class_methods")]
pub fn unbind_for(subclass: &Bound<PyType>) -> PyResult<()> {
    let (py, bases) = (subclass.py(), subclass.mro());
    let is_inherited = |it: &mut Method| bases.iter().any(|base| base.is(&it.class));
    let inherited: Vec<_> = BOUND.with(py, |all| all.extract_if(.., is_inherited).collect());
    inherited.into_iter().try_for_each(|Method { class, name, own }| match own {
        Some(own) => slots::set_beside(class.bind(py), name, own.bind(py)),
        None => class.bind(py).delattr(name),
    })
}
