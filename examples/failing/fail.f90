!> Rank 1 names a root that does not exist, and ends the job in which rank 0 would wait for ever.
program fail
  use, intrinsic :: iso_fortran_env, only: error_unit
  use mpishim, only: MPISHIM_COMM_WORLD, MPISHIM_OK, mpishim_abort, mpishim_broadcast, &
    mpishim_comm_rank, mpishim_finalize, mpishim_handle, mpishim_init, mpishim_last_error, &
    mpishim_predefined
  implicit none(type, external)
  type(mpishim_handle) :: comm
  integer :: values(3), rank, root, ierror

  call mpishim_init()
  call mpishim_predefined(MPISHIM_COMM_WORLD, comm)
  call mpishim_comm_rank(comm, rank)
  root = 1 + 98*rank

  call mpishim_broadcast(comm, values, root, ierror=ierror)
  if (ierror /= MPISHIM_OK) then
    write (error_unit, "(a)") mpishim_last_error()
    call mpishim_abort(comm, 1)
  end if
  call mpishim_finalize()
end program fail
