!> Assertions, and the communicator that the cases share.
module checks
  use, intrinsic :: iso_c_binding, only: c_intptr_t, c_ptr
  use, intrinsic :: iso_fortran_env, only: error_unit
  use mpishim, only: MPISHIM_COMM_WORLD, mpishim_comm_rank, mpishim_comm_size, mpishim_dup, &
    mpishim_free, mpishim_handle, mpishim_last_error, mpishim_predefined, mpishim_result_name
  implicit none(type, external)
  private
  public :: begin_checks, end_checks, check, refused, address_of, predefined

  !> An owned duplicate of the world, so that MPI's errors are returned.
  type(mpishim_handle), public :: comm
  !> `next` and `previous` are this rank's neighbours on a ring.
  integer, public :: rank, ranks, next, previous
  !> For calls that are meant to fail.
  integer, public :: ierror

  integer :: passed = 0

contains

  subroutine begin_checks()
    call mpishim_dup(predefined(MPISHIM_COMM_WORLD), comm)
    call mpishim_comm_rank(comm, rank)
    call mpishim_comm_size(comm, ranks)
    next = modulo(rank + 1, ranks)
    previous = modulo(rank - 1, ranks)
  end subroutine begin_checks

  subroutine end_checks()
    call mpishim_free(comm)
    print "(a, i0, a)", "passed ", passed, " checks"
  end subroutine end_checks

  subroutine check(condition, what)
    logical, intent(in) :: condition
    character(len=*), intent(in) :: what

    if (.not. condition) then
      write (error_unit, "(a, i0, 2a)") "rank ", rank, " failed: ", what
      flush (error_unit)
      error stop 1
    end if
    passed = passed + 1
  end subroutine check

  !> Checks that the last call left `code` in `ierror`, and said `words`.
  subroutine refused(code, what, words)
    integer(kind(MPISHIM_COMM_WORLD)), intent(in) :: code
    character(len=*), intent(in) :: what
    character(len=*), intent(in), optional :: words
    character(len=:), allocatable :: message

    message = mpishim_last_error()
    call check(ierror == code .and. len(message) > 0, &
               what//" gave "//mpishim_result_name(ierror)//": "//message)
    if (present(words)) call check(index(message, words) > 0, what//" said: "//message)
    ierror = -1
  end subroutine refused

  function address_of(pointer) result(address)
    type(c_ptr), intent(in) :: pointer
    integer(c_intptr_t) :: address

    address = transfer(pointer, address)
  end function address_of

  function predefined(constant) result(handle)
    integer(kind(MPISHIM_COMM_WORLD)), intent(in) :: constant
    type(mpishim_handle) :: handle

    call mpishim_predefined(constant, handle)
  end function predefined

end module checks
