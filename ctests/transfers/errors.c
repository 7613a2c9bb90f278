/* Errors that only MPI can find. Owned objects return them, and borrowed ones keep their handler.
 */
#include "mixed.h"

#include "epochs.h"

/* The call returns MPI's error, with a portable class and MPI's own words. */
#define MPI_FAILS(call, class, words)                                                              \
    (CHECK_ERR(call, MPISHIM_ERR_MPI),                                                             \
     CHECK_EQ(mpishim_last_error_class(), MPISHIM_CLASS_##class), CHECK_MESSAGE(words))

/* Under the standard ABI, MPICH's own text can misname the class. */
#ifdef MPI_ABI_VERSION
#define TRUNCATED "error stack"
#else
#define TRUNCATED "runcat"
#endif

typedef enum { BLOCKING, WAIT, TEST, WAIT_ALL, PERSISTENT, SENDRECV, ENDINGS } ending;

/* Receives a message that is one element too long. The guards around the buffer must hold. */
static void truncate_message(scenario s, ending how) {
    CONTEXT("%s, ending %d", scenario_name(s), how);
    array *from = new_array(with_count(s, s.count + 1), 1), *to = new_array(s, 1);
    array *other = new_array(with_count(s, s.count + 1), BLANK);
    mpishim_transfer sending[2] = {0}, receiving[2] = {0};
    mpishim_result result = MPISHIM_OK;
    /* MPI takes one way when the message comes first, and another when the receive does. */
    if (how != SENDRECV && how != WAIT) {
        CHECK_OK(mpishim_send(comm, &from->buffer, next, 0, 0, &sending[0]));
    }
    if (how != BLOCKING && how != SENDRECV) {
        CHECK_OK(mpishim_recv(comm, &to->buffer, previous, 0,
                              how == PERSISTENT ? MPISHIM_MODE_PERSISTENT : 0, NULL,
                              &receiving[0]));
    }
    if (how == WAIT) {
        CHECK_OK(mpishim_send(comm, &from->buffer, next, 0, 0, &sending[0]));
    }
    if (how == BLOCKING) {
        result = mpishim_recv(comm, &to->buffer, previous, 0, 0, NULL, NULL);
    } else if (how == SENDRECV) {
        result = mpishim_sendrecv(comm, &from->buffer, next, 0, &to->buffer, previous, 0, NULL);
    } else if (how == TEST) {
        for (int32_t done = 0; !done && result == MPISHIM_OK;) {
            result = mpishim_test(&receiving[0], &done, NULL);
        }
    } else if (how == WAIT_ALL) {
        /* One failure does not keep the others from being delivered. */
        CHECK_OK(mpishim_send(comm, &from->buffer, next, 1, 0, &sending[1]));
        CHECK_OK(mpishim_recv(comm, &other->buffer, previous, 1, 0, NULL, &receiving[1]));
        result = mpishim_wait_all(2, receiving, NULL);
        expect_all(other, 1);
    } else {
        CHECK_OK(how == PERSISTENT ? mpishim_start(receiving[0]) : MPISHIM_OK);
        result = mpishim_wait(&receiving[0], NULL);
    }
    MPI_FAILS(result, TRUNCATE, TRUNCATED);
    CHECK_OK(how == PERSISTENT ? mpishim_transfer_free(&receiving[0]) : MPISHIM_OK);
    CHECK(receiving[0] == 0 && receiving[1] == 0);
    CHECK_OK(mpishim_wait_all(2, sending, NULL));
    CHECK_ARRAYS();
    free_arrays();
}

static int handled;

static void count_error(MPI_Comm *where, int *code, ...) {
    (void)where, (void)code;
    handled++;
}

static void check_handler(MPI_Comm on, MPI_Errhandler expected) {
    MPI_Errhandler handler;
    CHECK_MPI(MPI_Comm_get_errhandler(on, &handler));
    CHECK(handler == expected);
    CHECK_MPI(MPI_Errhandler_free(&handler));
}

static void borrowed_handler(void) {
    MPI_Comm native;
    MPI_Errhandler counting;
    CHECK_MPI(MPI_Comm_dup(MPI_COMM_WORLD, &native));
    CHECK_MPI(MPI_Comm_create_errhandler(count_error, &counting));
    CHECK_MPI(MPI_Comm_set_errhandler(native, counting));
    /* MPIs differ on what a call returns once the handler has, so only the handler is checked. */
    int32_t two[2] = {0}, one;
    mpishim_transfer sending;
    CHECK_OK(mpishim_send(shim_comm(native), WRAP(two, INT32), next, 0, 0, &sending));
    mpishim_recv(shim_comm(native), WRAP(one, INT32), previous, 0, 0, NULL, NULL);
    CHECK_OK(mpishim_wait(&sending, NULL));
    CHECK_EQ(handled, 1);
    check_handler(native, counting);
    CHECK_MPI(MPI_Errhandler_free(&counting));
    CHECK_MPI(MPI_Comm_free(&native));
    check_handler(MPI_COMM_WORLD, MPI_ERRORS_ARE_FATAL);
    check_handler(MPI_COMM_SELF, MPI_ERRORS_ARE_FATAL);
}

static void tag_limit(void) {
    int *limit, found, value = 0, other;
    CHECK_MPI(MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, &limit, &found));
    CHECK(found);
    CHECK_OK(mpishim_sendrecv(comm, WRAP(value, INT32), next, *limit, WRAP(other, INT32), previous,
                              *limit, NULL));
    if (*limit < INT32_MAX) {
        CHECK_ERR(mpishim_send(comm, WRAP(value, INT32), next, *limit + 1, 0, NULL),
                  MPISHIM_ERR_TAG);
        CHECK_EQ(mpishim_last_error_class(), 0);
    }
}

static void outside_an_epoch(void) {
    window w = open_window(CREATED, WINDOW_BYTES, 1);
    EACH_PLACEMENT(s) {
        array *a = new_array(s, 1);
        MPI_FAILS(mpishim_win_unlock(w.handle, next), RMA_SYNC, "RMA");
        if (s.on_device) {
            CHECK_ERR(mpishim_get(w.handle, &a->buffer, next, 0, NULL), MPISHIM_ERR_DEVICE);
        } else {
            MPI_FAILS(mpishim_get(w.handle, &a->buffer, next, 0, NULL), RMA_SYNC, "RMA");
        }
        /* The window still works, and the failed get delivers nothing later. */
        fill(a, 2);
        put_and_get(&w, s, UNLOCK);
    }
    close_window(&w);
}

static void set_default_handlers(MPI_Errhandler handler) {
    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_WORLD, handler));
    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_SELF, handler));
}

/* The exceptions are faults of the MPIs themselves; see docs/reference/known-issues.md. */
static void truncation(void) {
    const int open_mpi = running_on("Open MPI", "");
    EACH_PLACEMENT(s) {
        for (ending how = 0; how < ENDINGS; how++) {
            /* Open MPI writes all of a large message into memory that it is given as it is, and
               only then reports that it was too long. */
            if (open_mpi && is_large(s) && how != BLOCKING && s.layout == DENSE && !s.on_device) {
                continue;
            }
            /* The others report a request's error on the world or on self. */
            int misreported = !open_mpi && how != BLOCKING && how != SENDRECV;
            set_default_handlers(misreported ? MPI_ERRORS_RETURN : MPI_ERRORS_ARE_FATAL);
            truncate_message(s, how);
        }
    }
    set_default_handlers(MPI_ERRORS_ARE_FATAL);
}

void test_errors(void) {
    borrowed_handler();
    tag_limit();
    outside_an_epoch();
    truncation();
}
