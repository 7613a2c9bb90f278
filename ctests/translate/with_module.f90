module notes
    implicit none (type, external)
    private
    !> What the latest callback was given.
    integer(selected_int_kind(18)), volatile, public :: noted = 0
end module notes

!> Fortran's calls whose arguments are not C's, beside C in the same program.
program with_module
    use, intrinsic :: iso_c_binding, only: c_ptr
    use mpi
    use notes, only: noted
    implicit none (type)
    interface
        subroutine report() bind(c)
        end subroutine report
    end interface
    external :: multiply, add_state, note_value, note_error, query, do_nothing
    integer :: e, rank, comm, op, n, index, indices(2), requests(2), types(2), pair, got(2), info
    integer :: status(MPI_STATUS_SIZE), statuses(MPI_STATUS_SIZE, 2)
    integer(MPI_ADDRESS_KIND) :: places(1)
    integer, volatile :: lone
    character(len=MPI_MAX_OBJECT_NAME) :: name
    logical :: flag
    type(c_ptr) :: memory

    call MPI_Init(e)
    call report()
    call MPI_Comm_dup(MPI_COMM_WORLD, comm, e)
    call MPI_Comm_rank(comm, rank, e)

    call MPI_Op_create(multiply, .true., op, e)
    got = rank + 2
    call MPI_Allreduce(MPI_IN_PLACE, got, 2, MPI_INTEGER, op, comm, e)
    call MPI_Op_free(op, e)
    call check(all(got == 6) .and. op == MPI_OP_NULL, "an operation, in place")

    requests(1) = MPI_REQUEST_NULL
    call MPI_Irecv(lone, 1, MPI_INTEGER, MPI_ANY_SOURCE, MPI_ANY_TAG, comm, requests(2), e)
    call MPI_Send(rank, 1, MPI_INTEGER, 1 - rank, 9, comm, e)
    call MPI_Waitany(2, requests, index, status, e)
    call MPI_Get_count(status, MPI_INTEGER, n, e)
    call check(index == 2 .and. all(requests == MPI_REQUEST_NULL), "an index")
    call check(all([lone, status(MPI_SOURCE), status(MPI_TAG), n] == [1 - rank, 1 - rank, 9, 1]), &
               "a status")
    call MPI_Ibarrier(comm, requests(2), e)
    call MPI_Waitsome(2, requests, n, indices, statuses, e)
    call check(n == 1 .and. indices(1) == 2, "indices")
    call MPI_Testany(2, requests, index, flag, MPI_STATUS_IGNORE, e)
    call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE, e)
    call check(flag .and. index == MPI_UNDEFINED .and. all(MPI_STATUS_IGNORE == 0), "no request")

    lone = 40 + rank
    types = MPI_INTEGER
    call MPI_Get_address(lone, places(1), e)
    call MPI_Type_create_struct(1, [1], places, types, pair, e)
    call MPI_Type_commit(pair, e)
    call MPI_Bcast(MPI_BOTTOM, 1, pair, 1, comm, e)
    call MPI_Type_free(pair, e)
    call MPI_Alltoallw([rank, rank], [1, 1], [0, 4], types, got, [1, 1], [0, 4], types, comm, e)
    call check(lone == 41 .and. all(got == [0, 1]), "MPI_BOTTOM, and lists of datatypes")

    call MPI_Comm_set_name(comm, "two words  ", e)
    call MPI_Comm_get_name(comm, name, n, e)
    call check(name == "two words" .and. n == 9, "a name")
    call MPI_Info_create(info, e)
    call MPI_Info_set(info, " key ", " value ", e)
    call MPI_Info_get(info, "key", len(name), name, flag, e)
    call check(flag .and. name == "value", "an info's value")
    call MPI_Info_free(info, e)

    call MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, places(1), flag, e)
    call check(flag .and. places(1) >= 32767 .and. places(1) <= huge(n), "a predefined attribute")

    call attributes()
    call callbacks()
    call rarer_routines()

    call MPI_Comm_free(comm, e)
    call MPI_Finalize(e)
    print "(a)", "Fortran passed"
contains
    subroutine attributes()
        integer(MPI_ADDRESS_KIND), parameter :: large = 2_MPI_ADDRESS_KIND**40
        integer(MPI_ADDRESS_KIND) :: value
        integer :: key, copy, win, short
        call MPI_Comm_create_keyval(add_state, note_value, key, 2_MPI_ADDRESS_KIND, e)
        call MPI_Comm_set_attr(comm, key, large, e)
        call MPI_Comm_dup(comm, copy, e)
        call MPI_Comm_get_attr(copy, key, value, flag, e)
        call check(flag .and. value == large + 2 .and. noted == comm, "a copied attribute")
        call MPI_Comm_delete_attr(comm, key, e)
        call MPI_Comm_free(copy, e)
        call MPI_Comm_free_keyval(key, e)
        call check(noted == large + 2 .and. key == MPI_KEYVAL_INVALID, "a deleted attribute")

        call MPI_Keyval_create(MPI_DUP_FN, MPI_NULL_DELETE_FN, key, 0, e)
        call MPI_Attr_put(comm, key, -7, e)
        call MPI_Comm_dup(comm, copy, e)
        call MPI_Attr_get(copy, key, short, flag, e)
        call check(flag .and. short == -7, "MPI 1's attribute")
        call MPI_Comm_free(copy, e)

        call MPI_Type_create_keyval(MPI_TYPE_NULL_COPY_FN, MPI_TYPE_NULL_DELETE_FN, key, large, e)
        call MPI_Type_set_attr(MPI_REAL, key, large, e)
        call MPI_Type_dup(MPI_REAL, copy, e)
        call MPI_Type_get_attr(copy, key, value, flag, e)
        call check(.not. flag, "an attribute that is not copied")
        call MPI_Type_free(copy, e)
        call MPI_Type_delete_attr(MPI_REAL, key, e)

        ! MPICH 4.0 misplaces a window whose size is no multiple of 16.
        call MPI_Win_allocate(32_MPI_ADDRESS_KIND, 4, MPI_INFO_NULL, comm, memory, win, e)
        call MPI_Win_get_attr(win, MPI_WIN_SIZE, value, flag, e)
        call check(flag .and. value == 32, "a window's size")
        call MPI_Win_get_attr(win, MPI_WIN_BASE, value, flag, e)
        call check(value == transfer(memory, value), "a window's base")
        call MPI_Win_get_attr(win, MPI_WIN_CREATE_FLAVOR, value, flag, e)
        call check(value == MPI_WIN_FLAVOR_ALLOCATE, "a window's flavour")
        call MPI_Win_free(win, e)
    end subroutine attributes

    subroutine callbacks()
        integer(MPI_ADDRESS_KIND), save :: state = 5
        integer :: handler, request
        call MPI_Comm_create_errhandler(note_error, handler, e)
        call MPI_Comm_set_errhandler(comm, handler, e)
        call MPI_Errhandler_free(handler, e)
        call MPI_Send(rank, 1, MPI_INTEGER, 0, -5, comm, e)
        call MPI_Comm_set_errhandler(comm, MPI_ERRORS_ARE_FATAL, e)
        call check(noted == comm, "an error handler")

        call MPI_Grequest_start(query, do_nothing, do_nothing, state, request, e)
        call MPI_Grequest_complete(request, e)
        call MPI_Wait(request, status, e)
        call MPI_Get_count(status, MPI_INTEGER, n, e)
        call check(n == 5 .and. status(MPI_TAG) == 3, "a generalised request")
    end subroutine callbacks

    subroutine rarer_routines()
        integer, asynchronous :: sent(2), received(2), counts(2), offsets(2)
        integer(MPI_ADDRESS_KIND) :: far(2)
        integer :: line, sizes(3)
        external :: MPI_Type_struct, MPI_Type_extent
        sent = rank
        counts = 1
        offsets = [0, 4]
        call MPI_Ialltoallw(sent, counts, offsets, types, received, counts, offsets, types, comm, &
                            requests(1), e)
        call MPI_Wait(requests(1), MPI_STATUS_IGNORE, e)
        call check(all(received == [0, 1]), "lists of datatypes that outlast the call")
        far = offsets
        received = -1
        call MPI_Cart_create(comm, 1, [2], [.false.], .false., line, e)
        call MPI_Neighbor_alltoallw(sent, counts, far, types, received, counts, far, types, line, e)
        call check(received(2 - rank) == 1 - rank .and. received(1 + rank) == -1, "neighbours")
        call MPI_Comm_free(line, e)

        n = 0
        call MPI_Unpack(sent, 8, n, received, 2, MPI_INTEGER, comm, e)
        call check(n == 8 .and. all(received == rank), "unpacking")

        call MPI_Type_struct(2, counts, [0, 12], types, pair, e)
        sizes = -1
        call MPI_Type_extent(pair, sizes(1), e)
        call check(all(sizes == [16, -1, -1]), "the removed routines")
        call MPI_Type_free(pair, e)
        call MPI_Sizeof(sent, sizes(1), e)
        call MPI_Sizeof(1d0, sizes(2), e)
        call MPI_Sizeof((0.0, 1.0), sizes(3), e)
        call check(all(sizes == [4, 8, 8]), "MPI_Sizeof")
    end subroutine rarer_routines

    subroutine check(holds, what)
        logical, intent(in) :: holds
        character(len=*), intent(in) :: what
        if (.not. holds) error stop what
    end subroutine check
end program with_module

subroutine multiply(in, inout, count, datatype)
    use mpi, only: MPI_INTEGER
    implicit none (type, external)
    integer, intent(in) :: count, datatype, in(count)
    integer, intent(inout) :: inout(count)
    inout = merge(in*inout, -1, datatype == MPI_INTEGER)
end subroutine multiply

subroutine add_state(comm, key, state, value, copy, flag, e)
    use notes, only: noted
    implicit none (type, external)
    integer, intent(in) :: comm, key
    integer(kind(noted)), intent(in) :: state, value
    integer(kind(noted)), intent(out) :: copy
    logical, intent(out) :: flag
    integer, intent(out) :: e
    noted = comm
    copy = value + state
    flag = .true.
    e = 0
end subroutine add_state

subroutine note_value(comm, key, value, state, e)
    use notes, only: noted
    implicit none (type, external)
    integer, intent(in) :: comm, key
    integer(kind(noted)), intent(in) :: value, state
    integer, intent(out) :: e
    noted = value
    e = 0
end subroutine note_value

subroutine note_error(comm, code)
    use mpi, only: MPI_ERR_TAG
    use notes, only: noted
    implicit none (type)
    integer, intent(in) :: comm, code
    integer :: class, e
    call MPI_Error_class(code, class, e)
    noted = merge(comm, -1, class == MPI_ERR_TAG)
end subroutine note_error

subroutine query(state, status, e)
    use mpi, only: MPI_ADDRESS_KIND, MPI_INTEGER, MPI_STATUS_SIZE, MPI_TAG
    implicit none (type)
    integer(MPI_ADDRESS_KIND), intent(in) :: state
    integer, intent(inout) :: status(MPI_STATUS_SIZE)
    integer, intent(out) :: e
    status(MPI_TAG) = 3
    call MPI_Status_set_elements(status, MPI_INTEGER, int(state), e)
end subroutine query

subroutine do_nothing()
    implicit none (type, external)
end subroutine do_nothing
