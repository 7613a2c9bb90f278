/* The cache as the portable library and the guard use it. mpishim_verify reads it as they do. Every
   object here is made and freed with plain MPI, as another binding would. */
#include "suites.h"

mpishim_result mpishim_check_handle_(mpishim_kind kind, uint64_t value);
mpishim_result mpishim_check_integer_(mpishim_kind kind, int32_t integer, uint64_t *value);
void mpishim_note_new_(mpishim_kind kind, uint64_t value);

static mpishim_result verify(const struct kind *kind, uint64_t value) {
    return mpishim_verify(kind->id, value, 0, &(uint64_t){0});
}

enum way { BY_VALUE, BY_INTEGER, AS_NEW };

static uint64_t make_cached(const struct kind *kind, enum way way) {
    uint64_t value = kind->make(), found = value;
    if (way == AS_NEW) {
        mpishim_note_new_(kind->id, value);
    } else {
        CHECK_OK(way == BY_VALUE ? mpishim_check_handle_(kind->id, value)
                                 : mpishim_check_integer_(kind->id, kind->c2f(value), &found));
    }
    CHECK_EQ(found, value);
    CHECK_OK(verify(kind, value));
    return value;
}

/* docs/reference/checks.md has the exceptions. */
static bool shows_its_end(const struct kind *kind) {
    return THIS_ABI == MPISHIM_ABI_OPEN_MPI ? kind != KIND(REQUEST) && kind != KIND(MESSAGE)
                                            : kind != KIND(FILE);
}

static void freed_behind_our_back(const struct kind *kind, enum way way) {
    /* MPICH's first few objects of a kind lie apart from the rest. */
    uint64_t values[12];
    int32_t integers[LENGTH(values)];
    for (size_t i = 0; i < LENGTH(values); i++) {
        values[i] = make_cached(kind, way);
        integers[i] = kind->c2f(values[i]);
        if (kind == KIND(INFO) && i % 2) {
            CHECK_MPI(MPI_Info_set(AS(MPI_Info, values[i]), "key", "value"));
            CHECK_OK(mpishim_check_handle_(kind->id, values[i]));
        }
        CHECK(verify(kind == KIND(OP) ? KIND(GROUP) : KIND(OP), values[i]) != MPISHIM_OK);
    }
    for (size_t i = 0; i < LENGTH(values); i++) {
        CHECK_OK(verify(kind, values[i]));
        kind->destroy(values[i]);
        if (shows_its_end(kind)) {
            CHECK_ERR(verify(kind, values[i]), MPISHIM_ERR_HANDLE);
            CHECK(mpishim_verify(kind->id, (uint64_t)integers[i], 1, &(uint64_t){0}) != MPISHIM_OK);
        }
    }
}

/* Open MPI's table cannot expose a freed datatype that never had a Fortran integer. Its class is
   left where malloc joins the block to a free one before it, and a size may then stand for its
   count. */
static void remains_of_an_unnumbered_datatype(void) {
    enum { MANY = 64 };
    const struct kind *kind = KIND(DATATYPE);
    uint64_t values[MANY];
    for (size_t i = 0; i < MANY; i++) {
        values[i] = make_cached(kind, AS_NEW);
    }
    const uint64_t class = *(uint64_t *)values[0];
    /* It keeps the heap from shrinking. */
    uint64_t last = kind->make();
    for (size_t i = 0; i < MANY; i++) {
        kind->destroy(values[i]);
    }
    for (size_t i = 0; i < MANY; i++) {
        CHECK(*(volatile uint64_t *)values[i] != class);
    }
    kind->destroy(last);
}

/* Unlike its other requests, Open MPI frees these. */
static void generalized_request(void) {
    MPI_Request request;
    CHECK_MPI(start_generalized(&request));
    const uint64_t value = VALUE(request);
    mpishim_note_new_(MPISHIM_KIND_REQUEST, value);
    CHECK_OK(mpishim_check_handle_(MPISHIM_KIND_REQUEST, value));
    CHECK_MPI(MPI_Grequest_complete(request) || MPI_Wait(&request, MPI_STATUS_IGNORE));
    CHECK_ERR(verify(KIND(REQUEST), value), MPISHIM_ERR_HANDLE);
}

/* Behind an attribute with a later key, MPICH adds a window's attribute again in place of replacing
 * it. */
static void window_keeps_its_attributes(void) {
    int key, is_found;
    void *found;
    CHECK_MPI(MPI_Win_create_keyval(MPI_WIN_NULL_COPY_FN, MPI_WIN_NULL_DELETE_FN, &key, NULL));
    MPI_Win win = AS(MPI_Win, make_cached(KIND(WIN), BY_VALUE));
    CHECK_MPI(MPI_Win_set_attr(win, key, &key) || MPI_Win_set_attr(win, key, &found));
    CHECK_MPI(MPI_Win_delete_attr(win, key) || MPI_Win_get_attr(win, key, &found, &is_found));
    CHECK(!is_found);
    CHECK_MPI(MPI_Win_free(&win) || MPI_Win_free_keyval(&key));
}

void test_cache(void) {
    window_keeps_its_attributes();
    FOR_EACH_KIND(kind) {
        for (enum way way = BY_VALUE; way <= AS_NEW; way++) {
            CONTEXT("%s, way %d", kind->name, way);
            freed_behind_our_back(kind, way);
        }
    }
    generalized_request();
    if (THIS_ABI == MPISHIM_ABI_OPEN_MPI) {
        remains_of_an_unnumbered_datatype();
    }
}
