! Gives a handle of one of mpishim's kinds to one of MPI's Fortran entries.
subroutine use_in_fortran(kind, handle) bind(C)
   use, intrinsic :: iso_c_binding, only: c_int
   implicit none
   integer(c_int), value, intent(in) :: kind, handle
   external :: MPI_Comm_size, MPI_Group_size, MPI_Info_get_nkeys, MPI_Win_sync, MPI_Type_size
   external :: MPI_Op_commutative, MPI_Cancel, MPI_Imrecv, MPI_File_get_amode, MPI_Errhandler_free
   integer :: answer, ierror

   select case (kind)
   case (1); call MPI_Comm_size(handle, answer, ierror)
   case (2); call MPI_Group_size(handle, answer, ierror)
   case (3); call MPI_Info_get_nkeys(handle, answer, ierror)
   case (4); call MPI_Win_sync(handle, ierror)
   case (5); call MPI_Type_size(handle, answer, ierror)
   case (6); call MPI_Op_commutative(handle, answer, ierror)
   case (7); call MPI_Cancel(handle, ierror)
   case (8); call MPI_Imrecv(answer, 0, integer_type(), handle, answer, ierror)
   case (9); call MPI_File_get_amode(handle, answer, ierror)
   case default; call MPI_Errhandler_free(handle, ierror)
   end select
contains
   integer function integer_type()
      include "mpif.h"
      integer_type = MPI_INTEGER
   end function integer_type
end subroutine use_in_fortran
