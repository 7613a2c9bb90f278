! Gives Fortran's sentinels to a C library that does not translate them.
program sentinels
   implicit none
   include "mpif.h"
   external :: total, receive
   integer :: ierror, numbers(1)

   call MPI_Init(ierror)
   numbers = 1
   call total(MPI_IN_PLACE, numbers)
   call receive(MPI_STATUS_IGNORE)
   call MPI_Finalize(ierror)
end program sentinels
