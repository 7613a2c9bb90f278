!> The timed loops that call mpishim from Fortran. Each returns 0, as those of kernels.c may.
module kernels
  use, intrinsic :: iso_c_binding, only: c_double, c_int64_t
  use mpishim, only: MPISHIM_KIND_COMM, mpishim_comm_rank, mpishim_f2c, &
    mpishim_handle, mpishim_recv, mpishim_send
  implicit none(type, external)
  private
  public :: fortran_pingpong

contains

  !> Passes the array section itself to every call.
  real(c_double) function fortran_pingpong(turns, values, rows, run, step, comm) bind(C)
    integer(c_int64_t), value, intent(in) :: turns, rows, run, step, comm
    real(c_double), intent(inout) :: values(step, rows)
    type(mpishim_handle) :: handle
    integer :: turn, rank

    call mpishim_f2c(MPISHIM_KIND_COMM, comm, handle)
    call mpishim_comm_rank(handle, rank)
    do turn = 1, int(turns)
      if (rank == 0) call mpishim_send(handle, values(:run, :), 1, 0)
      call mpishim_recv(handle, values(:run, :), 1 - rank, 0)
      if (rank == 1) call mpishim_send(handle, values(:run, :), 0, 0)
    end do
    fortran_pingpong = 0
  end function fortran_pingpong

end module kernels
