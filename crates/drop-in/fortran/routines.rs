//! The exports. `src/routines.rs` writes the regular ones, as lists of conversions.

#![allow(clashing_extern_declarations, unused_mut, unused_variables, reason = "most is generated")]
#![allow(clippy::redundant_closure_call, reason = "it is where `?` returns to")]

use mpishim_mpi::Constant::*;
use mpishim_mpi::Role;

use crate::arguments::{Access, Number, Numbers, Ref, count_from_one};
use crate::errors::{Result, finish, refuse};
use crate::handles::{Handles, handle};
use crate::strings::{Reply, Text};
use crate::{FAMILY, attributes, c, callbacks, irregular, lengths, sentinels, spawn};

/// Exports a function under each name, and under that with `p` before it.
macro_rules! export {
    ([$($name:literal)*], $parameters:tt -> $result:ty $body:block) => {
        const _: () = {
            export!(@define $parameters -> $result $body);
            $(export!(@name $name, $parameters -> $result);)*
            $(export!(@name concat!("p", $name), $parameters -> $result);)*
        };
    };
    (@define ($($parameter:ident: $type:ty),*) -> $result:ty $body:block) => {
        #[inline(never)]
        extern "C-unwind" fn routine($($parameter: $type),*) -> $result $body
    };
    (@name $name:expr, ($($parameter:ident: $type:ty),*) -> $result:ty) => {
        const _: () = {
            #[unsafe(export_name = $name)]
            extern "C-unwind" fn entry($($parameter: $type),*) -> $result {
                routine($($parameter),*)
            }
        };
    };
}

/// Exports a subroutine that ends with `ierror`. After that come the lengths of its strings.
macro_rules! subroutine {
    ([$name:literal $($other:literal)*] ($($parameter:ident)*) ($($text:ident $length:ident)*) $work:expr) => {
        export!([$name $($other)*], ($($parameter: Ref<i32>,)* ierror: Ref<i32> $(, $length: usize)*) -> () {
            // gfortran passed a length as an `int` before release 8.
            $(let $text = Text::new($text.cast(), $length as u32 as usize);)*
            finish((|| $work)(), $name, Role::Comm, Ref::ABSENT, ierror)
        });
    };
}

/// Calls a function of the face, each of whose arguments travels in an integer register.
macro_rules! call {
    (@word $argument:expr) => { usize };
    ($symbol:literal -> $result:ty; $($argument:expr),*) => {{
        unsafe extern "C-unwind" {
            #[link_name = $symbol]
            fn function($(_: call!(@word $argument)),*) -> $result;
        }
        // SAFETY: the program vouches for its arguments, as in any call of MPI.
        unsafe { function($($argument as usize),*) }
    }};
}

/// An entry takes every argument as an integer's address. This gives it its real type.
trait Cast<T> {
    fn cast(self) -> T;
}

impl<T> Cast<Ref<T>> for Ref<i32> {
    fn cast(self) -> Ref<T> {
        Ref::to(self.address().cast())
    }
}

impl Cast<Text> for Text {
    fn cast(self) -> Text {
        self
    }
}

fn long(argument: Ref<i32>) -> i64 {
    Cast::<Ref<i64>>::cast(argument).get()
}

/// The count of a partitioned send or receive. It has 8 bytes in Open MPI and Intel MPI, but 4 in
/// MPICH, and then the next 4 are anything. They cannot be its own unless the buffer is that long.
fn partition_length(count: Ref<i32>, buffer: Ref<i32>) -> Result<i64> {
    let (narrow, wide) = (i64::from(count.get()), long(count));
    if !FAMILY.has_int_handles || wide >> 32 == 0 {
        return Ok(wide);
    }
    // SAFETY: the first only reads the auxiliary vector, and the second only looks at the mappings.
    let is_mapped = unsafe {
        let page = libc::getauxval(libc::AT_PAGESZ) as usize;
        let start = buffer.address().map_addr(|it| it / page * page);
        wide > 0 && libc::msync(start, wide as usize, libc::MS_ASYNC) == 0
    };
    if is_mapped {
        refuse!(
            ERR_COUNT,
            "count is {narrow} if the program was built for MPICH, and {wide} for Intel MPI; use more \
             and shorter partitions, or rebuild it with mpishim-mpifort"
        );
    }
    Ok(narrow)
}

include!(concat!(env!("OUT_DIR"), "/routines.rs"));

/// Routines whose work one shared function does. It may take a kind of handle first.
macro_rules! delegated {
    ($($names:tt $function:path, [$($kind:ident)?] ($($parameter:ident)*) $texts:tt;)*) => {$(
        subroutine!($names ($($parameter)*) $texts $function($(Role::$kind,)? $($parameter.cast()),*));
    )*};
}

delegated! {
    ["mpi_comm_create_keyval_"] attributes::create_keyval::<i32, i64>, [Comm] (copy delete key state) ();
    ["mpi_comm_get_attr_"] attributes::get::<i32, i64>, [Comm] (object key value flag) ();
    ["mpi_comm_set_attr_"] attributes::set::<i32, i64>, [Comm] (object key value) ();
    ["mpi_type_create_keyval_"] attributes::create_keyval::<i32, i64>, [Datatype] (copy delete key state) ();
    ["mpi_type_get_attr_"] attributes::get::<i32, i64>, [Datatype] (object key value flag) ();
    ["mpi_type_set_attr_"] attributes::set::<i32, i64>, [Datatype] (object key value) ();
    ["mpi_win_create_keyval_"] attributes::create_keyval::<i32, i64>, [Win] (copy delete key state) ();
    ["mpi_win_get_attr_"] attributes::get::<i32, i64>, [Win] (object key value flag) ();
    ["mpi_win_set_attr_"] attributes::set::<i32, i64>, [Win] (object key value) ();
    ["mpi_keyval_create_"] attributes::create_keyval::<i32, i32>, [Comm] (copy delete key state) ();
    ["mpi_attr_get_"] attributes::get::<i32, i32>, [Comm] (object key value flag) ();
    ["mpi_attr_put_"] attributes::set::<i32, i32>, [Comm] (object key value) ();
    ["mpi_comm_dup_fn_" "mpi_type_dup_fn_" "mpi_win_dup_fn_"]
        attributes::copy_value::<i32, i64>, [] (object key state value copy flag) ();
    ["mpi_dup_fn_"] attributes::copy_value::<i32, i32>, [] (object key state value copy flag) ();
    ["mpi_comm_null_copy_fn_" "mpi_type_null_copy_fn_" "mpi_win_null_copy_fn_" "mpi_null_copy_fn_"]
        attributes::copy_nothing::<i32, i32>, [] (object key state value copy flag) ();

    ["mpi_comm_create_errhandler_" "mpi_errhandler_create_"]
        callbacks::create_errhandler::<i32>, [Comm] (function made) ();
    ["mpi_file_create_errhandler_"] callbacks::create_errhandler::<i32>, [File] (function made) ();
    ["mpi_session_create_errhandler_"] callbacks::create_errhandler::<i32>, [Session] (function made) ();
    ["mpi_win_create_errhandler_"] callbacks::create_errhandler::<i32>, [Win] (function made) ();
    ["mpi_op_create_"] callbacks::create_op::<i32, false>, [] (function commutes made) ();
    ["mpi_grequest_start_"] callbacks::start_grequest::<i32>, [] (query free cancel state made) ();
    ["mpi_register_datarep_"]
        callbacks::register_datarep::<i32, false>, [] (name read write extent state) (name a);

    ["mpi_comm_spawn_"]
        spawn::one::<i32>, [] (command argv most info root comm made codes) (command a argv b);
    ["mpi_comm_spawn_multiple_"]
        spawn::multiple::<i32>, [] (count commands argv most infos root comm made codes) (commands a argv b);
    ["mpi_info_get_"] irregular::info_get::<i32>, [] (info key length value flag) (key a value b);
    ["mpi_info_get_string_"] irregular::info_get_string::<i32>, [] (info key length value flag) (key a value b);
    ["mpi_session_get_nth_pset_"]
        irregular::session_get_nth_pset::<i32>, [] (session info n length name) (name a);
}

subroutine! {
    ["mpi_comm_null_delete_fn_" "mpi_type_null_delete_fn_" "mpi_win_null_delete_fn_" "mpi_null_delete_fn_"]
    (object key value state) () Ok(0)
}

export!(["mpi_f_sync_reg_"], (buffer: usize) -> () {});
export!(["mpi_pcontrol_"], (level: Ref<i32>) -> () {
    // SAFETY: it takes any level.
    unsafe { c::MPI_Pcontrol(level.get()) };
});
