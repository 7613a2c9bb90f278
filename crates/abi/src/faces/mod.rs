//! Each guest, and its exports.

/// Exports each function of the guest's face, as `{prefix}MPI_{name}{suffix}` and as `PMPI_`.
macro_rules! export {
    ($guest:ty, $prefix:literal, $suffix:literal; $($name:ident($($parameter:ident: $type:ty),*) -> $result:ty;)*) => {$(
        const _: () = {
            #[unsafe(export_name = concat!($prefix, "MPI_", stringify!($name), $suffix))]
            #[inline(never)]
            unsafe extern "C-unwind" fn public($($parameter: $type),*) -> $result {
                $crate::face::functions::$name::<$guest>($($parameter),*)
            }

            #[unsafe(export_name = concat!($prefix, "PMPI_", stringify!($name), $suffix))]
            unsafe extern "C-unwind" fn profiled($($parameter: $type),*) -> $result {
                public($($parameter),*)
            }
        };
    )*};
}

/// Exports each function of the tools interface as the one of `face::tools` that it is listed under.
macro_rules! export_tools {
    ($guest:ty, $prefix:expr; $($ours:ident: $($name:ident)*;)*) => {$($(
        const _: () = {
            #[unsafe(export_name = concat!($prefix, "MPI_T_", stringify!($name)))]
            unsafe extern "C" fn tool(first: usize, second: usize) -> i32 {
                $crate::face::tools::$ours::<$guest>(first, second)
            }
        };
    )*)*};
    ($guest:ty, $prefix:expr) => {
        export_tools! { $guest, $prefix;
            start: init_thread;
            end: finalize;
            none: category_changed category_get_num cvar_get_num event_get_num pvar_get_num
                source_get_num;
            new_session: pvar_session_create;
            free_session: pvar_session_free;
            no_such_name: category_get_index cvar_get_index event_get_index pvar_get_index;
            no_such_index: category_get_categories category_get_cvars category_get_events
                category_get_info category_get_num_events category_get_pvars cvar_get_info
                cvar_handle_alloc event_get_info event_handle_alloc pvar_get_info pvar_handle_alloc
                source_get_info source_get_timestamp;
            no_such_handle: cvar_handle_free cvar_read cvar_write enum_get_info enum_get_item
                event_callback_get_info event_callback_set_info event_copy event_get_source
                event_get_timestamp event_handle_free event_handle_get_info event_handle_set_info
                event_read event_register_callback event_set_dropped_handler pvar_handle_free
                pvar_read pvar_readreset pvar_reset pvar_start pvar_stop pvar_write;
        }
    };
}

macro_rules! export_gpu_queries {
    ($prefix:literal; $($name:literal: $answer:expr,)*) => {$(
        const _: () = {
            #[unsafe(export_name = concat!($prefix, "MPIX_Query_", $name, "_support"))]
            extern "C" fn query() -> i32 {
                $answer
            }
        };
    )*};
}

/// All of a guest's exports.
macro_rules! export_face {
    ($guest:ty, $prefix:literal) => {
        each_function!(export $guest, $prefix, "";);
        export_tools!($guest, $prefix);
        export_tools!($guest, concat!($prefix, "P"));
        export_gpu_queries! { $prefix;
            "cuda": super::extensions::is_aware(mpishim_sys::DEVICE_CUDA),
            "hip": super::extensions::is_aware(mpishim_sys::DEVICE_HIP),
            "rocm": super::extensions::is_aware(mpishim_sys::DEVICE_HIP),
            "ze": 0,
        }
        const _: () = {
            #[unsafe(export_name = concat!($prefix, "MPIX_GPU_query_support"))]
            unsafe extern "C-unwind" fn query(vendor: i32, answer: *mut i32) -> i32 {
                super::extensions::query::<$guest>(vendor, answer)
            }
        };
    };
}

mod crossing;
mod direct;
mod extensions;
mod fortran;
mod integers;
mod mpich;
mod numbers;
mod open_mpi;
mod standard;
mod symbols;
