/* Shorter ways to start a message with known handles and no wildcard. They save about 3% of a
   window of 64 sends. A blocking call hides such a saving in its wait. */
#include "translate.h"

#define MESSAGE                                                                                    \
    int count, MPI_Datatype datatype, int peer, int tag, MPI_Comm comm, MPI_Request *request

/* False, with nothing done, if the call must take the ordinary way. */
INLINE bool start(function which, const void *buf, MESSAGE, int *code) {
    native datatype_, comm_, made = UNSET;
    if (!LIKELY(request && __atomic_load_n(&mpi.is_bound, __ATOMIC_ACQUIRE) && (peer | tag) >= 0 &&
                (datatype_ = known_handle(ROLE_Datatype, (uintptr_t)datatype)) != UNSET &&
                (comm_ = known_handle(ROLE_Comm, (uintptr_t)comm)) != UNSET)) {
        return false;
    }
    native result = mpi.public[which](buf, count, datatype_, peer, tag, comm_, &made);
    *code = (int)from_native(ROLE_error, result);
    if (LIKELY(made != UNSET)) {
        *request = (MPI_Request)handle_from_native(ROLE_Request, made);
    }
    return true;
}

DEFINE(int, Isend, (const void *buf, MESSAGE)) {
    int code;
    return start(FUNCTION_Isend, buf, count, datatype, peer, tag, comm, request, &code)
               ? code
               : plain_Isend(buf, count, datatype, peer, tag, comm, request);
}

DEFINE(int, Irecv, (void *buf, MESSAGE)) {
    int code;
    return start(FUNCTION_Irecv, buf, count, datatype, peer, tag, comm, request, &code)
               ? code
               : plain_Irecv(buf, count, datatype, peer, tag, comm, request);
}
