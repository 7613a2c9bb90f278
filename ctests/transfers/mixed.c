/* The transfer tests that call MPI as well as mpishim. */
#include "mixed.h"

static const group groups[] = {
    {"plain_peers", test_plain_peers},
    {"own_datatypes", test_own_datatypes},
    {"intercommunicators", test_intercommunicators},
    {"borrowed_windows", test_borrowed_windows},
    {"records", test_records},
    {"one_type", test_one_type},
    {"shortfalls", test_shortfalls},
    {"errors", test_errors},
};

int main(int argc, char **argv) {
    (void)argc;
    return run_job(groups, LENGTH(groups), argv);
}
