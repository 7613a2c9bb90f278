//! Setting an attribute again. MPICH looks for a window's or a datatype's old value only as far as
//! the first newer key. It then keeps both values, and the old one comes back when the new one is
//! deleted. libmpishim makes its own keys the oldest, so this is for two keys of the program's.

use mpishim_mpi::{Data, Raw};

use crate::failure::{answer, check, code_of};
use crate::host::{Host, host};

pub fn install(host: &mut Host) {
    if !host.is_open_mpi() {
        (host.mpi.calls.Type_set_attr, host.mpi.calls.Win_set_attr) = (set::<0>, set::<1>);
    }
}

/// The standard says that setting an attribute first deletes its old value.
unsafe extern "C-unwind" fn set<const KIND: usize>(object: Raw, key: i32, value: Data) -> i32 {
    let (real, own, mut old) = (&host().real, &host().own, 0_usize);
    let get = [own.Type_get_attr, own.Win_get_attr][KIND];
    code_of(|| {
        if answer(|is_set| get(object, key, (&raw mut old).cast(), is_set))? != 0 {
            check([own.Type_delete_attr, own.Win_delete_attr][KIND](object, key))?;
        }
        check([real.Type_set_attr, real.Win_set_attr][KIND](object, key, value))
    })
}
