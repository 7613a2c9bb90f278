!> A program that is built for one MPI calls a library that was built once.
program caller
  use, intrinsic :: iso_c_binding, only: c_double, c_int, c_int64_t
  use mpishim, only: MPISHIM_KIND_COMM, mpishim_f2c, mpishim_handle, mpishim_to_standard
  implicit none(type)
  include "mpif.h"

  interface
    real(c_double) function team_sum(comm, value) bind(C)
      import
      implicit none(type, external)
      integer(c_int64_t), value, intent(in) :: comm
      real(c_double), value, intent(in) :: value
    end function team_sum

    real(c_double) function team_sum_f(comm, value) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value, intent(in) :: comm
      real(c_double), value, intent(in) :: value
    end function team_sum_f
  end interface

  type(mpishim_handle) :: handle
  integer(c_int64_t) :: standard
  integer :: rank, half, ierror

  call MPI_Init(ierror)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierror)
  call MPI_Comm_split(MPI_COMM_WORLD, mod(rank, 2), rank, half, ierror)

  ! The library's own Fortran entry needs no conversion.
  if (team_sum_f(half, 1.0_c_double) /= 2) error stop "team_sum_f"

  call mpishim_f2c(MPISHIM_KIND_COMM, MPI_COMM_WORLD, handle)
  call mpishim_to_standard(handle, MPISHIM_KIND_COMM, standard)
  if (team_sum(standard, 1.0_c_double) /= 4) error stop "team_sum"

  print "(a)", "passed"
  call MPI_Finalize(ierror)
end program caller
