/* The transfer tests that need no mpi.h: one executable runs under every MPI. */
#include "job.h"

static const group groups[] = {
    {"point_to_point", test_point_to_point},
    {"requests", test_requests},
    {"collectives", test_collectives},
    {"reductions", test_reductions},
    {"one_sided", test_one_sided},
    {"atomics", test_atomics},
    {"windows", test_windows},
    {"refusals", test_refusals},
};

int main(int argc, char **argv) {
    (void)argc;
    return run_job(groups, LENGTH(groups), argv);
}
