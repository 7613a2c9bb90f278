program first
  use mpi_f08
  use mpishim
  interface
    subroutine greet_in_c(comm) bind(C)  ! void greet_in_c(MPI_Comm comm);
      use, intrinsic :: iso_c_binding, only: c_intptr_t
      integer(c_intptr_t), value :: comm
    end subroutine greet_in_c
  end interface
  type(mpishim_handle) :: comm
  call MPI_Init()
  call mpishim_f2c(MPI_COMM_WORLD, comm)
  call greet_in_c(mpishim_handleof(comm))
  call MPI_Finalize()
end program first
