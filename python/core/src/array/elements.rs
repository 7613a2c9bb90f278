//! Element types, and their names in NumPy, the buffer protocol and DLPack.

use std::ffi::CStr;

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyComplex, PyFloat, PyInt, PyType};

use crate::arguments::{Object, imported};
use crate::error::{brief, fail, name_of};
use crate::generated::sys::*;

pub struct Element {
    pub code: i32,
    /// As in a typestr.
    kind: char,
    pub size: i64,
    /// Empty if the buffer protocol has none.
    pub format: &'static CStr,
    pub dlpack: Option<u8>,
}

const fn row(
    code: i32,
    kind: char,
    size: i64,
    format: &'static CStr,
    dlpack: Option<u8>,
) -> Element {
    Element { code, kind, size, format, dlpack }
}

static ELEMENTS: [Element; 18] = [
    row(ELEMENT_BYTE, 'u', 1, c"B", Some(1)),
    row(ELEMENT_BOOL, 'b', 1, c"?", Some(6)),
    row(ELEMENT_INT8, 'i', 1, c"b", Some(0)),
    row(ELEMENT_INT16, 'i', 2, c"h", Some(0)),
    row(ELEMENT_INT32, 'i', 4, c"i", Some(0)),
    row(ELEMENT_INT64, 'i', 8, c"l", Some(0)),
    row(ELEMENT_UINT8, 'u', 1, c"B", Some(1)),
    row(ELEMENT_UINT16, 'u', 2, c"H", Some(1)),
    row(ELEMENT_UINT32, 'u', 4, c"I", Some(1)),
    row(ELEMENT_UINT64, 'u', 8, c"L", Some(1)),
    row(ELEMENT_FLOAT16, 'f', 2, c"e", Some(2)),
    row(ELEMENT_BFLOAT16, 'V', 2, c"", Some(4)),
    row(ELEMENT_FLOAT32, 'f', 4, c"f", Some(2)),
    row(ELEMENT_FLOAT64, 'f', 8, c"d", Some(2)),
    row(ELEMENT_LONG_DOUBLE, 'f', 16, c"g", None),
    row(ELEMENT_COMPLEX64, 'c', 8, c"Zf", Some(5)),
    row(ELEMENT_COMPLEX128, 'c', 16, c"Zd", Some(5)),
    row(ELEMENT_LONG_DOUBLE_COMPLEX, 'c', 32, c"Zg", None),
];
pub static BYTES: &Element = &ELEMENTS[0];

impl Element {
    pub fn name(&self) -> String {
        name_of("ELEMENT_", self.code).to_lowercase()
    }

    pub fn typestr(&self) -> String {
        format!("{}{}{}", if self.size > 1 { '<' } else { '|' }, self.kind, self.size)
    }
}

/// None for an MPI datatype.
pub fn by_code(code: i32) -> Option<&'static Element> {
    ELEMENTS.iter().find(|it| it.code == code)
}

fn by_name(name: &str) -> Option<&'static Element> {
    let constant = format!("ELEMENT_{}", name.to_uppercase());
    let (_, code) = CONSTANTS.iter().find(|it| it.0 == constant && name == name.to_lowercase())?;
    by_code(*code as i32)
}

/// Refuses a format or typestr that holds Python objects, also within a record.
pub fn refuse_objects(description: &str) -> PyResult<()> {
    let has_objects = description.split(':').step_by(2).any(|part| part.contains('O'));
    if has_objects { holds_objects() } else { Ok(()) }
}

pub fn holds_objects<T>() -> PyResult<T> {
    fail!(
        ArgumentError,
        ERR_TYPE,
        "the array holds Python objects, whose addresses mean nothing to another process; convert it to a numeric type, or copy the other fields out of it"
    )
}

/// `text` begins with the byte order.
fn look_up(kind: char, size: i64, what: &str, text: &str) -> PyResult<&'static Element> {
    // The last row wins, so "u1" is uint8. Any two opaque bytes would pass for bfloat16.
    let found = ELEMENTS.iter().rfind(|it| (it.kind, it.size) == (kind, size) && kind != 'V');
    match found.or(((kind, size) == ('S', 1)).then_some(BYTES)) {
        Some(element) if size == 1 || !text.starts_with(['>', '!']) => Ok(element),
        Some(_) => fail!(
            ArgumentError,
            ERR_TYPE,
            "the {what} '{text}' has a foreign byte order; convert the array to native order"
        ),
        None => {
            let names = ELEMENTS.each_ref().map(Element::name).join(", ");
            fail!(
                ArgumentError,
                ERR_TYPE,
                "the {what} '{text}' is not a known element type; give dtype= as an MPI datatype or as one of {names}"
            )
        }
    }
}

/// A format that does not fit the item's size stands for something else, such as a packed struct.
pub fn from_format(format: &str, size: i64) -> PyResult<&'static Element> {
    let (kind, own_size) = match format.trim_start_matches(['@', '=', '<', '>', '!', '^']) {
        "?" => ('b', 1),
        "c" | "s" | "1s" => ('S', 1),
        "b" => ('i', 1),
        "B" => ('u', 1),
        "h" => ('i', 2),
        "H" => ('u', 2),
        "i" => ('i', 4),
        "I" => ('u', 4),
        // Exporters disagree on how the prefix changes a long.
        "l" if size == 4 => ('i', 4),
        "L" if size == 4 => ('u', 4),
        "l" | "q" | "n" => ('i', 8),
        "L" | "Q" | "N" => ('u', 8),
        "e" => ('f', 2),
        "f" => ('f', 4),
        "d" => ('f', 8),
        "g" => ('f', size_of_long_double()),
        "Zf" | "F" => ('c', 8),
        "Zd" | "D" => ('c', 16),
        "Zg" | "G" => ('c', 2 * size_of_long_double()),
        _ => ('?', size),
    };
    if size != own_size {
        return fail!(
            ArgumentError,
            ERR_TYPE,
            "the format '{format}' does not describe items of {size} bytes; give dtype= as an element or an MPI datatype"
        );
    }
    look_up(kind, size, "format", format)
}

const fn size_of_long_double() -> i64 {
    if cfg!(all(target_os = "macos", target_arch = "aarch64")) { 8 } else { 16 }
}

/// The element for an array interface's typestr, which needs the dtype for small floats.
pub fn from_typestr(typestr: &str, dtype: Option<&Object>) -> PyResult<&'static Element> {
    // NumPy works the name out in Python.
    let name = || dtype.and_then(|it| it.getattr("name").ok()).map(|it| brief!("{it}"));
    let size = typestr.get(2..).and_then(|it| it.parse().ok()).unwrap_or(0);
    match (typestr.chars().nth(1).unwrap_or('?'), size) {
        ('V', 2) if name().is_some_and(|it| it == "bfloat16") => {
            Ok(by_code(ELEMENT_BFLOAT16).unwrap_or(BYTES))
        }
        (_, 1) if name().is_some_and(|it| it.starts_with("float8_")) => Ok(BYTES),
        (kind, size) => look_up(kind, size, "type", typestr),
    }
}

/// The element for a name, a Python number type, or a NumPy dtype or scalar type. By default, bytes.
pub fn from_dtype(dtype: Option<&Object>) -> PyResult<&'static Element> {
    let Some(mut dtype) = dtype.cloned() else { return Ok(BYTES) };
    let py = dtype.py();
    let numbers = [
        (py.get_type::<PyBool>(), "|b1"),
        (py.get_type::<PyInt>(), "<i8"),
        (py.get_type::<PyFloat>(), "<f8"),
        (py.get_type::<PyComplex>(), "<c16"),
    ];
    if let Some((_, typestr)) = numbers.iter().find(|(class, _)| class.is(&dtype)) {
        return from_typestr(typestr, None);
    }
    if let Some(numpy) = imported(py, "numpy").filter(|_| dtype.is_instance_of::<PyType>()) {
        dtype = numpy.call_method1("dtype", (dtype,))?;
    }
    if let Ok(typestr) = dtype.getattr("str").map(|it| brief!("{it}")) {
        return refuse_objects(&typestr).and_then(|()| from_typestr(&typestr, Some(&dtype)));
    }
    let name = brief!("{dtype}");
    by_name(&name).map_or_else(|| look_up('?', 0, "dtype", &name), Ok)
}
