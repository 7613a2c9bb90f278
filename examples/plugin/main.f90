!> Calls the plug-in from an ordinary MPI program in Fortran.
program main
  use, intrinsic :: iso_c_binding, only: c_double, c_f_pointer, c_int32_t, c_int64_t
  use mpishim, only: MPISHIM_ELEMENT_INT64, MPISHIM_KIND_COMM, MPISHIM_OK, MPISHIM_SUM, &
    mpishim_allreduce, mpishim_buffer, mpishim_f2c, mpishim_free, mpishim_handle, &
    mpishim_last_error, mpishim_win_allocate
  ! mpif.h is the one Fortran interface that every MPI has for every compiler.
  ! allow(implicit-external-procedures)
  implicit none
  ! allow(deprecated-mpi-include)
  include "mpif.h"

  interface
    integer(c_int32_t) function ring_exchange_halo(comm, field, rows, columns) bind(C)
      import :: c_double, c_int32_t, c_int64_t, mpishim_handle
      implicit none(type, external)
      type(mpishim_handle), value, intent(in) :: comm
      integer(c_int64_t), value, intent(in) :: rows, columns
      real(c_double), intent(inout) :: field(columns, rows)
    end function ring_exchange_halo

    integer(c_int32_t) function ring_draw_ticket(counter, ticket) bind(C)
      import :: c_int32_t, c_int64_t, mpishim_handle
      implicit none(type, external)
      type(mpishim_handle), value, intent(in) :: counter
      integer(c_int64_t), intent(out) :: ticket
    end function ring_draw_ticket
  end interface

  integer(c_int64_t), parameter :: rows = 3, columns = 4, draws = 5
  real(c_double) :: field(columns, rows)
  type(mpishim_handle) :: comm, counter
  integer(c_int64_t) :: row, column, draw, ticket, total
  integer(c_int64_t), pointer :: cell
  type(mpishim_buffer) :: memory
  integer :: rank, ierror

  call MPI_Init(ierror)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierror)
  call mpishim_f2c(MPISHIM_KIND_COMM, MPI_COMM_WORLD, comm)

  do concurrent (row = 1:rows, column = 1:columns)
    field(column, row) = real(100*rank + 10*(row - 1) + column - 1, c_double)
  end do
  call check(ring_exchange_halo(comm, field, rows, columns))

  total = 0
  call mpishim_win_allocate(8, MPISHIM_ELEMENT_INT64, 1, comm, memory, counter)
  call c_f_pointer(memory%address, cell)
  cell = 0
  call MPI_Barrier(MPI_COMM_WORLD, ierror)
  do draw = 1, draws
    call check(ring_draw_ticket(counter, ticket))
    total = total + ticket
  end do
  call mpishim_free(counter)
  call mpishim_allreduce(comm, recv=total, op=MPISHIM_SUM)

  if (rank == 0) then
    print "(3(i0, 1x), i0)", nint(field)
    print "(a, i0)", "tickets add up to ", total
  end if
  call MPI_Finalize(ierror)

contains

  subroutine check(code)
    integer(c_int32_t), intent(in) :: code

    if (code /= MPISHIM_OK) error stop mpishim_last_error()
  end subroutine check

end program main
