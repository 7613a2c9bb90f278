!> Calls a C library through the hand-written glue in wrapper.c.
program before
  use, intrinsic :: iso_c_binding, only: c_int
  use mpi_f08, only: MPI_COMM_WORLD, MPI_Finalize, MPI_Init
  implicit none(type, external)
  interface
    integer(c_int) function comm_size(comm) bind(C, name="comm_size_wrapper")
      import
      implicit none(type, external)
      integer(c_int), value :: comm
    end function comm_size
  end interface

  call MPI_Init()
  if (comm_size(MPI_COMM_WORLD%MPI_VAL) == 4) print "(a)", "passed"
  call MPI_Finalize()
end program before
