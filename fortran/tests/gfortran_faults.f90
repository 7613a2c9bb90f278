!> gfortran's faults that no callee can see, in plain Fortran. It prints each one that it finds.
program gfortran_faults
  use, intrinsic :: iso_c_binding, only: c_associated, c_loc, c_ptr
  implicit none(type, external)
  type :: point
    real :: x, y
  end type point
  type(point), target :: points(3)

  points = point(1, 2)
  call copied(points%y)
  call deferred_length()

contains

  !> A target that is given to an assumed-shape target must not be copied.
  subroutine copied(slice)
    real, intent(inout), target, asynchronous :: slice(:)

    if (.not. c_associated(c_loc(slice(1)), c_loc(points(1)%y))) print "(a)", "copied"
  end subroutine copied

  subroutine deferred_length()
    character(len=:), allocatable, target :: lines(:)

    allocate (character(len=2) :: lines(3))
    call begins_at(lines(2:3), c_loc(lines(2)))
  end subroutine deferred_length

  subroutine begins_at(strings, start)
    character(len=*), intent(in), target :: strings(:)
    type(c_ptr), intent(in) :: start

    if (.not. c_associated(c_loc(strings), start)) print "(a)", "misplaced"
  end subroutine begins_at
end program gfortran_faults
