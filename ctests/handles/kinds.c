#define _POSIX_C_SOURCE 200809L
#include "kinds.h"

#include <stdatomic.h>
#include <unistd.h>

enum { TAG_NEVER_SENT = 901, TAG_PROBED = 902 };

static uint64_t make_comm(void) {
    MPI_Comm comm;
    CHECK_MPI(MPI_Comm_dup(MPI_COMM_SELF, &comm));
    return VALUE(comm);
}

static uint64_t make_group(void) {
    /* A rank's own group may be shared with MPI_COMM_SELF, and outlive MPI_Group_free. */
    MPI_Group self, group;
    CHECK_MPI(MPI_Comm_group(MPI_COMM_SELF, &self));
    CHECK_MPI(MPI_Group_incl(self, 1, (int[]){0}, &group));
    CHECK_MPI(MPI_Group_free(&self));
    return VALUE(group);
}

static uint64_t make_info(void) {
    MPI_Info info;
    CHECK_MPI(MPI_Info_create(&info));
    return VALUE(info);
}

static uint64_t make_win(void) {
    MPI_Win win;
    void *base;
    CHECK_MPI(MPI_Win_allocate_shared(8, 1, MPI_INFO_NULL, MPI_COMM_SELF, &base, &win));
    return VALUE(win);
}

static uint64_t make_datatype(void) {
    MPI_Datatype type;
    CHECK_MPI(MPI_Type_vector(3, 1, 2, MPI_INT, &type));
    CHECK_MPI(MPI_Type_commit(&type));
    return VALUE(type);
}

static void keep_second(void *first, void *second, int *count, MPI_Datatype *type) {
    (void)first, (void)second, (void)count, (void)type;
}

static uint64_t make_op(void) {
    MPI_Op op;
    CHECK_MPI(MPI_Op_create(keep_second, 0, &op));
    return VALUE(op);
}

static uint64_t make_request(void) {
    MPI_Request request;
    CHECK_MPI(MPI_Irecv(NULL, 0, MPI_INT, 0, TAG_NEVER_SENT, MPI_COMM_SELF, &request));
    return VALUE(request);
}

static uint64_t make_message(void) {
    MPI_Request send;
    MPI_Message message;
    CHECK_MPI(MPI_Isend(NULL, 0, MPI_INT, 0, TAG_PROBED, MPI_COMM_SELF, &send));
    CHECK_MPI(MPI_Mprobe(0, TAG_PROBED, MPI_COMM_SELF, &message, MPI_STATUS_IGNORE));
    CHECK_MPI(MPI_Request_free(&send));
    return VALUE(message);
}

static uint64_t make_file(void) {
    static atomic_int serial;
    char name[64];
    snprintf(name, sizeof name, "file-%d-%d", (int)getpid(), serial++);
    MPI_File file;
    int mode = MPI_MODE_CREATE | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE;
    CHECK_MPI(MPI_File_open(MPI_COMM_SELF, name, mode, MPI_INFO_NULL, &file));
    return VALUE(file);
}

static void ignore_error(MPI_Comm *comm, int *code, ...) {
    (void)comm, (void)code;
}

static uint64_t make_errhandler(void) {
    MPI_Errhandler handler;
    CHECK_MPI(MPI_Comm_create_errhandler(ignore_error, &handler));
    return VALUE(handler);
}

#define QUERY(name, Type, call)                                                                    \
    static int query_##name(uint64_t value) {                                                      \
        Type handle = AS(Type, value);                                                             \
        int answer;                                                                                \
        return call;                                                                               \
    }
QUERY(comm, MPI_Comm, MPI_Comm_size(handle, &answer))
QUERY(group, MPI_Group, MPI_Group_size(handle, &answer))
QUERY(info, MPI_Info, MPI_Info_get_nkeys(handle, &answer))
QUERY(win, MPI_Win, MPI_Win_get_name(handle, (char[MPI_MAX_OBJECT_NAME]){0}, &answer))
QUERY(datatype, MPI_Datatype, MPI_Type_size(handle, &answer))
QUERY(op, MPI_Op, MPI_Op_commutative(handle, &answer))
QUERY(request, MPI_Request, MPI_Request_get_status(handle, &answer, MPI_STATUS_IGNORE))
QUERY(file, MPI_File, MPI_File_get_amode(handle, &answer))

static int query_errhandler(uint64_t value) {
    MPI_Comm comm = AS(MPI_Comm, make_comm());
    int code = MPI_Comm_set_errhandler(comm, AS(MPI_Errhandler, value));
    MPI_Comm_free(&comm);
    return code;
}

/* All that can be done with a message is to receive it. */
#define query_message NULL

#define DESTROY(name, Type, call)                                                                  \
    static void destroy_##name(uint64_t value) {                                                   \
        Type handle = AS(Type, value);                                                             \
        CHECK_MPI(call);                                                                           \
    }
DESTROY(comm, MPI_Comm, MPI_Comm_free(&handle))
DESTROY(group, MPI_Group, MPI_Group_free(&handle))
DESTROY(info, MPI_Info, MPI_Info_free(&handle))
DESTROY(win, MPI_Win, MPI_Win_free(&handle))
DESTROY(datatype, MPI_Datatype, MPI_Type_free(&handle))
DESTROY(op, MPI_Op, MPI_Op_free(&handle))
DESTROY(request, MPI_Request, MPI_Cancel(&handle) || MPI_Wait(&handle, MPI_STATUS_IGNORE))
DESTROY(message, MPI_Message, MPI_Mrecv(NULL, 0, MPI_INT, &handle, MPI_STATUS_IGNORE))
DESTROY(file, MPI_File, MPI_File_close(&handle))
DESTROY(errhandler, MPI_Errhandler, MPI_Errhandler_free(&handle))

#ifdef MPI_SESSION_NULL
static uint64_t make_session(void) {
    MPI_Session session;
    CHECK_MPI(MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_RETURN, &session));
    return VALUE(session);
}
QUERY(session, MPI_Session, MPI_Session_get_num_psets(handle, MPI_INFO_NULL, &answer))
DESTROY(session, MPI_Session, MPI_Session_finalize(&handle))
#endif

#ifdef MPI_ABI_VERSION
#define C2F(Prefix) MPI_##Prefix##_toint
#define F2C(Prefix) MPI_##Prefix##_fromint
#else
#define C2F(Prefix) MPI_##Prefix##_c2f
#define F2C(Prefix) MPI_##Prefix##_f2c
#endif

#define CONVERSIONS(NAME, name, Type, Prefix)                                                      \
    static uint64_t null_##name(void) {                                                            \
        return VALUE(MPI_##NAME##_NULL);                                                           \
    }                                                                                              \
    static int c2f_##name(uint64_t value) {                                                        \
        return C2F(Prefix)(AS(MPI_##Type, value));                                                 \
    }                                                                                              \
    static uint64_t f2c_##name(int fortran) {                                                      \
        return VALUE(F2C(Prefix)(fortran));                                                        \
    }
EACH_KIND(CONVERSIONS)

#define ROW(NAME, name, Type, Prefix)                                                              \
    {#Type,      MPISHIM_KIND_##NAME, sizeof(MPI_##Type), null_##name,   c2f_##name,               \
     f2c_##name, make_##name,         query_##name,       destroy_##name},
const struct kind kinds[] = {EACH_KIND(ROW)};
const size_t kind_count = LENGTH(kinds);
