/* Info objects, shared with MPI in both directions. */
#include "suites.h"

static char value[MPISHIM_MAX_INFO_VALUE + 1];

static void check_hint(mpishim_handle info, const char *key, const char *expected) {
    int32_t found;
    CHECK_OK(mpishim_info_get(info, key, value, sizeof value, &found));
    CHECK_EQ(found, expected != NULL);
    CHECK(!found || strcmp(value, expected) == 0);
}

static void shared_with_mpi(mpishim_handle info) {
    MPI_Info native;
    char key[MPI_MAX_INFO_KEY + 1];
    CHECK_OK(mpishim_info_unwrap(info, &native));
    check_hint(info, "striping_unit", NULL);
    CHECK_OK(mpishim_info_set(info, "striping_unit", "1"));
    CHECK_OK(mpishim_info_set(info, "striping_unit", "4096"));
    check_hint(info, "striping_unit", "4096");
    CHECK_MPI(MPI_Info_get_nthkey(native, 0, key));
    CHECK(strcmp(key, "striping_unit") == 0);
    CHECK_MPI(MPI_Info_set(native, "title", "två ord"));
    check_hint(info, "title", "två ord");

    mpishim_handle copy;
    CHECK_OK(mpishim_dup(info, &copy));
    CHECK_OK(mpishim_info_set(copy, "title", "changed"));
    check_hint(copy, "striping_unit", "4096");
    check_hint(info, "title", "två ord");
    CHECK_OK(mpishim_free(&copy));
}

static void short_storage(mpishim_handle info) {
    int32_t found;
    memset(value, CANARY, sizeof value);
    CHECK_ERR(mpishim_info_get(info, "striping_unit", value, 4, &found), MPISHIM_ERR_RANGE);
    CHECK_ERR(mpishim_info_get(info, "striping_unit", value, 0, &found), MPISHIM_ERR_RANGE);
    CHECK(is_untouched(value, sizeof value));
    CHECK_OK(mpishim_info_get(info, "striping_unit", value, 5, &found));
    CHECK(strcmp(value, "4096") == 0 && is_untouched(value + 5, sizeof value - 5));
}

/* MPIs disagree by one on their limits, and end the job on a string beyond them. */
static void every_length(mpishim_handle info) {
    char text[MPISHIM_MAX_INFO_VALUE + 8] = "";
    for (size_t length = 0; length < sizeof text - 1; text[length++] = 'x') {
        CONTEXT("%zu characters", length);
        int32_t found;
        if (mpishim_info_set(info, text, "1") == MPISHIM_OK) {
            CHECK(length > 0 && length <= MPI_MAX_INFO_KEY);
            check_hint(info, text, "1");
        } else {
            CHECK(length == 0 || length >= MPI_MAX_INFO_KEY - 1);
            CHECK(mpishim_info_get(info, text, value, sizeof value, &found) || !found);
        }
        if (mpishim_info_set(info, "key", text) == MPISHIM_OK) {
            CHECK(length <= MPI_MAX_INFO_VAL);
            check_hint(info, "key", text);
        } else {
            CHECK(length == 0 || length >= MPI_MAX_INFO_VAL - 1);
        }
    }
}

static void bad_arguments(mpishim_handle info) {
    mpishim_handle null = ROUND_TRIP(INFO, MPI_INFO_NULL), self = ROUND_TRIP(COMM, MPI_COMM_SELF);
    int32_t found;
    CHECK_ERR(mpishim_info_set(info, NULL, "1"), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_info_set(info, "key", NULL), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_info_get(info, NULL, value, sizeof value, &found), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_info_get(info, "key", NULL, sizeof value, &found), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_info_get(info, "key", value, sizeof value, NULL), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_info_set(null, "key", "1"), MPISHIM_ERR_HANDLE);
    CHECK_ERR(mpishim_info_set(self, "key", "1"), MPISHIM_ERR_HANDLE);
    CHECK_ERR(mpishim_info_get(self, "key", value, sizeof value, &found), MPISHIM_ERR_HANDLE);
}

void test_info(void) {
    mpishim_handle info;
    CHECK_OK(mpishim_info_create(&info));
    shared_with_mpi(info);
    short_storage(info);
    every_length(info);
    bad_arguments(info);
    mpishim_handle stale = info;
    CHECK_OK(mpishim_free(&info));
    CHECK_ERR(mpishim_info_set(stale, "key", "1"), MPISHIM_ERR_FREED);
}
