/* Written by `make generate` from api/. Do not edit. */
#include "../gfortran.h"
#include "calls.h"
void __mpishim_calls_MOD_mpishim_finalize(unread ierror) {
    mpishim_fortran_finalize(ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_check(unread ierror) {
    mpishim_fortran_check(ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_abort(const mpishim_handle *comm, unread exit_status, unread
        ierror) {
    mpishim_fortran_abort(comm, ANY_RANK(exit_status), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_from_address(unread kind, const void * *address, mpishim_handle
        *handle, unread ierror) {
    mpishim_fortran_from_address(ANY_RANK(kind), address, handle, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_from_value(unread kind, unread value, mpishim_handle *handle,
        unread ierror) {
    mpishim_fortran_from_value(ANY_RANK(kind), ANY_RANK(value), handle, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_to_value(const mpishim_handle *handle, unread kind, unread value,
        unread ierror) {
    mpishim_fortran_to_value(handle, ANY_RANK(kind), ANY_RANK(value), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_from_standard(unread kind, unread value, mpishim_handle *handle,
        unread ierror) {
    mpishim_fortran_from_standard(ANY_RANK(kind), ANY_RANK(value), handle, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_to_standard(const mpishim_handle *handle, unread kind, unread
        value, unread ierror) {
    mpishim_fortran_to_standard(handle, ANY_RANK(kind), ANY_RANK(value), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_sizeof(unread kind, unread bytes, unread ierror) {
    mpishim_fortran_sizeof(ANY_RANK(kind), ANY_RANK(bytes), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_predefined(unread constant, mpishim_handle *handle, unread ierror)
        {
    mpishim_fortran_predefined(ANY_RANK(constant), handle, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_null(unread kind, mpishim_handle *handle, unread ierror) {
    mpishim_fortran_null(ANY_RANK(kind), handle, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_is_null(const mpishim_handle *handle, unread flag, unread ierror) {
    mpishim_fortran_is_null(handle, ANY_RANK(flag), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_dup(const mpishim_handle *handle, mpishim_handle *owned, unread
        ierror) {
    mpishim_fortran_dup(handle, owned, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_adopt(const mpishim_handle *handle, mpishim_handle *owned, unread
        ierror) {
    mpishim_fortran_adopt(handle, owned, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_reclaim(const mpishim_handle *handle, mpishim_handle *owned, unread
        ierror) {
    mpishim_fortran_reclaim(handle, owned, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_free(mpishim_handle *handle, unread ierror) {
    mpishim_fortran_free(handle, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_info_create(mpishim_handle *info, unread ierror) {
    mpishim_fortran_info_create(info, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_datatype_describe(const mpishim_handle *datatype,
        mpishim_datatype_info *description, unread ierror) {
    mpishim_fortran_datatype_describe(datatype, description, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_op_constant(const mpishim_handle *op, unread constant, unread
        ierror) {
    mpishim_fortran_op_constant(op, ANY_RANK(constant), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_comm_split(const mpishim_handle *comm, unread color, unread key,
        mpishim_handle *part, unread ierror) {
    mpishim_fortran_comm_split(comm, ANY_RANK(color), ANY_RANK(key), part, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_comm_rank(const mpishim_handle *comm, unread rank, unread ierror) {
    mpishim_fortran_comm_rank(comm, ANY_RANK(rank), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_comm_size(const mpishim_handle *comm, unread size, unread ierror) {
    mpishim_fortran_comm_size(comm, ANY_RANK(size), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_comm_require(const mpishim_handle *comm, unread requirement, unread
        ierror) {
    mpishim_fortran_comm_require(comm, ANY_RANK(requirement), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_comm_split_shared(const mpishim_handle *comm, unread key,
        mpishim_handle *part, unread ierror) {
    mpishim_fortran_comm_split_shared(comm, ANY_RANK(key), part, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_comm_is_inter(const mpishim_handle *comm, unread flag, unread
        ierror) {
    mpishim_fortran_comm_is_inter(comm, ANY_RANK(flag), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_comm_remote_size(const mpishim_handle *comm, unread size, unread
        ierror) {
    mpishim_fortran_comm_remote_size(comm, ANY_RANK(size), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_comm_topology(const mpishim_handle *comm, unread topology, unread
        ierror) {
    mpishim_fortran_comm_topology(comm, ANY_RANK(topology), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_comm_ndim(const mpishim_handle *comm, unread ndim, unread ierror) {
    mpishim_fortran_comm_ndim(comm, ANY_RANK(ndim), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_comm_dimension(const mpishim_handle *comm, unread dimension, unread
        extent, unread periodic, unread ierror) {
    mpishim_fortran_comm_dimension(comm, ANY_RANK(dimension), ANY_RANK(extent), ANY_RANK(periodic),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_comm_coordinate(const mpishim_handle *comm, unread rank, unread
        dimension, unread coordinate, unread ierror) {
    mpishim_fortran_comm_coordinate(comm, ANY_RANK(rank), ANY_RANK(dimension), ANY_RANK(coordinate),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_comm_shift(const mpishim_handle *comm, unread dimension, unread
        step, unread source, unread dest, unread ierror) {
    mpishim_fortran_comm_shift(comm, ANY_RANK(dimension), ANY_RANK(step), ANY_RANK(source),
        ANY_RANK(dest), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_rank_from_native(unread native, unread rank, unread ierror) {
    mpishim_fortran_rank_from_native(ANY_RANK(native), ANY_RANK(rank), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_rank_to_native(unread rank, unread native, unread ierror) {
    mpishim_fortran_rank_to_native(ANY_RANK(rank), ANY_RANK(native), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_f2c_array(unread kind, unread fortran, unread native, unread
        ierror) {
    mpishim_fortran_f2c_array(ANY_RANK(kind), ANY_RANK(fortran), ANY_RANK(native),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_c2f_array(unread kind, unread native, unread fortran, unread
        ierror) {
    mpishim_fortran_c2f_array(ANY_RANK(kind), ANY_RANK(native), ANY_RANK(fortran),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_status_from_native(unread native, const mpishim_handle *datatype,
        mpishim_status *status, unread ierror) {
    mpishim_fortran_status_from_native(ANY_RANK(native), datatype, status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_status_to_native(const mpishim_status *status, const mpishim_handle
        *datatype, unread native, unread ierror) {
    mpishim_fortran_status_to_native(status, datatype, ANY_RANK(native), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_status_sizeof(unread bytes, unread ierror) {
    mpishim_fortran_status_sizeof(ANY_RANK(bytes), ANY_RANK(ierror));
}
void mpishim_gfortran_sentinel_f2c(argument variable, void * *address, argument ierror) {
    mpishim_fortran_sentinel_f2c(variable, address, ierror);
}
void __mpishim_calls_MOD_mpishim_sentinel_get(unread sentinel, void * *address, unread ierror) {
    mpishim_fortran_sentinel_get(ANY_RANK(sentinel), address, ANY_RANK(ierror));
}
void mpishim_gfortran_sentinel_register(unread sentinel, argument variable, argument ierror) {
    mpishim_fortran_sentinel_register(INT4(sentinel), variable, ierror);
}
void mpishim_gfortran_sentinel_register_1(unread sentinel, argument variable, argument ierror) {
    mpishim_fortran_sentinel_register(INT8(sentinel), variable, ierror);
}
void mpishim_gfortran_buffer_from_array(argument data, mpishim_buffer *buffer, argument ierror) {
    mpishim_fortran_buffer_from_array(data, buffer, ierror);
}
void __mpishim_calls_MOD_mpishim_buffer_wrap(const void * *address, unread nbytes, unread element,
        unread flags, mpishim_buffer *buffer, unread ierror) {
    mpishim_fortran_buffer_wrap(address, ANY_RANK(nbytes), ANY_RANK(element), ANY_RANK(flags),
        buffer, ANY_RANK(ierror));
}
void mpishim_gfortran_buffer_section(argument data, unread count, unread displacement,
        mpishim_buffer *section, const mpishim_handle *datatype, argument ierror) {
    mpishim_fortran_buffer_section(data, INT4(count), INT4(displacement), section, datatype,
        ierror);
}
void mpishim_gfortran_buffer_section_1(argument data, unread count, unread displacement,
        mpishim_buffer *section, const mpishim_handle *datatype, argument ierror) {
    mpishim_fortran_buffer_section(data, INT4(count), INT8(displacement), section, datatype,
        ierror);
}
void mpishim_gfortran_buffer_section_2(argument data, unread count, unread displacement,
        mpishim_buffer *section, const mpishim_handle *datatype, argument ierror) {
    mpishim_fortran_buffer_section(data, INT8(count), INT4(displacement), section, datatype,
        ierror);
}
void mpishim_gfortran_buffer_section_3(argument data, unread count, unread displacement,
        mpishim_buffer *section, const mpishim_handle *datatype, argument ierror) {
    mpishim_fortran_buffer_section(data, INT8(count), INT8(displacement), section, datatype,
        ierror);
}
void mpishim_gfortran_buffer_size(argument data, argument count, argument nbytes, argument ierror) {
    mpishim_fortran_buffer_size(data, count, nbytes, ierror);
}
void __mpishim_calls_MOD_mpishim_alloc_mem(unread nbytes, unread element, mpishim_buffer *buffer,
        const mpishim_handle *info, unread ierror) {
    mpishim_fortran_alloc_mem(ANY_RANK(nbytes), ANY_RANK(element), buffer, info, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_free_mem(mpishim_buffer *buffer, unread ierror) {
    mpishim_fortran_free_mem(buffer, ANY_RANK(ierror));
}
void mpishim_gfortran_map(argument data, unread options, mpishim_mapping *mapping, argument ierror)
        {
    mpishim_fortran_map(data, INT4(options), mapping, ierror);
}
void mpishim_gfortran_map_1(argument data, unread options, mpishim_mapping *mapping, argument
        ierror) {
    mpishim_fortran_map(data, INT8(options), mapping, ierror);
}
void __mpishim_calls_MOD_mpishim_unmap(mpishim_mapping *mapping, unread ierror) {
    mpishim_fortran_unmap(mapping, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_gpu_aware(unread device, unread answer, unread ierror) {
    mpishim_fortran_gpu_aware(ANY_RANK(device), ANY_RANK(answer), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_gpu_aware_set(unread answer, unread ierror) {
    mpishim_fortran_gpu_aware_set(ANY_RANK(answer), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_send(const mpishim_handle *comm, unread data, unread dest, unread
        tag, unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_send(comm, ANY_RANK(data), ANY_RANK(dest), ANY_RANK(tag), UNUSED(no_transfer),
        ANY_RANK(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_send_1(const mpishim_handle *comm, unread data, unread dest, unread tag,
        unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_send(comm, SCALAR(data), INT4(dest), INT4(tag), UNUSED(no_transfer), INT4(mode),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_send_2(const mpishim_handle *comm, unread data, unread dest, unread tag,
        unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_send(comm, SCALAR(data), INT4(dest), INT4(tag), UNUSED(no_transfer), INT8(mode),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_send_3(const mpishim_handle *comm, unread data, unread dest, unread tag,
        unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_send(comm, SCALAR(data), INT4(dest), INT8(tag), UNUSED(no_transfer), INT4(mode),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_send_4(const mpishim_handle *comm, unread data, unread dest, unread tag,
        unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_send(comm, SCALAR(data), INT4(dest), INT8(tag), UNUSED(no_transfer), INT8(mode),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_send_5(const mpishim_handle *comm, unread data, unread dest, unread tag,
        unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_send(comm, SCALAR(data), INT8(dest), INT4(tag), UNUSED(no_transfer), INT4(mode),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_send_6(const mpishim_handle *comm, unread data, unread dest, unread tag,
        unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_send(comm, SCALAR(data), INT8(dest), INT4(tag), UNUSED(no_transfer), INT8(mode),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_send_7(const mpishim_handle *comm, unread data, unread dest, unread tag,
        unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_send(comm, SCALAR(data), INT8(dest), INT8(tag), UNUSED(no_transfer), INT4(mode),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_send_8(const mpishim_handle *comm, unread data, unread dest, unread tag,
        unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_send(comm, SCALAR(data), INT8(dest), INT8(tag), UNUSED(no_transfer), INT8(mode),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_send_9(const mpishim_handle *comm, unread data, unread dest, unread tag,
        unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_send(comm, SHAPED(data), INT4(dest), INT4(tag), UNUSED(no_transfer),
        ANY_RANK(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_send_10(const mpishim_handle *comm, unread data, unread dest, unread tag,
        unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_send(comm, SHAPED(data), INT4(dest), INT8(tag), UNUSED(no_transfer),
        ANY_RANK(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_send_11(const mpishim_handle *comm, unread data, unread dest, unread tag,
        unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_send(comm, SHAPED(data), INT8(dest), INT4(tag), UNUSED(no_transfer),
        ANY_RANK(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_send_12(const mpishim_handle *comm, unread data, unread dest, unread tag,
        unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_send(comm, SHAPED(data), INT8(dest), INT8(tag), UNUSED(no_transfer),
        ANY_RANK(mode), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_send_13, __mpishim_calls_MOD_send_9);
ALIAS(__mpishim_calls_MOD_send_14, __mpishim_calls_MOD_send_10);
ALIAS(__mpishim_calls_MOD_send_15, __mpishim_calls_MOD_send_11);
ALIAS(__mpishim_calls_MOD_send_16, __mpishim_calls_MOD_send_12);
ALIAS(__mpishim_calls_MOD_send_17, __mpishim_calls_MOD_send_9);
ALIAS(__mpishim_calls_MOD_send_18, __mpishim_calls_MOD_send_10);
ALIAS(__mpishim_calls_MOD_send_19, __mpishim_calls_MOD_send_11);
ALIAS(__mpishim_calls_MOD_send_20, __mpishim_calls_MOD_send_12);
ALIAS(__mpishim_calls_MOD_send_21, __mpishim_calls_MOD_send_9);
ALIAS(__mpishim_calls_MOD_send_22, __mpishim_calls_MOD_send_10);
ALIAS(__mpishim_calls_MOD_send_23, __mpishim_calls_MOD_send_11);
ALIAS(__mpishim_calls_MOD_send_24, __mpishim_calls_MOD_send_12);
void mpishim_gfortran_send_25(const mpishim_handle *comm, argument data, unread dest, unread tag,
        mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_send(comm, data, INT4(dest), INT4(tag), transfer, INT4(mode), ierror);
}
void mpishim_gfortran_send_26(const mpishim_handle *comm, argument data, unread dest, unread tag,
        mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_send(comm, data, INT4(dest), INT4(tag), transfer, INT8(mode), ierror);
}
void mpishim_gfortran_send_27(const mpishim_handle *comm, argument data, unread dest, unread tag,
        mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_send(comm, data, INT4(dest), INT8(tag), transfer, INT4(mode), ierror);
}
void mpishim_gfortran_send_28(const mpishim_handle *comm, argument data, unread dest, unread tag,
        mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_send(comm, data, INT4(dest), INT8(tag), transfer, INT8(mode), ierror);
}
void mpishim_gfortran_send_29(const mpishim_handle *comm, argument data, unread dest, unread tag,
        mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_send(comm, data, INT8(dest), INT4(tag), transfer, INT4(mode), ierror);
}
void mpishim_gfortran_send_30(const mpishim_handle *comm, argument data, unread dest, unread tag,
        mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_send(comm, data, INT8(dest), INT4(tag), transfer, INT8(mode), ierror);
}
void mpishim_gfortran_send_31(const mpishim_handle *comm, argument data, unread dest, unread tag,
        mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_send(comm, data, INT8(dest), INT8(tag), transfer, INT4(mode), ierror);
}
void mpishim_gfortran_send_32(const mpishim_handle *comm, argument data, unread dest, unread tag,
        mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_send(comm, data, INT8(dest), INT8(tag), transfer, INT8(mode), ierror);
}
void __mpishim_calls_MOD_mpishim_recv(const mpishim_handle *comm, unread data, unread source, unread
        tag, mpishim_status *status, unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_recv(comm, ANY_RANK(data), ANY_RANK(source), ANY_RANK(tag), status,
        UNUSED(no_transfer), ANY_RANK(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_recv_1(const mpishim_handle *comm, unread data, unread source, unread tag,
        mpishim_status *status, unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_recv(comm, SCALAR(data), INT4(source), INT4(tag), status, UNUSED(no_transfer),
        INT4(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_recv_2(const mpishim_handle *comm, unread data, unread source, unread tag,
        mpishim_status *status, unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_recv(comm, SCALAR(data), INT4(source), INT4(tag), status, UNUSED(no_transfer),
        INT8(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_recv_3(const mpishim_handle *comm, unread data, unread source, unread tag,
        mpishim_status *status, unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_recv(comm, SCALAR(data), INT4(source), INT8(tag), status, UNUSED(no_transfer),
        INT4(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_recv_4(const mpishim_handle *comm, unread data, unread source, unread tag,
        mpishim_status *status, unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_recv(comm, SCALAR(data), INT4(source), INT8(tag), status, UNUSED(no_transfer),
        INT8(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_recv_5(const mpishim_handle *comm, unread data, unread source, unread tag,
        mpishim_status *status, unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_recv(comm, SCALAR(data), INT8(source), INT4(tag), status, UNUSED(no_transfer),
        INT4(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_recv_6(const mpishim_handle *comm, unread data, unread source, unread tag,
        mpishim_status *status, unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_recv(comm, SCALAR(data), INT8(source), INT4(tag), status, UNUSED(no_transfer),
        INT8(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_recv_7(const mpishim_handle *comm, unread data, unread source, unread tag,
        mpishim_status *status, unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_recv(comm, SCALAR(data), INT8(source), INT8(tag), status, UNUSED(no_transfer),
        INT4(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_recv_8(const mpishim_handle *comm, unread data, unread source, unread tag,
        mpishim_status *status, unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_recv(comm, SCALAR(data), INT8(source), INT8(tag), status, UNUSED(no_transfer),
        INT8(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_recv_9(const mpishim_handle *comm, unread data, unread source, unread tag,
        mpishim_status *status, unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_recv(comm, SHAPED(data), INT4(source), INT4(tag), status, UNUSED(no_transfer),
        ANY_RANK(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_recv_10(const mpishim_handle *comm, unread data, unread source, unread tag,
        mpishim_status *status, unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_recv(comm, SHAPED(data), INT4(source), INT8(tag), status, UNUSED(no_transfer),
        ANY_RANK(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_recv_11(const mpishim_handle *comm, unread data, unread source, unread tag,
        mpishim_status *status, unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_recv(comm, SHAPED(data), INT8(source), INT4(tag), status, UNUSED(no_transfer),
        ANY_RANK(mode), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_recv_12(const mpishim_handle *comm, unread data, unread source, unread tag,
        mpishim_status *status, unread no_transfer, unread mode, unread ierror) {
    mpishim_fortran_recv(comm, SHAPED(data), INT8(source), INT8(tag), status, UNUSED(no_transfer),
        ANY_RANK(mode), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_recv_13, __mpishim_calls_MOD_recv_9);
ALIAS(__mpishim_calls_MOD_recv_14, __mpishim_calls_MOD_recv_10);
ALIAS(__mpishim_calls_MOD_recv_15, __mpishim_calls_MOD_recv_11);
ALIAS(__mpishim_calls_MOD_recv_16, __mpishim_calls_MOD_recv_12);
ALIAS(__mpishim_calls_MOD_recv_17, __mpishim_calls_MOD_recv_9);
ALIAS(__mpishim_calls_MOD_recv_18, __mpishim_calls_MOD_recv_10);
ALIAS(__mpishim_calls_MOD_recv_19, __mpishim_calls_MOD_recv_11);
ALIAS(__mpishim_calls_MOD_recv_20, __mpishim_calls_MOD_recv_12);
ALIAS(__mpishim_calls_MOD_recv_21, __mpishim_calls_MOD_recv_9);
ALIAS(__mpishim_calls_MOD_recv_22, __mpishim_calls_MOD_recv_10);
ALIAS(__mpishim_calls_MOD_recv_23, __mpishim_calls_MOD_recv_11);
ALIAS(__mpishim_calls_MOD_recv_24, __mpishim_calls_MOD_recv_12);
void mpishim_gfortran_recv_25(const mpishim_handle *comm, argument data, unread source, unread tag,
        mpishim_status *status, mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_recv(comm, data, INT4(source), INT4(tag), status, transfer, INT4(mode), ierror);
}
void mpishim_gfortran_recv_26(const mpishim_handle *comm, argument data, unread source, unread tag,
        mpishim_status *status, mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_recv(comm, data, INT4(source), INT4(tag), status, transfer, INT8(mode), ierror);
}
void mpishim_gfortran_recv_27(const mpishim_handle *comm, argument data, unread source, unread tag,
        mpishim_status *status, mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_recv(comm, data, INT4(source), INT8(tag), status, transfer, INT4(mode), ierror);
}
void mpishim_gfortran_recv_28(const mpishim_handle *comm, argument data, unread source, unread tag,
        mpishim_status *status, mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_recv(comm, data, INT4(source), INT8(tag), status, transfer, INT8(mode), ierror);
}
void mpishim_gfortran_recv_29(const mpishim_handle *comm, argument data, unread source, unread tag,
        mpishim_status *status, mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_recv(comm, data, INT8(source), INT4(tag), status, transfer, INT4(mode), ierror);
}
void mpishim_gfortran_recv_30(const mpishim_handle *comm, argument data, unread source, unread tag,
        mpishim_status *status, mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_recv(comm, data, INT8(source), INT4(tag), status, transfer, INT8(mode), ierror);
}
void mpishim_gfortran_recv_31(const mpishim_handle *comm, argument data, unread source, unread tag,
        mpishim_status *status, mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_recv(comm, data, INT8(source), INT8(tag), status, transfer, INT4(mode), ierror);
}
void mpishim_gfortran_recv_32(const mpishim_handle *comm, argument data, unread source, unread tag,
        mpishim_status *status, mpishim_transfer *transfer, unread mode, argument ierror) {
    mpishim_fortran_recv(comm, data, INT8(source), INT8(tag), status, transfer, INT8(mode), ierror);
}
void __mpishim_calls_MOD_mpishim_sendrecv(const mpishim_handle *comm, unread send, unread dest,
        unread send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, ANY_RANK(send), ANY_RANK(dest), ANY_RANK(send_tag),
        ANY_RANK(recv), ANY_RANK(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_1(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SCALAR(send), INT4(dest), INT4(send_tag), SCALAR(recv),
        INT4(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_2(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SCALAR(send), INT4(dest), INT4(send_tag), SCALAR(recv),
        INT8(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_3(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SCALAR(send), INT4(dest), INT8(send_tag), SCALAR(recv),
        INT4(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_4(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SCALAR(send), INT4(dest), INT8(send_tag), SCALAR(recv),
        INT8(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_5(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SCALAR(send), INT8(dest), INT4(send_tag), SCALAR(recv),
        INT4(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_6(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SCALAR(send), INT8(dest), INT4(send_tag), SCALAR(recv),
        INT8(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_7(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SCALAR(send), INT8(dest), INT8(send_tag), SCALAR(recv),
        INT4(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_8(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SCALAR(send), INT8(dest), INT8(send_tag), SCALAR(recv),
        INT8(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_9(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SCALAR(send), INT4(dest), INT4(send_tag), SHAPED(recv),
        ANY_RANK(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_10(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SCALAR(send), INT4(dest), INT8(send_tag), SHAPED(recv),
        ANY_RANK(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_11(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SCALAR(send), INT8(dest), INT4(send_tag), SHAPED(recv),
        ANY_RANK(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_12(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SCALAR(send), INT8(dest), INT8(send_tag), SHAPED(recv),
        ANY_RANK(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_sendrecv_13, __mpishim_calls_MOD_sendrecv_9);
ALIAS(__mpishim_calls_MOD_sendrecv_14, __mpishim_calls_MOD_sendrecv_10);
ALIAS(__mpishim_calls_MOD_sendrecv_15, __mpishim_calls_MOD_sendrecv_11);
ALIAS(__mpishim_calls_MOD_sendrecv_16, __mpishim_calls_MOD_sendrecv_12);
ALIAS(__mpishim_calls_MOD_sendrecv_17, __mpishim_calls_MOD_sendrecv_9);
ALIAS(__mpishim_calls_MOD_sendrecv_18, __mpishim_calls_MOD_sendrecv_10);
ALIAS(__mpishim_calls_MOD_sendrecv_19, __mpishim_calls_MOD_sendrecv_11);
ALIAS(__mpishim_calls_MOD_sendrecv_20, __mpishim_calls_MOD_sendrecv_12);
ALIAS(__mpishim_calls_MOD_sendrecv_21, __mpishim_calls_MOD_sendrecv_9);
ALIAS(__mpishim_calls_MOD_sendrecv_22, __mpishim_calls_MOD_sendrecv_10);
ALIAS(__mpishim_calls_MOD_sendrecv_23, __mpishim_calls_MOD_sendrecv_11);
ALIAS(__mpishim_calls_MOD_sendrecv_24, __mpishim_calls_MOD_sendrecv_12);
void __mpishim_calls_MOD_sendrecv_25(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SHAPED(send), INT4(dest), INT4(send_tag), SCALAR(recv),
        ANY_RANK(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_26(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SHAPED(send), INT4(dest), INT8(send_tag), SCALAR(recv),
        ANY_RANK(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_27(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SHAPED(send), INT8(dest), INT4(send_tag), SCALAR(recv),
        ANY_RANK(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_28(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SHAPED(send), INT8(dest), INT8(send_tag), SCALAR(recv),
        ANY_RANK(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_29(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SHAPED(send), INT4(dest), ANY_RANK(send_tag), SHAPED(recv),
        ANY_RANK(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_sendrecv_30(const mpishim_handle *comm, unread send, unread dest, unread
        send_tag, unread recv, unread source, unread recv_tag, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_sendrecv(comm, SHAPED(send), INT8(dest), ANY_RANK(send_tag), SHAPED(recv),
        ANY_RANK(source), ANY_RANK(recv_tag), status, ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_sendrecv_31, __mpishim_calls_MOD_sendrecv_29);
ALIAS(__mpishim_calls_MOD_sendrecv_32, __mpishim_calls_MOD_sendrecv_30);
ALIAS(__mpishim_calls_MOD_sendrecv_33, __mpishim_calls_MOD_sendrecv_29);
ALIAS(__mpishim_calls_MOD_sendrecv_34, __mpishim_calls_MOD_sendrecv_30);
ALIAS(__mpishim_calls_MOD_sendrecv_35, __mpishim_calls_MOD_sendrecv_29);
ALIAS(__mpishim_calls_MOD_sendrecv_36, __mpishim_calls_MOD_sendrecv_30);
ALIAS(__mpishim_calls_MOD_sendrecv_37, __mpishim_calls_MOD_sendrecv_25);
ALIAS(__mpishim_calls_MOD_sendrecv_38, __mpishim_calls_MOD_sendrecv_26);
ALIAS(__mpishim_calls_MOD_sendrecv_39, __mpishim_calls_MOD_sendrecv_27);
ALIAS(__mpishim_calls_MOD_sendrecv_40, __mpishim_calls_MOD_sendrecv_28);
ALIAS(__mpishim_calls_MOD_sendrecv_41, __mpishim_calls_MOD_sendrecv_29);
ALIAS(__mpishim_calls_MOD_sendrecv_42, __mpishim_calls_MOD_sendrecv_30);
ALIAS(__mpishim_calls_MOD_sendrecv_43, __mpishim_calls_MOD_sendrecv_29);
ALIAS(__mpishim_calls_MOD_sendrecv_44, __mpishim_calls_MOD_sendrecv_30);
ALIAS(__mpishim_calls_MOD_sendrecv_45, __mpishim_calls_MOD_sendrecv_29);
ALIAS(__mpishim_calls_MOD_sendrecv_46, __mpishim_calls_MOD_sendrecv_30);
ALIAS(__mpishim_calls_MOD_sendrecv_47, __mpishim_calls_MOD_sendrecv_29);
ALIAS(__mpishim_calls_MOD_sendrecv_48, __mpishim_calls_MOD_sendrecv_30);
ALIAS(__mpishim_calls_MOD_sendrecv_49, __mpishim_calls_MOD_sendrecv_25);
ALIAS(__mpishim_calls_MOD_sendrecv_50, __mpishim_calls_MOD_sendrecv_26);
ALIAS(__mpishim_calls_MOD_sendrecv_51, __mpishim_calls_MOD_sendrecv_27);
ALIAS(__mpishim_calls_MOD_sendrecv_52, __mpishim_calls_MOD_sendrecv_28);
ALIAS(__mpishim_calls_MOD_sendrecv_53, __mpishim_calls_MOD_sendrecv_29);
ALIAS(__mpishim_calls_MOD_sendrecv_54, __mpishim_calls_MOD_sendrecv_30);
ALIAS(__mpishim_calls_MOD_sendrecv_55, __mpishim_calls_MOD_sendrecv_29);
ALIAS(__mpishim_calls_MOD_sendrecv_56, __mpishim_calls_MOD_sendrecv_30);
ALIAS(__mpishim_calls_MOD_sendrecv_57, __mpishim_calls_MOD_sendrecv_29);
ALIAS(__mpishim_calls_MOD_sendrecv_58, __mpishim_calls_MOD_sendrecv_30);
ALIAS(__mpishim_calls_MOD_sendrecv_59, __mpishim_calls_MOD_sendrecv_29);
ALIAS(__mpishim_calls_MOD_sendrecv_60, __mpishim_calls_MOD_sendrecv_30);
ALIAS(__mpishim_calls_MOD_sendrecv_61, __mpishim_calls_MOD_sendrecv_25);
ALIAS(__mpishim_calls_MOD_sendrecv_62, __mpishim_calls_MOD_sendrecv_26);
ALIAS(__mpishim_calls_MOD_sendrecv_63, __mpishim_calls_MOD_sendrecv_27);
ALIAS(__mpishim_calls_MOD_sendrecv_64, __mpishim_calls_MOD_sendrecv_28);
ALIAS(__mpishim_calls_MOD_sendrecv_65, __mpishim_calls_MOD_sendrecv_29);
ALIAS(__mpishim_calls_MOD_sendrecv_66, __mpishim_calls_MOD_sendrecv_30);
ALIAS(__mpishim_calls_MOD_sendrecv_67, __mpishim_calls_MOD_sendrecv_29);
ALIAS(__mpishim_calls_MOD_sendrecv_68, __mpishim_calls_MOD_sendrecv_30);
ALIAS(__mpishim_calls_MOD_sendrecv_69, __mpishim_calls_MOD_sendrecv_29);
ALIAS(__mpishim_calls_MOD_sendrecv_70, __mpishim_calls_MOD_sendrecv_30);
ALIAS(__mpishim_calls_MOD_sendrecv_71, __mpishim_calls_MOD_sendrecv_29);
ALIAS(__mpishim_calls_MOD_sendrecv_72, __mpishim_calls_MOD_sendrecv_30);
void __mpishim_calls_MOD_mpishim_probe(const mpishim_handle *comm, unread source, unread tag, unread
        element, mpishim_status *status, const mpishim_handle *datatype, unread ierror) {
    mpishim_fortran_probe(comm, ANY_RANK(source), ANY_RANK(tag), ANY_RANK(element), status,
        datatype, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_iprobe(const mpishim_handle *comm, unread source, unread tag,
        unread element, unread found, mpishim_status *status, const mpishim_handle *datatype, unread
        ierror) {
    mpishim_fortran_iprobe(comm, ANY_RANK(source), ANY_RANK(tag), ANY_RANK(element),
        ANY_RANK(found), status, datatype, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_start(const mpishim_transfer *transfer, unread ierror) {
    mpishim_fortran_start(transfer, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_cancel(const mpishim_transfer *transfer, unread ierror) {
    mpishim_fortran_cancel(transfer, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_test(mpishim_transfer *transfer, unread done, mpishim_status
        *status, unread ierror) {
    mpishim_fortran_test(transfer, ANY_RANK(done), status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_wait(mpishim_transfer *transfer, mpishim_status *status, unread
        ierror) {
    mpishim_fortran_wait(transfer, status, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_transfer_free(mpishim_transfer *transfer, unread ierror) {
    mpishim_fortran_transfer_free(transfer, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_bsend_attach(unread nbytes, unread messages, unread ierror) {
    mpishim_fortran_bsend_attach(ANY_RANK(nbytes), ANY_RANK(messages), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_bsend_detach(unread ierror) {
    mpishim_fortran_bsend_detach(ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_barrier(const mpishim_handle *comm, unread ierror) {
    mpishim_fortran_barrier(comm, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_ibarrier(const mpishim_handle *comm, mpishim_transfer *transfer,
        unread ierror) {
    mpishim_fortran_ibarrier(comm, transfer, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_broadcast(const mpishim_handle *comm, unread data, unread root,
        unread ierror) {
    mpishim_fortran_broadcast(comm, ANY_RANK(data), ANY_RANK(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_broadcast_1(const mpishim_handle *comm, unread data, unread root, unread
        ierror) {
    mpishim_fortran_broadcast(comm, SCALAR(data), INT4(root), INT4(ierror));
}
void __mpishim_calls_MOD_broadcast_2(const mpishim_handle *comm, unread data, unread root, unread
        ierror) {
    mpishim_fortran_broadcast(comm, SCALAR(data), INT4(root), INT8(ierror));
}
void __mpishim_calls_MOD_broadcast_3(const mpishim_handle *comm, unread data, unread root, unread
        ierror) {
    mpishim_fortran_broadcast(comm, SCALAR(data), INT8(root), INT4(ierror));
}
void __mpishim_calls_MOD_broadcast_4(const mpishim_handle *comm, unread data, unread root, unread
        ierror) {
    mpishim_fortran_broadcast(comm, SCALAR(data), INT8(root), INT8(ierror));
}
void __mpishim_calls_MOD_broadcast_5(const mpishim_handle *comm, unread data, unread root, unread
        ierror) {
    mpishim_fortran_broadcast(comm, SHAPED(data), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_broadcast_6(const mpishim_handle *comm, unread data, unread root, unread
        ierror) {
    mpishim_fortran_broadcast(comm, SHAPED(data), INT8(root), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_broadcast_7, __mpishim_calls_MOD_broadcast_5);
ALIAS(__mpishim_calls_MOD_broadcast_8, __mpishim_calls_MOD_broadcast_6);
ALIAS(__mpishim_calls_MOD_broadcast_9, __mpishim_calls_MOD_broadcast_5);
ALIAS(__mpishim_calls_MOD_broadcast_10, __mpishim_calls_MOD_broadcast_6);
ALIAS(__mpishim_calls_MOD_broadcast_11, __mpishim_calls_MOD_broadcast_5);
ALIAS(__mpishim_calls_MOD_broadcast_12, __mpishim_calls_MOD_broadcast_6);
void mpishim_gfortran_ibroadcast(const mpishim_handle *comm, argument data, unread root,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_ibroadcast(comm, data, INT4(root), transfer, ierror);
}
void mpishim_gfortran_ibroadcast_1(const mpishim_handle *comm, argument data, unread root,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_ibroadcast(comm, data, INT8(root), transfer, ierror);
}
void __mpishim_calls_MOD_mpishim_gather(const mpishim_handle *comm, unread send, unread recv, unread
        root, unread ierror) {
    mpishim_fortran_gather(comm, ANY_RANK(send), ANY_RANK(recv), ANY_RANK(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_gather_1(const mpishim_handle *comm, unread send, unread recv, unread root,
        unread ierror) {
    mpishim_fortran_gather(comm, SCALAR(send), SCALAR(recv), INT4(root), INT4(ierror));
}
void __mpishim_calls_MOD_gather_2(const mpishim_handle *comm, unread send, unread recv, unread root,
        unread ierror) {
    mpishim_fortran_gather(comm, SCALAR(send), SCALAR(recv), INT4(root), INT8(ierror));
}
void __mpishim_calls_MOD_gather_3(const mpishim_handle *comm, unread send, unread recv, unread root,
        unread ierror) {
    mpishim_fortran_gather(comm, SCALAR(send), SCALAR(recv), INT8(root), INT4(ierror));
}
void __mpishim_calls_MOD_gather_4(const mpishim_handle *comm, unread send, unread recv, unread root,
        unread ierror) {
    mpishim_fortran_gather(comm, SCALAR(send), SCALAR(recv), INT8(root), INT8(ierror));
}
void __mpishim_calls_MOD_gather_5(const mpishim_handle *comm, unread send, unread recv, unread root,
        unread ierror) {
    mpishim_fortran_gather(comm, SCALAR(send), SHAPED(recv), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_gather_6(const mpishim_handle *comm, unread send, unread recv, unread root,
        unread ierror) {
    mpishim_fortran_gather(comm, SCALAR(send), SHAPED(recv), INT8(root), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_gather_7, __mpishim_calls_MOD_gather_5);
ALIAS(__mpishim_calls_MOD_gather_8, __mpishim_calls_MOD_gather_6);
ALIAS(__mpishim_calls_MOD_gather_9, __mpishim_calls_MOD_gather_5);
ALIAS(__mpishim_calls_MOD_gather_10, __mpishim_calls_MOD_gather_6);
ALIAS(__mpishim_calls_MOD_gather_11, __mpishim_calls_MOD_gather_5);
ALIAS(__mpishim_calls_MOD_gather_12, __mpishim_calls_MOD_gather_6);
void __mpishim_calls_MOD_gather_13(const mpishim_handle *comm, unread send, unread recv, unread
        root, unread ierror) {
    mpishim_fortran_gather(comm, SHAPED(send), SCALAR(recv), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_gather_14(const mpishim_handle *comm, unread send, unread recv, unread
        root, unread ierror) {
    mpishim_fortran_gather(comm, SHAPED(send), SCALAR(recv), INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_gather_15(const mpishim_handle *comm, unread send, unread recv, unread
        root, unread ierror) {
    mpishim_fortran_gather(comm, SHAPED(send), SHAPED(recv), ANY_RANK(root), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_gather_16, __mpishim_calls_MOD_gather_15);
ALIAS(__mpishim_calls_MOD_gather_17, __mpishim_calls_MOD_gather_15);
ALIAS(__mpishim_calls_MOD_gather_18, __mpishim_calls_MOD_gather_15);
ALIAS(__mpishim_calls_MOD_gather_19, __mpishim_calls_MOD_gather_13);
ALIAS(__mpishim_calls_MOD_gather_20, __mpishim_calls_MOD_gather_14);
ALIAS(__mpishim_calls_MOD_gather_21, __mpishim_calls_MOD_gather_15);
ALIAS(__mpishim_calls_MOD_gather_22, __mpishim_calls_MOD_gather_15);
ALIAS(__mpishim_calls_MOD_gather_23, __mpishim_calls_MOD_gather_15);
ALIAS(__mpishim_calls_MOD_gather_24, __mpishim_calls_MOD_gather_15);
ALIAS(__mpishim_calls_MOD_gather_25, __mpishim_calls_MOD_gather_13);
ALIAS(__mpishim_calls_MOD_gather_26, __mpishim_calls_MOD_gather_14);
ALIAS(__mpishim_calls_MOD_gather_27, __mpishim_calls_MOD_gather_15);
ALIAS(__mpishim_calls_MOD_gather_28, __mpishim_calls_MOD_gather_15);
ALIAS(__mpishim_calls_MOD_gather_29, __mpishim_calls_MOD_gather_15);
ALIAS(__mpishim_calls_MOD_gather_30, __mpishim_calls_MOD_gather_15);
ALIAS(__mpishim_calls_MOD_gather_31, __mpishim_calls_MOD_gather_13);
ALIAS(__mpishim_calls_MOD_gather_32, __mpishim_calls_MOD_gather_14);
ALIAS(__mpishim_calls_MOD_gather_33, __mpishim_calls_MOD_gather_15);
ALIAS(__mpishim_calls_MOD_gather_34, __mpishim_calls_MOD_gather_15);
ALIAS(__mpishim_calls_MOD_gather_35, __mpishim_calls_MOD_gather_15);
ALIAS(__mpishim_calls_MOD_gather_36, __mpishim_calls_MOD_gather_15);
void mpishim_gfortran_igather(const mpishim_handle *comm, argument send, argument recv, unread root,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_igather(comm, send, recv, INT4(root), transfer, ierror);
}
void mpishim_gfortran_igather_1(const mpishim_handle *comm, argument send, argument recv, unread
        root, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_igather(comm, send, recv, INT8(root), transfer, ierror);
}
void __mpishim_calls_MOD_mpishim_gatherv(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_gatherv(comm, ANY_RANK(send), ANY_RANK(recv), SHAPED(counts),
        SHAPED(displacements), ANY_RANK(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_gatherv_1(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror, size_t send_length, size_t
        recv_length) {
    mpishim_fortran_gatherv(comm, STRING(send), STRING(recv), SHAPED(counts), SHAPED(displacements),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_gatherv_2(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror, size_t send_length, size_t
        recv_length) {
    mpishim_fortran_gatherv(comm, STRING(send), STRING(recv), SHAPED(counts), SHAPED(displacements),
        INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_gatherv_3(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror, size_t send_length) {
    mpishim_fortran_gatherv(comm, STRING(send), ANY_RANK(recv), SHAPED(counts),
        SHAPED(displacements), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_gatherv_4(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror, size_t send_length) {
    mpishim_fortran_gatherv(comm, STRING(send), ANY_RANK(recv), SHAPED(counts),
        SHAPED(displacements), INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_gatherv_5(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror, size_t recv_length) {
    mpishim_fortran_gatherv(comm, ANY_RANK(send), STRING(recv), SHAPED(counts),
        SHAPED(displacements), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_gatherv_6(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror, size_t recv_length) {
    mpishim_fortran_gatherv(comm, ANY_RANK(send), STRING(recv), SHAPED(counts),
        SHAPED(displacements), INT8(root), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_gatherv_7, __mpishim_calls_MOD_gatherv_5);
ALIAS(__mpishim_calls_MOD_gatherv_8, __mpishim_calls_MOD_gatherv_6);
ALIAS(__mpishim_calls_MOD_gatherv_9, __mpishim_calls_MOD_gatherv_5);
ALIAS(__mpishim_calls_MOD_gatherv_10, __mpishim_calls_MOD_gatherv_6);
void __mpishim_calls_MOD_gatherv_11(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_gatherv(comm, SCALAR(send), SHAPED(recv), SHAPED(counts), SHAPED(displacements),
        INT4(root), INT4(ierror));
}
void __mpishim_calls_MOD_gatherv_12(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_gatherv(comm, SCALAR(send), SHAPED(recv), SHAPED(counts), SHAPED(displacements),
        INT4(root), INT8(ierror));
}
void __mpishim_calls_MOD_gatherv_13(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_gatherv(comm, SCALAR(send), SHAPED(recv), SHAPED(counts), SHAPED(displacements),
        INT8(root), INT4(ierror));
}
void __mpishim_calls_MOD_gatherv_14(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_gatherv(comm, SCALAR(send), SHAPED(recv), SHAPED(counts), SHAPED(displacements),
        INT8(root), INT8(ierror));
}
ALIAS(__mpishim_calls_MOD_gatherv_15, __mpishim_calls_MOD_gatherv_11);
ALIAS(__mpishim_calls_MOD_gatherv_16, __mpishim_calls_MOD_gatherv_12);
ALIAS(__mpishim_calls_MOD_gatherv_17, __mpishim_calls_MOD_gatherv_13);
ALIAS(__mpishim_calls_MOD_gatherv_18, __mpishim_calls_MOD_gatherv_14);
ALIAS(__mpishim_calls_MOD_gatherv_19, __mpishim_calls_MOD_gatherv_11);
ALIAS(__mpishim_calls_MOD_gatherv_20, __mpishim_calls_MOD_gatherv_12);
ALIAS(__mpishim_calls_MOD_gatherv_21, __mpishim_calls_MOD_gatherv_13);
ALIAS(__mpishim_calls_MOD_gatherv_22, __mpishim_calls_MOD_gatherv_14);
ALIAS(__mpishim_calls_MOD_gatherv_23, __mpishim_calls_MOD_gatherv_11);
ALIAS(__mpishim_calls_MOD_gatherv_24, __mpishim_calls_MOD_gatherv_12);
ALIAS(__mpishim_calls_MOD_gatherv_25, __mpishim_calls_MOD_gatherv_13);
ALIAS(__mpishim_calls_MOD_gatherv_26, __mpishim_calls_MOD_gatherv_14);
void __mpishim_calls_MOD_gatherv_27(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_gatherv(comm, SHAPED(send), SCALAR(recv), SHAPED(counts), SHAPED(displacements),
        INT4(root), INT4(ierror));
}
void __mpishim_calls_MOD_gatherv_28(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_gatherv(comm, SHAPED(send), SCALAR(recv), SHAPED(counts), SHAPED(displacements),
        INT4(root), INT8(ierror));
}
void __mpishim_calls_MOD_gatherv_29(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_gatherv(comm, SHAPED(send), SCALAR(recv), SHAPED(counts), SHAPED(displacements),
        INT8(root), INT4(ierror));
}
void __mpishim_calls_MOD_gatherv_30(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_gatherv(comm, SHAPED(send), SCALAR(recv), SHAPED(counts), SHAPED(displacements),
        INT8(root), INT8(ierror));
}
void __mpishim_calls_MOD_gatherv_31(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_gatherv(comm, SHAPED(send), SHAPED(recv), SHAPED(counts), SHAPED(displacements),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_gatherv_32(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_gatherv(comm, SHAPED(send), SHAPED(recv), SHAPED(counts), SHAPED(displacements),
        INT8(root), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_gatherv_33, __mpishim_calls_MOD_gatherv_31);
ALIAS(__mpishim_calls_MOD_gatherv_34, __mpishim_calls_MOD_gatherv_32);
ALIAS(__mpishim_calls_MOD_gatherv_35, __mpishim_calls_MOD_gatherv_31);
ALIAS(__mpishim_calls_MOD_gatherv_36, __mpishim_calls_MOD_gatherv_32);
ALIAS(__mpishim_calls_MOD_gatherv_37, __mpishim_calls_MOD_gatherv_31);
ALIAS(__mpishim_calls_MOD_gatherv_38, __mpishim_calls_MOD_gatherv_32);
ALIAS(__mpishim_calls_MOD_gatherv_39, __mpishim_calls_MOD_gatherv_27);
ALIAS(__mpishim_calls_MOD_gatherv_40, __mpishim_calls_MOD_gatherv_28);
ALIAS(__mpishim_calls_MOD_gatherv_41, __mpishim_calls_MOD_gatherv_29);
ALIAS(__mpishim_calls_MOD_gatherv_42, __mpishim_calls_MOD_gatherv_30);
ALIAS(__mpishim_calls_MOD_gatherv_43, __mpishim_calls_MOD_gatherv_31);
ALIAS(__mpishim_calls_MOD_gatherv_44, __mpishim_calls_MOD_gatherv_32);
ALIAS(__mpishim_calls_MOD_gatherv_45, __mpishim_calls_MOD_gatherv_31);
ALIAS(__mpishim_calls_MOD_gatherv_46, __mpishim_calls_MOD_gatherv_32);
ALIAS(__mpishim_calls_MOD_gatherv_47, __mpishim_calls_MOD_gatherv_31);
ALIAS(__mpishim_calls_MOD_gatherv_48, __mpishim_calls_MOD_gatherv_32);
ALIAS(__mpishim_calls_MOD_gatherv_49, __mpishim_calls_MOD_gatherv_31);
ALIAS(__mpishim_calls_MOD_gatherv_50, __mpishim_calls_MOD_gatherv_32);
ALIAS(__mpishim_calls_MOD_gatherv_51, __mpishim_calls_MOD_gatherv_27);
ALIAS(__mpishim_calls_MOD_gatherv_52, __mpishim_calls_MOD_gatherv_28);
ALIAS(__mpishim_calls_MOD_gatherv_53, __mpishim_calls_MOD_gatherv_29);
ALIAS(__mpishim_calls_MOD_gatherv_54, __mpishim_calls_MOD_gatherv_30);
ALIAS(__mpishim_calls_MOD_gatherv_55, __mpishim_calls_MOD_gatherv_31);
ALIAS(__mpishim_calls_MOD_gatherv_56, __mpishim_calls_MOD_gatherv_32);
ALIAS(__mpishim_calls_MOD_gatherv_57, __mpishim_calls_MOD_gatherv_31);
ALIAS(__mpishim_calls_MOD_gatherv_58, __mpishim_calls_MOD_gatherv_32);
ALIAS(__mpishim_calls_MOD_gatherv_59, __mpishim_calls_MOD_gatherv_31);
ALIAS(__mpishim_calls_MOD_gatherv_60, __mpishim_calls_MOD_gatherv_32);
ALIAS(__mpishim_calls_MOD_gatherv_61, __mpishim_calls_MOD_gatherv_31);
ALIAS(__mpishim_calls_MOD_gatherv_62, __mpishim_calls_MOD_gatherv_32);
ALIAS(__mpishim_calls_MOD_gatherv_63, __mpishim_calls_MOD_gatherv_27);
ALIAS(__mpishim_calls_MOD_gatherv_64, __mpishim_calls_MOD_gatherv_28);
ALIAS(__mpishim_calls_MOD_gatherv_65, __mpishim_calls_MOD_gatherv_29);
ALIAS(__mpishim_calls_MOD_gatherv_66, __mpishim_calls_MOD_gatherv_30);
ALIAS(__mpishim_calls_MOD_gatherv_67, __mpishim_calls_MOD_gatherv_31);
ALIAS(__mpishim_calls_MOD_gatherv_68, __mpishim_calls_MOD_gatherv_32);
ALIAS(__mpishim_calls_MOD_gatherv_69, __mpishim_calls_MOD_gatherv_31);
ALIAS(__mpishim_calls_MOD_gatherv_70, __mpishim_calls_MOD_gatherv_32);
ALIAS(__mpishim_calls_MOD_gatherv_71, __mpishim_calls_MOD_gatherv_31);
ALIAS(__mpishim_calls_MOD_gatherv_72, __mpishim_calls_MOD_gatherv_32);
ALIAS(__mpishim_calls_MOD_gatherv_73, __mpishim_calls_MOD_gatherv_31);
ALIAS(__mpishim_calls_MOD_gatherv_74, __mpishim_calls_MOD_gatherv_32);
void mpishim_gfortran_igatherv(const mpishim_handle *comm, argument send, argument recv, argument
        counts, argument displacements, unread root, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_igatherv(comm, send, recv, counts, displacements, INT4(root), transfer, ierror);
}
void mpishim_gfortran_igatherv_1(const mpishim_handle *comm, argument send, argument recv, argument
        counts, argument displacements, unread root, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_igatherv(comm, send, recv, counts, displacements, INT8(root), transfer, ierror);
}
void __mpishim_calls_MOD_mpishim_scatter(const mpishim_handle *comm, unread send, unread recv,
        unread root, unread ierror) {
    mpishim_fortran_scatter(comm, ANY_RANK(send), ANY_RANK(recv), ANY_RANK(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scatter_1(const mpishim_handle *comm, unread send, unread recv, unread
        root, unread ierror) {
    mpishim_fortran_scatter(comm, SCALAR(send), SCALAR(recv), INT4(root), INT4(ierror));
}
void __mpishim_calls_MOD_scatter_2(const mpishim_handle *comm, unread send, unread recv, unread
        root, unread ierror) {
    mpishim_fortran_scatter(comm, SCALAR(send), SCALAR(recv), INT4(root), INT8(ierror));
}
void __mpishim_calls_MOD_scatter_3(const mpishim_handle *comm, unread send, unread recv, unread
        root, unread ierror) {
    mpishim_fortran_scatter(comm, SCALAR(send), SCALAR(recv), INT8(root), INT4(ierror));
}
void __mpishim_calls_MOD_scatter_4(const mpishim_handle *comm, unread send, unread recv, unread
        root, unread ierror) {
    mpishim_fortran_scatter(comm, SCALAR(send), SCALAR(recv), INT8(root), INT8(ierror));
}
void __mpishim_calls_MOD_scatter_5(const mpishim_handle *comm, unread send, unread recv, unread
        root, unread ierror) {
    mpishim_fortran_scatter(comm, SCALAR(send), SHAPED(recv), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scatter_6(const mpishim_handle *comm, unread send, unread recv, unread
        root, unread ierror) {
    mpishim_fortran_scatter(comm, SCALAR(send), SHAPED(recv), INT8(root), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_scatter_7, __mpishim_calls_MOD_scatter_5);
ALIAS(__mpishim_calls_MOD_scatter_8, __mpishim_calls_MOD_scatter_6);
ALIAS(__mpishim_calls_MOD_scatter_9, __mpishim_calls_MOD_scatter_5);
ALIAS(__mpishim_calls_MOD_scatter_10, __mpishim_calls_MOD_scatter_6);
ALIAS(__mpishim_calls_MOD_scatter_11, __mpishim_calls_MOD_scatter_5);
ALIAS(__mpishim_calls_MOD_scatter_12, __mpishim_calls_MOD_scatter_6);
void __mpishim_calls_MOD_scatter_13(const mpishim_handle *comm, unread send, unread recv, unread
        root, unread ierror) {
    mpishim_fortran_scatter(comm, SHAPED(send), SCALAR(recv), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scatter_14(const mpishim_handle *comm, unread send, unread recv, unread
        root, unread ierror) {
    mpishim_fortran_scatter(comm, SHAPED(send), SCALAR(recv), INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scatter_15(const mpishim_handle *comm, unread send, unread recv, unread
        root, unread ierror) {
    mpishim_fortran_scatter(comm, SHAPED(send), SHAPED(recv), ANY_RANK(root), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_scatter_16, __mpishim_calls_MOD_scatter_15);
ALIAS(__mpishim_calls_MOD_scatter_17, __mpishim_calls_MOD_scatter_15);
ALIAS(__mpishim_calls_MOD_scatter_18, __mpishim_calls_MOD_scatter_15);
ALIAS(__mpishim_calls_MOD_scatter_19, __mpishim_calls_MOD_scatter_13);
ALIAS(__mpishim_calls_MOD_scatter_20, __mpishim_calls_MOD_scatter_14);
ALIAS(__mpishim_calls_MOD_scatter_21, __mpishim_calls_MOD_scatter_15);
ALIAS(__mpishim_calls_MOD_scatter_22, __mpishim_calls_MOD_scatter_15);
ALIAS(__mpishim_calls_MOD_scatter_23, __mpishim_calls_MOD_scatter_15);
ALIAS(__mpishim_calls_MOD_scatter_24, __mpishim_calls_MOD_scatter_15);
ALIAS(__mpishim_calls_MOD_scatter_25, __mpishim_calls_MOD_scatter_13);
ALIAS(__mpishim_calls_MOD_scatter_26, __mpishim_calls_MOD_scatter_14);
ALIAS(__mpishim_calls_MOD_scatter_27, __mpishim_calls_MOD_scatter_15);
ALIAS(__mpishim_calls_MOD_scatter_28, __mpishim_calls_MOD_scatter_15);
ALIAS(__mpishim_calls_MOD_scatter_29, __mpishim_calls_MOD_scatter_15);
ALIAS(__mpishim_calls_MOD_scatter_30, __mpishim_calls_MOD_scatter_15);
ALIAS(__mpishim_calls_MOD_scatter_31, __mpishim_calls_MOD_scatter_13);
ALIAS(__mpishim_calls_MOD_scatter_32, __mpishim_calls_MOD_scatter_14);
ALIAS(__mpishim_calls_MOD_scatter_33, __mpishim_calls_MOD_scatter_15);
ALIAS(__mpishim_calls_MOD_scatter_34, __mpishim_calls_MOD_scatter_15);
ALIAS(__mpishim_calls_MOD_scatter_35, __mpishim_calls_MOD_scatter_15);
ALIAS(__mpishim_calls_MOD_scatter_36, __mpishim_calls_MOD_scatter_15);
void mpishim_gfortran_iscatter(const mpishim_handle *comm, argument send, argument recv, unread
        root, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_iscatter(comm, send, recv, INT4(root), transfer, ierror);
}
void mpishim_gfortran_iscatter_1(const mpishim_handle *comm, argument send, argument recv, unread
        root, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_iscatter(comm, send, recv, INT8(root), transfer, ierror);
}
void __mpishim_calls_MOD_mpishim_scatterv(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_scatterv(comm, ANY_RANK(send), ANY_RANK(recv), SHAPED(counts),
        SHAPED(displacements), ANY_RANK(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scatterv_1(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror, size_t send_length, size_t
        recv_length) {
    mpishim_fortran_scatterv(comm, STRING(send), STRING(recv), SHAPED(counts),
        SHAPED(displacements), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scatterv_2(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror, size_t send_length, size_t
        recv_length) {
    mpishim_fortran_scatterv(comm, STRING(send), STRING(recv), SHAPED(counts),
        SHAPED(displacements), INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scatterv_3(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror, size_t send_length) {
    mpishim_fortran_scatterv(comm, STRING(send), ANY_RANK(recv), SHAPED(counts),
        SHAPED(displacements), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scatterv_4(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror, size_t send_length) {
    mpishim_fortran_scatterv(comm, STRING(send), ANY_RANK(recv), SHAPED(counts),
        SHAPED(displacements), INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scatterv_5(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror, size_t recv_length) {
    mpishim_fortran_scatterv(comm, ANY_RANK(send), STRING(recv), SHAPED(counts),
        SHAPED(displacements), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scatterv_6(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror, size_t recv_length) {
    mpishim_fortran_scatterv(comm, ANY_RANK(send), STRING(recv), SHAPED(counts),
        SHAPED(displacements), INT8(root), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_scatterv_7, __mpishim_calls_MOD_scatterv_5);
ALIAS(__mpishim_calls_MOD_scatterv_8, __mpishim_calls_MOD_scatterv_6);
ALIAS(__mpishim_calls_MOD_scatterv_9, __mpishim_calls_MOD_scatterv_5);
ALIAS(__mpishim_calls_MOD_scatterv_10, __mpishim_calls_MOD_scatterv_6);
void __mpishim_calls_MOD_scatterv_11(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_scatterv(comm, SCALAR(send), SHAPED(recv), SHAPED(counts),
        SHAPED(displacements), INT4(root), INT4(ierror));
}
void __mpishim_calls_MOD_scatterv_12(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_scatterv(comm, SCALAR(send), SHAPED(recv), SHAPED(counts),
        SHAPED(displacements), INT4(root), INT8(ierror));
}
void __mpishim_calls_MOD_scatterv_13(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_scatterv(comm, SCALAR(send), SHAPED(recv), SHAPED(counts),
        SHAPED(displacements), INT8(root), INT4(ierror));
}
void __mpishim_calls_MOD_scatterv_14(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_scatterv(comm, SCALAR(send), SHAPED(recv), SHAPED(counts),
        SHAPED(displacements), INT8(root), INT8(ierror));
}
ALIAS(__mpishim_calls_MOD_scatterv_15, __mpishim_calls_MOD_scatterv_11);
ALIAS(__mpishim_calls_MOD_scatterv_16, __mpishim_calls_MOD_scatterv_12);
ALIAS(__mpishim_calls_MOD_scatterv_17, __mpishim_calls_MOD_scatterv_13);
ALIAS(__mpishim_calls_MOD_scatterv_18, __mpishim_calls_MOD_scatterv_14);
ALIAS(__mpishim_calls_MOD_scatterv_19, __mpishim_calls_MOD_scatterv_11);
ALIAS(__mpishim_calls_MOD_scatterv_20, __mpishim_calls_MOD_scatterv_12);
ALIAS(__mpishim_calls_MOD_scatterv_21, __mpishim_calls_MOD_scatterv_13);
ALIAS(__mpishim_calls_MOD_scatterv_22, __mpishim_calls_MOD_scatterv_14);
ALIAS(__mpishim_calls_MOD_scatterv_23, __mpishim_calls_MOD_scatterv_11);
ALIAS(__mpishim_calls_MOD_scatterv_24, __mpishim_calls_MOD_scatterv_12);
ALIAS(__mpishim_calls_MOD_scatterv_25, __mpishim_calls_MOD_scatterv_13);
ALIAS(__mpishim_calls_MOD_scatterv_26, __mpishim_calls_MOD_scatterv_14);
void __mpishim_calls_MOD_scatterv_27(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_scatterv(comm, SHAPED(send), SCALAR(recv), SHAPED(counts),
        SHAPED(displacements), INT4(root), INT4(ierror));
}
void __mpishim_calls_MOD_scatterv_28(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_scatterv(comm, SHAPED(send), SCALAR(recv), SHAPED(counts),
        SHAPED(displacements), INT4(root), INT8(ierror));
}
void __mpishim_calls_MOD_scatterv_29(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_scatterv(comm, SHAPED(send), SCALAR(recv), SHAPED(counts),
        SHAPED(displacements), INT8(root), INT4(ierror));
}
void __mpishim_calls_MOD_scatterv_30(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_scatterv(comm, SHAPED(send), SCALAR(recv), SHAPED(counts),
        SHAPED(displacements), INT8(root), INT8(ierror));
}
void __mpishim_calls_MOD_scatterv_31(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_scatterv(comm, SHAPED(send), SHAPED(recv), SHAPED(counts),
        SHAPED(displacements), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scatterv_32(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread root, unread ierror) {
    mpishim_fortran_scatterv(comm, SHAPED(send), SHAPED(recv), SHAPED(counts),
        SHAPED(displacements), INT8(root), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_scatterv_33, __mpishim_calls_MOD_scatterv_31);
ALIAS(__mpishim_calls_MOD_scatterv_34, __mpishim_calls_MOD_scatterv_32);
ALIAS(__mpishim_calls_MOD_scatterv_35, __mpishim_calls_MOD_scatterv_31);
ALIAS(__mpishim_calls_MOD_scatterv_36, __mpishim_calls_MOD_scatterv_32);
ALIAS(__mpishim_calls_MOD_scatterv_37, __mpishim_calls_MOD_scatterv_31);
ALIAS(__mpishim_calls_MOD_scatterv_38, __mpishim_calls_MOD_scatterv_32);
ALIAS(__mpishim_calls_MOD_scatterv_39, __mpishim_calls_MOD_scatterv_27);
ALIAS(__mpishim_calls_MOD_scatterv_40, __mpishim_calls_MOD_scatterv_28);
ALIAS(__mpishim_calls_MOD_scatterv_41, __mpishim_calls_MOD_scatterv_29);
ALIAS(__mpishim_calls_MOD_scatterv_42, __mpishim_calls_MOD_scatterv_30);
ALIAS(__mpishim_calls_MOD_scatterv_43, __mpishim_calls_MOD_scatterv_31);
ALIAS(__mpishim_calls_MOD_scatterv_44, __mpishim_calls_MOD_scatterv_32);
ALIAS(__mpishim_calls_MOD_scatterv_45, __mpishim_calls_MOD_scatterv_31);
ALIAS(__mpishim_calls_MOD_scatterv_46, __mpishim_calls_MOD_scatterv_32);
ALIAS(__mpishim_calls_MOD_scatterv_47, __mpishim_calls_MOD_scatterv_31);
ALIAS(__mpishim_calls_MOD_scatterv_48, __mpishim_calls_MOD_scatterv_32);
ALIAS(__mpishim_calls_MOD_scatterv_49, __mpishim_calls_MOD_scatterv_31);
ALIAS(__mpishim_calls_MOD_scatterv_50, __mpishim_calls_MOD_scatterv_32);
ALIAS(__mpishim_calls_MOD_scatterv_51, __mpishim_calls_MOD_scatterv_27);
ALIAS(__mpishim_calls_MOD_scatterv_52, __mpishim_calls_MOD_scatterv_28);
ALIAS(__mpishim_calls_MOD_scatterv_53, __mpishim_calls_MOD_scatterv_29);
ALIAS(__mpishim_calls_MOD_scatterv_54, __mpishim_calls_MOD_scatterv_30);
ALIAS(__mpishim_calls_MOD_scatterv_55, __mpishim_calls_MOD_scatterv_31);
ALIAS(__mpishim_calls_MOD_scatterv_56, __mpishim_calls_MOD_scatterv_32);
ALIAS(__mpishim_calls_MOD_scatterv_57, __mpishim_calls_MOD_scatterv_31);
ALIAS(__mpishim_calls_MOD_scatterv_58, __mpishim_calls_MOD_scatterv_32);
ALIAS(__mpishim_calls_MOD_scatterv_59, __mpishim_calls_MOD_scatterv_31);
ALIAS(__mpishim_calls_MOD_scatterv_60, __mpishim_calls_MOD_scatterv_32);
ALIAS(__mpishim_calls_MOD_scatterv_61, __mpishim_calls_MOD_scatterv_31);
ALIAS(__mpishim_calls_MOD_scatterv_62, __mpishim_calls_MOD_scatterv_32);
ALIAS(__mpishim_calls_MOD_scatterv_63, __mpishim_calls_MOD_scatterv_27);
ALIAS(__mpishim_calls_MOD_scatterv_64, __mpishim_calls_MOD_scatterv_28);
ALIAS(__mpishim_calls_MOD_scatterv_65, __mpishim_calls_MOD_scatterv_29);
ALIAS(__mpishim_calls_MOD_scatterv_66, __mpishim_calls_MOD_scatterv_30);
ALIAS(__mpishim_calls_MOD_scatterv_67, __mpishim_calls_MOD_scatterv_31);
ALIAS(__mpishim_calls_MOD_scatterv_68, __mpishim_calls_MOD_scatterv_32);
ALIAS(__mpishim_calls_MOD_scatterv_69, __mpishim_calls_MOD_scatterv_31);
ALIAS(__mpishim_calls_MOD_scatterv_70, __mpishim_calls_MOD_scatterv_32);
ALIAS(__mpishim_calls_MOD_scatterv_71, __mpishim_calls_MOD_scatterv_31);
ALIAS(__mpishim_calls_MOD_scatterv_72, __mpishim_calls_MOD_scatterv_32);
ALIAS(__mpishim_calls_MOD_scatterv_73, __mpishim_calls_MOD_scatterv_31);
ALIAS(__mpishim_calls_MOD_scatterv_74, __mpishim_calls_MOD_scatterv_32);
void mpishim_gfortran_iscatterv(const mpishim_handle *comm, argument send, argument recv, argument
        counts, argument displacements, unread root, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_iscatterv(comm, send, recv, counts, displacements, INT4(root), transfer,
        ierror);
}
void mpishim_gfortran_iscatterv_1(const mpishim_handle *comm, argument send, argument recv, argument
        counts, argument displacements, unread root, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_iscatterv(comm, send, recv, counts, displacements, INT8(root), transfer,
        ierror);
}
void __mpishim_calls_MOD_mpishim_allgather(const mpishim_handle *comm, unread send, unread recv,
        unread ierror) {
    mpishim_fortran_allgather(comm, ANY_RANK(send), ANY_RANK(recv), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allgather_1(const mpishim_handle *comm, unread send, unread recv, unread
        ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_allgather(comm, STRING(send), STRING(recv), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allgather_2(const mpishim_handle *comm, unread send, unread recv, unread
        ierror, size_t send_length) {
    mpishim_fortran_allgather(comm, STRING(send), ANY_RANK(recv), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allgather_3(const mpishim_handle *comm, unread send, unread recv, unread
        ierror, size_t recv_length) {
    mpishim_fortran_allgather(comm, ANY_RANK(send), STRING(recv), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_allgather_4, __mpishim_calls_MOD_allgather_3);
ALIAS(__mpishim_calls_MOD_allgather_5, __mpishim_calls_MOD_allgather_3);
void __mpishim_calls_MOD_allgather_6(const mpishim_handle *comm, unread send, unread recv, unread
        ierror) {
    mpishim_fortran_allgather(comm, SCALAR(send), SHAPED(recv), INT4(ierror));
}
void __mpishim_calls_MOD_allgather_7(const mpishim_handle *comm, unread send, unread recv, unread
        ierror) {
    mpishim_fortran_allgather(comm, SCALAR(send), SHAPED(recv), INT8(ierror));
}
ALIAS(__mpishim_calls_MOD_allgather_8, __mpishim_calls_MOD_allgather_6);
ALIAS(__mpishim_calls_MOD_allgather_9, __mpishim_calls_MOD_allgather_7);
ALIAS(__mpishim_calls_MOD_allgather_10, __mpishim_calls_MOD_allgather_6);
ALIAS(__mpishim_calls_MOD_allgather_11, __mpishim_calls_MOD_allgather_7);
ALIAS(__mpishim_calls_MOD_allgather_12, __mpishim_calls_MOD_allgather_6);
ALIAS(__mpishim_calls_MOD_allgather_13, __mpishim_calls_MOD_allgather_7);
void __mpishim_calls_MOD_allgather_14(const mpishim_handle *comm, unread send, unread recv, unread
        ierror) {
    mpishim_fortran_allgather(comm, SHAPED(send), SCALAR(recv), INT4(ierror));
}
void __mpishim_calls_MOD_allgather_15(const mpishim_handle *comm, unread send, unread recv, unread
        ierror) {
    mpishim_fortran_allgather(comm, SHAPED(send), SCALAR(recv), INT8(ierror));
}
void __mpishim_calls_MOD_allgather_16(const mpishim_handle *comm, unread send, unread recv, unread
        ierror) {
    mpishim_fortran_allgather(comm, SHAPED(send), SHAPED(recv), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_allgather_17, __mpishim_calls_MOD_allgather_16);
ALIAS(__mpishim_calls_MOD_allgather_18, __mpishim_calls_MOD_allgather_16);
ALIAS(__mpishim_calls_MOD_allgather_19, __mpishim_calls_MOD_allgather_16);
ALIAS(__mpishim_calls_MOD_allgather_20, __mpishim_calls_MOD_allgather_14);
ALIAS(__mpishim_calls_MOD_allgather_21, __mpishim_calls_MOD_allgather_15);
ALIAS(__mpishim_calls_MOD_allgather_22, __mpishim_calls_MOD_allgather_16);
ALIAS(__mpishim_calls_MOD_allgather_23, __mpishim_calls_MOD_allgather_16);
ALIAS(__mpishim_calls_MOD_allgather_24, __mpishim_calls_MOD_allgather_16);
ALIAS(__mpishim_calls_MOD_allgather_25, __mpishim_calls_MOD_allgather_16);
ALIAS(__mpishim_calls_MOD_allgather_26, __mpishim_calls_MOD_allgather_14);
ALIAS(__mpishim_calls_MOD_allgather_27, __mpishim_calls_MOD_allgather_15);
ALIAS(__mpishim_calls_MOD_allgather_28, __mpishim_calls_MOD_allgather_16);
ALIAS(__mpishim_calls_MOD_allgather_29, __mpishim_calls_MOD_allgather_16);
ALIAS(__mpishim_calls_MOD_allgather_30, __mpishim_calls_MOD_allgather_16);
ALIAS(__mpishim_calls_MOD_allgather_31, __mpishim_calls_MOD_allgather_16);
ALIAS(__mpishim_calls_MOD_allgather_32, __mpishim_calls_MOD_allgather_14);
ALIAS(__mpishim_calls_MOD_allgather_33, __mpishim_calls_MOD_allgather_15);
ALIAS(__mpishim_calls_MOD_allgather_34, __mpishim_calls_MOD_allgather_16);
ALIAS(__mpishim_calls_MOD_allgather_35, __mpishim_calls_MOD_allgather_16);
ALIAS(__mpishim_calls_MOD_allgather_36, __mpishim_calls_MOD_allgather_16);
ALIAS(__mpishim_calls_MOD_allgather_37, __mpishim_calls_MOD_allgather_16);
void mpishim_gfortran_iallgather(const mpishim_handle *comm, argument send, argument recv,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_iallgather(comm, send, recv, transfer, ierror);
}
void __mpishim_calls_MOD_mpishim_allgatherv(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread displacements, unread ierror) {
    mpishim_fortran_allgatherv(comm, ANY_RANK(send), ANY_RANK(recv), SHAPED(counts),
        SHAPED(displacements), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allgatherv_1(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_allgatherv(comm, STRING(send), STRING(recv), SHAPED(counts),
        SHAPED(displacements), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allgatherv_2(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread ierror, size_t send_length) {
    mpishim_fortran_allgatherv(comm, STRING(send), ANY_RANK(recv), SHAPED(counts),
        SHAPED(displacements), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allgatherv_3(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread ierror, size_t recv_length) {
    mpishim_fortran_allgatherv(comm, ANY_RANK(send), STRING(recv), SHAPED(counts),
        SHAPED(displacements), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_allgatherv_4, __mpishim_calls_MOD_allgatherv_3);
ALIAS(__mpishim_calls_MOD_allgatherv_5, __mpishim_calls_MOD_allgatherv_3);
void __mpishim_calls_MOD_allgatherv_6(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread ierror) {
    mpishim_fortran_allgatherv(comm, SCALAR(send), SHAPED(recv), SHAPED(counts),
        SHAPED(displacements), INT4(ierror));
}
void __mpishim_calls_MOD_allgatherv_7(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread ierror) {
    mpishim_fortran_allgatherv(comm, SCALAR(send), SHAPED(recv), SHAPED(counts),
        SHAPED(displacements), INT8(ierror));
}
ALIAS(__mpishim_calls_MOD_allgatherv_8, __mpishim_calls_MOD_allgatherv_6);
ALIAS(__mpishim_calls_MOD_allgatherv_9, __mpishim_calls_MOD_allgatherv_7);
ALIAS(__mpishim_calls_MOD_allgatherv_10, __mpishim_calls_MOD_allgatherv_6);
ALIAS(__mpishim_calls_MOD_allgatherv_11, __mpishim_calls_MOD_allgatherv_7);
ALIAS(__mpishim_calls_MOD_allgatherv_12, __mpishim_calls_MOD_allgatherv_6);
ALIAS(__mpishim_calls_MOD_allgatherv_13, __mpishim_calls_MOD_allgatherv_7);
void __mpishim_calls_MOD_allgatherv_14(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread ierror) {
    mpishim_fortran_allgatherv(comm, SHAPED(send), SCALAR(recv), SHAPED(counts),
        SHAPED(displacements), INT4(ierror));
}
void __mpishim_calls_MOD_allgatherv_15(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread ierror) {
    mpishim_fortran_allgatherv(comm, SHAPED(send), SCALAR(recv), SHAPED(counts),
        SHAPED(displacements), INT8(ierror));
}
void __mpishim_calls_MOD_allgatherv_16(const mpishim_handle *comm, unread send, unread recv, unread
        counts, unread displacements, unread ierror) {
    mpishim_fortran_allgatherv(comm, SHAPED(send), SHAPED(recv), SHAPED(counts),
        SHAPED(displacements), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_allgatherv_17, __mpishim_calls_MOD_allgatherv_16);
ALIAS(__mpishim_calls_MOD_allgatherv_18, __mpishim_calls_MOD_allgatherv_16);
ALIAS(__mpishim_calls_MOD_allgatherv_19, __mpishim_calls_MOD_allgatherv_16);
ALIAS(__mpishim_calls_MOD_allgatherv_20, __mpishim_calls_MOD_allgatherv_14);
ALIAS(__mpishim_calls_MOD_allgatherv_21, __mpishim_calls_MOD_allgatherv_15);
ALIAS(__mpishim_calls_MOD_allgatherv_22, __mpishim_calls_MOD_allgatherv_16);
ALIAS(__mpishim_calls_MOD_allgatherv_23, __mpishim_calls_MOD_allgatherv_16);
ALIAS(__mpishim_calls_MOD_allgatherv_24, __mpishim_calls_MOD_allgatherv_16);
ALIAS(__mpishim_calls_MOD_allgatherv_25, __mpishim_calls_MOD_allgatherv_16);
ALIAS(__mpishim_calls_MOD_allgatherv_26, __mpishim_calls_MOD_allgatherv_14);
ALIAS(__mpishim_calls_MOD_allgatherv_27, __mpishim_calls_MOD_allgatherv_15);
ALIAS(__mpishim_calls_MOD_allgatherv_28, __mpishim_calls_MOD_allgatherv_16);
ALIAS(__mpishim_calls_MOD_allgatherv_29, __mpishim_calls_MOD_allgatherv_16);
ALIAS(__mpishim_calls_MOD_allgatherv_30, __mpishim_calls_MOD_allgatherv_16);
ALIAS(__mpishim_calls_MOD_allgatherv_31, __mpishim_calls_MOD_allgatherv_16);
ALIAS(__mpishim_calls_MOD_allgatherv_32, __mpishim_calls_MOD_allgatherv_14);
ALIAS(__mpishim_calls_MOD_allgatherv_33, __mpishim_calls_MOD_allgatherv_15);
ALIAS(__mpishim_calls_MOD_allgatherv_34, __mpishim_calls_MOD_allgatherv_16);
ALIAS(__mpishim_calls_MOD_allgatherv_35, __mpishim_calls_MOD_allgatherv_16);
ALIAS(__mpishim_calls_MOD_allgatherv_36, __mpishim_calls_MOD_allgatherv_16);
ALIAS(__mpishim_calls_MOD_allgatherv_37, __mpishim_calls_MOD_allgatherv_16);
void mpishim_gfortran_iallgatherv(const mpishim_handle *comm, argument send, argument recv, argument
        counts, argument displacements, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_iallgatherv(comm, send, recv, counts, displacements, transfer, ierror);
}
void __mpishim_calls_MOD_mpishim_alltoall(const mpishim_handle *comm, unread send, unread recv,
        unread ierror) {
    mpishim_fortran_alltoall(comm, ANY_RANK(send), ANY_RANK(recv), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_alltoall_1(const mpishim_handle *comm, unread send, unread recv, unread
        ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_alltoall(comm, STRING(send), STRING(recv), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_alltoall_2(const mpishim_handle *comm, unread send, unread recv, unread
        ierror, size_t send_length) {
    mpishim_fortran_alltoall(comm, STRING(send), ANY_RANK(recv), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_alltoall_3(const mpishim_handle *comm, unread send, unread recv, unread
        ierror, size_t recv_length) {
    mpishim_fortran_alltoall(comm, ANY_RANK(send), STRING(recv), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_alltoall_4, __mpishim_calls_MOD_alltoall_3);
ALIAS(__mpishim_calls_MOD_alltoall_5, __mpishim_calls_MOD_alltoall_3);
void __mpishim_calls_MOD_alltoall_6(const mpishim_handle *comm, unread send, unread recv, unread
        ierror) {
    mpishim_fortran_alltoall(comm, SCALAR(send), SHAPED(recv), INT4(ierror));
}
void __mpishim_calls_MOD_alltoall_7(const mpishim_handle *comm, unread send, unread recv, unread
        ierror) {
    mpishim_fortran_alltoall(comm, SCALAR(send), SHAPED(recv), INT8(ierror));
}
ALIAS(__mpishim_calls_MOD_alltoall_8, __mpishim_calls_MOD_alltoall_6);
ALIAS(__mpishim_calls_MOD_alltoall_9, __mpishim_calls_MOD_alltoall_7);
ALIAS(__mpishim_calls_MOD_alltoall_10, __mpishim_calls_MOD_alltoall_6);
ALIAS(__mpishim_calls_MOD_alltoall_11, __mpishim_calls_MOD_alltoall_7);
ALIAS(__mpishim_calls_MOD_alltoall_12, __mpishim_calls_MOD_alltoall_6);
ALIAS(__mpishim_calls_MOD_alltoall_13, __mpishim_calls_MOD_alltoall_7);
void __mpishim_calls_MOD_alltoall_14(const mpishim_handle *comm, unread send, unread recv, unread
        ierror) {
    mpishim_fortran_alltoall(comm, SHAPED(send), SCALAR(recv), INT4(ierror));
}
void __mpishim_calls_MOD_alltoall_15(const mpishim_handle *comm, unread send, unread recv, unread
        ierror) {
    mpishim_fortran_alltoall(comm, SHAPED(send), SCALAR(recv), INT8(ierror));
}
void __mpishim_calls_MOD_alltoall_16(const mpishim_handle *comm, unread send, unread recv, unread
        ierror) {
    mpishim_fortran_alltoall(comm, SHAPED(send), SHAPED(recv), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_alltoall_17, __mpishim_calls_MOD_alltoall_16);
ALIAS(__mpishim_calls_MOD_alltoall_18, __mpishim_calls_MOD_alltoall_16);
ALIAS(__mpishim_calls_MOD_alltoall_19, __mpishim_calls_MOD_alltoall_16);
ALIAS(__mpishim_calls_MOD_alltoall_20, __mpishim_calls_MOD_alltoall_14);
ALIAS(__mpishim_calls_MOD_alltoall_21, __mpishim_calls_MOD_alltoall_15);
ALIAS(__mpishim_calls_MOD_alltoall_22, __mpishim_calls_MOD_alltoall_16);
ALIAS(__mpishim_calls_MOD_alltoall_23, __mpishim_calls_MOD_alltoall_16);
ALIAS(__mpishim_calls_MOD_alltoall_24, __mpishim_calls_MOD_alltoall_16);
ALIAS(__mpishim_calls_MOD_alltoall_25, __mpishim_calls_MOD_alltoall_16);
ALIAS(__mpishim_calls_MOD_alltoall_26, __mpishim_calls_MOD_alltoall_14);
ALIAS(__mpishim_calls_MOD_alltoall_27, __mpishim_calls_MOD_alltoall_15);
ALIAS(__mpishim_calls_MOD_alltoall_28, __mpishim_calls_MOD_alltoall_16);
ALIAS(__mpishim_calls_MOD_alltoall_29, __mpishim_calls_MOD_alltoall_16);
ALIAS(__mpishim_calls_MOD_alltoall_30, __mpishim_calls_MOD_alltoall_16);
ALIAS(__mpishim_calls_MOD_alltoall_31, __mpishim_calls_MOD_alltoall_16);
ALIAS(__mpishim_calls_MOD_alltoall_32, __mpishim_calls_MOD_alltoall_14);
ALIAS(__mpishim_calls_MOD_alltoall_33, __mpishim_calls_MOD_alltoall_15);
ALIAS(__mpishim_calls_MOD_alltoall_34, __mpishim_calls_MOD_alltoall_16);
ALIAS(__mpishim_calls_MOD_alltoall_35, __mpishim_calls_MOD_alltoall_16);
ALIAS(__mpishim_calls_MOD_alltoall_36, __mpishim_calls_MOD_alltoall_16);
ALIAS(__mpishim_calls_MOD_alltoall_37, __mpishim_calls_MOD_alltoall_16);
void mpishim_gfortran_ialltoall(const mpishim_handle *comm, argument send, argument recv,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_ialltoall(comm, send, recv, transfer, ierror);
}
void __mpishim_calls_MOD_mpishim_alltoallv(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread recv, unread recv_counts, unread
        recv_displacements, unread ierror) {
    mpishim_fortran_alltoallv(comm, ANY_RANK(send), SHAPED(send_counts), SHAPED(send_displacements),
        ANY_RANK(recv), SHAPED(recv_counts), SHAPED(recv_displacements), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_alltoallv_1(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread recv, unread recv_counts, unread recv_displacements,
        unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_alltoallv(comm, STRING(send), SHAPED(send_counts), SHAPED(send_displacements),
        STRING(recv), SHAPED(recv_counts), SHAPED(recv_displacements), INT4(ierror));
}
void __mpishim_calls_MOD_alltoallv_2(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread recv, unread recv_counts, unread recv_displacements,
        unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_alltoallv(comm, STRING(send), SHAPED(send_counts), SHAPED(send_displacements),
        STRING(recv), SHAPED(recv_counts), SHAPED(recv_displacements), INT8(ierror));
}
void __mpishim_calls_MOD_alltoallv_3(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread recv, unread recv_counts, unread recv_displacements,
        unread ierror, size_t send_length) {
    mpishim_fortran_alltoallv(comm, STRING(send), SHAPED(send_counts), SHAPED(send_displacements),
        ANY_RANK(recv), SHAPED(recv_counts), SHAPED(recv_displacements), INT4(ierror));
}
void __mpishim_calls_MOD_alltoallv_4(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread recv, unread recv_counts, unread recv_displacements,
        unread ierror, size_t send_length) {
    mpishim_fortran_alltoallv(comm, STRING(send), SHAPED(send_counts), SHAPED(send_displacements),
        ANY_RANK(recv), SHAPED(recv_counts), SHAPED(recv_displacements), INT8(ierror));
}
void __mpishim_calls_MOD_alltoallv_5(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread recv, unread recv_counts, unread recv_displacements,
        unread ierror, size_t recv_length) {
    mpishim_fortran_alltoallv(comm, ANY_RANK(send), SHAPED(send_counts), SHAPED(send_displacements),
        STRING(recv), SHAPED(recv_counts), SHAPED(recv_displacements), INT4(ierror));
}
void __mpishim_calls_MOD_alltoallv_6(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread recv, unread recv_counts, unread recv_displacements,
        unread ierror, size_t recv_length) {
    mpishim_fortran_alltoallv(comm, ANY_RANK(send), SHAPED(send_counts), SHAPED(send_displacements),
        STRING(recv), SHAPED(recv_counts), SHAPED(recv_displacements), INT8(ierror));
}
ALIAS(__mpishim_calls_MOD_alltoallv_7, __mpishim_calls_MOD_alltoallv_5);
ALIAS(__mpishim_calls_MOD_alltoallv_8, __mpishim_calls_MOD_alltoallv_6);
ALIAS(__mpishim_calls_MOD_alltoallv_9, __mpishim_calls_MOD_alltoallv_5);
ALIAS(__mpishim_calls_MOD_alltoallv_10, __mpishim_calls_MOD_alltoallv_6);
void __mpishim_calls_MOD_alltoallv_11(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread recv, unread recv_counts, unread recv_displacements,
        unread ierror) {
    mpishim_fortran_alltoallv(comm, SHAPED(send), SHAPED(send_counts), SHAPED(send_displacements),
        SHAPED(recv), SHAPED(recv_counts), SHAPED(recv_displacements), INT4(ierror));
}
void __mpishim_calls_MOD_alltoallv_12(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread recv, unread recv_counts, unread recv_displacements,
        unread ierror) {
    mpishim_fortran_alltoallv(comm, SHAPED(send), SHAPED(send_counts), SHAPED(send_displacements),
        SHAPED(recv), SHAPED(recv_counts), SHAPED(recv_displacements), INT8(ierror));
}
ALIAS(__mpishim_calls_MOD_alltoallv_13, __mpishim_calls_MOD_alltoallv_11);
ALIAS(__mpishim_calls_MOD_alltoallv_14, __mpishim_calls_MOD_alltoallv_12);
ALIAS(__mpishim_calls_MOD_alltoallv_15, __mpishim_calls_MOD_alltoallv_11);
ALIAS(__mpishim_calls_MOD_alltoallv_16, __mpishim_calls_MOD_alltoallv_12);
ALIAS(__mpishim_calls_MOD_alltoallv_17, __mpishim_calls_MOD_alltoallv_11);
ALIAS(__mpishim_calls_MOD_alltoallv_18, __mpishim_calls_MOD_alltoallv_12);
ALIAS(__mpishim_calls_MOD_alltoallv_19, __mpishim_calls_MOD_alltoallv_11);
ALIAS(__mpishim_calls_MOD_alltoallv_20, __mpishim_calls_MOD_alltoallv_12);
ALIAS(__mpishim_calls_MOD_alltoallv_21, __mpishim_calls_MOD_alltoallv_11);
ALIAS(__mpishim_calls_MOD_alltoallv_22, __mpishim_calls_MOD_alltoallv_12);
ALIAS(__mpishim_calls_MOD_alltoallv_23, __mpishim_calls_MOD_alltoallv_11);
ALIAS(__mpishim_calls_MOD_alltoallv_24, __mpishim_calls_MOD_alltoallv_12);
ALIAS(__mpishim_calls_MOD_alltoallv_25, __mpishim_calls_MOD_alltoallv_11);
ALIAS(__mpishim_calls_MOD_alltoallv_26, __mpishim_calls_MOD_alltoallv_12);
ALIAS(__mpishim_calls_MOD_alltoallv_27, __mpishim_calls_MOD_alltoallv_11);
ALIAS(__mpishim_calls_MOD_alltoallv_28, __mpishim_calls_MOD_alltoallv_12);
ALIAS(__mpishim_calls_MOD_alltoallv_29, __mpishim_calls_MOD_alltoallv_11);
ALIAS(__mpishim_calls_MOD_alltoallv_30, __mpishim_calls_MOD_alltoallv_12);
ALIAS(__mpishim_calls_MOD_alltoallv_31, __mpishim_calls_MOD_alltoallv_11);
ALIAS(__mpishim_calls_MOD_alltoallv_32, __mpishim_calls_MOD_alltoallv_12);
ALIAS(__mpishim_calls_MOD_alltoallv_33, __mpishim_calls_MOD_alltoallv_11);
ALIAS(__mpishim_calls_MOD_alltoallv_34, __mpishim_calls_MOD_alltoallv_12);
ALIAS(__mpishim_calls_MOD_alltoallv_35, __mpishim_calls_MOD_alltoallv_11);
ALIAS(__mpishim_calls_MOD_alltoallv_36, __mpishim_calls_MOD_alltoallv_12);
ALIAS(__mpishim_calls_MOD_alltoallv_37, __mpishim_calls_MOD_alltoallv_11);
ALIAS(__mpishim_calls_MOD_alltoallv_38, __mpishim_calls_MOD_alltoallv_12);
ALIAS(__mpishim_calls_MOD_alltoallv_39, __mpishim_calls_MOD_alltoallv_11);
ALIAS(__mpishim_calls_MOD_alltoallv_40, __mpishim_calls_MOD_alltoallv_12);
ALIAS(__mpishim_calls_MOD_alltoallv_41, __mpishim_calls_MOD_alltoallv_11);
ALIAS(__mpishim_calls_MOD_alltoallv_42, __mpishim_calls_MOD_alltoallv_12);
void mpishim_gfortran_ialltoallv(const mpishim_handle *comm, argument send, argument send_counts,
        argument send_displacements, argument recv, argument recv_counts, argument
        recv_displacements, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_ialltoallv(comm, send, send_counts, send_displacements, recv, recv_counts,
        recv_displacements, transfer, ierror);
}
void __mpishim_calls_MOD_mpishim_alltoallw(const mpishim_handle *comm, unread send, unread
        send_counts, unread send_displacements, unread send_datatypes, unread recv, unread
        recv_counts, unread recv_displacements, unread recv_datatypes, unread ierror) {
    mpishim_fortran_alltoallw(comm, ANY_RANK(send), SHAPED(send_counts), SHAPED(send_displacements),
        SHAPED(send_datatypes), ANY_RANK(recv), SHAPED(recv_counts), SHAPED(recv_displacements),
        SHAPED(recv_datatypes), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_alltoallw_1(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread send_datatypes, unread recv, unread recv_counts, unread
        recv_displacements, unread recv_datatypes, unread ierror, size_t send_length, size_t
        recv_length) {
    mpishim_fortran_alltoallw(comm, STRING(send), SHAPED(send_counts), SHAPED(send_displacements),
        SHAPED(send_datatypes), STRING(recv), SHAPED(recv_counts), SHAPED(recv_displacements),
        SHAPED(recv_datatypes), INT4(ierror));
}
void __mpishim_calls_MOD_alltoallw_2(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread send_datatypes, unread recv, unread recv_counts, unread
        recv_displacements, unread recv_datatypes, unread ierror, size_t send_length, size_t
        recv_length) {
    mpishim_fortran_alltoallw(comm, STRING(send), SHAPED(send_counts), SHAPED(send_displacements),
        SHAPED(send_datatypes), STRING(recv), SHAPED(recv_counts), SHAPED(recv_displacements),
        SHAPED(recv_datatypes), INT8(ierror));
}
void __mpishim_calls_MOD_alltoallw_3(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread send_datatypes, unread recv, unread recv_counts, unread
        recv_displacements, unread recv_datatypes, unread ierror, size_t send_length) {
    mpishim_fortran_alltoallw(comm, STRING(send), SHAPED(send_counts), SHAPED(send_displacements),
        SHAPED(send_datatypes), ANY_RANK(recv), SHAPED(recv_counts), SHAPED(recv_displacements),
        SHAPED(recv_datatypes), INT4(ierror));
}
void __mpishim_calls_MOD_alltoallw_4(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread send_datatypes, unread recv, unread recv_counts, unread
        recv_displacements, unread recv_datatypes, unread ierror, size_t send_length) {
    mpishim_fortran_alltoallw(comm, STRING(send), SHAPED(send_counts), SHAPED(send_displacements),
        SHAPED(send_datatypes), ANY_RANK(recv), SHAPED(recv_counts), SHAPED(recv_displacements),
        SHAPED(recv_datatypes), INT8(ierror));
}
void __mpishim_calls_MOD_alltoallw_5(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread send_datatypes, unread recv, unread recv_counts, unread
        recv_displacements, unread recv_datatypes, unread ierror, size_t recv_length) {
    mpishim_fortran_alltoallw(comm, ANY_RANK(send), SHAPED(send_counts), SHAPED(send_displacements),
        SHAPED(send_datatypes), STRING(recv), SHAPED(recv_counts), SHAPED(recv_displacements),
        SHAPED(recv_datatypes), INT4(ierror));
}
void __mpishim_calls_MOD_alltoallw_6(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread send_datatypes, unread recv, unread recv_counts, unread
        recv_displacements, unread recv_datatypes, unread ierror, size_t recv_length) {
    mpishim_fortran_alltoallw(comm, ANY_RANK(send), SHAPED(send_counts), SHAPED(send_displacements),
        SHAPED(send_datatypes), STRING(recv), SHAPED(recv_counts), SHAPED(recv_displacements),
        SHAPED(recv_datatypes), INT8(ierror));
}
ALIAS(__mpishim_calls_MOD_alltoallw_7, __mpishim_calls_MOD_alltoallw_5);
ALIAS(__mpishim_calls_MOD_alltoallw_8, __mpishim_calls_MOD_alltoallw_6);
ALIAS(__mpishim_calls_MOD_alltoallw_9, __mpishim_calls_MOD_alltoallw_5);
ALIAS(__mpishim_calls_MOD_alltoallw_10, __mpishim_calls_MOD_alltoallw_6);
void __mpishim_calls_MOD_alltoallw_11(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread send_datatypes, unread recv, unread recv_counts, unread
        recv_displacements, unread recv_datatypes, unread ierror) {
    mpishim_fortran_alltoallw(comm, SHAPED(send), SHAPED(send_counts), SHAPED(send_displacements),
        SHAPED(send_datatypes), SHAPED(recv), SHAPED(recv_counts), SHAPED(recv_displacements),
        SHAPED(recv_datatypes), INT4(ierror));
}
void __mpishim_calls_MOD_alltoallw_12(const mpishim_handle *comm, unread send, unread send_counts,
        unread send_displacements, unread send_datatypes, unread recv, unread recv_counts, unread
        recv_displacements, unread recv_datatypes, unread ierror) {
    mpishim_fortran_alltoallw(comm, SHAPED(send), SHAPED(send_counts), SHAPED(send_displacements),
        SHAPED(send_datatypes), SHAPED(recv), SHAPED(recv_counts), SHAPED(recv_displacements),
        SHAPED(recv_datatypes), INT8(ierror));
}
ALIAS(__mpishim_calls_MOD_alltoallw_13, __mpishim_calls_MOD_alltoallw_11);
ALIAS(__mpishim_calls_MOD_alltoallw_14, __mpishim_calls_MOD_alltoallw_12);
ALIAS(__mpishim_calls_MOD_alltoallw_15, __mpishim_calls_MOD_alltoallw_11);
ALIAS(__mpishim_calls_MOD_alltoallw_16, __mpishim_calls_MOD_alltoallw_12);
ALIAS(__mpishim_calls_MOD_alltoallw_17, __mpishim_calls_MOD_alltoallw_11);
ALIAS(__mpishim_calls_MOD_alltoallw_18, __mpishim_calls_MOD_alltoallw_12);
ALIAS(__mpishim_calls_MOD_alltoallw_19, __mpishim_calls_MOD_alltoallw_11);
ALIAS(__mpishim_calls_MOD_alltoallw_20, __mpishim_calls_MOD_alltoallw_12);
ALIAS(__mpishim_calls_MOD_alltoallw_21, __mpishim_calls_MOD_alltoallw_11);
ALIAS(__mpishim_calls_MOD_alltoallw_22, __mpishim_calls_MOD_alltoallw_12);
ALIAS(__mpishim_calls_MOD_alltoallw_23, __mpishim_calls_MOD_alltoallw_11);
ALIAS(__mpishim_calls_MOD_alltoallw_24, __mpishim_calls_MOD_alltoallw_12);
ALIAS(__mpishim_calls_MOD_alltoallw_25, __mpishim_calls_MOD_alltoallw_11);
ALIAS(__mpishim_calls_MOD_alltoallw_26, __mpishim_calls_MOD_alltoallw_12);
ALIAS(__mpishim_calls_MOD_alltoallw_27, __mpishim_calls_MOD_alltoallw_11);
ALIAS(__mpishim_calls_MOD_alltoallw_28, __mpishim_calls_MOD_alltoallw_12);
ALIAS(__mpishim_calls_MOD_alltoallw_29, __mpishim_calls_MOD_alltoallw_11);
ALIAS(__mpishim_calls_MOD_alltoallw_30, __mpishim_calls_MOD_alltoallw_12);
ALIAS(__mpishim_calls_MOD_alltoallw_31, __mpishim_calls_MOD_alltoallw_11);
ALIAS(__mpishim_calls_MOD_alltoallw_32, __mpishim_calls_MOD_alltoallw_12);
ALIAS(__mpishim_calls_MOD_alltoallw_33, __mpishim_calls_MOD_alltoallw_11);
ALIAS(__mpishim_calls_MOD_alltoallw_34, __mpishim_calls_MOD_alltoallw_12);
ALIAS(__mpishim_calls_MOD_alltoallw_35, __mpishim_calls_MOD_alltoallw_11);
ALIAS(__mpishim_calls_MOD_alltoallw_36, __mpishim_calls_MOD_alltoallw_12);
ALIAS(__mpishim_calls_MOD_alltoallw_37, __mpishim_calls_MOD_alltoallw_11);
ALIAS(__mpishim_calls_MOD_alltoallw_38, __mpishim_calls_MOD_alltoallw_12);
ALIAS(__mpishim_calls_MOD_alltoallw_39, __mpishim_calls_MOD_alltoallw_11);
ALIAS(__mpishim_calls_MOD_alltoallw_40, __mpishim_calls_MOD_alltoallw_12);
ALIAS(__mpishim_calls_MOD_alltoallw_41, __mpishim_calls_MOD_alltoallw_11);
ALIAS(__mpishim_calls_MOD_alltoallw_42, __mpishim_calls_MOD_alltoallw_12);
void mpishim_gfortran_ialltoallw(const mpishim_handle *comm, argument send, argument send_counts,
        argument send_displacements, argument send_datatypes, argument recv, argument recv_counts,
        argument recv_displacements, argument recv_datatypes, mpishim_transfer *transfer, argument
        ierror) {
    mpishim_fortran_ialltoallw(comm, send, send_counts, send_displacements, send_datatypes, recv,
        recv_counts, recv_displacements, recv_datatypes, transfer, ierror);
}
void __mpishim_calls_MOD_mpishim_allreduce(const mpishim_handle *comm, unread send, unread recv,
        unread op, unread ierror) {
    mpishim_fortran_allreduce(comm, ANY_RANK(send), ANY_RANK(recv), ANY_RANK(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_1(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_allreduce(comm, STRING(send), STRING(recv), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_2(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_allreduce(comm, STRING(send), STRING(recv), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_3(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror, size_t send_length) {
    mpishim_fortran_allreduce(comm, STRING(send), ANY_RANK(recv), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_4(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror, size_t send_length) {
    mpishim_fortran_allreduce(comm, STRING(send), ANY_RANK(recv), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_5(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror, size_t recv_length) {
    mpishim_fortran_allreduce(comm, ANY_RANK(send), STRING(recv), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_6(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror, size_t recv_length) {
    mpishim_fortran_allreduce(comm, ANY_RANK(send), STRING(recv), INT8(op), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_allreduce_7, __mpishim_calls_MOD_allreduce_5);
ALIAS(__mpishim_calls_MOD_allreduce_8, __mpishim_calls_MOD_allreduce_6);
ALIAS(__mpishim_calls_MOD_allreduce_9, __mpishim_calls_MOD_allreduce_5);
ALIAS(__mpishim_calls_MOD_allreduce_10, __mpishim_calls_MOD_allreduce_6);
void __mpishim_calls_MOD_allreduce_11(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, SCALAR(send), SHAPED(recv), INT4(op), INT4(ierror));
}
void __mpishim_calls_MOD_allreduce_12(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, SCALAR(send), SHAPED(recv), INT4(op), INT8(ierror));
}
void __mpishim_calls_MOD_allreduce_13(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, SCALAR(send), SHAPED(recv), INT8(op), INT4(ierror));
}
void __mpishim_calls_MOD_allreduce_14(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, SCALAR(send), SHAPED(recv), INT8(op), INT8(ierror));
}
ALIAS(__mpishim_calls_MOD_allreduce_15, __mpishim_calls_MOD_allreduce_11);
ALIAS(__mpishim_calls_MOD_allreduce_16, __mpishim_calls_MOD_allreduce_12);
ALIAS(__mpishim_calls_MOD_allreduce_17, __mpishim_calls_MOD_allreduce_13);
ALIAS(__mpishim_calls_MOD_allreduce_18, __mpishim_calls_MOD_allreduce_14);
ALIAS(__mpishim_calls_MOD_allreduce_19, __mpishim_calls_MOD_allreduce_11);
ALIAS(__mpishim_calls_MOD_allreduce_20, __mpishim_calls_MOD_allreduce_12);
ALIAS(__mpishim_calls_MOD_allreduce_21, __mpishim_calls_MOD_allreduce_13);
ALIAS(__mpishim_calls_MOD_allreduce_22, __mpishim_calls_MOD_allreduce_14);
ALIAS(__mpishim_calls_MOD_allreduce_23, __mpishim_calls_MOD_allreduce_11);
ALIAS(__mpishim_calls_MOD_allreduce_24, __mpishim_calls_MOD_allreduce_12);
ALIAS(__mpishim_calls_MOD_allreduce_25, __mpishim_calls_MOD_allreduce_13);
ALIAS(__mpishim_calls_MOD_allreduce_26, __mpishim_calls_MOD_allreduce_14);
void __mpishim_calls_MOD_allreduce_27(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, SHAPED(send), SCALAR(recv), INT4(op), INT4(ierror));
}
void __mpishim_calls_MOD_allreduce_28(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, SHAPED(send), SCALAR(recv), INT4(op), INT8(ierror));
}
void __mpishim_calls_MOD_allreduce_29(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, SHAPED(send), SCALAR(recv), INT8(op), INT4(ierror));
}
void __mpishim_calls_MOD_allreduce_30(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, SHAPED(send), SCALAR(recv), INT8(op), INT8(ierror));
}
void __mpishim_calls_MOD_allreduce_31(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, SHAPED(send), SHAPED(recv), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_32(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, SHAPED(send), SHAPED(recv), INT8(op), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_allreduce_33, __mpishim_calls_MOD_allreduce_31);
ALIAS(__mpishim_calls_MOD_allreduce_34, __mpishim_calls_MOD_allreduce_32);
ALIAS(__mpishim_calls_MOD_allreduce_35, __mpishim_calls_MOD_allreduce_31);
ALIAS(__mpishim_calls_MOD_allreduce_36, __mpishim_calls_MOD_allreduce_32);
ALIAS(__mpishim_calls_MOD_allreduce_37, __mpishim_calls_MOD_allreduce_31);
ALIAS(__mpishim_calls_MOD_allreduce_38, __mpishim_calls_MOD_allreduce_32);
ALIAS(__mpishim_calls_MOD_allreduce_39, __mpishim_calls_MOD_allreduce_27);
ALIAS(__mpishim_calls_MOD_allreduce_40, __mpishim_calls_MOD_allreduce_28);
ALIAS(__mpishim_calls_MOD_allreduce_41, __mpishim_calls_MOD_allreduce_29);
ALIAS(__mpishim_calls_MOD_allreduce_42, __mpishim_calls_MOD_allreduce_30);
ALIAS(__mpishim_calls_MOD_allreduce_43, __mpishim_calls_MOD_allreduce_31);
ALIAS(__mpishim_calls_MOD_allreduce_44, __mpishim_calls_MOD_allreduce_32);
ALIAS(__mpishim_calls_MOD_allreduce_45, __mpishim_calls_MOD_allreduce_31);
ALIAS(__mpishim_calls_MOD_allreduce_46, __mpishim_calls_MOD_allreduce_32);
ALIAS(__mpishim_calls_MOD_allreduce_47, __mpishim_calls_MOD_allreduce_31);
ALIAS(__mpishim_calls_MOD_allreduce_48, __mpishim_calls_MOD_allreduce_32);
ALIAS(__mpishim_calls_MOD_allreduce_49, __mpishim_calls_MOD_allreduce_31);
ALIAS(__mpishim_calls_MOD_allreduce_50, __mpishim_calls_MOD_allreduce_32);
ALIAS(__mpishim_calls_MOD_allreduce_51, __mpishim_calls_MOD_allreduce_27);
ALIAS(__mpishim_calls_MOD_allreduce_52, __mpishim_calls_MOD_allreduce_28);
ALIAS(__mpishim_calls_MOD_allreduce_53, __mpishim_calls_MOD_allreduce_29);
ALIAS(__mpishim_calls_MOD_allreduce_54, __mpishim_calls_MOD_allreduce_30);
ALIAS(__mpishim_calls_MOD_allreduce_55, __mpishim_calls_MOD_allreduce_31);
ALIAS(__mpishim_calls_MOD_allreduce_56, __mpishim_calls_MOD_allreduce_32);
ALIAS(__mpishim_calls_MOD_allreduce_57, __mpishim_calls_MOD_allreduce_31);
ALIAS(__mpishim_calls_MOD_allreduce_58, __mpishim_calls_MOD_allreduce_32);
ALIAS(__mpishim_calls_MOD_allreduce_59, __mpishim_calls_MOD_allreduce_31);
ALIAS(__mpishim_calls_MOD_allreduce_60, __mpishim_calls_MOD_allreduce_32);
ALIAS(__mpishim_calls_MOD_allreduce_61, __mpishim_calls_MOD_allreduce_31);
ALIAS(__mpishim_calls_MOD_allreduce_62, __mpishim_calls_MOD_allreduce_32);
ALIAS(__mpishim_calls_MOD_allreduce_63, __mpishim_calls_MOD_allreduce_27);
ALIAS(__mpishim_calls_MOD_allreduce_64, __mpishim_calls_MOD_allreduce_28);
ALIAS(__mpishim_calls_MOD_allreduce_65, __mpishim_calls_MOD_allreduce_29);
ALIAS(__mpishim_calls_MOD_allreduce_66, __mpishim_calls_MOD_allreduce_30);
ALIAS(__mpishim_calls_MOD_allreduce_67, __mpishim_calls_MOD_allreduce_31);
ALIAS(__mpishim_calls_MOD_allreduce_68, __mpishim_calls_MOD_allreduce_32);
ALIAS(__mpishim_calls_MOD_allreduce_69, __mpishim_calls_MOD_allreduce_31);
ALIAS(__mpishim_calls_MOD_allreduce_70, __mpishim_calls_MOD_allreduce_32);
ALIAS(__mpishim_calls_MOD_allreduce_71, __mpishim_calls_MOD_allreduce_31);
ALIAS(__mpishim_calls_MOD_allreduce_72, __mpishim_calls_MOD_allreduce_32);
ALIAS(__mpishim_calls_MOD_allreduce_73, __mpishim_calls_MOD_allreduce_31);
ALIAS(__mpishim_calls_MOD_allreduce_74, __mpishim_calls_MOD_allreduce_32);
void __mpishim_calls_MOD_allreduce_75(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_76(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_77(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_long_double), ANY_RANK(recv), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_78(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_long_double), ANY_RANK(recv), INT8(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_79(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_80(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double), INT8(op),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_allreduce_81, __mpishim_calls_MOD_allreduce_79);
ALIAS(__mpishim_calls_MOD_allreduce_82, __mpishim_calls_MOD_allreduce_80);
ALIAS(__mpishim_calls_MOD_allreduce_83, __mpishim_calls_MOD_allreduce_79);
ALIAS(__mpishim_calls_MOD_allreduce_84, __mpishim_calls_MOD_allreduce_80);
void __mpishim_calls_MOD_allreduce_85(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_86(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_87(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_float128), ANY_RANK(recv), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_88(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_float128), ANY_RANK(recv), INT8(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_89(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_90(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128), INT8(op),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_allreduce_91, __mpishim_calls_MOD_allreduce_89);
ALIAS(__mpishim_calls_MOD_allreduce_92, __mpishim_calls_MOD_allreduce_90);
ALIAS(__mpishim_calls_MOD_allreduce_93, __mpishim_calls_MOD_allreduce_89);
ALIAS(__mpishim_calls_MOD_allreduce_94, __mpishim_calls_MOD_allreduce_90);
void __mpishim_calls_MOD_allreduce_95(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_96(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_97(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_long_double_Complex), ANY_RANK(recv),
        INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_98(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_long_double_Complex), ANY_RANK(recv),
        INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_99(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double_Complex),
        INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_100(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double_Complex),
        INT8(op), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_allreduce_101, __mpishim_calls_MOD_allreduce_99);
ALIAS(__mpishim_calls_MOD_allreduce_102, __mpishim_calls_MOD_allreduce_100);
ALIAS(__mpishim_calls_MOD_allreduce_103, __mpishim_calls_MOD_allreduce_99);
ALIAS(__mpishim_calls_MOD_allreduce_104, __mpishim_calls_MOD_allreduce_100);
void __mpishim_calls_MOD_allreduce_105(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_106(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_107(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_float128_Complex), ANY_RANK(recv), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_108(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, WIDE(send, CFI_type_float128_Complex), ANY_RANK(recv), INT8(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_109(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128_Complex), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_allreduce_110(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_allreduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128_Complex), INT8(op),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_allreduce_111, __mpishim_calls_MOD_allreduce_109);
ALIAS(__mpishim_calls_MOD_allreduce_112, __mpishim_calls_MOD_allreduce_110);
ALIAS(__mpishim_calls_MOD_allreduce_113, __mpishim_calls_MOD_allreduce_109);
ALIAS(__mpishim_calls_MOD_allreduce_114, __mpishim_calls_MOD_allreduce_110);
void mpishim_gfortran_iallreduce(const mpishim_handle *comm, argument send, argument recv, unread
        op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_iallreduce(comm, send, recv, INT4(op), transfer, ierror);
}
void mpishim_gfortran_iallreduce_1(const mpishim_handle *comm, argument send, argument recv, unread
        op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_iallreduce(comm, send, recv, INT8(op), transfer, ierror);
}
void __mpishim_calls_MOD_mpishim_reduce(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), ANY_RANK(recv), ANY_RANK(op), ANY_RANK(root),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_1(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, SCALAR(send), SCALAR(recv), INT4(op), INT4(root),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_2(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, SCALAR(send), SCALAR(recv), INT4(op), INT8(root),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_3(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, SCALAR(send), SCALAR(recv), INT8(op), INT4(root),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_4(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, SCALAR(send), SCALAR(recv), INT8(op), INT8(root),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_5(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, SCALAR(send), SHAPED(recv), INT4(op), ANY_RANK(root),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_6(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, SCALAR(send), SHAPED(recv), INT8(op), ANY_RANK(root),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_7, __mpishim_calls_MOD_reduce_5);
ALIAS(__mpishim_calls_MOD_reduce_8, __mpishim_calls_MOD_reduce_6);
ALIAS(__mpishim_calls_MOD_reduce_9, __mpishim_calls_MOD_reduce_5);
ALIAS(__mpishim_calls_MOD_reduce_10, __mpishim_calls_MOD_reduce_6);
ALIAS(__mpishim_calls_MOD_reduce_11, __mpishim_calls_MOD_reduce_5);
ALIAS(__mpishim_calls_MOD_reduce_12, __mpishim_calls_MOD_reduce_6);
void __mpishim_calls_MOD_reduce_13(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, SHAPED(send), SCALAR(recv), INT4(op), ANY_RANK(root),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_14(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, SHAPED(send), SCALAR(recv), INT8(op), ANY_RANK(root),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_15(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, SHAPED(send), SHAPED(recv), ANY_RANK(op), ANY_RANK(root),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_16, __mpishim_calls_MOD_reduce_15);
ALIAS(__mpishim_calls_MOD_reduce_17, __mpishim_calls_MOD_reduce_15);
ALIAS(__mpishim_calls_MOD_reduce_18, __mpishim_calls_MOD_reduce_15);
ALIAS(__mpishim_calls_MOD_reduce_19, __mpishim_calls_MOD_reduce_13);
ALIAS(__mpishim_calls_MOD_reduce_20, __mpishim_calls_MOD_reduce_14);
ALIAS(__mpishim_calls_MOD_reduce_21, __mpishim_calls_MOD_reduce_15);
ALIAS(__mpishim_calls_MOD_reduce_22, __mpishim_calls_MOD_reduce_15);
ALIAS(__mpishim_calls_MOD_reduce_23, __mpishim_calls_MOD_reduce_15);
ALIAS(__mpishim_calls_MOD_reduce_24, __mpishim_calls_MOD_reduce_15);
ALIAS(__mpishim_calls_MOD_reduce_25, __mpishim_calls_MOD_reduce_13);
ALIAS(__mpishim_calls_MOD_reduce_26, __mpishim_calls_MOD_reduce_14);
ALIAS(__mpishim_calls_MOD_reduce_27, __mpishim_calls_MOD_reduce_15);
ALIAS(__mpishim_calls_MOD_reduce_28, __mpishim_calls_MOD_reduce_15);
ALIAS(__mpishim_calls_MOD_reduce_29, __mpishim_calls_MOD_reduce_15);
ALIAS(__mpishim_calls_MOD_reduce_30, __mpishim_calls_MOD_reduce_15);
ALIAS(__mpishim_calls_MOD_reduce_31, __mpishim_calls_MOD_reduce_13);
ALIAS(__mpishim_calls_MOD_reduce_32, __mpishim_calls_MOD_reduce_14);
ALIAS(__mpishim_calls_MOD_reduce_33, __mpishim_calls_MOD_reduce_15);
ALIAS(__mpishim_calls_MOD_reduce_34, __mpishim_calls_MOD_reduce_15);
ALIAS(__mpishim_calls_MOD_reduce_35, __mpishim_calls_MOD_reduce_15);
ALIAS(__mpishim_calls_MOD_reduce_36, __mpishim_calls_MOD_reduce_15);
void __mpishim_calls_MOD_reduce_37(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double), WIDE(recv, CFI_type_long_double),
        INT4(op), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_38(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double), WIDE(recv, CFI_type_long_double),
        INT4(op), INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_39(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double), WIDE(recv, CFI_type_long_double),
        INT8(op), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_40(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double), WIDE(recv, CFI_type_long_double),
        INT8(op), INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_41(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double), ANY_RANK(recv), INT4(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_42(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double), ANY_RANK(recv), INT4(op),
        INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_43(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double), ANY_RANK(recv), INT8(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_44(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double), ANY_RANK(recv), INT8(op),
        INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_45(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double), INT4(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_46(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double), INT4(op),
        INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_47(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double), INT8(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_48(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double), INT8(op),
        INT8(root), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_49, __mpishim_calls_MOD_reduce_45);
ALIAS(__mpishim_calls_MOD_reduce_50, __mpishim_calls_MOD_reduce_46);
ALIAS(__mpishim_calls_MOD_reduce_51, __mpishim_calls_MOD_reduce_47);
ALIAS(__mpishim_calls_MOD_reduce_52, __mpishim_calls_MOD_reduce_48);
ALIAS(__mpishim_calls_MOD_reduce_53, __mpishim_calls_MOD_reduce_45);
ALIAS(__mpishim_calls_MOD_reduce_54, __mpishim_calls_MOD_reduce_46);
ALIAS(__mpishim_calls_MOD_reduce_55, __mpishim_calls_MOD_reduce_47);
ALIAS(__mpishim_calls_MOD_reduce_56, __mpishim_calls_MOD_reduce_48);
void __mpishim_calls_MOD_reduce_57(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT4(op), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_58(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT4(op), INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_59(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT8(op), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_60(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT8(op), INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_61(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128), ANY_RANK(recv), INT4(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_62(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128), ANY_RANK(recv), INT4(op),
        INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_63(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128), ANY_RANK(recv), INT8(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_64(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128), ANY_RANK(recv), INT8(op),
        INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_65(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128), INT4(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_66(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128), INT4(op),
        INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_67(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128), INT8(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_68(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128), INT8(op),
        INT8(root), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_69, __mpishim_calls_MOD_reduce_65);
ALIAS(__mpishim_calls_MOD_reduce_70, __mpishim_calls_MOD_reduce_66);
ALIAS(__mpishim_calls_MOD_reduce_71, __mpishim_calls_MOD_reduce_67);
ALIAS(__mpishim_calls_MOD_reduce_72, __mpishim_calls_MOD_reduce_68);
ALIAS(__mpishim_calls_MOD_reduce_73, __mpishim_calls_MOD_reduce_65);
ALIAS(__mpishim_calls_MOD_reduce_74, __mpishim_calls_MOD_reduce_66);
ALIAS(__mpishim_calls_MOD_reduce_75, __mpishim_calls_MOD_reduce_67);
ALIAS(__mpishim_calls_MOD_reduce_76, __mpishim_calls_MOD_reduce_68);
void __mpishim_calls_MOD_reduce_77(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT4(op), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_78(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT4(op), INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_79(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT8(op), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_80(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT8(op), INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_81(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double_Complex), ANY_RANK(recv), INT4(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_82(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double_Complex), ANY_RANK(recv), INT4(op),
        INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_83(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double_Complex), ANY_RANK(recv), INT8(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_84(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_long_double_Complex), ANY_RANK(recv), INT8(op),
        INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_85(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double_Complex), INT4(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_86(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double_Complex), INT4(op),
        INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_87(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double_Complex), INT8(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_88(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double_Complex), INT8(op),
        INT8(root), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_89, __mpishim_calls_MOD_reduce_85);
ALIAS(__mpishim_calls_MOD_reduce_90, __mpishim_calls_MOD_reduce_86);
ALIAS(__mpishim_calls_MOD_reduce_91, __mpishim_calls_MOD_reduce_87);
ALIAS(__mpishim_calls_MOD_reduce_92, __mpishim_calls_MOD_reduce_88);
ALIAS(__mpishim_calls_MOD_reduce_93, __mpishim_calls_MOD_reduce_85);
ALIAS(__mpishim_calls_MOD_reduce_94, __mpishim_calls_MOD_reduce_86);
ALIAS(__mpishim_calls_MOD_reduce_95, __mpishim_calls_MOD_reduce_87);
ALIAS(__mpishim_calls_MOD_reduce_96, __mpishim_calls_MOD_reduce_88);
void __mpishim_calls_MOD_reduce_97(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT4(op), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_98(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT4(op), INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_99(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT8(op), INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_100(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT8(op), INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_101(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128_Complex), ANY_RANK(recv), INT4(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_102(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128_Complex), ANY_RANK(recv), INT4(op),
        INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_103(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128_Complex), ANY_RANK(recv), INT8(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_104(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, WIDE(send, CFI_type_float128_Complex), ANY_RANK(recv), INT8(op),
        INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_105(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128_Complex), INT4(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_106(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128_Complex), INT4(op),
        INT8(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_107(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128_Complex), INT8(op),
        INT4(root), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_108(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread root, unread ierror) {
    mpishim_fortran_reduce(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128_Complex), INT8(op),
        INT8(root), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_109, __mpishim_calls_MOD_reduce_105);
ALIAS(__mpishim_calls_MOD_reduce_110, __mpishim_calls_MOD_reduce_106);
ALIAS(__mpishim_calls_MOD_reduce_111, __mpishim_calls_MOD_reduce_107);
ALIAS(__mpishim_calls_MOD_reduce_112, __mpishim_calls_MOD_reduce_108);
ALIAS(__mpishim_calls_MOD_reduce_113, __mpishim_calls_MOD_reduce_105);
ALIAS(__mpishim_calls_MOD_reduce_114, __mpishim_calls_MOD_reduce_106);
ALIAS(__mpishim_calls_MOD_reduce_115, __mpishim_calls_MOD_reduce_107);
ALIAS(__mpishim_calls_MOD_reduce_116, __mpishim_calls_MOD_reduce_108);
void mpishim_gfortran_ireduce(const mpishim_handle *comm, argument send, argument recv, unread op,
        unread root, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_ireduce(comm, send, recv, INT4(op), INT4(root), transfer, ierror);
}
void mpishim_gfortran_ireduce_1(const mpishim_handle *comm, argument send, argument recv, unread op,
        unread root, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_ireduce(comm, send, recv, INT4(op), INT8(root), transfer, ierror);
}
void mpishim_gfortran_ireduce_2(const mpishim_handle *comm, argument send, argument recv, unread op,
        unread root, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_ireduce(comm, send, recv, INT8(op), INT4(root), transfer, ierror);
}
void mpishim_gfortran_ireduce_3(const mpishim_handle *comm, argument send, argument recv, unread op,
        unread root, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_ireduce(comm, send, recv, INT8(op), INT8(root), transfer, ierror);
}
void __mpishim_calls_MOD_mpishim_reduce_scatter_block(const mpishim_handle *comm, unread send,
        unread recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, ANY_RANK(send), ANY_RANK(recv), ANY_RANK(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_1(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, SCALAR(send), SCALAR(recv), INT4(op), INT4(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_2(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, SCALAR(send), SCALAR(recv), INT4(op), INT8(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_3(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, SCALAR(send), SCALAR(recv), INT8(op), INT4(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_4(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, SCALAR(send), SCALAR(recv), INT8(op), INT8(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_5(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, SCALAR(send), SHAPED(recv), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_6(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, SCALAR(send), SHAPED(recv), INT8(op),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_7, __mpishim_calls_MOD_reduce_scatter_block_5);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_8, __mpishim_calls_MOD_reduce_scatter_block_6);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_9, __mpishim_calls_MOD_reduce_scatter_block_5);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_10, __mpishim_calls_MOD_reduce_scatter_block_6);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_11, __mpishim_calls_MOD_reduce_scatter_block_5);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_12, __mpishim_calls_MOD_reduce_scatter_block_6);
void __mpishim_calls_MOD_reduce_scatter_block_13(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, SHAPED(send), SCALAR(recv), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_14(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, SHAPED(send), SCALAR(recv), INT8(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_15(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, SHAPED(send), SHAPED(recv), ANY_RANK(op),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_16, __mpishim_calls_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_17, __mpishim_calls_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_18, __mpishim_calls_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_19, __mpishim_calls_MOD_reduce_scatter_block_13);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_20, __mpishim_calls_MOD_reduce_scatter_block_14);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_21, __mpishim_calls_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_22, __mpishim_calls_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_23, __mpishim_calls_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_24, __mpishim_calls_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_25, __mpishim_calls_MOD_reduce_scatter_block_13);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_26, __mpishim_calls_MOD_reduce_scatter_block_14);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_27, __mpishim_calls_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_28, __mpishim_calls_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_29, __mpishim_calls_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_30, __mpishim_calls_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_31, __mpishim_calls_MOD_reduce_scatter_block_13);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_32, __mpishim_calls_MOD_reduce_scatter_block_14);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_33, __mpishim_calls_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_34, __mpishim_calls_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_35, __mpishim_calls_MOD_reduce_scatter_block_15);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_36, __mpishim_calls_MOD_reduce_scatter_block_15);
void __mpishim_calls_MOD_reduce_scatter_block_37(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_38(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_39(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double), ANY_RANK(recv),
        INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_40(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double), ANY_RANK(recv),
        INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_41(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double),
        INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_42(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double),
        INT8(op), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_43, __mpishim_calls_MOD_reduce_scatter_block_41);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_44, __mpishim_calls_MOD_reduce_scatter_block_42);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_45, __mpishim_calls_MOD_reduce_scatter_block_41);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_46, __mpishim_calls_MOD_reduce_scatter_block_42);
void __mpishim_calls_MOD_reduce_scatter_block_47(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_float128), WIDE(recv,
        CFI_type_float128), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_48(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_float128), WIDE(recv,
        CFI_type_float128), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_49(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_float128), ANY_RANK(recv),
        INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_50(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_float128), ANY_RANK(recv),
        INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_51(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128),
        INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_52(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128),
        INT8(op), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_53, __mpishim_calls_MOD_reduce_scatter_block_51);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_54, __mpishim_calls_MOD_reduce_scatter_block_52);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_55, __mpishim_calls_MOD_reduce_scatter_block_51);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_56, __mpishim_calls_MOD_reduce_scatter_block_52);
void __mpishim_calls_MOD_reduce_scatter_block_57(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_58(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_59(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double_Complex),
        ANY_RANK(recv), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_60(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_long_double_Complex),
        ANY_RANK(recv), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_61(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, ANY_RANK(send), WIDE(recv,
        CFI_type_long_double_Complex), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_62(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, ANY_RANK(send), WIDE(recv,
        CFI_type_long_double_Complex), INT8(op), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_63, __mpishim_calls_MOD_reduce_scatter_block_61);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_64, __mpishim_calls_MOD_reduce_scatter_block_62);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_65, __mpishim_calls_MOD_reduce_scatter_block_61);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_66, __mpishim_calls_MOD_reduce_scatter_block_62);
void __mpishim_calls_MOD_reduce_scatter_block_67(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_68(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_69(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_float128_Complex),
        ANY_RANK(recv), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_70(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, WIDE(send, CFI_type_float128_Complex),
        ANY_RANK(recv), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_71(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, ANY_RANK(send), WIDE(recv,
        CFI_type_float128_Complex), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_block_72(const mpishim_handle *comm, unread send, unread
        recv, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter_block(comm, ANY_RANK(send), WIDE(recv,
        CFI_type_float128_Complex), INT8(op), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_73, __mpishim_calls_MOD_reduce_scatter_block_71);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_74, __mpishim_calls_MOD_reduce_scatter_block_72);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_75, __mpishim_calls_MOD_reduce_scatter_block_71);
ALIAS(__mpishim_calls_MOD_reduce_scatter_block_76, __mpishim_calls_MOD_reduce_scatter_block_72);
void mpishim_gfortran_ireduce_scatter_block(const mpishim_handle *comm, argument send, argument
        recv, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_ireduce_scatter_block(comm, send, recv, INT4(op), transfer, ierror);
}
void mpishim_gfortran_ireduce_scatter_block_1(const mpishim_handle *comm, argument send, argument
        recv, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_ireduce_scatter_block(comm, send, recv, INT8(op), transfer, ierror);
}
void __mpishim_calls_MOD_mpishim_reduce_scatter(const mpishim_handle *comm, unread send, unread
        recv, unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, ANY_RANK(send), ANY_RANK(recv), SHAPED(counts),
        ANY_RANK(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_1(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_reduce_scatter(comm, STRING(send), STRING(recv), SHAPED(counts), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_2(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror, size_t send_length, size_t recv_length) {
    mpishim_fortran_reduce_scatter(comm, STRING(send), STRING(recv), SHAPED(counts), INT8(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_3(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror, size_t send_length) {
    mpishim_fortran_reduce_scatter(comm, STRING(send), ANY_RANK(recv), SHAPED(counts), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_4(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror, size_t send_length) {
    mpishim_fortran_reduce_scatter(comm, STRING(send), ANY_RANK(recv), SHAPED(counts), INT8(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_5(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror, size_t recv_length) {
    mpishim_fortran_reduce_scatter(comm, ANY_RANK(send), STRING(recv), SHAPED(counts), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_6(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror, size_t recv_length) {
    mpishim_fortran_reduce_scatter(comm, ANY_RANK(send), STRING(recv), SHAPED(counts), INT8(op),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_scatter_7, __mpishim_calls_MOD_reduce_scatter_5);
ALIAS(__mpishim_calls_MOD_reduce_scatter_8, __mpishim_calls_MOD_reduce_scatter_6);
ALIAS(__mpishim_calls_MOD_reduce_scatter_9, __mpishim_calls_MOD_reduce_scatter_5);
ALIAS(__mpishim_calls_MOD_reduce_scatter_10, __mpishim_calls_MOD_reduce_scatter_6);
void __mpishim_calls_MOD_reduce_scatter_11(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, SCALAR(send), SHAPED(recv), SHAPED(counts), INT4(op),
        INT4(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_12(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, SCALAR(send), SHAPED(recv), SHAPED(counts), INT4(op),
        INT8(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_13(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, SCALAR(send), SHAPED(recv), SHAPED(counts), INT8(op),
        INT4(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_14(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, SCALAR(send), SHAPED(recv), SHAPED(counts), INT8(op),
        INT8(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_scatter_15, __mpishim_calls_MOD_reduce_scatter_11);
ALIAS(__mpishim_calls_MOD_reduce_scatter_16, __mpishim_calls_MOD_reduce_scatter_12);
ALIAS(__mpishim_calls_MOD_reduce_scatter_17, __mpishim_calls_MOD_reduce_scatter_13);
ALIAS(__mpishim_calls_MOD_reduce_scatter_18, __mpishim_calls_MOD_reduce_scatter_14);
ALIAS(__mpishim_calls_MOD_reduce_scatter_19, __mpishim_calls_MOD_reduce_scatter_11);
ALIAS(__mpishim_calls_MOD_reduce_scatter_20, __mpishim_calls_MOD_reduce_scatter_12);
ALIAS(__mpishim_calls_MOD_reduce_scatter_21, __mpishim_calls_MOD_reduce_scatter_13);
ALIAS(__mpishim_calls_MOD_reduce_scatter_22, __mpishim_calls_MOD_reduce_scatter_14);
ALIAS(__mpishim_calls_MOD_reduce_scatter_23, __mpishim_calls_MOD_reduce_scatter_11);
ALIAS(__mpishim_calls_MOD_reduce_scatter_24, __mpishim_calls_MOD_reduce_scatter_12);
ALIAS(__mpishim_calls_MOD_reduce_scatter_25, __mpishim_calls_MOD_reduce_scatter_13);
ALIAS(__mpishim_calls_MOD_reduce_scatter_26, __mpishim_calls_MOD_reduce_scatter_14);
void __mpishim_calls_MOD_reduce_scatter_27(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, SHAPED(send), SCALAR(recv), SHAPED(counts), INT4(op),
        INT4(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_28(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, SHAPED(send), SCALAR(recv), SHAPED(counts), INT4(op),
        INT8(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_29(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, SHAPED(send), SCALAR(recv), SHAPED(counts), INT8(op),
        INT4(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_30(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, SHAPED(send), SCALAR(recv), SHAPED(counts), INT8(op),
        INT8(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_31(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, SHAPED(send), SHAPED(recv), SHAPED(counts), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_32(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, SHAPED(send), SHAPED(recv), SHAPED(counts), INT8(op),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_scatter_33, __mpishim_calls_MOD_reduce_scatter_31);
ALIAS(__mpishim_calls_MOD_reduce_scatter_34, __mpishim_calls_MOD_reduce_scatter_32);
ALIAS(__mpishim_calls_MOD_reduce_scatter_35, __mpishim_calls_MOD_reduce_scatter_31);
ALIAS(__mpishim_calls_MOD_reduce_scatter_36, __mpishim_calls_MOD_reduce_scatter_32);
ALIAS(__mpishim_calls_MOD_reduce_scatter_37, __mpishim_calls_MOD_reduce_scatter_31);
ALIAS(__mpishim_calls_MOD_reduce_scatter_38, __mpishim_calls_MOD_reduce_scatter_32);
ALIAS(__mpishim_calls_MOD_reduce_scatter_39, __mpishim_calls_MOD_reduce_scatter_27);
ALIAS(__mpishim_calls_MOD_reduce_scatter_40, __mpishim_calls_MOD_reduce_scatter_28);
ALIAS(__mpishim_calls_MOD_reduce_scatter_41, __mpishim_calls_MOD_reduce_scatter_29);
ALIAS(__mpishim_calls_MOD_reduce_scatter_42, __mpishim_calls_MOD_reduce_scatter_30);
ALIAS(__mpishim_calls_MOD_reduce_scatter_43, __mpishim_calls_MOD_reduce_scatter_31);
ALIAS(__mpishim_calls_MOD_reduce_scatter_44, __mpishim_calls_MOD_reduce_scatter_32);
ALIAS(__mpishim_calls_MOD_reduce_scatter_45, __mpishim_calls_MOD_reduce_scatter_31);
ALIAS(__mpishim_calls_MOD_reduce_scatter_46, __mpishim_calls_MOD_reduce_scatter_32);
ALIAS(__mpishim_calls_MOD_reduce_scatter_47, __mpishim_calls_MOD_reduce_scatter_31);
ALIAS(__mpishim_calls_MOD_reduce_scatter_48, __mpishim_calls_MOD_reduce_scatter_32);
ALIAS(__mpishim_calls_MOD_reduce_scatter_49, __mpishim_calls_MOD_reduce_scatter_31);
ALIAS(__mpishim_calls_MOD_reduce_scatter_50, __mpishim_calls_MOD_reduce_scatter_32);
ALIAS(__mpishim_calls_MOD_reduce_scatter_51, __mpishim_calls_MOD_reduce_scatter_27);
ALIAS(__mpishim_calls_MOD_reduce_scatter_52, __mpishim_calls_MOD_reduce_scatter_28);
ALIAS(__mpishim_calls_MOD_reduce_scatter_53, __mpishim_calls_MOD_reduce_scatter_29);
ALIAS(__mpishim_calls_MOD_reduce_scatter_54, __mpishim_calls_MOD_reduce_scatter_30);
ALIAS(__mpishim_calls_MOD_reduce_scatter_55, __mpishim_calls_MOD_reduce_scatter_31);
ALIAS(__mpishim_calls_MOD_reduce_scatter_56, __mpishim_calls_MOD_reduce_scatter_32);
ALIAS(__mpishim_calls_MOD_reduce_scatter_57, __mpishim_calls_MOD_reduce_scatter_31);
ALIAS(__mpishim_calls_MOD_reduce_scatter_58, __mpishim_calls_MOD_reduce_scatter_32);
ALIAS(__mpishim_calls_MOD_reduce_scatter_59, __mpishim_calls_MOD_reduce_scatter_31);
ALIAS(__mpishim_calls_MOD_reduce_scatter_60, __mpishim_calls_MOD_reduce_scatter_32);
ALIAS(__mpishim_calls_MOD_reduce_scatter_61, __mpishim_calls_MOD_reduce_scatter_31);
ALIAS(__mpishim_calls_MOD_reduce_scatter_62, __mpishim_calls_MOD_reduce_scatter_32);
ALIAS(__mpishim_calls_MOD_reduce_scatter_63, __mpishim_calls_MOD_reduce_scatter_27);
ALIAS(__mpishim_calls_MOD_reduce_scatter_64, __mpishim_calls_MOD_reduce_scatter_28);
ALIAS(__mpishim_calls_MOD_reduce_scatter_65, __mpishim_calls_MOD_reduce_scatter_29);
ALIAS(__mpishim_calls_MOD_reduce_scatter_66, __mpishim_calls_MOD_reduce_scatter_30);
ALIAS(__mpishim_calls_MOD_reduce_scatter_67, __mpishim_calls_MOD_reduce_scatter_31);
ALIAS(__mpishim_calls_MOD_reduce_scatter_68, __mpishim_calls_MOD_reduce_scatter_32);
ALIAS(__mpishim_calls_MOD_reduce_scatter_69, __mpishim_calls_MOD_reduce_scatter_31);
ALIAS(__mpishim_calls_MOD_reduce_scatter_70, __mpishim_calls_MOD_reduce_scatter_32);
ALIAS(__mpishim_calls_MOD_reduce_scatter_71, __mpishim_calls_MOD_reduce_scatter_31);
ALIAS(__mpishim_calls_MOD_reduce_scatter_72, __mpishim_calls_MOD_reduce_scatter_32);
ALIAS(__mpishim_calls_MOD_reduce_scatter_73, __mpishim_calls_MOD_reduce_scatter_31);
ALIAS(__mpishim_calls_MOD_reduce_scatter_74, __mpishim_calls_MOD_reduce_scatter_32);
void __mpishim_calls_MOD_reduce_scatter_75(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), SHAPED(counts), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_76(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_long_double), WIDE(recv,
        CFI_type_long_double), SHAPED(counts), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_77(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_long_double), ANY_RANK(recv),
        SHAPED(counts), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_78(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_long_double), ANY_RANK(recv),
        SHAPED(counts), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_79(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double),
        SHAPED(counts), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_80(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double),
        SHAPED(counts), INT8(op), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_scatter_81, __mpishim_calls_MOD_reduce_scatter_79);
ALIAS(__mpishim_calls_MOD_reduce_scatter_82, __mpishim_calls_MOD_reduce_scatter_80);
ALIAS(__mpishim_calls_MOD_reduce_scatter_83, __mpishim_calls_MOD_reduce_scatter_79);
ALIAS(__mpishim_calls_MOD_reduce_scatter_84, __mpishim_calls_MOD_reduce_scatter_80);
void __mpishim_calls_MOD_reduce_scatter_85(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_float128), WIDE(recv,
        CFI_type_float128), SHAPED(counts), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_86(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_float128), WIDE(recv,
        CFI_type_float128), SHAPED(counts), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_87(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_float128), ANY_RANK(recv),
        SHAPED(counts), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_88(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_float128), ANY_RANK(recv),
        SHAPED(counts), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_89(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128),
        SHAPED(counts), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_90(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128),
        SHAPED(counts), INT8(op), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_scatter_91, __mpishim_calls_MOD_reduce_scatter_89);
ALIAS(__mpishim_calls_MOD_reduce_scatter_92, __mpishim_calls_MOD_reduce_scatter_90);
ALIAS(__mpishim_calls_MOD_reduce_scatter_93, __mpishim_calls_MOD_reduce_scatter_89);
ALIAS(__mpishim_calls_MOD_reduce_scatter_94, __mpishim_calls_MOD_reduce_scatter_90);
void __mpishim_calls_MOD_reduce_scatter_95(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), SHAPED(counts), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_96(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), SHAPED(counts), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_97(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_long_double_Complex), ANY_RANK(recv),
        SHAPED(counts), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_98(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_long_double_Complex), ANY_RANK(recv),
        SHAPED(counts), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_99(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double_Complex),
        SHAPED(counts), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_100(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double_Complex),
        SHAPED(counts), INT8(op), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_scatter_101, __mpishim_calls_MOD_reduce_scatter_99);
ALIAS(__mpishim_calls_MOD_reduce_scatter_102, __mpishim_calls_MOD_reduce_scatter_100);
ALIAS(__mpishim_calls_MOD_reduce_scatter_103, __mpishim_calls_MOD_reduce_scatter_99);
ALIAS(__mpishim_calls_MOD_reduce_scatter_104, __mpishim_calls_MOD_reduce_scatter_100);
void __mpishim_calls_MOD_reduce_scatter_105(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), SHAPED(counts), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_106(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), SHAPED(counts), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_107(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_float128_Complex), ANY_RANK(recv),
        SHAPED(counts), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_108(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, WIDE(send, CFI_type_float128_Complex), ANY_RANK(recv),
        SHAPED(counts), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_109(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128_Complex),
        SHAPED(counts), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_reduce_scatter_110(const mpishim_handle *comm, unread send, unread recv,
        unread counts, unread op, unread ierror) {
    mpishim_fortran_reduce_scatter(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128_Complex),
        SHAPED(counts), INT8(op), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_reduce_scatter_111, __mpishim_calls_MOD_reduce_scatter_109);
ALIAS(__mpishim_calls_MOD_reduce_scatter_112, __mpishim_calls_MOD_reduce_scatter_110);
ALIAS(__mpishim_calls_MOD_reduce_scatter_113, __mpishim_calls_MOD_reduce_scatter_109);
ALIAS(__mpishim_calls_MOD_reduce_scatter_114, __mpishim_calls_MOD_reduce_scatter_110);
void mpishim_gfortran_ireduce_scatter(const mpishim_handle *comm, argument send, argument recv,
        argument counts, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_ireduce_scatter(comm, send, recv, counts, INT4(op), transfer, ierror);
}
void mpishim_gfortran_ireduce_scatter_1(const mpishim_handle *comm, argument send, argument recv,
        argument counts, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_ireduce_scatter(comm, send, recv, counts, INT8(op), transfer, ierror);
}
void __mpishim_calls_MOD_mpishim_scan(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_scan(comm, ANY_RANK(send), ANY_RANK(recv), ANY_RANK(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_1(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, SCALAR(send), SCALAR(recv), INT4(op), INT4(ierror));
}
void __mpishim_calls_MOD_scan_2(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, SCALAR(send), SCALAR(recv), INT4(op), INT8(ierror));
}
void __mpishim_calls_MOD_scan_3(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, SCALAR(send), SCALAR(recv), INT8(op), INT4(ierror));
}
void __mpishim_calls_MOD_scan_4(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, SCALAR(send), SCALAR(recv), INT8(op), INT8(ierror));
}
void __mpishim_calls_MOD_scan_5(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, SCALAR(send), SHAPED(recv), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_6(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, SCALAR(send), SHAPED(recv), INT8(op), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_scan_7, __mpishim_calls_MOD_scan_5);
ALIAS(__mpishim_calls_MOD_scan_8, __mpishim_calls_MOD_scan_6);
ALIAS(__mpishim_calls_MOD_scan_9, __mpishim_calls_MOD_scan_5);
ALIAS(__mpishim_calls_MOD_scan_10, __mpishim_calls_MOD_scan_6);
ALIAS(__mpishim_calls_MOD_scan_11, __mpishim_calls_MOD_scan_5);
ALIAS(__mpishim_calls_MOD_scan_12, __mpishim_calls_MOD_scan_6);
void __mpishim_calls_MOD_scan_13(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, SHAPED(send), SCALAR(recv), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_14(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, SHAPED(send), SCALAR(recv), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_15(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, SHAPED(send), SHAPED(recv), ANY_RANK(op), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_scan_16, __mpishim_calls_MOD_scan_15);
ALIAS(__mpishim_calls_MOD_scan_17, __mpishim_calls_MOD_scan_15);
ALIAS(__mpishim_calls_MOD_scan_18, __mpishim_calls_MOD_scan_15);
ALIAS(__mpishim_calls_MOD_scan_19, __mpishim_calls_MOD_scan_13);
ALIAS(__mpishim_calls_MOD_scan_20, __mpishim_calls_MOD_scan_14);
ALIAS(__mpishim_calls_MOD_scan_21, __mpishim_calls_MOD_scan_15);
ALIAS(__mpishim_calls_MOD_scan_22, __mpishim_calls_MOD_scan_15);
ALIAS(__mpishim_calls_MOD_scan_23, __mpishim_calls_MOD_scan_15);
ALIAS(__mpishim_calls_MOD_scan_24, __mpishim_calls_MOD_scan_15);
ALIAS(__mpishim_calls_MOD_scan_25, __mpishim_calls_MOD_scan_13);
ALIAS(__mpishim_calls_MOD_scan_26, __mpishim_calls_MOD_scan_14);
ALIAS(__mpishim_calls_MOD_scan_27, __mpishim_calls_MOD_scan_15);
ALIAS(__mpishim_calls_MOD_scan_28, __mpishim_calls_MOD_scan_15);
ALIAS(__mpishim_calls_MOD_scan_29, __mpishim_calls_MOD_scan_15);
ALIAS(__mpishim_calls_MOD_scan_30, __mpishim_calls_MOD_scan_15);
ALIAS(__mpishim_calls_MOD_scan_31, __mpishim_calls_MOD_scan_13);
ALIAS(__mpishim_calls_MOD_scan_32, __mpishim_calls_MOD_scan_14);
ALIAS(__mpishim_calls_MOD_scan_33, __mpishim_calls_MOD_scan_15);
ALIAS(__mpishim_calls_MOD_scan_34, __mpishim_calls_MOD_scan_15);
ALIAS(__mpishim_calls_MOD_scan_35, __mpishim_calls_MOD_scan_15);
ALIAS(__mpishim_calls_MOD_scan_36, __mpishim_calls_MOD_scan_15);
void __mpishim_calls_MOD_scan_37(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_long_double), WIDE(recv, CFI_type_long_double),
        INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_38(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_long_double), WIDE(recv, CFI_type_long_double),
        INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_39(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_long_double), ANY_RANK(recv), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_40(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_long_double), ANY_RANK(recv), INT8(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_41(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_42(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double), INT8(op),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_scan_43, __mpishim_calls_MOD_scan_41);
ALIAS(__mpishim_calls_MOD_scan_44, __mpishim_calls_MOD_scan_42);
ALIAS(__mpishim_calls_MOD_scan_45, __mpishim_calls_MOD_scan_41);
ALIAS(__mpishim_calls_MOD_scan_46, __mpishim_calls_MOD_scan_42);
void __mpishim_calls_MOD_scan_47(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_48(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_49(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_float128), ANY_RANK(recv), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_50(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_float128), ANY_RANK(recv), INT8(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_51(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_52(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128), INT8(op),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_scan_53, __mpishim_calls_MOD_scan_51);
ALIAS(__mpishim_calls_MOD_scan_54, __mpishim_calls_MOD_scan_52);
ALIAS(__mpishim_calls_MOD_scan_55, __mpishim_calls_MOD_scan_51);
ALIAS(__mpishim_calls_MOD_scan_56, __mpishim_calls_MOD_scan_52);
void __mpishim_calls_MOD_scan_57(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_58(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_59(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_long_double_Complex), ANY_RANK(recv), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_60(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_long_double_Complex), ANY_RANK(recv), INT8(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_61(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double_Complex), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_62(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double_Complex), INT8(op),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_scan_63, __mpishim_calls_MOD_scan_61);
ALIAS(__mpishim_calls_MOD_scan_64, __mpishim_calls_MOD_scan_62);
ALIAS(__mpishim_calls_MOD_scan_65, __mpishim_calls_MOD_scan_61);
ALIAS(__mpishim_calls_MOD_scan_66, __mpishim_calls_MOD_scan_62);
void __mpishim_calls_MOD_scan_67(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_68(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_69(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_float128_Complex), ANY_RANK(recv), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_70(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, WIDE(send, CFI_type_float128_Complex), ANY_RANK(recv), INT8(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_71(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128_Complex), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_scan_72(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_scan(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128_Complex), INT8(op),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_scan_73, __mpishim_calls_MOD_scan_71);
ALIAS(__mpishim_calls_MOD_scan_74, __mpishim_calls_MOD_scan_72);
ALIAS(__mpishim_calls_MOD_scan_75, __mpishim_calls_MOD_scan_71);
ALIAS(__mpishim_calls_MOD_scan_76, __mpishim_calls_MOD_scan_72);
void mpishim_gfortran_iscan(const mpishim_handle *comm, argument send, argument recv, unread op,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_iscan(comm, send, recv, INT4(op), transfer, ierror);
}
void mpishim_gfortran_iscan_1(const mpishim_handle *comm, argument send, argument recv, unread op,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_iscan(comm, send, recv, INT8(op), transfer, ierror);
}
void __mpishim_calls_MOD_mpishim_exscan(const mpishim_handle *comm, unread send, unread recv, unread
        op, unread ierror) {
    mpishim_fortran_exscan(comm, ANY_RANK(send), ANY_RANK(recv), ANY_RANK(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_1(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, SCALAR(send), SCALAR(recv), INT4(op), INT4(ierror));
}
void __mpishim_calls_MOD_exscan_2(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, SCALAR(send), SCALAR(recv), INT4(op), INT8(ierror));
}
void __mpishim_calls_MOD_exscan_3(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, SCALAR(send), SCALAR(recv), INT8(op), INT4(ierror));
}
void __mpishim_calls_MOD_exscan_4(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, SCALAR(send), SCALAR(recv), INT8(op), INT8(ierror));
}
void __mpishim_calls_MOD_exscan_5(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, SCALAR(send), SHAPED(recv), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_6(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, SCALAR(send), SHAPED(recv), INT8(op), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_exscan_7, __mpishim_calls_MOD_exscan_5);
ALIAS(__mpishim_calls_MOD_exscan_8, __mpishim_calls_MOD_exscan_6);
ALIAS(__mpishim_calls_MOD_exscan_9, __mpishim_calls_MOD_exscan_5);
ALIAS(__mpishim_calls_MOD_exscan_10, __mpishim_calls_MOD_exscan_6);
ALIAS(__mpishim_calls_MOD_exscan_11, __mpishim_calls_MOD_exscan_5);
ALIAS(__mpishim_calls_MOD_exscan_12, __mpishim_calls_MOD_exscan_6);
void __mpishim_calls_MOD_exscan_13(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, SHAPED(send), SCALAR(recv), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_14(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, SHAPED(send), SCALAR(recv), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_15(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, SHAPED(send), SHAPED(recv), ANY_RANK(op), ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_exscan_16, __mpishim_calls_MOD_exscan_15);
ALIAS(__mpishim_calls_MOD_exscan_17, __mpishim_calls_MOD_exscan_15);
ALIAS(__mpishim_calls_MOD_exscan_18, __mpishim_calls_MOD_exscan_15);
ALIAS(__mpishim_calls_MOD_exscan_19, __mpishim_calls_MOD_exscan_13);
ALIAS(__mpishim_calls_MOD_exscan_20, __mpishim_calls_MOD_exscan_14);
ALIAS(__mpishim_calls_MOD_exscan_21, __mpishim_calls_MOD_exscan_15);
ALIAS(__mpishim_calls_MOD_exscan_22, __mpishim_calls_MOD_exscan_15);
ALIAS(__mpishim_calls_MOD_exscan_23, __mpishim_calls_MOD_exscan_15);
ALIAS(__mpishim_calls_MOD_exscan_24, __mpishim_calls_MOD_exscan_15);
ALIAS(__mpishim_calls_MOD_exscan_25, __mpishim_calls_MOD_exscan_13);
ALIAS(__mpishim_calls_MOD_exscan_26, __mpishim_calls_MOD_exscan_14);
ALIAS(__mpishim_calls_MOD_exscan_27, __mpishim_calls_MOD_exscan_15);
ALIAS(__mpishim_calls_MOD_exscan_28, __mpishim_calls_MOD_exscan_15);
ALIAS(__mpishim_calls_MOD_exscan_29, __mpishim_calls_MOD_exscan_15);
ALIAS(__mpishim_calls_MOD_exscan_30, __mpishim_calls_MOD_exscan_15);
ALIAS(__mpishim_calls_MOD_exscan_31, __mpishim_calls_MOD_exscan_13);
ALIAS(__mpishim_calls_MOD_exscan_32, __mpishim_calls_MOD_exscan_14);
ALIAS(__mpishim_calls_MOD_exscan_33, __mpishim_calls_MOD_exscan_15);
ALIAS(__mpishim_calls_MOD_exscan_34, __mpishim_calls_MOD_exscan_15);
ALIAS(__mpishim_calls_MOD_exscan_35, __mpishim_calls_MOD_exscan_15);
ALIAS(__mpishim_calls_MOD_exscan_36, __mpishim_calls_MOD_exscan_15);
void __mpishim_calls_MOD_exscan_37(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_long_double), WIDE(recv, CFI_type_long_double),
        INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_38(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_long_double), WIDE(recv, CFI_type_long_double),
        INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_39(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_long_double), ANY_RANK(recv), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_40(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_long_double), ANY_RANK(recv), INT8(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_41(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_42(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double), INT8(op),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_exscan_43, __mpishim_calls_MOD_exscan_41);
ALIAS(__mpishim_calls_MOD_exscan_44, __mpishim_calls_MOD_exscan_42);
ALIAS(__mpishim_calls_MOD_exscan_45, __mpishim_calls_MOD_exscan_41);
ALIAS(__mpishim_calls_MOD_exscan_46, __mpishim_calls_MOD_exscan_42);
void __mpishim_calls_MOD_exscan_47(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_48(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_float128), WIDE(recv, CFI_type_float128),
        INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_49(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_float128), ANY_RANK(recv), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_50(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_float128), ANY_RANK(recv), INT8(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_51(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_52(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128), INT8(op),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_exscan_53, __mpishim_calls_MOD_exscan_51);
ALIAS(__mpishim_calls_MOD_exscan_54, __mpishim_calls_MOD_exscan_52);
ALIAS(__mpishim_calls_MOD_exscan_55, __mpishim_calls_MOD_exscan_51);
ALIAS(__mpishim_calls_MOD_exscan_56, __mpishim_calls_MOD_exscan_52);
void __mpishim_calls_MOD_exscan_57(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_58(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_long_double_Complex), WIDE(recv,
        CFI_type_long_double_Complex), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_59(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_long_double_Complex), ANY_RANK(recv), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_60(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_long_double_Complex), ANY_RANK(recv), INT8(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_61(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double_Complex), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_62(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, ANY_RANK(send), WIDE(recv, CFI_type_long_double_Complex), INT8(op),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_exscan_63, __mpishim_calls_MOD_exscan_61);
ALIAS(__mpishim_calls_MOD_exscan_64, __mpishim_calls_MOD_exscan_62);
ALIAS(__mpishim_calls_MOD_exscan_65, __mpishim_calls_MOD_exscan_61);
ALIAS(__mpishim_calls_MOD_exscan_66, __mpishim_calls_MOD_exscan_62);
void __mpishim_calls_MOD_exscan_67(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT4(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_68(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_float128_Complex), WIDE(recv,
        CFI_type_float128_Complex), INT8(op), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_69(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_float128_Complex), ANY_RANK(recv), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_70(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, WIDE(send, CFI_type_float128_Complex), ANY_RANK(recv), INT8(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_71(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128_Complex), INT4(op),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_exscan_72(const mpishim_handle *comm, unread send, unread recv, unread op,
        unread ierror) {
    mpishim_fortran_exscan(comm, ANY_RANK(send), WIDE(recv, CFI_type_float128_Complex), INT8(op),
        ANY_RANK(ierror));
}
ALIAS(__mpishim_calls_MOD_exscan_73, __mpishim_calls_MOD_exscan_71);
ALIAS(__mpishim_calls_MOD_exscan_74, __mpishim_calls_MOD_exscan_72);
ALIAS(__mpishim_calls_MOD_exscan_75, __mpishim_calls_MOD_exscan_71);
ALIAS(__mpishim_calls_MOD_exscan_76, __mpishim_calls_MOD_exscan_72);
void mpishim_gfortran_iexscan(const mpishim_handle *comm, argument send, argument recv, unread op,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_iexscan(comm, send, recv, INT4(op), transfer, ierror);
}
void mpishim_gfortran_iexscan_1(const mpishim_handle *comm, argument send, argument recv, unread op,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_iexscan(comm, send, recv, INT8(op), transfer, ierror);
}
void mpishim_gfortran_win_create(argument data, unread disp_unit, const mpishim_handle *comm,
        mpishim_handle *win, const mpishim_handle *info, argument ierror) {
    mpishim_fortran_win_create(data, INT4(disp_unit), comm, win, info, ierror);
}
void mpishim_gfortran_win_create_1(argument data, unread disp_unit, const mpishim_handle *comm,
        mpishim_handle *win, const mpishim_handle *info, argument ierror) {
    mpishim_fortran_win_create(data, INT8(disp_unit), comm, win, info, ierror);
}
void __mpishim_calls_MOD_mpishim_win_allocate(unread nbytes, unread element, unread disp_unit, const
        mpishim_handle *comm, mpishim_buffer *memory, mpishim_handle *win, const mpishim_handle
        *info, unread ierror) {
    mpishim_fortran_win_allocate(ANY_RANK(nbytes), ANY_RANK(element), ANY_RANK(disp_unit), comm,
        memory, win, info, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_win_allocate_shared(unread nbytes, unread element, unread
        disp_unit, const mpishim_handle *comm, mpishim_buffer *memory, mpishim_handle *win, const
        mpishim_handle *info, unread ierror) {
    mpishim_fortran_win_allocate_shared(ANY_RANK(nbytes), ANY_RANK(element), ANY_RANK(disp_unit),
        comm, memory, win, info, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_win_create_dynamic(const mpishim_handle *comm, mpishim_handle *win,
        const mpishim_handle *info, unread ierror) {
    mpishim_fortran_win_create_dynamic(comm, win, info, ANY_RANK(ierror));
}
void mpishim_gfortran_win_attach(const mpishim_handle *win, argument data, argument ierror) {
    mpishim_fortran_win_attach(win, data, ierror);
}
void mpishim_gfortran_win_detach(const mpishim_handle *win, argument data, argument ierror) {
    mpishim_fortran_win_detach(win, data, ierror);
}
void __mpishim_calls_MOD_mpishim_win_shared_query(const mpishim_handle *win, unread rank, unread
        element, mpishim_buffer *memory, unread ierror) {
    mpishim_fortran_win_shared_query(win, ANY_RANK(rank), ANY_RANK(element), memory,
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_win_fence(const mpishim_handle *win, unread assertions, unread
        ierror) {
    mpishim_fortran_win_fence(win, ANY_RANK(assertions), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_win_lock(const mpishim_handle *win, unread rank, unread lock_type,
        unread assertions, unread ierror) {
    mpishim_fortran_win_lock(win, ANY_RANK(rank), ANY_RANK(lock_type), ANY_RANK(assertions),
        ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_win_unlock(const mpishim_handle *win, unread rank, unread ierror) {
    mpishim_fortran_win_unlock(win, ANY_RANK(rank), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_win_flush(const mpishim_handle *win, unread rank, unread ierror) {
    mpishim_fortran_win_flush(win, ANY_RANK(rank), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_win_flush_local(const mpishim_handle *win, unread rank, unread
        ierror) {
    mpishim_fortran_win_flush_local(win, ANY_RANK(rank), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_win_post(const mpishim_handle *win, unread ranks, unread
        assertions, unread ierror) {
    mpishim_fortran_win_post(win, SHAPED(ranks), ANY_RANK(assertions), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_win_start(const mpishim_handle *win, unread ranks, unread
        assertions, unread ierror) {
    mpishim_fortran_win_start(win, SHAPED(ranks), ANY_RANK(assertions), ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_win_complete(const mpishim_handle *win, unread ierror) {
    mpishim_fortran_win_complete(win, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_win_wait(const mpishim_handle *win, unread ierror) {
    mpishim_fortran_win_wait(win, ANY_RANK(ierror));
}
void __mpishim_calls_MOD_mpishim_win_sync(const mpishim_handle *win, unread ierror) {
    mpishim_fortran_win_sync(win, ANY_RANK(ierror));
}
void mpishim_gfortran_put(const mpishim_handle *win, argument data, unread rank, unread disp,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_put(win, data, INT4(rank), INT4(disp), transfer, ierror);
}
void mpishim_gfortran_put_1(const mpishim_handle *win, argument data, unread rank, unread disp,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_put(win, data, INT4(rank), INT8(disp), transfer, ierror);
}
void mpishim_gfortran_put_2(const mpishim_handle *win, argument data, unread rank, unread disp,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_put(win, data, INT8(rank), INT4(disp), transfer, ierror);
}
void mpishim_gfortran_put_3(const mpishim_handle *win, argument data, unread rank, unread disp,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_put(win, data, INT8(rank), INT8(disp), transfer, ierror);
}
void mpishim_gfortran_get(const mpishim_handle *win, argument data, unread rank, unread disp,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_get(win, data, INT4(rank), INT4(disp), transfer, ierror);
}
void mpishim_gfortran_get_1(const mpishim_handle *win, argument data, unread rank, unread disp,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_get(win, data, INT4(rank), INT8(disp), transfer, ierror);
}
void mpishim_gfortran_get_2(const mpishim_handle *win, argument data, unread rank, unread disp,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_get(win, data, INT8(rank), INT4(disp), transfer, ierror);
}
void mpishim_gfortran_get_3(const mpishim_handle *win, argument data, unread rank, unread disp,
        mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_get(win, data, INT8(rank), INT8(disp), transfer, ierror);
}
void mpishim_gfortran_accumulate(const mpishim_handle *win, argument data, unread rank, unread disp,
        unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_accumulate(win, data, INT4(rank), INT4(disp), INT4(op), transfer, ierror);
}
void mpishim_gfortran_accumulate_1(const mpishim_handle *win, argument data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_accumulate(win, data, INT4(rank), INT4(disp), INT8(op), transfer, ierror);
}
void mpishim_gfortran_accumulate_2(const mpishim_handle *win, argument data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_accumulate(win, data, INT4(rank), INT8(disp), INT4(op), transfer, ierror);
}
void mpishim_gfortran_accumulate_3(const mpishim_handle *win, argument data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_accumulate(win, data, INT4(rank), INT8(disp), INT8(op), transfer, ierror);
}
void mpishim_gfortran_accumulate_4(const mpishim_handle *win, argument data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_accumulate(win, data, INT8(rank), INT4(disp), INT4(op), transfer, ierror);
}
void mpishim_gfortran_accumulate_5(const mpishim_handle *win, argument data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_accumulate(win, data, INT8(rank), INT4(disp), INT8(op), transfer, ierror);
}
void mpishim_gfortran_accumulate_6(const mpishim_handle *win, argument data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_accumulate(win, data, INT8(rank), INT8(disp), INT4(op), transfer, ierror);
}
void mpishim_gfortran_accumulate_7(const mpishim_handle *win, argument data, unread rank, unread
        disp, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_accumulate(win, data, INT8(rank), INT8(disp), INT8(op), transfer, ierror);
}
void mpishim_gfortran_get_accumulate(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_get_accumulate(win, origin, result, INT4(rank), INT4(disp), INT4(op), transfer,
        ierror);
}
void mpishim_gfortran_get_accumulate_1(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_get_accumulate(win, origin, result, INT4(rank), INT4(disp), INT8(op), transfer,
        ierror);
}
void mpishim_gfortran_get_accumulate_2(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_get_accumulate(win, origin, result, INT4(rank), INT8(disp), INT4(op), transfer,
        ierror);
}
void mpishim_gfortran_get_accumulate_3(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_get_accumulate(win, origin, result, INT4(rank), INT8(disp), INT8(op), transfer,
        ierror);
}
void mpishim_gfortran_get_accumulate_4(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_get_accumulate(win, origin, result, INT8(rank), INT4(disp), INT4(op), transfer,
        ierror);
}
void mpishim_gfortran_get_accumulate_5(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_get_accumulate(win, origin, result, INT8(rank), INT4(disp), INT8(op), transfer,
        ierror);
}
void mpishim_gfortran_get_accumulate_6(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_get_accumulate(win, origin, result, INT8(rank), INT8(disp), INT4(op), transfer,
        ierror);
}
void mpishim_gfortran_get_accumulate_7(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, mpishim_transfer *transfer, argument ierror) {
    mpishim_fortran_get_accumulate(win, origin, result, INT8(rank), INT8(disp), INT8(op), transfer,
        ierror);
}
void mpishim_gfortran_fetch_and_op(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, argument ierror) {
    mpishim_fortran_fetch_and_op(win, origin, result, INT4(rank), INT4(disp), INT4(op), ierror);
}
void mpishim_gfortran_fetch_and_op_1(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, argument ierror) {
    mpishim_fortran_fetch_and_op(win, origin, result, INT4(rank), INT4(disp), INT8(op), ierror);
}
void mpishim_gfortran_fetch_and_op_2(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, argument ierror) {
    mpishim_fortran_fetch_and_op(win, origin, result, INT4(rank), INT8(disp), INT4(op), ierror);
}
void mpishim_gfortran_fetch_and_op_3(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, argument ierror) {
    mpishim_fortran_fetch_and_op(win, origin, result, INT4(rank), INT8(disp), INT8(op), ierror);
}
void mpishim_gfortran_fetch_and_op_4(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, argument ierror) {
    mpishim_fortran_fetch_and_op(win, origin, result, INT8(rank), INT4(disp), INT4(op), ierror);
}
void mpishim_gfortran_fetch_and_op_5(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, argument ierror) {
    mpishim_fortran_fetch_and_op(win, origin, result, INT8(rank), INT4(disp), INT8(op), ierror);
}
void mpishim_gfortran_fetch_and_op_6(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, argument ierror) {
    mpishim_fortran_fetch_and_op(win, origin, result, INT8(rank), INT8(disp), INT4(op), ierror);
}
void mpishim_gfortran_fetch_and_op_7(const mpishim_handle *win, argument origin, argument result,
        unread rank, unread disp, unread op, argument ierror) {
    mpishim_fortran_fetch_and_op(win, origin, result, INT8(rank), INT8(disp), INT8(op), ierror);
}
void mpishim_gfortran_compare_and_swap(const mpishim_handle *win, argument origin, argument compare,
        argument result, unread rank, unread disp, argument ierror) {
    mpishim_fortran_compare_and_swap(win, origin, compare, result, INT4(rank), INT4(disp), ierror);
}
void mpishim_gfortran_compare_and_swap_1(const mpishim_handle *win, argument origin, argument
        compare, argument result, unread rank, unread disp, argument ierror) {
    mpishim_fortran_compare_and_swap(win, origin, compare, result, INT4(rank), INT8(disp), ierror);
}
void mpishim_gfortran_compare_and_swap_2(const mpishim_handle *win, argument origin, argument
        compare, argument result, unread rank, unread disp, argument ierror) {
    mpishim_fortran_compare_and_swap(win, origin, compare, result, INT8(rank), INT4(disp), ierror);
}
void mpishim_gfortran_compare_and_swap_3(const mpishim_handle *win, argument origin, argument
        compare, argument result, unread rank, unread disp, argument ierror) {
    mpishim_fortran_compare_and_swap(win, origin, compare, result, INT8(rank), INT8(disp), ierror);
}
