/* What came after MPI 3.1 works, or says that the MPI lacks it. */
#include "suites.h"

static void versions(void) {
    int version, subversion, length;
    char text[MPI_MAX_LIBRARY_VERSION_STRING];
    mpishim_runtime runtime;
    CHECK_OK(mpishim_runtime_get(&runtime));
    CHECK_MPI(MPI_Get_version(&version, &subversion) || MPI_Get_library_version(text, &length));
    CHECK(version == runtime.mpi_version && subversion == runtime.mpi_subversion);
    CHECK(strstr(text, runtime.version));
}

static void large_counts(void) {
    const MPI_Count huge = INT64_C(3) << 30, counts[] = {1, 1, 1};
    const MPI_Aint places[] = {2, 1, 0};
    int all[3], room[3];
    MPI_Count found;
    MPI_Request request;
    MPI_Status status;
    MPI_Datatype type;
    CHECK_MPI(MPI_Iallgatherv_c(&rank, 1, MPI_INT, all, counts, places, MPI_INT, comm, &request));
    CHECK_MPI(MPI_Wait(&request, MPI_STATUS_IGNORE));
    CHECK(all[0] == 2 && all[1] == 1 && all[2] == 0);
    CHECK_MPI(MPI_Sendrecv_replace_c(all, 3, MPI_INT, right, 0, left, 0, comm, &status));
    CHECK(!MPI_Get_count_c(&status, MPI_INT, &found) && found == 3);

    /* These must not be cut to 32 bits. */
    CHECK_MPI(MPI_Sendrecv_c(all, 3, MPI_INT, right, 0, room, huge + huge, MPI_BYTE, left, 0, comm,
                             &status));
    CHECK(room[0] == 2 && !MPI_Get_count_c(&status, MPI_BYTE, &found) && found == sizeof room);
    for (MPI_Count count = INT32_MAX; count < 3 * huge; count += INT32_MAX - (count > huge)) {
        MPI_Count lower_bound, extent;
        CHECK_MPI(MPI_Type_contiguous_c(count, MPI_SHORT, &type) || MPI_Type_size_c(type, &found));
        CHECK_MPI(MPI_Type_get_extent_c(type, &lower_bound, &extent) || MPI_Type_free(&type));
        CHECK(found == 2 * count && lower_bound == 0 && extent == found);
    }
    if (ran(MPI_Pack_size_c(1 << 30, MPI_INT64_T, comm, &found), "MPI_Pack_size_c")) {
        CHECK(found >= INT64_C(8) << 30);
    }
    CHECK_MPI(MPI_Status_set_elements_c(&status, MPI_BYTE, 4 * huge));
    CHECK(!MPI_Get_count_c(&status, MPI_INT, &found) && found == huge);
}

static void persistent_collectives(void) {
    int ones[] = {1, 1, 1}, places[] = {0, 4, 8}, out[3] = {0}, in[3];
    MPI_Datatype types[] = {MPI_INT, MPI_INT, MPI_INT};
    MPI_Request request;
    if (!RAN_PERSISTENT(Alltoallw_init, out, ones, places, types, in, ones, places, types, comm,
                        MPI_INFO_NULL, &request)) {
        return;
    }
    for (int round = 0; round < 3; round++) {
        out[0] = out[1] = out[2] = 10 * round + rank;
        CHECK_MPI(MPI_Start(&request) || MPI_Wait(&request, MPI_STATUS_IGNORE));
        CHECK(in[0] == 10 * round && in[2] == 10 * round + 2);
    }
    CHECK_MPI(MPI_Request_free(&request));
}

/* The message is too long to leave at once. */
static void exchange(void) {
    static int data[100000];
    MPI_Request request;
    data[LENGTH(data) - 1] = rank;
    CHECK_MPI(
        MPI_Isendrecv_replace(data, LENGTH(data), MPI_INT, right, 4, left, 4, comm, &request));
    CHECK(!MPI_Wait(&request, MPI_STATUS_IGNORE) && data[LENGTH(data) - 1] == left);
}

static void hints(void) {
    MPI_Info info;
    MPI_Comm copy, node;
    MPI_Request request;
    int members;
    CHECK_MPI(MPI_Info_create_env(0, NULL, &info));
    CHECK_MPI(MPI_Comm_idup_with_info(comm, MPI_INFO_NULL, &copy, &request) ||
              MPI_Wait(&request, MPI_STATUS_IGNORE));
    CHECK_MPI(MPI_Info_set(info, "mpi_hw_resource_type", "mpi_shared_memory"));
    CHECK_MPI(MPI_Comm_split_type(copy, MPI_COMM_TYPE_HW_GUIDED, 0, info, &node));
    CHECK(!MPI_Comm_size(node, &members) && members >= 1);
    CHECK_MPI(MPI_Comm_free(&node) || MPI_Comm_free(&copy) || MPI_Info_free(&info));
}

static void gpu_queries(void) {
    int answer = -1;
    CHECK(!MPIX_GPU_query_support(MPIX_GPU_SUPPORT_CUDA, &answer) && answer == 0);
    CHECK(!MPIX_Query_cuda_support() && !MPIX_Query_rocm_support());
    CHECK_CLASS(MPIX_GPU_query_support(99, &answer), MPI_ERR_ARG);
}

static void partitions(void) {
    int out[] = {rank, 10 + rank}, in[2];
    MPI_Request requests[2];
    if (ran(MPI_Psend_init(out, 2, 1, MPI_INT, right, 0, comm, MPI_INFO_NULL, requests),
            "MPI_Psend_init")) {
        CHECK_MPI(MPI_Precv_init(in, 2, 1, MPI_INT, left, 0, comm, MPI_INFO_NULL, &requests[1]));
        CHECK_MPI(MPI_Startall(2, requests) || MPI_Pready(1, requests[0]) ||
                  MPI_Pready(0, requests[0]));
        CHECK_MPI(MPI_Waitall(2, requests, MPI_STATUSES_IGNORE));
        CHECK(in[0] == left && in[1] == 10 + left);
        CHECK_MPI(MPI_Request_free(&requests[0]) || MPI_Request_free(&requests[1]));
    }
}

static void sessions(void) {
    MPI_Session session;
    MPI_Group group;
    MPI_Comm made;
    int total;
    if (ran(MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_RETURN, &session), "MPI_Session_init")) {
        CHECK_MPI(MPI_Group_from_session_pset(session, "mpi://WORLD", &group));
        CHECK_MPI(
            MPI_Comm_create_from_group(group, "test", MPI_INFO_NULL, MPI_ERRORS_RETURN, &made));
        CHECK(!MPI_Allreduce(&rank, &total, 1, MPI_INT, MPI_SUM, made) && total == 3);
        CHECK_MPI(MPI_Group_free(&group) || MPI_Comm_free(&made) || MPI_Session_finalize(&session));
        CHECK(session == MPI_SESSION_NULL);
    }
}

/* The message is too long to leave at once, and its source is overwritten. */
static void automatic_buffer(void) {
    static int data[100000];
    void *address;
    int nbytes;
    data[LENGTH(data) - 1] = rank;
    CHECK_MPI(MPI_Comm_attach_buffer(comm, MPI_BUFFER_AUTOMATIC, 0));
    CHECK_MPI(MPI_Bsend(data, LENGTH(data), MPI_INT, right, 0, comm));
    data[LENGTH(data) - 1] = -1;
    CHECK_MPI(MPI_Barrier(comm) ||
              MPI_Recv(data, LENGTH(data), MPI_INT, left, 0, comm, MPI_STATUS_IGNORE));
    CHECK_MPI(MPI_Comm_detach_buffer(comm, &address, &nbytes));
    CHECK(data[LENGTH(data) - 1] == left && address == MPI_BUFFER_AUTOMATIC);
}

void test_newer(void) {
    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN));
    versions();
    large_counts();
    persistent_collectives();
    exchange();
    hints();
    gpu_queries();
    partitions();
    sessions();
    automatic_buffer();
    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_ARE_FATAL));
}
