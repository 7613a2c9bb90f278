/* Preloaded in place of an MPI's GPU queries. */
int query_answer;

int MPIX_Query_cuda_support(void) {
    return query_answer;
}

int MPIX_Query_rocm_support(void) {
    return query_answer;
}
