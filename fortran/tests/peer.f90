!> The interfaces of peer.c. Each is written out, as gfortran 12 can lose the `value` attributes of
!> a `procedure(...)` declaration.
module peer
  use, intrinsic :: iso_c_binding, only: c_int, c_intptr_t, c_ptr
  implicit none(type, external)
  public

  interface
    subroutine peer_init() bind(C)
      implicit none(type, external)
    end subroutine peer_init

    integer(c_int) function peer_kinds() bind(C)
      import
      implicit none(type, external)
    end function peer_kinds

    integer(c_int) function peer_sizeof(kind) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value :: kind
    end function peer_sizeof

    subroutine peer_make(kind, handle) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value :: kind
      type(c_ptr), value :: handle
    end subroutine peer_make

    integer(c_int) function peer_comm_size(comm) bind(C)
      import
      implicit none(type, external)
      integer(c_intptr_t), value :: comm
    end function peer_comm_size

    subroutine peer_sum(send, recv, comm) bind(C)
      import
      implicit none(type, external)
      type(c_ptr), value :: send, recv
      integer(c_intptr_t), value :: comm
    end subroutine peer_sum

    subroutine peer_move(send, send_count, send_type, recv, recv_count, recv_type, status) bind(C)
      import
      implicit none(type, external)
      type(c_ptr), value :: send, recv, status
      integer(c_int), value :: send_count, recv_count
      integer(c_intptr_t), value :: send_type, recv_type
    end subroutine peer_move

    subroutine peer_wait_all(count, requests, statuses) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value :: count
      type(c_ptr), value :: requests, statuses
    end subroutine peer_wait_all

    integer(c_int) function peer_is_null(kind, handle) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value :: kind
      type(c_ptr), value :: handle
    end function peer_is_null

    integer(c_int) function peer_c2f(kind, handle) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value :: kind
      type(c_ptr), value :: handle
    end function peer_c2f

    integer(c_int) function peer_free(kind, handle) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value :: kind
      type(c_ptr), value :: handle
    end function peer_free

    integer(c_int) function peer_type_sizes(count, datatypes) bind(C)
      import
      implicit none(type, external)
      integer(c_int), value :: count
      type(c_ptr), value :: datatypes
    end function peer_type_sizes

    integer(c_int) function peer_info_number(info) bind(C)
      import
      implicit none(type, external)
      integer(c_intptr_t), value :: info
    end function peer_info_number
  end interface
end module peer
