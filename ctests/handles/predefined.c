/* Predefined and null handles, against mpi.h. */
#include "suites.h"

#define NAMED(kind, name) {#name, KIND(kind), MPISHIM_##name, VALUE(MPI_##name)}

static void named_constants(void) {
    const struct {
        const char *name;
        const struct kind *kind;
        mpishim_constant constant;
        uint64_t value;
    } rows[] = {
        NAMED(COMM, COMM_NULL),
        NAMED(COMM, COMM_WORLD),
        NAMED(COMM, COMM_SELF),
        NAMED(GROUP, GROUP_NULL),
        NAMED(GROUP, GROUP_EMPTY),
        NAMED(INFO, INFO_NULL),
        NAMED(INFO, INFO_ENV),
        NAMED(WIN, WIN_NULL),
        NAMED(DATATYPE, DATATYPE_NULL),
        NAMED(DATATYPE, BYTE),
        NAMED(DATATYPE, PACKED),
        NAMED(DATATYPE, CHAR),
        NAMED(DATATYPE, SIGNED_CHAR),
        NAMED(DATATYPE, UNSIGNED_CHAR),
        NAMED(DATATYPE, SHORT),
        NAMED(DATATYPE, UNSIGNED_SHORT),
        NAMED(DATATYPE, INT),
        NAMED(DATATYPE, UNSIGNED),
        NAMED(DATATYPE, LONG),
        NAMED(DATATYPE, UNSIGNED_LONG),
        NAMED(DATATYPE, LONG_LONG),
        NAMED(DATATYPE, UNSIGNED_LONG_LONG),
        NAMED(DATATYPE, FLOAT),
        NAMED(DATATYPE, DOUBLE),
        NAMED(DATATYPE, LONG_DOUBLE),
        NAMED(DATATYPE, INT8_T),
        NAMED(DATATYPE, INT16_T),
        NAMED(DATATYPE, INT32_T),
        NAMED(DATATYPE, INT64_T),
        NAMED(DATATYPE, UINT8_T),
        NAMED(DATATYPE, UINT16_T),
        NAMED(DATATYPE, UINT32_T),
        NAMED(DATATYPE, UINT64_T),
        NAMED(DATATYPE, C_BOOL),
        NAMED(DATATYPE, C_FLOAT_COMPLEX),
        NAMED(DATATYPE, C_DOUBLE_COMPLEX),
        NAMED(DATATYPE, C_LONG_DOUBLE_COMPLEX),
        NAMED(DATATYPE, INTEGER),
        NAMED(DATATYPE, REAL),
        NAMED(DATATYPE, DOUBLE_PRECISION),
        NAMED(DATATYPE, COMPLEX),
        NAMED(DATATYPE, DOUBLE_COMPLEX),
        NAMED(DATATYPE, LOGICAL),
        NAMED(OP, OP_NULL),
        NAMED(OP, SUM),
        NAMED(OP, PROD),
        NAMED(OP, MAX),
        NAMED(OP, MIN),
        NAMED(OP, LAND),
        NAMED(OP, LOR),
        NAMED(OP, LXOR),
        NAMED(OP, BAND),
        NAMED(OP, BOR),
        NAMED(OP, BXOR),
        NAMED(OP, REPLACE),
        NAMED(OP, NO_OP),
        NAMED(REQUEST, REQUEST_NULL),
        NAMED(MESSAGE, MESSAGE_NULL),
        NAMED(MESSAGE, MESSAGE_NO_PROC),
        NAMED(FILE, FILE_NULL),
        NAMED(ERRHANDLER, ERRHANDLER_NULL),
        NAMED(ERRHANDLER, ERRORS_ARE_FATAL),
        NAMED(ERRHANDLER, ERRORS_RETURN),
#ifdef MPI_SESSION_NULL
        NAMED(SESSION, SESSION_NULL),
#endif
    };
    for (size_t i = 0; i < LENGTH(rows); i++) {
        CONTEXT("MPI_%s", rows[i].name);
        mpishim_handle handle;
        CHECK_OK(mpishim_predefined(rows[i].constant, &handle));
        CHECK(mpishim_equal(handle, round_trip(rows[i].kind, rows[i].value)));
    }
}

/* mpishim has no name for these, and must take them all the same. */
static void other_constants(void) {
    const MPI_Datatype types[] = {MPI_WCHAR,
                                  MPI_AINT,
                                  MPI_OFFSET,
                                  MPI_COUNT,
                                  MPI_CHARACTER,
                                  MPI_CXX_BOOL,
                                  MPI_CXX_FLOAT_COMPLEX,
                                  MPI_CXX_DOUBLE_COMPLEX,
                                  MPI_CXX_LONG_DOUBLE_COMPLEX,
                                  MPI_FLOAT_INT,
                                  MPI_DOUBLE_INT,
                                  MPI_LONG_INT,
                                  MPI_SHORT_INT,
                                  MPI_LONG_DOUBLE_INT,
                                  MPI_2INT,
                                  MPI_2INTEGER,
                                  MPI_2REAL,
                                  MPI_2DOUBLE_PRECISION,
                                  MPI_INTEGER1,
                                  MPI_INTEGER2,
                                  MPI_INTEGER4,
                                  MPI_INTEGER8,
                                  MPI_REAL4,
                                  MPI_REAL8,
                                  MPI_REAL16,
                                  MPI_COMPLEX8,
                                  MPI_COMPLEX16,
                                  MPI_COMPLEX32};
    for (size_t i = 0; i < LENGTH(types); i++) {
        CONTEXT("unnamed datatype %zu", i);
        round_trip(KIND(DATATYPE), VALUE(types[i]));
    }
    ROUND_TRIP(OP, MPI_MINLOC);
    ROUND_TRIP(OP, MPI_MAXLOC);
#ifdef MPI_ERRORS_ABORT
    ROUND_TRIP(ERRHANDLER, MPI_ERRORS_ABORT);
#endif
}

static void sizes_and_nulls(void) {
    FOR_EACH_KIND(kind) {
        CONTEXT("%s", kind->name);
        size_t bytes;
        mpishim_handle null, other;
        CHECK_OK(mpishim_sizeof(kind->id, &bytes));
        CHECK_EQ(bytes, kind->bytes);
        CHECK_OK(mpishim_null(kind->id, &null));
        CHECK_EQ(mpishim_handleof(null), kind->null());
        FOR_EACH_KIND(other_kind) {
            CHECK_OK(mpishim_null(other_kind->id, &other));
            CHECK_EQ(mpishim_equal(null, other), kind == other_kind);
        }
    }
#ifndef MPI_SESSION_NULL
    mpishim_handle session;
    CHECK_ERR(mpishim_null(MPISHIM_KIND_SESSION, &session), MPISHIM_ERR_UNSUPPORTED);
    CHECK_ERR(mpishim_f2c(MPISHIM_KIND_SESSION, 0, &session), MPISHIM_ERR_UNSUPPORTED);
#endif
}

void test_predefined(void) {
    named_constants();
    other_constants();
    sizes_and_nulls();
    CHECK(!mpishim_equal(ROUND_TRIP(COMM, MPI_COMM_WORLD),
                         round_trip(KIND(COMM), VALUE(MPI_COMM_SELF))));
}
