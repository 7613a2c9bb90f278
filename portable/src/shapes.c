#include "shapes.h"

static int ask(const call *call, function question, native comm) {
    int answer = 0;
    if (!call->refusal && comm != NATIVE(COMM_NULL)) {
        mpi.own[question](comm, &answer);
    }
    return answer;
}

int count_members(const call *call, native comm) {
    return ask(call, FUNCTION_Comm_size, comm);
}

int count_peers(const call *call, native comm) {
    bool is_inter = ask(call, FUNCTION_Comm_test_inter, comm);
    return ask(call, is_inter ? FUNCTION_Comm_remote_size : FUNCTION_Comm_size, comm);
}

static int count_neighbours(const call *call, native comm, bool outward) {
    int topology = ask(call, FUNCTION_Topo_test, comm), in = 0, out = 0, is_weighted;
    if (topology == NATIVE(CART)) {
        in = out = 2 * ask(call, FUNCTION_Cartdim_get, comm);
    } else if (topology == NATIVE(GRAPH)) {
        ASK(Graph_neighbors_count, comm, ask(call, FUNCTION_Comm_rank, comm), &in);
        out = in;
    } else if (topology == NATIVE(DIST_GRAPH)) {
        ASK(Dist_graph_neighbors_count, comm, &in, &out, &is_weighted);
    }
    return outward ? out : in;
}

int count_sources(const call *call, native comm) {
    return count_neighbours(call, comm, false);
}

int count_destinations(const call *call, native comm) {
    return count_neighbours(call, comm, true);
}

int64_t sum(const int *terms, int count) {
    int64_t total = 0;
    for (int i = 0; terms && i < count; i++) {
        total += terms[i] > 0 ? terms[i] : 0;
    }
    return total;
}

bool is_root(const call *call, native comm, int root) {
    return root == MPI_ROOT || (root >= 0 && !ask(call, FUNCTION_Comm_test_inter, comm) &&
                                ask(call, FUNCTION_Comm_rank, comm) == root);
}

bool is_leader(const call *call, native group, int leader) {
    int rank = MPI_UNDEFINED;
    if (!call->refusal && group != NATIVE(GROUP_NULL)) {
        ASK(Group_rank, group, &rank);
    }
    return rank == leader;
}
