!> Every sentinel of the interface that BINDING_mpif, BINDING_mpi or BINDING_mpi_f08 chooses. It
!> makes no call of MPI's, so its integers may be wider than MPI's own.
module sentinel_forms
  use, intrinsic :: iso_c_binding, only: c_int32_t, c_loc, c_ptr
  use checks, only: address_of, begin_checks, check, comm, end_checks, ierror, next, rank, refused
#if defined(BINDING_mpi_f08)
  use mpi_f08
#elif defined(BINDING_mpi)
  use mpi
#endif
  use mpishim
  implicit none
  private
  public :: run_sentinel_forms
#ifdef BINDING_mpif
  include "mpif.h"
#endif

  interface
    !> What a C function calls, which knows nothing of the caller's integers.
    integer(c_int32_t) function f2c_in_c(address, out) bind(C, name="mpishim_sentinel_f2c")
      import :: c_int32_t, c_ptr
      implicit none(type, external)
      type(c_ptr), value :: address
      type(c_ptr), intent(out) :: out
    end function f2c_in_c
  end interface

contains

  !> `one_width` is 0 in a process that holds MPI's variables in both widths.
  subroutine run_sentinel_forms(one_width) bind(C)
    integer(c_int32_t), value :: one_width
    integer :: number

    call begin_checks()
    call translates(MPI_IN_PLACE, MPISHIM_SENTINEL_IN_PLACE, "MPI_IN_PLACE")
    call translates(MPI_BOTTOM, MPISHIM_SENTINEL_BOTTOM, "MPI_BOTTOM")
    call translates(MPI_STATUS_IGNORE, MPISHIM_SENTINEL_STATUS_IGNORE, "MPI_STATUS_IGNORE")
    call translates(MPI_STATUSES_IGNORE, MPISHIM_SENTINEL_STATUSES_IGNORE, "MPI_STATUSES_IGNORE")
    call translates(MPI_UNWEIGHTED, MPISHIM_SENTINEL_UNWEIGHTED, "MPI_UNWEIGHTED")
    call translates(MPI_WEIGHTS_EMPTY, MPISHIM_SENTINEL_WEIGHTS_EMPTY, "MPI_WEIGHTS_EMPTY")
    call translates(MPI_ERRCODES_IGNORE, MPISHIM_SENTINEL_ERRCODES_IGNORE, "MPI_ERRCODES_IGNORE")
    call translates(MPI_ARGV_NULL, MPISHIM_SENTINEL_ARGV_NULL, "MPI_ARGV_NULL")
    call translates(MPI_ARGVS_NULL, MPISHIM_SENTINEL_ARGVS_NULL, "MPI_ARGVS_NULL")
#ifdef HAS_BUFFER_AUTOMATIC
    call translates(MPI_BUFFER_AUTOMATIC, MPISHIM_SENTINEL_BUFFER_AUTOMATIC, "MPI_BUFFER_AUTOMATIC")
#endif

    number = rank + 1
    call mpishim_allreduce(comm, MPI_IN_PLACE, number, MPISHIM_SUM)
    call check(number == 3, "a sum in place")
    call mpishim_send(comm, MPI_IN_PLACE, next, 0, ierror=ierror)
    call refused(MPISHIM_ERR_BUFFER, "MPI_IN_PLACE as data", "sentinel")
    call end_checks()

  contains

    subroutine translates(variable, sentinel, name)
      type(*), intent(in), target :: variable(..)
      integer(c_int32_t), intent(in) :: sentinel
      character(len=*), intent(in) :: name
      type(c_ptr) :: wanted, got

      call mpishim_sentinel_get(sentinel, wanted)
      call mpishim_sentinel_f2c(variable, got)
      call check(address_of(got) == address_of(wanted), name//" from Fortran")
      if (one_width == 0) return
      call check(f2c_in_c(c_loc(variable), got) == MPISHIM_OK, name//" is accepted in C")
      call check(address_of(got) == address_of(wanted), name//" from C")
    end subroutine translates

  end subroutine run_sentinel_forms

end module sentinel_forms
