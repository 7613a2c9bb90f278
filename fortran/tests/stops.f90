!> Fails in the way that its argument names, with no ierror to take the failure.
program stops
  use mpishim, only: MPISHIM_COMM_WORLD, MPISHIM_KIND_COMM, mpishim_abort, mpishim_barrier, &
    mpishim_f2c, mpishim_handle, mpishim_init, mpishim_predefined, mpishim_send
  implicit none(type, external)
  type(mpishim_handle) :: world
  character(len=20) :: way
  real :: not_an_integer

  call get_command_argument(1, way)
  if (way /= "no_mpi") then
    call mpishim_init()
    call mpishim_predefined(MPISHIM_COMM_WORLD, world)
  end if
  select case (way)
  case ("no_mpi", "handle")
    call mpishim_f2c(MPISHIM_KIND_COMM, 123456789, world)
  case ("rank")
    call mpishim_send(world, 1.0, 4321, 0)
  case ("ierror")
    call mpishim_barrier(world, ierror=not_an_integer)
  case ("ierror_in_c")
    call mpishim_send(world, 1.0, 4321, 0, ierror=not_an_integer)
  case default
    call mpishim_abort(world, 42)
  end select
  print "(a)", "went on"
end program stops
