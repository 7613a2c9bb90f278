!> Handles, ownership, infos and the runtime.
module handle_cases
  use, intrinsic :: iso_c_binding, only: c_intptr_t, c_null_char, c_null_ptr
  use, intrinsic :: iso_fortran_env, only: compiler_version, int32, int64
  use checks, only: check, comm, ierror, predefined, rank, ranks, refused
  use mpishim
  implicit none(type, external)
  private
  public :: run_handle_cases

contains

  subroutine run_handle_cases()
    call runtime_queries()
    call integer_widths()
    call standard_values()
    call wrong_handles()
    call ownership()
    call infos()
    call statuses()
  end subroutine run_handle_cases

  subroutine runtime_queries()
    type(mpishim_runtime) :: runtime
    type(mpishim_datatype_info) :: description

    call mpishim_runtime_get(runtime)
    call check(runtime%state == MPISHIM_STATE_ACTIVE .and. runtime%mpi_version >= 3, "the runtime")
    call check(len(runtime%vendor) == len_trim(runtime%vendor), "the vendor is not padded")
    call mpishim_check()
    call mpishim_check_library(runtime%path//"   ")
    call mpishim_require(runtime%vendor//"  ", runtime%version)
    call mpishim_require(least_version="9999", ierror=ierror)
    call refused(MPISHIM_ERR_MISMATCH, "a version from the future", runtime%version)
    call mpishim_check_library("no-such-library.so", ierror)
    call refused(MPISHIM_ERR_ARGUMENT, "a missing library", "no-such-library.so")
    call check(index(mpishim_result_name(MPISHIM_ERR_FREED), "ERR_FREED") > 0, "a result's name")

    call mpishim_datatype_describe(predefined(MPISHIM_DOUBLE), description)
    call check(description%size == 8 .and. description%extent == 8, "the size of a double")
    call check(description%combiner == MPISHIM_COMBINER_NAMED .and. description%predefined /= 0, &
               "a double is predefined")
  end subroutine runtime_queries

  !> Each integer and logical argument takes either width, whatever the others have.
  subroutine integer_widths()
    type(mpishim_handle) :: handle
    integer(int32) :: narrow, narrow_error
    integer(int64) :: wide, wide_error
    logical(int32) :: narrow_flag
    logical(int64) :: wide_flag
    real :: not_an_integer

    narrow_error = -1
    wide_error = -1
    call mpishim_c2f(comm, narrow, wide_error)
    call mpishim_c2f(comm, wide, narrow_error)
    call check(narrow == wide .and. narrow_error == 0 .and. wide_error == 0, "c2f in both widths")
    call mpishim_f2c(int(MPISHIM_KIND_COMM, int64), narrow, handle)
    call check(logical(mpishim_equal(handle, comm)), "f2c of 4 bytes")
    handle = predefined(MPISHIM_COMM_SELF)
    call check(logical(.not. mpishim_equal(handle, comm)), "two communicators differ")
    call mpishim_f2c(MPISHIM_KIND_COMM, wide, handle)
    call check(logical(mpishim_equal(handle, comm)), "f2c of 8 bytes")
    call mpishim_f2c(MPISHIM_KIND_COMM, wide + 2_int64**40, handle, ierror)
    call refused(MPISHIM_ERR_RANGE, "f2c of a value that is too wide")

    wide = -1
    call mpishim_comm_size(comm, narrow)
    call mpishim_comm_size(comm, wide)
    call check(narrow == ranks .and. wide == ranks, "the size in both widths")
    narrow_flag = .true.
    wide_flag = .false.
    call mpishim_is_null(comm, narrow_flag)
    call mpishim_is_null(predefined(MPISHIM_COMM_NULL), wide_flag)
    call check(logical(wide_flag .and. .not. narrow_flag), "a flag in both widths")

    call mpishim_comm_split(comm, 2_int64**32, 0, handle, ierror)
    call refused(MPISHIM_ERR_RANGE, "a color that is too wide", "color is 4294967296")
    call mpishim_comm_split(comm, 0, 1.0, handle, ierror)
    call refused(MPISHIM_ERR_ARGUMENT, "a real key", "key must be an integer")
    not_an_integer = 7
    call mpishim_comm_rank(comm, not_an_integer, ierror)
    call refused(MPISHIM_ERR_ARGUMENT, "a real rank", "rank must be an integer")
    call mpishim_is_null(comm, narrow, ierror)
    call refused(MPISHIM_ERR_ARGUMENT, "an integer flag", "flag must be a logical")
    call check(not_an_integer == 7 .and. narrow == ranks, "refused outputs keep their values")

    call hand_on()
    call hand_on(ierror)
    call check(ierror == MPISHIM_OK, "an optional ierror that is handed on")
  end subroutine integer_widths

  subroutine hand_on(error)
    integer, intent(out), optional :: error

    call mpishim_barrier(comm, ierror=error)
    call mpishim_send(comm, 1, MPISHIM_PROC_NULL, 0, ierror=error)
  end subroutine hand_on

  subroutine standard_values()
    type(mpishim_handle) :: handle
    integer(int64) :: value

    call mpishim_from_standard(MPISHIM_KIND_COMM, 257, handle)  ! fixed by MPI 5
    call check(logical(mpishim_equal(handle, predefined(MPISHIM_COMM_WORLD))), "the standard world")
    call mpishim_to_standard(comm, MPISHIM_KIND_COMM, value)
    call mpishim_from_standard(MPISHIM_KIND_COMM, value, handle)
    call check(logical(mpishim_equal(handle, comm)), "to the standard ABI and back")
    call mpishim_from_standard(MPISHIM_KIND_INFO, value, handle, ierror)
    call refused(MPISHIM_ERR_HANDLE, "a standard communicator as an info")
  end subroutine standard_values

  subroutine wrong_handles()
    type(mpishim_handle) :: handle, unset
    integer(c_intptr_t) :: value
    integer :: fortran

    handle = comm
    call mpishim_c2f(comm, fortran)
    call mpishim_f2c(99, fortran, handle, ierror)
    call refused(MPISHIM_ERR_KIND, "an unknown kind")
    call mpishim_f2c(MPISHIM_KIND_COMM, 123456789, handle, ierror)
    call refused(MPISHIM_ERR_HANDLE, "garbage")
    call mpishim_from_address(MPISHIM_KIND_COMM, c_null_ptr, handle, ierror)
    call refused(MPISHIM_ERR_NULL_POINTER, "a null address")
    call mpishim_from_value(MPISHIM_KIND_INFO, mpishim_handleof(comm), handle, ierror)
    call refused(MPISHIM_ERR_HANDLE, "a communicator as an info")
    call check(logical(mpishim_equal(handle, comm)), "a refused conversion leaves its output")
    call mpishim_c2f(unset, fortran, ierror)
    call refused(MPISHIM_ERR_HANDLE, "a handle that was never set")
    call mpishim_to_value(comm, MPISHIM_KIND_WIN, value, ierror)
    call refused(MPISHIM_ERR_HANDLE, "the value of a communicator as a window")
    call mpishim_to_value(comm, MPISHIM_KIND_COMM, value)
    call check(value == mpishim_handleof(comm), "a correct call after the errors")
  end subroutine wrong_handles

  subroutine ownership()
    type(mpishim_handle) :: owned, copy, borrowed
    integer :: fortran, number
    logical :: is_null

    call mpishim_comm_split(comm, merge(1, 0, rank == 3), -rank, owned)
    call mpishim_comm_rank(owned, number)
    call check(number == merge(0, min(ranks, 3) - 1 - rank, rank == 3), "the rank after a split")
    call mpishim_c2f(owned, fortran)
    call mpishim_f2c(MPISHIM_KIND_COMM, fortran, borrowed)
    call mpishim_free(borrowed, ierror)
    call refused(MPISHIM_ERR_NOT_OWNED, "freeing a borrowed handle")

    copy = owned
    call mpishim_free(owned)
    ! MPI hands the same value out again at once.
    call mpishim_dup(comm, owned)
    call mpishim_comm_size(copy, number, ierror)
    call refused(MPISHIM_ERR_FREED, "a copy of a freed handle")
    call mpishim_comm_size(borrowed, number, ierror)
    call refused(MPISHIM_ERR_FREED, "a borrowed handle whose owner has freed it")
    call mpishim_free(copy, ierror)
    call refused(MPISHIM_ERR_FREED, "a second free")
    call mpishim_free(owned)

    call mpishim_comm_split(comm, MPISHIM_UNDEFINED, 0, owned)
    call mpishim_is_null(owned, is_null)
    call check(is_null, "a split with no color")
  end subroutine ownership

  subroutine infos()
    type(mpishim_handle) :: info
    character(len=20) :: key, value
    character(len=3) :: short
    logical :: found

    key = " cb_nodes"
    value = " two words"
    call mpishim_info_create(info)
    call mpishim_info_set(info, key, value)
    value = repeat("x", len(value))
    call mpishim_info_get(info, "cb_nodes", value, found)
    call check(found .and. value == "two words", "an info value")
    call mpishim_info_get(info, "absent", value, found)
    call check(.not. found .and. value == "two words", "an absent key")
    short = "old"
    call mpishim_info_get(info, key, short, found, ierror)
    call refused(MPISHIM_ERR_RANGE, "a short string", "has 9 characters")
    call check(short == "old", "a short string is not filled in part")
    call mpishim_info_set(info, "a"//c_null_char//"b", "c", ierror)
    call refused(MPISHIM_ERR_ARGUMENT, "a null character in a key", "null character")
    call mpishim_info_set(info, "padded", repeat(" ", 2000)//"v"//repeat(" ", 2000))
    call mpishim_info_get(info, "padded", value, found)
    call check(found .and. value == "v", "blanks do not count towards the limit")
    call mpishim_info_set(info, "long", repeat("v", MPISHIM_MAX_INFO_VALUE + 1), ierror)
    call refused(MPISHIM_ERR_RANGE, "a value that no MPI takes", "value is too long: 1025 bytes")
    call mpishim_info_set(info, "  ", "v", ierror)
    call refused(MPISHIM_ERR_ARGUMENT, "a blank key", "empty")
    call mpishim_free(info)
  end subroutine infos

  !> Works on the standard ABI too, which has a status layout but no Fortran binding.
  subroutine statuses()
    type(mpishim_status) :: given, got
    type(mpishim_handle) :: ints
    integer(int32) :: narrow(0:17)
    integer(int64) :: wide(0:17)
    real :: reals(16)
    integer, allocatable :: unallocated(:)
    integer :: n

    ints = predefined(MPISHIM_INT32_T)
    given = mpishim_status(source=MPISHIM_PROC_NULL, tag=MPISHIM_ANY_TAG, cancelled=1, count=5)
    call mpishim_status_sizeof(n)
    n = n/4
    narrow = -7
    wide = -7
    call mpishim_status_to_native(given, ints, narrow(1:n))
    call mpishim_status_to_native(given, ints, wide(1:n))
    call check(all(narrow([0, n + 1]) == -7 .and. wide([0, n + 1]) == -7), "the canaries")
    call mpishim_status_from_native(wide(1:n), ints, got)
    call check(got%source == given%source .and. got%tag == given%tag .and. got%count == 5 .and. &
               got%cancelled /= 0, "a status there and back")
    call mpishim_status_to_native(given, ints, narrow(1:n - 1), ierror)
    call refused(MPISHIM_ERR_RANGE, "a short status")
    call mpishim_status_to_native(given, ints, narrow(1:2*n:2), ierror)
    call refused(MPISHIM_ERR_BUFFER, "a strided status", "contiguous")
    call mpishim_status_to_native(given, ints, reals, ierror)
    call refused(MPISHIM_ERR_ARGUMENT, "reals as a status", "MPI_STATUS_SIZE")
    if (index(compiler_version(), "GCC") == 0) return
    allocate (unallocated(n))
    deallocate (unallocated)
    call mpishim_status_to_native(given, ints, unallocated, ierror)
    call refused(MPISHIM_ERR_NULL_POINTER, "no array", "not allocated")
  end subroutine statuses

end module handle_cases
