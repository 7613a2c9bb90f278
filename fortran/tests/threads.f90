!> Eight threads convert a handle, fail with messages of different lengths, and read their own.
program threads
  use, intrinsic :: iso_fortran_env, only: int64
  use mpishim
  implicit none(type, external)
  type(mpishim_handle) :: world
  integer :: provided, fortran, right, i

  call mpishim_init(MPISHIM_THREAD_MULTIPLE, provided)
  call mpishim_predefined(MPISHIM_COMM_WORLD, world)
  call mpishim_c2f(world, fortran)
  right = 0
  !$omp parallel do num_threads(8) schedule(static, 1) reduction(+:right)
  do i = 1, 40000
    if (sees_own_error(10 + mod(i, 8))) right = right + 1
  end do
  print "(i0, a)", right, " right"
  call mpishim_finalize()

contains

  logical function sees_own_error(zeros)
    integer, intent(in) :: zeros
    type(mpishim_handle) :: comm
    integer :: ierror

    call mpishim_f2c(MPISHIM_KIND_COMM, fortran, comm)
    call mpishim_send(comm, 1.0, 0, 10_int64**zeros, ierror=ierror)
    sees_own_error = index(mpishim_last_error(), "tag is 1"//repeat("0", zeros)// &
                           ", which does not fit in a 4-byte integer (on rank ") == 1
  end function sees_own_error

end program threads
