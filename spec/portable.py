"""What the portable mpi.h has beside functions.txt, and what it leaves out."""

# The vendors' questions on GPU support, and their parameters.
EXTENSIONS = {f"Query_{it}_support": "void" for it in ("cuda", "hip", "rocm", "ze")}
EXTENSIONS["GPU_query_support"] = "int gpu_type, int *is_supported"

# The standard ABI has no MPI_F08_status, and each other ABI has its own.
F08_CONVERSIONS = {
    "Status_c2f08": "const MPI_Status *c_status, MPI_F08_status *f08_status",
    "Status_f082c": "const MPI_F08_status *f08_status, MPI_Status *c_status",
    "Status_f082f": "const MPI_F08_status *f08_status, MPI_Fint *f_status",
    "Status_f2f08": "const MPI_Fint *f_status, MPI_F08_status *f08_status",
}

# The tools interface.
LEFT_OUT = """
T_category_changed T_category_get_categories T_category_get_cvars T_category_get_events
T_category_get_index T_category_get_info T_category_get_num T_category_get_num_events
T_category_get_pvars T_cvar_get_index T_cvar_get_info T_cvar_get_num T_cvar_handle_alloc
T_cvar_handle_free T_cvar_read T_cvar_write T_enum_get_info T_enum_get_item
T_event_callback_get_info T_event_callback_set_info T_event_copy T_event_get_index T_event_get_info
T_event_get_num T_event_get_source T_event_get_timestamp T_event_handle_alloc T_event_handle_free
T_event_handle_get_info T_event_handle_set_info T_event_read T_event_register_callback
T_event_set_dropped_handler T_finalize T_init_thread T_pvar_get_index T_pvar_get_info T_pvar_get_num
T_pvar_handle_alloc T_pvar_handle_free T_pvar_read T_pvar_readreset T_pvar_reset
T_pvar_session_create T_pvar_session_free T_pvar_start T_pvar_stop T_pvar_write T_source_get_info
T_source_get_num T_source_get_timestamp
"""
