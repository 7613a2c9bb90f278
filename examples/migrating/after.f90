!> Calls a C library with no glue.
program after
  use, intrinsic :: iso_c_binding, only: c_int, c_intptr_t
  use mpi_f08, only: MPI_COMM_WORLD, MPI_Finalize, MPI_Init
  use mpishim, only: mpishim_f2c, mpishim_handle, mpishim_handleof
  implicit none(type, external)
  interface
    integer(c_int) function comm_size(comm) bind(C)
      import
      implicit none(type, external)
      integer(c_intptr_t), value :: comm
    end function comm_size
  end interface
  type(mpishim_handle) :: comm

  call MPI_Init()
  call mpishim_f2c(MPI_COMM_WORLD, comm)
  if (comm_size(mpishim_handleof(comm)) == 4) print "(a)", "passed"
  call MPI_Finalize()
end program after
