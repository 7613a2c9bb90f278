/* A message ends with the rank in the world, once. */
#include "suites.h"

static void says(const char *cause) {
    char expected[4000];
    snprintf(expected, sizeof expected, "%s (on rank %d)", cause, world_rank());
    if (strcmp(mpishim_last_error(), expected) != 0) {
        FAIL("the message is \"%s\", not \"%s\"", mpishim_last_error(), expected);
    }
}

/* As the first suite, it shows that no earlier call need have found MPI. */
void test_messages(void) {
    CHECK_ERR(mpishim_set_error(MPISHIM_ERR_COUNT, "a binding's own"), MPISHIM_ERR_COUNT);
    says("a binding's own");
    CHECK_ERR(mpishim_set_error(MPISHIM_ERR_COUNT, mpishim_last_error()), MPISHIM_ERR_COUNT);
    says("a binding's own");
    CHECK_ERR(mpishim_barrier(borrow(KIND(COMM), VALUE(MPI_COMM_NULL))), MPISHIM_ERR_HANDLE);
    says("the communicator is the null handle; this call needs a real one");

    /* A short one is kept in another place than a long one. */
    char text[600] = {0};
    for (size_t length = 0; length < sizeof text - 1; length++) {
        text[length] = 'x';
        CHECK_ERR(mpishim_set_error(MPISHIM_ERR_COUNT, text), MPISHIM_ERR_COUNT);
        says(text);
    }
}
