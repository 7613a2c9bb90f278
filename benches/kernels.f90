!> The timed loops that call mpishim from Fortran. Each returns 0, as those of kernels.c may.
module kernels
  use, intrinsic :: iso_c_binding, only: c_double, c_int64_t
  use mpishim, only: MPISHIM_KIND_COMM, mpishim_c2f, mpishim_comm_rank, mpishim_f2c, &
    mpishim_handle, mpishim_recv, mpishim_send
  implicit none(type, external)
  private
  public :: fortran_f2c, fortran_c2f, fortran_pingpong

contains

  real(c_double) function fortran_f2c(turns, comm) bind(C)
    integer(c_int64_t), value, intent(in) :: turns, comm
    type(mpishim_handle) :: handle
    integer :: turn, given, back

    given = int(comm)
    do turn = 1, int(turns)
      call mpishim_f2c(MPISHIM_KIND_COMM, given, handle)
    end do
    call mpishim_c2f(handle, back)
    if (back /= given) error stop "f2c gave another communicator"
    fortran_f2c = 0
  end function fortran_f2c

  real(c_double) function fortran_c2f(turns, comm) bind(C)
    integer(c_int64_t), value, intent(in) :: turns, comm
    type(mpishim_handle) :: handle
    integer :: turn, back

    call mpishim_f2c(MPISHIM_KIND_COMM, comm, handle)
    back = -1
    do turn = 1, int(turns)
      call mpishim_c2f(handle, back)
    end do
    if (back /= comm) error stop "c2f gave another communicator"
    fortran_c2f = 0
  end function fortran_c2f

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
