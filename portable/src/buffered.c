/* Buffered sends.

   MPI 4.1 added buffers for a communicator or a session, automatic ones, and flushing. Where the
   MPI lacks those, a message that would use one is copied to the heap and sent from there. Such a
   buffer is then never full, and its memory is not touched. */
#include <pthread.h>
#include <stdlib.h>

#include "translate.h"

typedef struct buffer {
    struct buffer *next;
    /* The process's own has the null communicator. */
    role kind;
    void *owner;
    void *address;
    MPI_Count size;
    /* Whether MPI has it attached too. */
    bool is_native;
} buffer;

typedef struct message {
    struct message *next;
    /* Null unless the communicator has a buffer of its own. */
    MPI_Comm comm;
    MPI_Request request;
    char bytes[];
} message;

typedef struct {
    const void *buf;
    MPI_Count count;
    MPI_Datatype datatype;
    int dest, tag;
    MPI_Comm comm;
} send;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static buffer *buffers;
static message *messages;
/* How many persistent sends have a note. */
static int persistent_sends;

static bool has_buffers(void) {
    bind_mpi();
    return NATIVE(BUFFER_AUTOMATIC) != UNSET;
}

static buffer **find(role kind, const void *owner) {
    buffer **link = &buffers;
    while (*link && ((*link)->kind != kind || (*link)->owner != owner)) {
        link = &(*link)->next;
    }
    return link;
}

/* Whether a message is ours to copy. MPI does not tell a communicator's session, so any will do. */
static bool is_ours(MPI_Comm comm, bool *has_own) {
    bool found = false;
    *has_own = false;
    if (RELAXED(buffers)) {
        pthread_mutex_lock(&lock);
        for (const buffer *it = buffers; it; it = it->next) {
            *has_own |= it->kind == ROLE_Comm && it->owner == comm;
            found |= it->kind == ROLE_Session || it->owner == MPI_COMM_NULL;
        }
        pthread_mutex_unlock(&lock);
    }
    return found || *has_own;
}

static void list(message *it) {
    pthread_mutex_lock(&lock);
    it->next = messages;
    messages = it;
    pthread_mutex_unlock(&lock);
}

#define NO_COMM ((MPI_Comm)0)
#define ANY_COMM ((MPI_Comm)1)

/* Frees the messages that have left, and waits for those of `comm`. */
static int drain(MPI_Comm comm) {
    pthread_mutex_lock(&lock);
    message *taken = messages;
    messages = NULL;
    pthread_mutex_unlock(&lock);
    int code = MPI_SUCCESS;
    for (message *it; (it = taken);) {
        taken = it->next;
        int is_done = 1;
        int result = comm == ANY_COMM || it->comm == comm
                         ? PMPI_Wait(&it->request, MPI_STATUS_IGNORE)
                         : PMPI_Test(&it->request, &is_done, MPI_STATUS_IGNORE);
        code = code ? code : result;
        is_done ? free(it) : list(it);
    }
    return code;
}

static int at_finalize(MPI_Comm comm, int key, void *value, void *state) {
    (void)comm, (void)key, (void)value, (void)state;
    return drain(ANY_COMM);
}

/* Whoever calls MPI_Finalize, the attributes of MPI_COMM_SELF go first. */
static void watch_finalize(void) {
    static bool is_watching;
    int key, is_initialized = 0;
    PMPI_Initialized(&is_initialized);
    if (is_initialized && !__atomic_exchange_n(&is_watching, true, __ATOMIC_RELAXED) &&
        !PMPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, at_finalize, &key, NULL)) {
        PMPI_Comm_set_attr(MPI_COMM_SELF, key, NULL);
    }
}

static int send_copy(send given) {
    BEGIN_OWN(Bsend, Comm, given.comm);
    MPI_Count size = 0, used = 0;
    if ((call.code = drain(NO_COMM)) ||
        (call.code = PMPI_Pack_size_c(given.count, given.datatype, given.comm, &size))) {
        END;
    }
    message *it = malloc(sizeof *it + (size_t)size);
    bool has_own;
    is_ours(given.comm, &has_own);
    if (!it) {
        refuse(&call, MPI_ERR_BUFFER, "no memory for a copy of %lld bytes", (long long)size);
    } else if ((size && (call.code = PMPI_Pack_c(given.buf, given.count, given.datatype, it->bytes,
                                                 size, &used, given.comm))) ||
               (call.code = PMPI_Isend_c(it->bytes, used, MPI_PACKED, given.dest, given.tag,
                                         given.comm, &it->request))) {
        free(it);
    } else {
        it->comm = has_own ? given.comm : MPI_COMM_NULL;
        list(it);
        watch_finalize();
    }
    END;
}

static int query_nothing(void *state, MPI_Status *status) {
    (void)state, (void)status;
    return MPI_SUCCESS;
}

static int free_nothing(void *state) {
    (void)state;
    return MPI_SUCCESS;
}

static int cancel_nothing(void *state, int is_complete) {
    (void)state, (void)is_complete;
    return MPI_SUCCESS;
}

/* A request that is complete, unless `code` is an error. */
static int completed(int code, MPI_Request *request) {
    code = code ? code
                : PMPI_Grequest_start(query_nothing, free_nothing, cancel_nothing, NULL, request);
    return code ? code : PMPI_Grequest_complete(*request);
}

/* MPI's request sends to nobody. Its note has the real send, which each start makes. */
static int init_copy(send given, MPI_Request *request) {
    BEGIN_OWN(Bsend_init, Comm, given.comm);
    send *note = malloc(sizeof *note);
    if (!note) {
        refuse(&call, MPI_ERR_NO_MEM, "out of memory");
    } else if ((call.code = PMPI_Type_dup(given.datatype, &given.datatype)) ||
               (call.code = PMPI_Send_init(NULL, 0, MPI_BYTE, MPI_PROC_NULL, given.tag, given.comm,
                                           request))) {
        free(note);
    } else if (*note = given, add_note(*request, note)) {
        __atomic_add_fetch(&persistent_sends, 1, __ATOMIC_RELAXED);
    } else {
        free(note);
        refuse(&call, MPI_ERR_NO_MEM, "out of memory");
    }
    END;
}

static int start_copies(int code, int count, const MPI_Request *requests) {
    for (int i = 0; RELAXED(persistent_sends) && i < count && !code; i++) {
        void *note;
        code = find_note(requests[i], &note) && note ? send_copy(*(send *)note) : MPI_SUCCESS;
    }
    return code;
}

DEFINE(int, Start, (MPI_Request * request)) {
    return start_copies(plain_Start(request), 1, request);
}

DEFINE(int, Startall, (int count, MPI_Request *requests)) {
    return start_copies(plain_Startall(count, requests), count, requests);
}

DEFINE(int, Request_free, (MPI_Request * request)) {
    send *note = request && !has_buffers() ? take_note(*request) : NULL;
    if (note) {
        PMPI_Type_free(&note->datatype);
        free(note);
        __atomic_sub_fetch(&persistent_sends, 1, __ATOMIC_RELAXED);
    }
    return plain_Request_free(request);
}

#define SEND(Count)                                                                                \
    const void *buf, Count count, MPI_Datatype datatype, int dest, int tag, MPI_Comm comm
#define GIVEN buf, count, datatype, dest, tag, comm
#define IS_OURS is_ours(comm, &(bool){false})

DEFINE(int, Bsend, (SEND(int))) {
    return IS_OURS ? send_copy((send){GIVEN}) : plain_Bsend(GIVEN);
}

DEFINE(int, Bsend_c, (SEND(MPI_Count))) {
    return IS_OURS ? send_copy((send){GIVEN}) : plain_Bsend_c(GIVEN);
}

DEFINE(int, Ibsend, (SEND(int), MPI_Request *request)) {
    return IS_OURS ? completed(send_copy((send){GIVEN}), request) : plain_Ibsend(GIVEN, request);
}

DEFINE(int, Ibsend_c, (SEND(MPI_Count), MPI_Request *request)) {
    return IS_OURS ? completed(send_copy((send){GIVEN}), request) : plain_Ibsend_c(GIVEN, request);
}

DEFINE(int, Bsend_init, (SEND(int), MPI_Request *request)) {
    return IS_OURS ? init_copy((send){GIVEN}, request) : plain_Bsend_init(GIVEN, request);
}

DEFINE(int, Bsend_init_c, (SEND(MPI_Count), MPI_Request *request)) {
    return IS_OURS ? init_copy((send){GIVEN}, request) : plain_Bsend_init_c(GIVEN, request);
}

/* Attaching, flushing and detaching, where the MPI lacks them. */

static call begin(function function, role kind, void *owner) {
    call call = {.function = function, .owner_kind = kind, .owner = owner};
    if (to_native(&call, kind, (native)owner, kind == ROLE_Comm ? "comm" : "session") ==
        null_handle(kind)) {
        refuse(&call, kind == ROLE_Comm ? MPI_ERR_COMM : MPI_ERR_SESSION, "the handle is null");
    }
    return call;
}

static buffer *take(role kind, void *owner) {
    pthread_mutex_lock(&lock);
    buffer **link = find(kind, owner), *found = *link;
    if (found) {
        __atomic_store_n(link, found->next, __ATOMIC_RELAXED);
    }
    pthread_mutex_unlock(&lock);
    return found;
}

/* It replaces one of the same owner, which may be that of a communicator that has been freed. */
static int attach(call call, void *address, MPI_Count size, bool is_native) {
    buffer *made = call.refusal ? NULL : malloc(sizeof *made);
    if (!made) {
        refuse(&call, MPI_ERR_NO_MEM, "out of memory");
        END;
    }
    void *owner = (void *)call.owner;
    free(take(call.owner_kind, owner));
    pthread_mutex_lock(&lock);
    *made = (buffer){
        buffers,  call.owner_kind, owner, address, address == MPI_BUFFER_AUTOMATIC ? 0 : size,
        is_native};
    __atomic_store_n(&buffers, made, __ATOMIC_RELAXED);
    pthread_mutex_unlock(&lock);
    END;
}

static int flush(call call) {
    call.code = call.refusal
                    ? 0
                    : drain(call.owner_kind == ROLE_Comm ? (MPI_Comm)call.owner : MPI_COMM_NULL);
    END;
}

static int check(call call) {
    END;
}

static int detach(call call, void **address, MPI_Count *size) {
    buffer *it = call.refusal ? NULL : take(call.owner_kind, (void *)call.owner);
    bool is_native = it && it->is_native;
    *address = it ? it->address : NULL;
    *size = it ? it->size : 0;
    free(it);
    int code = flush(call);
    return code || !is_native ? code : plain_Buffer_detach_c(address, size);
}

static int detach_int(call call, void **address, int *size) {
    MPI_Count wide = 0;
    int code = detach(call, address, &wide);
    *size = wide == (int)wide ? (int)wide : MPI_UNDEFINED;
    return code;
}

static int detached(int code, void **address) {
    if (!code && *address == (void *)NATIVE(BUFFER_AUTOMATIC)) {
        *address = MPI_BUFFER_AUTOMATIC;
    }
    return code;
}

#define PROCESS(name)                                                                              \
    (call) {                                                                                       \
        .function = FUNCTION_##name, .owner_kind = ROLE_Comm, .owner = MPI_COMM_NULL               \
    }
#define COMM(name) begin(FUNCTION_##name, ROLE_Comm, comm)
#define SESSION(name) begin(FUNCTION_##name, ROLE_Session, session)

DEFINE(int, Buffer_attach, (void *address, int size)) {
    return has_buffers() || address != MPI_BUFFER_AUTOMATIC
               ? plain_Buffer_attach(address, size)
               : attach(PROCESS(Buffer_attach), address, size, false);
}

DEFINE(int, Buffer_attach_c, (void *address, MPI_Count size)) {
    return has_buffers() || address != MPI_BUFFER_AUTOMATIC
               ? plain_Buffer_attach_c(address, size)
               : attach(PROCESS(Buffer_attach_c), address, size, false);
}

static bool has_process_buffer(void) {
    pthread_mutex_lock(&lock);
    bool found = *find(ROLE_Comm, MPI_COMM_NULL);
    pthread_mutex_unlock(&lock);
    return found;
}

DEFINE(int, Buffer_detach, (void *address, int *size)) {
    return has_process_buffer() ? detach_int(PROCESS(Buffer_detach), address, size)
                                : detached(plain_Buffer_detach(address, size), address);
}

DEFINE(int, Buffer_detach_c, (void *address, MPI_Count *size)) {
    return has_process_buffer() ? detach(PROCESS(Buffer_detach_c), address, size)
                                : detached(plain_Buffer_detach_c(address, size), address);
}

/* MPI's own buffer empties only by being detached. */
DEFINE(int, Buffer_flush, (void)) {
    if (has_buffers() || has_process_buffer()) {
        return has_buffers() ? plain_Buffer_flush() : flush(PROCESS(Buffer_flush));
    }
    void *address = NULL;
    MPI_Count size = 0;
    int code = plain_Buffer_detach_c(&address, &size);
    return code || !size ? code : plain_Buffer_attach_c(address, size);
}

/* That would block, so later messages are ours to copy, and find room however full it is. */
DEFINE(int, Buffer_iflush, (MPI_Request * request)) {
    if (has_buffers()) {
        return plain_Buffer_iflush(request);
    }
    return completed(has_process_buffer() ? 0 : attach(PROCESS(Buffer_iflush), NULL, 0, true),
                     request);
}

DEFINE(int, Comm_attach_buffer, (MPI_Comm comm, void *address, int size)) {
    return has_buffers() ? plain_Comm_attach_buffer(comm, address, size)
                         : attach(COMM(Comm_attach_buffer), address, size, false);
}

DEFINE(int, Comm_attach_buffer_c, (MPI_Comm comm, void *address, MPI_Count size)) {
    return has_buffers() ? plain_Comm_attach_buffer_c(comm, address, size)
                         : attach(COMM(Comm_attach_buffer_c), address, size, false);
}

DEFINE(int, Comm_detach_buffer, (MPI_Comm comm, void *address, int *size)) {
    return has_buffers() ? detached(plain_Comm_detach_buffer(comm, address, size), address)
                         : detach_int(COMM(Comm_detach_buffer), address, size);
}

DEFINE(int, Comm_detach_buffer_c, (MPI_Comm comm, void *address, MPI_Count *size)) {
    return has_buffers() ? detached(plain_Comm_detach_buffer_c(comm, address, size), address)
                         : detach(COMM(Comm_detach_buffer_c), address, size);
}

DEFINE(int, Comm_flush_buffer, (MPI_Comm comm)) {
    return has_buffers() ? plain_Comm_flush_buffer(comm) : flush(COMM(Comm_flush_buffer));
}

DEFINE(int, Comm_iflush_buffer, (MPI_Comm comm, MPI_Request *request)) {
    return has_buffers() ? plain_Comm_iflush_buffer(comm, request)
                         : completed(check(COMM(Comm_iflush_buffer)), request);
}

DEFINE(int, Session_attach_buffer, (MPI_Session session, void *address, int size)) {
    return has_buffers() ? plain_Session_attach_buffer(session, address, size)
                         : attach(SESSION(Session_attach_buffer), address, size, false);
}

DEFINE(int, Session_attach_buffer_c, (MPI_Session session, void *address, MPI_Count size)) {
    return has_buffers() ? plain_Session_attach_buffer_c(session, address, size)
                         : attach(SESSION(Session_attach_buffer_c), address, size, false);
}

DEFINE(int, Session_detach_buffer, (MPI_Session session, void *address, int *size)) {
    return has_buffers() ? detached(plain_Session_detach_buffer(session, address, size), address)
                         : detach_int(SESSION(Session_detach_buffer), address, size);
}

DEFINE(int, Session_detach_buffer_c, (MPI_Session session, void *address, MPI_Count *size)) {
    return has_buffers() ? detached(plain_Session_detach_buffer_c(session, address, size), address)
                         : detach(SESSION(Session_detach_buffer_c), address, size);
}

DEFINE(int, Session_flush_buffer, (MPI_Session session)) {
    return has_buffers() ? plain_Session_flush_buffer(session)
                         : flush(SESSION(Session_flush_buffer));
}

DEFINE(int, Session_iflush_buffer, (MPI_Session session, MPI_Request *request)) {
    return has_buffers() ? plain_Session_iflush_buffer(session, request)
                         : completed(check(SESSION(Session_iflush_buffer)), request);
}

/* Finalising a session detaches its buffer. With no world, the last messages must leave now. */
DEFINE(int, Session_finalize, (MPI_Session * session)) {
    buffer *it = session ? take(ROLE_Session, *session) : NULL;
    int has_world = 0;
    PMPI_Initialized(&has_world);
    int code = drain(!has_world ? ANY_COMM : it ? MPI_COMM_NULL : NO_COMM);
    free(it);
    return code ? code : plain_Session_finalize(session);
}
