!> Runs binding_cases after the language that its argument names has initialised MPI.
program binding_main
  use binding_cases, only: finalize_from_fortran, init_from_fortran, run_binding_cases
  use peer, only: peer_init
  implicit none(type, external)
  character(len=8) :: language

  call get_command_argument(1, language)
  if (language == "c") call peer_init()
  if (language == "fortran") call init_from_fortran()
  call run_binding_cases()
  call finalize_from_fortran()
end program binding_main
