/* Written by `make generate` from api/. Do not edit. */
#include "../descriptors.h"
void mpishim_fortran_finalize(argument ierror);
void mpishim_fortran_check(argument ierror);
void mpishim_fortran_abort(const mpishim_handle *comm, argument exit_status, argument ierror);
void mpishim_fortran_from_address(argument kind, const void * *address, mpishim_handle *handle,
        argument ierror);
void mpishim_fortran_from_value(argument kind, argument value, mpishim_handle *handle, argument
        ierror);
void mpishim_fortran_to_value(const mpishim_handle *handle, argument kind, argument value, argument
        ierror);
void mpishim_fortran_from_standard(argument kind, argument value, mpishim_handle *handle, argument
        ierror);
void mpishim_fortran_to_standard(const mpishim_handle *handle, argument kind, argument value,
        argument ierror);
void mpishim_fortran_sizeof(argument kind, argument bytes, argument ierror);
void mpishim_fortran_predefined(argument constant, mpishim_handle *handle, argument ierror);
void mpishim_fortran_null(argument kind, mpishim_handle *handle, argument ierror);
void mpishim_fortran_is_null(const mpishim_handle *handle, argument flag, argument ierror);
void mpishim_fortran_dup(const mpishim_handle *handle, mpishim_handle *owned, argument ierror);
void mpishim_fortran_adopt(const mpishim_handle *handle, mpishim_handle *owned, argument ierror);
void mpishim_fortran_reclaim(const mpishim_handle *handle, mpishim_handle *owned, argument ierror);
void mpishim_fortran_free(mpishim_handle *handle, argument ierror);
void mpishim_fortran_info_create(mpishim_handle *info, argument ierror);
void mpishim_fortran_datatype_describe(const mpishim_handle *datatype, mpishim_datatype_info
        *description, argument ierror);
void mpishim_fortran_op_constant(const mpishim_handle *op, argument constant, argument ierror);
void mpishim_fortran_comm_split(const mpishim_handle *comm, argument color, argument key,
        mpishim_handle *part, argument ierror);
void mpishim_fortran_comm_rank(const mpishim_handle *comm, argument rank, argument ierror);
void mpishim_fortran_comm_size(const mpishim_handle *comm, argument size, argument ierror);
void mpishim_fortran_comm_require(const mpishim_handle *comm, argument requirement, argument
        ierror);
void mpishim_fortran_comm_split_shared(const mpishim_handle *comm, argument key, mpishim_handle
        *part, argument ierror);
void mpishim_fortran_comm_is_inter(const mpishim_handle *comm, argument flag, argument ierror);
void mpishim_fortran_comm_remote_size(const mpishim_handle *comm, argument size, argument ierror);
void mpishim_fortran_comm_topology(const mpishim_handle *comm, argument topology, argument ierror);
void mpishim_fortran_comm_ndim(const mpishim_handle *comm, argument ndim, argument ierror);
void mpishim_fortran_comm_dimension(const mpishim_handle *comm, argument dimension, argument extent,
        argument periodic, argument ierror);
void mpishim_fortran_comm_coordinate(const mpishim_handle *comm, argument rank, argument dimension,
        argument coordinate, argument ierror);
void mpishim_fortran_comm_shift(const mpishim_handle *comm, argument dimension, argument step,
        argument source, argument dest, argument ierror);
void mpishim_fortran_rank_from_native(argument native, argument rank, argument ierror);
void mpishim_fortran_rank_to_native(argument rank, argument native, argument ierror);
void mpishim_fortran_f2c_array(argument kind, argument fortran, argument native, argument ierror);
void mpishim_fortran_c2f_array(argument kind, argument native, argument fortran, argument ierror);
void mpishim_fortran_status_from_native(argument native, const mpishim_handle *datatype,
        mpishim_status *status, argument ierror);
void mpishim_fortran_status_to_native(const mpishim_status *status, const mpishim_handle *datatype,
        argument native, argument ierror);
void mpishim_fortran_status_sizeof(argument bytes, argument ierror);
void mpishim_fortran_sentinel_f2c(argument variable, void * *address, argument ierror);
void mpishim_fortran_sentinel_get(argument sentinel, void * *address, argument ierror);
void mpishim_fortran_sentinel_register(argument sentinel, argument variable, argument ierror);
void mpishim_fortran_buffer_from_array(argument data, mpishim_buffer *buffer, argument ierror,
        argument first);
void mpishim_fortran_buffer_wrap(const void * *address, argument nbytes, argument element, argument
        flags, mpishim_buffer *buffer, argument ierror);
void mpishim_fortran_buffer_section(argument data, argument count, argument displacement,
        mpishim_buffer *section, const mpishim_handle *datatype, argument ierror, const mpishim_unit
        *unit);
void mpishim_fortran_buffer_size(argument data, argument count, argument nbytes, argument ierror);
void mpishim_fortran_alloc_mem(argument nbytes, argument element, mpishim_buffer *buffer, const
        mpishim_handle *info, argument ierror);
void mpishim_fortran_free_mem(mpishim_buffer *buffer, argument ierror);
void mpishim_fortran_map(argument data, argument options, mpishim_mapping *mapping, argument
        ierror);
void mpishim_fortran_unmap(mpishim_mapping *mapping, argument ierror);
void mpishim_fortran_gpu_aware(argument device, argument answer, argument ierror);
void mpishim_fortran_gpu_aware_set(argument answer, argument ierror);
void mpishim_fortran_send(const mpishim_handle *comm, argument data, argument dest, argument tag,
        mpishim_transfer *transfer, const void *keywords_follow, argument mode, argument ierror);
void mpishim_fortran_recv(const mpishim_handle *comm, argument data, argument source, argument tag,
        mpishim_status *status, mpishim_transfer *transfer, const void *keywords_follow, argument
        mode, argument ierror);
void mpishim_fortran_sendrecv(const mpishim_handle *comm, argument send, argument dest, argument
        send_tag, argument recv, argument source, argument recv_tag, mpishim_status *status, const
        void *keywords_follow, argument ierror);
void mpishim_fortran_probe(const mpishim_handle *comm, argument source, argument tag, argument
        element, mpishim_status *status, const mpishim_handle *datatype, const void
        *keywords_follow, argument ierror);
void mpishim_fortran_iprobe(const mpishim_handle *comm, argument source, argument tag, argument
        element, argument found, mpishim_status *status, const mpishim_handle *datatype, const void
        *keywords_follow, argument ierror);
void mpishim_fortran_start(const mpishim_transfer *transfer, const void *keywords_follow, argument
        ierror);
void mpishim_fortran_cancel(const mpishim_transfer *transfer, const void *keywords_follow, argument
        ierror);
void mpishim_fortran_test(mpishim_transfer *transfer, argument done, mpishim_status *status, const
        void *keywords_follow, argument ierror);
void mpishim_fortran_wait(mpishim_transfer *transfer, mpishim_status *status, const void
        *keywords_follow, argument ierror);
void mpishim_fortran_transfer_free(mpishim_transfer *transfer, const void *keywords_follow, argument
        ierror);
void mpishim_fortran_bsend_attach(argument nbytes, argument messages, const void *keywords_follow,
        argument ierror);
void mpishim_fortran_bsend_detach(const void *keywords_follow, argument ierror);
void mpishim_fortran_barrier(const mpishim_handle *comm, const void *keywords_follow, argument
        ierror);
void mpishim_fortran_ibarrier(const mpishim_handle *comm, mpishim_transfer *transfer, const void
        *keywords_follow, argument ierror);
void mpishim_fortran_broadcast(const mpishim_handle *comm, argument data, argument root, const void
        *keywords_follow, argument ierror);
void mpishim_fortran_ibroadcast(const mpishim_handle *comm, argument data, argument root,
        mpishim_transfer *transfer, const void *keywords_follow, argument ierror);
void mpishim_fortran_gather(const mpishim_handle *comm, argument send, argument recv, argument root,
        const void *keywords_follow, argument ierror);
void mpishim_fortran_igather(const mpishim_handle *comm, argument send, argument recv, argument
        root, mpishim_transfer *transfer, const void *keywords_follow, argument ierror);
void mpishim_fortran_gatherv(const mpishim_handle *comm, argument send, argument recv, argument
        counts, argument displacements, argument root, const void *keywords_follow, const
        mpishim_unit *unit, argument ierror);
void mpishim_fortran_igatherv(const mpishim_handle *comm, argument send, argument recv, argument
        counts, argument displacements, argument root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, argument ierror);
void mpishim_fortran_scatter(const mpishim_handle *comm, argument send, argument recv, argument
        root, const void *keywords_follow, argument ierror);
void mpishim_fortran_iscatter(const mpishim_handle *comm, argument send, argument recv, argument
        root, mpishim_transfer *transfer, const void *keywords_follow, argument ierror);
void mpishim_fortran_scatterv(const mpishim_handle *comm, argument send, argument recv, argument
        counts, argument displacements, argument root, const void *keywords_follow, const
        mpishim_unit *unit, argument ierror);
void mpishim_fortran_iscatterv(const mpishim_handle *comm, argument send, argument recv, argument
        counts, argument displacements, argument root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, argument ierror);
void mpishim_fortran_allgather(const mpishim_handle *comm, argument send, argument recv, const void
        *keywords_follow, argument ierror);
void mpishim_fortran_iallgather(const mpishim_handle *comm, argument send, argument recv,
        mpishim_transfer *transfer, const void *keywords_follow, argument ierror);
void mpishim_fortran_allgatherv(const mpishim_handle *comm, argument send, argument recv, argument
        counts, argument displacements, const void *keywords_follow, const mpishim_unit *unit,
        argument ierror);
void mpishim_fortran_iallgatherv(const mpishim_handle *comm, argument send, argument recv, argument
        counts, argument displacements, mpishim_transfer *transfer, const void *keywords_follow,
        const mpishim_unit *unit, argument ierror);
void mpishim_fortran_alltoall(const mpishim_handle *comm, argument send, argument recv, const void
        *keywords_follow, argument ierror);
void mpishim_fortran_ialltoall(const mpishim_handle *comm, argument send, argument recv,
        mpishim_transfer *transfer, const void *keywords_follow, argument ierror);
void mpishim_fortran_alltoallv(const mpishim_handle *comm, argument send, argument send_counts,
        argument send_displacements, argument recv, argument recv_counts, argument
        recv_displacements, const void *keywords_follow, const mpishim_unit *unit, argument ierror);
void mpishim_fortran_ialltoallv(const mpishim_handle *comm, argument send, argument send_counts,
        argument send_displacements, argument recv, argument recv_counts, argument
        recv_displacements, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, argument ierror);
void mpishim_fortran_alltoallw(const mpishim_handle *comm, argument send, argument send_counts,
        argument send_displacements, argument send_datatypes, argument recv, argument recv_counts,
        argument recv_displacements, argument recv_datatypes, const void *keywords_follow, argument
        ierror);
void mpishim_fortran_ialltoallw(const mpishim_handle *comm, argument send, argument send_counts,
        argument send_displacements, argument send_datatypes, argument recv, argument recv_counts,
        argument recv_displacements, argument recv_datatypes, mpishim_transfer *transfer, const void
        *keywords_follow, argument ierror);
void mpishim_fortran_allreduce(const mpishim_handle *comm, argument send, argument recv, argument
        op, const void *keywords_follow, argument ierror);
void mpishim_fortran_iallreduce(const mpishim_handle *comm, argument send, argument recv, argument
        op, mpishim_transfer *transfer, const void *keywords_follow, argument ierror);
void mpishim_fortran_reduce(const mpishim_handle *comm, argument send, argument recv, argument op,
        argument root, const void *keywords_follow, argument ierror);
void mpishim_fortran_ireduce(const mpishim_handle *comm, argument send, argument recv, argument op,
        argument root, mpishim_transfer *transfer, const void *keywords_follow, argument ierror);
void mpishim_fortran_reduce_scatter_block(const mpishim_handle *comm, argument send, argument recv,
        argument op, const void *keywords_follow, argument ierror);
void mpishim_fortran_ireduce_scatter_block(const mpishim_handle *comm, argument send, argument recv,
        argument op, mpishim_transfer *transfer, const void *keywords_follow, argument ierror);
void mpishim_fortran_reduce_scatter(const mpishim_handle *comm, argument send, argument recv,
        argument counts, argument op, const void *keywords_follow, const mpishim_unit *unit,
        argument ierror);
void mpishim_fortran_ireduce_scatter(const mpishim_handle *comm, argument send, argument recv,
        argument counts, argument op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, argument ierror);
void mpishim_fortran_scan(const mpishim_handle *comm, argument send, argument recv, argument op,
        const void *keywords_follow, argument ierror);
void mpishim_fortran_iscan(const mpishim_handle *comm, argument send, argument recv, argument op,
        mpishim_transfer *transfer, const void *keywords_follow, argument ierror);
void mpishim_fortran_exscan(const mpishim_handle *comm, argument send, argument recv, argument op,
        const void *keywords_follow, argument ierror);
void mpishim_fortran_iexscan(const mpishim_handle *comm, argument send, argument recv, argument op,
        mpishim_transfer *transfer, const void *keywords_follow, argument ierror);
void mpishim_fortran_win_create(argument data, argument disp_unit, const mpishim_handle *comm,
        mpishim_handle *win, const mpishim_handle *info, const void *keywords_follow, argument
        ierror);
void mpishim_fortran_win_allocate(argument nbytes, argument element, argument disp_unit, const
        mpishim_handle *comm, mpishim_buffer *memory, mpishim_handle *win, const mpishim_handle
        *info, const void *keywords_follow, argument ierror);
void mpishim_fortran_win_allocate_shared(argument nbytes, argument element, argument disp_unit,
        const mpishim_handle *comm, mpishim_buffer *memory, mpishim_handle *win, const
        mpishim_handle *info, const void *keywords_follow, argument ierror);
void mpishim_fortran_win_create_dynamic(const mpishim_handle *comm, mpishim_handle *win, const
        mpishim_handle *info, const void *keywords_follow, argument ierror);
void mpishim_fortran_win_attach(const mpishim_handle *win, argument data, const void
        *keywords_follow, argument ierror);
void mpishim_fortran_win_detach(const mpishim_handle *win, argument data, const void
        *keywords_follow, argument ierror);
void mpishim_fortran_win_shared_query(const mpishim_handle *win, argument rank, argument element,
        mpishim_buffer *memory, const void *keywords_follow, argument ierror);
void mpishim_fortran_win_fence(const mpishim_handle *win, argument assertions, const void
        *keywords_follow, argument ierror);
void mpishim_fortran_win_lock(const mpishim_handle *win, argument rank, argument lock_type, argument
        assertions, const void *keywords_follow, argument ierror);
void mpishim_fortran_win_unlock(const mpishim_handle *win, argument rank, const void
        *keywords_follow, argument ierror);
void mpishim_fortran_win_flush(const mpishim_handle *win, argument rank, const void
        *keywords_follow, argument ierror);
void mpishim_fortran_win_flush_local(const mpishim_handle *win, argument rank, const void
        *keywords_follow, argument ierror);
void mpishim_fortran_win_post(const mpishim_handle *win, argument ranks, argument assertions, const
        void *keywords_follow, argument ierror);
void mpishim_fortran_win_start(const mpishim_handle *win, argument ranks, argument assertions, const
        void *keywords_follow, argument ierror);
void mpishim_fortran_win_complete(const mpishim_handle *win, const void *keywords_follow, argument
        ierror);
void mpishim_fortran_win_wait(const mpishim_handle *win, const void *keywords_follow, argument
        ierror);
void mpishim_fortran_win_sync(const mpishim_handle *win, const void *keywords_follow, argument
        ierror);
void mpishim_fortran_put(const mpishim_handle *win, argument data, argument rank, argument disp,
        mpishim_transfer *transfer, const void *keywords_follow, argument ierror);
void mpishim_fortran_get(const mpishim_handle *win, argument data, argument rank, argument disp,
        mpishim_transfer *transfer, const void *keywords_follow, argument ierror);
void mpishim_fortran_accumulate(const mpishim_handle *win, argument data, argument rank, argument
        disp, argument op, mpishim_transfer *transfer, const void *keywords_follow, argument
        ierror);
void mpishim_fortran_get_accumulate(const mpishim_handle *win, argument origin, argument result,
        argument rank, argument disp, argument op, mpishim_transfer *transfer, const void
        *keywords_follow, argument ierror);
void mpishim_fortran_fetch_and_op(const mpishim_handle *win, argument origin, argument result,
        argument rank, argument disp, argument op, const void *keywords_follow, argument ierror);
void mpishim_fortran_compare_and_swap(const mpishim_handle *win, argument origin, argument compare,
        argument result, argument rank, argument disp, const void *keywords_follow, argument
        ierror);
