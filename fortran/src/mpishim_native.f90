!> The rest of what MPI's Fortran bindings spell differently from C: arrays of handles, statuses and
!> sentinels. The bodies of the interfaces are in native.c.
module mpishim_native
  use, intrinsic :: iso_c_binding, only: c_int32_t, c_ptr, c_size_t
  use mpishim_arguments, only: finish, give, take
  use mpishim_constants, only: MPISHIM_OK
  use mpishim_raw, only: raw_sentinel_get, raw_status_sizeof
  use mpishim_types, only: mpishim_handle, mpishim_status
  implicit none(type, external)
  private
  public :: mpishim_f2c_array, mpishim_c2f_array
  public :: mpishim_status_from_native, mpishim_status_to_native, mpishim_status_sizeof
  public :: mpishim_sentinel_f2c, mpishim_sentinel_get, mpishim_sentinel_register

  interface
    !> Converts every handle in `fortran` (integers or mpi_f08's types), or none, into a C array in
    !> `native`. One integer(c_intptr_t) for each handle is room enough on every MPI.
    subroutine mpishim_f2c_array(kind, fortran, native, ierror) &
      bind(C, name="mpishim_fortran_f2c_array")
      implicit none(type, external)
      type(*), intent(in) :: kind(..), fortran(..)
      type(*), intent(inout) :: native(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_f2c_array

    !> The reverse: fills the whole of `fortran` from the C array in `native`.
    subroutine mpishim_c2f_array(kind, native, fortran, ierror) &
      bind(C, name="mpishim_fortran_c2f_array")
      implicit none(type, external)
      type(*), intent(in) :: kind(..), native(..)
      type(*), intent(inout) :: fortran(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_c2f_array

    !> Reads an integer status array or mpi_f08's type(MPI_Status), counting in `datatype`.
    subroutine mpishim_status_from_native(native, datatype, status, ierror) &
      bind(C, name="mpishim_fortran_status_from_native")
      import :: mpishim_handle, mpishim_status
      implicit none(type, external)
      type(*), intent(in) :: native(..)
      type(mpishim_handle), intent(in) :: datatype
      type(mpishim_status), intent(inout) :: status
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_status_from_native

    !> Writes one. MPI_STATUS_IGNORE is left alone.
    subroutine mpishim_status_to_native(status, datatype, native, ierror) &
      bind(C, name="mpishim_fortran_status_to_native")
      import :: mpishim_handle, mpishim_status
      implicit none(type, external)
      type(mpishim_status), intent(in) :: status
      type(mpishim_handle), intent(in) :: datatype
      ! allow(missing-intent)
      type(*) :: native(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_status_to_native

    !> The address to give C for a contiguous `variable`: C's own sentinel for MPI_IN_PLACE,
    !> MPI_BOTTOM and MPI_STATUS(ES)_IGNORE, and otherwise the address of `variable`.
    subroutine mpishim_sentinel_f2c(variable, address, ierror) &
      bind(C, name="mpishim_fortran_sentinel_f2c")
      import :: c_ptr
      implicit none(type, external)
      type(*), intent(in), target :: variable(..)
      type(c_ptr), intent(inout) :: address
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_sentinel_f2c

    !> Makes `variable` stand for one of MPISHIM_SENTINEL_*, where MPI's own is not recognised.
    subroutine mpishim_sentinel_register(sentinel, variable, ierror) &
      bind(C, name="mpishim_fortran_sentinel_register")
      implicit none(type, external)
      type(*), intent(in) :: sentinel(..)
      type(*), intent(in), target :: variable(..)
      type(*), intent(inout), optional :: ierror(..)
    end subroutine mpishim_sentinel_register
  end interface

contains

  !> The size of a C MPI_Status.
  subroutine mpishim_status_sizeof(bytes, ierror)
    class(*), intent(inout) :: bytes
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code
    integer(c_size_t) :: width

    code = raw_status_sizeof(width)
    call give(width, "bytes", bytes, code)
    call finish(code, "mpishim_status_sizeof", ierror)
  end subroutine mpishim_status_sizeof

  !> C's value of one of MPISHIM_SENTINEL_*.
  subroutine mpishim_sentinel_get(sentinel, address, ierror)
    class(*), intent(in) :: sentinel
    type(c_ptr), intent(inout) :: address
    class(*), intent(inout), optional :: ierror
    integer(c_int32_t) :: code, which

    code = MPISHIM_OK
    call take(sentinel, "sentinel", which, code)
    if (code == MPISHIM_OK) code = raw_sentinel_get(which, address)
    call finish(code, "mpishim_sentinel_get", ierror)
  end subroutine mpishim_sentinel_get

end module mpishim_native
