!> An outside user of the Fortran module. It links no MPI.
program hello
  use mpishim, only: MPISHIM_COMM_WORLD, MPISHIM_SUM, mpishim_allreduce, mpishim_finalize, &
    mpishim_handle, mpishim_init, mpishim_predefined, mpishim_version
  implicit none(type, external)
  type(mpishim_handle) :: world
  integer :: ranks

  call mpishim_init()
  call mpishim_predefined(MPISHIM_COMM_WORLD, world)
  call mpishim_allreduce(world, 1, ranks, MPISHIM_SUM)
  print "(3a, i0, a)", "mpishim ", mpishim_version(), " on ", ranks, " ranks"
  call mpishim_finalize()
end program hello
