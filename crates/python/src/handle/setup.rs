//! Takes note of the classes that `mpishim._kinds` defines, and gives them their fast entry points.

use pyo3::prelude::*;
use pyo3::types::PyType;

use super::classes::{self, Category, ClassInfo};
use super::methods::HandleBase;
use super::object::{self, CLASSES};
use super::state::{NO_HANDLE, State};
use super::{argument, ownership};
use crate::arguments::Object;
use crate::cpython::{class_method, inherited};
use crate::ctypes::{Class, take_state_slot, void_pointer};
use crate::entries::{Constructor, set_constructor};
use crate::error::fail;
use mpishim_sys::*;

/// How many dead handles of each kind are kept.
const FREE_LIST_SIZE: usize = 64;

/// `kinds` derive from `base`, in the order of `KINDS`, and `constants` pass for them. Each of
/// `required` derives from `Comm`.
#[pyfunction]
pub fn set_handle_classes(
    base: &Bound<PyType>,
    kinds: Vec<Bound<PyType>>,
    constants: Vec<Bound<PyType>>,
    required: Vec<Bound<PyType>>,
) -> PyResult<()> {
    let (py, offset) = (base.py(), take_state_slot(base)?);
    if object::BASE.set((base.clone().unbind(), offset)).is_err() {
        return fail!(Error, ERR_INTERNAL, "mpishim can be imported only once in a process");
    }
    for (class, (kind, place)) in kinds.iter().zip((1..).zip(&CLASSES)) {
        let made = Class::new(class, void_pointer(py)?)?;
        let made = place.get_or_init(|| made);
        classes::add(class, ClassInfo { category: Category::Kind, kind, requirement: 0, offset });
        let sample = object::make(class, State::default(), NO_HANDLE)?;
        // SAFETY: that is what `ownership::dealloc` does.
        unsafe { made.add_free_list(&sample, FREE_LIST_SIZE, ownership::dealloc) };
    }
    for (class, kind) in constants.iter().zip(1..) {
        let offset = take_state_slot(class)?;
        classes::add(
            class,
            ClassInfo { category: Category::Constant, kind, requirement: 0, offset },
        );
    }
    for class in &required {
        classes::add(class, object::info_of_class(class)?);
    }
    kinds.iter().chain(&required).for_each(set_constructor::<HandleBase>);
    kinds.iter().chain(&constants).try_for_each(inherited::copy_methods)?;
    let conversions = ["f2c", "from_value", "from_address", "from_standard", "from_param"];
    required.iter().chain(&kinds).try_for_each(|class| class_method::bind(class, &conversions))?;
    let constructors = ["create", "allocate", "allocate_shared", "create_dynamic"];
    class_method::bind(&kinds[KIND_WIN as usize - 1], &constructors)?;
    class_method::bind(&kinds[KIND_INFO as usize - 1], &["create"])
}

impl Constructor for HandleBase {
    const ARGUMENTS: usize = 1;

    #[inline(always)]
    fn make<'py>(class: &Bound<'py, PyType>, arguments: &[Object<'py>]) -> PyResult<Object<'py>> {
        argument::borrow(class, &arguments[0])
    }
}
