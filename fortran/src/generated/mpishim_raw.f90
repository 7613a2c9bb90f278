! Written by generate.py from mpishim.h. Do not edit.

!> The C functions that the other modules call, with raw_ for mpishim_.
module mpishim_raw
  use, intrinsic :: iso_c_binding, only: c_char, c_int32_t, c_int64_t, c_ptr, c_size_t
  use mpishim_types, only: mpishim_buffer, mpishim_datatype_info, mpishim_device_callbacks, &
    mpishim_handle, mpishim_mapping, mpishim_status, raw_runtime
  implicit none(type, external)
  public
  ! allow(assumed-size, assumed-size-character-intent)
  interface
    integer(c_int32_t) function raw_buffer_wrap(address, nbytes, element, flags, out) bind(C, &
      name="mpishim_buffer_wrap")
      import
      implicit none(type, external)
      type(c_ptr), value :: address
      integer(c_int64_t), value :: nbytes
      integer(c_int32_t), value :: element
      integer(c_int32_t), value :: flags
      type(mpishim_buffer), intent(inout), optional :: out
    end function raw_buffer_wrap
    integer(c_int32_t) function raw_alloc_mem(nbytes, element, info, out) bind(C, &
      name="mpishim_alloc_mem")
      import
      implicit none(type, external)
      integer(c_int64_t), value :: nbytes
      integer(c_int32_t), value :: element
      type(mpishim_handle), intent(in), optional :: info
      type(mpishim_buffer), intent(inout), optional :: out
    end function raw_alloc_mem
    integer(c_int32_t) function raw_free_mem(buffer) bind(C, name="mpishim_free_mem")
      import
      implicit none(type, external)
      type(mpishim_buffer), intent(inout), optional :: buffer
    end function raw_free_mem
    integer(c_int32_t) function raw_unmap(mapping) bind(C, name="mpishim_unmap")
      import
      implicit none(type, external)
      type(mpishim_mapping), intent(inout), optional :: mapping
    end function raw_unmap
    integer(c_int32_t) function raw_abort(comm, code) bind(C, name="mpishim_abort")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: comm
      integer(c_int32_t), value :: code
    end function raw_abort
    integer(c_int32_t) function raw_barrier(comm) bind(C, name="mpishim_barrier")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: comm
    end function raw_barrier
    integer(c_int32_t) function raw_gpu_aware(device, answer) bind(C, name="mpishim_gpu_aware")
      import
      implicit none(type, external)
      integer(c_int32_t), value :: device
      integer(c_int32_t), intent(inout), optional :: answer
    end function raw_gpu_aware
    integer(c_int32_t) function raw_gpu_aware_set(answer) bind(C, name="mpishim_gpu_aware_set")
      import
      implicit none(type, external)
      integer(c_int32_t), value :: answer
    end function raw_gpu_aware_set
    integer(c_int32_t) function raw_device_register(callbacks, out) bind(C, &
      name="mpishim_device_register")
      import
      implicit none(type, external)
      type(mpishim_device_callbacks), intent(in), optional :: callbacks
      integer(c_int32_t), intent(inout), optional :: out
    end function raw_device_register
    pure type(c_ptr) function raw_last_error() bind(C, name="mpishim_last_error")
      import
      implicit none(type, external)
    end function raw_last_error
    integer(c_int32_t) function raw_last_error_class() bind(C, name="mpishim_last_error_class")
      import
      implicit none(type, external)
    end function raw_last_error_class
    integer(c_int32_t) function raw_set_error(code, message) bind(C, name="mpishim_set_error")
      import
      implicit none(type, external)
      integer(c_int32_t), value :: code
      character(kind=c_char), intent(in), optional :: message(*)
    end function raw_set_error
    pure type(c_ptr) function raw_result_name(code) bind(C, name="mpishim_result_name")
      import
      implicit none(type, external)
      integer(c_int32_t), value :: code
    end function raw_result_name
    integer(c_int32_t) function raw_f2c(kind, fortran, out) bind(C, name="mpishim_f2c")
      import
      implicit none(type, external)
      integer(c_int32_t), value :: kind
      integer(c_int64_t), value :: fortran
      type(mpishim_handle), intent(inout), optional :: out
    end function raw_f2c
    integer(c_int32_t) function raw_c2f(handle, fortran) bind(C, name="mpishim_c2f")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: handle
      integer(c_int32_t), intent(inout), optional :: fortran
    end function raw_c2f
    integer(c_int32_t) function raw_from_address(kind, native, out) bind(C, &
      name="mpishim_from_address")
      import
      implicit none(type, external)
      integer(c_int32_t), value :: kind
      type(c_ptr), value :: native
      type(mpishim_handle), intent(inout), optional :: out
    end function raw_from_address
    integer(c_int32_t) function raw_from_value(kind, value, out) bind(C, &
      name="mpishim_from_value")
      import
      implicit none(type, external)
      integer(c_int32_t), value :: kind
      integer(c_int64_t), value :: value
      type(mpishim_handle), intent(inout), optional :: out
    end function raw_from_value
    integer(c_int32_t) function raw_to_value(handle, kind, value) bind(C, name="mpishim_to_value")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: handle
      integer(c_int32_t), value :: kind
      integer(c_int64_t), intent(inout), optional :: value
    end function raw_to_value
    integer(c_int32_t) function raw_sizeof(kind, bytes) bind(C, name="mpishim_sizeof")
      import
      implicit none(type, external)
      integer(c_int32_t), value :: kind
      integer(c_size_t), intent(inout), optional :: bytes
    end function raw_sizeof
    integer(c_int64_t) function raw_handleof(handle) bind(C, name="mpishim_handleof")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: handle
    end function raw_handleof
    integer(c_int32_t) function raw_predefined(constant, out) bind(C, name="mpishim_predefined")
      import
      implicit none(type, external)
      integer(c_int32_t), value :: constant
      type(mpishim_handle), intent(inout), optional :: out
    end function raw_predefined
    integer(c_int32_t) function raw_null(kind, out) bind(C, name="mpishim_null")
      import
      implicit none(type, external)
      integer(c_int32_t), value :: kind
      type(mpishim_handle), intent(inout), optional :: out
    end function raw_null
    integer(c_int32_t) function raw_is_null(handle, flag) bind(C, name="mpishim_is_null")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: handle
      integer(c_int32_t), intent(inout), optional :: flag
    end function raw_is_null
    integer(c_int32_t) function raw_equal(first, second) bind(C, name="mpishim_equal")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: first
      type(mpishim_handle), value :: second
    end function raw_equal
    integer(c_int32_t) function raw_dup(handle, out) bind(C, name="mpishim_dup")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: handle
      type(mpishim_handle), intent(inout), optional :: out
    end function raw_dup
    integer(c_int32_t) function raw_adopt(handle, out) bind(C, name="mpishim_adopt")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: handle
      type(mpishim_handle), intent(inout), optional :: out
    end function raw_adopt
    integer(c_int32_t) function raw_free(handle) bind(C, name="mpishim_free")
      import
      implicit none(type, external)
      type(mpishim_handle), intent(inout), optional :: handle
    end function raw_free
    integer(c_int32_t) function raw_comm_split(comm, color, key, out) bind(C, &
      name="mpishim_comm_split")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: comm
      integer(c_int32_t), value :: color
      integer(c_int32_t), value :: key
      type(mpishim_handle), intent(inout), optional :: out
    end function raw_comm_split
    integer(c_int32_t) function raw_comm_rank(comm, rank) bind(C, name="mpishim_comm_rank")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: comm
      integer(c_int32_t), intent(inout), optional :: rank
    end function raw_comm_rank
    integer(c_int32_t) function raw_comm_size(comm, size) bind(C, name="mpishim_comm_size")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: comm
      integer(c_int32_t), intent(inout), optional :: size
    end function raw_comm_size
    integer(c_int32_t) function raw_info_create(out) bind(C, name="mpishim_info_create")
      import
      implicit none(type, external)
      type(mpishim_handle), intent(inout), optional :: out
    end function raw_info_create
    integer(c_int32_t) function raw_info_set(info, key, value) bind(C, name="mpishim_info_set")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: info
      character(kind=c_char), intent(in), optional :: key(*)
      character(kind=c_char), intent(in), optional :: value(*)
    end function raw_info_set
    integer(c_int32_t) function raw_info_get(info, key, value, capacity, found) bind(C, &
      name="mpishim_info_get")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: info
      character(kind=c_char), intent(in), optional :: key(*)
      character(kind=c_char), intent(inout), optional :: value(*)
      integer(c_size_t), value :: capacity
      integer(c_int32_t), intent(inout), optional :: found
    end function raw_info_get
    integer(c_int32_t) function raw_datatype_describe(datatype, out) bind(C, &
      name="mpishim_datatype_describe")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: datatype
      type(mpishim_datatype_info), intent(inout), optional :: out
    end function raw_datatype_describe
    integer(c_int32_t) function raw_start(transfer) bind(C, name="mpishim_start")
      import
      implicit none(type, external)
      integer(c_int64_t), value :: transfer
    end function raw_start
    integer(c_int32_t) function raw_cancel(transfer) bind(C, name="mpishim_cancel")
      import
      implicit none(type, external)
      integer(c_int64_t), value :: transfer
    end function raw_cancel
    integer(c_int32_t) function raw_test(transfer, done, status) bind(C, name="mpishim_test")
      import
      implicit none(type, external)
      integer(c_int64_t), intent(inout), optional :: transfer
      integer(c_int32_t), intent(inout), optional :: done
      type(mpishim_status), intent(inout), optional :: status
    end function raw_test
    integer(c_int32_t) function raw_wait(transfer, status) bind(C, name="mpishim_wait")
      import
      implicit none(type, external)
      integer(c_int64_t), intent(inout), optional :: transfer
      type(mpishim_status), intent(inout), optional :: status
    end function raw_wait
    integer(c_int32_t) function raw_wait_all(count, transfers, statuses) bind(C, &
      name="mpishim_wait_all")
      import
      implicit none(type, external)
      integer(c_size_t), value :: count
      integer(c_int64_t), intent(inout), optional :: transfers(*)
      type(mpishim_status), intent(inout), optional :: statuses(*)
    end function raw_wait_all
    integer(c_int32_t) function raw_transfer_free(transfer) bind(C, name="mpishim_transfer_free")
      import
      implicit none(type, external)
      integer(c_int64_t), intent(inout), optional :: transfer
    end function raw_transfer_free
    integer(c_int32_t) function raw_bsend_attach(nbytes, messages) bind(C, &
      name="mpishim_bsend_attach")
      import
      implicit none(type, external)
      integer(c_int64_t), value :: nbytes
      integer(c_int64_t), value :: messages
    end function raw_bsend_attach
    integer(c_int32_t) function raw_bsend_detach() bind(C, name="mpishim_bsend_detach")
      import
      implicit none(type, external)
    end function raw_bsend_detach
    pure type(c_ptr) function raw_version() bind(C, name="mpishim_version")
      import
      implicit none(type, external)
    end function raw_version
    integer(c_int32_t) function raw_init(thread_level, provided) bind(C, name="mpishim_init")
      import
      implicit none(type, external)
      integer(c_int32_t), value :: thread_level
      integer(c_int32_t), intent(inout), optional :: provided
    end function raw_init
    integer(c_int32_t) function raw_finalize() bind(C, name="mpishim_finalize")
      import
      implicit none(type, external)
    end function raw_finalize
    integer(c_int32_t) function raw_runtime_get(out) bind(C, name="mpishim_runtime_get")
      import
      implicit none(type, external)
      type(raw_runtime), intent(inout), optional :: out
    end function raw_runtime_get
    integer(c_int32_t) function raw_check() bind(C, name="mpishim_check")
      import
      implicit none(type, external)
    end function raw_check
    integer(c_int32_t) function raw_check_library(path) bind(C, name="mpishim_check_library")
      import
      implicit none(type, external)
      character(kind=c_char), intent(in), optional :: path(*)
    end function raw_check_library
    integer(c_int32_t) function raw_require(vendor, least_version) bind(C, name="mpishim_require")
      import
      implicit none(type, external)
      character(kind=c_char), intent(in), optional :: vendor(*)
      character(kind=c_char), intent(in), optional :: least_version(*)
    end function raw_require
    integer(c_int32_t) function raw_status_sizeof(bytes) bind(C, name="mpishim_status_sizeof")
      import
      implicit none(type, external)
      integer(c_size_t), intent(inout), optional :: bytes
    end function raw_status_sizeof
    integer(c_int32_t) function raw_sentinel_get(sentinel, out) bind(C, &
      name="mpishim_sentinel_get")
      import
      implicit none(type, external)
      integer(c_int32_t), value :: sentinel
      type(c_ptr), intent(inout) :: out
    end function raw_sentinel_get
    integer(c_int32_t) function raw_win_allocate(nbytes, element, disp_unit, info, comm, memory, &
      out) bind(C, name="mpishim_win_allocate")
      import
      implicit none(type, external)
      integer(c_int64_t), value :: nbytes
      integer(c_int32_t), value :: element
      integer(c_int32_t), value :: disp_unit
      type(mpishim_handle), intent(in), optional :: info
      type(mpishim_handle), value :: comm
      type(mpishim_buffer), intent(inout), optional :: memory
      type(mpishim_handle), intent(inout), optional :: out
    end function raw_win_allocate
    integer(c_int32_t) function raw_win_allocate_shared(nbytes, element, disp_unit, info, comm, &
      memory, out) bind(C, name="mpishim_win_allocate_shared")
      import
      implicit none(type, external)
      integer(c_int64_t), value :: nbytes
      integer(c_int32_t), value :: element
      integer(c_int32_t), value :: disp_unit
      type(mpishim_handle), intent(in), optional :: info
      type(mpishim_handle), value :: comm
      type(mpishim_buffer), intent(inout), optional :: memory
      type(mpishim_handle), intent(inout), optional :: out
    end function raw_win_allocate_shared
    integer(c_int32_t) function raw_win_create_dynamic(info, comm, out) bind(C, &
      name="mpishim_win_create_dynamic")
      import
      implicit none(type, external)
      type(mpishim_handle), intent(in), optional :: info
      type(mpishim_handle), value :: comm
      type(mpishim_handle), intent(inout), optional :: out
    end function raw_win_create_dynamic
    integer(c_int32_t) function raw_win_shared_query(win, rank, element, out) bind(C, &
      name="mpishim_win_shared_query")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: win
      integer(c_int32_t), value :: rank
      integer(c_int32_t), value :: element
      type(mpishim_buffer), intent(inout), optional :: out
    end function raw_win_shared_query
    integer(c_int32_t) function raw_win_fence(win, assertions) bind(C, name="mpishim_win_fence")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: win
      integer(c_int32_t), value :: assertions
    end function raw_win_fence
    integer(c_int32_t) function raw_win_lock(win, rank, lock_type, assertions) bind(C, &
      name="mpishim_win_lock")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: win
      integer(c_int32_t), value :: rank
      integer(c_int32_t), value :: lock_type
      integer(c_int32_t), value :: assertions
    end function raw_win_lock
    integer(c_int32_t) function raw_win_unlock(win, rank) bind(C, name="mpishim_win_unlock")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: win
      integer(c_int32_t), value :: rank
    end function raw_win_unlock
    integer(c_int32_t) function raw_win_flush(win, rank) bind(C, name="mpishim_win_flush")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: win
      integer(c_int32_t), value :: rank
    end function raw_win_flush
    integer(c_int32_t) function raw_win_sync(win) bind(C, name="mpishim_win_sync")
      import
      implicit none(type, external)
      type(mpishim_handle), value :: win
    end function raw_win_sync
  end interface
end module mpishim_raw
