!> Writes the interior of a grid with PnetCDF's flexible API, and reads it into a component slice.
program pnetcdf_section
  use, intrinsic :: iso_c_binding, only: c_char, c_double, c_int, c_int64_t, c_intptr_t, &
    c_null_char, c_ptr
  use checks, only: begin_checks, check, comm, end_checks, next, predefined, rank, ranks
  use mpishim
  implicit none(type, external)

  ! allow(assumed-size)
  interface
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

    integer(c_int) function ncmpi_def_var(ncid, name, xtype, ndims, dimensions, id) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value :: ncid, xtype, ndims
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int), intent(in) :: dimensions(ndims)
      integer(c_int), intent(out) :: id
    end function ncmpi_def_var
  end interface

  abstract interface
    integer(c_int) function on_file(ncid) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value :: ncid
    end function on_file

    integer(c_int) function flexible(ncid, id, start, count, data, data_count, datatype) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value :: ncid, id
      integer(c_int64_t), intent(in) :: start(1), count(1)
      type(c_ptr), value :: data
      integer(c_int64_t), value :: data_count
      integer(c_intptr_t), value :: datatype
    end function flexible
  end interface

  procedure(on_file), bind(C) :: ncmpi_enddef, ncmpi_sync, ncmpi_close
  procedure(flexible), bind(C) :: ncmpi_put_vara_all, ncmpi_get_vara_all

  type :: cell
    integer :: id
    real(c_double) :: heat
  end type cell

  integer(c_int), parameter :: NC_DOUBLE = 6
  integer(c_int64_t), parameter :: n = 40*30
  real(c_double), target :: grid(0:41, 0:31)
  type(cell), target :: cells(40, 30)
  type(mpishim_mapping) :: mapping
  type(mpishim_buffer) :: heat
  integer(c_int) :: ncid, axis, id, status
  integer :: i

  call mpishim_init()
  call begin_checks()
  status = ncmpi_create(mpishim_handleof(comm), "section.nc"//c_null_char, 0, &
                        mpishim_handleof(predefined(MPISHIM_INFO_NULL)), ncid)
  if (status == 0) status = ncmpi_def_dim(ncid, "x"//c_null_char, n*ranks, axis)
  if (status == 0) status = ncmpi_def_var(ncid, "heat"//c_null_char, NC_DOUBLE, 1, [axis], id)
  if (status == 0) status = ncmpi_enddef(ncid)
  call check(status == 0, "defining the file")

  grid = -1
  grid(1:40, 1:30) = reshape([(n*rank + i, i=1, n)], [40, 30])
  call mpishim_map(grid(1:40, 1:30), MPISHIM_MAP_READ + MPISHIM_MAP_HOST, mapping)
  status = ncmpi_put_vara_all(ncid, id, [n*rank], [n], mapping%address, mapping%count, &
                              mpishim_handleof(mapping%datatype))
  call mpishim_unmap(mapping)
  call check(status == 0, "writing")
  call check(ncmpi_sync(ncid) == 0, "syncing")
  call mpishim_barrier(comm)

  cells = cell(7, 0)
  call mpishim_buffer_from_array(cells(:, 30:1:-1), heat, first=cells(1, 30)%heat)
  call mpishim_map(heat, MPISHIM_MAP_WRITE + MPISHIM_MAP_HOST, mapping)
  status = ncmpi_get_vara_all(ncid, id, [n*next], [n], mapping%address, mapping%count, &
                              mpishim_handleof(mapping%datatype))
  call mpishim_unmap(mapping)
  call check(status == 0 .and. all(cells%id == 7), "reading")
  call check(all(cells%heat == grid(1:40, 30:1:-1) + n*(next - rank)), "a neighbour's values")
  call check(ncmpi_close(ncid) == 0, "closing")
  call end_checks()
  call mpishim_finalize()
end program pnetcdf_section
