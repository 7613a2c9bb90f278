! Written by `make generate` from api/. Do not edit.

!> The regular calls, in the form that suits the compiler.
module mpishim_calls
#ifndef __GFORTRAN__
  use mpishim_interfaces
  implicit none(type, external)
  public
#else
  use, intrinsic :: iso_c_binding, only: c_int32_t, c_int64_t, c_ptr
  use mpishim_interfaces, only: mpishim_transfer
  ! Only C calls it, and fpm leaves out a module that no other uses.
  use mpishim_scalars, only:
  use mpishim_types, only: mpishim_buffer, mpishim_datatype_info, &
    mpishim_handle, mpishim_mapping, mpishim_status
  implicit none(type, external)
  private
  public :: mpishim_transfer, mpishim_finalize, mpishim_check, mpishim_abort, &
    mpishim_from_address, mpishim_from_value, mpishim_to_value, mpishim_from_standard, &
    mpishim_to_standard, mpishim_sizeof, mpishim_predefined, mpishim_null, mpishim_is_null, &
    mpishim_dup, mpishim_adopt, mpishim_reclaim, mpishim_free, mpishim_info_create, &
    mpishim_datatype_describe, mpishim_op_constant, mpishim_comm_split, mpishim_comm_rank, &
    mpishim_comm_size, mpishim_comm_require, mpishim_comm_split_shared, mpishim_comm_is_inter, &
    mpishim_comm_remote_size, mpishim_comm_topology, mpishim_comm_ndim, mpishim_comm_dimension, &
    mpishim_comm_coordinate, mpishim_comm_shift, mpishim_rank_from_native, mpishim_rank_to_native, &
    mpishim_f2c_array, mpishim_c2f_array, mpishim_status_from_native, mpishim_status_to_native, &
    mpishim_status_sizeof, mpishim_sentinel_f2c, mpishim_sentinel_get, mpishim_sentinel_register, &
    mpishim_buffer_from_array, mpishim_buffer_wrap, mpishim_buffer_section, mpishim_buffer_size, &
    mpishim_alloc_mem, mpishim_free_mem, mpishim_map, mpishim_unmap, mpishim_gpu_aware, &
    mpishim_gpu_aware_set, mpishim_send, mpishim_recv, mpishim_sendrecv, mpishim_probe, &
    mpishim_iprobe, mpishim_start, mpishim_cancel, mpishim_test, mpishim_wait, &
    mpishim_transfer_free, mpishim_bsend_attach, mpishim_bsend_detach, mpishim_barrier, &
    mpishim_ibarrier, mpishim_broadcast, mpishim_ibroadcast, mpishim_gather, mpishim_igather, &
    mpishim_gatherv, mpishim_igatherv, mpishim_scatter, mpishim_iscatter, mpishim_scatterv, &
    mpishim_iscatterv, mpishim_allgather, mpishim_iallgather, mpishim_allgatherv, &
    mpishim_iallgatherv, mpishim_alltoall, mpishim_ialltoall, mpishim_alltoallv, &
    mpishim_ialltoallv, mpishim_alltoallw, mpishim_ialltoallw, mpishim_allreduce, &
    mpishim_iallreduce, mpishim_reduce, mpishim_ireduce, mpishim_reduce_scatter_block, &
    mpishim_ireduce_scatter_block, mpishim_reduce_scatter, mpishim_ireduce_scatter, mpishim_scan, &
    mpishim_iscan, mpishim_exscan, mpishim_iexscan, mpishim_win_create, mpishim_win_allocate, &
    mpishim_win_allocate_shared, mpishim_win_create_dynamic, mpishim_win_attach, &
    mpishim_win_detach, mpishim_win_shared_query, mpishim_win_fence, mpishim_win_lock, &
    mpishim_win_unlock, mpishim_win_flush, mpishim_win_flush_local, mpishim_win_post, &
    mpishim_win_start, mpishim_win_complete, mpishim_win_wait, mpishim_win_sync, mpishim_put, &
    mpishim_get, mpishim_accumulate, mpishim_get_accumulate, mpishim_fetch_and_op, &
    mpishim_compare_and_swap

  !> Holds the place of `transfer`, so that what follows keeps its position.
  type :: placeholder
  end type placeholder

  interface mpishim_finalize
    module subroutine mpishim_finalize(ierror)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_finalize
  end interface mpishim_finalize

  interface mpishim_check
    module subroutine mpishim_check(ierror)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_check
  end interface mpishim_check

  interface mpishim_abort
    module subroutine mpishim_abort(comm, exit_status, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: exit_status(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_abort
  end interface mpishim_abort

  interface mpishim_from_address
    module subroutine mpishim_from_address(kind, address, handle, ierror)
      type(*), intent(in) :: kind(..)
      type(c_ptr), intent(in) :: address
      type(mpishim_handle), intent(inout) :: handle
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_from_address
  end interface mpishim_from_address

  interface mpishim_from_value
    module subroutine mpishim_from_value(kind, value, handle, ierror)
      type(*), intent(in) :: kind(..), value(..)
      type(mpishim_handle), intent(inout) :: handle
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_from_value
  end interface mpishim_from_value

  interface mpishim_to_value
    module subroutine mpishim_to_value(handle, kind, value, ierror)
      type(mpishim_handle), intent(in) :: handle
      type(*), intent(in) :: kind(..)
      type(*), intent(inout) :: value(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_to_value
  end interface mpishim_to_value

  interface mpishim_from_standard
    module subroutine mpishim_from_standard(kind, value, handle, ierror)
      type(*), intent(in) :: kind(..), value(..)
      type(mpishim_handle), intent(inout) :: handle
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_from_standard
  end interface mpishim_from_standard

  interface mpishim_to_standard
    module subroutine mpishim_to_standard(handle, kind, value, ierror)
      type(mpishim_handle), intent(in) :: handle
      type(*), intent(in) :: kind(..)
      type(*), intent(inout) :: value(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_to_standard
  end interface mpishim_to_standard

  interface mpishim_sizeof
    module subroutine mpishim_sizeof(kind, bytes, ierror)
      type(*), intent(in) :: kind(..)
      type(*), intent(inout) :: bytes(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_sizeof
  end interface mpishim_sizeof

  interface mpishim_predefined
    module subroutine mpishim_predefined(constant, handle, ierror)
      type(*), intent(in) :: constant(..)
      type(mpishim_handle), intent(inout) :: handle
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_predefined
  end interface mpishim_predefined

  interface mpishim_null
    module subroutine mpishim_null(kind, handle, ierror)
      type(*), intent(in) :: kind(..)
      type(mpishim_handle), intent(inout) :: handle
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_null
  end interface mpishim_null

  interface mpishim_is_null
    module subroutine mpishim_is_null(handle, flag, ierror)
      type(mpishim_handle), intent(in) :: handle
      type(*), intent(inout) :: flag(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_is_null
  end interface mpishim_is_null

  interface mpishim_dup
    module subroutine mpishim_dup(handle, owned, ierror)
      type(mpishim_handle), intent(in) :: handle
      type(mpishim_handle), intent(inout) :: owned
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_dup
  end interface mpishim_dup

  interface mpishim_adopt
    module subroutine mpishim_adopt(handle, owned, ierror)
      type(mpishim_handle), intent(in) :: handle
      type(mpishim_handle), intent(inout) :: owned
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_adopt
  end interface mpishim_adopt

  interface mpishim_reclaim
    module subroutine mpishim_reclaim(handle, owned, ierror)
      type(mpishim_handle), intent(in) :: handle
      type(mpishim_handle), intent(inout) :: owned
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_reclaim
  end interface mpishim_reclaim

  interface mpishim_free
    module subroutine mpishim_free(handle, ierror)
      type(mpishim_handle), intent(inout) :: handle
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_free
  end interface mpishim_free

  interface mpishim_info_create
    module subroutine mpishim_info_create(info, ierror)
      type(mpishim_handle), intent(inout) :: info
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_info_create
  end interface mpishim_info_create

  interface mpishim_datatype_describe
    module subroutine mpishim_datatype_describe(datatype, description, ierror)
      type(mpishim_handle), intent(in) :: datatype
      type(mpishim_datatype_info), intent(inout) :: description
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_datatype_describe
  end interface mpishim_datatype_describe

  interface mpishim_op_constant
    module subroutine mpishim_op_constant(op, constant, ierror)
      type(mpishim_handle), intent(in) :: op
      type(*), intent(inout) :: constant(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_op_constant
  end interface mpishim_op_constant

  interface mpishim_comm_split
    module subroutine mpishim_comm_split(comm, color, key, part, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: color(..), key(..)
      type(mpishim_handle), intent(inout) :: part
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_comm_split
  end interface mpishim_comm_split

  interface mpishim_comm_rank
    module subroutine mpishim_comm_rank(comm, rank, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(inout) :: rank(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_comm_rank
  end interface mpishim_comm_rank

  interface mpishim_comm_size
    module subroutine mpishim_comm_size(comm, size, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(inout) :: size(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_comm_size
  end interface mpishim_comm_size

  interface mpishim_comm_require
    module subroutine mpishim_comm_require(comm, requirement, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: requirement(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_comm_require
  end interface mpishim_comm_require

  interface mpishim_comm_split_shared
    module subroutine mpishim_comm_split_shared(comm, key, part, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: key(..)
      type(mpishim_handle), intent(inout) :: part
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_comm_split_shared
  end interface mpishim_comm_split_shared

  interface mpishim_comm_is_inter
    module subroutine mpishim_comm_is_inter(comm, flag, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(inout) :: flag(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_comm_is_inter
  end interface mpishim_comm_is_inter

  interface mpishim_comm_remote_size
    module subroutine mpishim_comm_remote_size(comm, size, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(inout) :: size(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_comm_remote_size
  end interface mpishim_comm_remote_size

  interface mpishim_comm_topology
    module subroutine mpishim_comm_topology(comm, topology, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(inout) :: topology(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_comm_topology
  end interface mpishim_comm_topology

  interface mpishim_comm_ndim
    module subroutine mpishim_comm_ndim(comm, ndim, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(inout) :: ndim(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_comm_ndim
  end interface mpishim_comm_ndim

  interface mpishim_comm_dimension
    module subroutine mpishim_comm_dimension(comm, dimension, extent, periodic, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: dimension(..)
      type(*), intent(inout) :: extent(..), periodic(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_comm_dimension
  end interface mpishim_comm_dimension

  interface mpishim_comm_coordinate
    module subroutine mpishim_comm_coordinate(comm, rank, dimension, coordinate, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: rank(..), dimension(..)
      type(*), intent(inout) :: coordinate(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_comm_coordinate
  end interface mpishim_comm_coordinate

  interface mpishim_comm_shift
    module subroutine mpishim_comm_shift(comm, dimension, step, source, dest, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: dimension(..), step(..)
      type(*), intent(inout) :: source(..), dest(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_comm_shift
  end interface mpishim_comm_shift

  interface mpishim_rank_from_native
    module subroutine mpishim_rank_from_native(native, rank, ierror)
      type(*), intent(in) :: native(..)
      type(*), intent(inout) :: rank(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_rank_from_native
  end interface mpishim_rank_from_native

  interface mpishim_rank_to_native
    module subroutine mpishim_rank_to_native(rank, native, ierror)
      type(*), intent(in) :: rank(..)
      type(*), intent(inout) :: native(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_rank_to_native
  end interface mpishim_rank_to_native

  interface mpishim_f2c_array
    module subroutine mpishim_f2c_array(kind, fortran, native, ierror)
      type(*), intent(in) :: kind(..), fortran(..)
      type(*), intent(inout) :: native(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_f2c_array
  end interface mpishim_f2c_array

  interface mpishim_c2f_array
    module subroutine mpishim_c2f_array(kind, native, fortran, ierror)
      type(*), intent(in) :: kind(..), native(..)
      type(*), intent(inout) :: fortran(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_c2f_array
  end interface mpishim_c2f_array

  interface mpishim_status_from_native
    module subroutine mpishim_status_from_native(native, datatype, status, ierror)
      type(*), intent(in) :: native(..)
      type(mpishim_handle), intent(in) :: datatype
      type(mpishim_status), intent(inout) :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_status_from_native
  end interface mpishim_status_from_native

  interface mpishim_status_to_native
    module subroutine mpishim_status_to_native(status, datatype, native, ierror)
      type(mpishim_status), intent(in) :: status
      type(mpishim_handle), intent(in) :: datatype
      type(*) :: native(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_status_to_native
  end interface mpishim_status_to_native

  interface mpishim_status_sizeof
    module subroutine mpishim_status_sizeof(bytes, ierror)
      type(*), intent(inout) :: bytes(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_status_sizeof
  end interface mpishim_status_sizeof

  interface mpishim_sentinel_f2c
    subroutine mpishim_sentinel_f2c(variable, address, ierror) bind(C, &
      name="mpishim_gfortran_sentinel_f2c")
      import
      type(*), intent(in), target :: variable(..)
      type(c_ptr), intent(inout) :: address
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_sentinel_f2c
  end interface mpishim_sentinel_f2c

  interface mpishim_sentinel_get
    module subroutine mpishim_sentinel_get(sentinel, address, ierror)
      type(*), intent(in) :: sentinel(..)
      type(c_ptr), intent(inout) :: address
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_sentinel_get
  end interface mpishim_sentinel_get

  interface mpishim_sentinel_register
    subroutine mpishim_sentinel_register(sentinel, variable, ierror) bind(C, &
      name="mpishim_gfortran_sentinel_register")
      import
      integer(c_int32_t), intent(in) :: sentinel
      type(*), intent(in), target :: variable(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_sentinel_register
    subroutine sentinel_register_1(sentinel, variable, ierror) bind(C, &
      name="mpishim_gfortran_sentinel_register_1")
      import
      integer(c_int64_t), intent(in) :: sentinel
      type(*), intent(in), target :: variable(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sentinel_register_1
  end interface mpishim_sentinel_register

  interface mpishim_buffer_from_array
    subroutine mpishim_buffer_from_array(data, buffer, ierror) bind(C, &
      name="mpishim_gfortran_buffer_from_array")
      import
      type(*), asynchronous, target :: data(..)
      type(mpishim_buffer), intent(inout) :: buffer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_buffer_from_array
  end interface mpishim_buffer_from_array

  interface mpishim_buffer_wrap
    module subroutine mpishim_buffer_wrap(address, nbytes, element, flags, buffer, ierror)
      type(c_ptr), intent(in) :: address
      type(*), intent(in) :: nbytes(..), element(..), flags(..)
      type(mpishim_buffer), intent(inout) :: buffer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_buffer_wrap
  end interface mpishim_buffer_wrap

  interface mpishim_buffer_section
    subroutine mpishim_buffer_section(data, count, displacement, section, datatype, ierror) &
      bind(C, name="mpishim_gfortran_buffer_section")
      import
      type(*), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: count, displacement
      type(mpishim_buffer), intent(inout) :: section
      type(mpishim_handle), intent(in), optional :: datatype
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_buffer_section
    subroutine buffer_section_1(data, count, displacement, section, datatype, ierror) bind(C, &
      name="mpishim_gfortran_buffer_section_1")
      import
      type(*), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: count
      integer(c_int64_t), intent(in) :: displacement
      type(mpishim_buffer), intent(inout) :: section
      type(mpishim_handle), intent(in), optional :: datatype
      type(*), intent(inout), optional :: ierror(..)
    end subroutine buffer_section_1
    subroutine buffer_section_2(data, count, displacement, section, datatype, ierror) bind(C, &
      name="mpishim_gfortran_buffer_section_2")
      import
      type(*), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: count
      integer(c_int32_t), intent(in) :: displacement
      type(mpishim_buffer), intent(inout) :: section
      type(mpishim_handle), intent(in), optional :: datatype
      type(*), intent(inout), optional :: ierror(..)
    end subroutine buffer_section_2
    subroutine buffer_section_3(data, count, displacement, section, datatype, ierror) bind(C, &
      name="mpishim_gfortran_buffer_section_3")
      import
      type(*), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: count, displacement
      type(mpishim_buffer), intent(inout) :: section
      type(mpishim_handle), intent(in), optional :: datatype
      type(*), intent(inout), optional :: ierror(..)
    end subroutine buffer_section_3
  end interface mpishim_buffer_section

  interface mpishim_buffer_size
    subroutine mpishim_buffer_size(data, count, nbytes, ierror) bind(C, &
      name="mpishim_gfortran_buffer_size")
      import
      type(*), intent(in), target :: data(..)
      type(*), intent(inout) :: count(..), nbytes(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_buffer_size
  end interface mpishim_buffer_size

  interface mpishim_alloc_mem
    module subroutine mpishim_alloc_mem(nbytes, element, buffer, info, ierror)
      type(*), intent(in) :: nbytes(..), element(..)
      type(mpishim_buffer), intent(inout) :: buffer
      type(mpishim_handle), intent(in), optional :: info
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_alloc_mem
  end interface mpishim_alloc_mem

  interface mpishim_free_mem
    module subroutine mpishim_free_mem(buffer, ierror)
      type(mpishim_buffer), intent(inout) :: buffer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_free_mem
  end interface mpishim_free_mem

  interface mpishim_map
    subroutine mpishim_map(data, options, mapping, ierror) bind(C, name="mpishim_gfortran_map")
      import
      type(*), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: options
      type(mpishim_mapping), intent(inout) :: mapping
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_map
    subroutine map_1(data, options, mapping, ierror) bind(C, name="mpishim_gfortran_map_1")
      import
      type(*), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: options
      type(mpishim_mapping), intent(inout) :: mapping
      type(*), intent(inout), optional :: ierror(..)
    end subroutine map_1
  end interface mpishim_map

  interface mpishim_unmap
    module subroutine mpishim_unmap(mapping, ierror)
      type(mpishim_mapping), intent(inout) :: mapping
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_unmap
  end interface mpishim_unmap

  interface mpishim_gpu_aware
    module subroutine mpishim_gpu_aware(device, answer, ierror)
      type(*), intent(in) :: device(..)
      type(*), intent(inout) :: answer(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_gpu_aware
  end interface mpishim_gpu_aware

  interface mpishim_gpu_aware_set
    module subroutine mpishim_gpu_aware_set(answer, ierror)
      type(*), intent(in) :: answer(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_gpu_aware_set
  end interface mpishim_gpu_aware_set

  interface mpishim_send
    module subroutine mpishim_send(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(..)
      type(*), intent(in) :: dest(..), tag(..)
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_send
    module subroutine send_1(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), target :: data
      integer(c_int32_t), intent(in) :: dest, tag
      type(placeholder), intent(in), optional :: no_transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_1
    module subroutine send_2(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), target :: data
      integer(c_int32_t), intent(in) :: dest, tag
      type(placeholder), intent(in), optional :: no_transfer
      integer(c_int64_t), intent(in) :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_2
    module subroutine send_3(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), target :: data
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: tag
      type(placeholder), intent(in), optional :: no_transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_3
    module subroutine send_4(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), target :: data
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: tag, mode
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_4
    module subroutine send_5(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), target :: data
      integer(c_int64_t), intent(in) :: dest
      integer(c_int32_t), intent(in) :: tag
      type(placeholder), intent(in), optional :: no_transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_5
    module subroutine send_6(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), target :: data
      integer(c_int64_t), intent(in) :: dest, mode
      integer(c_int32_t), intent(in) :: tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_6
    module subroutine send_7(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), target :: data
      integer(c_int64_t), intent(in) :: dest, tag
      type(placeholder), intent(in), optional :: no_transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_7
    module subroutine send_8(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), target :: data
      integer(c_int64_t), intent(in) :: dest, tag, mode
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_8
    module subroutine send_9(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:)
      integer(c_int32_t), intent(in) :: dest, tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_9
    module subroutine send_10(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:)
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_10
    module subroutine send_11(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:)
      integer(c_int64_t), intent(in) :: dest
      integer(c_int32_t), intent(in) :: tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_11
    module subroutine send_12(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:)
      integer(c_int64_t), intent(in) :: dest, tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_12
    module subroutine send_13(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:, :)
      integer(c_int32_t), intent(in) :: dest, tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_13
    module subroutine send_14(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:, :)
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_14
    module subroutine send_15(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:, :)
      integer(c_int64_t), intent(in) :: dest
      integer(c_int32_t), intent(in) :: tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_15
    module subroutine send_16(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:, :)
      integer(c_int64_t), intent(in) :: dest, tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_16
    module subroutine send_17(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:, :, :)
      integer(c_int32_t), intent(in) :: dest, tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_17
    module subroutine send_18(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:, :, :)
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_18
    module subroutine send_19(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:, :, :)
      integer(c_int64_t), intent(in) :: dest
      integer(c_int32_t), intent(in) :: tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_19
    module subroutine send_20(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:, :, :)
      integer(c_int64_t), intent(in) :: dest, tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_20
    module subroutine send_21(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:, :, :, :)
      integer(c_int32_t), intent(in) :: dest, tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_21
    module subroutine send_22(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:, :, :, :)
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_22
    module subroutine send_23(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:, :, :, :)
      integer(c_int64_t), intent(in) :: dest
      integer(c_int32_t), intent(in) :: tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_23
    module subroutine send_24(comm, data, dest, tag, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), target :: data(:, :, :, :)
      integer(c_int64_t), intent(in) :: dest, tag
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_24
    subroutine send_25(comm, data, dest, tag, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_send_25")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: dest, tag
      type(mpishim_transfer), intent(inout) :: transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_25
    subroutine send_26(comm, data, dest, tag, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_send_26")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: dest, tag
      type(mpishim_transfer), intent(inout) :: transfer
      integer(c_int64_t), intent(in) :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_26
    subroutine send_27(comm, data, dest, tag, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_send_27")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: tag
      type(mpishim_transfer), intent(inout) :: transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_27
    subroutine send_28(comm, data, dest, tag, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_send_28")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: tag, mode
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_28
    subroutine send_29(comm, data, dest, tag, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_send_29")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: dest
      integer(c_int32_t), intent(in) :: tag
      type(mpishim_transfer), intent(inout) :: transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_29
    subroutine send_30(comm, data, dest, tag, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_send_30")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: dest, mode
      integer(c_int32_t), intent(in) :: tag
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_30
    subroutine send_31(comm, data, dest, tag, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_send_31")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: dest, tag
      type(mpishim_transfer), intent(inout) :: transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_31
    subroutine send_32(comm, data, dest, tag, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_send_32")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: dest, tag, mode
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine send_32
  end interface mpishim_send

  interface mpishim_recv
    module subroutine mpishim_recv(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(..)
      type(*), intent(in) :: source(..), tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_recv
    module subroutine recv_1(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), asynchronous, target :: data
      integer(c_int32_t), intent(in) :: source, tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_1
    module subroutine recv_2(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), asynchronous, target :: data
      integer(c_int32_t), intent(in) :: source, tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      integer(c_int64_t), intent(in) :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_2
    module subroutine recv_3(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), asynchronous, target :: data
      integer(c_int32_t), intent(in) :: source
      integer(c_int64_t), intent(in) :: tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_3
    module subroutine recv_4(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), asynchronous, target :: data
      integer(c_int32_t), intent(in) :: source
      integer(c_int64_t), intent(in) :: tag, mode
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_4
    module subroutine recv_5(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), asynchronous, target :: data
      integer(c_int64_t), intent(in) :: source
      integer(c_int32_t), intent(in) :: tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_5
    module subroutine recv_6(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), asynchronous, target :: data
      integer(c_int64_t), intent(in) :: source, mode
      integer(c_int32_t), intent(in) :: tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_6
    module subroutine recv_7(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), asynchronous, target :: data
      integer(c_int64_t), intent(in) :: source, tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_7
    module subroutine recv_8(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), asynchronous, target :: data
      integer(c_int64_t), intent(in) :: source, tag, mode
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_8
    module subroutine recv_9(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:)
      integer(c_int32_t), intent(in) :: source, tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_9
    module subroutine recv_10(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:)
      integer(c_int32_t), intent(in) :: source
      integer(c_int64_t), intent(in) :: tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_10
    module subroutine recv_11(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:)
      integer(c_int64_t), intent(in) :: source
      integer(c_int32_t), intent(in) :: tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_11
    module subroutine recv_12(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:)
      integer(c_int64_t), intent(in) :: source, tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_12
    module subroutine recv_13(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:, :)
      integer(c_int32_t), intent(in) :: source, tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_13
    module subroutine recv_14(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:, :)
      integer(c_int32_t), intent(in) :: source
      integer(c_int64_t), intent(in) :: tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_14
    module subroutine recv_15(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:, :)
      integer(c_int64_t), intent(in) :: source
      integer(c_int32_t), intent(in) :: tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_15
    module subroutine recv_16(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:, :)
      integer(c_int64_t), intent(in) :: source, tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_16
    module subroutine recv_17(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:, :, :)
      integer(c_int32_t), intent(in) :: source, tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_17
    module subroutine recv_18(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:, :, :)
      integer(c_int32_t), intent(in) :: source
      integer(c_int64_t), intent(in) :: tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_18
    module subroutine recv_19(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:, :, :)
      integer(c_int64_t), intent(in) :: source
      integer(c_int32_t), intent(in) :: tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_19
    module subroutine recv_20(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:, :, :)
      integer(c_int64_t), intent(in) :: source, tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_20
    module subroutine recv_21(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:, :, :, :)
      integer(c_int32_t), intent(in) :: source, tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_21
    module subroutine recv_22(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:, :, :, :)
      integer(c_int32_t), intent(in) :: source
      integer(c_int64_t), intent(in) :: tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_22
    module subroutine recv_23(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:, :, :, :)
      integer(c_int64_t), intent(in) :: source
      integer(c_int32_t), intent(in) :: tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_23
    module subroutine recv_24(comm, data, source, tag, status, no_transfer, mode, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(:, :, :, :)
      integer(c_int64_t), intent(in) :: source, tag
      type(mpishim_status), intent(inout), optional :: status
      type(placeholder), intent(in), optional :: no_transfer
      type(*), intent(in), optional :: mode(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_24
    subroutine recv_25(comm, data, source, tag, status, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_recv_25")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: source, tag
      type(mpishim_status), intent(inout), optional :: status
      type(mpishim_transfer), intent(inout) :: transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_25
    subroutine recv_26(comm, data, source, tag, status, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_recv_26")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: source, tag
      type(mpishim_status), intent(inout), optional :: status
      type(mpishim_transfer), intent(inout) :: transfer
      integer(c_int64_t), intent(in) :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_26
    subroutine recv_27(comm, data, source, tag, status, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_recv_27")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: source
      integer(c_int64_t), intent(in) :: tag
      type(mpishim_status), intent(inout), optional :: status
      type(mpishim_transfer), intent(inout) :: transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_27
    subroutine recv_28(comm, data, source, tag, status, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_recv_28")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: source
      integer(c_int64_t), intent(in) :: tag, mode
      type(mpishim_status), intent(inout), optional :: status
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_28
    subroutine recv_29(comm, data, source, tag, status, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_recv_29")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: source
      integer(c_int32_t), intent(in) :: tag
      type(mpishim_status), intent(inout), optional :: status
      type(mpishim_transfer), intent(inout) :: transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_29
    subroutine recv_30(comm, data, source, tag, status, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_recv_30")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: source, mode
      integer(c_int32_t), intent(in) :: tag
      type(mpishim_status), intent(inout), optional :: status
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_30
    subroutine recv_31(comm, data, source, tag, status, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_recv_31")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: source, tag
      type(mpishim_status), intent(inout), optional :: status
      type(mpishim_transfer), intent(inout) :: transfer
      integer(c_int32_t), intent(in), optional :: mode
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_31
    subroutine recv_32(comm, data, source, tag, status, transfer, mode, ierror) bind(C, &
      name="mpishim_gfortran_recv_32")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: source, tag, mode
      type(mpishim_status), intent(inout), optional :: status
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine recv_32
  end interface mpishim_recv

  interface mpishim_sendrecv
    module subroutine mpishim_sendrecv(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), optional :: send(..)
      type(*), intent(in) :: dest(..), send_tag(..), source(..), recv_tag(..)
      type(*), asynchronous :: recv(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_sendrecv
    module subroutine sendrecv_1(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int32_t), intent(in) :: dest, send_tag, source
      class(*), asynchronous :: recv
      type(*), intent(in) :: recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_1
    module subroutine sendrecv_2(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int32_t), intent(in) :: dest, send_tag
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: source
      type(*), intent(in) :: recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_2
    module subroutine sendrecv_3(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int32_t), intent(in) :: dest, source
      integer(c_int64_t), intent(in) :: send_tag
      class(*), asynchronous :: recv
      type(*), intent(in) :: recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_3
    module subroutine sendrecv_4(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: send_tag, source
      class(*), asynchronous :: recv
      type(*), intent(in) :: recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_4
    module subroutine sendrecv_5(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int64_t), intent(in) :: dest
      integer(c_int32_t), intent(in) :: send_tag, source
      class(*), asynchronous :: recv
      type(*), intent(in) :: recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_5
    module subroutine sendrecv_6(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int64_t), intent(in) :: dest, source
      integer(c_int32_t), intent(in) :: send_tag
      class(*), asynchronous :: recv
      type(*), intent(in) :: recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_6
    module subroutine sendrecv_7(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int64_t), intent(in) :: dest, send_tag
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: source
      type(*), intent(in) :: recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_7
    module subroutine sendrecv_8(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int64_t), intent(in) :: dest, send_tag, source
      class(*), asynchronous :: recv
      type(*), intent(in) :: recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_8
    module subroutine sendrecv_9(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int32_t), intent(in) :: dest, send_tag
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_9
    module subroutine sendrecv_10(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: send_tag
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_10
    module subroutine sendrecv_11(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int64_t), intent(in) :: dest
      integer(c_int32_t), intent(in) :: send_tag
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_11
    module subroutine sendrecv_12(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int64_t), intent(in) :: dest, send_tag
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_12
    module subroutine sendrecv_13(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int32_t), intent(in) :: dest, send_tag
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_13
    module subroutine sendrecv_14(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: send_tag
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_14
    module subroutine sendrecv_15(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int64_t), intent(in) :: dest
      integer(c_int32_t), intent(in) :: send_tag
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_15
    module subroutine sendrecv_16(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int64_t), intent(in) :: dest, send_tag
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_16
    module subroutine sendrecv_17(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int32_t), intent(in) :: dest, send_tag
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_17
    module subroutine sendrecv_18(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: send_tag
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_18
    module subroutine sendrecv_19(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int64_t), intent(in) :: dest
      integer(c_int32_t), intent(in) :: send_tag
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_19
    module subroutine sendrecv_20(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int64_t), intent(in) :: dest, send_tag
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_20
    module subroutine sendrecv_21(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int32_t), intent(in) :: dest, send_tag
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_21
    module subroutine sendrecv_22(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: send_tag
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_22
    module subroutine sendrecv_23(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int64_t), intent(in) :: dest
      integer(c_int32_t), intent(in) :: send_tag
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_23
    module subroutine sendrecv_24(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      integer(c_int64_t), intent(in) :: dest, send_tag
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: source(..), recv_tag(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_24
    module subroutine sendrecv_25(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest, send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_25
    module subroutine sendrecv_26(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_26
    module subroutine sendrecv_27(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      integer(c_int32_t), intent(in) :: send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_27
    module subroutine sendrecv_28(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest, send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_28
    module subroutine sendrecv_29(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_29
    module subroutine sendrecv_30(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_30
    module subroutine sendrecv_31(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_31
    module subroutine sendrecv_32(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_32
    module subroutine sendrecv_33(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_33
    module subroutine sendrecv_34(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_34
    module subroutine sendrecv_35(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_35
    module subroutine sendrecv_36(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_36
    module subroutine sendrecv_37(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest, send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_37
    module subroutine sendrecv_38(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_38
    module subroutine sendrecv_39(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      integer(c_int32_t), intent(in) :: send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_39
    module subroutine sendrecv_40(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest, send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_40
    module subroutine sendrecv_41(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_41
    module subroutine sendrecv_42(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_42
    module subroutine sendrecv_43(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_43
    module subroutine sendrecv_44(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_44
    module subroutine sendrecv_45(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_45
    module subroutine sendrecv_46(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_46
    module subroutine sendrecv_47(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_47
    module subroutine sendrecv_48(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_48
    module subroutine sendrecv_49(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest, send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_49
    module subroutine sendrecv_50(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_50
    module subroutine sendrecv_51(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      integer(c_int32_t), intent(in) :: send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_51
    module subroutine sendrecv_52(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest, send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_52
    module subroutine sendrecv_53(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_53
    module subroutine sendrecv_54(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_54
    module subroutine sendrecv_55(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_55
    module subroutine sendrecv_56(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_56
    module subroutine sendrecv_57(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_57
    module subroutine sendrecv_58(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_58
    module subroutine sendrecv_59(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_59
    module subroutine sendrecv_60(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_60
    module subroutine sendrecv_61(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest, send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_61
    module subroutine sendrecv_62(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      integer(c_int64_t), intent(in) :: send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_62
    module subroutine sendrecv_63(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      integer(c_int32_t), intent(in) :: send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_63
    module subroutine sendrecv_64(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest, send_tag
      class(*), asynchronous :: recv
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_64
    module subroutine sendrecv_65(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_65
    module subroutine sendrecv_66(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_66
    module subroutine sendrecv_67(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_67
    module subroutine sendrecv_68(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_68
    module subroutine sendrecv_69(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_69
    module subroutine sendrecv_70(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_70
    module subroutine sendrecv_71(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int32_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_71
    module subroutine sendrecv_72(comm, send, dest, send_tag, recv, source, recv_tag, status, &
      ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_tag(..), source(..), recv_tag(..)
      integer(c_int64_t), intent(in) :: dest
      type(*), asynchronous :: recv(:, :, :, :)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine sendrecv_72
  end interface mpishim_sendrecv

  interface mpishim_probe
    module subroutine mpishim_probe(comm, source, tag, element, status, datatype, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: source(..), tag(..), element(..)
      type(mpishim_status), intent(inout), optional :: status
      type(mpishim_handle), intent(in), optional :: datatype
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_probe
  end interface mpishim_probe

  interface mpishim_iprobe
    module subroutine mpishim_iprobe(comm, source, tag, element, found, status, datatype, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: source(..), tag(..), element(..)
      type(*), intent(inout) :: found(..)
      type(mpishim_status), intent(inout), optional :: status
      type(mpishim_handle), intent(in), optional :: datatype
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_iprobe
  end interface mpishim_iprobe

  interface mpishim_start
    module subroutine mpishim_start(transfer, ierror)
      type(mpishim_transfer), intent(in) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_start
  end interface mpishim_start

  interface mpishim_cancel
    module subroutine mpishim_cancel(transfer, ierror)
      type(mpishim_transfer), intent(in) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_cancel
  end interface mpishim_cancel

  interface mpishim_test
    module subroutine mpishim_test(transfer, done, status, ierror)
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout) :: done(..)
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_test
  end interface mpishim_test

  interface mpishim_wait
    module subroutine mpishim_wait(transfer, status, ierror)
      type(mpishim_transfer), intent(inout) :: transfer
      type(mpishim_status), intent(inout), optional :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_wait
  end interface mpishim_wait

  interface mpishim_transfer_free
    module subroutine mpishim_transfer_free(transfer, ierror)
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_transfer_free
  end interface mpishim_transfer_free

  interface mpishim_bsend_attach
    module subroutine mpishim_bsend_attach(nbytes, messages, ierror)
      type(*), intent(in) :: nbytes(..), messages(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_bsend_attach
  end interface mpishim_bsend_attach

  interface mpishim_bsend_detach
    module subroutine mpishim_bsend_detach(ierror)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_bsend_detach
  end interface mpishim_bsend_detach

  interface mpishim_barrier
    module subroutine mpishim_barrier(comm, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_barrier
  end interface mpishim_barrier

  interface mpishim_ibarrier
    module subroutine mpishim_ibarrier(comm, transfer, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_ibarrier
  end interface mpishim_ibarrier

  interface mpishim_broadcast
    module subroutine mpishim_broadcast(comm, data, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous :: data(..)
      type(*), intent(in) :: root(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_broadcast
    module subroutine broadcast_1(comm, data, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), asynchronous :: data
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine broadcast_1
    module subroutine broadcast_2(comm, data, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), asynchronous :: data
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine broadcast_2
    module subroutine broadcast_3(comm, data, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), asynchronous :: data
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine broadcast_3
    module subroutine broadcast_4(comm, data, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), asynchronous :: data
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine broadcast_4
    module subroutine broadcast_5(comm, data, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous :: data(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine broadcast_5
    module subroutine broadcast_6(comm, data, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous :: data(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine broadcast_6
    module subroutine broadcast_7(comm, data, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous :: data(:, :)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine broadcast_7
    module subroutine broadcast_8(comm, data, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous :: data(:, :)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine broadcast_8
    module subroutine broadcast_9(comm, data, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous :: data(:, :, :)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine broadcast_9
    module subroutine broadcast_10(comm, data, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous :: data(:, :, :)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine broadcast_10
    module subroutine broadcast_11(comm, data, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous :: data(:, :, :, :)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine broadcast_11
    module subroutine broadcast_12(comm, data, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous :: data(:, :, :, :)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine broadcast_12
  end interface mpishim_broadcast

  interface mpishim_ibroadcast
    subroutine mpishim_ibroadcast(comm, data, root, transfer, ierror) bind(C, &
      name="mpishim_gfortran_ibroadcast")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: root
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_ibroadcast
    subroutine ibroadcast_1(comm, data, root, transfer, ierror) bind(C, &
      name="mpishim_gfortran_ibroadcast_1")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: root
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine ibroadcast_1
  end interface mpishim_ibroadcast

  interface mpishim_gather
    module subroutine mpishim_gather(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(..), root(..)
      type(*), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_gather
    module subroutine gather_1(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gather_1
    module subroutine gather_2(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gather_2
    module subroutine gather_3(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gather_3
    module subroutine gather_4(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gather_4
    module subroutine gather_5(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_5
    module subroutine gather_6(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_6
    module subroutine gather_7(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_7
    module subroutine gather_8(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_8
    module subroutine gather_9(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_9
    module subroutine gather_10(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_10
    module subroutine gather_11(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_11
    module subroutine gather_12(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_12
    module subroutine gather_13(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_13
    module subroutine gather_14(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_14
    module subroutine gather_15(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), root(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_15
    module subroutine gather_16(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), root(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_16
    module subroutine gather_17(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), root(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_17
    module subroutine gather_18(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), root(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_18
    module subroutine gather_19(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_19
    module subroutine gather_20(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_20
    module subroutine gather_21(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), root(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_21
    module subroutine gather_22(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), root(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_22
    module subroutine gather_23(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), root(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_23
    module subroutine gather_24(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), root(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_24
    module subroutine gather_25(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_25
    module subroutine gather_26(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_26
    module subroutine gather_27(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), root(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_27
    module subroutine gather_28(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), root(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_28
    module subroutine gather_29(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), root(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_29
    module subroutine gather_30(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), root(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_30
    module subroutine gather_31(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_31
    module subroutine gather_32(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_32
    module subroutine gather_33(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), root(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_33
    module subroutine gather_34(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), root(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_34
    module subroutine gather_35(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), root(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_35
    module subroutine gather_36(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), root(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gather_36
  end interface mpishim_gather

  interface mpishim_igather
    subroutine mpishim_igather(comm, send, recv, root, transfer, ierror) bind(C, &
      name="mpishim_gfortran_igather")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int32_t), intent(in) :: root
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_igather
    subroutine igather_1(comm, send, recv, root, transfer, ierror) bind(C, &
      name="mpishim_gfortran_igather_1")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int64_t), intent(in) :: root
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine igather_1
  end interface mpishim_igather

  interface mpishim_gatherv
    module subroutine mpishim_gatherv(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(..), counts(:), root(..)
      type(*), asynchronous :: recv(..)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_gatherv
    module subroutine gatherv_1(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_1
    module subroutine gatherv_2(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_2
    module subroutine gatherv_3(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_3
    module subroutine gatherv_4(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_4
    module subroutine gatherv_5(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_5
    module subroutine gatherv_6(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_6
    module subroutine gatherv_7(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), root
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_7
    module subroutine gatherv_8(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_8
    module subroutine gatherv_9(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_9
    module subroutine gatherv_10(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), root
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_10
    module subroutine gatherv_11(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_11
    module subroutine gatherv_12(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_12
    module subroutine gatherv_13(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_13
    module subroutine gatherv_14(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_14
    module subroutine gatherv_15(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_15
    module subroutine gatherv_16(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_16
    module subroutine gatherv_17(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_17
    module subroutine gatherv_18(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_18
    module subroutine gatherv_19(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_19
    module subroutine gatherv_20(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_20
    module subroutine gatherv_21(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_21
    module subroutine gatherv_22(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_22
    module subroutine gatherv_23(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_23
    module subroutine gatherv_24(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_24
    module subroutine gatherv_25(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_25
    module subroutine gatherv_26(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_26
    module subroutine gatherv_27(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_27
    module subroutine gatherv_28(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_28
    module subroutine gatherv_29(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_29
    module subroutine gatherv_30(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_30
    module subroutine gatherv_31(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_31
    module subroutine gatherv_32(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_32
    module subroutine gatherv_33(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_33
    module subroutine gatherv_34(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_34
    module subroutine gatherv_35(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_35
    module subroutine gatherv_36(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_36
    module subroutine gatherv_37(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_37
    module subroutine gatherv_38(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_38
    module subroutine gatherv_39(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_39
    module subroutine gatherv_40(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_40
    module subroutine gatherv_41(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_41
    module subroutine gatherv_42(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_42
    module subroutine gatherv_43(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_43
    module subroutine gatherv_44(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_44
    module subroutine gatherv_45(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_45
    module subroutine gatherv_46(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_46
    module subroutine gatherv_47(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_47
    module subroutine gatherv_48(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_48
    module subroutine gatherv_49(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_49
    module subroutine gatherv_50(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_50
    module subroutine gatherv_51(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_51
    module subroutine gatherv_52(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_52
    module subroutine gatherv_53(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_53
    module subroutine gatherv_54(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_54
    module subroutine gatherv_55(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_55
    module subroutine gatherv_56(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_56
    module subroutine gatherv_57(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_57
    module subroutine gatherv_58(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_58
    module subroutine gatherv_59(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_59
    module subroutine gatherv_60(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_60
    module subroutine gatherv_61(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_61
    module subroutine gatherv_62(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_62
    module subroutine gatherv_63(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_63
    module subroutine gatherv_64(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_64
    module subroutine gatherv_65(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine gatherv_65
    module subroutine gatherv_66(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine gatherv_66
    module subroutine gatherv_67(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_67
    module subroutine gatherv_68(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_68
    module subroutine gatherv_69(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_69
    module subroutine gatherv_70(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_70
    module subroutine gatherv_71(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_71
    module subroutine gatherv_72(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_72
    module subroutine gatherv_73(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_73
    module subroutine gatherv_74(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine gatherv_74
  end interface mpishim_gatherv

  interface mpishim_igatherv
    subroutine mpishim_igatherv(comm, send, recv, counts, displacements, root, transfer, ierror) &
      bind(C, name="mpishim_gfortran_igatherv")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_igatherv
    subroutine igatherv_1(comm, send, recv, counts, displacements, root, transfer, ierror) bind(C, &
      name="mpishim_gfortran_igatherv_1")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine igatherv_1
  end interface mpishim_igatherv

  interface mpishim_scatter
    module subroutine mpishim_scatter(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(..), root(..)
      type(*), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_scatter
    module subroutine scatter_1(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatter_1
    module subroutine scatter_2(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatter_2
    module subroutine scatter_3(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatter_3
    module subroutine scatter_4(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatter_4
    module subroutine scatter_5(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_5
    module subroutine scatter_6(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_6
    module subroutine scatter_7(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_7
    module subroutine scatter_8(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_8
    module subroutine scatter_9(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_9
    module subroutine scatter_10(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_10
    module subroutine scatter_11(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_11
    module subroutine scatter_12(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_12
    module subroutine scatter_13(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_13
    module subroutine scatter_14(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_14
    module subroutine scatter_15(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), root(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_15
    module subroutine scatter_16(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), root(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_16
    module subroutine scatter_17(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), root(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_17
    module subroutine scatter_18(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), root(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_18
    module subroutine scatter_19(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_19
    module subroutine scatter_20(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_20
    module subroutine scatter_21(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), root(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_21
    module subroutine scatter_22(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), root(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_22
    module subroutine scatter_23(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), root(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_23
    module subroutine scatter_24(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), root(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_24
    module subroutine scatter_25(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_25
    module subroutine scatter_26(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_26
    module subroutine scatter_27(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), root(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_27
    module subroutine scatter_28(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), root(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_28
    module subroutine scatter_29(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), root(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_29
    module subroutine scatter_30(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), root(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_30
    module subroutine scatter_31(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_31
    module subroutine scatter_32(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_32
    module subroutine scatter_33(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), root(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_33
    module subroutine scatter_34(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), root(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_34
    module subroutine scatter_35(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), root(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_35
    module subroutine scatter_36(comm, send, recv, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), root(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatter_36
  end interface mpishim_scatter

  interface mpishim_iscatter
    subroutine mpishim_iscatter(comm, send, recv, root, transfer, ierror) bind(C, &
      name="mpishim_gfortran_iscatter")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int32_t), intent(in) :: root
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_iscatter
    subroutine iscatter_1(comm, send, recv, root, transfer, ierror) bind(C, &
      name="mpishim_gfortran_iscatter_1")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int64_t), intent(in) :: root
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine iscatter_1
  end interface mpishim_iscatter

  interface mpishim_scatterv
    module subroutine mpishim_scatterv(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(..), counts(:), root(..)
      type(*), asynchronous :: recv(..)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_scatterv
    module subroutine scatterv_1(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_1
    module subroutine scatterv_2(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_2
    module subroutine scatterv_3(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_3
    module subroutine scatterv_4(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_4
    module subroutine scatterv_5(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_5
    module subroutine scatterv_6(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_6
    module subroutine scatterv_7(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), root
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_7
    module subroutine scatterv_8(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_8
    module subroutine scatterv_9(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_9
    module subroutine scatterv_10(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), root
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_10
    module subroutine scatterv_11(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_11
    module subroutine scatterv_12(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_12
    module subroutine scatterv_13(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_13
    module subroutine scatterv_14(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_14
    module subroutine scatterv_15(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_15
    module subroutine scatterv_16(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_16
    module subroutine scatterv_17(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_17
    module subroutine scatterv_18(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_18
    module subroutine scatterv_19(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_19
    module subroutine scatterv_20(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_20
    module subroutine scatterv_21(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_21
    module subroutine scatterv_22(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_22
    module subroutine scatterv_23(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_23
    module subroutine scatterv_24(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_24
    module subroutine scatterv_25(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_25
    module subroutine scatterv_26(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_26
    module subroutine scatterv_27(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_27
    module subroutine scatterv_28(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_28
    module subroutine scatterv_29(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_29
    module subroutine scatterv_30(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_30
    module subroutine scatterv_31(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_31
    module subroutine scatterv_32(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_32
    module subroutine scatterv_33(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_33
    module subroutine scatterv_34(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_34
    module subroutine scatterv_35(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_35
    module subroutine scatterv_36(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_36
    module subroutine scatterv_37(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_37
    module subroutine scatterv_38(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_38
    module subroutine scatterv_39(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_39
    module subroutine scatterv_40(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_40
    module subroutine scatterv_41(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_41
    module subroutine scatterv_42(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_42
    module subroutine scatterv_43(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_43
    module subroutine scatterv_44(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_44
    module subroutine scatterv_45(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_45
    module subroutine scatterv_46(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_46
    module subroutine scatterv_47(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_47
    module subroutine scatterv_48(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_48
    module subroutine scatterv_49(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_49
    module subroutine scatterv_50(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_50
    module subroutine scatterv_51(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_51
    module subroutine scatterv_52(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_52
    module subroutine scatterv_53(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_53
    module subroutine scatterv_54(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_54
    module subroutine scatterv_55(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_55
    module subroutine scatterv_56(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_56
    module subroutine scatterv_57(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_57
    module subroutine scatterv_58(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_58
    module subroutine scatterv_59(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_59
    module subroutine scatterv_60(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_60
    module subroutine scatterv_61(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_61
    module subroutine scatterv_62(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_62
    module subroutine scatterv_63(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_63
    module subroutine scatterv_64(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_64
    module subroutine scatterv_65(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scatterv_65
    module subroutine scatterv_66(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scatterv_66
    module subroutine scatterv_67(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_67
    module subroutine scatterv_68(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_68
    module subroutine scatterv_69(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_69
    module subroutine scatterv_70(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_70
    module subroutine scatterv_71(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_71
    module subroutine scatterv_72(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_72
    module subroutine scatterv_73(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_73
    module subroutine scatterv_74(comm, send, recv, counts, displacements, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scatterv_74
  end interface mpishim_scatterv

  interface mpishim_iscatterv
    subroutine mpishim_iscatterv(comm, send, recv, counts, displacements, root, transfer, ierror) &
      bind(C, name="mpishim_gfortran_iscatterv")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(in) :: root
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_iscatterv
    subroutine iscatterv_1(comm, send, recv, counts, displacements, root, transfer, ierror) &
      bind(C, name="mpishim_gfortran_iscatterv_1")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(in) :: root
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine iscatterv_1
  end interface mpishim_iscatterv

  interface mpishim_allgather
    module subroutine mpishim_allgather(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(..)
      type(*), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_allgather
    module subroutine allgather_1(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      character(len=*), asynchronous :: recv
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_1
    module subroutine allgather_2(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_2
    module subroutine allgather_3(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_3
    module subroutine allgather_4(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_4
    module subroutine allgather_5(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_5
    module subroutine allgather_6(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgather_6
    module subroutine allgather_7(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgather_7
    module subroutine allgather_8(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgather_8
    module subroutine allgather_9(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgather_9
    module subroutine allgather_10(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgather_10
    module subroutine allgather_11(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgather_11
    module subroutine allgather_12(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgather_12
    module subroutine allgather_13(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgather_13
    module subroutine allgather_14(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgather_14
    module subroutine allgather_15(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgather_15
    module subroutine allgather_16(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_16
    module subroutine allgather_17(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_17
    module subroutine allgather_18(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_18
    module subroutine allgather_19(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_19
    module subroutine allgather_20(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgather_20
    module subroutine allgather_21(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgather_21
    module subroutine allgather_22(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_22
    module subroutine allgather_23(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_23
    module subroutine allgather_24(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_24
    module subroutine allgather_25(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_25
    module subroutine allgather_26(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgather_26
    module subroutine allgather_27(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgather_27
    module subroutine allgather_28(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_28
    module subroutine allgather_29(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_29
    module subroutine allgather_30(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_30
    module subroutine allgather_31(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_31
    module subroutine allgather_32(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgather_32
    module subroutine allgather_33(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgather_33
    module subroutine allgather_34(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_34
    module subroutine allgather_35(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_35
    module subroutine allgather_36(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_36
    module subroutine allgather_37(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgather_37
  end interface mpishim_allgather

  interface mpishim_iallgather
    subroutine mpishim_iallgather(comm, send, recv, transfer, ierror) bind(C, &
      name="mpishim_gfortran_iallgather")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_iallgather
  end interface mpishim_iallgather

  interface mpishim_allgatherv
    module subroutine mpishim_allgatherv(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(..), counts(:)
      type(*), asynchronous :: recv(..)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_allgatherv
    module subroutine allgatherv_1(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_1
    module subroutine allgatherv_2(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_2
    module subroutine allgatherv_3(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_3
    module subroutine allgatherv_4(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_4
    module subroutine allgatherv_5(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_5
    module subroutine allgatherv_6(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgatherv_6
    module subroutine allgatherv_7(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgatherv_7
    module subroutine allgatherv_8(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgatherv_8
    module subroutine allgatherv_9(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgatherv_9
    module subroutine allgatherv_10(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgatherv_10
    module subroutine allgatherv_11(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgatherv_11
    module subroutine allgatherv_12(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgatherv_12
    module subroutine allgatherv_13(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgatherv_13
    module subroutine allgatherv_14(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgatherv_14
    module subroutine allgatherv_15(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgatherv_15
    module subroutine allgatherv_16(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_16
    module subroutine allgatherv_17(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_17
    module subroutine allgatherv_18(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_18
    module subroutine allgatherv_19(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_19
    module subroutine allgatherv_20(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgatherv_20
    module subroutine allgatherv_21(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgatherv_21
    module subroutine allgatherv_22(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_22
    module subroutine allgatherv_23(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_23
    module subroutine allgatherv_24(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_24
    module subroutine allgatherv_25(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_25
    module subroutine allgatherv_26(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgatherv_26
    module subroutine allgatherv_27(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgatherv_27
    module subroutine allgatherv_28(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_28
    module subroutine allgatherv_29(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_29
    module subroutine allgatherv_30(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_30
    module subroutine allgatherv_31(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_31
    module subroutine allgatherv_32(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allgatherv_32
    module subroutine allgatherv_33(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      class(*), asynchronous :: recv
      type(*), intent(in), optional :: displacements(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allgatherv_33
    module subroutine allgatherv_34(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_34
    module subroutine allgatherv_35(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_35
    module subroutine allgatherv_36(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_36
    module subroutine allgatherv_37(comm, send, recv, counts, displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in), optional :: displacements(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allgatherv_37
  end interface mpishim_allgatherv

  interface mpishim_iallgatherv
    subroutine mpishim_iallgatherv(comm, send, recv, counts, displacements, transfer, ierror) &
      bind(C, name="mpishim_gfortran_iallgatherv")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(in), optional :: displacements(:)
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_iallgatherv
  end interface mpishim_iallgatherv

  interface mpishim_alltoall
    module subroutine mpishim_alltoall(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(..)
      type(*), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_alltoall
    module subroutine alltoall_1(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      character(len=*), asynchronous :: recv
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_1
    module subroutine alltoall_2(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_2
    module subroutine alltoall_3(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_3
    module subroutine alltoall_4(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_4
    module subroutine alltoall_5(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_5
    module subroutine alltoall_6(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoall_6
    module subroutine alltoall_7(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoall_7
    module subroutine alltoall_8(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoall_8
    module subroutine alltoall_9(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoall_9
    module subroutine alltoall_10(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoall_10
    module subroutine alltoall_11(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoall_11
    module subroutine alltoall_12(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoall_12
    module subroutine alltoall_13(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoall_13
    module subroutine alltoall_14(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoall_14
    module subroutine alltoall_15(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoall_15
    module subroutine alltoall_16(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_16
    module subroutine alltoall_17(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_17
    module subroutine alltoall_18(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_18
    module subroutine alltoall_19(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_19
    module subroutine alltoall_20(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoall_20
    module subroutine alltoall_21(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoall_21
    module subroutine alltoall_22(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_22
    module subroutine alltoall_23(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_23
    module subroutine alltoall_24(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_24
    module subroutine alltoall_25(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_25
    module subroutine alltoall_26(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoall_26
    module subroutine alltoall_27(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoall_27
    module subroutine alltoall_28(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_28
    module subroutine alltoall_29(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_29
    module subroutine alltoall_30(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_30
    module subroutine alltoall_31(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_31
    module subroutine alltoall_32(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoall_32
    module subroutine alltoall_33(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoall_33
    module subroutine alltoall_34(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_34
    module subroutine alltoall_35(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_35
    module subroutine alltoall_36(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_36
    module subroutine alltoall_37(comm, send, recv, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine alltoall_37
  end interface mpishim_alltoall

  interface mpishim_ialltoall
    subroutine mpishim_ialltoall(comm, send, recv, transfer, ierror) bind(C, &
      name="mpishim_gfortran_ialltoall")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_ialltoall
  end interface mpishim_ialltoall

  interface mpishim_alltoallv
    module subroutine mpishim_alltoallv(comm, send, send_counts, send_displacements, recv, &
      recv_counts, recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(..), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_alltoallv
    module subroutine alltoallv_1(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_1
    module subroutine alltoallv_2(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_2
    module subroutine alltoallv_3(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_3
    module subroutine alltoallv_4(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_4
    module subroutine alltoallv_5(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_5
    module subroutine alltoallv_6(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_6
    module subroutine alltoallv_7(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_7
    module subroutine alltoallv_8(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_8
    module subroutine alltoallv_9(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_9
    module subroutine alltoallv_10(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_10
    module subroutine alltoallv_11(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_11
    module subroutine alltoallv_12(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_12
    module subroutine alltoallv_13(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_13
    module subroutine alltoallv_14(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_14
    module subroutine alltoallv_15(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_15
    module subroutine alltoallv_16(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_16
    module subroutine alltoallv_17(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_17
    module subroutine alltoallv_18(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_18
    module subroutine alltoallv_19(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_19
    module subroutine alltoallv_20(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_20
    module subroutine alltoallv_21(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_21
    module subroutine alltoallv_22(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_22
    module subroutine alltoallv_23(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_23
    module subroutine alltoallv_24(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_24
    module subroutine alltoallv_25(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_25
    module subroutine alltoallv_26(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_26
    module subroutine alltoallv_27(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_27
    module subroutine alltoallv_28(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_28
    module subroutine alltoallv_29(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_29
    module subroutine alltoallv_30(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_30
    module subroutine alltoallv_31(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_31
    module subroutine alltoallv_32(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_32
    module subroutine alltoallv_33(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_33
    module subroutine alltoallv_34(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_34
    module subroutine alltoallv_35(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_35
    module subroutine alltoallv_36(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_36
    module subroutine alltoallv_37(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_37
    module subroutine alltoallv_38(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_38
    module subroutine alltoallv_39(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_39
    module subroutine alltoallv_40(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_40
    module subroutine alltoallv_41(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallv_41
    module subroutine alltoallv_42(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallv_42
  end interface mpishim_alltoallv

  interface mpishim_ialltoallv
    subroutine mpishim_ialltoallv(comm, send, send_counts, send_displacements, recv, recv_counts, &
      recv_displacements, transfer, ierror) bind(C, name="mpishim_gfortran_ialltoallv")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous, target :: recv(..)
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_ialltoallv
  end interface mpishim_ialltoallv

  interface mpishim_alltoallw
    module subroutine mpishim_alltoallw(comm, send, send_counts, send_displacements, &
      send_datatypes, recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(..), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_alltoallw
    module subroutine alltoallw_1(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      character(len=*), intent(in) :: send
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_1
    module subroutine alltoallw_2(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      character(len=*), intent(in) :: send
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_2
    module subroutine alltoallw_3(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      character(len=*), intent(in) :: send
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_3
    module subroutine alltoallw_4(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      character(len=*), intent(in) :: send
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_4
    module subroutine alltoallw_5(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(mpishim_buffer), intent(in) :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_5
    module subroutine alltoallw_6(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(mpishim_buffer), intent(in) :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_6
    module subroutine alltoallw_7(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      integer(c_int32_t), intent(in) :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_7
    module subroutine alltoallw_8(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      integer(c_int32_t), intent(in) :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_8
    module subroutine alltoallw_9(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      integer(c_int64_t), intent(in) :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_9
    module subroutine alltoallw_10(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      integer(c_int64_t), intent(in) :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      character(len=*), asynchronous :: recv
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_10
    module subroutine alltoallw_11(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_11
    module subroutine alltoallw_12(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_12
    module subroutine alltoallw_13(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_13
    module subroutine alltoallw_14(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_14
    module subroutine alltoallw_15(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_15
    module subroutine alltoallw_16(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_16
    module subroutine alltoallw_17(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_17
    module subroutine alltoallw_18(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_18
    module subroutine alltoallw_19(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_19
    module subroutine alltoallw_20(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_20
    module subroutine alltoallw_21(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_21
    module subroutine alltoallw_22(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_22
    module subroutine alltoallw_23(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_23
    module subroutine alltoallw_24(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_24
    module subroutine alltoallw_25(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_25
    module subroutine alltoallw_26(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_26
    module subroutine alltoallw_27(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_27
    module subroutine alltoallw_28(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_28
    module subroutine alltoallw_29(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_29
    module subroutine alltoallw_30(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_30
    module subroutine alltoallw_31(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_31
    module subroutine alltoallw_32(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_32
    module subroutine alltoallw_33(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_33
    module subroutine alltoallw_34(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :), send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_34
    module subroutine alltoallw_35(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_35
    module subroutine alltoallw_36(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_36
    module subroutine alltoallw_37(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_37
    module subroutine alltoallw_38(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_38
    module subroutine alltoallw_39(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_39
    module subroutine alltoallw_40(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_40
    module subroutine alltoallw_41(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine alltoallw_41
    module subroutine alltoallw_42(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, ierror)
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in) :: send(:, :, :, :), send_counts(:), send_displacements(:), &
        recv_counts(:), recv_displacements(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine alltoallw_42
  end interface mpishim_alltoallw

  interface mpishim_ialltoallw
    subroutine mpishim_ialltoallw(comm, send, send_counts, send_displacements, send_datatypes, &
      recv, recv_counts, recv_displacements, recv_datatypes, transfer, ierror) bind(C, &
      name="mpishim_gfortran_ialltoallw")
      import
      type(mpishim_handle), intent(in) :: comm, send_datatypes(:), recv_datatypes(:)
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), intent(in) :: send_counts(:), send_displacements(:), recv_counts(:), &
        recv_displacements(:)
      type(*), asynchronous, target :: recv(..)
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_ialltoallw
  end interface mpishim_ialltoallw

  interface mpishim_allreduce
    module subroutine mpishim_allreduce(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), optional :: send(..)
      type(*), asynchronous :: recv(..)
      type(*), intent(in) :: op(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_allreduce
    module subroutine allreduce_1(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in), optional :: send
      character(len=*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_1
    module subroutine allreduce_2(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in), optional :: send
      character(len=*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_2
    module subroutine allreduce_3(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_3
    module subroutine allreduce_4(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_4
    module subroutine allreduce_5(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_5
    module subroutine allreduce_6(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_6
    module subroutine allreduce_7(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      character(len=*), asynchronous :: recv
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_7
    module subroutine allreduce_8(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_8
    module subroutine allreduce_9(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_9
    module subroutine allreduce_10(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      character(len=*), asynchronous :: recv
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_10
    module subroutine allreduce_11(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_11
    module subroutine allreduce_12(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_12
    module subroutine allreduce_13(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_13
    module subroutine allreduce_14(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_14
    module subroutine allreduce_15(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_15
    module subroutine allreduce_16(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_16
    module subroutine allreduce_17(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_17
    module subroutine allreduce_18(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_18
    module subroutine allreduce_19(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_19
    module subroutine allreduce_20(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_20
    module subroutine allreduce_21(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_21
    module subroutine allreduce_22(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_22
    module subroutine allreduce_23(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_23
    module subroutine allreduce_24(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_24
    module subroutine allreduce_25(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_25
    module subroutine allreduce_26(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in), optional :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_26
    module subroutine allreduce_27(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_27
    module subroutine allreduce_28(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_28
    module subroutine allreduce_29(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_29
    module subroutine allreduce_30(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_30
    module subroutine allreduce_31(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_31
    module subroutine allreduce_32(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_32
    module subroutine allreduce_33(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_33
    module subroutine allreduce_34(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_34
    module subroutine allreduce_35(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_35
    module subroutine allreduce_36(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_36
    module subroutine allreduce_37(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_37
    module subroutine allreduce_38(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_38
    module subroutine allreduce_39(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_39
    module subroutine allreduce_40(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_40
    module subroutine allreduce_41(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_41
    module subroutine allreduce_42(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_42
    module subroutine allreduce_43(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_43
    module subroutine allreduce_44(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_44
    module subroutine allreduce_45(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_45
    module subroutine allreduce_46(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_46
    module subroutine allreduce_47(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_47
    module subroutine allreduce_48(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_48
    module subroutine allreduce_49(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_49
    module subroutine allreduce_50(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_50
    module subroutine allreduce_51(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_51
    module subroutine allreduce_52(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_52
    module subroutine allreduce_53(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_53
    module subroutine allreduce_54(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_54
    module subroutine allreduce_55(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_55
    module subroutine allreduce_56(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_56
    module subroutine allreduce_57(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_57
    module subroutine allreduce_58(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_58
    module subroutine allreduce_59(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_59
    module subroutine allreduce_60(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_60
    module subroutine allreduce_61(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_61
    module subroutine allreduce_62(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_62
    module subroutine allreduce_63(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_63
    module subroutine allreduce_64(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_64
    module subroutine allreduce_65(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine allreduce_65
    module subroutine allreduce_66(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine allreduce_66
    module subroutine allreduce_67(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_67
    module subroutine allreduce_68(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_68
    module subroutine allreduce_69(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_69
    module subroutine allreduce_70(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_70
    module subroutine allreduce_71(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_71
    module subroutine allreduce_72(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_72
    module subroutine allreduce_73(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_73
    module subroutine allreduce_74(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_74
#ifdef __GFC_REAL_10__
    module subroutine allreduce_75(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in), optional :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_75
    module subroutine allreduce_76(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in), optional :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_76
    module subroutine allreduce_77(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_77
    module subroutine allreduce_78(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_78
    module subroutine allreduce_79(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_79
    module subroutine allreduce_80(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_80
    module subroutine allreduce_81(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      real(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_81
    module subroutine allreduce_82(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_82
    module subroutine allreduce_83(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_83
    module subroutine allreduce_84(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      real(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_84
    module subroutine allreduce_85(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in), optional :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_85
    module subroutine allreduce_86(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in), optional :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_86
    module subroutine allreduce_87(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_87
    module subroutine allreduce_88(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_88
    module subroutine allreduce_89(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_89
    module subroutine allreduce_90(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_90
    module subroutine allreduce_91(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      real(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_91
    module subroutine allreduce_92(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_92
    module subroutine allreduce_93(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_93
    module subroutine allreduce_94(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      real(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_94
    module subroutine allreduce_95(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in), optional :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_95
    module subroutine allreduce_96(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in), optional :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_96
    module subroutine allreduce_97(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_97
    module subroutine allreduce_98(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_98
    module subroutine allreduce_99(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_99
    module subroutine allreduce_100(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_100
    module subroutine allreduce_101(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      complex(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_101
    module subroutine allreduce_102(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_102
    module subroutine allreduce_103(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_103
    module subroutine allreduce_104(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      complex(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_104
    module subroutine allreduce_105(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in), optional :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_105
    module subroutine allreduce_106(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in), optional :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_106
    module subroutine allreduce_107(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_107
    module subroutine allreduce_108(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_108
    module subroutine allreduce_109(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_109
    module subroutine allreduce_110(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_110
    module subroutine allreduce_111(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      complex(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_111
    module subroutine allreduce_112(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_112
    module subroutine allreduce_113(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_113
    module subroutine allreduce_114(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      complex(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine allreduce_114
#endif
  end interface mpishim_allreduce

  interface mpishim_iallreduce
    subroutine mpishim_iallreduce(comm, send, recv, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_iallreduce")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, optional, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_iallreduce
    subroutine iallreduce_1(comm, send, recv, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_iallreduce_1")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, optional, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine iallreduce_1
  end interface mpishim_iallreduce

  interface mpishim_reduce
    module subroutine mpishim_reduce(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(..), op(..), root(..)
      type(*), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_reduce
    module subroutine reduce_1(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_1
    module subroutine reduce_2(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_2
    module subroutine reduce_3(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_3
    module subroutine reduce_4(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_4
    module subroutine reduce_5(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(in) :: root(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_5
    module subroutine reduce_6(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(in) :: root(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_6
    module subroutine reduce_7(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(in) :: root(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_7
    module subroutine reduce_8(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(in) :: root(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_8
    module subroutine reduce_9(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(in) :: root(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_9
    module subroutine reduce_10(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(in) :: root(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_10
    module subroutine reduce_11(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(in) :: root(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_11
    module subroutine reduce_12(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(in) :: root(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_12
    module subroutine reduce_13(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), root(..)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_13
    module subroutine reduce_14(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), root(..)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_14
    module subroutine reduce_15(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..), root(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_15
    module subroutine reduce_16(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..), root(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_16
    module subroutine reduce_17(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..), root(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_17
    module subroutine reduce_18(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..), root(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_18
    module subroutine reduce_19(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), root(..)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_19
    module subroutine reduce_20(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), root(..)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_20
    module subroutine reduce_21(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..), root(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_21
    module subroutine reduce_22(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..), root(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_22
    module subroutine reduce_23(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..), root(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_23
    module subroutine reduce_24(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..), root(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_24
    module subroutine reduce_25(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), root(..)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_25
    module subroutine reduce_26(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), root(..)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_26
    module subroutine reduce_27(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..), root(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_27
    module subroutine reduce_28(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..), root(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_28
    module subroutine reduce_29(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..), root(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_29
    module subroutine reduce_30(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..), root(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_30
    module subroutine reduce_31(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), root(..)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_31
    module subroutine reduce_32(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), root(..)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_32
    module subroutine reduce_33(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..), root(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_33
    module subroutine reduce_34(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..), root(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_34
    module subroutine reduce_35(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..), root(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_35
    module subroutine reduce_36(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..), root(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_36
#ifdef __GFC_REAL_10__
    module subroutine reduce_37(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_37
    module subroutine reduce_38(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_38
    module subroutine reduce_39(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_39
    module subroutine reduce_40(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_40
    module subroutine reduce_41(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_41
    module subroutine reduce_42(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_42
    module subroutine reduce_43(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_43
    module subroutine reduce_44(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_44
    module subroutine reduce_45(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_45
    module subroutine reduce_46(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_46
    module subroutine reduce_47(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_47
    module subroutine reduce_48(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_48
    module subroutine reduce_49(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op, root
      real(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_49
    module subroutine reduce_50(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_50
    module subroutine reduce_51(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), root
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_51
    module subroutine reduce_52(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_52
    module subroutine reduce_53(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_53
    module subroutine reduce_54(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), root
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_54
    module subroutine reduce_55(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_55
    module subroutine reduce_56(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op, root
      real(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_56
    module subroutine reduce_57(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_57
    module subroutine reduce_58(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_58
    module subroutine reduce_59(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_59
    module subroutine reduce_60(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_60
    module subroutine reduce_61(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_61
    module subroutine reduce_62(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_62
    module subroutine reduce_63(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_63
    module subroutine reduce_64(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_64
    module subroutine reduce_65(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_65
    module subroutine reduce_66(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_66
    module subroutine reduce_67(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_67
    module subroutine reduce_68(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_68
    module subroutine reduce_69(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op, root
      real(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_69
    module subroutine reduce_70(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_70
    module subroutine reduce_71(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), root
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_71
    module subroutine reduce_72(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_72
    module subroutine reduce_73(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_73
    module subroutine reduce_74(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), root
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_74
    module subroutine reduce_75(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_75
    module subroutine reduce_76(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op, root
      real(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_76
    module subroutine reduce_77(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_77
    module subroutine reduce_78(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_78
    module subroutine reduce_79(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_79
    module subroutine reduce_80(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_80
    module subroutine reduce_81(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_81
    module subroutine reduce_82(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_82
    module subroutine reduce_83(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_83
    module subroutine reduce_84(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_84
    module subroutine reduce_85(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_85
    module subroutine reduce_86(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_86
    module subroutine reduce_87(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_87
    module subroutine reduce_88(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_88
    module subroutine reduce_89(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op, root
      complex(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_89
    module subroutine reduce_90(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_90
    module subroutine reduce_91(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), root
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_91
    module subroutine reduce_92(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_92
    module subroutine reduce_93(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_93
    module subroutine reduce_94(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), root
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_94
    module subroutine reduce_95(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_95
    module subroutine reduce_96(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op, root
      complex(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_96
    module subroutine reduce_97(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_97
    module subroutine reduce_98(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_98
    module subroutine reduce_99(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_99
    module subroutine reduce_100(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_100
    module subroutine reduce_101(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_101
    module subroutine reduce_102(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_102
    module subroutine reduce_103(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_103
    module subroutine reduce_104(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_104
    module subroutine reduce_105(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_105
    module subroutine reduce_106(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_106
    module subroutine reduce_107(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_107
    module subroutine reduce_108(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_108
    module subroutine reduce_109(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op, root
      complex(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_109
    module subroutine reduce_110(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_110
    module subroutine reduce_111(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), root
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_111
    module subroutine reduce_112(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_112
    module subroutine reduce_113(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_113
    module subroutine reduce_114(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), root
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_114
    module subroutine reduce_115(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: root
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_115
    module subroutine reduce_116(comm, send, recv, op, root, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op, root
      complex(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_116
#endif
  end interface mpishim_reduce

  interface mpishim_ireduce
    subroutine mpishim_ireduce(comm, send, recv, op, root, transfer, ierror) bind(C, &
      name="mpishim_gfortran_ireduce")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int32_t), intent(in) :: op, root
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_ireduce
    subroutine ireduce_1(comm, send, recv, op, root, transfer, ierror) bind(C, &
      name="mpishim_gfortran_ireduce_1")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(in) :: root
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine ireduce_1
    subroutine ireduce_2(comm, send, recv, op, root, transfer, ierror) bind(C, &
      name="mpishim_gfortran_ireduce_2")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(in) :: root
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine ireduce_2
    subroutine ireduce_3(comm, send, recv, op, root, transfer, ierror) bind(C, &
      name="mpishim_gfortran_ireduce_3")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int64_t), intent(in) :: op, root
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine ireduce_3
  end interface mpishim_ireduce

  interface mpishim_reduce_scatter_block
    module subroutine mpishim_reduce_scatter_block(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(..), op(..)
      type(*), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_reduce_scatter_block
    module subroutine reduce_scatter_block_1(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_block_1
    module subroutine reduce_scatter_block_2(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_block_2
    module subroutine reduce_scatter_block_3(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_block_3
    module subroutine reduce_scatter_block_4(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_block_4
    module subroutine reduce_scatter_block_5(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_5
    module subroutine reduce_scatter_block_6(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_6
    module subroutine reduce_scatter_block_7(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_7
    module subroutine reduce_scatter_block_8(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_8
    module subroutine reduce_scatter_block_9(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_9
    module subroutine reduce_scatter_block_10(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_10
    module subroutine reduce_scatter_block_11(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_11
    module subroutine reduce_scatter_block_12(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_12
    module subroutine reduce_scatter_block_13(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_13
    module subroutine reduce_scatter_block_14(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_14
    module subroutine reduce_scatter_block_15(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_15
    module subroutine reduce_scatter_block_16(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_16
    module subroutine reduce_scatter_block_17(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_17
    module subroutine reduce_scatter_block_18(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_18
    module subroutine reduce_scatter_block_19(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_19
    module subroutine reduce_scatter_block_20(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_20
    module subroutine reduce_scatter_block_21(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_21
    module subroutine reduce_scatter_block_22(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_22
    module subroutine reduce_scatter_block_23(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_23
    module subroutine reduce_scatter_block_24(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_24
    module subroutine reduce_scatter_block_25(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_25
    module subroutine reduce_scatter_block_26(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_26
    module subroutine reduce_scatter_block_27(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_27
    module subroutine reduce_scatter_block_28(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_28
    module subroutine reduce_scatter_block_29(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_29
    module subroutine reduce_scatter_block_30(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_30
    module subroutine reduce_scatter_block_31(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_31
    module subroutine reduce_scatter_block_32(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_32
    module subroutine reduce_scatter_block_33(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_33
    module subroutine reduce_scatter_block_34(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_34
    module subroutine reduce_scatter_block_35(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_35
    module subroutine reduce_scatter_block_36(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_36
#ifdef __GFC_REAL_10__
    module subroutine reduce_scatter_block_37(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_37
    module subroutine reduce_scatter_block_38(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_38
    module subroutine reduce_scatter_block_39(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_39
    module subroutine reduce_scatter_block_40(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_40
    module subroutine reduce_scatter_block_41(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_41
    module subroutine reduce_scatter_block_42(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_42
    module subroutine reduce_scatter_block_43(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      real(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_43
    module subroutine reduce_scatter_block_44(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_44
    module subroutine reduce_scatter_block_45(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_45
    module subroutine reduce_scatter_block_46(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      real(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_46
    module subroutine reduce_scatter_block_47(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_47
    module subroutine reduce_scatter_block_48(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_48
    module subroutine reduce_scatter_block_49(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_49
    module subroutine reduce_scatter_block_50(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_50
    module subroutine reduce_scatter_block_51(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_51
    module subroutine reduce_scatter_block_52(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_52
    module subroutine reduce_scatter_block_53(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      real(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_53
    module subroutine reduce_scatter_block_54(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_54
    module subroutine reduce_scatter_block_55(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_55
    module subroutine reduce_scatter_block_56(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      real(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_56
    module subroutine reduce_scatter_block_57(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_57
    module subroutine reduce_scatter_block_58(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_58
    module subroutine reduce_scatter_block_59(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_59
    module subroutine reduce_scatter_block_60(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_60
    module subroutine reduce_scatter_block_61(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_61
    module subroutine reduce_scatter_block_62(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_62
    module subroutine reduce_scatter_block_63(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      complex(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_63
    module subroutine reduce_scatter_block_64(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_64
    module subroutine reduce_scatter_block_65(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_65
    module subroutine reduce_scatter_block_66(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      complex(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_66
    module subroutine reduce_scatter_block_67(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_67
    module subroutine reduce_scatter_block_68(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_68
    module subroutine reduce_scatter_block_69(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_69
    module subroutine reduce_scatter_block_70(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_70
    module subroutine reduce_scatter_block_71(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_71
    module subroutine reduce_scatter_block_72(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_72
    module subroutine reduce_scatter_block_73(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      complex(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_73
    module subroutine reduce_scatter_block_74(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_74
    module subroutine reduce_scatter_block_75(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_75
    module subroutine reduce_scatter_block_76(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      complex(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_block_76
#endif
  end interface mpishim_reduce_scatter_block

  interface mpishim_ireduce_scatter_block
    subroutine mpishim_ireduce_scatter_block(comm, send, recv, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_ireduce_scatter_block")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_ireduce_scatter_block
    subroutine ireduce_scatter_block_1(comm, send, recv, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_ireduce_scatter_block_1")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine ireduce_scatter_block_1
  end interface mpishim_ireduce_scatter_block

  interface mpishim_reduce_scatter
    module subroutine mpishim_reduce_scatter(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(..), counts(:), op(..)
      type(*), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_reduce_scatter
    module subroutine reduce_scatter_1(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_1
    module subroutine reduce_scatter_2(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_2
    module subroutine reduce_scatter_3(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_3
    module subroutine reduce_scatter_4(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      character(len=*), intent(in) :: send
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_4
    module subroutine reduce_scatter_5(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_5
    module subroutine reduce_scatter_6(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_6
    module subroutine reduce_scatter_7(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_7
    module subroutine reduce_scatter_8(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_8
    module subroutine reduce_scatter_9(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_9
    module subroutine reduce_scatter_10(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      character(len=*), asynchronous :: recv
      type(*), intent(in) :: counts(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_10
    module subroutine reduce_scatter_11(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_11
    module subroutine reduce_scatter_12(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_12
    module subroutine reduce_scatter_13(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_13
    module subroutine reduce_scatter_14(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_14
    module subroutine reduce_scatter_15(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_15
    module subroutine reduce_scatter_16(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_16
    module subroutine reduce_scatter_17(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_17
    module subroutine reduce_scatter_18(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_18
    module subroutine reduce_scatter_19(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_19
    module subroutine reduce_scatter_20(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_20
    module subroutine reduce_scatter_21(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_21
    module subroutine reduce_scatter_22(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_22
    module subroutine reduce_scatter_23(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_23
    module subroutine reduce_scatter_24(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_24
    module subroutine reduce_scatter_25(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_25
    module subroutine reduce_scatter_26(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_26
    module subroutine reduce_scatter_27(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_27
    module subroutine reduce_scatter_28(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_28
    module subroutine reduce_scatter_29(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_29
    module subroutine reduce_scatter_30(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_30
    module subroutine reduce_scatter_31(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_31
    module subroutine reduce_scatter_32(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_32
    module subroutine reduce_scatter_33(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_33
    module subroutine reduce_scatter_34(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_34
    module subroutine reduce_scatter_35(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_35
    module subroutine reduce_scatter_36(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_36
    module subroutine reduce_scatter_37(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_37
    module subroutine reduce_scatter_38(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_38
    module subroutine reduce_scatter_39(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_39
    module subroutine reduce_scatter_40(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_40
    module subroutine reduce_scatter_41(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_41
    module subroutine reduce_scatter_42(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_42
    module subroutine reduce_scatter_43(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_43
    module subroutine reduce_scatter_44(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_44
    module subroutine reduce_scatter_45(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_45
    module subroutine reduce_scatter_46(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_46
    module subroutine reduce_scatter_47(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_47
    module subroutine reduce_scatter_48(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_48
    module subroutine reduce_scatter_49(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_49
    module subroutine reduce_scatter_50(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_50
    module subroutine reduce_scatter_51(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_51
    module subroutine reduce_scatter_52(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_52
    module subroutine reduce_scatter_53(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_53
    module subroutine reduce_scatter_54(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_54
    module subroutine reduce_scatter_55(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_55
    module subroutine reduce_scatter_56(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_56
    module subroutine reduce_scatter_57(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_57
    module subroutine reduce_scatter_58(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_58
    module subroutine reduce_scatter_59(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_59
    module subroutine reduce_scatter_60(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_60
    module subroutine reduce_scatter_61(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_61
    module subroutine reduce_scatter_62(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_62
    module subroutine reduce_scatter_63(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_63
    module subroutine reduce_scatter_64(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_64
    module subroutine reduce_scatter_65(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine reduce_scatter_65
    module subroutine reduce_scatter_66(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine reduce_scatter_66
    module subroutine reduce_scatter_67(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_67
    module subroutine reduce_scatter_68(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_68
    module subroutine reduce_scatter_69(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_69
    module subroutine reduce_scatter_70(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_70
    module subroutine reduce_scatter_71(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_71
    module subroutine reduce_scatter_72(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_72
    module subroutine reduce_scatter_73(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_73
    module subroutine reduce_scatter_74(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), counts(:)
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_74
#ifdef __GFC_REAL_10__
    module subroutine reduce_scatter_75(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_75
    module subroutine reduce_scatter_76(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_76
    module subroutine reduce_scatter_77(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_77
    module subroutine reduce_scatter_78(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_78
    module subroutine reduce_scatter_79(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_79
    module subroutine reduce_scatter_80(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_80
    module subroutine reduce_scatter_81(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      real(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_81
    module subroutine reduce_scatter_82(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_82
    module subroutine reduce_scatter_83(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_83
    module subroutine reduce_scatter_84(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      real(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_84
    module subroutine reduce_scatter_85(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_85
    module subroutine reduce_scatter_86(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_86
    module subroutine reduce_scatter_87(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_87
    module subroutine reduce_scatter_88(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_88
    module subroutine reduce_scatter_89(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_89
    module subroutine reduce_scatter_90(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_90
    module subroutine reduce_scatter_91(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      real(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_91
    module subroutine reduce_scatter_92(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_92
    module subroutine reduce_scatter_93(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_93
    module subroutine reduce_scatter_94(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      real(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_94
    module subroutine reduce_scatter_95(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_95
    module subroutine reduce_scatter_96(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_96
    module subroutine reduce_scatter_97(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_97
    module subroutine reduce_scatter_98(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_98
    module subroutine reduce_scatter_99(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_99
    module subroutine reduce_scatter_100(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_100
    module subroutine reduce_scatter_101(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      complex(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_101
    module subroutine reduce_scatter_102(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_102
    module subroutine reduce_scatter_103(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_103
    module subroutine reduce_scatter_104(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      complex(10), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_104
    module subroutine reduce_scatter_105(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_105
    module subroutine reduce_scatter_106(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_106
    module subroutine reduce_scatter_107(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_107
    module subroutine reduce_scatter_108(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_108
    module subroutine reduce_scatter_109(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_109
    module subroutine reduce_scatter_110(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_110
    module subroutine reduce_scatter_111(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      complex(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_111
    module subroutine reduce_scatter_112(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_112
    module subroutine reduce_scatter_113(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_113
    module subroutine reduce_scatter_114(comm, send, recv, counts, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      complex(16), asynchronous :: recv(..)
      type(*), intent(in) :: counts(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine reduce_scatter_114
#endif
  end interface mpishim_reduce_scatter

  interface mpishim_ireduce_scatter
    subroutine mpishim_ireduce_scatter(comm, send, recv, counts, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_ireduce_scatter")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int32_t), intent(in) :: op
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_ireduce_scatter
    subroutine ireduce_scatter_1(comm, send, recv, counts, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_ireduce_scatter_1")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      type(*), intent(in) :: counts(:)
      integer(c_int64_t), intent(in) :: op
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine ireduce_scatter_1
  end interface mpishim_ireduce_scatter

  interface mpishim_scan
    module subroutine mpishim_scan(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(..), op(..)
      type(*), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_scan
    module subroutine scan_1(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scan_1
    module subroutine scan_2(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scan_2
    module subroutine scan_3(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine scan_3
    module subroutine scan_4(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine scan_4
    module subroutine scan_5(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_5
    module subroutine scan_6(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_6
    module subroutine scan_7(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_7
    module subroutine scan_8(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_8
    module subroutine scan_9(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_9
    module subroutine scan_10(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_10
    module subroutine scan_11(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_11
    module subroutine scan_12(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_12
    module subroutine scan_13(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_13
    module subroutine scan_14(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_14
    module subroutine scan_15(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_15
    module subroutine scan_16(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_16
    module subroutine scan_17(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_17
    module subroutine scan_18(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_18
    module subroutine scan_19(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_19
    module subroutine scan_20(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_20
    module subroutine scan_21(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_21
    module subroutine scan_22(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_22
    module subroutine scan_23(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_23
    module subroutine scan_24(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_24
    module subroutine scan_25(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_25
    module subroutine scan_26(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_26
    module subroutine scan_27(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_27
    module subroutine scan_28(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_28
    module subroutine scan_29(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_29
    module subroutine scan_30(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_30
    module subroutine scan_31(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_31
    module subroutine scan_32(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_32
    module subroutine scan_33(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_33
    module subroutine scan_34(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_34
    module subroutine scan_35(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_35
    module subroutine scan_36(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_36
#ifdef __GFC_REAL_10__
    module subroutine scan_37(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_37
    module subroutine scan_38(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_38
    module subroutine scan_39(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_39
    module subroutine scan_40(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_40
    module subroutine scan_41(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_41
    module subroutine scan_42(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_42
    module subroutine scan_43(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      real(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_43
    module subroutine scan_44(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_44
    module subroutine scan_45(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_45
    module subroutine scan_46(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      real(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_46
    module subroutine scan_47(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_47
    module subroutine scan_48(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_48
    module subroutine scan_49(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_49
    module subroutine scan_50(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_50
    module subroutine scan_51(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_51
    module subroutine scan_52(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_52
    module subroutine scan_53(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      real(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_53
    module subroutine scan_54(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_54
    module subroutine scan_55(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_55
    module subroutine scan_56(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      real(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_56
    module subroutine scan_57(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_57
    module subroutine scan_58(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_58
    module subroutine scan_59(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_59
    module subroutine scan_60(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_60
    module subroutine scan_61(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_61
    module subroutine scan_62(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_62
    module subroutine scan_63(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      complex(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_63
    module subroutine scan_64(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_64
    module subroutine scan_65(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_65
    module subroutine scan_66(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      complex(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_66
    module subroutine scan_67(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_67
    module subroutine scan_68(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_68
    module subroutine scan_69(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_69
    module subroutine scan_70(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_70
    module subroutine scan_71(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_71
    module subroutine scan_72(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_72
    module subroutine scan_73(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      complex(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_73
    module subroutine scan_74(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_74
    module subroutine scan_75(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_75
    module subroutine scan_76(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      complex(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine scan_76
#endif
  end interface mpishim_scan

  interface mpishim_iscan
    subroutine mpishim_iscan(comm, send, recv, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_iscan")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_iscan
    subroutine iscan_1(comm, send, recv, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_iscan_1")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine iscan_1
  end interface mpishim_iscan

  interface mpishim_exscan
    module subroutine mpishim_exscan(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(..), op(..)
      type(*), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_exscan
    module subroutine exscan_1(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine exscan_1
    module subroutine exscan_2(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine exscan_2
    module subroutine exscan_3(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int32_t), intent(inout), optional :: ierror
    end subroutine exscan_3
    module subroutine exscan_4(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      integer(c_int64_t), intent(inout) :: ierror
    end subroutine exscan_4
    module subroutine exscan_5(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_5
    module subroutine exscan_6(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_6
    module subroutine exscan_7(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_7
    module subroutine exscan_8(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_8
    module subroutine exscan_9(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_9
    module subroutine exscan_10(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_10
    module subroutine exscan_11(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_11
    module subroutine exscan_12(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      class(*), intent(in) :: send
      type(*), asynchronous :: recv(:, :, :, :)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_12
    module subroutine exscan_13(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_13
    module subroutine exscan_14(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_14
    module subroutine exscan_15(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_15
    module subroutine exscan_16(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_16
    module subroutine exscan_17(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_17
    module subroutine exscan_18(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:), op(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_18
    module subroutine exscan_19(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_19
    module subroutine exscan_20(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_20
    module subroutine exscan_21(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_21
    module subroutine exscan_22(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_22
    module subroutine exscan_23(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_23
    module subroutine exscan_24(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :), op(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_24
    module subroutine exscan_25(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_25
    module subroutine exscan_26(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_26
    module subroutine exscan_27(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_27
    module subroutine exscan_28(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_28
    module subroutine exscan_29(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_29
    module subroutine exscan_30(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :), op(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_30
    module subroutine exscan_31(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_31
    module subroutine exscan_32(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :)
      class(*), asynchronous :: recv
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_32
    module subroutine exscan_33(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..)
      type(*), asynchronous :: recv(:)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_33
    module subroutine exscan_34(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..)
      type(*), asynchronous :: recv(:, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_34
    module subroutine exscan_35(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..)
      type(*), asynchronous :: recv(:, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_35
    module subroutine exscan_36(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in) :: send(:, :, :, :), op(..)
      type(*), asynchronous :: recv(:, :, :, :)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_36
#ifdef __GFC_REAL_10__
    module subroutine exscan_37(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_37
    module subroutine exscan_38(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_38
    module subroutine exscan_39(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_39
    module subroutine exscan_40(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_40
    module subroutine exscan_41(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_41
    module subroutine exscan_42(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_42
    module subroutine exscan_43(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      real(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_43
    module subroutine exscan_44(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_44
    module subroutine exscan_45(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      real(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_45
    module subroutine exscan_46(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      real(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_46
    module subroutine exscan_47(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_47
    module subroutine exscan_48(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_48
    module subroutine exscan_49(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_49
    module subroutine exscan_50(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      real(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_50
    module subroutine exscan_51(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_51
    module subroutine exscan_52(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_52
    module subroutine exscan_53(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      real(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_53
    module subroutine exscan_54(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_54
    module subroutine exscan_55(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      real(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_55
    module subroutine exscan_56(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      real(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_56
    module subroutine exscan_57(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_57
    module subroutine exscan_58(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_58
    module subroutine exscan_59(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_59
    module subroutine exscan_60(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(10), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_60
    module subroutine exscan_61(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_61
    module subroutine exscan_62(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_62
    module subroutine exscan_63(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      complex(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_63
    module subroutine exscan_64(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_64
    module subroutine exscan_65(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      complex(10), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_65
    module subroutine exscan_66(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      complex(10), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_66
    module subroutine exscan_67(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_67
    module subroutine exscan_68(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_68
    module subroutine exscan_69(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_69
    module subroutine exscan_70(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      complex(16), intent(in) :: send(..)
      type(mpishim_buffer), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_70
    module subroutine exscan_71(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_71
    module subroutine exscan_72(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_72
    module subroutine exscan_73(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..), op
      complex(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_73
    module subroutine exscan_74(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int32_t), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_74
    module subroutine exscan_75(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..)
      complex(16), asynchronous :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_75
    module subroutine exscan_76(comm, send, recv, op, ierror)
      type(mpishim_handle), intent(in) :: comm
      integer(c_int64_t), intent(in) :: send(..), op
      complex(16), asynchronous :: recv(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine exscan_76
#endif
  end interface mpishim_exscan

  interface mpishim_iexscan
    subroutine mpishim_iexscan(comm, send, recv, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_iexscan")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int32_t), intent(in) :: op
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_iexscan
    subroutine iexscan_1(comm, send, recv, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_iexscan_1")
      import
      type(mpishim_handle), intent(in) :: comm
      type(*), intent(in), asynchronous, target :: send(..)
      type(*), asynchronous, target :: recv(..)
      integer(c_int64_t), intent(in) :: op
      type(mpishim_transfer), intent(inout) :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine iexscan_1
  end interface mpishim_iexscan

  interface mpishim_win_create
    subroutine mpishim_win_create(data, disp_unit, comm, win, info, ierror) bind(C, &
      name="mpishim_gfortran_win_create")
      import
      type(*), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: disp_unit
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_handle), intent(inout) :: win
      type(mpishim_handle), intent(in), optional :: info
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_create
    subroutine win_create_1(data, disp_unit, comm, win, info, ierror) bind(C, &
      name="mpishim_gfortran_win_create_1")
      import
      type(*), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: disp_unit
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_handle), intent(inout) :: win
      type(mpishim_handle), intent(in), optional :: info
      type(*), intent(inout), optional :: ierror(..)
    end subroutine win_create_1
  end interface mpishim_win_create

  interface mpishim_win_allocate
    module subroutine mpishim_win_allocate(nbytes, element, disp_unit, comm, memory, win, info, &
      ierror)
      type(*), intent(in) :: nbytes(..), element(..), disp_unit(..)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(inout) :: memory
      type(mpishim_handle), intent(inout) :: win
      type(mpishim_handle), intent(in), optional :: info
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_allocate
  end interface mpishim_win_allocate

  interface mpishim_win_allocate_shared
    module subroutine mpishim_win_allocate_shared(nbytes, element, disp_unit, comm, memory, win, &
      info, ierror)
      type(*), intent(in) :: nbytes(..), element(..), disp_unit(..)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_buffer), intent(inout) :: memory
      type(mpishim_handle), intent(inout) :: win
      type(mpishim_handle), intent(in), optional :: info
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_allocate_shared
  end interface mpishim_win_allocate_shared

  interface mpishim_win_create_dynamic
    module subroutine mpishim_win_create_dynamic(comm, win, info, ierror)
      type(mpishim_handle), intent(in) :: comm
      type(mpishim_handle), intent(inout) :: win
      type(mpishim_handle), intent(in), optional :: info
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_create_dynamic
  end interface mpishim_win_create_dynamic

  interface mpishim_win_attach
    subroutine mpishim_win_attach(win, data, ierror) bind(C, name="mpishim_gfortran_win_attach")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), asynchronous, target :: data(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_attach
  end interface mpishim_win_attach

  interface mpishim_win_detach
    subroutine mpishim_win_detach(win, data, ierror) bind(C, name="mpishim_gfortran_win_detach")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), asynchronous, target :: data(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_detach
  end interface mpishim_win_detach

  interface mpishim_win_shared_query
    module subroutine mpishim_win_shared_query(win, rank, element, memory, ierror)
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in) :: rank(..), element(..)
      type(mpishim_buffer), intent(inout) :: memory
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_shared_query
  end interface mpishim_win_shared_query

  interface mpishim_win_fence
    module subroutine mpishim_win_fence(win, assertions, ierror)
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in) :: assertions(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_fence
  end interface mpishim_win_fence

  interface mpishim_win_lock
    module subroutine mpishim_win_lock(win, rank, lock_type, assertions, ierror)
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in) :: rank(..), lock_type(..), assertions(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_lock
  end interface mpishim_win_lock

  interface mpishim_win_unlock
    module subroutine mpishim_win_unlock(win, rank, ierror)
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in) :: rank(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_unlock
  end interface mpishim_win_unlock

  interface mpishim_win_flush
    module subroutine mpishim_win_flush(win, rank, ierror)
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in) :: rank(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_flush
  end interface mpishim_win_flush

  interface mpishim_win_flush_local
    module subroutine mpishim_win_flush_local(win, rank, ierror)
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in) :: rank(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_flush_local
  end interface mpishim_win_flush_local

  interface mpishim_win_post
    module subroutine mpishim_win_post(win, ranks, assertions, ierror)
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in) :: ranks(:), assertions(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_post
  end interface mpishim_win_post

  interface mpishim_win_start
    module subroutine mpishim_win_start(win, ranks, assertions, ierror)
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in) :: ranks(:), assertions(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_start
  end interface mpishim_win_start

  interface mpishim_win_complete
    module subroutine mpishim_win_complete(win, ierror)
      type(mpishim_handle), intent(in) :: win
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_complete
  end interface mpishim_win_complete

  interface mpishim_win_wait
    module subroutine mpishim_win_wait(win, ierror)
      type(mpishim_handle), intent(in) :: win
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_wait
  end interface mpishim_win_wait

  interface mpishim_win_sync
    module subroutine mpishim_win_sync(win, ierror)
      type(mpishim_handle), intent(in) :: win
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_win_sync
  end interface mpishim_win_sync

  interface mpishim_put
    subroutine mpishim_put(win, data, rank, disp, transfer, ierror) bind(C, &
      name="mpishim_gfortran_put")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: rank, disp
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_put
    subroutine put_1(win, data, rank, disp, transfer, ierror) bind(C, &
      name="mpishim_gfortran_put_1")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: rank
      integer(c_int64_t), intent(in) :: disp
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine put_1
    subroutine put_2(win, data, rank, disp, transfer, ierror) bind(C, &
      name="mpishim_gfortran_put_2")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: rank
      integer(c_int32_t), intent(in) :: disp
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine put_2
    subroutine put_3(win, data, rank, disp, transfer, ierror) bind(C, &
      name="mpishim_gfortran_put_3")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: rank, disp
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine put_3
  end interface mpishim_put

  interface mpishim_get
    subroutine mpishim_get(win, data, rank, disp, transfer, ierror) bind(C, &
      name="mpishim_gfortran_get")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: rank, disp
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_get
    subroutine get_1(win, data, rank, disp, transfer, ierror) bind(C, &
      name="mpishim_gfortran_get_1")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: rank
      integer(c_int64_t), intent(in) :: disp
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine get_1
    subroutine get_2(win, data, rank, disp, transfer, ierror) bind(C, &
      name="mpishim_gfortran_get_2")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: rank
      integer(c_int32_t), intent(in) :: disp
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine get_2
    subroutine get_3(win, data, rank, disp, transfer, ierror) bind(C, &
      name="mpishim_gfortran_get_3")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: rank, disp
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine get_3
  end interface mpishim_get

  interface mpishim_accumulate
    subroutine mpishim_accumulate(win, data, rank, disp, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_accumulate")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: rank, disp, op
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_accumulate
    subroutine accumulate_1(win, data, rank, disp, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_accumulate_1")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: rank, disp
      integer(c_int64_t), intent(in) :: op
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine accumulate_1
    subroutine accumulate_2(win, data, rank, disp, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_accumulate_2")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: rank, op
      integer(c_int64_t), intent(in) :: disp
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine accumulate_2
    subroutine accumulate_3(win, data, rank, disp, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_accumulate_3")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int32_t), intent(in) :: rank
      integer(c_int64_t), intent(in) :: disp, op
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine accumulate_3
    subroutine accumulate_4(win, data, rank, disp, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_accumulate_4")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: rank
      integer(c_int32_t), intent(in) :: disp, op
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine accumulate_4
    subroutine accumulate_5(win, data, rank, disp, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_accumulate_5")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: rank, op
      integer(c_int32_t), intent(in) :: disp
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine accumulate_5
    subroutine accumulate_6(win, data, rank, disp, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_accumulate_6")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: rank, disp
      integer(c_int32_t), intent(in) :: op
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine accumulate_6
    subroutine accumulate_7(win, data, rank, disp, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_accumulate_7")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: data(..)
      integer(c_int64_t), intent(in) :: rank, disp, op
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine accumulate_7
  end interface mpishim_accumulate

  interface mpishim_get_accumulate
    subroutine mpishim_get_accumulate(win, origin, result, rank, disp, op, transfer, ierror) &
      bind(C, name="mpishim_gfortran_get_accumulate")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int32_t), intent(in) :: rank, disp, op
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_get_accumulate
    subroutine get_accumulate_1(win, origin, result, rank, disp, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_get_accumulate_1")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int32_t), intent(in) :: rank, disp
      integer(c_int64_t), intent(in) :: op
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine get_accumulate_1
    subroutine get_accumulate_2(win, origin, result, rank, disp, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_get_accumulate_2")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int32_t), intent(in) :: rank, op
      integer(c_int64_t), intent(in) :: disp
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine get_accumulate_2
    subroutine get_accumulate_3(win, origin, result, rank, disp, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_get_accumulate_3")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int32_t), intent(in) :: rank
      integer(c_int64_t), intent(in) :: disp, op
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine get_accumulate_3
    subroutine get_accumulate_4(win, origin, result, rank, disp, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_get_accumulate_4")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int64_t), intent(in) :: rank
      integer(c_int32_t), intent(in) :: disp, op
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine get_accumulate_4
    subroutine get_accumulate_5(win, origin, result, rank, disp, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_get_accumulate_5")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int64_t), intent(in) :: rank, op
      integer(c_int32_t), intent(in) :: disp
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine get_accumulate_5
    subroutine get_accumulate_6(win, origin, result, rank, disp, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_get_accumulate_6")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int64_t), intent(in) :: rank, disp
      integer(c_int32_t), intent(in) :: op
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine get_accumulate_6
    subroutine get_accumulate_7(win, origin, result, rank, disp, op, transfer, ierror) bind(C, &
      name="mpishim_gfortran_get_accumulate_7")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int64_t), intent(in) :: rank, disp, op
      type(mpishim_transfer), intent(inout), optional :: transfer
      type(*), intent(inout), optional :: ierror(..)
    end subroutine get_accumulate_7
  end interface mpishim_get_accumulate

  interface mpishim_fetch_and_op
    subroutine mpishim_fetch_and_op(win, origin, result, rank, disp, op, ierror) bind(C, &
      name="mpishim_gfortran_fetch_and_op")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int32_t), intent(in) :: rank, disp, op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_fetch_and_op
    subroutine fetch_and_op_1(win, origin, result, rank, disp, op, ierror) bind(C, &
      name="mpishim_gfortran_fetch_and_op_1")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int32_t), intent(in) :: rank, disp
      integer(c_int64_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine fetch_and_op_1
    subroutine fetch_and_op_2(win, origin, result, rank, disp, op, ierror) bind(C, &
      name="mpishim_gfortran_fetch_and_op_2")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int32_t), intent(in) :: rank, op
      integer(c_int64_t), intent(in) :: disp
      type(*), intent(inout), optional :: ierror(..)
    end subroutine fetch_and_op_2
    subroutine fetch_and_op_3(win, origin, result, rank, disp, op, ierror) bind(C, &
      name="mpishim_gfortran_fetch_and_op_3")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int32_t), intent(in) :: rank
      integer(c_int64_t), intent(in) :: disp, op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine fetch_and_op_3
    subroutine fetch_and_op_4(win, origin, result, rank, disp, op, ierror) bind(C, &
      name="mpishim_gfortran_fetch_and_op_4")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int64_t), intent(in) :: rank
      integer(c_int32_t), intent(in) :: disp, op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine fetch_and_op_4
    subroutine fetch_and_op_5(win, origin, result, rank, disp, op, ierror) bind(C, &
      name="mpishim_gfortran_fetch_and_op_5")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int64_t), intent(in) :: rank, op
      integer(c_int32_t), intent(in) :: disp
      type(*), intent(inout), optional :: ierror(..)
    end subroutine fetch_and_op_5
    subroutine fetch_and_op_6(win, origin, result, rank, disp, op, ierror) bind(C, &
      name="mpishim_gfortran_fetch_and_op_6")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int64_t), intent(in) :: rank, disp
      integer(c_int32_t), intent(in) :: op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine fetch_and_op_6
    subroutine fetch_and_op_7(win, origin, result, rank, disp, op, ierror) bind(C, &
      name="mpishim_gfortran_fetch_and_op_7")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, optional, target :: origin(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int64_t), intent(in) :: rank, disp, op
      type(*), intent(inout), optional :: ierror(..)
    end subroutine fetch_and_op_7
  end interface mpishim_fetch_and_op

  interface mpishim_compare_and_swap
    subroutine mpishim_compare_and_swap(win, origin, compare, result, rank, disp, ierror) bind(C, &
      name="mpishim_gfortran_compare_and_swap")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: origin(..), compare(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int32_t), intent(in) :: rank, disp
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_compare_and_swap
    subroutine compare_and_swap_1(win, origin, compare, result, rank, disp, ierror) bind(C, &
      name="mpishim_gfortran_compare_and_swap_1")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: origin(..), compare(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int32_t), intent(in) :: rank
      integer(c_int64_t), intent(in) :: disp
      type(*), intent(inout), optional :: ierror(..)
    end subroutine compare_and_swap_1
    subroutine compare_and_swap_2(win, origin, compare, result, rank, disp, ierror) bind(C, &
      name="mpishim_gfortran_compare_and_swap_2")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: origin(..), compare(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int64_t), intent(in) :: rank
      integer(c_int32_t), intent(in) :: disp
      type(*), intent(inout), optional :: ierror(..)
    end subroutine compare_and_swap_2
    subroutine compare_and_swap_3(win, origin, compare, result, rank, disp, ierror) bind(C, &
      name="mpishim_gfortran_compare_and_swap_3")
      import
      type(mpishim_handle), intent(in) :: win
      type(*), intent(in), asynchronous, target :: origin(..), compare(..)
      type(*), asynchronous, target :: result(..)
      integer(c_int64_t), intent(in) :: rank, disp
      type(*), intent(inout), optional :: ierror(..)
    end subroutine compare_and_swap_3
  end interface mpishim_compare_and_swap
#endif
end module mpishim_calls
