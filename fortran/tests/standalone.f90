!> Every case that needs mpishim alone. It is compiled once and links no MPI.
program standalone
  use array_cases, only: run_array_cases
  use buffer_cases, only: run_buffer_cases
  use checks, only: begin_checks, check, comm, end_checks, ierror, refused
  use collective_cases, only: run_collective_cases
  use device_cases, only: run_device_cases
  use handle_cases, only: run_handle_cases
  use mpishim, only: MPISHIM_COMM_WORLD, MPISHIM_ERR_FINALIZED, MPISHIM_ERR_NO_MPI, MPISHIM_OK, &
    MPISHIM_STATE_FINALIZED, MPISHIM_THREAD_FUNNELED, mpishim_comm_size, mpishim_dup, &
    mpishim_finalize, mpishim_handle, mpishim_init, mpishim_predefined, mpishim_runtime, &
    mpishim_runtime_get, mpishim_version
  use point_to_point_cases, only: run_point_to_point_cases
  use window_cases, only: run_window_cases
  implicit none(type, external)
  type(mpishim_handle) :: kept
  type(mpishim_runtime) :: runtime
  integer :: provided, size

  call mpishim_predefined(MPISHIM_COMM_WORLD, kept, ierror)
  call refused(MPISHIM_ERR_NO_MPI, "a handle before any MPI is loaded")
  provided = -1
  call mpishim_init(MPISHIM_THREAD_FUNNELED, provided)
  call check(provided >= MPISHIM_THREAD_FUNNELED, "the thread level")
  call mpishim_init(ierror)
  call check(ierror == MPISHIM_OK, "a second init")

  call begin_checks()
  call run_handle_cases()
  call run_buffer_cases()
  call run_array_cases()
  call run_point_to_point_cases()
  call run_collective_cases()
  call run_window_cases()
  call run_device_cases()
  call mpishim_dup(comm, kept)
  call end_checks()

  call mpishim_finalize()
  call mpishim_comm_size(kept, size, ierror)
  call refused(MPISHIM_ERR_FINALIZED, "an owned handle after finalize")
  call mpishim_runtime_get(runtime)
  call check(runtime%state == MPISHIM_STATE_FINALIZED, "the state after finalize")
  print "(5a)", "mpishim ", mpishim_version(), " on [", runtime%path, "]"
end program standalone
