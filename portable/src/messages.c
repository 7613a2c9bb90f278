/* Shorter ways to start a message with known handles and no wildcard. They save about 3% of a
   window of 64 sends. A blocking call hides such a saving in its wait. */
#include "translate.h"

typedef struct {
    native datatype, comm;
} envelope;

INLINE bool is_usual(MPI_Datatype datatype, int peer, int tag, MPI_Comm comm, envelope *theirs) {
    return LIKELY(__atomic_load_n(&mpi.is_bound, __ATOMIC_ACQUIRE) && (peer | tag) >= 0 &&
                  (theirs->datatype = known_handle(ROLE_Datatype, (uintptr_t)datatype)) != UNSET &&
                  (theirs->comm = known_handle(ROLE_Comm, (uintptr_t)comm)) != UNSET);
}

#define MESSAGE int count, MPI_Datatype datatype, int peer, int tag, MPI_Comm comm
#define CALL_USUAL(name, made)                                                                     \
    (int)from_native(ROLE_error, mpi.public[FUNCTION_##name](buf, count, it.datatype, peer, tag,   \
                                                             it.comm, made))

INLINE int started(int code, const native *made, MPI_Request *request) {
    if (LIKELY(*made != UNSET)) {
        *request = (MPI_Request)handle_from_native(ROLE_Request, *made);
    }
    return code;
}

DEFINE(int, Isend, (const void *buf, MESSAGE, MPI_Request *request)) {
    envelope it;
    native made = UNSET;
    return request && is_usual(datatype, peer, tag, comm, &it)
               ? started(CALL_USUAL(Isend, &made), &made, request)
               : plain_Isend(buf, count, datatype, peer, tag, comm, request);
}

DEFINE(int, Irecv, (void *buf, MESSAGE, MPI_Request *request)) {
    envelope it;
    native made = UNSET;
    return request && is_usual(datatype, peer, tag, comm, &it)
               ? started(CALL_USUAL(Irecv, &made), &made, request)
               : plain_Irecv(buf, count, datatype, peer, tag, comm, request);
}
