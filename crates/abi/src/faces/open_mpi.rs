//! The guest that was built for Open MPI. A predefined handle is the address of a variable, and any
//! other is the host's own.

use std::ffi::{CStr, c_char};
use std::ops::Range;

use mpishim_mpi::{Abi, CONSTANTS, Constant, Data, OPEN_MPI, Raw, Role, Status};
use mpishim_sys::ABI_OPEN_MPI;
use once_cell::race::OnceBox;

use super::{numbers, symbols};
use crate::face::{Face, Guest, OPEN_MPI_FLOAT16, WRONG_INTEGER};

/// An object's Fortran integer is its number plus this, which is above the predefined ones.
const FIRST_OBJECT: i32 = 256;

/// The predefined handles in Fortran: by constant, and by kind and integer.
struct Fortran {
    integers: [i32; CONSTANTS],
    constants: [[Option<Constant>; FIRST_OBJECT as usize]; 12],
}

static FORTRAN: Fortran = {
    let mut tables =
        Fortran { integers: [-1; CONSTANTS], constants: [[None; FIRST_OBJECT as usize]; 12] };
    let mut rest = OPEN_MPI.fortran;
    while let [earlier @ .., (constant, integer)] = rest {
        if constant.role().is_kind() {
            tables.integers[*constant as usize] = *integer;
            tables.constants[constant.role().kind() as usize][*integer as usize] = Some(*constant);
        }
        rest = earlier;
    }
    tables
};

pub struct OpenMpi;

impl Guest for OpenMpi {
    /// Up to release 5, a wrong error handler is a wrong argument.
    const ABI: Abi = Abi {
        values: &{
            let mut values = *OPEN_MPI.values;
            values[Constant::ERR_ERRHANDLER as usize] = OPEN_MPI.value(Constant::ERR_ARG);
            values
        },
        ..OPEN_MPI
    };
    const LATEST_VERSION: (i32, i32) = (3, 1);
    const OWN_CLASSES: Range<i32> = 75..78;

    #[inline(always)]
    fn face() -> &'static OnceBox<Face<Self>> {
        static FACE: OnceBox<Face<OpenMpi>> = OnceBox::new();
        &FACE
    }

    fn symbol(name: &CStr) -> Option<usize> {
        symbols::find(ABI_OPEN_MPI, name)
    }

    fn float16() -> Option<usize> {
        Self::symbol(OPEN_MPI_FLOAT16)
    }

    unsafe fn c2f(kind: Role, handle: Raw) -> i32 {
        match Face::<Self>::get().constant(kind, handle.0 as isize) {
            Some(constant) => FORTRAN.integers[constant as usize],
            None => FIRST_OBJECT + numbers::number(handle) as i32,
        }
    }

    unsafe fn f2c(kind: Role, integer: i32) -> Raw {
        let handle = match integer {
            FIRST_OBJECT.. => numbers::value((integer - FIRST_OBJECT) as u32).0,
            _ => {
                let found = FORTRAN.constants[kind.kind() as usize]
                    .get(integer as usize)
                    .copied()
                    .flatten();
                found.map_or(0, |it| Face::<Self>::get().value(it) as usize)
            }
        };
        Raw(if handle == 0 { WRONG_INTEGER | integer as u32 as usize } else { handle })
    }
}

export_face!(OpenMpi, "mpishim_ompi_");
