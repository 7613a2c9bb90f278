/* Runs the steps on its command line, and prints "STEP<tab>RESULT<tab>MESSAGE" for each.
   It has no mpi.h, so it serves every MPI; `dlopen` or `init` brings one in. */
#include <dlfcn.h>

#include <mpishim.h>

#include "../check.h"

static mpishim_result use(void) {
    mpishim_handle world, copy;
    mpishim_result result = mpishim_predefined(MPISHIM_COMM_WORLD, &world);
    result = result ? result : mpishim_dup(world, &copy);
    return result ? result : mpishim_free(&copy);
}

static const char *or_null(const char *word) {
    return strcmp(word, "-") == 0 ? NULL : word;
}

int main(int argc, char **argv) {
    (void)argc;
    for (char **word = argv + 1; *word; word++) {
        const char *step = *word;
        mpishim_result result = MPISHIM_OK;
        if (strcmp(step, "init") == 0) {
            result = mpishim_init(MPISHIM_THREAD_SINGLE, NULL);
        } else if (strcmp(step, "check") == 0) {
            result = mpishim_check();
        } else if (strcmp(step, "use") == 0) {
            result = use();
        } else if (strcmp(step, "load") == 0) {
            result = mpishim_check_library(*++word);
        } else if (strcmp(step, "dlopen") == 0) {
            CHECK(dlopen(*++word, RTLD_NOW | RTLD_LOCAL));
        } else if (strcmp(step, "global") == 0) {
            CHECK(dlopen(*++word, RTLD_NOW | RTLD_GLOBAL));
        } else if (strcmp(step, "finalize") == 0) {
            result = mpishim_finalize();
        } else if (strcmp(step, "shell") == 0) {
            CHECK_EQ(system(*++word), 0);
        } else if (strcmp(step, "absent") == 0) {
            CHECK(!dlopen(*++word, RTLD_NOW | RTLD_NOLOAD));
        } else if (strcmp(step, "require") == 0) {
            result = mpishim_require(or_null(word[1]), or_null(word[2]));
            word += 2;
        } else {
            FAIL("no step is called %s", step);
        }
        printf("%s\t%s\t%s\n", step, mpishim_result_name(result),
               result ? mpishim_last_error() : "");
        fflush(stdout);
    }
    CHECK_OK(mpishim_finalize());
    return 0;
}
