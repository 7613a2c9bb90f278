!> Prints the size of the world from rank 0, through the interface that a macro selects.
program hello
#if defined(USE_MPI_F08)
    use mpi_f08, only: MPI_COMM_WORLD, MPI_Comm_rank, MPI_Comm_size, MPI_Finalize, MPI_Init
#elif defined(USE_MPI)
    use mpi, only: MPI_COMM_WORLD, MPI_Comm_rank, MPI_Comm_size, MPI_Finalize, MPI_Init
#endif
    implicit none
#if defined(USE_MPIF_H)
    include "mpif.h"
#endif
    integer :: rank, ranks, ierror

    call MPI_Init(ierror)
    call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierror)
    call MPI_Comm_size(MPI_COMM_WORLD, ranks, ierror)
    if (rank == 0) print "(i0)", ranks
    call MPI_Finalize(ierror)
end program hello
