!> Creates a netCDF file in parallel by calling PnetCDF's C functions, with no C in between.
program create
  use, intrinsic :: iso_c_binding, only: c_char, c_int, c_int64_t, c_intptr_t, c_null_char
  use mpishim, only: MPISHIM_COMM_WORLD, mpishim_comm_size, mpishim_finalize, mpishim_free, &
    mpishim_handle, mpishim_handleof, mpishim_info_create, mpishim_info_set, mpishim_init, &
    mpishim_predefined
  implicit none(type, external)

  interface
    ! An integer(c_intptr_t) by value serves for an MPI_Comm or an MPI_Info on every MPI.
    integer(c_int) function ncmpi_create(comm, path, mode, info, ncid) bind(C)
      import
      implicit none(type, external)
      integer(c_intptr_t), value :: comm, info
      character(kind=c_char), intent(in) :: path(*)
      integer(c_int), value :: mode
      integer(c_int), intent(out) :: ncid
    end function ncmpi_create

    integer(c_int) function ncmpi_def_dim(ncid, name, length, id) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value :: ncid
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int64_t), value :: length
      integer(c_int), intent(out) :: id
    end function ncmpi_def_dim

    integer(c_int) function ncmpi_close(ncid) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value :: ncid
    end function ncmpi_close
  end interface

  integer(c_int), parameter :: NC_CLOBBER = 0
  type(mpishim_handle) :: comm, hints
  integer(c_int) :: ncid, dimension_id, status
  integer(c_int64_t) :: ranks

  call mpishim_init()
  call mpishim_predefined(MPISHIM_COMM_WORLD, comm)
  call mpishim_info_create(hints)
  call mpishim_info_set(hints, "nc_header_align_size", "4096")
  status = ncmpi_create(mpishim_handleof(comm), "created.nc"//c_null_char, NC_CLOBBER, &
                        mpishim_handleof(hints), ncid)
  if (status /= 0) error stop "ncmpi_create failed"
  call mpishim_free(hints)

  call mpishim_comm_size(comm, ranks)
  status = ncmpi_def_dim(ncid, "rank"//c_null_char, ranks, dimension_id)
  if (status /= 0) error stop "ncmpi_def_dim failed"
  if (ncmpi_close(ncid) /= 0) error stop "ncmpi_close failed"
  call mpishim_finalize()
end program create
