//! The functions that a drop-in has.

use mpishim_mpi::{Abi, FUNCTIONS, OPEN_MPI};

/// The tools interface, which `spec/functions.txt` leaves out.
const TOOLS: &str = "
    category_changed category_get_categories category_get_cvars category_get_events
    category_get_index category_get_info category_get_num category_get_num_events category_get_pvars
    cvar_get_index cvar_get_info cvar_get_num cvar_handle_alloc cvar_handle_free cvar_read cvar_write
    enum_get_info enum_get_item event_callback_get_info event_callback_set_info event_copy
    event_get_index event_get_info event_get_num event_get_source event_get_timestamp
    event_handle_alloc event_handle_free event_handle_get_info event_handle_set_info event_read
    event_register_callback event_set_dropped_handler finalize init_thread pvar_get_index
    pvar_get_info pvar_get_num pvar_handle_alloc pvar_handle_free pvar_read pvar_readreset pvar_reset
    pvar_session_create pvar_session_free pvar_start pvar_stop pvar_write source_get_info
    source_get_num source_get_timestamp";

const GPU_QUERIES: &str = "
    MPIX_GPU_query_support MPIX_Query_cuda_support MPIX_Query_hip_support MPIX_Query_rocm_support
    MPIX_Query_ze_support";

/// Open MPI up to release 5 has no large counts, nor buffers for a communicator or a session. A
/// program that finds those through weak imports, as mpi4py does, would take them for signs of a later
/// `mpi.h` than its own, and pass null for `MPI_BUFFER_AUTOMATIC`.
fn is_withheld(name: &str, abi: &Abi) -> bool {
    let has_owner = name.starts_with("Comm_") || name.starts_with("Session_");
    abi.name == OPEN_MPI.name && (name.ends_with("_c") || has_owner && name.contains("_buffer"))
}

pub fn functions(abi: &Abi) -> impl Iterator<Item = String> {
    let tools = TOOLS.split_whitespace().map(|it| format!("T_{it}"));
    let standard = FUNCTIONS.iter().filter(|it| !is_withheld(it.name, abi));
    let standard = standard.map(|it| it.name.to_owned()).chain(tools);
    let profiled = standard.flat_map(|it| [format!("MPI_{it}"), format!("PMPI_{it}")]);
    profiled.chain(GPU_QUERIES.split_whitespace().map(String::from))
}
