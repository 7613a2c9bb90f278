/* Operations, attributes, error handlers and generalised requests. */
#include "suites.h"

static int calls;
static MPI_Datatype expected_type;

/* Writes the digits of both sides one after the other, which does not commute. */
static void join(void *in, void *inout, int *count, MPI_Datatype *type) {
    CHECK(*type == expected_type && *count == 1);
    int *first = in, *second = inout;
    *second += *first * (*second < 10 ? 10 : 100);
}

static void subtract(void *in, void *inout, int *count, MPI_Datatype *type) {
    (void)count, (void)type;
    *(int *)inout -= *(int *)in;
}

static bool is_open_mpi_3(void) {
    return !mpishim_require("Open MPI", NULL) && mpishim_require("Open MPI", "4");
}

static void operations(void) {
    MPI_Op joining, subtracting;
    MPI_Datatype types[] = {MPI_INT, MPI_DATATYPE_NULL};
    MPI_Request request;
    int digit = rank + 1, result = 50;
    CHECK_MPI(MPI_Op_create(join, 0, &joining) || MPI_Op_create(subtract, 1, &subtracting));
    CHECK_MPI(MPI_Reduce_local(&digit, &result, 1, MPI_INT, subtracting));
    CHECK_EQ(result, 50 - digit);
    CHECK_MPI(MPI_Type_contiguous(1, MPI_INT, &types[1]) || MPI_Type_commit(&types[1]));
    for (int i = 0; i < 2; i++) {
        expected_type = types[i];
        CHECK_MPI(MPI_Iallreduce(&digit, &result, 1, types[i], joining, comm, &request));
        /* MPI still calls an operation that was freed after the start. Open MPI 3 crashes. */
        CHECK_MPI((i && !is_open_mpi_3() && MPI_Op_free(&joining)) ||
                  MPI_Wait(&request, MPI_STATUS_IGNORE));
        CHECK_EQ(result, 123);
    }
    CHECK_MPI(MPI_Op_free(&subtracting) || MPI_Type_free(&types[1]));
}

static int key;

static int copy(MPI_Comm old, int given_key, void *state, void *in, void *out, int *flag) {
    CHECK(old == MPI_COMM_SELF && given_key == key && state == &calls);
    *(char **)out = (char *)in + 1;
    *flag = 1;
    return MPI_SUCCESS;
}

static int delete(MPI_Comm old, int given_key, void *value, void *state) {
    int members;
    CHECK(given_key == key && state == &calls && !MPI_Comm_size(old, &members) && members == 1);
    calls += *(char *)value;
    return MPI_SUCCESS;
}

static void attributes(void) {
    static char values[] = {1, 10};
    int *number, found, copied, dropped;
    void *value;
    MPI_Comm twin;
    CHECK(!MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, &number, &found) && found &&
          *number >= 32767);
    CHECK_MPI(MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_IO, &number, &found));
    CHECK(!found || *number == MPI_ANY_SOURCE || *number >= 0);

    calls = 0;
    CHECK_MPI(MPI_Comm_create_keyval(copy, delete, &key, &calls));
    CHECK_MPI(MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, &copied, NULL));
    CHECK_MPI(
        MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, MPI_COMM_NULL_DELETE_FN, &dropped, NULL));
    for (int i = 0; i < 3; i++) {
        CHECK_MPI(MPI_Comm_set_attr(MPI_COMM_SELF, (int[]){key, copied, dropped}[i], values));
    }
    CHECK_MPI(MPI_Comm_dup(MPI_COMM_SELF, &twin));
    CHECK(!MPI_Comm_get_attr(twin, key, &value, &found) && found && value == values + 1);
    CHECK(!MPI_Comm_get_attr(twin, copied, &value, &found) && found && value == values);
    CHECK(!MPI_Comm_get_attr(twin, dropped, &value, &found) && !found);
    CHECK_MPI(MPI_Comm_free(&twin) || MPI_Comm_delete_attr(MPI_COMM_SELF, key) ||
              MPI_Comm_free_keyval(&key));
    CHECK(calls == 11 && key == MPI_KEYVAL_INVALID);
}

/* Open MPI counts its keys through the numbers of the standard's predefined ones. */
static void many_keys(void) {
    static int keys[700];
    for (size_t i = 0; i < LENGTH(keys); i++) {
        void *value;
        int found;
        CHECK_MPI(
            MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, MPI_COMM_NULL_DELETE_FN, &keys[i], NULL));
        CHECK(keys[i] != MPI_TAG_UB && keys[i] != MPI_WIN_BASE && keys[i] != MPI_KEYVAL_INVALID);
        CHECK_MPI(MPI_Comm_set_attr(comm, keys[i], &keys[i]) ||
                  MPI_Comm_get_attr(comm, keys[i], &value, &found));
        CHECK(found && value == &keys[i] && !MPI_Comm_delete_attr(comm, keys[i]));
    }
    for (size_t i = 0; i < LENGTH(keys); i++) {
        CHECK_MPI(MPI_Comm_free_keyval(&keys[i]));
    }
}

static int last_code;

static void on_error(MPI_Comm *culprit, int *code, ...) {
    CHECK(*culprit == comm);
    last_code = *code;
}

static void error_handlers(void) {
    MPI_Errhandler handler, before;
    int class, code, length, *last, found;
    char text[MPI_MAX_ERROR_STRING];
    CHECK_MPI(MPI_Comm_get_errhandler(comm, &before) ||
              MPI_Comm_create_errhandler(on_error, &handler));
    CHECK_MPI(MPI_Comm_set_errhandler(comm, handler) || MPI_Errhandler_free(&handler));
    MPI_Send(&size, 1, MPI_INT, size, 0, comm);
    CHECK_CLASS(last_code, MPI_ERR_RANK);
    CHECK_MPI(MPI_Add_error_class(&class) || MPI_Add_error_code(class, &code) ||
              MPI_Add_error_string(code, "ours"));
    CHECK_MPI(MPI_Comm_call_errhandler(comm, code) || MPI_Error_string(last_code, text, &length));
    CHECK(last_code == code && class_of(code) == class && !strcmp(text, "ours"));
    CHECK(!MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_LASTUSEDCODE, &last, &found) && *last >= class);
    CHECK(before == MPI_ERRORS_RETURN && !MPI_Comm_set_errhandler(comm, before) &&
          !MPI_Errhandler_free(&before));
}

static int query(void *state, MPI_Status *status) {
    status->MPI_SOURCE = MPI_PROC_NULL;
    status->MPI_TAG = *(int *)state;
    return MPI_Status_set_elements(status, MPI_INT, 5) || MPI_Status_set_cancelled(status, 0);
}

static int count_call(void *state) {
    (void)state;
    calls++;
    return MPI_SUCCESS;
}

static int cancel(void *state, int is_complete) {
    CHECK(!is_complete);
    return count_call(state);
}

static void generalised_requests(void) {
    MPI_Request request;
    MPI_Status status;
    int tag = 12, count;
    calls = 0;
    CHECK_MPI(MPI_Grequest_start(query, count_call, cancel, &tag, &request) ||
              MPI_Cancel(&request));
    CHECK_MPI(MPI_Grequest_complete(request) || MPI_Wait(&request, &status) ||
              MPI_Get_count(&status, MPI_INT, &count));
    CHECK(calls == 2 && status.MPI_SOURCE == MPI_PROC_NULL && status.MPI_TAG == 12 && count == 5);
}

void test_callbacks(void) {
    operations();
    attributes();
    many_keys();
    error_handlers();
    generalised_requests();
}
