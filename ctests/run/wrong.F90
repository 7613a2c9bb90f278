! Mistakes through one of Fortran's three interfaces, among calls that are right.
program wrong
#if defined(USE_F08)
   use mpi_f08
#define VALUE(handle) handle%MPI_VAL
#else
#if defined(USE_MPI)
   use mpi
#endif
#define VALUE(handle) handle
#endif
   implicit none
#if !defined(USE_F08) && !defined(USE_MPI)
   include "mpif.h"
#endif
#if defined(USE_F08)
   type(MPI_Comm) :: comm, copy, kept
   type(MPI_Datatype) :: rubbish
   type(MPI_Request) :: requests(2)
#else
   integer :: comm, copy, kept, rubbish, requests(2)
#endif
   integer :: ierror, level, rank, length, ranks(2)
   character(len=MPI_MAX_OBJECT_NAME) :: name

   call MPI_Init_thread(MPI_THREAD_SINGLE, level, ierror)
   call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierror)
   VALUE(rubbish) = 123456
   ranks = rank
   call MPI_Allgather(MPI_IN_PLACE, 0, rubbish, ranks, 1, MPI_INTEGER, MPI_COMM_WORLD, ierror)
   call MPI_Comm_dup(MPI_COMM_WORLD, kept, ierror)
   call MPI_Comm_dup(MPI_COMM_WORLD, comm, ierror)
   call MPI_Comm_set_name(comm, "a name", ierror)
   call MPI_Comm_get_name(comm, name, length, ierror)
   print "(a, 2i2)", name(:length), ranks
   copy = comm
   call MPI_Comm_free(comm, ierror)

   call MPI_Barrier(copy, ierror) ! line: barrier
   print "(a, l2)", "failed", ierror /= MPI_SUCCESS
   call MPI_Send(ranks, 1, rubbish, rank, 0, MPI_COMM_WORLD, ierror)
   requests = MPI_REQUEST_NULL
   VALUE(requests(2)) = 123456
   call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE, ierror)
   call MPI_Finalize(ierror)
end program wrong
