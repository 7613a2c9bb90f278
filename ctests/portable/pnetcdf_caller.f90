!> Each half of a native Fortran job writes its world ranks with a PnetCDF that was built once.
program pnetcdf_caller
  use, intrinsic :: iso_c_binding, only: c_char, c_int, c_int64_t, c_null_char
  use mpishim, only: MPISHIM_KIND_COMM, MPISHIM_KIND_INFO, mpishim_f2c, mpishim_handle, &
    mpishim_to_standard
  implicit none(type)
  include "mpif.h"

  ! allow(assumed-size)
  interface
    integer(c_int) function ncmpi_create(comm, path, mode, info, file) bind(C)
      import
      implicit none(type, external)
      integer(c_int64_t), value, intent(in) :: comm, info
      character(kind=c_char), intent(in) :: path(*)
      integer(c_int), value, intent(in) :: mode
      integer(c_int), intent(out) :: file
    end function ncmpi_create

    integer(c_int) function ncmpi_def_dim(file, name, length, id) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value, intent(in) :: file
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int64_t), value, intent(in) :: length
      integer(c_int), intent(out) :: id
    end function ncmpi_def_dim

    integer(c_int) function ncmpi_def_var(file, name, type, ndim, dimension_id, id) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value, intent(in) :: file, type, ndim
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int), intent(in) :: dimension_id
      integer(c_int), intent(out) :: id
    end function ncmpi_def_var

    integer(c_int) function ncmpi_enddef(file) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value, intent(in) :: file
    end function ncmpi_enddef

    integer(c_int) function ncmpi_put_var1_int_all(file, id, position, value) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value, intent(in) :: file, id
      integer(c_int64_t), intent(in) :: position
      integer(c_int), intent(in) :: value
    end function ncmpi_put_var1_int_all

    integer(c_int) function ncmpi_close(file) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value, intent(in) :: file
    end function ncmpi_close
  end interface

  integer(c_int), parameter :: NC_INT = 4
  type(mpishim_handle) :: handle
  integer(c_int64_t) :: comm, info
  integer(c_int) :: file, dimension_id, id
  character(len=9) :: path
  integer :: rank, half, ierror

  call MPI_Init(ierror)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierror)
  call MPI_Comm_split(MPI_COMM_WORLD, mod(rank, 2), rank, half, ierror)
  call mpishim_f2c(MPISHIM_KIND_COMM, half, handle)
  call mpishim_to_standard(handle, MPISHIM_KIND_COMM, comm)
  call mpishim_f2c(MPISHIM_KIND_INFO, MPI_INFO_NULL, handle)
  call mpishim_to_standard(handle, MPISHIM_KIND_INFO, info)

  path = "half"//achar(48 + mod(rank, 2))//".nc"//c_null_char
  if (ncmpi_create(comm, path, 0, info, file) /= 0) error stop "create"
  if (ncmpi_def_dim(file, "member"//c_null_char, 2_c_int64_t, dimension_id) /= 0) error stop "dim"
  if (ncmpi_def_var(file, "rank"//c_null_char, NC_INT, 1, dimension_id, id) /= 0) error stop "var"
  if (ncmpi_enddef(file) /= 0) error stop "enddef"
  if (ncmpi_put_var1_int_all(file, id, int(rank/2, c_int64_t), rank) /= 0) error stop "put"
  if (ncmpi_close(file) /= 0) error stop "close"
  call MPI_Finalize(ierror)
end program pnetcdf_caller
