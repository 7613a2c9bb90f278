/* Assertions for the C and C++ tests. Include it after mpishim.h.

   A failure prints where and why, then exits without MPI_Finalize, which would wait for the other
   ranks; the launcher ends them. */
#ifndef MPISHIM_TESTS_CHECK_H
#define MPISHIM_TESTS_CHECK_H

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The condition holds. */
#define CHECK(condition) ((condition) ? (void)0 : FAIL("%s is false", #condition))

/* Two integers are equal. */
#define CHECK_EQ(actual, expected)                                                                 \
    check_equal(__FILE__, __LINE__, #actual, (long long)(actual), (long long)(expected))

/* An mpishim call succeeds. */
#define CHECK_OK(call) check_result(__FILE__, __LINE__, #call, (call), MPISHIM_OK)

/* An mpishim call fails with this code, and leaves a message. */
#define CHECK_ERR(call, code) check_result(__FILE__, __LINE__, #call, (call), (code))

/* The last error's message contains this text. */
#define CHECK_MESSAGE(text)                                                                        \
    (strstr(mpishim_last_error(), (text))                                                          \
         ? (void)0                                                                                 \
         : FAIL("the message lacks \"%s\": %s", (text), mpishim_last_error()))

/* An MPI call succeeds. */
#define CHECK_MPI(call) CHECK_EQ(call, MPI_SUCCESS)

/* Fails with a printf-style reason. */
#define FAIL(...) check_fail(__FILE__, __LINE__, __VA_ARGS__)

/* Names the case that a loop is in, printf-style, for any failure later on this thread. */
#define CONTEXT(...) ((void)snprintf(check_context, sizeof check_context, __VA_ARGS__))

/* The number of elements in an array. */
#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

/* Weak, so that all the files of a program share one. */
__attribute__((weak)) __thread char check_context[256];

__attribute__((noreturn, format(printf, 3, 4))) static inline void
check_fail(const char *file, int line, const char *format, ...) {
    char reason[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    const char *context = check_context;
    fprintf(stderr, "%s:%d: %s%s%s\n", file, line, context, *context ? ": " : "", reason);
    fflush(NULL);
    _Exit(EXIT_FAILURE);
}

static inline void check_equal(const char *file, int line, const char *text, long long actual,
                               long long expected) {
    if (actual != expected) {
        check_fail(file, line, "%s is %lld, not %lld", text, actual, expected);
    }
}

static inline void check_result(const char *file, int line, const char *call, mpishim_result actual,
                                mpishim_result expected) {
    const char *message = actual == MPISHIM_OK ? "" : mpishim_last_error();
    if (actual != expected) {
        check_fail(file, line, "%s gave %s, not %s. %s", call, mpishim_result_name(actual),
                   mpishim_result_name(expected), message);
    }
    if (actual != MPISHIM_OK && *message == '\0') {
        check_fail(file, line, "%s failed with no message", call);
    }
}

#endif
