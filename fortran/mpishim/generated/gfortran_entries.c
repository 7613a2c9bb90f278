/* Written by `make generate` from spec/. Do not edit. */
#include "../gfortran.h"
#include "calls.h"
void __mpishim_calls_v1_MOD_mpishim_finalize(unread ierror) {
    mpishim_fortran_v1_finalize(SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_check(unread ierror) {
    mpishim_fortran_v1_check(SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_abort(const mpishim_handle *comm, unread exit_status, unread
        ierror) {
    mpishim_fortran_v1_abort(comm, SCALAR(exit_status), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_from_address(unread kind, const void * *address, mpishim_handle
        *handle, unread ierror) {
    mpishim_fortran_v1_from_address(SCALAR(kind), address, handle, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_from_value(unread kind, unread value, mpishim_handle *handle,
        unread ierror) {
    mpishim_fortran_v1_from_value(SCALAR(kind), SCALAR(value), handle, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_to_value(const mpishim_handle *handle, unread kind, unread
        value, unread ierror) {
    mpishim_fortran_v1_to_value(handle, SCALAR(kind), SCALAR(value), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_from_standard(unread kind, unread value, mpishim_handle *handle,
        unread ierror) {
    mpishim_fortran_v1_from_standard(SCALAR(kind), SCALAR(value), handle, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_to_standard(const mpishim_handle *handle, unread kind, unread
        value, unread ierror) {
    mpishim_fortran_v1_to_standard(handle, SCALAR(kind), SCALAR(value), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_sizeof(unread kind, unread bytes, unread ierror) {
    mpishim_fortran_v1_sizeof(SCALAR(kind), SCALAR(bytes), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_predefined(unread constant, mpishim_handle *handle, unread
        ierror) {
    mpishim_fortran_v1_predefined(SCALAR(constant), handle, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_null(unread kind, mpishim_handle *handle, unread ierror) {
    mpishim_fortran_v1_null(SCALAR(kind), handle, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_is_null(const mpishim_handle *handle, unread flag, unread
        ierror) {
    mpishim_fortran_v1_is_null(handle, SCALAR(flag), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_dup(const mpishim_handle *handle, mpishim_handle *owned, unread
        ierror) {
    mpishim_fortran_v1_dup(handle, owned, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_adopt(const mpishim_handle *handle, mpishim_handle *owned,
        unread ierror) {
    mpishim_fortran_v1_adopt(handle, owned, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_reclaim(const mpishim_handle *handle, mpishim_handle *owned,
        unread ierror) {
    mpishim_fortran_v1_reclaim(handle, owned, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_free(mpishim_handle *handle, unread ierror) {
    mpishim_fortran_v1_free(handle, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_info_create(mpishim_handle *info, unread ierror) {
    mpishim_fortran_v1_info_create(info, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_datatype_describe(const mpishim_handle *datatype,
        mpishim_datatype_info *description, unread ierror) {
    mpishim_fortran_v1_datatype_describe(datatype, description, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_op_constant(const mpishim_handle *op, unread constant, unread
        ierror) {
    mpishim_fortran_v1_op_constant(op, SCALAR(constant), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_comm_split(const mpishim_handle *comm, unread color, unread key,
        mpishim_handle *part, unread ierror) {
    mpishim_fortran_v1_comm_split(comm, SCALAR(color), SCALAR(key), part, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_comm_rank(const mpishim_handle *comm, unread rank, unread
        ierror) {
    mpishim_fortran_v1_comm_rank(comm, SCALAR(rank), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_comm_size(const mpishim_handle *comm, unread size, unread
        ierror) {
    mpishim_fortran_v1_comm_size(comm, SCALAR(size), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_comm_require(const mpishim_handle *comm, unread requirement,
        unread ierror) {
    mpishim_fortran_v1_comm_require(comm, SCALAR(requirement), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_comm_split_shared(const mpishim_handle *comm, unread key,
        mpishim_handle *part, unread ierror) {
    mpishim_fortran_v1_comm_split_shared(comm, SCALAR(key), part, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_comm_is_inter(const mpishim_handle *comm, unread flag, unread
        ierror) {
    mpishim_fortran_v1_comm_is_inter(comm, SCALAR(flag), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_comm_remote_size(const mpishim_handle *comm, unread size, unread
        ierror) {
    mpishim_fortran_v1_comm_remote_size(comm, SCALAR(size), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_comm_topology(const mpishim_handle *comm, unread topology,
        unread ierror) {
    mpishim_fortran_v1_comm_topology(comm, SCALAR(topology), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_comm_ndim(const mpishim_handle *comm, unread ndim, unread
        ierror) {
    mpishim_fortran_v1_comm_ndim(comm, SCALAR(ndim), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_comm_dimension(const mpishim_handle *comm, unread dimension,
        unread extent, unread periodic, unread ierror) {
    mpishim_fortran_v1_comm_dimension(comm, SCALAR(dimension), SCALAR(extent), SCALAR(periodic),
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_comm_coordinate(const mpishim_handle *comm, unread rank, unread
        dimension, unread coordinate, unread ierror) {
    mpishim_fortran_v1_comm_coordinate(comm, SCALAR(rank), SCALAR(dimension), SCALAR(coordinate),
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_comm_shift(const mpishim_handle *comm, unread dimension, unread
        step, unread source, unread dest, unread ierror) {
    mpishim_fortran_v1_comm_shift(comm, SCALAR(dimension), SCALAR(step), SCALAR(source),
        SCALAR(dest), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_rank_from_native(unread native, unread rank, unread ierror) {
    mpishim_fortran_v1_rank_from_native(SCALAR(native), SCALAR(rank), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_rank_to_native(unread rank, unread native, unread ierror) {
    mpishim_fortran_v1_rank_to_native(SCALAR(rank), SCALAR(native), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_f2c_array(unread kind, unread fortran, unread native, unread
        ierror) {
    mpishim_fortran_v1_f2c_array(SCALAR(kind), DEFER(fortran, IN_ANY_RANK), DEFER(native,
        IN_ANY_RANK), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_c2f_array(unread kind, unread native, unread fortran, unread
        ierror) {
    mpishim_fortran_v1_c2f_array(SCALAR(kind), DEFER(native, IN_ANY_RANK), DEFER(fortran,
        IN_ANY_RANK), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_status_from_native(unread native, const mpishim_handle
        *datatype, mpishim_status *status, unread ierror) {
    mpishim_fortran_v1_status_from_native(DEFER(native, IN_ANY_RANK), datatype, status,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_status_to_native(const mpishim_status *status, const
        mpishim_handle *datatype, unread native, unread ierror) {
    mpishim_fortran_v1_status_to_native(status, datatype, DEFER(native, IN_ANY_RANK),
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_status_sizeof(unread bytes, unread ierror) {
    mpishim_fortran_v1_status_sizeof(SCALAR(bytes), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_sentinel_f2c(unread variable, void * *address, unread ierror) {
    mpishim_fortran_v1_sentinel_f2c(DEFER(variable, IN_KEPT), address, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_sentinel_get(unread sentinel, void * *address, unread ierror) {
    mpishim_fortran_v1_sentinel_get(SCALAR(sentinel), address, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_sentinel_register(unread sentinel, unread variable, unread
        ierror) {
    mpishim_fortran_v1_sentinel_register(SCALAR(sentinel), DEFER(variable, IN_KEPT),
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_buffer_from_array(unread data, mpishim_buffer *buffer, unread
        ierror, unread first) {
    mpishim_fortran_v1_buffer_from_array(DEFER(data, IN_KEPT), buffer, SCALAR(ierror),
        CLASS(first));
}
void __mpishim_calls_v1_MOD_mpishim_buffer_wrap(const void * *address, unread nbytes, unread
        element, unread flags, mpishim_buffer *buffer, unread ierror) {
    mpishim_fortran_v1_buffer_wrap(address, SCALAR(nbytes), SCALAR(element), SCALAR(flags), buffer,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_buffer_section(unread data, unread count, unread displacement,
        mpishim_buffer *section, const mpishim_handle *datatype, unread ierror, const mpishim_unit
        *unit) {
    mpishim_fortran_v1_buffer_section(DEFER(data, IN_KEPT), SCALAR(count), SCALAR(displacement),
        section, datatype, SCALAR(ierror), unit);
}
void __mpishim_calls_v1_MOD_mpishim_buffer_size(unread data, unread count, unread nbytes, unread
        ierror) {
    mpishim_fortran_v1_buffer_size(DEFER(data, IN_ANY_RANK), SCALAR(count), SCALAR(nbytes),
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_alloc_mem(unread nbytes, unread element, mpishim_buffer *buffer,
        const mpishim_handle *info, unread ierror) {
    mpishim_fortran_v1_alloc_mem(SCALAR(nbytes), SCALAR(element), buffer, info, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_free_mem(mpishim_buffer *buffer, unread ierror) {
    mpishim_fortran_v1_free_mem(buffer, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_map(unread data, unread options, mpishim_mapping *mapping,
        unread ierror) {
    mpishim_fortran_v1_map(DEFER(data, IN_KEPT), SCALAR(options), mapping, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_unmap(mpishim_mapping *mapping, unread ierror) {
    mpishim_fortran_v1_unmap(mapping, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_gpu_aware(unread device, unread answer, unread ierror) {
    mpishim_fortran_v1_gpu_aware(SCALAR(device), SCALAR(answer), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_gpu_aware_set(unread answer, unread ierror) {
    mpishim_fortran_v1_gpu_aware_set(SCALAR(answer), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_send(const mpishim_handle *comm, unread data, unread dest,
        unread tag, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_send(comm, DEFER(data, IN_ANY_RANK), SCALAR(dest), SCALAR(tag), NULL,
        keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_1(const mpishim_handle *comm, unread data, unread dest, unread tag,
        const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_send(comm, CLASS(data), INT(dest, 4), INT(tag, 4), NULL, keywords_follow,
        INT(mode, 4), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_2(const mpishim_handle *comm, unread data, unread dest, unread tag,
        const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_send(comm, CLASS(data), INT(dest, 4), INT(tag, 4), NULL, keywords_follow,
        INT(mode, 8), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_3(const mpishim_handle *comm, unread data, unread dest, unread tag,
        const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_send(comm, CLASS(data), INT(dest, 4), INT(tag, 8), NULL, keywords_follow,
        INT(mode, 4), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_4(const mpishim_handle *comm, unread data, unread dest, unread tag,
        const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_send(comm, CLASS(data), INT(dest, 4), INT(tag, 8), NULL, keywords_follow,
        INT(mode, 8), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_5(const mpishim_handle *comm, unread data, unread dest, unread tag,
        const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_send(comm, CLASS(data), INT(dest, 8), INT(tag, 4), NULL, keywords_follow,
        INT(mode, 4), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_6(const mpishim_handle *comm, unread data, unread dest, unread tag,
        const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_send(comm, CLASS(data), INT(dest, 8), INT(tag, 4), NULL, keywords_follow,
        INT(mode, 8), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_7(const mpishim_handle *comm, unread data, unread dest, unread tag,
        const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_send(comm, CLASS(data), INT(dest, 8), INT(tag, 8), NULL, keywords_follow,
        INT(mode, 4), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_8(const mpishim_handle *comm, unread data, unread dest, unread tag,
        const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_send(comm, CLASS(data), INT(dest, 8), INT(tag, 8), NULL, keywords_follow,
        INT(mode, 8), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_9(const mpishim_handle *comm, unread data, unread dest, unread tag,
        const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_send(comm, DEFER(data, IN_SHAPED), INT(dest, 4), INT(tag, 4), NULL,
        keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_10(const mpishim_handle *comm, unread data, unread dest, unread
        tag, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_send(comm, DEFER(data, IN_SHAPED), INT(dest, 4), INT(tag, 8), NULL,
        keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_11(const mpishim_handle *comm, unread data, unread dest, unread
        tag, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_send(comm, DEFER(data, IN_SHAPED), INT(dest, 8), INT(tag, 4), NULL,
        keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_12(const mpishim_handle *comm, unread data, unread dest, unread
        tag, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_send(comm, DEFER(data, IN_SHAPED), INT(dest, 8), INT(tag, 8), NULL,
        keywords_follow, SCALAR(mode), SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_send_13, __mpishim_calls_v1_MOD_send_9);
ALIAS(__mpishim_calls_v1_MOD_send_14, __mpishim_calls_v1_MOD_send_10);
ALIAS(__mpishim_calls_v1_MOD_send_15, __mpishim_calls_v1_MOD_send_11);
ALIAS(__mpishim_calls_v1_MOD_send_16, __mpishim_calls_v1_MOD_send_12);
ALIAS(__mpishim_calls_v1_MOD_send_17, __mpishim_calls_v1_MOD_send_9);
ALIAS(__mpishim_calls_v1_MOD_send_18, __mpishim_calls_v1_MOD_send_10);
ALIAS(__mpishim_calls_v1_MOD_send_19, __mpishim_calls_v1_MOD_send_11);
ALIAS(__mpishim_calls_v1_MOD_send_20, __mpishim_calls_v1_MOD_send_12);
ALIAS(__mpishim_calls_v1_MOD_send_21, __mpishim_calls_v1_MOD_send_9);
ALIAS(__mpishim_calls_v1_MOD_send_22, __mpishim_calls_v1_MOD_send_10);
ALIAS(__mpishim_calls_v1_MOD_send_23, __mpishim_calls_v1_MOD_send_11);
ALIAS(__mpishim_calls_v1_MOD_send_24, __mpishim_calls_v1_MOD_send_12);
void __mpishim_calls_v1_MOD_send_25(const mpishim_handle *comm, unread data, unread dest, unread
        tag, mpishim_transfer *transfer, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_send(comm, DEFER(data, IN_KEPT), SCALAR(dest), SCALAR(tag), transfer,
        keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_26(const mpishim_handle *comm, unread data, unread dest, unread
        tag, mpishim_transfer *transfer, const void *keywords_follow, unread mode, unread ierror,
        size_t data_length) {
    mpishim_fortran_v1_send(comm, KEPT(STRINGS(data)), INT(dest, 4), INT(tag, 4), transfer,
        keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_27(const mpishim_handle *comm, unread data, unread dest, unread
        tag, mpishim_transfer *transfer, const void *keywords_follow, unread mode, unread ierror,
        size_t data_length) {
    mpishim_fortran_v1_send(comm, KEPT(STRINGS(data)), INT(dest, 4), INT(tag, 8), transfer,
        keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_28(const mpishim_handle *comm, unread data, unread dest, unread
        tag, mpishim_transfer *transfer, const void *keywords_follow, unread mode, unread ierror,
        size_t data_length) {
    mpishim_fortran_v1_send(comm, KEPT(STRINGS(data)), INT(dest, 8), INT(tag, 4), transfer,
        keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_send_29(const mpishim_handle *comm, unread data, unread dest, unread
        tag, mpishim_transfer *transfer, const void *keywords_follow, unread mode, unread ierror,
        size_t data_length) {
    mpishim_fortran_v1_send(comm, KEPT(STRINGS(data)), INT(dest, 8), INT(tag, 8), transfer,
        keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_recv(const mpishim_handle *comm, unread data, unread source,
        unread tag, mpishim_status *status, const void *keywords_follow, unread mode, unread ierror)
        {
    mpishim_fortran_v1_recv(comm, DEFER(data, IN_ANY_RANK), SCALAR(source), SCALAR(tag), status,
        NULL, keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_1(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_recv(comm, CLASS(data), INT(source, 4), INT(tag, 4), status, NULL,
        keywords_follow, INT(mode, 4), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_2(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_recv(comm, CLASS(data), INT(source, 4), INT(tag, 4), status, NULL,
        keywords_follow, INT(mode, 8), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_3(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_recv(comm, CLASS(data), INT(source, 4), INT(tag, 8), status, NULL,
        keywords_follow, INT(mode, 4), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_4(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_recv(comm, CLASS(data), INT(source, 4), INT(tag, 8), status, NULL,
        keywords_follow, INT(mode, 8), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_5(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_recv(comm, CLASS(data), INT(source, 8), INT(tag, 4), status, NULL,
        keywords_follow, INT(mode, 4), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_6(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_recv(comm, CLASS(data), INT(source, 8), INT(tag, 4), status, NULL,
        keywords_follow, INT(mode, 8), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_7(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_recv(comm, CLASS(data), INT(source, 8), INT(tag, 8), status, NULL,
        keywords_follow, INT(mode, 4), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_8(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_recv(comm, CLASS(data), INT(source, 8), INT(tag, 8), status, NULL,
        keywords_follow, INT(mode, 8), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_9(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_recv(comm, DEFER(data, IN_SHAPED), INT(source, 4), INT(tag, 4), status, NULL,
        keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_10(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_recv(comm, DEFER(data, IN_SHAPED), INT(source, 4), INT(tag, 8), status, NULL,
        keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_11(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_recv(comm, DEFER(data, IN_SHAPED), INT(source, 8), INT(tag, 4), status, NULL,
        keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_12(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, const void *keywords_follow, unread mode, unread ierror) {
    mpishim_fortran_v1_recv(comm, DEFER(data, IN_SHAPED), INT(source, 8), INT(tag, 8), status, NULL,
        keywords_follow, SCALAR(mode), SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_recv_13, __mpishim_calls_v1_MOD_recv_9);
ALIAS(__mpishim_calls_v1_MOD_recv_14, __mpishim_calls_v1_MOD_recv_10);
ALIAS(__mpishim_calls_v1_MOD_recv_15, __mpishim_calls_v1_MOD_recv_11);
ALIAS(__mpishim_calls_v1_MOD_recv_16, __mpishim_calls_v1_MOD_recv_12);
ALIAS(__mpishim_calls_v1_MOD_recv_17, __mpishim_calls_v1_MOD_recv_9);
ALIAS(__mpishim_calls_v1_MOD_recv_18, __mpishim_calls_v1_MOD_recv_10);
ALIAS(__mpishim_calls_v1_MOD_recv_19, __mpishim_calls_v1_MOD_recv_11);
ALIAS(__mpishim_calls_v1_MOD_recv_20, __mpishim_calls_v1_MOD_recv_12);
ALIAS(__mpishim_calls_v1_MOD_recv_21, __mpishim_calls_v1_MOD_recv_9);
ALIAS(__mpishim_calls_v1_MOD_recv_22, __mpishim_calls_v1_MOD_recv_10);
ALIAS(__mpishim_calls_v1_MOD_recv_23, __mpishim_calls_v1_MOD_recv_11);
ALIAS(__mpishim_calls_v1_MOD_recv_24, __mpishim_calls_v1_MOD_recv_12);
void __mpishim_calls_v1_MOD_recv_25(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, mpishim_transfer *transfer, const void *keywords_follow, unread
        mode, unread ierror) {
    mpishim_fortran_v1_recv(comm, DEFER(data, IN_KEPT), SCALAR(source), SCALAR(tag), status,
        transfer, keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_26(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, mpishim_transfer *transfer, const void *keywords_follow, unread
        mode, unread ierror, size_t data_length) {
    mpishim_fortran_v1_recv(comm, KEPT(STRINGS(data)), INT(source, 4), INT(tag, 4), status,
        transfer, keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_27(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, mpishim_transfer *transfer, const void *keywords_follow, unread
        mode, unread ierror, size_t data_length) {
    mpishim_fortran_v1_recv(comm, KEPT(STRINGS(data)), INT(source, 4), INT(tag, 8), status,
        transfer, keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_28(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, mpishim_transfer *transfer, const void *keywords_follow, unread
        mode, unread ierror, size_t data_length) {
    mpishim_fortran_v1_recv(comm, KEPT(STRINGS(data)), INT(source, 8), INT(tag, 4), status,
        transfer, keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_recv_29(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, mpishim_transfer *transfer, const void *keywords_follow, unread
        mode, unread ierror, size_t data_length) {
    mpishim_fortran_v1_recv(comm, KEPT(STRINGS(data)), INT(source, 8), INT(tag, 8), status,
        transfer, keywords_follow, SCALAR(mode), SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_sendrecv(const mpishim_handle *comm, unread send, unread dest,
        unread send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, DEFER(send, IN_ANY_RANK), SCALAR(dest), SCALAR(send_tag),
        DEFER(recv, IN_ANY_RANK), SCALAR(source), SCALAR(recv_tag), status, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_1(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, CLASS(send), INT(dest, 4), INT(send_tag, 4), CLASS(recv),
        INT(source, 4), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_2(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, CLASS(send), INT(dest, 4), INT(send_tag, 4), CLASS(recv),
        INT(source, 8), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_3(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, CLASS(send), INT(dest, 4), INT(send_tag, 8), CLASS(recv),
        INT(source, 4), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_4(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, CLASS(send), INT(dest, 4), INT(send_tag, 8), CLASS(recv),
        INT(source, 8), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_5(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, CLASS(send), INT(dest, 8), INT(send_tag, 4), CLASS(recv),
        INT(source, 4), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_6(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, CLASS(send), INT(dest, 8), INT(send_tag, 4), CLASS(recv),
        INT(source, 8), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_7(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, CLASS(send), INT(dest, 8), INT(send_tag, 8), CLASS(recv),
        INT(source, 4), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_8(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, CLASS(send), INT(dest, 8), INT(send_tag, 8), CLASS(recv),
        INT(source, 8), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_9(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, CLASS(send), INT(dest, 4), INT(send_tag, 4), DEFER(recv,
        IN_SHAPED), SCALAR(source), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_10(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, CLASS(send), INT(dest, 4), INT(send_tag, 8), DEFER(recv,
        IN_SHAPED), SCALAR(source), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_11(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, CLASS(send), INT(dest, 8), INT(send_tag, 4), DEFER(recv,
        IN_SHAPED), SCALAR(source), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_12(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, CLASS(send), INT(dest, 8), INT(send_tag, 8), DEFER(recv,
        IN_SHAPED), SCALAR(source), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_sendrecv_13, __mpishim_calls_v1_MOD_sendrecv_9);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_14, __mpishim_calls_v1_MOD_sendrecv_10);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_15, __mpishim_calls_v1_MOD_sendrecv_11);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_16, __mpishim_calls_v1_MOD_sendrecv_12);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_17, __mpishim_calls_v1_MOD_sendrecv_9);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_18, __mpishim_calls_v1_MOD_sendrecv_10);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_19, __mpishim_calls_v1_MOD_sendrecv_11);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_20, __mpishim_calls_v1_MOD_sendrecv_12);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_21, __mpishim_calls_v1_MOD_sendrecv_9);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_22, __mpishim_calls_v1_MOD_sendrecv_10);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_23, __mpishim_calls_v1_MOD_sendrecv_11);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_24, __mpishim_calls_v1_MOD_sendrecv_12);
void __mpishim_calls_v1_MOD_sendrecv_25(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, DEFER(send, IN_SHAPED), INT(dest, 4), INT(send_tag, 4),
        CLASS(recv), SCALAR(source), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_26(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, DEFER(send, IN_SHAPED), INT(dest, 4), INT(send_tag, 8),
        CLASS(recv), SCALAR(source), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_27(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, DEFER(send, IN_SHAPED), INT(dest, 8), INT(send_tag, 4),
        CLASS(recv), SCALAR(source), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_28(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, DEFER(send, IN_SHAPED), INT(dest, 8), INT(send_tag, 8),
        CLASS(recv), SCALAR(source), SCALAR(recv_tag), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_29(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, DEFER(send, IN_SHAPED), INT(dest, 4), SCALAR(send_tag),
        DEFER(recv, IN_SHAPED), SCALAR(source), SCALAR(recv_tag), status, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_sendrecv_30(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_sendrecv(comm, DEFER(send, IN_SHAPED), INT(dest, 8), SCALAR(send_tag),
        DEFER(recv, IN_SHAPED), SCALAR(source), SCALAR(recv_tag), status, keywords_follow,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_sendrecv_31, __mpishim_calls_v1_MOD_sendrecv_29);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_32, __mpishim_calls_v1_MOD_sendrecv_30);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_33, __mpishim_calls_v1_MOD_sendrecv_29);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_34, __mpishim_calls_v1_MOD_sendrecv_30);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_35, __mpishim_calls_v1_MOD_sendrecv_29);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_36, __mpishim_calls_v1_MOD_sendrecv_30);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_37, __mpishim_calls_v1_MOD_sendrecv_25);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_38, __mpishim_calls_v1_MOD_sendrecv_26);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_39, __mpishim_calls_v1_MOD_sendrecv_27);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_40, __mpishim_calls_v1_MOD_sendrecv_28);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_41, __mpishim_calls_v1_MOD_sendrecv_29);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_42, __mpishim_calls_v1_MOD_sendrecv_30);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_43, __mpishim_calls_v1_MOD_sendrecv_29);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_44, __mpishim_calls_v1_MOD_sendrecv_30);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_45, __mpishim_calls_v1_MOD_sendrecv_29);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_46, __mpishim_calls_v1_MOD_sendrecv_30);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_47, __mpishim_calls_v1_MOD_sendrecv_29);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_48, __mpishim_calls_v1_MOD_sendrecv_30);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_49, __mpishim_calls_v1_MOD_sendrecv_25);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_50, __mpishim_calls_v1_MOD_sendrecv_26);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_51, __mpishim_calls_v1_MOD_sendrecv_27);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_52, __mpishim_calls_v1_MOD_sendrecv_28);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_53, __mpishim_calls_v1_MOD_sendrecv_29);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_54, __mpishim_calls_v1_MOD_sendrecv_30);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_55, __mpishim_calls_v1_MOD_sendrecv_29);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_56, __mpishim_calls_v1_MOD_sendrecv_30);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_57, __mpishim_calls_v1_MOD_sendrecv_29);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_58, __mpishim_calls_v1_MOD_sendrecv_30);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_59, __mpishim_calls_v1_MOD_sendrecv_29);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_60, __mpishim_calls_v1_MOD_sendrecv_30);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_61, __mpishim_calls_v1_MOD_sendrecv_25);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_62, __mpishim_calls_v1_MOD_sendrecv_26);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_63, __mpishim_calls_v1_MOD_sendrecv_27);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_64, __mpishim_calls_v1_MOD_sendrecv_28);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_65, __mpishim_calls_v1_MOD_sendrecv_29);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_66, __mpishim_calls_v1_MOD_sendrecv_30);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_67, __mpishim_calls_v1_MOD_sendrecv_29);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_68, __mpishim_calls_v1_MOD_sendrecv_30);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_69, __mpishim_calls_v1_MOD_sendrecv_29);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_70, __mpishim_calls_v1_MOD_sendrecv_30);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_71, __mpishim_calls_v1_MOD_sendrecv_29);
ALIAS(__mpishim_calls_v1_MOD_sendrecv_72, __mpishim_calls_v1_MOD_sendrecv_30);
void __mpishim_calls_v1_MOD_mpishim_probe(const mpishim_handle *comm, unread source, unread tag,
        unread element, mpishim_status *status, const mpishim_handle *datatype, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_probe(comm, SCALAR(source), SCALAR(tag), SCALAR(element), status, datatype,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_iprobe(const mpishim_handle *comm, unread source, unread tag,
        unread element, unread found, mpishim_status *status, const mpishim_handle *datatype, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iprobe(comm, SCALAR(source), SCALAR(tag), SCALAR(element), SCALAR(found),
        status, datatype, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_start(const mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_start(transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_cancel(const mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_cancel(transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_test(mpishim_transfer *transfer, unread done, mpishim_status
        *status, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_test(transfer, SCALAR(done), status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_wait(mpishim_transfer *transfer, mpishim_status *status, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_wait(transfer, status, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_transfer_free(mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_transfer_free(transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_bsend_attach(unread nbytes, unread messages, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_bsend_attach(SCALAR(nbytes), SCALAR(messages), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_bsend_detach(const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_bsend_detach(keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_barrier(const mpishim_handle *comm, const void *keywords_follow,
        unread ierror) {
    mpishim_fortran_v1_barrier(comm, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_ibarrier(const mpishim_handle *comm, mpishim_transfer *transfer,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ibarrier(comm, transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_broadcast(const mpishim_handle *comm, unread data, unread root,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_broadcast(comm, DEFER(data, IN_ANY_RANK), SCALAR(root), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_broadcast_1(const mpishim_handle *comm, unread data, unread root, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_broadcast(comm, CLASS(data), INT(root, 4), keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_broadcast_2(const mpishim_handle *comm, unread data, unread root, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_broadcast(comm, CLASS(data), INT(root, 4), keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_broadcast_3(const mpishim_handle *comm, unread data, unread root, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_broadcast(comm, CLASS(data), INT(root, 8), keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_broadcast_4(const mpishim_handle *comm, unread data, unread root, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_broadcast(comm, CLASS(data), INT(root, 8), keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_broadcast_5(const mpishim_handle *comm, unread data, unread root, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_broadcast(comm, DEFER(data, IN_SHAPED), INT(root, 4), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_broadcast_6(const mpishim_handle *comm, unread data, unread root, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_broadcast(comm, DEFER(data, IN_SHAPED), INT(root, 8), keywords_follow,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_broadcast_7, __mpishim_calls_v1_MOD_broadcast_5);
ALIAS(__mpishim_calls_v1_MOD_broadcast_8, __mpishim_calls_v1_MOD_broadcast_6);
ALIAS(__mpishim_calls_v1_MOD_broadcast_9, __mpishim_calls_v1_MOD_broadcast_5);
ALIAS(__mpishim_calls_v1_MOD_broadcast_10, __mpishim_calls_v1_MOD_broadcast_6);
ALIAS(__mpishim_calls_v1_MOD_broadcast_11, __mpishim_calls_v1_MOD_broadcast_5);
ALIAS(__mpishim_calls_v1_MOD_broadcast_12, __mpishim_calls_v1_MOD_broadcast_6);
void __mpishim_calls_v1_MOD_mpishim_ibroadcast(const mpishim_handle *comm, unread data, unread root,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ibroadcast(comm, DEFER(data, IN_KEPT), SCALAR(root), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ibroadcast_1(const mpishim_handle *comm, unread data, unread root,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t data_length)
        {
    mpishim_fortran_v1_ibroadcast(comm, KEPT(STRINGS(data)), INT(root, 4), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ibroadcast_2(const mpishim_handle *comm, unread data, unread root,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t data_length)
        {
    mpishim_fortran_v1_ibroadcast(comm, KEPT(STRINGS(data)), INT(root, 8), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_gather(const mpishim_handle *comm, unread send, unread recv,
        unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_gather(comm, DEFER(send, IN_ANY_RANK), DEFER(recv, IN_ANY_RANK),
        SCALAR(root), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_gather_1(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_gather(comm, CLASS(send), CLASS(recv), INT(root, 4), keywords_follow,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_gather_2(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_gather(comm, CLASS(send), CLASS(recv), INT(root, 4), keywords_follow,
        INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_gather_3(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_gather(comm, CLASS(send), CLASS(recv), INT(root, 8), keywords_follow,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_gather_4(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_gather(comm, CLASS(send), CLASS(recv), INT(root, 8), keywords_follow,
        INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_gather_5(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_gather(comm, CLASS(send), DEFER(recv, IN_SHAPED), INT(root, 4),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_gather_6(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_gather(comm, CLASS(send), DEFER(recv, IN_SHAPED), INT(root, 8),
        keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_gather_7, __mpishim_calls_v1_MOD_gather_5);
ALIAS(__mpishim_calls_v1_MOD_gather_8, __mpishim_calls_v1_MOD_gather_6);
ALIAS(__mpishim_calls_v1_MOD_gather_9, __mpishim_calls_v1_MOD_gather_5);
ALIAS(__mpishim_calls_v1_MOD_gather_10, __mpishim_calls_v1_MOD_gather_6);
ALIAS(__mpishim_calls_v1_MOD_gather_11, __mpishim_calls_v1_MOD_gather_5);
ALIAS(__mpishim_calls_v1_MOD_gather_12, __mpishim_calls_v1_MOD_gather_6);
void __mpishim_calls_v1_MOD_gather_13(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_gather(comm, DEFER(send, IN_SHAPED), CLASS(recv), INT(root, 4),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_gather_14(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_gather(comm, DEFER(send, IN_SHAPED), CLASS(recv), INT(root, 8),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_gather_15(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_gather(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED), SCALAR(root),
        keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_gather_16, __mpishim_calls_v1_MOD_gather_15);
ALIAS(__mpishim_calls_v1_MOD_gather_17, __mpishim_calls_v1_MOD_gather_15);
ALIAS(__mpishim_calls_v1_MOD_gather_18, __mpishim_calls_v1_MOD_gather_15);
ALIAS(__mpishim_calls_v1_MOD_gather_19, __mpishim_calls_v1_MOD_gather_13);
ALIAS(__mpishim_calls_v1_MOD_gather_20, __mpishim_calls_v1_MOD_gather_14);
ALIAS(__mpishim_calls_v1_MOD_gather_21, __mpishim_calls_v1_MOD_gather_15);
ALIAS(__mpishim_calls_v1_MOD_gather_22, __mpishim_calls_v1_MOD_gather_15);
ALIAS(__mpishim_calls_v1_MOD_gather_23, __mpishim_calls_v1_MOD_gather_15);
ALIAS(__mpishim_calls_v1_MOD_gather_24, __mpishim_calls_v1_MOD_gather_15);
ALIAS(__mpishim_calls_v1_MOD_gather_25, __mpishim_calls_v1_MOD_gather_13);
ALIAS(__mpishim_calls_v1_MOD_gather_26, __mpishim_calls_v1_MOD_gather_14);
ALIAS(__mpishim_calls_v1_MOD_gather_27, __mpishim_calls_v1_MOD_gather_15);
ALIAS(__mpishim_calls_v1_MOD_gather_28, __mpishim_calls_v1_MOD_gather_15);
ALIAS(__mpishim_calls_v1_MOD_gather_29, __mpishim_calls_v1_MOD_gather_15);
ALIAS(__mpishim_calls_v1_MOD_gather_30, __mpishim_calls_v1_MOD_gather_15);
ALIAS(__mpishim_calls_v1_MOD_gather_31, __mpishim_calls_v1_MOD_gather_13);
ALIAS(__mpishim_calls_v1_MOD_gather_32, __mpishim_calls_v1_MOD_gather_14);
ALIAS(__mpishim_calls_v1_MOD_gather_33, __mpishim_calls_v1_MOD_gather_15);
ALIAS(__mpishim_calls_v1_MOD_gather_34, __mpishim_calls_v1_MOD_gather_15);
ALIAS(__mpishim_calls_v1_MOD_gather_35, __mpishim_calls_v1_MOD_gather_15);
ALIAS(__mpishim_calls_v1_MOD_gather_36, __mpishim_calls_v1_MOD_gather_15);
void __mpishim_calls_v1_MOD_mpishim_igather(const mpishim_handle *comm, unread send, unread recv,
        unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_igather(comm, DEFER(send, IN_KEPT), DEFER(recv, IN_KEPT), SCALAR(root),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_igather_1(const mpishim_handle *comm, unread send, unread recv, unread
        root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t
        send_length, size_t recv_length) {
    mpishim_fortran_v1_igather(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), SCALAR(root),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_igather_2(const mpishim_handle *comm, unread send, unread recv, unread
        root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t
        send_length) {
    mpishim_fortran_v1_igather(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT), SCALAR(root),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_igather_3(const mpishim_handle *comm, unread send, unread recv, unread
        root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t
        recv_length) {
    mpishim_fortran_v1_igather(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)), SCALAR(root),
        transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_igather_4, __mpishim_calls_v1_MOD_igather_3);
ALIAS(__mpishim_calls_v1_MOD_igather_5, __mpishim_calls_v1_MOD_igather_3);
void __mpishim_calls_v1_MOD_mpishim_gatherv(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, unread root, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_gatherv(comm, DEFER(send, IN_ANY_RANK), DEFER(recv, IN_ANY_RANK),
        DEFER(counts, IN_SHAPED), DEFER(displacements, IN_SHAPED), SCALAR(root), keywords_follow,
        unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_gatherv_1(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_gatherv(comm, STRING(send), STRING(recv), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_gatherv_2(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_gatherv(comm, STRING(send), STRING(recv), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_gatherv_3(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror, size_t send_length) {
    mpishim_fortran_v1_gatherv(comm, STRING(send), DEFER(recv, IN_ANY_RANK), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_gatherv_4(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror, size_t send_length) {
    mpishim_fortran_v1_gatherv(comm, STRING(send), DEFER(recv, IN_ANY_RANK), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_gatherv_5(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_gatherv(comm, DEFER(send, IN_ANY_RANK), STRING(recv), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_gatherv_6(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_gatherv(comm, DEFER(send, IN_ANY_RANK), STRING(recv), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_gatherv_7, __mpishim_calls_v1_MOD_gatherv_5);
ALIAS(__mpishim_calls_v1_MOD_gatherv_8, __mpishim_calls_v1_MOD_gatherv_6);
ALIAS(__mpishim_calls_v1_MOD_gatherv_9, __mpishim_calls_v1_MOD_gatherv_5);
ALIAS(__mpishim_calls_v1_MOD_gatherv_10, __mpishim_calls_v1_MOD_gatherv_6);
void __mpishim_calls_v1_MOD_gatherv_11(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_gatherv(comm, CLASS(send), DEFER(recv, IN_SHAPED), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_gatherv_12(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_gatherv(comm, CLASS(send), DEFER(recv, IN_SHAPED), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_gatherv_13(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_gatherv(comm, CLASS(send), DEFER(recv, IN_SHAPED), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_gatherv_14(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_gatherv(comm, CLASS(send), DEFER(recv, IN_SHAPED), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_gatherv_15, __mpishim_calls_v1_MOD_gatherv_11);
ALIAS(__mpishim_calls_v1_MOD_gatherv_16, __mpishim_calls_v1_MOD_gatherv_12);
ALIAS(__mpishim_calls_v1_MOD_gatherv_17, __mpishim_calls_v1_MOD_gatherv_13);
ALIAS(__mpishim_calls_v1_MOD_gatherv_18, __mpishim_calls_v1_MOD_gatherv_14);
ALIAS(__mpishim_calls_v1_MOD_gatherv_19, __mpishim_calls_v1_MOD_gatherv_11);
ALIAS(__mpishim_calls_v1_MOD_gatherv_20, __mpishim_calls_v1_MOD_gatherv_12);
ALIAS(__mpishim_calls_v1_MOD_gatherv_21, __mpishim_calls_v1_MOD_gatherv_13);
ALIAS(__mpishim_calls_v1_MOD_gatherv_22, __mpishim_calls_v1_MOD_gatherv_14);
ALIAS(__mpishim_calls_v1_MOD_gatherv_23, __mpishim_calls_v1_MOD_gatherv_11);
ALIAS(__mpishim_calls_v1_MOD_gatherv_24, __mpishim_calls_v1_MOD_gatherv_12);
ALIAS(__mpishim_calls_v1_MOD_gatherv_25, __mpishim_calls_v1_MOD_gatherv_13);
ALIAS(__mpishim_calls_v1_MOD_gatherv_26, __mpishim_calls_v1_MOD_gatherv_14);
void __mpishim_calls_v1_MOD_gatherv_27(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_gatherv(comm, DEFER(send, IN_SHAPED), CLASS(recv), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_gatherv_28(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_gatherv(comm, DEFER(send, IN_SHAPED), CLASS(recv), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_gatherv_29(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_gatherv(comm, DEFER(send, IN_SHAPED), CLASS(recv), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_gatherv_30(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_gatherv(comm, DEFER(send, IN_SHAPED), CLASS(recv), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_gatherv_31(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_gatherv(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_gatherv_32(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_gatherv(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_gatherv_33, __mpishim_calls_v1_MOD_gatherv_31);
ALIAS(__mpishim_calls_v1_MOD_gatherv_34, __mpishim_calls_v1_MOD_gatherv_32);
ALIAS(__mpishim_calls_v1_MOD_gatherv_35, __mpishim_calls_v1_MOD_gatherv_31);
ALIAS(__mpishim_calls_v1_MOD_gatherv_36, __mpishim_calls_v1_MOD_gatherv_32);
ALIAS(__mpishim_calls_v1_MOD_gatherv_37, __mpishim_calls_v1_MOD_gatherv_31);
ALIAS(__mpishim_calls_v1_MOD_gatherv_38, __mpishim_calls_v1_MOD_gatherv_32);
ALIAS(__mpishim_calls_v1_MOD_gatherv_39, __mpishim_calls_v1_MOD_gatherv_27);
ALIAS(__mpishim_calls_v1_MOD_gatherv_40, __mpishim_calls_v1_MOD_gatherv_28);
ALIAS(__mpishim_calls_v1_MOD_gatherv_41, __mpishim_calls_v1_MOD_gatherv_29);
ALIAS(__mpishim_calls_v1_MOD_gatherv_42, __mpishim_calls_v1_MOD_gatherv_30);
ALIAS(__mpishim_calls_v1_MOD_gatherv_43, __mpishim_calls_v1_MOD_gatherv_31);
ALIAS(__mpishim_calls_v1_MOD_gatherv_44, __mpishim_calls_v1_MOD_gatherv_32);
ALIAS(__mpishim_calls_v1_MOD_gatherv_45, __mpishim_calls_v1_MOD_gatherv_31);
ALIAS(__mpishim_calls_v1_MOD_gatherv_46, __mpishim_calls_v1_MOD_gatherv_32);
ALIAS(__mpishim_calls_v1_MOD_gatherv_47, __mpishim_calls_v1_MOD_gatherv_31);
ALIAS(__mpishim_calls_v1_MOD_gatherv_48, __mpishim_calls_v1_MOD_gatherv_32);
ALIAS(__mpishim_calls_v1_MOD_gatherv_49, __mpishim_calls_v1_MOD_gatherv_31);
ALIAS(__mpishim_calls_v1_MOD_gatherv_50, __mpishim_calls_v1_MOD_gatherv_32);
ALIAS(__mpishim_calls_v1_MOD_gatherv_51, __mpishim_calls_v1_MOD_gatherv_27);
ALIAS(__mpishim_calls_v1_MOD_gatherv_52, __mpishim_calls_v1_MOD_gatherv_28);
ALIAS(__mpishim_calls_v1_MOD_gatherv_53, __mpishim_calls_v1_MOD_gatherv_29);
ALIAS(__mpishim_calls_v1_MOD_gatherv_54, __mpishim_calls_v1_MOD_gatherv_30);
ALIAS(__mpishim_calls_v1_MOD_gatherv_55, __mpishim_calls_v1_MOD_gatherv_31);
ALIAS(__mpishim_calls_v1_MOD_gatherv_56, __mpishim_calls_v1_MOD_gatherv_32);
ALIAS(__mpishim_calls_v1_MOD_gatherv_57, __mpishim_calls_v1_MOD_gatherv_31);
ALIAS(__mpishim_calls_v1_MOD_gatherv_58, __mpishim_calls_v1_MOD_gatherv_32);
ALIAS(__mpishim_calls_v1_MOD_gatherv_59, __mpishim_calls_v1_MOD_gatherv_31);
ALIAS(__mpishim_calls_v1_MOD_gatherv_60, __mpishim_calls_v1_MOD_gatherv_32);
ALIAS(__mpishim_calls_v1_MOD_gatherv_61, __mpishim_calls_v1_MOD_gatherv_31);
ALIAS(__mpishim_calls_v1_MOD_gatherv_62, __mpishim_calls_v1_MOD_gatherv_32);
ALIAS(__mpishim_calls_v1_MOD_gatherv_63, __mpishim_calls_v1_MOD_gatherv_27);
ALIAS(__mpishim_calls_v1_MOD_gatherv_64, __mpishim_calls_v1_MOD_gatherv_28);
ALIAS(__mpishim_calls_v1_MOD_gatherv_65, __mpishim_calls_v1_MOD_gatherv_29);
ALIAS(__mpishim_calls_v1_MOD_gatherv_66, __mpishim_calls_v1_MOD_gatherv_30);
ALIAS(__mpishim_calls_v1_MOD_gatherv_67, __mpishim_calls_v1_MOD_gatherv_31);
ALIAS(__mpishim_calls_v1_MOD_gatherv_68, __mpishim_calls_v1_MOD_gatherv_32);
ALIAS(__mpishim_calls_v1_MOD_gatherv_69, __mpishim_calls_v1_MOD_gatherv_31);
ALIAS(__mpishim_calls_v1_MOD_gatherv_70, __mpishim_calls_v1_MOD_gatherv_32);
ALIAS(__mpishim_calls_v1_MOD_gatherv_71, __mpishim_calls_v1_MOD_gatherv_31);
ALIAS(__mpishim_calls_v1_MOD_gatherv_72, __mpishim_calls_v1_MOD_gatherv_32);
ALIAS(__mpishim_calls_v1_MOD_gatherv_73, __mpishim_calls_v1_MOD_gatherv_31);
ALIAS(__mpishim_calls_v1_MOD_gatherv_74, __mpishim_calls_v1_MOD_gatherv_32);
void __mpishim_calls_v1_MOD_mpishim_igatherv(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, unread root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_igatherv(comm, DEFER(send, IN_KEPT), DEFER(recv, IN_KEPT), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), SCALAR(root), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_igatherv_1(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror, size_t send_length, size_t
        recv_length) {
    mpishim_fortran_v1_igatherv(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 4), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_igatherv_2(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror, size_t send_length, size_t
        recv_length) {
    mpishim_fortran_v1_igatherv(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 8), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_igatherv_3(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror, size_t send_length) {
    mpishim_fortran_v1_igatherv(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 4), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_igatherv_4(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror, size_t send_length) {
    mpishim_fortran_v1_igatherv(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 8), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_igatherv_5(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_igatherv(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 4), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_igatherv_6(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_igatherv(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 8), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_igatherv_7, __mpishim_calls_v1_MOD_igatherv_5);
ALIAS(__mpishim_calls_v1_MOD_igatherv_8, __mpishim_calls_v1_MOD_igatherv_6);
ALIAS(__mpishim_calls_v1_MOD_igatherv_9, __mpishim_calls_v1_MOD_igatherv_5);
ALIAS(__mpishim_calls_v1_MOD_igatherv_10, __mpishim_calls_v1_MOD_igatherv_6);
void __mpishim_calls_v1_MOD_mpishim_scatter(const mpishim_handle *comm, unread send, unread recv,
        unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scatter(comm, DEFER(send, IN_ANY_RANK), DEFER(recv, IN_ANY_RANK),
        SCALAR(root), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scatter_1(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scatter(comm, CLASS(send), CLASS(recv), INT(root, 4), keywords_follow,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_scatter_2(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scatter(comm, CLASS(send), CLASS(recv), INT(root, 4), keywords_follow,
        INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_scatter_3(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scatter(comm, CLASS(send), CLASS(recv), INT(root, 8), keywords_follow,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_scatter_4(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scatter(comm, CLASS(send), CLASS(recv), INT(root, 8), keywords_follow,
        INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_scatter_5(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scatter(comm, CLASS(send), DEFER(recv, IN_SHAPED), INT(root, 4),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scatter_6(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scatter(comm, CLASS(send), DEFER(recv, IN_SHAPED), INT(root, 8),
        keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scatter_7, __mpishim_calls_v1_MOD_scatter_5);
ALIAS(__mpishim_calls_v1_MOD_scatter_8, __mpishim_calls_v1_MOD_scatter_6);
ALIAS(__mpishim_calls_v1_MOD_scatter_9, __mpishim_calls_v1_MOD_scatter_5);
ALIAS(__mpishim_calls_v1_MOD_scatter_10, __mpishim_calls_v1_MOD_scatter_6);
ALIAS(__mpishim_calls_v1_MOD_scatter_11, __mpishim_calls_v1_MOD_scatter_5);
ALIAS(__mpishim_calls_v1_MOD_scatter_12, __mpishim_calls_v1_MOD_scatter_6);
void __mpishim_calls_v1_MOD_scatter_13(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scatter(comm, DEFER(send, IN_SHAPED), CLASS(recv), INT(root, 4),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scatter_14(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scatter(comm, DEFER(send, IN_SHAPED), CLASS(recv), INT(root, 8),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scatter_15(const mpishim_handle *comm, unread send, unread recv, unread
        root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scatter(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED), SCALAR(root),
        keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scatter_16, __mpishim_calls_v1_MOD_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_scatter_17, __mpishim_calls_v1_MOD_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_scatter_18, __mpishim_calls_v1_MOD_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_scatter_19, __mpishim_calls_v1_MOD_scatter_13);
ALIAS(__mpishim_calls_v1_MOD_scatter_20, __mpishim_calls_v1_MOD_scatter_14);
ALIAS(__mpishim_calls_v1_MOD_scatter_21, __mpishim_calls_v1_MOD_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_scatter_22, __mpishim_calls_v1_MOD_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_scatter_23, __mpishim_calls_v1_MOD_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_scatter_24, __mpishim_calls_v1_MOD_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_scatter_25, __mpishim_calls_v1_MOD_scatter_13);
ALIAS(__mpishim_calls_v1_MOD_scatter_26, __mpishim_calls_v1_MOD_scatter_14);
ALIAS(__mpishim_calls_v1_MOD_scatter_27, __mpishim_calls_v1_MOD_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_scatter_28, __mpishim_calls_v1_MOD_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_scatter_29, __mpishim_calls_v1_MOD_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_scatter_30, __mpishim_calls_v1_MOD_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_scatter_31, __mpishim_calls_v1_MOD_scatter_13);
ALIAS(__mpishim_calls_v1_MOD_scatter_32, __mpishim_calls_v1_MOD_scatter_14);
ALIAS(__mpishim_calls_v1_MOD_scatter_33, __mpishim_calls_v1_MOD_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_scatter_34, __mpishim_calls_v1_MOD_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_scatter_35, __mpishim_calls_v1_MOD_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_scatter_36, __mpishim_calls_v1_MOD_scatter_15);
void __mpishim_calls_v1_MOD_mpishim_iscatter(const mpishim_handle *comm, unread send, unread recv,
        unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iscatter(comm, DEFER(send, IN_KEPT), DEFER(recv, IN_KEPT), SCALAR(root),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscatter_1(const mpishim_handle *comm, unread send, unread recv, unread
        root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t
        send_length, size_t recv_length) {
    mpishim_fortran_v1_iscatter(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), SCALAR(root),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscatter_2(const mpishim_handle *comm, unread send, unread recv, unread
        root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t
        send_length) {
    mpishim_fortran_v1_iscatter(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT), SCALAR(root),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscatter_3(const mpishim_handle *comm, unread send, unread recv, unread
        root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t
        recv_length) {
    mpishim_fortran_v1_iscatter(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)), SCALAR(root),
        transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_iscatter_4, __mpishim_calls_v1_MOD_iscatter_3);
ALIAS(__mpishim_calls_v1_MOD_iscatter_5, __mpishim_calls_v1_MOD_iscatter_3);
void __mpishim_calls_v1_MOD_mpishim_scatterv(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, unread root, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_scatterv(comm, DEFER(send, IN_ANY_RANK), DEFER(recv, IN_ANY_RANK),
        DEFER(counts, IN_SHAPED), DEFER(displacements, IN_SHAPED), SCALAR(root), keywords_follow,
        unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scatterv_1(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_scatterv(comm, STRING(send), STRING(recv), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scatterv_2(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_scatterv(comm, STRING(send), STRING(recv), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scatterv_3(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror, size_t send_length) {
    mpishim_fortran_v1_scatterv(comm, STRING(send), DEFER(recv, IN_ANY_RANK), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scatterv_4(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror, size_t send_length) {
    mpishim_fortran_v1_scatterv(comm, STRING(send), DEFER(recv, IN_ANY_RANK), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scatterv_5(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_scatterv(comm, DEFER(send, IN_ANY_RANK), STRING(recv), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scatterv_6(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_scatterv(comm, DEFER(send, IN_ANY_RANK), STRING(recv), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scatterv_7, __mpishim_calls_v1_MOD_scatterv_5);
ALIAS(__mpishim_calls_v1_MOD_scatterv_8, __mpishim_calls_v1_MOD_scatterv_6);
ALIAS(__mpishim_calls_v1_MOD_scatterv_9, __mpishim_calls_v1_MOD_scatterv_5);
ALIAS(__mpishim_calls_v1_MOD_scatterv_10, __mpishim_calls_v1_MOD_scatterv_6);
void __mpishim_calls_v1_MOD_scatterv_11(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_scatterv(comm, CLASS(send), DEFER(recv, IN_SHAPED), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_scatterv_12(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_scatterv(comm, CLASS(send), DEFER(recv, IN_SHAPED), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_scatterv_13(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_scatterv(comm, CLASS(send), DEFER(recv, IN_SHAPED), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_scatterv_14(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_scatterv(comm, CLASS(send), DEFER(recv, IN_SHAPED), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_scatterv_15, __mpishim_calls_v1_MOD_scatterv_11);
ALIAS(__mpishim_calls_v1_MOD_scatterv_16, __mpishim_calls_v1_MOD_scatterv_12);
ALIAS(__mpishim_calls_v1_MOD_scatterv_17, __mpishim_calls_v1_MOD_scatterv_13);
ALIAS(__mpishim_calls_v1_MOD_scatterv_18, __mpishim_calls_v1_MOD_scatterv_14);
ALIAS(__mpishim_calls_v1_MOD_scatterv_19, __mpishim_calls_v1_MOD_scatterv_11);
ALIAS(__mpishim_calls_v1_MOD_scatterv_20, __mpishim_calls_v1_MOD_scatterv_12);
ALIAS(__mpishim_calls_v1_MOD_scatterv_21, __mpishim_calls_v1_MOD_scatterv_13);
ALIAS(__mpishim_calls_v1_MOD_scatterv_22, __mpishim_calls_v1_MOD_scatterv_14);
ALIAS(__mpishim_calls_v1_MOD_scatterv_23, __mpishim_calls_v1_MOD_scatterv_11);
ALIAS(__mpishim_calls_v1_MOD_scatterv_24, __mpishim_calls_v1_MOD_scatterv_12);
ALIAS(__mpishim_calls_v1_MOD_scatterv_25, __mpishim_calls_v1_MOD_scatterv_13);
ALIAS(__mpishim_calls_v1_MOD_scatterv_26, __mpishim_calls_v1_MOD_scatterv_14);
void __mpishim_calls_v1_MOD_scatterv_27(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_scatterv(comm, DEFER(send, IN_SHAPED), CLASS(recv), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_scatterv_28(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_scatterv(comm, DEFER(send, IN_SHAPED), CLASS(recv), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_scatterv_29(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_scatterv(comm, DEFER(send, IN_SHAPED), CLASS(recv), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_scatterv_30(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_scatterv(comm, DEFER(send, IN_SHAPED), CLASS(recv), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_scatterv_31(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_scatterv(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 4), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scatterv_32(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, const void *keywords_follow, const mpishim_unit
        *unit, unread ierror) {
    mpishim_fortran_v1_scatterv(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 8), keywords_follow, unit,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scatterv_33, __mpishim_calls_v1_MOD_scatterv_31);
ALIAS(__mpishim_calls_v1_MOD_scatterv_34, __mpishim_calls_v1_MOD_scatterv_32);
ALIAS(__mpishim_calls_v1_MOD_scatterv_35, __mpishim_calls_v1_MOD_scatterv_31);
ALIAS(__mpishim_calls_v1_MOD_scatterv_36, __mpishim_calls_v1_MOD_scatterv_32);
ALIAS(__mpishim_calls_v1_MOD_scatterv_37, __mpishim_calls_v1_MOD_scatterv_31);
ALIAS(__mpishim_calls_v1_MOD_scatterv_38, __mpishim_calls_v1_MOD_scatterv_32);
ALIAS(__mpishim_calls_v1_MOD_scatterv_39, __mpishim_calls_v1_MOD_scatterv_27);
ALIAS(__mpishim_calls_v1_MOD_scatterv_40, __mpishim_calls_v1_MOD_scatterv_28);
ALIAS(__mpishim_calls_v1_MOD_scatterv_41, __mpishim_calls_v1_MOD_scatterv_29);
ALIAS(__mpishim_calls_v1_MOD_scatterv_42, __mpishim_calls_v1_MOD_scatterv_30);
ALIAS(__mpishim_calls_v1_MOD_scatterv_43, __mpishim_calls_v1_MOD_scatterv_31);
ALIAS(__mpishim_calls_v1_MOD_scatterv_44, __mpishim_calls_v1_MOD_scatterv_32);
ALIAS(__mpishim_calls_v1_MOD_scatterv_45, __mpishim_calls_v1_MOD_scatterv_31);
ALIAS(__mpishim_calls_v1_MOD_scatterv_46, __mpishim_calls_v1_MOD_scatterv_32);
ALIAS(__mpishim_calls_v1_MOD_scatterv_47, __mpishim_calls_v1_MOD_scatterv_31);
ALIAS(__mpishim_calls_v1_MOD_scatterv_48, __mpishim_calls_v1_MOD_scatterv_32);
ALIAS(__mpishim_calls_v1_MOD_scatterv_49, __mpishim_calls_v1_MOD_scatterv_31);
ALIAS(__mpishim_calls_v1_MOD_scatterv_50, __mpishim_calls_v1_MOD_scatterv_32);
ALIAS(__mpishim_calls_v1_MOD_scatterv_51, __mpishim_calls_v1_MOD_scatterv_27);
ALIAS(__mpishim_calls_v1_MOD_scatterv_52, __mpishim_calls_v1_MOD_scatterv_28);
ALIAS(__mpishim_calls_v1_MOD_scatterv_53, __mpishim_calls_v1_MOD_scatterv_29);
ALIAS(__mpishim_calls_v1_MOD_scatterv_54, __mpishim_calls_v1_MOD_scatterv_30);
ALIAS(__mpishim_calls_v1_MOD_scatterv_55, __mpishim_calls_v1_MOD_scatterv_31);
ALIAS(__mpishim_calls_v1_MOD_scatterv_56, __mpishim_calls_v1_MOD_scatterv_32);
ALIAS(__mpishim_calls_v1_MOD_scatterv_57, __mpishim_calls_v1_MOD_scatterv_31);
ALIAS(__mpishim_calls_v1_MOD_scatterv_58, __mpishim_calls_v1_MOD_scatterv_32);
ALIAS(__mpishim_calls_v1_MOD_scatterv_59, __mpishim_calls_v1_MOD_scatterv_31);
ALIAS(__mpishim_calls_v1_MOD_scatterv_60, __mpishim_calls_v1_MOD_scatterv_32);
ALIAS(__mpishim_calls_v1_MOD_scatterv_61, __mpishim_calls_v1_MOD_scatterv_31);
ALIAS(__mpishim_calls_v1_MOD_scatterv_62, __mpishim_calls_v1_MOD_scatterv_32);
ALIAS(__mpishim_calls_v1_MOD_scatterv_63, __mpishim_calls_v1_MOD_scatterv_27);
ALIAS(__mpishim_calls_v1_MOD_scatterv_64, __mpishim_calls_v1_MOD_scatterv_28);
ALIAS(__mpishim_calls_v1_MOD_scatterv_65, __mpishim_calls_v1_MOD_scatterv_29);
ALIAS(__mpishim_calls_v1_MOD_scatterv_66, __mpishim_calls_v1_MOD_scatterv_30);
ALIAS(__mpishim_calls_v1_MOD_scatterv_67, __mpishim_calls_v1_MOD_scatterv_31);
ALIAS(__mpishim_calls_v1_MOD_scatterv_68, __mpishim_calls_v1_MOD_scatterv_32);
ALIAS(__mpishim_calls_v1_MOD_scatterv_69, __mpishim_calls_v1_MOD_scatterv_31);
ALIAS(__mpishim_calls_v1_MOD_scatterv_70, __mpishim_calls_v1_MOD_scatterv_32);
ALIAS(__mpishim_calls_v1_MOD_scatterv_71, __mpishim_calls_v1_MOD_scatterv_31);
ALIAS(__mpishim_calls_v1_MOD_scatterv_72, __mpishim_calls_v1_MOD_scatterv_32);
ALIAS(__mpishim_calls_v1_MOD_scatterv_73, __mpishim_calls_v1_MOD_scatterv_31);
ALIAS(__mpishim_calls_v1_MOD_scatterv_74, __mpishim_calls_v1_MOD_scatterv_32);
void __mpishim_calls_v1_MOD_mpishim_iscatterv(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, unread root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_iscatterv(comm, DEFER(send, IN_KEPT), DEFER(recv, IN_KEPT), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), SCALAR(root), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscatterv_1(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror, size_t send_length, size_t
        recv_length) {
    mpishim_fortran_v1_iscatterv(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 4), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscatterv_2(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror, size_t send_length, size_t
        recv_length) {
    mpishim_fortran_v1_iscatterv(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 8), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscatterv_3(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror, size_t send_length) {
    mpishim_fortran_v1_iscatterv(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 4), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscatterv_4(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror, size_t send_length) {
    mpishim_fortran_v1_iscatterv(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 8), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscatterv_5(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_iscatterv(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 4), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscatterv_6(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_iscatterv(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), INT(root, 8), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_iscatterv_7, __mpishim_calls_v1_MOD_iscatterv_5);
ALIAS(__mpishim_calls_v1_MOD_iscatterv_8, __mpishim_calls_v1_MOD_iscatterv_6);
ALIAS(__mpishim_calls_v1_MOD_iscatterv_9, __mpishim_calls_v1_MOD_iscatterv_5);
ALIAS(__mpishim_calls_v1_MOD_iscatterv_10, __mpishim_calls_v1_MOD_iscatterv_6);
void __mpishim_calls_v1_MOD_mpishim_allgather(const mpishim_handle *comm, unread send, unread recv,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allgather(comm, DEFER(send, IN_ANY_RANK), DEFER(recv, IN_ANY_RANK),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allgather_1(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_allgather(comm, STRING(send), STRING(recv), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allgather_2(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror, size_t send_length) {
    mpishim_fortran_v1_allgather(comm, STRING(send), DEFER(recv, IN_ANY_RANK), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allgather_3(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_allgather(comm, DEFER(send, IN_ANY_RANK), STRING(recv), keywords_follow,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allgather_4, __mpishim_calls_v1_MOD_allgather_3);
ALIAS(__mpishim_calls_v1_MOD_allgather_5, __mpishim_calls_v1_MOD_allgather_3);
void __mpishim_calls_v1_MOD_allgather_6(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allgather(comm, CLASS(send), DEFER(recv, IN_SHAPED), keywords_follow,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_allgather_7(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allgather(comm, CLASS(send), DEFER(recv, IN_SHAPED), keywords_follow,
        INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_allgather_8, __mpishim_calls_v1_MOD_allgather_6);
ALIAS(__mpishim_calls_v1_MOD_allgather_9, __mpishim_calls_v1_MOD_allgather_7);
ALIAS(__mpishim_calls_v1_MOD_allgather_10, __mpishim_calls_v1_MOD_allgather_6);
ALIAS(__mpishim_calls_v1_MOD_allgather_11, __mpishim_calls_v1_MOD_allgather_7);
ALIAS(__mpishim_calls_v1_MOD_allgather_12, __mpishim_calls_v1_MOD_allgather_6);
ALIAS(__mpishim_calls_v1_MOD_allgather_13, __mpishim_calls_v1_MOD_allgather_7);
void __mpishim_calls_v1_MOD_allgather_14(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allgather(comm, DEFER(send, IN_SHAPED), CLASS(recv), keywords_follow,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_allgather_15(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allgather(comm, DEFER(send, IN_SHAPED), CLASS(recv), keywords_follow,
        INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_allgather_16(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allgather(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED),
        keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allgather_17, __mpishim_calls_v1_MOD_allgather_16);
ALIAS(__mpishim_calls_v1_MOD_allgather_18, __mpishim_calls_v1_MOD_allgather_16);
ALIAS(__mpishim_calls_v1_MOD_allgather_19, __mpishim_calls_v1_MOD_allgather_16);
ALIAS(__mpishim_calls_v1_MOD_allgather_20, __mpishim_calls_v1_MOD_allgather_14);
ALIAS(__mpishim_calls_v1_MOD_allgather_21, __mpishim_calls_v1_MOD_allgather_15);
ALIAS(__mpishim_calls_v1_MOD_allgather_22, __mpishim_calls_v1_MOD_allgather_16);
ALIAS(__mpishim_calls_v1_MOD_allgather_23, __mpishim_calls_v1_MOD_allgather_16);
ALIAS(__mpishim_calls_v1_MOD_allgather_24, __mpishim_calls_v1_MOD_allgather_16);
ALIAS(__mpishim_calls_v1_MOD_allgather_25, __mpishim_calls_v1_MOD_allgather_16);
ALIAS(__mpishim_calls_v1_MOD_allgather_26, __mpishim_calls_v1_MOD_allgather_14);
ALIAS(__mpishim_calls_v1_MOD_allgather_27, __mpishim_calls_v1_MOD_allgather_15);
ALIAS(__mpishim_calls_v1_MOD_allgather_28, __mpishim_calls_v1_MOD_allgather_16);
ALIAS(__mpishim_calls_v1_MOD_allgather_29, __mpishim_calls_v1_MOD_allgather_16);
ALIAS(__mpishim_calls_v1_MOD_allgather_30, __mpishim_calls_v1_MOD_allgather_16);
ALIAS(__mpishim_calls_v1_MOD_allgather_31, __mpishim_calls_v1_MOD_allgather_16);
ALIAS(__mpishim_calls_v1_MOD_allgather_32, __mpishim_calls_v1_MOD_allgather_14);
ALIAS(__mpishim_calls_v1_MOD_allgather_33, __mpishim_calls_v1_MOD_allgather_15);
ALIAS(__mpishim_calls_v1_MOD_allgather_34, __mpishim_calls_v1_MOD_allgather_16);
ALIAS(__mpishim_calls_v1_MOD_allgather_35, __mpishim_calls_v1_MOD_allgather_16);
ALIAS(__mpishim_calls_v1_MOD_allgather_36, __mpishim_calls_v1_MOD_allgather_16);
ALIAS(__mpishim_calls_v1_MOD_allgather_37, __mpishim_calls_v1_MOD_allgather_16);
void __mpishim_calls_v1_MOD_mpishim_iallgather(const mpishim_handle *comm, unread send, unread recv,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallgather(comm, DEFER(send, IN_KEPT), DEFER(recv, IN_KEPT), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iallgather_1(const mpishim_handle *comm, unread send, unread recv,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t send_length,
        size_t recv_length) {
    mpishim_fortran_v1_iallgather(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iallgather_2(const mpishim_handle *comm, unread send, unread recv,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t send_length)
        {
    mpishim_fortran_v1_iallgather(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iallgather_3(const mpishim_handle *comm, unread send, unread recv,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t recv_length)
        {
    mpishim_fortran_v1_iallgather(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)), transfer,
        keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_iallgather_4, __mpishim_calls_v1_MOD_iallgather_3);
ALIAS(__mpishim_calls_v1_MOD_iallgather_5, __mpishim_calls_v1_MOD_iallgather_3);
void __mpishim_calls_v1_MOD_mpishim_allgatherv(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, const void *keywords_follow, const mpishim_unit *unit,
        unread ierror) {
    mpishim_fortran_v1_allgatherv(comm, DEFER(send, IN_ANY_RANK), DEFER(recv, IN_ANY_RANK),
        DEFER(counts, IN_SHAPED), DEFER(displacements, IN_SHAPED), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allgatherv_1(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, const void *keywords_follow, const mpishim_unit *unit,
        unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_allgatherv(comm, STRING(send), STRING(recv), DEFER(counts, IN_SHAPED),
        DEFER(displacements, IN_SHAPED), keywords_follow, unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allgatherv_2(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, const void *keywords_follow, const mpishim_unit *unit,
        unread ierror, size_t send_length) {
    mpishim_fortran_v1_allgatherv(comm, STRING(send), DEFER(recv, IN_ANY_RANK), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), keywords_follow, unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allgatherv_3(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, const void *keywords_follow, const mpishim_unit *unit,
        unread ierror, size_t recv_length) {
    mpishim_fortran_v1_allgatherv(comm, DEFER(send, IN_ANY_RANK), STRING(recv), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), keywords_follow, unit, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allgatherv_4, __mpishim_calls_v1_MOD_allgatherv_3);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_5, __mpishim_calls_v1_MOD_allgatherv_3);
void __mpishim_calls_v1_MOD_allgatherv_6(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, const void *keywords_follow, const mpishim_unit *unit,
        unread ierror) {
    mpishim_fortran_v1_allgatherv(comm, CLASS(send), DEFER(recv, IN_SHAPED), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_allgatherv_7(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, const void *keywords_follow, const mpishim_unit *unit,
        unread ierror) {
    mpishim_fortran_v1_allgatherv(comm, CLASS(send), DEFER(recv, IN_SHAPED), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), keywords_follow, unit, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_allgatherv_8, __mpishim_calls_v1_MOD_allgatherv_6);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_9, __mpishim_calls_v1_MOD_allgatherv_7);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_10, __mpishim_calls_v1_MOD_allgatherv_6);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_11, __mpishim_calls_v1_MOD_allgatherv_7);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_12, __mpishim_calls_v1_MOD_allgatherv_6);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_13, __mpishim_calls_v1_MOD_allgatherv_7);
void __mpishim_calls_v1_MOD_allgatherv_14(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, const void *keywords_follow, const mpishim_unit *unit,
        unread ierror) {
    mpishim_fortran_v1_allgatherv(comm, DEFER(send, IN_SHAPED), CLASS(recv), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_allgatherv_15(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, const void *keywords_follow, const mpishim_unit *unit,
        unread ierror) {
    mpishim_fortran_v1_allgatherv(comm, DEFER(send, IN_SHAPED), CLASS(recv), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_allgatherv_16(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, const void *keywords_follow, const mpishim_unit *unit,
        unread ierror) {
    mpishim_fortran_v1_allgatherv(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED),
        DEFER(counts, IN_SHAPED), DEFER(displacements, IN_SHAPED), keywords_follow, unit,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allgatherv_17, __mpishim_calls_v1_MOD_allgatherv_16);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_18, __mpishim_calls_v1_MOD_allgatherv_16);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_19, __mpishim_calls_v1_MOD_allgatherv_16);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_20, __mpishim_calls_v1_MOD_allgatherv_14);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_21, __mpishim_calls_v1_MOD_allgatherv_15);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_22, __mpishim_calls_v1_MOD_allgatherv_16);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_23, __mpishim_calls_v1_MOD_allgatherv_16);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_24, __mpishim_calls_v1_MOD_allgatherv_16);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_25, __mpishim_calls_v1_MOD_allgatherv_16);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_26, __mpishim_calls_v1_MOD_allgatherv_14);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_27, __mpishim_calls_v1_MOD_allgatherv_15);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_28, __mpishim_calls_v1_MOD_allgatherv_16);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_29, __mpishim_calls_v1_MOD_allgatherv_16);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_30, __mpishim_calls_v1_MOD_allgatherv_16);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_31, __mpishim_calls_v1_MOD_allgatherv_16);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_32, __mpishim_calls_v1_MOD_allgatherv_14);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_33, __mpishim_calls_v1_MOD_allgatherv_15);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_34, __mpishim_calls_v1_MOD_allgatherv_16);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_35, __mpishim_calls_v1_MOD_allgatherv_16);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_36, __mpishim_calls_v1_MOD_allgatherv_16);
ALIAS(__mpishim_calls_v1_MOD_allgatherv_37, __mpishim_calls_v1_MOD_allgatherv_16);
void __mpishim_calls_v1_MOD_mpishim_iallgatherv(const mpishim_handle *comm, unread send, unread
        recv, unread counts, unread displacements, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_iallgatherv(comm, DEFER(send, IN_KEPT), DEFER(recv, IN_KEPT), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iallgatherv_1(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror, size_t send_length, size_t
        recv_length) {
    mpishim_fortran_v1_iallgatherv(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iallgatherv_2(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror, size_t send_length) {
    mpishim_fortran_v1_iallgatherv(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iallgatherv_3(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, mpishim_transfer *transfer, const void
        *keywords_follow, const mpishim_unit *unit, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_iallgatherv(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)), DEFER(counts,
        IN_SHAPED), DEFER(displacements, IN_SHAPED), transfer, keywords_follow, unit,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_iallgatherv_4, __mpishim_calls_v1_MOD_iallgatherv_3);
ALIAS(__mpishim_calls_v1_MOD_iallgatherv_5, __mpishim_calls_v1_MOD_iallgatherv_3);
void __mpishim_calls_v1_MOD_mpishim_alltoall(const mpishim_handle *comm, unread send, unread recv,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_alltoall(comm, DEFER(send, IN_ANY_RANK), DEFER(recv, IN_ANY_RANK),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_alltoall_1(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_alltoall(comm, STRING(send), STRING(recv), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_alltoall_2(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror, size_t send_length) {
    mpishim_fortran_v1_alltoall(comm, STRING(send), DEFER(recv, IN_ANY_RANK), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_alltoall_3(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_alltoall(comm, DEFER(send, IN_ANY_RANK), STRING(recv), keywords_follow,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_alltoall_4, __mpishim_calls_v1_MOD_alltoall_3);
ALIAS(__mpishim_calls_v1_MOD_alltoall_5, __mpishim_calls_v1_MOD_alltoall_3);
void __mpishim_calls_v1_MOD_alltoall_6(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_alltoall(comm, CLASS(send), DEFER(recv, IN_SHAPED), keywords_follow,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_alltoall_7(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_alltoall(comm, CLASS(send), DEFER(recv, IN_SHAPED), keywords_follow,
        INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_alltoall_8, __mpishim_calls_v1_MOD_alltoall_6);
ALIAS(__mpishim_calls_v1_MOD_alltoall_9, __mpishim_calls_v1_MOD_alltoall_7);
ALIAS(__mpishim_calls_v1_MOD_alltoall_10, __mpishim_calls_v1_MOD_alltoall_6);
ALIAS(__mpishim_calls_v1_MOD_alltoall_11, __mpishim_calls_v1_MOD_alltoall_7);
ALIAS(__mpishim_calls_v1_MOD_alltoall_12, __mpishim_calls_v1_MOD_alltoall_6);
ALIAS(__mpishim_calls_v1_MOD_alltoall_13, __mpishim_calls_v1_MOD_alltoall_7);
void __mpishim_calls_v1_MOD_alltoall_14(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_alltoall(comm, DEFER(send, IN_SHAPED), CLASS(recv), keywords_follow,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_alltoall_15(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_alltoall(comm, DEFER(send, IN_SHAPED), CLASS(recv), keywords_follow,
        INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_alltoall_16(const mpishim_handle *comm, unread send, unread recv, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_alltoall(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED),
        keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_alltoall_17, __mpishim_calls_v1_MOD_alltoall_16);
ALIAS(__mpishim_calls_v1_MOD_alltoall_18, __mpishim_calls_v1_MOD_alltoall_16);
ALIAS(__mpishim_calls_v1_MOD_alltoall_19, __mpishim_calls_v1_MOD_alltoall_16);
ALIAS(__mpishim_calls_v1_MOD_alltoall_20, __mpishim_calls_v1_MOD_alltoall_14);
ALIAS(__mpishim_calls_v1_MOD_alltoall_21, __mpishim_calls_v1_MOD_alltoall_15);
ALIAS(__mpishim_calls_v1_MOD_alltoall_22, __mpishim_calls_v1_MOD_alltoall_16);
ALIAS(__mpishim_calls_v1_MOD_alltoall_23, __mpishim_calls_v1_MOD_alltoall_16);
ALIAS(__mpishim_calls_v1_MOD_alltoall_24, __mpishim_calls_v1_MOD_alltoall_16);
ALIAS(__mpishim_calls_v1_MOD_alltoall_25, __mpishim_calls_v1_MOD_alltoall_16);
ALIAS(__mpishim_calls_v1_MOD_alltoall_26, __mpishim_calls_v1_MOD_alltoall_14);
ALIAS(__mpishim_calls_v1_MOD_alltoall_27, __mpishim_calls_v1_MOD_alltoall_15);
ALIAS(__mpishim_calls_v1_MOD_alltoall_28, __mpishim_calls_v1_MOD_alltoall_16);
ALIAS(__mpishim_calls_v1_MOD_alltoall_29, __mpishim_calls_v1_MOD_alltoall_16);
ALIAS(__mpishim_calls_v1_MOD_alltoall_30, __mpishim_calls_v1_MOD_alltoall_16);
ALIAS(__mpishim_calls_v1_MOD_alltoall_31, __mpishim_calls_v1_MOD_alltoall_16);
ALIAS(__mpishim_calls_v1_MOD_alltoall_32, __mpishim_calls_v1_MOD_alltoall_14);
ALIAS(__mpishim_calls_v1_MOD_alltoall_33, __mpishim_calls_v1_MOD_alltoall_15);
ALIAS(__mpishim_calls_v1_MOD_alltoall_34, __mpishim_calls_v1_MOD_alltoall_16);
ALIAS(__mpishim_calls_v1_MOD_alltoall_35, __mpishim_calls_v1_MOD_alltoall_16);
ALIAS(__mpishim_calls_v1_MOD_alltoall_36, __mpishim_calls_v1_MOD_alltoall_16);
ALIAS(__mpishim_calls_v1_MOD_alltoall_37, __mpishim_calls_v1_MOD_alltoall_16);
void __mpishim_calls_v1_MOD_mpishim_ialltoall(const mpishim_handle *comm, unread send, unread recv,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ialltoall(comm, DEFER(send, IN_KEPT), DEFER(recv, IN_KEPT), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ialltoall_1(const mpishim_handle *comm, unread send, unread recv,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t send_length,
        size_t recv_length) {
    mpishim_fortran_v1_ialltoall(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ialltoall_2(const mpishim_handle *comm, unread send, unread recv,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t send_length)
        {
    mpishim_fortran_v1_ialltoall(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ialltoall_3(const mpishim_handle *comm, unread send, unread recv,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t recv_length)
        {
    mpishim_fortran_v1_ialltoall(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)), transfer,
        keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_ialltoall_4, __mpishim_calls_v1_MOD_ialltoall_3);
ALIAS(__mpishim_calls_v1_MOD_ialltoall_5, __mpishim_calls_v1_MOD_ialltoall_3);
void __mpishim_calls_v1_MOD_mpishim_alltoallv(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread recv, unread recv_counts, unread
        recv_displacements, const void *keywords_follow, const mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_alltoallv(comm, DEFER(send, IN_ANY_RANK), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(recv, IN_ANY_RANK), DEFER(recv_counts,
        IN_SHAPED), DEFER(recv_displacements, IN_SHAPED), keywords_follow, unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_alltoallv_1(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread recv, unread recv_counts, unread recv_displacements, const
        void *keywords_follow, const mpishim_unit *unit, unread ierror, size_t send_length, size_t
        recv_length) {
    mpishim_fortran_v1_alltoallv(comm, STRING(send), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), STRING(recv), DEFER(recv_counts, IN_SHAPED),
        DEFER(recv_displacements, IN_SHAPED), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_alltoallv_2(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread recv, unread recv_counts, unread recv_displacements, const
        void *keywords_follow, const mpishim_unit *unit, unread ierror, size_t send_length, size_t
        recv_length) {
    mpishim_fortran_v1_alltoallv(comm, STRING(send), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), STRING(recv), DEFER(recv_counts, IN_SHAPED),
        DEFER(recv_displacements, IN_SHAPED), keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_alltoallv_3(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread recv, unread recv_counts, unread recv_displacements, const
        void *keywords_follow, const mpishim_unit *unit, unread ierror, size_t send_length) {
    mpishim_fortran_v1_alltoallv(comm, STRING(send), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(recv, IN_ANY_RANK), DEFER(recv_counts,
        IN_SHAPED), DEFER(recv_displacements, IN_SHAPED), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_alltoallv_4(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread recv, unread recv_counts, unread recv_displacements, const
        void *keywords_follow, const mpishim_unit *unit, unread ierror, size_t send_length) {
    mpishim_fortran_v1_alltoallv(comm, STRING(send), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(recv, IN_ANY_RANK), DEFER(recv_counts,
        IN_SHAPED), DEFER(recv_displacements, IN_SHAPED), keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_alltoallv_5(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread recv, unread recv_counts, unread recv_displacements, const
        void *keywords_follow, const mpishim_unit *unit, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_alltoallv(comm, DEFER(send, IN_ANY_RANK), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), STRING(recv), DEFER(recv_counts, IN_SHAPED),
        DEFER(recv_displacements, IN_SHAPED), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_alltoallv_6(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread recv, unread recv_counts, unread recv_displacements, const
        void *keywords_follow, const mpishim_unit *unit, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_alltoallv(comm, DEFER(send, IN_ANY_RANK), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), STRING(recv), DEFER(recv_counts, IN_SHAPED),
        DEFER(recv_displacements, IN_SHAPED), keywords_follow, unit, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_alltoallv_7, __mpishim_calls_v1_MOD_alltoallv_5);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_8, __mpishim_calls_v1_MOD_alltoallv_6);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_9, __mpishim_calls_v1_MOD_alltoallv_5);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_10, __mpishim_calls_v1_MOD_alltoallv_6);
void __mpishim_calls_v1_MOD_alltoallv_11(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread recv, unread recv_counts, unread
        recv_displacements, const void *keywords_follow, const mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_alltoallv(comm, DEFER(send, IN_SHAPED), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(recv, IN_SHAPED), DEFER(recv_counts, IN_SHAPED),
        DEFER(recv_displacements, IN_SHAPED), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_alltoallv_12(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread recv, unread recv_counts, unread
        recv_displacements, const void *keywords_follow, const mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_alltoallv(comm, DEFER(send, IN_SHAPED), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(recv, IN_SHAPED), DEFER(recv_counts, IN_SHAPED),
        DEFER(recv_displacements, IN_SHAPED), keywords_follow, unit, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_alltoallv_13, __mpishim_calls_v1_MOD_alltoallv_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_14, __mpishim_calls_v1_MOD_alltoallv_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_15, __mpishim_calls_v1_MOD_alltoallv_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_16, __mpishim_calls_v1_MOD_alltoallv_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_17, __mpishim_calls_v1_MOD_alltoallv_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_18, __mpishim_calls_v1_MOD_alltoallv_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_19, __mpishim_calls_v1_MOD_alltoallv_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_20, __mpishim_calls_v1_MOD_alltoallv_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_21, __mpishim_calls_v1_MOD_alltoallv_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_22, __mpishim_calls_v1_MOD_alltoallv_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_23, __mpishim_calls_v1_MOD_alltoallv_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_24, __mpishim_calls_v1_MOD_alltoallv_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_25, __mpishim_calls_v1_MOD_alltoallv_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_26, __mpishim_calls_v1_MOD_alltoallv_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_27, __mpishim_calls_v1_MOD_alltoallv_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_28, __mpishim_calls_v1_MOD_alltoallv_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_29, __mpishim_calls_v1_MOD_alltoallv_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_30, __mpishim_calls_v1_MOD_alltoallv_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_31, __mpishim_calls_v1_MOD_alltoallv_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_32, __mpishim_calls_v1_MOD_alltoallv_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_33, __mpishim_calls_v1_MOD_alltoallv_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_34, __mpishim_calls_v1_MOD_alltoallv_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_35, __mpishim_calls_v1_MOD_alltoallv_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_36, __mpishim_calls_v1_MOD_alltoallv_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_37, __mpishim_calls_v1_MOD_alltoallv_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_38, __mpishim_calls_v1_MOD_alltoallv_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_39, __mpishim_calls_v1_MOD_alltoallv_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_40, __mpishim_calls_v1_MOD_alltoallv_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_41, __mpishim_calls_v1_MOD_alltoallv_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallv_42, __mpishim_calls_v1_MOD_alltoallv_12);
void __mpishim_calls_v1_MOD_mpishim_ialltoallv(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread recv, unread recv_counts, unread
        recv_displacements, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ialltoallv(comm, DEFER(send, IN_KEPT), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(recv, IN_KEPT), DEFER(recv_counts, IN_SHAPED),
        DEFER(recv_displacements, IN_SHAPED), transfer, keywords_follow, unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ialltoallv_1(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread recv, unread recv_counts, unread
        recv_displacements, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_ialltoallv(comm, KEPT(STRINGS(send)), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), KEPT(STRINGS(recv)), DEFER(recv_counts, IN_SHAPED),
        DEFER(recv_displacements, IN_SHAPED), transfer, keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ialltoallv_2(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread recv, unread recv_counts, unread
        recv_displacements, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_ialltoallv(comm, KEPT(STRINGS(send)), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), KEPT(STRINGS(recv)), DEFER(recv_counts, IN_SHAPED),
        DEFER(recv_displacements, IN_SHAPED), transfer, keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_ialltoallv_3(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread recv, unread recv_counts, unread
        recv_displacements, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror, size_t send_length) {
    mpishim_fortran_v1_ialltoallv(comm, KEPT(STRINGS(send)), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(recv, IN_KEPT), DEFER(recv_counts, IN_SHAPED),
        DEFER(recv_displacements, IN_SHAPED), transfer, keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ialltoallv_4(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread recv, unread recv_counts, unread
        recv_displacements, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror, size_t send_length) {
    mpishim_fortran_v1_ialltoallv(comm, KEPT(STRINGS(send)), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(recv, IN_KEPT), DEFER(recv_counts, IN_SHAPED),
        DEFER(recv_displacements, IN_SHAPED), transfer, keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_ialltoallv_5(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread recv, unread recv_counts, unread
        recv_displacements, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_ialltoallv(comm, DEFER(send, IN_KEPT), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), KEPT(STRINGS(recv)), DEFER(recv_counts, IN_SHAPED),
        DEFER(recv_displacements, IN_SHAPED), transfer, keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ialltoallv_6(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread recv, unread recv_counts, unread
        recv_displacements, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_ialltoallv(comm, DEFER(send, IN_KEPT), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), KEPT(STRINGS(recv)), DEFER(recv_counts, IN_SHAPED),
        DEFER(recv_displacements, IN_SHAPED), transfer, keywords_follow, unit, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_ialltoallv_7, __mpishim_calls_v1_MOD_ialltoallv_5);
ALIAS(__mpishim_calls_v1_MOD_ialltoallv_8, __mpishim_calls_v1_MOD_ialltoallv_6);
ALIAS(__mpishim_calls_v1_MOD_ialltoallv_9, __mpishim_calls_v1_MOD_ialltoallv_5);
ALIAS(__mpishim_calls_v1_MOD_ialltoallv_10, __mpishim_calls_v1_MOD_ialltoallv_6);
void __mpishim_calls_v1_MOD_mpishim_alltoallw(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread send_datatypes, unread recv, unread
        recv_counts, unread recv_displacements, unread recv_datatypes, const void *keywords_follow,
        unread ierror) {
    mpishim_fortran_v1_alltoallw(comm, DEFER(send, IN_ANY_RANK), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), DEFER(recv,
        IN_ANY_RANK), DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED),
        DEFER(recv_datatypes, IN_SHAPED), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_alltoallw_1(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread send_datatypes, unread recv, unread recv_counts, unread
        recv_displacements, unread recv_datatypes, const void *keywords_follow, unread ierror,
        size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_alltoallw(comm, STRING(send), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), STRING(recv),
        DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED), DEFER(recv_datatypes,
        IN_SHAPED), keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_alltoallw_2(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread send_datatypes, unread recv, unread recv_counts, unread
        recv_displacements, unread recv_datatypes, const void *keywords_follow, unread ierror,
        size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_alltoallw(comm, STRING(send), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), STRING(recv),
        DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED), DEFER(recv_datatypes,
        IN_SHAPED), keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_alltoallw_3(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread send_datatypes, unread recv, unread recv_counts, unread
        recv_displacements, unread recv_datatypes, const void *keywords_follow, unread ierror,
        size_t send_length) {
    mpishim_fortran_v1_alltoallw(comm, STRING(send), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), DEFER(recv,
        IN_ANY_RANK), DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED),
        DEFER(recv_datatypes, IN_SHAPED), keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_alltoallw_4(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread send_datatypes, unread recv, unread recv_counts, unread
        recv_displacements, unread recv_datatypes, const void *keywords_follow, unread ierror,
        size_t send_length) {
    mpishim_fortran_v1_alltoallw(comm, STRING(send), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), DEFER(recv,
        IN_ANY_RANK), DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED),
        DEFER(recv_datatypes, IN_SHAPED), keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_alltoallw_5(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread send_datatypes, unread recv, unread recv_counts, unread
        recv_displacements, unread recv_datatypes, const void *keywords_follow, unread ierror,
        size_t recv_length) {
    mpishim_fortran_v1_alltoallw(comm, DEFER(send, IN_ANY_RANK), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), STRING(recv),
        DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED), DEFER(recv_datatypes,
        IN_SHAPED), keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_alltoallw_6(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread send_datatypes, unread recv, unread recv_counts, unread
        recv_displacements, unread recv_datatypes, const void *keywords_follow, unread ierror,
        size_t recv_length) {
    mpishim_fortran_v1_alltoallw(comm, DEFER(send, IN_ANY_RANK), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), STRING(recv),
        DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED), DEFER(recv_datatypes,
        IN_SHAPED), keywords_follow, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_alltoallw_7, __mpishim_calls_v1_MOD_alltoallw_5);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_8, __mpishim_calls_v1_MOD_alltoallw_6);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_9, __mpishim_calls_v1_MOD_alltoallw_5);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_10, __mpishim_calls_v1_MOD_alltoallw_6);
void __mpishim_calls_v1_MOD_alltoallw_11(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread send_datatypes, unread recv, unread
        recv_counts, unread recv_displacements, unread recv_datatypes, const void *keywords_follow,
        unread ierror) {
    mpishim_fortran_v1_alltoallw(comm, DEFER(send, IN_SHAPED), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), DEFER(recv,
        IN_SHAPED), DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED),
        DEFER(recv_datatypes, IN_SHAPED), keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_alltoallw_12(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread send_datatypes, unread recv, unread
        recv_counts, unread recv_displacements, unread recv_datatypes, const void *keywords_follow,
        unread ierror) {
    mpishim_fortran_v1_alltoallw(comm, DEFER(send, IN_SHAPED), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), DEFER(recv,
        IN_SHAPED), DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED),
        DEFER(recv_datatypes, IN_SHAPED), keywords_follow, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_alltoallw_13, __mpishim_calls_v1_MOD_alltoallw_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_14, __mpishim_calls_v1_MOD_alltoallw_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_15, __mpishim_calls_v1_MOD_alltoallw_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_16, __mpishim_calls_v1_MOD_alltoallw_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_17, __mpishim_calls_v1_MOD_alltoallw_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_18, __mpishim_calls_v1_MOD_alltoallw_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_19, __mpishim_calls_v1_MOD_alltoallw_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_20, __mpishim_calls_v1_MOD_alltoallw_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_21, __mpishim_calls_v1_MOD_alltoallw_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_22, __mpishim_calls_v1_MOD_alltoallw_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_23, __mpishim_calls_v1_MOD_alltoallw_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_24, __mpishim_calls_v1_MOD_alltoallw_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_25, __mpishim_calls_v1_MOD_alltoallw_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_26, __mpishim_calls_v1_MOD_alltoallw_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_27, __mpishim_calls_v1_MOD_alltoallw_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_28, __mpishim_calls_v1_MOD_alltoallw_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_29, __mpishim_calls_v1_MOD_alltoallw_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_30, __mpishim_calls_v1_MOD_alltoallw_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_31, __mpishim_calls_v1_MOD_alltoallw_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_32, __mpishim_calls_v1_MOD_alltoallw_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_33, __mpishim_calls_v1_MOD_alltoallw_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_34, __mpishim_calls_v1_MOD_alltoallw_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_35, __mpishim_calls_v1_MOD_alltoallw_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_36, __mpishim_calls_v1_MOD_alltoallw_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_37, __mpishim_calls_v1_MOD_alltoallw_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_38, __mpishim_calls_v1_MOD_alltoallw_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_39, __mpishim_calls_v1_MOD_alltoallw_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_40, __mpishim_calls_v1_MOD_alltoallw_12);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_41, __mpishim_calls_v1_MOD_alltoallw_11);
ALIAS(__mpishim_calls_v1_MOD_alltoallw_42, __mpishim_calls_v1_MOD_alltoallw_12);
void __mpishim_calls_v1_MOD_mpishim_ialltoallw(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread send_datatypes, unread recv, unread
        recv_counts, unread recv_displacements, unread recv_datatypes, mpishim_transfer *transfer,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ialltoallw(comm, DEFER(send, IN_KEPT), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), DEFER(recv,
        IN_KEPT), DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED),
        DEFER(recv_datatypes, IN_SHAPED), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ialltoallw_1(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread send_datatypes, unread recv, unread
        recv_counts, unread recv_displacements, unread recv_datatypes, mpishim_transfer *transfer,
        const void *keywords_follow, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_ialltoallw(comm, KEPT(STRINGS(send)), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), KEPT(STRINGS(recv)),
        DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED), DEFER(recv_datatypes,
        IN_SHAPED), transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ialltoallw_2(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread send_datatypes, unread recv, unread
        recv_counts, unread recv_displacements, unread recv_datatypes, mpishim_transfer *transfer,
        const void *keywords_follow, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_ialltoallw(comm, KEPT(STRINGS(send)), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), KEPT(STRINGS(recv)),
        DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED), DEFER(recv_datatypes,
        IN_SHAPED), transfer, keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_ialltoallw_3(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread send_datatypes, unread recv, unread
        recv_counts, unread recv_displacements, unread recv_datatypes, mpishim_transfer *transfer,
        const void *keywords_follow, unread ierror, size_t send_length) {
    mpishim_fortran_v1_ialltoallw(comm, KEPT(STRINGS(send)), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), DEFER(recv,
        IN_KEPT), DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED),
        DEFER(recv_datatypes, IN_SHAPED), transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ialltoallw_4(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread send_datatypes, unread recv, unread
        recv_counts, unread recv_displacements, unread recv_datatypes, mpishim_transfer *transfer,
        const void *keywords_follow, unread ierror, size_t send_length) {
    mpishim_fortran_v1_ialltoallw(comm, KEPT(STRINGS(send)), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), DEFER(recv,
        IN_KEPT), DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED),
        DEFER(recv_datatypes, IN_SHAPED), transfer, keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_ialltoallw_5(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread send_datatypes, unread recv, unread
        recv_counts, unread recv_displacements, unread recv_datatypes, mpishim_transfer *transfer,
        const void *keywords_follow, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_ialltoallw(comm, DEFER(send, IN_KEPT), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), KEPT(STRINGS(recv)),
        DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED), DEFER(recv_datatypes,
        IN_SHAPED), transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ialltoallw_6(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread send_datatypes, unread recv, unread
        recv_counts, unread recv_displacements, unread recv_datatypes, mpishim_transfer *transfer,
        const void *keywords_follow, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_ialltoallw(comm, DEFER(send, IN_KEPT), DEFER(send_counts, IN_SHAPED),
        DEFER(send_displacements, IN_SHAPED), DEFER(send_datatypes, IN_SHAPED), KEPT(STRINGS(recv)),
        DEFER(recv_counts, IN_SHAPED), DEFER(recv_displacements, IN_SHAPED), DEFER(recv_datatypes,
        IN_SHAPED), transfer, keywords_follow, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_ialltoallw_7, __mpishim_calls_v1_MOD_ialltoallw_5);
ALIAS(__mpishim_calls_v1_MOD_ialltoallw_8, __mpishim_calls_v1_MOD_ialltoallw_6);
ALIAS(__mpishim_calls_v1_MOD_ialltoallw_9, __mpishim_calls_v1_MOD_ialltoallw_5);
ALIAS(__mpishim_calls_v1_MOD_ialltoallw_10, __mpishim_calls_v1_MOD_ialltoallw_6);
void __mpishim_calls_v1_MOD_mpishim_allreduce(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_ANY_RANK), DEFER(recv, IN_ANY_RANK),
        SCALAR(op), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allreduce_1(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_allreduce(comm, STRING(send), STRING(recv), SCALAR(op), keywords_follow,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_allreduce_2(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_allreduce(comm, STRING(send), STRING(recv), SCALAR(op), keywords_follow,
        INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_allreduce_3(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror, size_t send_length) {
    mpishim_fortran_v1_allreduce(comm, STRING(send), DEFER(recv, IN_ANY_RANK), SCALAR(op),
        keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_allreduce_4(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror, size_t send_length) {
    mpishim_fortran_v1_allreduce(comm, STRING(send), DEFER(recv, IN_ANY_RANK), SCALAR(op),
        keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_allreduce_5(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_ANY_RANK), STRING(recv), SCALAR(op),
        keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_allreduce_6(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_ANY_RANK), STRING(recv), SCALAR(op),
        keywords_follow, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_7, __mpishim_calls_v1_MOD_allreduce_5);
ALIAS(__mpishim_calls_v1_MOD_allreduce_8, __mpishim_calls_v1_MOD_allreduce_6);
ALIAS(__mpishim_calls_v1_MOD_allreduce_9, __mpishim_calls_v1_MOD_allreduce_5);
ALIAS(__mpishim_calls_v1_MOD_allreduce_10, __mpishim_calls_v1_MOD_allreduce_6);
void __mpishim_calls_v1_MOD_allreduce_11(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, CLASS(send), DEFER(recv, IN_SHAPED), INT(op, 4),
        keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_allreduce_12(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, CLASS(send), DEFER(recv, IN_SHAPED), INT(op, 8),
        keywords_follow, INT(ierror, 4));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_13, __mpishim_calls_v1_MOD_allreduce_11);
void __mpishim_calls_v1_MOD_allreduce_14(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, CLASS(send), DEFER(recv, IN_SHAPED), INT(op, 4),
        keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_allreduce_15(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, CLASS(send), DEFER(recv, IN_SHAPED), INT(op, 8),
        keywords_follow, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_16, __mpishim_calls_v1_MOD_allreduce_14);
ALIAS(__mpishim_calls_v1_MOD_allreduce_17, __mpishim_calls_v1_MOD_allreduce_11);
ALIAS(__mpishim_calls_v1_MOD_allreduce_18, __mpishim_calls_v1_MOD_allreduce_12);
ALIAS(__mpishim_calls_v1_MOD_allreduce_19, __mpishim_calls_v1_MOD_allreduce_11);
ALIAS(__mpishim_calls_v1_MOD_allreduce_20, __mpishim_calls_v1_MOD_allreduce_14);
ALIAS(__mpishim_calls_v1_MOD_allreduce_21, __mpishim_calls_v1_MOD_allreduce_15);
ALIAS(__mpishim_calls_v1_MOD_allreduce_22, __mpishim_calls_v1_MOD_allreduce_14);
ALIAS(__mpishim_calls_v1_MOD_allreduce_23, __mpishim_calls_v1_MOD_allreduce_11);
ALIAS(__mpishim_calls_v1_MOD_allreduce_24, __mpishim_calls_v1_MOD_allreduce_12);
ALIAS(__mpishim_calls_v1_MOD_allreduce_25, __mpishim_calls_v1_MOD_allreduce_11);
ALIAS(__mpishim_calls_v1_MOD_allreduce_26, __mpishim_calls_v1_MOD_allreduce_14);
ALIAS(__mpishim_calls_v1_MOD_allreduce_27, __mpishim_calls_v1_MOD_allreduce_15);
ALIAS(__mpishim_calls_v1_MOD_allreduce_28, __mpishim_calls_v1_MOD_allreduce_14);
ALIAS(__mpishim_calls_v1_MOD_allreduce_29, __mpishim_calls_v1_MOD_allreduce_11);
ALIAS(__mpishim_calls_v1_MOD_allreduce_30, __mpishim_calls_v1_MOD_allreduce_12);
ALIAS(__mpishim_calls_v1_MOD_allreduce_31, __mpishim_calls_v1_MOD_allreduce_11);
ALIAS(__mpishim_calls_v1_MOD_allreduce_32, __mpishim_calls_v1_MOD_allreduce_14);
ALIAS(__mpishim_calls_v1_MOD_allreduce_33, __mpishim_calls_v1_MOD_allreduce_15);
ALIAS(__mpishim_calls_v1_MOD_allreduce_34, __mpishim_calls_v1_MOD_allreduce_14);
void __mpishim_calls_v1_MOD_allreduce_35(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_SHAPED), CLASS(recv), INT(op, 4),
        keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_allreduce_36(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_SHAPED), CLASS(recv), INT(op, 8),
        keywords_follow, INT(ierror, 4));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_37, __mpishim_calls_v1_MOD_allreduce_35);
void __mpishim_calls_v1_MOD_allreduce_38(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_SHAPED), CLASS(recv), INT(op, 4),
        keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_allreduce_39(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_SHAPED), CLASS(recv), INT(op, 8),
        keywords_follow, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_40, __mpishim_calls_v1_MOD_allreduce_38);
void __mpishim_calls_v1_MOD_allreduce_41(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED), SCALAR(op),
        keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_allreduce_42(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED), SCALAR(op),
        keywords_follow, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_43, __mpishim_calls_v1_MOD_allreduce_41);
ALIAS(__mpishim_calls_v1_MOD_allreduce_44, __mpishim_calls_v1_MOD_allreduce_42);
ALIAS(__mpishim_calls_v1_MOD_allreduce_45, __mpishim_calls_v1_MOD_allreduce_41);
ALIAS(__mpishim_calls_v1_MOD_allreduce_46, __mpishim_calls_v1_MOD_allreduce_42);
ALIAS(__mpishim_calls_v1_MOD_allreduce_47, __mpishim_calls_v1_MOD_allreduce_41);
ALIAS(__mpishim_calls_v1_MOD_allreduce_48, __mpishim_calls_v1_MOD_allreduce_42);
ALIAS(__mpishim_calls_v1_MOD_allreduce_49, __mpishim_calls_v1_MOD_allreduce_35);
ALIAS(__mpishim_calls_v1_MOD_allreduce_50, __mpishim_calls_v1_MOD_allreduce_36);
ALIAS(__mpishim_calls_v1_MOD_allreduce_51, __mpishim_calls_v1_MOD_allreduce_35);
ALIAS(__mpishim_calls_v1_MOD_allreduce_52, __mpishim_calls_v1_MOD_allreduce_38);
ALIAS(__mpishim_calls_v1_MOD_allreduce_53, __mpishim_calls_v1_MOD_allreduce_39);
ALIAS(__mpishim_calls_v1_MOD_allreduce_54, __mpishim_calls_v1_MOD_allreduce_38);
ALIAS(__mpishim_calls_v1_MOD_allreduce_55, __mpishim_calls_v1_MOD_allreduce_41);
ALIAS(__mpishim_calls_v1_MOD_allreduce_56, __mpishim_calls_v1_MOD_allreduce_42);
ALIAS(__mpishim_calls_v1_MOD_allreduce_57, __mpishim_calls_v1_MOD_allreduce_41);
ALIAS(__mpishim_calls_v1_MOD_allreduce_58, __mpishim_calls_v1_MOD_allreduce_42);
ALIAS(__mpishim_calls_v1_MOD_allreduce_59, __mpishim_calls_v1_MOD_allreduce_41);
ALIAS(__mpishim_calls_v1_MOD_allreduce_60, __mpishim_calls_v1_MOD_allreduce_42);
ALIAS(__mpishim_calls_v1_MOD_allreduce_61, __mpishim_calls_v1_MOD_allreduce_41);
ALIAS(__mpishim_calls_v1_MOD_allreduce_62, __mpishim_calls_v1_MOD_allreduce_42);
ALIAS(__mpishim_calls_v1_MOD_allreduce_63, __mpishim_calls_v1_MOD_allreduce_35);
ALIAS(__mpishim_calls_v1_MOD_allreduce_64, __mpishim_calls_v1_MOD_allreduce_36);
ALIAS(__mpishim_calls_v1_MOD_allreduce_65, __mpishim_calls_v1_MOD_allreduce_35);
ALIAS(__mpishim_calls_v1_MOD_allreduce_66, __mpishim_calls_v1_MOD_allreduce_38);
ALIAS(__mpishim_calls_v1_MOD_allreduce_67, __mpishim_calls_v1_MOD_allreduce_39);
ALIAS(__mpishim_calls_v1_MOD_allreduce_68, __mpishim_calls_v1_MOD_allreduce_38);
ALIAS(__mpishim_calls_v1_MOD_allreduce_69, __mpishim_calls_v1_MOD_allreduce_41);
ALIAS(__mpishim_calls_v1_MOD_allreduce_70, __mpishim_calls_v1_MOD_allreduce_42);
ALIAS(__mpishim_calls_v1_MOD_allreduce_71, __mpishim_calls_v1_MOD_allreduce_41);
ALIAS(__mpishim_calls_v1_MOD_allreduce_72, __mpishim_calls_v1_MOD_allreduce_42);
ALIAS(__mpishim_calls_v1_MOD_allreduce_73, __mpishim_calls_v1_MOD_allreduce_41);
ALIAS(__mpishim_calls_v1_MOD_allreduce_74, __mpishim_calls_v1_MOD_allreduce_42);
ALIAS(__mpishim_calls_v1_MOD_allreduce_75, __mpishim_calls_v1_MOD_allreduce_41);
ALIAS(__mpishim_calls_v1_MOD_allreduce_76, __mpishim_calls_v1_MOD_allreduce_42);
ALIAS(__mpishim_calls_v1_MOD_allreduce_77, __mpishim_calls_v1_MOD_allreduce_35);
ALIAS(__mpishim_calls_v1_MOD_allreduce_78, __mpishim_calls_v1_MOD_allreduce_36);
ALIAS(__mpishim_calls_v1_MOD_allreduce_79, __mpishim_calls_v1_MOD_allreduce_35);
ALIAS(__mpishim_calls_v1_MOD_allreduce_80, __mpishim_calls_v1_MOD_allreduce_38);
ALIAS(__mpishim_calls_v1_MOD_allreduce_81, __mpishim_calls_v1_MOD_allreduce_39);
ALIAS(__mpishim_calls_v1_MOD_allreduce_82, __mpishim_calls_v1_MOD_allreduce_38);
ALIAS(__mpishim_calls_v1_MOD_allreduce_83, __mpishim_calls_v1_MOD_allreduce_41);
ALIAS(__mpishim_calls_v1_MOD_allreduce_84, __mpishim_calls_v1_MOD_allreduce_42);
ALIAS(__mpishim_calls_v1_MOD_allreduce_85, __mpishim_calls_v1_MOD_allreduce_41);
ALIAS(__mpishim_calls_v1_MOD_allreduce_86, __mpishim_calls_v1_MOD_allreduce_42);
ALIAS(__mpishim_calls_v1_MOD_allreduce_87, __mpishim_calls_v1_MOD_allreduce_41);
ALIAS(__mpishim_calls_v1_MOD_allreduce_88, __mpishim_calls_v1_MOD_allreduce_42);
ALIAS(__mpishim_calls_v1_MOD_allreduce_89, __mpishim_calls_v1_MOD_allreduce_41);
ALIAS(__mpishim_calls_v1_MOD_allreduce_90, __mpishim_calls_v1_MOD_allreduce_42);
void __mpishim_calls_v1_MOD_allreduce_91(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allreduce_92(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_93, __mpishim_calls_v1_MOD_allreduce_91);
void __mpishim_calls_v1_MOD_allreduce_94(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_long_double), DEFER(recv, IN_ANY_RANK),
        INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allreduce_95(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_long_double), DEFER(recv, IN_ANY_RANK),
        INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_96, __mpishim_calls_v1_MOD_allreduce_94);
void __mpishim_calls_v1_MOD_allreduce_97(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_long_double),
        INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allreduce_98(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_long_double),
        INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_99, __mpishim_calls_v1_MOD_allreduce_97);
ALIAS(__mpishim_calls_v1_MOD_allreduce_100, __mpishim_calls_v1_MOD_allreduce_97);
ALIAS(__mpishim_calls_v1_MOD_allreduce_101, __mpishim_calls_v1_MOD_allreduce_98);
ALIAS(__mpishim_calls_v1_MOD_allreduce_102, __mpishim_calls_v1_MOD_allreduce_97);
ALIAS(__mpishim_calls_v1_MOD_allreduce_103, __mpishim_calls_v1_MOD_allreduce_97);
ALIAS(__mpishim_calls_v1_MOD_allreduce_104, __mpishim_calls_v1_MOD_allreduce_98);
ALIAS(__mpishim_calls_v1_MOD_allreduce_105, __mpishim_calls_v1_MOD_allreduce_97);
void __mpishim_calls_v1_MOD_allreduce_106(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allreduce_107(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_108, __mpishim_calls_v1_MOD_allreduce_106);
void __mpishim_calls_v1_MOD_allreduce_109(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_float128), DEFER(recv, IN_ANY_RANK),
        INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allreduce_110(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_float128), DEFER(recv, IN_ANY_RANK),
        INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_111, __mpishim_calls_v1_MOD_allreduce_109);
void __mpishim_calls_v1_MOD_allreduce_112(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128),
        INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allreduce_113(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128),
        INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_114, __mpishim_calls_v1_MOD_allreduce_112);
ALIAS(__mpishim_calls_v1_MOD_allreduce_115, __mpishim_calls_v1_MOD_allreduce_112);
ALIAS(__mpishim_calls_v1_MOD_allreduce_116, __mpishim_calls_v1_MOD_allreduce_113);
ALIAS(__mpishim_calls_v1_MOD_allreduce_117, __mpishim_calls_v1_MOD_allreduce_112);
ALIAS(__mpishim_calls_v1_MOD_allreduce_118, __mpishim_calls_v1_MOD_allreduce_112);
ALIAS(__mpishim_calls_v1_MOD_allreduce_119, __mpishim_calls_v1_MOD_allreduce_113);
ALIAS(__mpishim_calls_v1_MOD_allreduce_120, __mpishim_calls_v1_MOD_allreduce_112);
void __mpishim_calls_v1_MOD_allreduce_121(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allreduce_122(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_123, __mpishim_calls_v1_MOD_allreduce_121);
void __mpishim_calls_v1_MOD_allreduce_124(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_long_double_Complex), DEFER(recv,
        IN_ANY_RANK), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allreduce_125(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_long_double_Complex), DEFER(recv,
        IN_ANY_RANK), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_126, __mpishim_calls_v1_MOD_allreduce_124);
void __mpishim_calls_v1_MOD_allreduce_127(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allreduce_128(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_129, __mpishim_calls_v1_MOD_allreduce_127);
ALIAS(__mpishim_calls_v1_MOD_allreduce_130, __mpishim_calls_v1_MOD_allreduce_127);
ALIAS(__mpishim_calls_v1_MOD_allreduce_131, __mpishim_calls_v1_MOD_allreduce_128);
ALIAS(__mpishim_calls_v1_MOD_allreduce_132, __mpishim_calls_v1_MOD_allreduce_127);
ALIAS(__mpishim_calls_v1_MOD_allreduce_133, __mpishim_calls_v1_MOD_allreduce_127);
ALIAS(__mpishim_calls_v1_MOD_allreduce_134, __mpishim_calls_v1_MOD_allreduce_128);
ALIAS(__mpishim_calls_v1_MOD_allreduce_135, __mpishim_calls_v1_MOD_allreduce_127);
void __mpishim_calls_v1_MOD_allreduce_136(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allreduce_137(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_138, __mpishim_calls_v1_MOD_allreduce_136);
void __mpishim_calls_v1_MOD_allreduce_139(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_float128_Complex), DEFER(recv,
        IN_ANY_RANK), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allreduce_140(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, WIDE(send, CFI_type_float128_Complex), DEFER(recv,
        IN_ANY_RANK), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_141, __mpishim_calls_v1_MOD_allreduce_139);
void __mpishim_calls_v1_MOD_allreduce_142(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_allreduce_143(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_allreduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_allreduce_144, __mpishim_calls_v1_MOD_allreduce_142);
ALIAS(__mpishim_calls_v1_MOD_allreduce_145, __mpishim_calls_v1_MOD_allreduce_142);
ALIAS(__mpishim_calls_v1_MOD_allreduce_146, __mpishim_calls_v1_MOD_allreduce_143);
ALIAS(__mpishim_calls_v1_MOD_allreduce_147, __mpishim_calls_v1_MOD_allreduce_142);
ALIAS(__mpishim_calls_v1_MOD_allreduce_148, __mpishim_calls_v1_MOD_allreduce_142);
ALIAS(__mpishim_calls_v1_MOD_allreduce_149, __mpishim_calls_v1_MOD_allreduce_143);
ALIAS(__mpishim_calls_v1_MOD_allreduce_150, __mpishim_calls_v1_MOD_allreduce_142);
void __mpishim_calls_v1_MOD_mpishim_iallreduce(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, DEFER(send, IN_KEPT), DEFER(recv, IN_KEPT), SCALAR(op),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iallreduce_1(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t
        send_length, size_t recv_length) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), SCALAR(op),
        transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_iallreduce_2(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t
        send_length, size_t recv_length) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), SCALAR(op),
        transfer, keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_iallreduce_3(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t
        send_length) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT), SCALAR(op),
        transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_iallreduce_4(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t
        send_length) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT), SCALAR(op),
        transfer, keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_iallreduce_5(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t
        recv_length) {
    mpishim_fortran_v1_iallreduce(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)), SCALAR(op),
        transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_iallreduce_6(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t
        recv_length) {
    mpishim_fortran_v1_iallreduce(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)), SCALAR(op),
        transfer, keywords_follow, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_iallreduce_7, __mpishim_calls_v1_MOD_iallreduce_5);
ALIAS(__mpishim_calls_v1_MOD_iallreduce_8, __mpishim_calls_v1_MOD_iallreduce_6);
ALIAS(__mpishim_calls_v1_MOD_iallreduce_9, __mpishim_calls_v1_MOD_iallreduce_5);
ALIAS(__mpishim_calls_v1_MOD_iallreduce_10, __mpishim_calls_v1_MOD_iallreduce_6);
void __mpishim_calls_v1_MOD_iallreduce_11(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_long_double)), KEPT(WIDE(recv,
        CFI_type_long_double)), SCALAR(op), transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_iallreduce_12(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_long_double)), KEPT(WIDE(recv,
        CFI_type_long_double)), SCALAR(op), transfer, keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_iallreduce_13(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_long_double)), DEFER(recv,
        IN_KEPT), SCALAR(op), transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_iallreduce_14(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_long_double)), DEFER(recv,
        IN_KEPT), SCALAR(op), transfer, keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_iallreduce_15(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_long_double)), SCALAR(op), transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_iallreduce_16(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_long_double)), SCALAR(op), transfer, keywords_follow, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_iallreduce_17, __mpishim_calls_v1_MOD_iallreduce_15);
ALIAS(__mpishim_calls_v1_MOD_iallreduce_18, __mpishim_calls_v1_MOD_iallreduce_16);
ALIAS(__mpishim_calls_v1_MOD_iallreduce_19, __mpishim_calls_v1_MOD_iallreduce_15);
ALIAS(__mpishim_calls_v1_MOD_iallreduce_20, __mpishim_calls_v1_MOD_iallreduce_16);
void __mpishim_calls_v1_MOD_iallreduce_21(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_float128)), KEPT(WIDE(recv,
        CFI_type_float128)), SCALAR(op), transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_iallreduce_22(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_float128)), KEPT(WIDE(recv,
        CFI_type_float128)), SCALAR(op), transfer, keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_iallreduce_23(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_float128)), DEFER(recv, IN_KEPT),
        SCALAR(op), transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_iallreduce_24(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_float128)), DEFER(recv, IN_KEPT),
        SCALAR(op), transfer, keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_iallreduce_25(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv, CFI_type_float128)),
        SCALAR(op), transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_iallreduce_26(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv, CFI_type_float128)),
        SCALAR(op), transfer, keywords_follow, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_iallreduce_27, __mpishim_calls_v1_MOD_iallreduce_25);
ALIAS(__mpishim_calls_v1_MOD_iallreduce_28, __mpishim_calls_v1_MOD_iallreduce_26);
ALIAS(__mpishim_calls_v1_MOD_iallreduce_29, __mpishim_calls_v1_MOD_iallreduce_25);
ALIAS(__mpishim_calls_v1_MOD_iallreduce_30, __mpishim_calls_v1_MOD_iallreduce_26);
void __mpishim_calls_v1_MOD_iallreduce_31(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)),
        KEPT(WIDE(recv, CFI_type_long_double_Complex)), SCALAR(op), transfer, keywords_follow,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_iallreduce_32(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)),
        KEPT(WIDE(recv, CFI_type_long_double_Complex)), SCALAR(op), transfer, keywords_follow,
        INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_iallreduce_33(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)), DEFER(recv,
        IN_KEPT), SCALAR(op), transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_iallreduce_34(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)), DEFER(recv,
        IN_KEPT), SCALAR(op), transfer, keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_iallreduce_35(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_long_double_Complex)), SCALAR(op), transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_iallreduce_36(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_long_double_Complex)), SCALAR(op), transfer, keywords_follow, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_iallreduce_37, __mpishim_calls_v1_MOD_iallreduce_35);
ALIAS(__mpishim_calls_v1_MOD_iallreduce_38, __mpishim_calls_v1_MOD_iallreduce_36);
ALIAS(__mpishim_calls_v1_MOD_iallreduce_39, __mpishim_calls_v1_MOD_iallreduce_35);
ALIAS(__mpishim_calls_v1_MOD_iallreduce_40, __mpishim_calls_v1_MOD_iallreduce_36);
void __mpishim_calls_v1_MOD_iallreduce_41(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_float128_Complex)), KEPT(WIDE(recv,
        CFI_type_float128_Complex)), SCALAR(op), transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_iallreduce_42(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_float128_Complex)), KEPT(WIDE(recv,
        CFI_type_float128_Complex)), SCALAR(op), transfer, keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_iallreduce_43(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_float128_Complex)), DEFER(recv,
        IN_KEPT), SCALAR(op), transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_iallreduce_44(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, KEPT(WIDE(send, CFI_type_float128_Complex)), DEFER(recv,
        IN_KEPT), SCALAR(op), transfer, keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_iallreduce_45(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_float128_Complex)), SCALAR(op), transfer, keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_iallreduce_46(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iallreduce(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_float128_Complex)), SCALAR(op), transfer, keywords_follow, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_iallreduce_47, __mpishim_calls_v1_MOD_iallreduce_45);
ALIAS(__mpishim_calls_v1_MOD_iallreduce_48, __mpishim_calls_v1_MOD_iallreduce_46);
ALIAS(__mpishim_calls_v1_MOD_iallreduce_49, __mpishim_calls_v1_MOD_iallreduce_45);
ALIAS(__mpishim_calls_v1_MOD_iallreduce_50, __mpishim_calls_v1_MOD_iallreduce_46);
void __mpishim_calls_v1_MOD_mpishim_reduce(const mpishim_handle *comm, unread send, unread recv,
        unread op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), DEFER(recv, IN_ANY_RANK), SCALAR(op),
        SCALAR(root), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_1(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, CLASS(send), CLASS(recv), SCALAR(op), INT(root, 4),
        keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_reduce_2(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, CLASS(send), CLASS(recv), SCALAR(op), INT(root, 4),
        keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_reduce_3(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, CLASS(send), CLASS(recv), SCALAR(op), INT(root, 8),
        keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_reduce_4(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, CLASS(send), CLASS(recv), SCALAR(op), INT(root, 8),
        keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_reduce_5(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, CLASS(send), DEFER(recv, IN_SHAPED), SCALAR(op), INT(root, 4),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_6(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, CLASS(send), DEFER(recv, IN_SHAPED), SCALAR(op), INT(root, 8),
        keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_7, __mpishim_calls_v1_MOD_reduce_5);
ALIAS(__mpishim_calls_v1_MOD_reduce_8, __mpishim_calls_v1_MOD_reduce_6);
ALIAS(__mpishim_calls_v1_MOD_reduce_9, __mpishim_calls_v1_MOD_reduce_5);
ALIAS(__mpishim_calls_v1_MOD_reduce_10, __mpishim_calls_v1_MOD_reduce_6);
ALIAS(__mpishim_calls_v1_MOD_reduce_11, __mpishim_calls_v1_MOD_reduce_5);
ALIAS(__mpishim_calls_v1_MOD_reduce_12, __mpishim_calls_v1_MOD_reduce_6);
void __mpishim_calls_v1_MOD_reduce_13(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_SHAPED), CLASS(recv), SCALAR(op), INT(root, 4),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_14(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_SHAPED), CLASS(recv), SCALAR(op), INT(root, 8),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_15(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED), SCALAR(op),
        SCALAR(root), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_16, __mpishim_calls_v1_MOD_reduce_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_17, __mpishim_calls_v1_MOD_reduce_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_18, __mpishim_calls_v1_MOD_reduce_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_19, __mpishim_calls_v1_MOD_reduce_13);
ALIAS(__mpishim_calls_v1_MOD_reduce_20, __mpishim_calls_v1_MOD_reduce_14);
ALIAS(__mpishim_calls_v1_MOD_reduce_21, __mpishim_calls_v1_MOD_reduce_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_22, __mpishim_calls_v1_MOD_reduce_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_23, __mpishim_calls_v1_MOD_reduce_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_24, __mpishim_calls_v1_MOD_reduce_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_25, __mpishim_calls_v1_MOD_reduce_13);
ALIAS(__mpishim_calls_v1_MOD_reduce_26, __mpishim_calls_v1_MOD_reduce_14);
ALIAS(__mpishim_calls_v1_MOD_reduce_27, __mpishim_calls_v1_MOD_reduce_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_28, __mpishim_calls_v1_MOD_reduce_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_29, __mpishim_calls_v1_MOD_reduce_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_30, __mpishim_calls_v1_MOD_reduce_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_31, __mpishim_calls_v1_MOD_reduce_13);
ALIAS(__mpishim_calls_v1_MOD_reduce_32, __mpishim_calls_v1_MOD_reduce_14);
ALIAS(__mpishim_calls_v1_MOD_reduce_33, __mpishim_calls_v1_MOD_reduce_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_34, __mpishim_calls_v1_MOD_reduce_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_35, __mpishim_calls_v1_MOD_reduce_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_36, __mpishim_calls_v1_MOD_reduce_15);
void __mpishim_calls_v1_MOD_reduce_37(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT(op, 4), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_38(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT(op, 4), INT(root, 8), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_39(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT(op, 8), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_40(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT(op, 8), INT(root, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_41, __mpishim_calls_v1_MOD_reduce_37);
ALIAS(__mpishim_calls_v1_MOD_reduce_42, __mpishim_calls_v1_MOD_reduce_38);
void __mpishim_calls_v1_MOD_reduce_43(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double), DEFER(recv, IN_ANY_RANK),
        INT(op, 4), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_44(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double), DEFER(recv, IN_ANY_RANK),
        INT(op, 4), INT(root, 8), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_45(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double), DEFER(recv, IN_ANY_RANK),
        INT(op, 8), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_46(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double), DEFER(recv, IN_ANY_RANK),
        INT(op, 8), INT(root, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_47, __mpishim_calls_v1_MOD_reduce_43);
ALIAS(__mpishim_calls_v1_MOD_reduce_48, __mpishim_calls_v1_MOD_reduce_44);
void __mpishim_calls_v1_MOD_reduce_49(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_long_double),
        INT(op, 4), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_50(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_long_double),
        INT(op, 4), INT(root, 8), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_51(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_long_double),
        INT(op, 8), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_52(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_long_double),
        INT(op, 8), INT(root, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_53, __mpishim_calls_v1_MOD_reduce_49);
ALIAS(__mpishim_calls_v1_MOD_reduce_54, __mpishim_calls_v1_MOD_reduce_50);
ALIAS(__mpishim_calls_v1_MOD_reduce_55, __mpishim_calls_v1_MOD_reduce_49);
ALIAS(__mpishim_calls_v1_MOD_reduce_56, __mpishim_calls_v1_MOD_reduce_50);
ALIAS(__mpishim_calls_v1_MOD_reduce_57, __mpishim_calls_v1_MOD_reduce_51);
ALIAS(__mpishim_calls_v1_MOD_reduce_58, __mpishim_calls_v1_MOD_reduce_52);
ALIAS(__mpishim_calls_v1_MOD_reduce_59, __mpishim_calls_v1_MOD_reduce_49);
ALIAS(__mpishim_calls_v1_MOD_reduce_60, __mpishim_calls_v1_MOD_reduce_50);
ALIAS(__mpishim_calls_v1_MOD_reduce_61, __mpishim_calls_v1_MOD_reduce_49);
ALIAS(__mpishim_calls_v1_MOD_reduce_62, __mpishim_calls_v1_MOD_reduce_50);
ALIAS(__mpishim_calls_v1_MOD_reduce_63, __mpishim_calls_v1_MOD_reduce_51);
ALIAS(__mpishim_calls_v1_MOD_reduce_64, __mpishim_calls_v1_MOD_reduce_52);
ALIAS(__mpishim_calls_v1_MOD_reduce_65, __mpishim_calls_v1_MOD_reduce_49);
ALIAS(__mpishim_calls_v1_MOD_reduce_66, __mpishim_calls_v1_MOD_reduce_50);
void __mpishim_calls_v1_MOD_reduce_67(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT(op, 4), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_68(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT(op, 4), INT(root, 8), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_69(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT(op, 8), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_70(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT(op, 8), INT(root, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_71, __mpishim_calls_v1_MOD_reduce_67);
ALIAS(__mpishim_calls_v1_MOD_reduce_72, __mpishim_calls_v1_MOD_reduce_68);
void __mpishim_calls_v1_MOD_reduce_73(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128), DEFER(recv, IN_ANY_RANK), INT(op,
        4), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_74(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128), DEFER(recv, IN_ANY_RANK), INT(op,
        4), INT(root, 8), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_75(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128), DEFER(recv, IN_ANY_RANK), INT(op,
        8), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_76(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128), DEFER(recv, IN_ANY_RANK), INT(op,
        8), INT(root, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_77, __mpishim_calls_v1_MOD_reduce_73);
ALIAS(__mpishim_calls_v1_MOD_reduce_78, __mpishim_calls_v1_MOD_reduce_74);
void __mpishim_calls_v1_MOD_reduce_79(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128), INT(op,
        4), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_80(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128), INT(op,
        4), INT(root, 8), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_81(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128), INT(op,
        8), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_82(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128), INT(op,
        8), INT(root, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_83, __mpishim_calls_v1_MOD_reduce_79);
ALIAS(__mpishim_calls_v1_MOD_reduce_84, __mpishim_calls_v1_MOD_reduce_80);
ALIAS(__mpishim_calls_v1_MOD_reduce_85, __mpishim_calls_v1_MOD_reduce_79);
ALIAS(__mpishim_calls_v1_MOD_reduce_86, __mpishim_calls_v1_MOD_reduce_80);
ALIAS(__mpishim_calls_v1_MOD_reduce_87, __mpishim_calls_v1_MOD_reduce_81);
ALIAS(__mpishim_calls_v1_MOD_reduce_88, __mpishim_calls_v1_MOD_reduce_82);
ALIAS(__mpishim_calls_v1_MOD_reduce_89, __mpishim_calls_v1_MOD_reduce_79);
ALIAS(__mpishim_calls_v1_MOD_reduce_90, __mpishim_calls_v1_MOD_reduce_80);
ALIAS(__mpishim_calls_v1_MOD_reduce_91, __mpishim_calls_v1_MOD_reduce_79);
ALIAS(__mpishim_calls_v1_MOD_reduce_92, __mpishim_calls_v1_MOD_reduce_80);
ALIAS(__mpishim_calls_v1_MOD_reduce_93, __mpishim_calls_v1_MOD_reduce_81);
ALIAS(__mpishim_calls_v1_MOD_reduce_94, __mpishim_calls_v1_MOD_reduce_82);
ALIAS(__mpishim_calls_v1_MOD_reduce_95, __mpishim_calls_v1_MOD_reduce_79);
ALIAS(__mpishim_calls_v1_MOD_reduce_96, __mpishim_calls_v1_MOD_reduce_80);
void __mpishim_calls_v1_MOD_reduce_97(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 4), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_98(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 4), INT(root, 8), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_99(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 8), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_100(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 8), INT(root, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_101, __mpishim_calls_v1_MOD_reduce_97);
ALIAS(__mpishim_calls_v1_MOD_reduce_102, __mpishim_calls_v1_MOD_reduce_98);
void __mpishim_calls_v1_MOD_reduce_103(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double_Complex), DEFER(recv,
        IN_ANY_RANK), INT(op, 4), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_104(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double_Complex), DEFER(recv,
        IN_ANY_RANK), INT(op, 4), INT(root, 8), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_105(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double_Complex), DEFER(recv,
        IN_ANY_RANK), INT(op, 8), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_106(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_long_double_Complex), DEFER(recv,
        IN_ANY_RANK), INT(op, 8), INT(root, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_107, __mpishim_calls_v1_MOD_reduce_103);
ALIAS(__mpishim_calls_v1_MOD_reduce_108, __mpishim_calls_v1_MOD_reduce_104);
void __mpishim_calls_v1_MOD_reduce_109(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 4), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_110(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 4), INT(root, 8), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_111(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 8), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_112(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 8), INT(root, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_113, __mpishim_calls_v1_MOD_reduce_109);
ALIAS(__mpishim_calls_v1_MOD_reduce_114, __mpishim_calls_v1_MOD_reduce_110);
ALIAS(__mpishim_calls_v1_MOD_reduce_115, __mpishim_calls_v1_MOD_reduce_109);
ALIAS(__mpishim_calls_v1_MOD_reduce_116, __mpishim_calls_v1_MOD_reduce_110);
ALIAS(__mpishim_calls_v1_MOD_reduce_117, __mpishim_calls_v1_MOD_reduce_111);
ALIAS(__mpishim_calls_v1_MOD_reduce_118, __mpishim_calls_v1_MOD_reduce_112);
ALIAS(__mpishim_calls_v1_MOD_reduce_119, __mpishim_calls_v1_MOD_reduce_109);
ALIAS(__mpishim_calls_v1_MOD_reduce_120, __mpishim_calls_v1_MOD_reduce_110);
ALIAS(__mpishim_calls_v1_MOD_reduce_121, __mpishim_calls_v1_MOD_reduce_109);
ALIAS(__mpishim_calls_v1_MOD_reduce_122, __mpishim_calls_v1_MOD_reduce_110);
ALIAS(__mpishim_calls_v1_MOD_reduce_123, __mpishim_calls_v1_MOD_reduce_111);
ALIAS(__mpishim_calls_v1_MOD_reduce_124, __mpishim_calls_v1_MOD_reduce_112);
ALIAS(__mpishim_calls_v1_MOD_reduce_125, __mpishim_calls_v1_MOD_reduce_109);
ALIAS(__mpishim_calls_v1_MOD_reduce_126, __mpishim_calls_v1_MOD_reduce_110);
void __mpishim_calls_v1_MOD_reduce_127(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 4), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_128(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 4), INT(root, 8), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_129(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 8), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_130(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 8), INT(root, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_131, __mpishim_calls_v1_MOD_reduce_127);
ALIAS(__mpishim_calls_v1_MOD_reduce_132, __mpishim_calls_v1_MOD_reduce_128);
void __mpishim_calls_v1_MOD_reduce_133(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128_Complex), DEFER(recv, IN_ANY_RANK),
        INT(op, 4), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_134(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128_Complex), DEFER(recv, IN_ANY_RANK),
        INT(op, 4), INT(root, 8), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_135(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128_Complex), DEFER(recv, IN_ANY_RANK),
        INT(op, 8), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_136(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, WIDE(send, CFI_type_float128_Complex), DEFER(recv, IN_ANY_RANK),
        INT(op, 8), INT(root, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_137, __mpishim_calls_v1_MOD_reduce_133);
ALIAS(__mpishim_calls_v1_MOD_reduce_138, __mpishim_calls_v1_MOD_reduce_134);
void __mpishim_calls_v1_MOD_reduce_139(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128_Complex),
        INT(op, 4), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_140(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128_Complex),
        INT(op, 4), INT(root, 8), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_141(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128_Complex),
        INT(op, 8), INT(root, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_142(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128_Complex),
        INT(op, 8), INT(root, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_143, __mpishim_calls_v1_MOD_reduce_139);
ALIAS(__mpishim_calls_v1_MOD_reduce_144, __mpishim_calls_v1_MOD_reduce_140);
ALIAS(__mpishim_calls_v1_MOD_reduce_145, __mpishim_calls_v1_MOD_reduce_139);
ALIAS(__mpishim_calls_v1_MOD_reduce_146, __mpishim_calls_v1_MOD_reduce_140);
ALIAS(__mpishim_calls_v1_MOD_reduce_147, __mpishim_calls_v1_MOD_reduce_141);
ALIAS(__mpishim_calls_v1_MOD_reduce_148, __mpishim_calls_v1_MOD_reduce_142);
ALIAS(__mpishim_calls_v1_MOD_reduce_149, __mpishim_calls_v1_MOD_reduce_139);
ALIAS(__mpishim_calls_v1_MOD_reduce_150, __mpishim_calls_v1_MOD_reduce_140);
ALIAS(__mpishim_calls_v1_MOD_reduce_151, __mpishim_calls_v1_MOD_reduce_139);
ALIAS(__mpishim_calls_v1_MOD_reduce_152, __mpishim_calls_v1_MOD_reduce_140);
ALIAS(__mpishim_calls_v1_MOD_reduce_153, __mpishim_calls_v1_MOD_reduce_141);
ALIAS(__mpishim_calls_v1_MOD_reduce_154, __mpishim_calls_v1_MOD_reduce_142);
ALIAS(__mpishim_calls_v1_MOD_reduce_155, __mpishim_calls_v1_MOD_reduce_139);
ALIAS(__mpishim_calls_v1_MOD_reduce_156, __mpishim_calls_v1_MOD_reduce_140);
void __mpishim_calls_v1_MOD_mpishim_ireduce(const mpishim_handle *comm, unread send, unread recv,
        unread op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread
        ierror) {
    mpishim_fortran_v1_ireduce(comm, DEFER(send, IN_KEPT), DEFER(recv, IN_KEPT), SCALAR(op),
        SCALAR(root), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_1(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror,
        size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_ireduce(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), SCALAR(op),
        SCALAR(root), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_2(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror,
        size_t send_length) {
    mpishim_fortran_v1_ireduce(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT), SCALAR(op),
        SCALAR(root), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_3(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror,
        size_t recv_length) {
    mpishim_fortran_v1_ireduce(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)), SCALAR(op),
        SCALAR(root), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_ireduce_4, __mpishim_calls_v1_MOD_ireduce_3);
ALIAS(__mpishim_calls_v1_MOD_ireduce_5, __mpishim_calls_v1_MOD_ireduce_3);
void __mpishim_calls_v1_MOD_ireduce_6(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce(comm, KEPT(WIDE(send, CFI_type_long_double)), KEPT(WIDE(recv,
        CFI_type_long_double)), SCALAR(op), SCALAR(root), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_7(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce(comm, KEPT(WIDE(send, CFI_type_long_double)), DEFER(recv, IN_KEPT),
        SCALAR(op), SCALAR(root), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_8(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv, CFI_type_long_double)),
        SCALAR(op), SCALAR(root), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_ireduce_9, __mpishim_calls_v1_MOD_ireduce_8);
ALIAS(__mpishim_calls_v1_MOD_ireduce_10, __mpishim_calls_v1_MOD_ireduce_8);
void __mpishim_calls_v1_MOD_ireduce_11(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce(comm, KEPT(WIDE(send, CFI_type_float128)), KEPT(WIDE(recv,
        CFI_type_float128)), SCALAR(op), SCALAR(root), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_12(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce(comm, KEPT(WIDE(send, CFI_type_float128)), DEFER(recv, IN_KEPT),
        SCALAR(op), SCALAR(root), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_13(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv, CFI_type_float128)),
        SCALAR(op), SCALAR(root), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_ireduce_14, __mpishim_calls_v1_MOD_ireduce_13);
ALIAS(__mpishim_calls_v1_MOD_ireduce_15, __mpishim_calls_v1_MOD_ireduce_13);
void __mpishim_calls_v1_MOD_ireduce_16(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)), KEPT(WIDE(recv,
        CFI_type_long_double_Complex)), SCALAR(op), SCALAR(root), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_17(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)), DEFER(recv,
        IN_KEPT), SCALAR(op), SCALAR(root), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_18(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_long_double_Complex)), SCALAR(op), SCALAR(root), transfer, keywords_follow,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_ireduce_19, __mpishim_calls_v1_MOD_ireduce_18);
ALIAS(__mpishim_calls_v1_MOD_ireduce_20, __mpishim_calls_v1_MOD_ireduce_18);
void __mpishim_calls_v1_MOD_ireduce_21(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce(comm, KEPT(WIDE(send, CFI_type_float128_Complex)), KEPT(WIDE(recv,
        CFI_type_float128_Complex)), SCALAR(op), SCALAR(root), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_22(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce(comm, KEPT(WIDE(send, CFI_type_float128_Complex)), DEFER(recv,
        IN_KEPT), SCALAR(op), SCALAR(root), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_23(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_float128_Complex)), SCALAR(op), SCALAR(root), transfer, keywords_follow,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_ireduce_24, __mpishim_calls_v1_MOD_ireduce_23);
ALIAS(__mpishim_calls_v1_MOD_ireduce_25, __mpishim_calls_v1_MOD_ireduce_23);
void __mpishim_calls_v1_MOD_mpishim_reduce_scatter_block(const mpishim_handle *comm, unread send,
        unread recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, DEFER(send, IN_ANY_RANK), DEFER(recv,
        IN_ANY_RANK), SCALAR(op), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_1(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, CLASS(send), CLASS(recv), INT(op, 4),
        keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_2(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, CLASS(send), CLASS(recv), INT(op, 8),
        keywords_follow, INT(ierror, 4));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_3, __mpishim_calls_v1_MOD_reduce_scatter_block_1);
void __mpishim_calls_v1_MOD_reduce_scatter_block_4(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, CLASS(send), CLASS(recv), INT(op, 4),
        keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_5(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, CLASS(send), CLASS(recv), INT(op, 8),
        keywords_follow, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_6, __mpishim_calls_v1_MOD_reduce_scatter_block_4);
void __mpishim_calls_v1_MOD_reduce_scatter_block_7(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, CLASS(send), DEFER(recv, IN_SHAPED), SCALAR(op),
        keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_8(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, CLASS(send), DEFER(recv, IN_SHAPED), SCALAR(op),
        keywords_follow, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_9, __mpishim_calls_v1_MOD_reduce_scatter_block_7);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_10,
        __mpishim_calls_v1_MOD_reduce_scatter_block_8);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_11,
        __mpishim_calls_v1_MOD_reduce_scatter_block_7);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_12,
        __mpishim_calls_v1_MOD_reduce_scatter_block_8);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_13,
        __mpishim_calls_v1_MOD_reduce_scatter_block_7);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_14,
        __mpishim_calls_v1_MOD_reduce_scatter_block_8);
void __mpishim_calls_v1_MOD_reduce_scatter_block_15(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, DEFER(send, IN_SHAPED), CLASS(recv), SCALAR(op),
        keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_16(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, DEFER(send, IN_SHAPED), CLASS(recv), SCALAR(op),
        keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_17(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED),
        SCALAR(op), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_18,
        __mpishim_calls_v1_MOD_reduce_scatter_block_17);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_19,
        __mpishim_calls_v1_MOD_reduce_scatter_block_17);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_20,
        __mpishim_calls_v1_MOD_reduce_scatter_block_17);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_21,
        __mpishim_calls_v1_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_22,
        __mpishim_calls_v1_MOD_reduce_scatter_block_16);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_23,
        __mpishim_calls_v1_MOD_reduce_scatter_block_17);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_24,
        __mpishim_calls_v1_MOD_reduce_scatter_block_17);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_25,
        __mpishim_calls_v1_MOD_reduce_scatter_block_17);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_26,
        __mpishim_calls_v1_MOD_reduce_scatter_block_17);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_27,
        __mpishim_calls_v1_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_28,
        __mpishim_calls_v1_MOD_reduce_scatter_block_16);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_29,
        __mpishim_calls_v1_MOD_reduce_scatter_block_17);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_30,
        __mpishim_calls_v1_MOD_reduce_scatter_block_17);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_31,
        __mpishim_calls_v1_MOD_reduce_scatter_block_17);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_32,
        __mpishim_calls_v1_MOD_reduce_scatter_block_17);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_33,
        __mpishim_calls_v1_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_34,
        __mpishim_calls_v1_MOD_reduce_scatter_block_16);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_35,
        __mpishim_calls_v1_MOD_reduce_scatter_block_17);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_36,
        __mpishim_calls_v1_MOD_reduce_scatter_block_17);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_37,
        __mpishim_calls_v1_MOD_reduce_scatter_block_17);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_38,
        __mpishim_calls_v1_MOD_reduce_scatter_block_17);
void __mpishim_calls_v1_MOD_reduce_scatter_block_39(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_40(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_41,
        __mpishim_calls_v1_MOD_reduce_scatter_block_39);
void __mpishim_calls_v1_MOD_reduce_scatter_block_42(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double), DEFER(recv,
        IN_ANY_RANK), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_43(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double), DEFER(recv,
        IN_ANY_RANK), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_44,
        __mpishim_calls_v1_MOD_reduce_scatter_block_42);
void __mpishim_calls_v1_MOD_reduce_scatter_block_45(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_46(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_47,
        __mpishim_calls_v1_MOD_reduce_scatter_block_45);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_48,
        __mpishim_calls_v1_MOD_reduce_scatter_block_45);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_49,
        __mpishim_calls_v1_MOD_reduce_scatter_block_46);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_50,
        __mpishim_calls_v1_MOD_reduce_scatter_block_45);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_51,
        __mpishim_calls_v1_MOD_reduce_scatter_block_45);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_52,
        __mpishim_calls_v1_MOD_reduce_scatter_block_46);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_53,
        __mpishim_calls_v1_MOD_reduce_scatter_block_45);
void __mpishim_calls_v1_MOD_reduce_scatter_block_54(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_float128), WIDE(recv,
        CFI_type_float128), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_55(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_float128), WIDE(recv,
        CFI_type_float128), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_56,
        __mpishim_calls_v1_MOD_reduce_scatter_block_54);
void __mpishim_calls_v1_MOD_reduce_scatter_block_57(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_float128), DEFER(recv,
        IN_ANY_RANK), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_58(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_float128), DEFER(recv,
        IN_ANY_RANK), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_59,
        __mpishim_calls_v1_MOD_reduce_scatter_block_57);
void __mpishim_calls_v1_MOD_reduce_scatter_block_60(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_float128), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_61(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_float128), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_62,
        __mpishim_calls_v1_MOD_reduce_scatter_block_60);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_63,
        __mpishim_calls_v1_MOD_reduce_scatter_block_60);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_64,
        __mpishim_calls_v1_MOD_reduce_scatter_block_61);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_65,
        __mpishim_calls_v1_MOD_reduce_scatter_block_60);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_66,
        __mpishim_calls_v1_MOD_reduce_scatter_block_60);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_67,
        __mpishim_calls_v1_MOD_reduce_scatter_block_61);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_68,
        __mpishim_calls_v1_MOD_reduce_scatter_block_60);
void __mpishim_calls_v1_MOD_reduce_scatter_block_69(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double_Complex),
        WIDE(recv, CFI_type_long_double_Complex), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_70(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double_Complex),
        WIDE(recv, CFI_type_long_double_Complex), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_71,
        __mpishim_calls_v1_MOD_reduce_scatter_block_69);
void __mpishim_calls_v1_MOD_reduce_scatter_block_72(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double_Complex),
        DEFER(recv, IN_ANY_RANK), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_73(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double_Complex),
        DEFER(recv, IN_ANY_RANK), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_74,
        __mpishim_calls_v1_MOD_reduce_scatter_block_72);
void __mpishim_calls_v1_MOD_reduce_scatter_block_75(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_76(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_77,
        __mpishim_calls_v1_MOD_reduce_scatter_block_75);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_78,
        __mpishim_calls_v1_MOD_reduce_scatter_block_75);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_79,
        __mpishim_calls_v1_MOD_reduce_scatter_block_76);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_80,
        __mpishim_calls_v1_MOD_reduce_scatter_block_75);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_81,
        __mpishim_calls_v1_MOD_reduce_scatter_block_75);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_82,
        __mpishim_calls_v1_MOD_reduce_scatter_block_76);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_83,
        __mpishim_calls_v1_MOD_reduce_scatter_block_75);
void __mpishim_calls_v1_MOD_reduce_scatter_block_84(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_85(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_86,
        __mpishim_calls_v1_MOD_reduce_scatter_block_84);
void __mpishim_calls_v1_MOD_reduce_scatter_block_87(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_float128_Complex), DEFER(recv,
        IN_ANY_RANK), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_88(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, WIDE(send, CFI_type_float128_Complex), DEFER(recv,
        IN_ANY_RANK), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_89,
        __mpishim_calls_v1_MOD_reduce_scatter_block_87);
void __mpishim_calls_v1_MOD_reduce_scatter_block_90(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_block_91(const mpishim_handle *comm, unread send, unread
        recv, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_reduce_scatter_block(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_92,
        __mpishim_calls_v1_MOD_reduce_scatter_block_90);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_93,
        __mpishim_calls_v1_MOD_reduce_scatter_block_90);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_94,
        __mpishim_calls_v1_MOD_reduce_scatter_block_91);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_95,
        __mpishim_calls_v1_MOD_reduce_scatter_block_90);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_96,
        __mpishim_calls_v1_MOD_reduce_scatter_block_90);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_97,
        __mpishim_calls_v1_MOD_reduce_scatter_block_91);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_block_98,
        __mpishim_calls_v1_MOD_reduce_scatter_block_90);
void __mpishim_calls_v1_MOD_mpishim_ireduce_scatter_block(const mpishim_handle *comm, unread send,
        unread recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread
        ierror) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, DEFER(send, IN_KEPT), DEFER(recv, IN_KEPT),
        SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_block_1(const mpishim_handle *comm, unread send, unread
        recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror,
        size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)),
        SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_block_2(const mpishim_handle *comm, unread send, unread
        recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror,
        size_t send_length) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT),
        SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_block_3(const mpishim_handle *comm, unread send, unread
        recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror,
        size_t recv_length) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)),
        SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_block_4,
        __mpishim_calls_v1_MOD_ireduce_scatter_block_3);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_block_5,
        __mpishim_calls_v1_MOD_ireduce_scatter_block_3);
void __mpishim_calls_v1_MOD_ireduce_scatter_block_6(const mpishim_handle *comm, unread send, unread
        recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, KEPT(WIDE(send, CFI_type_long_double)),
        KEPT(WIDE(recv, CFI_type_long_double)), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_block_7(const mpishim_handle *comm, unread send, unread
        recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, KEPT(WIDE(send, CFI_type_long_double)),
        DEFER(recv, IN_KEPT), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_block_8(const mpishim_handle *comm, unread send, unread
        recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_long_double)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_block_9,
        __mpishim_calls_v1_MOD_ireduce_scatter_block_8);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_block_10,
        __mpishim_calls_v1_MOD_ireduce_scatter_block_8);
void __mpishim_calls_v1_MOD_ireduce_scatter_block_11(const mpishim_handle *comm, unread send, unread
        recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, KEPT(WIDE(send, CFI_type_float128)),
        KEPT(WIDE(recv, CFI_type_float128)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_block_12(const mpishim_handle *comm, unread send, unread
        recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, KEPT(WIDE(send, CFI_type_float128)), DEFER(recv,
        IN_KEPT), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_block_13(const mpishim_handle *comm, unread send, unread
        recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_float128)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_block_14,
        __mpishim_calls_v1_MOD_ireduce_scatter_block_13);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_block_15,
        __mpishim_calls_v1_MOD_ireduce_scatter_block_13);
void __mpishim_calls_v1_MOD_ireduce_scatter_block_16(const mpishim_handle *comm, unread send, unread
        recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)),
        KEPT(WIDE(recv, CFI_type_long_double_Complex)), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_block_17(const mpishim_handle *comm, unread send, unread
        recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)),
        DEFER(recv, IN_KEPT), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_block_18(const mpishim_handle *comm, unread send, unread
        recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_long_double_Complex)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_block_19,
        __mpishim_calls_v1_MOD_ireduce_scatter_block_18);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_block_20,
        __mpishim_calls_v1_MOD_ireduce_scatter_block_18);
void __mpishim_calls_v1_MOD_ireduce_scatter_block_21(const mpishim_handle *comm, unread send, unread
        recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, KEPT(WIDE(send, CFI_type_float128_Complex)),
        KEPT(WIDE(recv, CFI_type_float128_Complex)), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_block_22(const mpishim_handle *comm, unread send, unread
        recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, KEPT(WIDE(send, CFI_type_float128_Complex)),
        DEFER(recv, IN_KEPT), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_block_23(const mpishim_handle *comm, unread send, unread
        recv, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter_block(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_float128_Complex)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_block_24,
        __mpishim_calls_v1_MOD_ireduce_scatter_block_23);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_block_25,
        __mpishim_calls_v1_MOD_ireduce_scatter_block_23);
void __mpishim_calls_v1_MOD_mpishim_reduce_scatter(const mpishim_handle *comm, unread send, unread
        recv, unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit,
        unread ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_ANY_RANK), DEFER(recv, IN_ANY_RANK),
        DEFER(counts, IN_SHAPED), SCALAR(op), keywords_follow, unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_1(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_reduce_scatter(comm, STRING(send), STRING(recv), DEFER(counts, IN_SHAPED),
        SCALAR(op), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_reduce_scatter_2(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_reduce_scatter(comm, STRING(send), STRING(recv), DEFER(counts, IN_SHAPED),
        SCALAR(op), keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_reduce_scatter_3(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror, size_t send_length) {
    mpishim_fortran_v1_reduce_scatter(comm, STRING(send), DEFER(recv, IN_ANY_RANK), DEFER(counts,
        IN_SHAPED), SCALAR(op), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_reduce_scatter_4(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror, size_t send_length) {
    mpishim_fortran_v1_reduce_scatter(comm, STRING(send), DEFER(recv, IN_ANY_RANK), DEFER(counts,
        IN_SHAPED), SCALAR(op), keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_reduce_scatter_5(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror, size_t recv_length) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_ANY_RANK), STRING(recv), DEFER(counts,
        IN_SHAPED), SCALAR(op), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_reduce_scatter_6(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror, size_t recv_length) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_ANY_RANK), STRING(recv), DEFER(counts,
        IN_SHAPED), SCALAR(op), keywords_follow, unit, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_7, __mpishim_calls_v1_MOD_reduce_scatter_5);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_8, __mpishim_calls_v1_MOD_reduce_scatter_6);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_9, __mpishim_calls_v1_MOD_reduce_scatter_5);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_10, __mpishim_calls_v1_MOD_reduce_scatter_6);
void __mpishim_calls_v1_MOD_reduce_scatter_11(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, CLASS(send), DEFER(recv, IN_SHAPED), DEFER(counts,
        IN_SHAPED), INT(op, 4), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_reduce_scatter_12(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, CLASS(send), DEFER(recv, IN_SHAPED), DEFER(counts,
        IN_SHAPED), INT(op, 8), keywords_follow, unit, INT(ierror, 4));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_13, __mpishim_calls_v1_MOD_reduce_scatter_11);
void __mpishim_calls_v1_MOD_reduce_scatter_14(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, CLASS(send), DEFER(recv, IN_SHAPED), DEFER(counts,
        IN_SHAPED), INT(op, 4), keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_reduce_scatter_15(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, CLASS(send), DEFER(recv, IN_SHAPED), DEFER(counts,
        IN_SHAPED), INT(op, 8), keywords_follow, unit, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_16, __mpishim_calls_v1_MOD_reduce_scatter_14);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_17, __mpishim_calls_v1_MOD_reduce_scatter_11);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_18, __mpishim_calls_v1_MOD_reduce_scatter_12);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_19, __mpishim_calls_v1_MOD_reduce_scatter_11);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_20, __mpishim_calls_v1_MOD_reduce_scatter_14);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_21, __mpishim_calls_v1_MOD_reduce_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_22, __mpishim_calls_v1_MOD_reduce_scatter_14);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_23, __mpishim_calls_v1_MOD_reduce_scatter_11);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_24, __mpishim_calls_v1_MOD_reduce_scatter_12);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_25, __mpishim_calls_v1_MOD_reduce_scatter_11);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_26, __mpishim_calls_v1_MOD_reduce_scatter_14);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_27, __mpishim_calls_v1_MOD_reduce_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_28, __mpishim_calls_v1_MOD_reduce_scatter_14);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_29, __mpishim_calls_v1_MOD_reduce_scatter_11);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_30, __mpishim_calls_v1_MOD_reduce_scatter_12);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_31, __mpishim_calls_v1_MOD_reduce_scatter_11);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_32, __mpishim_calls_v1_MOD_reduce_scatter_14);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_33, __mpishim_calls_v1_MOD_reduce_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_34, __mpishim_calls_v1_MOD_reduce_scatter_14);
void __mpishim_calls_v1_MOD_reduce_scatter_35(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_SHAPED), CLASS(recv), DEFER(counts,
        IN_SHAPED), INT(op, 4), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_reduce_scatter_36(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_SHAPED), CLASS(recv), DEFER(counts,
        IN_SHAPED), INT(op, 8), keywords_follow, unit, INT(ierror, 4));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_37, __mpishim_calls_v1_MOD_reduce_scatter_35);
void __mpishim_calls_v1_MOD_reduce_scatter_38(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_SHAPED), CLASS(recv), DEFER(counts,
        IN_SHAPED), INT(op, 4), keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_reduce_scatter_39(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_SHAPED), CLASS(recv), DEFER(counts,
        IN_SHAPED), INT(op, 8), keywords_follow, unit, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_40, __mpishim_calls_v1_MOD_reduce_scatter_38);
void __mpishim_calls_v1_MOD_reduce_scatter_41(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED),
        DEFER(counts, IN_SHAPED), SCALAR(op), keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_reduce_scatter_42(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED),
        DEFER(counts, IN_SHAPED), SCALAR(op), keywords_follow, unit, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_43, __mpishim_calls_v1_MOD_reduce_scatter_41);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_44, __mpishim_calls_v1_MOD_reduce_scatter_42);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_45, __mpishim_calls_v1_MOD_reduce_scatter_41);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_46, __mpishim_calls_v1_MOD_reduce_scatter_42);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_47, __mpishim_calls_v1_MOD_reduce_scatter_41);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_48, __mpishim_calls_v1_MOD_reduce_scatter_42);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_49, __mpishim_calls_v1_MOD_reduce_scatter_35);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_50, __mpishim_calls_v1_MOD_reduce_scatter_36);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_51, __mpishim_calls_v1_MOD_reduce_scatter_35);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_52, __mpishim_calls_v1_MOD_reduce_scatter_38);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_53, __mpishim_calls_v1_MOD_reduce_scatter_39);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_54, __mpishim_calls_v1_MOD_reduce_scatter_38);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_55, __mpishim_calls_v1_MOD_reduce_scatter_41);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_56, __mpishim_calls_v1_MOD_reduce_scatter_42);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_57, __mpishim_calls_v1_MOD_reduce_scatter_41);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_58, __mpishim_calls_v1_MOD_reduce_scatter_42);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_59, __mpishim_calls_v1_MOD_reduce_scatter_41);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_60, __mpishim_calls_v1_MOD_reduce_scatter_42);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_61, __mpishim_calls_v1_MOD_reduce_scatter_41);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_62, __mpishim_calls_v1_MOD_reduce_scatter_42);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_63, __mpishim_calls_v1_MOD_reduce_scatter_35);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_64, __mpishim_calls_v1_MOD_reduce_scatter_36);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_65, __mpishim_calls_v1_MOD_reduce_scatter_35);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_66, __mpishim_calls_v1_MOD_reduce_scatter_38);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_67, __mpishim_calls_v1_MOD_reduce_scatter_39);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_68, __mpishim_calls_v1_MOD_reduce_scatter_38);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_69, __mpishim_calls_v1_MOD_reduce_scatter_41);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_70, __mpishim_calls_v1_MOD_reduce_scatter_42);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_71, __mpishim_calls_v1_MOD_reduce_scatter_41);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_72, __mpishim_calls_v1_MOD_reduce_scatter_42);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_73, __mpishim_calls_v1_MOD_reduce_scatter_41);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_74, __mpishim_calls_v1_MOD_reduce_scatter_42);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_75, __mpishim_calls_v1_MOD_reduce_scatter_41);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_76, __mpishim_calls_v1_MOD_reduce_scatter_42);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_77, __mpishim_calls_v1_MOD_reduce_scatter_35);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_78, __mpishim_calls_v1_MOD_reduce_scatter_36);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_79, __mpishim_calls_v1_MOD_reduce_scatter_35);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_80, __mpishim_calls_v1_MOD_reduce_scatter_38);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_81, __mpishim_calls_v1_MOD_reduce_scatter_39);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_82, __mpishim_calls_v1_MOD_reduce_scatter_38);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_83, __mpishim_calls_v1_MOD_reduce_scatter_41);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_84, __mpishim_calls_v1_MOD_reduce_scatter_42);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_85, __mpishim_calls_v1_MOD_reduce_scatter_41);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_86, __mpishim_calls_v1_MOD_reduce_scatter_42);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_87, __mpishim_calls_v1_MOD_reduce_scatter_41);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_88, __mpishim_calls_v1_MOD_reduce_scatter_42);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_89, __mpishim_calls_v1_MOD_reduce_scatter_41);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_90, __mpishim_calls_v1_MOD_reduce_scatter_42);
void __mpishim_calls_v1_MOD_reduce_scatter_91(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), DEFER(counts, IN_SHAPED), INT(op, 4), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_92(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), DEFER(counts, IN_SHAPED), INT(op, 8), keywords_follow, unit,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_93, __mpishim_calls_v1_MOD_reduce_scatter_91);
void __mpishim_calls_v1_MOD_reduce_scatter_94(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_long_double), DEFER(recv,
        IN_ANY_RANK), DEFER(counts, IN_SHAPED), INT(op, 4), keywords_follow, unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_95(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_long_double), DEFER(recv,
        IN_ANY_RANK), DEFER(counts, IN_SHAPED), INT(op, 8), keywords_follow, unit, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_96, __mpishim_calls_v1_MOD_reduce_scatter_94);
void __mpishim_calls_v1_MOD_reduce_scatter_97(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double), DEFER(counts, IN_SHAPED), INT(op, 4), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_98(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double), DEFER(counts, IN_SHAPED), INT(op, 8), keywords_follow, unit,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_99, __mpishim_calls_v1_MOD_reduce_scatter_97);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_100, __mpishim_calls_v1_MOD_reduce_scatter_97);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_101, __mpishim_calls_v1_MOD_reduce_scatter_98);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_102, __mpishim_calls_v1_MOD_reduce_scatter_97);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_103, __mpishim_calls_v1_MOD_reduce_scatter_97);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_104, __mpishim_calls_v1_MOD_reduce_scatter_98);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_105, __mpishim_calls_v1_MOD_reduce_scatter_97);
void __mpishim_calls_v1_MOD_reduce_scatter_106(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_float128), WIDE(recv,
        CFI_type_float128), DEFER(counts, IN_SHAPED), INT(op, 4), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_107(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_float128), WIDE(recv,
        CFI_type_float128), DEFER(counts, IN_SHAPED), INT(op, 8), keywords_follow, unit,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_108, __mpishim_calls_v1_MOD_reduce_scatter_106);
void __mpishim_calls_v1_MOD_reduce_scatter_109(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_float128), DEFER(recv, IN_ANY_RANK),
        DEFER(counts, IN_SHAPED), INT(op, 4), keywords_follow, unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_110(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_float128), DEFER(recv, IN_ANY_RANK),
        DEFER(counts, IN_SHAPED), INT(op, 8), keywords_follow, unit, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_111, __mpishim_calls_v1_MOD_reduce_scatter_109);
void __mpishim_calls_v1_MOD_reduce_scatter_112(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128),
        DEFER(counts, IN_SHAPED), INT(op, 4), keywords_follow, unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_113(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128),
        DEFER(counts, IN_SHAPED), INT(op, 8), keywords_follow, unit, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_114, __mpishim_calls_v1_MOD_reduce_scatter_112);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_115, __mpishim_calls_v1_MOD_reduce_scatter_112);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_116, __mpishim_calls_v1_MOD_reduce_scatter_113);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_117, __mpishim_calls_v1_MOD_reduce_scatter_112);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_118, __mpishim_calls_v1_MOD_reduce_scatter_112);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_119, __mpishim_calls_v1_MOD_reduce_scatter_113);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_120, __mpishim_calls_v1_MOD_reduce_scatter_112);
void __mpishim_calls_v1_MOD_reduce_scatter_121(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), DEFER(counts, IN_SHAPED), INT(op, 4), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_122(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), DEFER(counts, IN_SHAPED), INT(op, 8), keywords_follow, unit,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_123, __mpishim_calls_v1_MOD_reduce_scatter_121);
void __mpishim_calls_v1_MOD_reduce_scatter_124(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_long_double_Complex), DEFER(recv,
        IN_ANY_RANK), DEFER(counts, IN_SHAPED), INT(op, 4), keywords_follow, unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_125(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_long_double_Complex), DEFER(recv,
        IN_ANY_RANK), DEFER(counts, IN_SHAPED), INT(op, 8), keywords_follow, unit, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_126, __mpishim_calls_v1_MOD_reduce_scatter_124);
void __mpishim_calls_v1_MOD_reduce_scatter_127(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double_Complex), DEFER(counts, IN_SHAPED), INT(op, 4), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_128(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double_Complex), DEFER(counts, IN_SHAPED), INT(op, 8), keywords_follow, unit,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_129, __mpishim_calls_v1_MOD_reduce_scatter_127);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_130, __mpishim_calls_v1_MOD_reduce_scatter_127);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_131, __mpishim_calls_v1_MOD_reduce_scatter_128);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_132, __mpishim_calls_v1_MOD_reduce_scatter_127);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_133, __mpishim_calls_v1_MOD_reduce_scatter_127);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_134, __mpishim_calls_v1_MOD_reduce_scatter_128);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_135, __mpishim_calls_v1_MOD_reduce_scatter_127);
void __mpishim_calls_v1_MOD_reduce_scatter_136(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), DEFER(counts, IN_SHAPED), INT(op, 4), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_137(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), DEFER(counts, IN_SHAPED), INT(op, 8), keywords_follow, unit,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_138, __mpishim_calls_v1_MOD_reduce_scatter_136);
void __mpishim_calls_v1_MOD_reduce_scatter_139(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_float128_Complex), DEFER(recv,
        IN_ANY_RANK), DEFER(counts, IN_SHAPED), INT(op, 4), keywords_follow, unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_140(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, WIDE(send, CFI_type_float128_Complex), DEFER(recv,
        IN_ANY_RANK), DEFER(counts, IN_SHAPED), INT(op, 8), keywords_follow, unit, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_141, __mpishim_calls_v1_MOD_reduce_scatter_139);
void __mpishim_calls_v1_MOD_reduce_scatter_142(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_float128_Complex), DEFER(counts, IN_SHAPED), INT(op, 4), keywords_follow, unit,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_reduce_scatter_143(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, const void *keywords_follow, const mpishim_unit *unit, unread
        ierror) {
    mpishim_fortran_v1_reduce_scatter(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_float128_Complex), DEFER(counts, IN_SHAPED), INT(op, 8), keywords_follow, unit,
        SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_144, __mpishim_calls_v1_MOD_reduce_scatter_142);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_145, __mpishim_calls_v1_MOD_reduce_scatter_142);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_146, __mpishim_calls_v1_MOD_reduce_scatter_143);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_147, __mpishim_calls_v1_MOD_reduce_scatter_142);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_148, __mpishim_calls_v1_MOD_reduce_scatter_142);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_149, __mpishim_calls_v1_MOD_reduce_scatter_143);
ALIAS(__mpishim_calls_v1_MOD_reduce_scatter_150, __mpishim_calls_v1_MOD_reduce_scatter_142);
void __mpishim_calls_v1_MOD_mpishim_ireduce_scatter(const mpishim_handle *comm, unread send, unread
        recv, unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow,
        const mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, DEFER(send, IN_KEPT), DEFER(recv, IN_KEPT),
        DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_1(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), DEFER(counts,
        IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_2(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), DEFER(counts,
        IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_3(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror, size_t send_length) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT),
        DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_4(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror, size_t send_length) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT),
        DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_5(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_ireduce_scatter(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)),
        DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_6(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror, size_t recv_length) {
    mpishim_fortran_v1_ireduce_scatter(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)),
        DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_7, __mpishim_calls_v1_MOD_ireduce_scatter_5);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_8, __mpishim_calls_v1_MOD_ireduce_scatter_6);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_9, __mpishim_calls_v1_MOD_ireduce_scatter_5);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_10, __mpishim_calls_v1_MOD_ireduce_scatter_6);
void __mpishim_calls_v1_MOD_ireduce_scatter_11(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_long_double)), KEPT(WIDE(recv,
        CFI_type_long_double)), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow,
        unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_12(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_long_double)), KEPT(WIDE(recv,
        CFI_type_long_double)), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow,
        unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_13(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_long_double)), DEFER(recv,
        IN_KEPT), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit, INT(ierror,
        4));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_14(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_long_double)), DEFER(recv,
        IN_KEPT), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit, INT(ierror,
        8));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_15(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_long_double)), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow,
        unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_16(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_long_double)), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow,
        unit, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_17, __mpishim_calls_v1_MOD_ireduce_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_18, __mpishim_calls_v1_MOD_ireduce_scatter_16);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_19, __mpishim_calls_v1_MOD_ireduce_scatter_15);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_20, __mpishim_calls_v1_MOD_ireduce_scatter_16);
void __mpishim_calls_v1_MOD_ireduce_scatter_21(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_float128)), KEPT(WIDE(recv,
        CFI_type_float128)), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_22(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_float128)), KEPT(WIDE(recv,
        CFI_type_float128)), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit,
        INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_23(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_float128)), DEFER(recv,
        IN_KEPT), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit, INT(ierror,
        4));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_24(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_float128)), DEFER(recv,
        IN_KEPT), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit, INT(ierror,
        8));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_25(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_float128)), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_26(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_float128)), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit,
        INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_27, __mpishim_calls_v1_MOD_ireduce_scatter_25);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_28, __mpishim_calls_v1_MOD_ireduce_scatter_26);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_29, __mpishim_calls_v1_MOD_ireduce_scatter_25);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_30, __mpishim_calls_v1_MOD_ireduce_scatter_26);
void __mpishim_calls_v1_MOD_ireduce_scatter_31(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)),
        KEPT(WIDE(recv, CFI_type_long_double_Complex)), DEFER(counts, IN_SHAPED), SCALAR(op),
        transfer, keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_32(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)),
        KEPT(WIDE(recv, CFI_type_long_double_Complex)), DEFER(counts, IN_SHAPED), SCALAR(op),
        transfer, keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_33(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)),
        DEFER(recv, IN_KEPT), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_34(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)),
        DEFER(recv, IN_KEPT), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit,
        INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_35(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_long_double_Complex)), DEFER(counts, IN_SHAPED), SCALAR(op), transfer,
        keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_36(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_long_double_Complex)), DEFER(counts, IN_SHAPED), SCALAR(op), transfer,
        keywords_follow, unit, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_37, __mpishim_calls_v1_MOD_ireduce_scatter_35);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_38, __mpishim_calls_v1_MOD_ireduce_scatter_36);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_39, __mpishim_calls_v1_MOD_ireduce_scatter_35);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_40, __mpishim_calls_v1_MOD_ireduce_scatter_36);
void __mpishim_calls_v1_MOD_ireduce_scatter_41(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_float128_Complex)),
        KEPT(WIDE(recv, CFI_type_float128_Complex)), DEFER(counts, IN_SHAPED), SCALAR(op), transfer,
        keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_42(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_float128_Complex)),
        KEPT(WIDE(recv, CFI_type_float128_Complex)), DEFER(counts, IN_SHAPED), SCALAR(op), transfer,
        keywords_follow, unit, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_43(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_float128_Complex)),
        DEFER(recv, IN_KEPT), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_44(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, KEPT(WIDE(send, CFI_type_float128_Complex)),
        DEFER(recv, IN_KEPT), DEFER(counts, IN_SHAPED), SCALAR(op), transfer, keywords_follow, unit,
        INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_45(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_float128_Complex)), DEFER(counts, IN_SHAPED), SCALAR(op), transfer,
        keywords_follow, unit, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_ireduce_scatter_46(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, mpishim_transfer *transfer, const void *keywords_follow, const
        mpishim_unit *unit, unread ierror) {
    mpishim_fortran_v1_ireduce_scatter(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_float128_Complex)), DEFER(counts, IN_SHAPED), SCALAR(op), transfer,
        keywords_follow, unit, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_47, __mpishim_calls_v1_MOD_ireduce_scatter_45);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_48, __mpishim_calls_v1_MOD_ireduce_scatter_46);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_49, __mpishim_calls_v1_MOD_ireduce_scatter_45);
ALIAS(__mpishim_calls_v1_MOD_ireduce_scatter_50, __mpishim_calls_v1_MOD_ireduce_scatter_46);
void __mpishim_calls_v1_MOD_mpishim_scan(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, DEFER(send, IN_ANY_RANK), DEFER(recv, IN_ANY_RANK), SCALAR(op),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scan_1(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, CLASS(send), CLASS(recv), INT(op, 4), keywords_follow, INT(ierror,
        4));
}
void __mpishim_calls_v1_MOD_scan_2(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, CLASS(send), CLASS(recv), INT(op, 8), keywords_follow, INT(ierror,
        4));
}
ALIAS(__mpishim_calls_v1_MOD_scan_3, __mpishim_calls_v1_MOD_scan_1);
void __mpishim_calls_v1_MOD_scan_4(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, CLASS(send), CLASS(recv), INT(op, 4), keywords_follow, INT(ierror,
        8));
}
void __mpishim_calls_v1_MOD_scan_5(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, CLASS(send), CLASS(recv), INT(op, 8), keywords_follow, INT(ierror,
        8));
}
ALIAS(__mpishim_calls_v1_MOD_scan_6, __mpishim_calls_v1_MOD_scan_4);
void __mpishim_calls_v1_MOD_scan_7(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, CLASS(send), DEFER(recv, IN_SHAPED), SCALAR(op), keywords_follow,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_scan_8(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, CLASS(send), DEFER(recv, IN_SHAPED), SCALAR(op), keywords_follow,
        INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_scan_9, __mpishim_calls_v1_MOD_scan_7);
ALIAS(__mpishim_calls_v1_MOD_scan_10, __mpishim_calls_v1_MOD_scan_8);
ALIAS(__mpishim_calls_v1_MOD_scan_11, __mpishim_calls_v1_MOD_scan_7);
ALIAS(__mpishim_calls_v1_MOD_scan_12, __mpishim_calls_v1_MOD_scan_8);
ALIAS(__mpishim_calls_v1_MOD_scan_13, __mpishim_calls_v1_MOD_scan_7);
ALIAS(__mpishim_calls_v1_MOD_scan_14, __mpishim_calls_v1_MOD_scan_8);
void __mpishim_calls_v1_MOD_scan_15(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, DEFER(send, IN_SHAPED), CLASS(recv), SCALAR(op), keywords_follow,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_scan_16(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, DEFER(send, IN_SHAPED), CLASS(recv), SCALAR(op), keywords_follow,
        INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_scan_17(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED), SCALAR(op),
        keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scan_18, __mpishim_calls_v1_MOD_scan_17);
ALIAS(__mpishim_calls_v1_MOD_scan_19, __mpishim_calls_v1_MOD_scan_17);
ALIAS(__mpishim_calls_v1_MOD_scan_20, __mpishim_calls_v1_MOD_scan_17);
ALIAS(__mpishim_calls_v1_MOD_scan_21, __mpishim_calls_v1_MOD_scan_15);
ALIAS(__mpishim_calls_v1_MOD_scan_22, __mpishim_calls_v1_MOD_scan_16);
ALIAS(__mpishim_calls_v1_MOD_scan_23, __mpishim_calls_v1_MOD_scan_17);
ALIAS(__mpishim_calls_v1_MOD_scan_24, __mpishim_calls_v1_MOD_scan_17);
ALIAS(__mpishim_calls_v1_MOD_scan_25, __mpishim_calls_v1_MOD_scan_17);
ALIAS(__mpishim_calls_v1_MOD_scan_26, __mpishim_calls_v1_MOD_scan_17);
ALIAS(__mpishim_calls_v1_MOD_scan_27, __mpishim_calls_v1_MOD_scan_15);
ALIAS(__mpishim_calls_v1_MOD_scan_28, __mpishim_calls_v1_MOD_scan_16);
ALIAS(__mpishim_calls_v1_MOD_scan_29, __mpishim_calls_v1_MOD_scan_17);
ALIAS(__mpishim_calls_v1_MOD_scan_30, __mpishim_calls_v1_MOD_scan_17);
ALIAS(__mpishim_calls_v1_MOD_scan_31, __mpishim_calls_v1_MOD_scan_17);
ALIAS(__mpishim_calls_v1_MOD_scan_32, __mpishim_calls_v1_MOD_scan_17);
ALIAS(__mpishim_calls_v1_MOD_scan_33, __mpishim_calls_v1_MOD_scan_15);
ALIAS(__mpishim_calls_v1_MOD_scan_34, __mpishim_calls_v1_MOD_scan_16);
ALIAS(__mpishim_calls_v1_MOD_scan_35, __mpishim_calls_v1_MOD_scan_17);
ALIAS(__mpishim_calls_v1_MOD_scan_36, __mpishim_calls_v1_MOD_scan_17);
ALIAS(__mpishim_calls_v1_MOD_scan_37, __mpishim_calls_v1_MOD_scan_17);
ALIAS(__mpishim_calls_v1_MOD_scan_38, __mpishim_calls_v1_MOD_scan_17);
void __mpishim_calls_v1_MOD_scan_39(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scan_40(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scan_41, __mpishim_calls_v1_MOD_scan_39);
void __mpishim_calls_v1_MOD_scan_42(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_long_double), DEFER(recv, IN_ANY_RANK),
        INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scan_43(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_long_double), DEFER(recv, IN_ANY_RANK),
        INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scan_44, __mpishim_calls_v1_MOD_scan_42);
void __mpishim_calls_v1_MOD_scan_45(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_long_double),
        INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scan_46(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_long_double),
        INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scan_47, __mpishim_calls_v1_MOD_scan_45);
ALIAS(__mpishim_calls_v1_MOD_scan_48, __mpishim_calls_v1_MOD_scan_45);
ALIAS(__mpishim_calls_v1_MOD_scan_49, __mpishim_calls_v1_MOD_scan_46);
ALIAS(__mpishim_calls_v1_MOD_scan_50, __mpishim_calls_v1_MOD_scan_45);
ALIAS(__mpishim_calls_v1_MOD_scan_51, __mpishim_calls_v1_MOD_scan_45);
ALIAS(__mpishim_calls_v1_MOD_scan_52, __mpishim_calls_v1_MOD_scan_46);
ALIAS(__mpishim_calls_v1_MOD_scan_53, __mpishim_calls_v1_MOD_scan_45);
void __mpishim_calls_v1_MOD_scan_54(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scan_55(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scan_56, __mpishim_calls_v1_MOD_scan_54);
void __mpishim_calls_v1_MOD_scan_57(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_float128), DEFER(recv, IN_ANY_RANK), INT(op,
        4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scan_58(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_float128), DEFER(recv, IN_ANY_RANK), INT(op,
        8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scan_59, __mpishim_calls_v1_MOD_scan_57);
void __mpishim_calls_v1_MOD_scan_60(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128), INT(op,
        4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scan_61(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128), INT(op,
        8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scan_62, __mpishim_calls_v1_MOD_scan_60);
ALIAS(__mpishim_calls_v1_MOD_scan_63, __mpishim_calls_v1_MOD_scan_60);
ALIAS(__mpishim_calls_v1_MOD_scan_64, __mpishim_calls_v1_MOD_scan_61);
ALIAS(__mpishim_calls_v1_MOD_scan_65, __mpishim_calls_v1_MOD_scan_60);
ALIAS(__mpishim_calls_v1_MOD_scan_66, __mpishim_calls_v1_MOD_scan_60);
ALIAS(__mpishim_calls_v1_MOD_scan_67, __mpishim_calls_v1_MOD_scan_61);
ALIAS(__mpishim_calls_v1_MOD_scan_68, __mpishim_calls_v1_MOD_scan_60);
void __mpishim_calls_v1_MOD_scan_69(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scan_70(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scan_71, __mpishim_calls_v1_MOD_scan_69);
void __mpishim_calls_v1_MOD_scan_72(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_long_double_Complex), DEFER(recv,
        IN_ANY_RANK), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scan_73(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_long_double_Complex), DEFER(recv,
        IN_ANY_RANK), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scan_74, __mpishim_calls_v1_MOD_scan_72);
void __mpishim_calls_v1_MOD_scan_75(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scan_76(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scan_77, __mpishim_calls_v1_MOD_scan_75);
ALIAS(__mpishim_calls_v1_MOD_scan_78, __mpishim_calls_v1_MOD_scan_75);
ALIAS(__mpishim_calls_v1_MOD_scan_79, __mpishim_calls_v1_MOD_scan_76);
ALIAS(__mpishim_calls_v1_MOD_scan_80, __mpishim_calls_v1_MOD_scan_75);
ALIAS(__mpishim_calls_v1_MOD_scan_81, __mpishim_calls_v1_MOD_scan_75);
ALIAS(__mpishim_calls_v1_MOD_scan_82, __mpishim_calls_v1_MOD_scan_76);
ALIAS(__mpishim_calls_v1_MOD_scan_83, __mpishim_calls_v1_MOD_scan_75);
void __mpishim_calls_v1_MOD_scan_84(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scan_85(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scan_86, __mpishim_calls_v1_MOD_scan_84);
void __mpishim_calls_v1_MOD_scan_87(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_float128_Complex), DEFER(recv, IN_ANY_RANK),
        INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scan_88(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, WIDE(send, CFI_type_float128_Complex), DEFER(recv, IN_ANY_RANK),
        INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scan_89, __mpishim_calls_v1_MOD_scan_87);
void __mpishim_calls_v1_MOD_scan_90(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128_Complex),
        INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_scan_91(const mpishim_handle *comm, unread send, unread recv, unread op,
        const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_scan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128_Complex),
        INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_scan_92, __mpishim_calls_v1_MOD_scan_90);
ALIAS(__mpishim_calls_v1_MOD_scan_93, __mpishim_calls_v1_MOD_scan_90);
ALIAS(__mpishim_calls_v1_MOD_scan_94, __mpishim_calls_v1_MOD_scan_91);
ALIAS(__mpishim_calls_v1_MOD_scan_95, __mpishim_calls_v1_MOD_scan_90);
ALIAS(__mpishim_calls_v1_MOD_scan_96, __mpishim_calls_v1_MOD_scan_90);
ALIAS(__mpishim_calls_v1_MOD_scan_97, __mpishim_calls_v1_MOD_scan_91);
ALIAS(__mpishim_calls_v1_MOD_scan_98, __mpishim_calls_v1_MOD_scan_90);
void __mpishim_calls_v1_MOD_mpishim_iscan(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iscan(comm, DEFER(send, IN_KEPT), DEFER(recv, IN_KEPT), SCALAR(op), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscan_1(const mpishim_handle *comm, unread send, unread recv, unread op,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t send_length,
        size_t recv_length) {
    mpishim_fortran_v1_iscan(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), SCALAR(op), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscan_2(const mpishim_handle *comm, unread send, unread recv, unread op,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t send_length)
        {
    mpishim_fortran_v1_iscan(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT), SCALAR(op), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscan_3(const mpishim_handle *comm, unread send, unread recv, unread op,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t recv_length)
        {
    mpishim_fortran_v1_iscan(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)), SCALAR(op), transfer,
        keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_iscan_4, __mpishim_calls_v1_MOD_iscan_3);
ALIAS(__mpishim_calls_v1_MOD_iscan_5, __mpishim_calls_v1_MOD_iscan_3);
void __mpishim_calls_v1_MOD_iscan_6(const mpishim_handle *comm, unread send, unread recv, unread op,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iscan(comm, KEPT(WIDE(send, CFI_type_long_double)), KEPT(WIDE(recv,
        CFI_type_long_double)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscan_7(const mpishim_handle *comm, unread send, unread recv, unread op,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iscan(comm, KEPT(WIDE(send, CFI_type_long_double)), DEFER(recv, IN_KEPT),
        SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscan_8(const mpishim_handle *comm, unread send, unread recv, unread op,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iscan(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv, CFI_type_long_double)),
        SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_iscan_9, __mpishim_calls_v1_MOD_iscan_8);
ALIAS(__mpishim_calls_v1_MOD_iscan_10, __mpishim_calls_v1_MOD_iscan_8);
void __mpishim_calls_v1_MOD_iscan_11(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iscan(comm, KEPT(WIDE(send, CFI_type_float128)), KEPT(WIDE(recv,
        CFI_type_float128)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscan_12(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iscan(comm, KEPT(WIDE(send, CFI_type_float128)), DEFER(recv, IN_KEPT),
        SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscan_13(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iscan(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv, CFI_type_float128)),
        SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_iscan_14, __mpishim_calls_v1_MOD_iscan_13);
ALIAS(__mpishim_calls_v1_MOD_iscan_15, __mpishim_calls_v1_MOD_iscan_13);
void __mpishim_calls_v1_MOD_iscan_16(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iscan(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)), KEPT(WIDE(recv,
        CFI_type_long_double_Complex)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscan_17(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iscan(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)), DEFER(recv,
        IN_KEPT), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscan_18(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iscan(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_long_double_Complex)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_iscan_19, __mpishim_calls_v1_MOD_iscan_18);
ALIAS(__mpishim_calls_v1_MOD_iscan_20, __mpishim_calls_v1_MOD_iscan_18);
void __mpishim_calls_v1_MOD_iscan_21(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iscan(comm, KEPT(WIDE(send, CFI_type_float128_Complex)), KEPT(WIDE(recv,
        CFI_type_float128_Complex)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscan_22(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iscan(comm, KEPT(WIDE(send, CFI_type_float128_Complex)), DEFER(recv,
        IN_KEPT), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iscan_23(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iscan(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_float128_Complex)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_iscan_24, __mpishim_calls_v1_MOD_iscan_23);
ALIAS(__mpishim_calls_v1_MOD_iscan_25, __mpishim_calls_v1_MOD_iscan_23);
void __mpishim_calls_v1_MOD_mpishim_exscan(const mpishim_handle *comm, unread send, unread recv,
        unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, DEFER(send, IN_ANY_RANK), DEFER(recv, IN_ANY_RANK), SCALAR(op),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_exscan_1(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, CLASS(send), CLASS(recv), INT(op, 4), keywords_follow,
        INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_exscan_2(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, CLASS(send), CLASS(recv), INT(op, 8), keywords_follow,
        INT(ierror, 4));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_3, __mpishim_calls_v1_MOD_exscan_1);
void __mpishim_calls_v1_MOD_exscan_4(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, CLASS(send), CLASS(recv), INT(op, 4), keywords_follow,
        INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_exscan_5(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, CLASS(send), CLASS(recv), INT(op, 8), keywords_follow,
        INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_6, __mpishim_calls_v1_MOD_exscan_4);
void __mpishim_calls_v1_MOD_exscan_7(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, CLASS(send), DEFER(recv, IN_SHAPED), SCALAR(op),
        keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_exscan_8(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, CLASS(send), DEFER(recv, IN_SHAPED), SCALAR(op),
        keywords_follow, INT(ierror, 8));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_9, __mpishim_calls_v1_MOD_exscan_7);
ALIAS(__mpishim_calls_v1_MOD_exscan_10, __mpishim_calls_v1_MOD_exscan_8);
ALIAS(__mpishim_calls_v1_MOD_exscan_11, __mpishim_calls_v1_MOD_exscan_7);
ALIAS(__mpishim_calls_v1_MOD_exscan_12, __mpishim_calls_v1_MOD_exscan_8);
ALIAS(__mpishim_calls_v1_MOD_exscan_13, __mpishim_calls_v1_MOD_exscan_7);
ALIAS(__mpishim_calls_v1_MOD_exscan_14, __mpishim_calls_v1_MOD_exscan_8);
void __mpishim_calls_v1_MOD_exscan_15(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, DEFER(send, IN_SHAPED), CLASS(recv), SCALAR(op),
        keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_exscan_16(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, DEFER(send, IN_SHAPED), CLASS(recv), SCALAR(op),
        keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_exscan_17(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, DEFER(send, IN_SHAPED), DEFER(recv, IN_SHAPED), SCALAR(op),
        keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_18, __mpishim_calls_v1_MOD_exscan_17);
ALIAS(__mpishim_calls_v1_MOD_exscan_19, __mpishim_calls_v1_MOD_exscan_17);
ALIAS(__mpishim_calls_v1_MOD_exscan_20, __mpishim_calls_v1_MOD_exscan_17);
ALIAS(__mpishim_calls_v1_MOD_exscan_21, __mpishim_calls_v1_MOD_exscan_15);
ALIAS(__mpishim_calls_v1_MOD_exscan_22, __mpishim_calls_v1_MOD_exscan_16);
ALIAS(__mpishim_calls_v1_MOD_exscan_23, __mpishim_calls_v1_MOD_exscan_17);
ALIAS(__mpishim_calls_v1_MOD_exscan_24, __mpishim_calls_v1_MOD_exscan_17);
ALIAS(__mpishim_calls_v1_MOD_exscan_25, __mpishim_calls_v1_MOD_exscan_17);
ALIAS(__mpishim_calls_v1_MOD_exscan_26, __mpishim_calls_v1_MOD_exscan_17);
ALIAS(__mpishim_calls_v1_MOD_exscan_27, __mpishim_calls_v1_MOD_exscan_15);
ALIAS(__mpishim_calls_v1_MOD_exscan_28, __mpishim_calls_v1_MOD_exscan_16);
ALIAS(__mpishim_calls_v1_MOD_exscan_29, __mpishim_calls_v1_MOD_exscan_17);
ALIAS(__mpishim_calls_v1_MOD_exscan_30, __mpishim_calls_v1_MOD_exscan_17);
ALIAS(__mpishim_calls_v1_MOD_exscan_31, __mpishim_calls_v1_MOD_exscan_17);
ALIAS(__mpishim_calls_v1_MOD_exscan_32, __mpishim_calls_v1_MOD_exscan_17);
ALIAS(__mpishim_calls_v1_MOD_exscan_33, __mpishim_calls_v1_MOD_exscan_15);
ALIAS(__mpishim_calls_v1_MOD_exscan_34, __mpishim_calls_v1_MOD_exscan_16);
ALIAS(__mpishim_calls_v1_MOD_exscan_35, __mpishim_calls_v1_MOD_exscan_17);
ALIAS(__mpishim_calls_v1_MOD_exscan_36, __mpishim_calls_v1_MOD_exscan_17);
ALIAS(__mpishim_calls_v1_MOD_exscan_37, __mpishim_calls_v1_MOD_exscan_17);
ALIAS(__mpishim_calls_v1_MOD_exscan_38, __mpishim_calls_v1_MOD_exscan_17);
void __mpishim_calls_v1_MOD_exscan_39(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_exscan_40(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_41, __mpishim_calls_v1_MOD_exscan_39);
void __mpishim_calls_v1_MOD_exscan_42(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_long_double), DEFER(recv, IN_ANY_RANK),
        INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_exscan_43(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_long_double), DEFER(recv, IN_ANY_RANK),
        INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_44, __mpishim_calls_v1_MOD_exscan_42);
void __mpishim_calls_v1_MOD_exscan_45(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_long_double),
        INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_exscan_46(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_long_double),
        INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_47, __mpishim_calls_v1_MOD_exscan_45);
ALIAS(__mpishim_calls_v1_MOD_exscan_48, __mpishim_calls_v1_MOD_exscan_45);
ALIAS(__mpishim_calls_v1_MOD_exscan_49, __mpishim_calls_v1_MOD_exscan_46);
ALIAS(__mpishim_calls_v1_MOD_exscan_50, __mpishim_calls_v1_MOD_exscan_45);
ALIAS(__mpishim_calls_v1_MOD_exscan_51, __mpishim_calls_v1_MOD_exscan_45);
ALIAS(__mpishim_calls_v1_MOD_exscan_52, __mpishim_calls_v1_MOD_exscan_46);
ALIAS(__mpishim_calls_v1_MOD_exscan_53, __mpishim_calls_v1_MOD_exscan_45);
void __mpishim_calls_v1_MOD_exscan_54(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_exscan_55(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_56, __mpishim_calls_v1_MOD_exscan_54);
void __mpishim_calls_v1_MOD_exscan_57(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_float128), DEFER(recv, IN_ANY_RANK), INT(op,
        4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_exscan_58(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_float128), DEFER(recv, IN_ANY_RANK), INT(op,
        8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_59, __mpishim_calls_v1_MOD_exscan_57);
void __mpishim_calls_v1_MOD_exscan_60(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128), INT(op,
        4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_exscan_61(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128), INT(op,
        8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_62, __mpishim_calls_v1_MOD_exscan_60);
ALIAS(__mpishim_calls_v1_MOD_exscan_63, __mpishim_calls_v1_MOD_exscan_60);
ALIAS(__mpishim_calls_v1_MOD_exscan_64, __mpishim_calls_v1_MOD_exscan_61);
ALIAS(__mpishim_calls_v1_MOD_exscan_65, __mpishim_calls_v1_MOD_exscan_60);
ALIAS(__mpishim_calls_v1_MOD_exscan_66, __mpishim_calls_v1_MOD_exscan_60);
ALIAS(__mpishim_calls_v1_MOD_exscan_67, __mpishim_calls_v1_MOD_exscan_61);
ALIAS(__mpishim_calls_v1_MOD_exscan_68, __mpishim_calls_v1_MOD_exscan_60);
void __mpishim_calls_v1_MOD_exscan_69(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_exscan_70(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_71, __mpishim_calls_v1_MOD_exscan_69);
void __mpishim_calls_v1_MOD_exscan_72(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_long_double_Complex), DEFER(recv,
        IN_ANY_RANK), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_exscan_73(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_long_double_Complex), DEFER(recv,
        IN_ANY_RANK), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_74, __mpishim_calls_v1_MOD_exscan_72);
void __mpishim_calls_v1_MOD_exscan_75(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_exscan_76(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv,
        CFI_type_long_double_Complex), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_77, __mpishim_calls_v1_MOD_exscan_75);
ALIAS(__mpishim_calls_v1_MOD_exscan_78, __mpishim_calls_v1_MOD_exscan_75);
ALIAS(__mpishim_calls_v1_MOD_exscan_79, __mpishim_calls_v1_MOD_exscan_76);
ALIAS(__mpishim_calls_v1_MOD_exscan_80, __mpishim_calls_v1_MOD_exscan_75);
ALIAS(__mpishim_calls_v1_MOD_exscan_81, __mpishim_calls_v1_MOD_exscan_75);
ALIAS(__mpishim_calls_v1_MOD_exscan_82, __mpishim_calls_v1_MOD_exscan_76);
ALIAS(__mpishim_calls_v1_MOD_exscan_83, __mpishim_calls_v1_MOD_exscan_75);
void __mpishim_calls_v1_MOD_exscan_84(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_exscan_85(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_86, __mpishim_calls_v1_MOD_exscan_84);
void __mpishim_calls_v1_MOD_exscan_87(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_float128_Complex), DEFER(recv, IN_ANY_RANK),
        INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_exscan_88(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, WIDE(send, CFI_type_float128_Complex), DEFER(recv, IN_ANY_RANK),
        INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_89, __mpishim_calls_v1_MOD_exscan_87);
void __mpishim_calls_v1_MOD_exscan_90(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128_Complex),
        INT(op, 4), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_exscan_91(const mpishim_handle *comm, unread send, unread recv, unread
        op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_exscan(comm, DEFER(send, IN_ANY_RANK), WIDE(recv, CFI_type_float128_Complex),
        INT(op, 8), keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_exscan_92, __mpishim_calls_v1_MOD_exscan_90);
ALIAS(__mpishim_calls_v1_MOD_exscan_93, __mpishim_calls_v1_MOD_exscan_90);
ALIAS(__mpishim_calls_v1_MOD_exscan_94, __mpishim_calls_v1_MOD_exscan_91);
ALIAS(__mpishim_calls_v1_MOD_exscan_95, __mpishim_calls_v1_MOD_exscan_90);
ALIAS(__mpishim_calls_v1_MOD_exscan_96, __mpishim_calls_v1_MOD_exscan_90);
ALIAS(__mpishim_calls_v1_MOD_exscan_97, __mpishim_calls_v1_MOD_exscan_91);
ALIAS(__mpishim_calls_v1_MOD_exscan_98, __mpishim_calls_v1_MOD_exscan_90);
void __mpishim_calls_v1_MOD_mpishim_iexscan(const mpishim_handle *comm, unread send, unread recv,
        unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iexscan(comm, DEFER(send, IN_KEPT), DEFER(recv, IN_KEPT), SCALAR(op),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iexscan_1(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t
        send_length, size_t recv_length) {
    mpishim_fortran_v1_iexscan(comm, KEPT(STRINGS(send)), KEPT(STRINGS(recv)), SCALAR(op), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iexscan_2(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t
        send_length) {
    mpishim_fortran_v1_iexscan(comm, KEPT(STRINGS(send)), DEFER(recv, IN_KEPT), SCALAR(op),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iexscan_3(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t
        recv_length) {
    mpishim_fortran_v1_iexscan(comm, DEFER(send, IN_KEPT), KEPT(STRINGS(recv)), SCALAR(op),
        transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_iexscan_4, __mpishim_calls_v1_MOD_iexscan_3);
ALIAS(__mpishim_calls_v1_MOD_iexscan_5, __mpishim_calls_v1_MOD_iexscan_3);
void __mpishim_calls_v1_MOD_iexscan_6(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iexscan(comm, KEPT(WIDE(send, CFI_type_long_double)), KEPT(WIDE(recv,
        CFI_type_long_double)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iexscan_7(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iexscan(comm, KEPT(WIDE(send, CFI_type_long_double)), DEFER(recv, IN_KEPT),
        SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iexscan_8(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iexscan(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv, CFI_type_long_double)),
        SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_iexscan_9, __mpishim_calls_v1_MOD_iexscan_8);
ALIAS(__mpishim_calls_v1_MOD_iexscan_10, __mpishim_calls_v1_MOD_iexscan_8);
void __mpishim_calls_v1_MOD_iexscan_11(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iexscan(comm, KEPT(WIDE(send, CFI_type_float128)), KEPT(WIDE(recv,
        CFI_type_float128)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iexscan_12(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iexscan(comm, KEPT(WIDE(send, CFI_type_float128)), DEFER(recv, IN_KEPT),
        SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iexscan_13(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iexscan(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv, CFI_type_float128)),
        SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_iexscan_14, __mpishim_calls_v1_MOD_iexscan_13);
ALIAS(__mpishim_calls_v1_MOD_iexscan_15, __mpishim_calls_v1_MOD_iexscan_13);
void __mpishim_calls_v1_MOD_iexscan_16(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iexscan(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)), KEPT(WIDE(recv,
        CFI_type_long_double_Complex)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iexscan_17(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iexscan(comm, KEPT(WIDE(send, CFI_type_long_double_Complex)), DEFER(recv,
        IN_KEPT), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iexscan_18(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iexscan(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_long_double_Complex)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_iexscan_19, __mpishim_calls_v1_MOD_iexscan_18);
ALIAS(__mpishim_calls_v1_MOD_iexscan_20, __mpishim_calls_v1_MOD_iexscan_18);
void __mpishim_calls_v1_MOD_iexscan_21(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iexscan(comm, KEPT(WIDE(send, CFI_type_float128_Complex)), KEPT(WIDE(recv,
        CFI_type_float128_Complex)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iexscan_22(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iexscan(comm, KEPT(WIDE(send, CFI_type_float128_Complex)), DEFER(recv,
        IN_KEPT), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_iexscan_23(const mpishim_handle *comm, unread send, unread recv, unread
        op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_iexscan(comm, DEFER(send, IN_KEPT), KEPT(WIDE(recv,
        CFI_type_float128_Complex)), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
ALIAS(__mpishim_calls_v1_MOD_iexscan_24, __mpishim_calls_v1_MOD_iexscan_23);
ALIAS(__mpishim_calls_v1_MOD_iexscan_25, __mpishim_calls_v1_MOD_iexscan_23);
void __mpishim_calls_v1_MOD_mpishim_win_create(unread data, unread disp_unit, const mpishim_handle
        *comm, mpishim_handle *win, const mpishim_handle *info, const void *keywords_follow, unread
        ierror) {
    mpishim_fortran_v1_win_create(DEFER(data, IN_KEPT), SCALAR(disp_unit), comm, win, info,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_win_allocate(unread nbytes, unread element, unread disp_unit,
        const mpishim_handle *comm, mpishim_buffer *memory, mpishim_handle *win, const
        mpishim_handle *info, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_win_allocate(SCALAR(nbytes), SCALAR(element), SCALAR(disp_unit), comm,
        memory, win, info, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_win_allocate_shared(unread nbytes, unread element, unread
        disp_unit, const mpishim_handle *comm, mpishim_buffer *memory, mpishim_handle *win, const
        mpishim_handle *info, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_win_allocate_shared(SCALAR(nbytes), SCALAR(element), SCALAR(disp_unit), comm,
        memory, win, info, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_win_create_dynamic(const mpishim_handle *comm, mpishim_handle
        *win, const mpishim_handle *info, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_win_create_dynamic(comm, win, info, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_win_attach(const mpishim_handle *win, unread data, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_win_attach(win, DEFER(data, IN_KEPT), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_win_attach_1(const mpishim_handle *win, unread data, const void
        *keywords_follow, unread ierror, size_t data_length) {
    mpishim_fortran_v1_win_attach(win, KEPT(STRINGS(data)), keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_win_attach_2(const mpishim_handle *win, unread data, const void
        *keywords_follow, unread ierror, size_t data_length) {
    mpishim_fortran_v1_win_attach(win, KEPT(STRINGS(data)), keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_mpishim_win_detach(const mpishim_handle *win, unread data, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_win_detach(win, DEFER(data, IN_KEPT), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_win_detach_1(const mpishim_handle *win, unread data, const void
        *keywords_follow, unread ierror, size_t data_length) {
    mpishim_fortran_v1_win_detach(win, KEPT(STRINGS(data)), keywords_follow, INT(ierror, 4));
}
void __mpishim_calls_v1_MOD_win_detach_2(const mpishim_handle *win, unread data, const void
        *keywords_follow, unread ierror, size_t data_length) {
    mpishim_fortran_v1_win_detach(win, KEPT(STRINGS(data)), keywords_follow, INT(ierror, 8));
}
void __mpishim_calls_v1_MOD_mpishim_win_shared_query(const mpishim_handle *win, unread rank, unread
        element, mpishim_buffer *memory, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_win_shared_query(win, SCALAR(rank), SCALAR(element), memory, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_win_fence(const mpishim_handle *win, unread assertions, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_win_fence(win, SCALAR(assertions), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_win_lock(const mpishim_handle *win, unread rank, unread
        lock_type, unread assertions, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_win_lock(win, SCALAR(rank), SCALAR(lock_type), SCALAR(assertions),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_win_unlock(const mpishim_handle *win, unread rank, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_win_unlock(win, SCALAR(rank), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_win_flush(const mpishim_handle *win, unread rank, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_win_flush(win, SCALAR(rank), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_win_flush_local(const mpishim_handle *win, unread rank, const
        void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_win_flush_local(win, SCALAR(rank), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_win_post(const mpishim_handle *win, unread ranks, unread
        assertions, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_win_post(win, DEFER(ranks, IN_SHAPED), SCALAR(assertions), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_win_start(const mpishim_handle *win, unread ranks, unread
        assertions, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_win_start(win, DEFER(ranks, IN_SHAPED), SCALAR(assertions), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_win_complete(const mpishim_handle *win, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_win_complete(win, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_win_wait(const mpishim_handle *win, const void *keywords_follow,
        unread ierror) {
    mpishim_fortran_v1_win_wait(win, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_win_sync(const mpishim_handle *win, const void *keywords_follow,
        unread ierror) {
    mpishim_fortran_v1_win_sync(win, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_put(const mpishim_handle *win, unread data, unread rank, unread
        disp, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_put(win, DEFER(data, IN_KEPT), SCALAR(rank), SCALAR(disp), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_put_1(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t data_length)
        {
    mpishim_fortran_v1_put(win, KEPT(STRINGS(data)), INT(rank, 4), SCALAR(disp), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_put_2(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t data_length)
        {
    mpishim_fortran_v1_put(win, KEPT(STRINGS(data)), INT(rank, 8), SCALAR(disp), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_put_3(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_put(win, KEPT(WIDE(data, CFI_type_long_double)), INT(rank, 4), SCALAR(disp),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_put_4(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_put(win, KEPT(WIDE(data, CFI_type_long_double)), INT(rank, 8), SCALAR(disp),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_put_5(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_put(win, KEPT(WIDE(data, CFI_type_float128)), INT(rank, 4), SCALAR(disp),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_put_6(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_put(win, KEPT(WIDE(data, CFI_type_float128)), INT(rank, 8), SCALAR(disp),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_put_7(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_put(win, KEPT(WIDE(data, CFI_type_long_double_Complex)), INT(rank, 4),
        SCALAR(disp), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_put_8(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_put(win, KEPT(WIDE(data, CFI_type_long_double_Complex)), INT(rank, 8),
        SCALAR(disp), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_put_9(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_put(win, KEPT(WIDE(data, CFI_type_float128_Complex)), INT(rank, 4),
        SCALAR(disp), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_put_10(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_put(win, KEPT(WIDE(data, CFI_type_float128_Complex)), INT(rank, 8),
        SCALAR(disp), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_get(const mpishim_handle *win, unread data, unread rank, unread
        disp, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get(win, DEFER(data, IN_KEPT), SCALAR(rank), SCALAR(disp), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_1(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t data_length)
        {
    mpishim_fortran_v1_get(win, KEPT(STRINGS(data)), INT(rank, 4), SCALAR(disp), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_2(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror, size_t data_length)
        {
    mpishim_fortran_v1_get(win, KEPT(STRINGS(data)), INT(rank, 8), SCALAR(disp), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_3(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get(win, KEPT(WIDE(data, CFI_type_long_double)), INT(rank, 4), SCALAR(disp),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_4(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get(win, KEPT(WIDE(data, CFI_type_long_double)), INT(rank, 8), SCALAR(disp),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_5(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get(win, KEPT(WIDE(data, CFI_type_float128)), INT(rank, 4), SCALAR(disp),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_6(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get(win, KEPT(WIDE(data, CFI_type_float128)), INT(rank, 8), SCALAR(disp),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_7(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get(win, KEPT(WIDE(data, CFI_type_long_double_Complex)), INT(rank, 4),
        SCALAR(disp), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_8(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get(win, KEPT(WIDE(data, CFI_type_long_double_Complex)), INT(rank, 8),
        SCALAR(disp), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_9(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get(win, KEPT(WIDE(data, CFI_type_float128_Complex)), INT(rank, 4),
        SCALAR(disp), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_10(const mpishim_handle *win, unread data, unread rank, unread disp,
        mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get(win, KEPT(WIDE(data, CFI_type_float128_Complex)), INT(rank, 8),
        SCALAR(disp), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_accumulate(const mpishim_handle *win, unread data, unread rank,
        unread disp, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread
        ierror) {
    mpishim_fortran_v1_accumulate(win, DEFER(data, IN_KEPT), SCALAR(rank), SCALAR(disp), SCALAR(op),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_accumulate_1(const mpishim_handle *win, unread data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror,
        size_t data_length) {
    mpishim_fortran_v1_accumulate(win, KEPT(STRINGS(data)), INT(rank, 4), SCALAR(disp), SCALAR(op),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_accumulate_2(const mpishim_handle *win, unread data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror,
        size_t data_length) {
    mpishim_fortran_v1_accumulate(win, KEPT(STRINGS(data)), INT(rank, 8), SCALAR(disp), SCALAR(op),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_accumulate_3(const mpishim_handle *win, unread data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_accumulate(win, KEPT(WIDE(data, CFI_type_long_double)), INT(rank, 4),
        SCALAR(disp), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_accumulate_4(const mpishim_handle *win, unread data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_accumulate(win, KEPT(WIDE(data, CFI_type_long_double)), INT(rank, 8),
        SCALAR(disp), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_accumulate_5(const mpishim_handle *win, unread data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_accumulate(win, KEPT(WIDE(data, CFI_type_float128)), INT(rank, 4),
        SCALAR(disp), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_accumulate_6(const mpishim_handle *win, unread data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_accumulate(win, KEPT(WIDE(data, CFI_type_float128)), INT(rank, 8),
        SCALAR(disp), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_accumulate_7(const mpishim_handle *win, unread data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_accumulate(win, KEPT(WIDE(data, CFI_type_long_double_Complex)), INT(rank, 4),
        SCALAR(disp), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_accumulate_8(const mpishim_handle *win, unread data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_accumulate(win, KEPT(WIDE(data, CFI_type_long_double_Complex)), INT(rank, 8),
        SCALAR(disp), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_accumulate_9(const mpishim_handle *win, unread data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_accumulate(win, KEPT(WIDE(data, CFI_type_float128_Complex)), INT(rank, 4),
        SCALAR(disp), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_accumulate_10(const mpishim_handle *win, unread data, unread rank,
        unread disp, unread op, mpishim_transfer *transfer, const void *keywords_follow, unread
        ierror) {
    mpishim_fortran_v1_accumulate(win, KEPT(WIDE(data, CFI_type_float128_Complex)), INT(rank, 8),
        SCALAR(disp), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_get_accumulate(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, DEFER(origin, IN_KEPT), DEFER(result, IN_KEPT),
        SCALAR(rank), SCALAR(disp), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_1(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror, size_t origin_length, size_t result_length) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(STRINGS(origin)), KEPT(STRINGS(result)), INT(rank,
        4), SCALAR(disp), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_2(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror, size_t origin_length, size_t result_length) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(STRINGS(origin)), KEPT(STRINGS(result)), INT(rank,
        8), SCALAR(disp), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_3(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror, size_t origin_length) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(STRINGS(origin)), DEFER(result, IN_KEPT), INT(rank,
        4), SCALAR(disp), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_4(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror, size_t origin_length) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(STRINGS(origin)), DEFER(result, IN_KEPT), INT(rank,
        8), SCALAR(disp), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_5(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror, size_t result_length) {
    mpishim_fortran_v1_get_accumulate(win, DEFER(origin, IN_KEPT), KEPT(STRINGS(result)), INT(rank,
        4), SCALAR(disp), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_6(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror, size_t result_length) {
    mpishim_fortran_v1_get_accumulate(win, DEFER(origin, IN_KEPT), KEPT(STRINGS(result)), INT(rank,
        8), SCALAR(disp), SCALAR(op), transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_7(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_long_double)),
        KEPT(WIDE(result, CFI_type_long_double)), INT(rank, 4), SCALAR(disp), SCALAR(op), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_8(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_long_double)),
        KEPT(WIDE(result, CFI_type_long_double)), INT(rank, 8), SCALAR(disp), SCALAR(op), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_9(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_long_double)), DEFER(result,
        IN_KEPT), INT(rank, 4), SCALAR(disp), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_10(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_long_double)), DEFER(result,
        IN_KEPT), INT(rank, 8), SCALAR(disp), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_11(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_long_double)), INT(rank, 4), SCALAR(disp), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_12(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_long_double)), INT(rank, 8), SCALAR(disp), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_13(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_float128)), KEPT(WIDE(result,
        CFI_type_float128)), INT(rank, 4), SCALAR(disp), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_14(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_float128)), KEPT(WIDE(result,
        CFI_type_float128)), INT(rank, 8), SCALAR(disp), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_15(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_float128)), DEFER(result,
        IN_KEPT), INT(rank, 4), SCALAR(disp), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_16(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_float128)), DEFER(result,
        IN_KEPT), INT(rank, 8), SCALAR(disp), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_17(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_float128)), INT(rank, 4), SCALAR(disp), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_18(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_float128)), INT(rank, 8), SCALAR(disp), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_19(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_long_double_Complex)),
        KEPT(WIDE(result, CFI_type_long_double_Complex)), INT(rank, 4), SCALAR(disp), SCALAR(op),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_20(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_long_double_Complex)),
        KEPT(WIDE(result, CFI_type_long_double_Complex)), INT(rank, 8), SCALAR(disp), SCALAR(op),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_21(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_long_double_Complex)),
        DEFER(result, IN_KEPT), INT(rank, 4), SCALAR(disp), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_22(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_long_double_Complex)),
        DEFER(result, IN_KEPT), INT(rank, 8), SCALAR(disp), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_23(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_long_double_Complex)), INT(rank, 4), SCALAR(disp), SCALAR(op), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_24(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_long_double_Complex)), INT(rank, 8), SCALAR(disp), SCALAR(op), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_25(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_float128_Complex)),
        KEPT(WIDE(result, CFI_type_float128_Complex)), INT(rank, 4), SCALAR(disp), SCALAR(op),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_26(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_float128_Complex)),
        KEPT(WIDE(result, CFI_type_float128_Complex)), INT(rank, 8), SCALAR(disp), SCALAR(op),
        transfer, keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_27(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_float128_Complex)),
        DEFER(result, IN_KEPT), INT(rank, 4), SCALAR(disp), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_28(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, KEPT(WIDE(origin, CFI_type_float128_Complex)),
        DEFER(result, IN_KEPT), INT(rank, 8), SCALAR(disp), SCALAR(op), transfer, keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_29(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_float128_Complex)), INT(rank, 4), SCALAR(disp), SCALAR(op), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_get_accumulate_30(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, mpishim_transfer *transfer, const void
        *keywords_follow, unread ierror) {
    mpishim_fortran_v1_get_accumulate(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_float128_Complex)), INT(rank, 8), SCALAR(disp), SCALAR(op), transfer,
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_fetch_and_op(const mpishim_handle *win, unread origin, unread
        result, unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, DEFER(origin, IN_KEPT), DEFER(result, IN_KEPT),
        SCALAR(rank), SCALAR(disp), SCALAR(op), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_1(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror, size_t
        origin_length, size_t result_length) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(STRINGS(origin)), KEPT(STRINGS(result)), INT(rank, 4),
        SCALAR(disp), SCALAR(op), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_2(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror, size_t
        origin_length, size_t result_length) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(STRINGS(origin)), KEPT(STRINGS(result)), INT(rank, 8),
        SCALAR(disp), SCALAR(op), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_3(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror, size_t
        origin_length) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(STRINGS(origin)), DEFER(result, IN_KEPT), INT(rank,
        4), SCALAR(disp), SCALAR(op), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_4(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror, size_t
        origin_length) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(STRINGS(origin)), DEFER(result, IN_KEPT), INT(rank,
        8), SCALAR(disp), SCALAR(op), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_5(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror, size_t
        result_length) {
    mpishim_fortran_v1_fetch_and_op(win, DEFER(origin, IN_KEPT), KEPT(STRINGS(result)), INT(rank,
        4), SCALAR(disp), SCALAR(op), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_6(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror, size_t
        result_length) {
    mpishim_fortran_v1_fetch_and_op(win, DEFER(origin, IN_KEPT), KEPT(STRINGS(result)), INT(rank,
        8), SCALAR(disp), SCALAR(op), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_7(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_long_double)), KEPT(WIDE(result,
        CFI_type_long_double)), INT(rank, 4), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_8(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_long_double)), KEPT(WIDE(result,
        CFI_type_long_double)), INT(rank, 8), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_9(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_long_double)), DEFER(result,
        IN_KEPT), INT(rank, 4), SCALAR(disp), SCALAR(op), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_10(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_long_double)), DEFER(result,
        IN_KEPT), INT(rank, 8), SCALAR(disp), SCALAR(op), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_11(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_long_double)), INT(rank, 4), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_12(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_long_double)), INT(rank, 8), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_13(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_float128)), KEPT(WIDE(result,
        CFI_type_float128)), INT(rank, 4), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_14(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_float128)), KEPT(WIDE(result,
        CFI_type_float128)), INT(rank, 8), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_15(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_float128)), DEFER(result,
        IN_KEPT), INT(rank, 4), SCALAR(disp), SCALAR(op), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_16(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_float128)), DEFER(result,
        IN_KEPT), INT(rank, 8), SCALAR(disp), SCALAR(op), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_17(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_float128)), INT(rank, 4), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_18(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_float128)), INT(rank, 8), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_19(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_long_double_Complex)),
        KEPT(WIDE(result, CFI_type_long_double_Complex)), INT(rank, 4), SCALAR(disp), SCALAR(op),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_20(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_long_double_Complex)),
        KEPT(WIDE(result, CFI_type_long_double_Complex)), INT(rank, 8), SCALAR(disp), SCALAR(op),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_21(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_long_double_Complex)),
        DEFER(result, IN_KEPT), INT(rank, 4), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_22(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_long_double_Complex)),
        DEFER(result, IN_KEPT), INT(rank, 8), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_23(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_long_double_Complex)), INT(rank, 4), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_24(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_long_double_Complex)), INT(rank, 8), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_25(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_float128_Complex)),
        KEPT(WIDE(result, CFI_type_float128_Complex)), INT(rank, 4), SCALAR(disp), SCALAR(op),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_26(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_float128_Complex)),
        KEPT(WIDE(result, CFI_type_float128_Complex)), INT(rank, 8), SCALAR(disp), SCALAR(op),
        keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_27(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_float128_Complex)),
        DEFER(result, IN_KEPT), INT(rank, 4), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_28(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, KEPT(WIDE(origin, CFI_type_float128_Complex)),
        DEFER(result, IN_KEPT), INT(rank, 8), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_29(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_float128_Complex)), INT(rank, 4), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_fetch_and_op_30(const mpishim_handle *win, unread origin, unread result,
        unread rank, unread disp, unread op, const void *keywords_follow, unread ierror) {
    mpishim_fortran_v1_fetch_and_op(win, DEFER(origin, IN_KEPT), KEPT(WIDE(result,
        CFI_type_float128_Complex)), INT(rank, 8), SCALAR(disp), SCALAR(op), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_mpishim_compare_and_swap(const mpishim_handle *win, unread origin,
        unread compare, unread result, unread rank, unread disp, const void *keywords_follow, unread
        ierror) {
    mpishim_fortran_v1_compare_and_swap(win, DEFER(origin, IN_KEPT), DEFER(compare, IN_KEPT),
        DEFER(result, IN_KEPT), SCALAR(rank), SCALAR(disp), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_compare_and_swap_1(const mpishim_handle *win, unread origin, unread
        compare, unread result, unread rank, unread disp, const void *keywords_follow, unread
        ierror, size_t origin_length, size_t compare_length, size_t result_length) {
    mpishim_fortran_v1_compare_and_swap(win, KEPT(STRINGS(origin)), KEPT(STRINGS(compare)),
        KEPT(STRINGS(result)), SCALAR(rank), SCALAR(disp), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_compare_and_swap_2(const mpishim_handle *win, unread origin, unread
        compare, unread result, unread rank, unread disp, const void *keywords_follow, unread
        ierror) {
    mpishim_fortran_v1_compare_and_swap(win, KEPT(WIDE(origin, CFI_type_long_double)),
        KEPT(WIDE(compare, CFI_type_long_double)), KEPT(WIDE(result, CFI_type_long_double)),
        SCALAR(rank), SCALAR(disp), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_compare_and_swap_3(const mpishim_handle *win, unread origin, unread
        compare, unread result, unread rank, unread disp, const void *keywords_follow, unread
        ierror) {
    mpishim_fortran_v1_compare_and_swap(win, KEPT(WIDE(origin, CFI_type_float128)),
        KEPT(WIDE(compare, CFI_type_float128)), KEPT(WIDE(result, CFI_type_float128)), SCALAR(rank),
        SCALAR(disp), keywords_follow, SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_compare_and_swap_4(const mpishim_handle *win, unread origin, unread
        compare, unread result, unread rank, unread disp, const void *keywords_follow, unread
        ierror) {
    mpishim_fortran_v1_compare_and_swap(win, KEPT(WIDE(origin, CFI_type_long_double_Complex)),
        KEPT(WIDE(compare, CFI_type_long_double_Complex)), KEPT(WIDE(result,
        CFI_type_long_double_Complex)), SCALAR(rank), SCALAR(disp), keywords_follow,
        SCALAR(ierror));
}
void __mpishim_calls_v1_MOD_compare_and_swap_5(const mpishim_handle *win, unread origin, unread
        compare, unread result, unread rank, unread disp, const void *keywords_follow, unread
        ierror) {
    mpishim_fortran_v1_compare_and_swap(win, KEPT(WIDE(origin, CFI_type_float128_Complex)),
        KEPT(WIDE(compare, CFI_type_float128_Complex)), KEPT(WIDE(result,
        CFI_type_float128_Complex)), SCALAR(rank), SCALAR(disp), keywords_follow, SCALAR(ierror));
}
