/* Arrays of structs, and the rule that the two buffers of a call hold one type. */
#include "mixed.h"

#include <stddef.h>

/* Long enough for every MPI to cut a message into chunks. */
enum { COUNT = 5000, MOST_EXTENT = 72 };

typedef struct {
    const char *name;
    size_t length;
    int64_t extent;
    mpishim_field fields[3];
    int sizes[3];
} shape;

#define FIELD(offset, element) {offset, 1, MPISHIM_ELEMENT_##element}

static const shape aligned = {"aligned", 2, 16, {FIELD(0, FLOAT64), FIELD(8, INT32)}, {8, 4}};
static const shape packed = {"packed", 2, 12, {FIELD(0, FLOAT64), FIELD(8, INT32)}, {8, 4}};
static const shape swapped = {"swapped", 2, 16, {FIELD(0, INT32), FIELD(8, FLOAT64)}, {4, 8}};
static const shape spaced = {"complex",
                             3,
                             72,
                             {FIELD(0, COMPLEX128), FIELD(24, COMPLEX128), FIELD(48, COMPLEX128)},
                             {16, 16, 16}};

static unsigned char out[MAX_RANKS * COUNT * MOST_EXTENT], in[sizeof out], wanted[sizeof out];

static mpishim_handle datatype_of(const shape *s) {
    mpishim_handle type;
    CHECK_OK(mpishim_record_datatype(s->length, s->fields, s->extent, &type));
    return type;
}

static mpishim_buffer records_at(unsigned char *memory, const shape *s, int64_t count) {
    mpishim_buffer records, bytes = wrapped(memory, count * s->extent, MPISHIM_ELEMENT_BYTE);
    CHECK_OK(
        mpishim_buffer_section(&bytes, count, 0, (mpishim_handle[]){datatype_of(s)}, &records));
    return records;
}

#define RECORDS(...) ((mpishim_buffer[]){records_at(__VA_ARGS__)})

/* Writes the fields of a rank's records to the share with this index. */
static void write_share(unsigned char *memory, const shape *s, int index, int owner) {
    for (int i = 0; i < COUNT; i++) {
        unsigned char *record = memory + (index * COUNT + i) * s->extent;
        for (size_t field = 0; field < s->length; field++) {
            for (int byte = 0; byte < s->sizes[field]; byte++) {
                record[s->fields[field].offset + byte] =
                    1 + (i + 7 * byte + 31 * field + owner) % 250;
            }
        }
    }
}

/* Each share of `out` is this rank's. `in` is blank, and should get those of `first` onwards. */
static void prepare(const char *call, const shape *s, int first, int shares) {
    CONTEXT("%s of %s records", call, s->name);
    memset(in, 0, size * COUNT * s->extent);
    memset(wanted, 0, size * COUNT * s->extent);
    for (int index = 0; index < size; index++) {
        write_share(out, s, index, rank);
    }
    for (int index = 0; index < shares; index++) {
        write_share(wanted, s, index, first + index);
    }
}

#define CHECK_ARRIVED(s) CHECK(memcmp(in, wanted, size * COUNT * (s)->extent) == 0)

static mpishim_transfer transfer;
#define FINISHED(call) (CHECK_OK(call), CHECK_OK(mpishim_wait(&transfer, NULL)))

static void exchanges(const shape *s) {
    mpishim_buffer own = records_at(out, s, COUNT), all = records_at(out, s, size * COUNT);
    mpishim_buffer one = records_at(in, s, COUNT), each = records_at(in, s, size * COUNT);
    prepare("igather", s, 0, rank == 0 ? size : 0);
    FINISHED(mpishim_igather(comm, &own, &each, 0, &transfer));
    CHECK_ARRIVED(s);
    prepare("iscatter", s, 0, 1);
    FINISHED(mpishim_iscatter(comm, &all, &one, 0, &transfer));
    CHECK_ARRIVED(s);
    prepare("iallgather", s, 0, size);
    mpishim_result result = mpishim_iallgather(comm, &own, &each, &transfer);
    if (result == MPISHIM_ERR_UNSUPPORTED && s == &aligned && !running_on("Open MPI", "")) {
        CHECK_MESSAGE("use the blocking call");
        CHECK_OK(mpishim_allgather(comm, &own, &each));
    } else {
        FINISHED(result);
    }
    CHECK_ARRIVED(s);
    prepare("ialltoall in place", s, 0, size);
    for (int index = 0; index < size; index++) {
        write_share(in, s, index, rank);
    }
    FINISHED(mpishim_ialltoall(comm, NULL, &each, &transfer));
    CHECK_ARRIVED(s);
    prepare("sendrecv in place", s, previous, 1);
    write_share(in, s, 0, rank);
    mpishim_status status;
    CHECK_OK(mpishim_sendrecv(comm, NULL, next, 0, &one, previous, 0, &status));
    CHECK_EQ(status.count, COUNT);
    CHECK_ARRIVED(s);
}

static void from_bytes(void) {
    prepare("bytes", &aligned, previous, 1);
    write_share(out, &packed, 0, rank);
    mpishim_buffer bytes = wrapped(out, COUNT * packed.extent, MPISHIM_ELEMENT_BYTE);
    CHECK_OK(
        mpishim_sendrecv(comm, &bytes, next, 0, RECORDS(in, &aligned, COUNT), previous, 0, NULL));
    CHECK_ARRIVED(&aligned);
}

/* It does not commute, and leaves the lowest rank's records. */
static void keep_first(void *from, void *into, int *count, MPI_Datatype *type) {
    (void)type;
    for (int64_t at = 0; at < *count * aligned.extent; at += aligned.extent) {
        memcpy((char *)into + at, (char *)from + at, packed.extent);
    }
}

/* Odd ranks call MPI with a struct datatype of their own. */
static void plain_peers(void) {
    const shape *s = &aligned;
    MPI_Comm native = native_comm(comm);
    MPI_Datatype type;
    CHECK_MPI(MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 8},
                                     (MPI_Datatype[]){MPI_DOUBLE, MPI_INT}, &type));
    type = committed(type);
    MPI_Op op;
    mpishim_handle handle;
    mpishim_constant first;
    CHECK_MPI(MPI_Op_create(keep_first, 0, &op));
    CHECK_OK(mpishim_op_wrap(op, &handle));
    CHECK_OK(mpishim_op_constant(handle, &first));
    mpishim_buffer own = records_at(out, s, COUNT), one = records_at(in, s, COUNT);
    mpishim_buffer all = records_at(out, s, size * COUNT), each = records_at(in, s, size * COUNT);
#define EITHER(plain, ours) ((rank % 2 ? CHECK_MPI(plain) : CHECK_OK(ours)), CHECK_ARRIVED(s))
    prepare("a mixed sendrecv", s, previous, 1);
    EITHER(MPI_Sendrecv(out, COUNT, type, next, 0, in, COUNT, type, previous, 0, native,
                        MPI_STATUS_IGNORE),
           mpishim_sendrecv(comm, &own, next, 0, &one, previous, 0, NULL));
    prepare("a mixed allgather", s, 0, size);
    EITHER(MPI_Allgather(out, COUNT, type, in, COUNT, type, native),
           mpishim_allgather(comm, &own, &each));
    /* The plain ranks join in only if ours can. */
    prepare("a mixed iallgather", s, 0, size);
    mpishim_result trial = mpishim_iallgather(comm, &own, &each, &transfer);
    if (trial != MPISHIM_ERR_UNSUPPORTED) {
        FINISHED(trial);
        prepare("a mixed iallgather", s, 0, size);
        MPI_Request request;
        EITHER(MPI_Iallgather(out, COUNT, type, in, COUNT, type, native, &request) ||
                   MPI_Wait(&request, MPI_STATUS_IGNORE),
               mpishim_iallgather(comm, &own, &each, &transfer) || mpishim_wait(&transfer, NULL));
    }
    prepare("a mixed alltoall", s, 0, size);
    EITHER(MPI_Alltoall(out, COUNT, type, in, COUNT, type, native),
           mpishim_alltoall(comm, &all, &each));
    prepare("a mixed scan", s, 0, 1);
    EITHER(MPI_Scan(out, in, COUNT, type, op, native), mpishim_scan(comm, &own, &one, first));
    prepare("reduce-scatter", s, 0, 1);
    CHECK_OK(mpishim_reduce_scatter_block(comm, &all, &one, first));
    CHECK_ARRIVED(s);
    prepare("ireduce-scatter", s, 0, 1);
    const int64_t *counts = LIST(COUNT, COUNT, COUNT, COUNT, COUNT, COUNT, COUNT, COUNT);
    FINISHED(mpishim_ireduce_scatter(comm, &all, &one, size, counts, first, &transfer));
    CHECK_ARRIVED(s);
    CHECK_MPI(MPI_Op_free(&op));
    CHECK_MPI(MPI_Type_free(&type));
}

enum { GAP = 4096, WIDE = GAP + 16, FEW = 1024 };

static void add_after_gap(void *from, void *into, int *count, MPI_Datatype *type) {
    (void)type;
    for (int64_t at = GAP; at < *count * WIDE; at += WIDE) {
        *(double *)((char *)into + at) += *(double *)((char *)from + at);
    }
}

/* The sum of a field that is not the record's first. */
static void leading_gap(void) {
    CONTEXT("records that start with a gap");
    const shape late = {"late", 2, WIDE, {FIELD(GAP, FLOAT64), FIELD(GAP + 8, INT64)}, {8, 8}};
    double (*rows)[WIDE / 8] = calloc(2 * FEW, WIDE), (*sums)[WIDE / 8] = rows + FEW;
    for (int i = 0; i < FEW; i++) {
        rows[i][GAP / 8] = i;
    }
    MPI_Op op;
    CHECK_MPI(MPI_Op_create(add_after_gap, 1, &op));
    mpishim_buffer from = records_at((void *)rows, &late, FEW),
                   to = records_at((void *)sums, &late, FEW);
    CHECK_OK(mpishim_allreduce(comm, &from, &to, op));
    CHECK_OK(mpishim_allreduce(comm, NULL, &from, op));
    for (int i = 0; i < FEW; i++) {
        CHECK(sums[i][GAP / 8] == i * size && rows[i][GAP / 8] == i * size && sums[i][0] == 0);
    }
    CHECK_OK(mpishim_reduce(comm, &from, &to, op, size - 1));
    CHECK(rank != size - 1 || sums[FEW - 1][GAP / 8] == (FEW - 1) * size * size);
    REFUSED(mpishim_ireduce(comm, &from, &to, op, 0, &transfer), UNSUPPORTED, "iallreduce");
    CHECK_MPI(MPI_Op_free(&op));
    free(rows);
}

/* A shift along an array sends what it held before, also when MPI sends it in pieces. */
static void shift(int64_t count) {
    CONTEXT("a shift of %d records", (int)count);
    struct pair {
        double value;
        int32_t index;
    } *pairs = calloc(2 * count, sizeof *pairs), *later = pairs + count / 4;
    for (int i = 0; i < count; i++) {
        pairs[i] = (struct pair){rank, i};
    }
    CHECK_OK(mpishim_sendrecv(comm, RECORDS((void *)pairs, &aligned, count), next, 0,
                              RECORDS((void *)later, &aligned, count), previous, 0, NULL));
    for (int i = 0; i < count; i++) {
        CHECK(later[i].value == previous && later[i].index == i);
    }
    free(pairs);
}

/* Complex numbers 24 bytes apart, at an offset that on one rank goes into a datatype of ours. */
static void shifted_datatype(void) {
    CONTEXT("alltoallw on one rank");
    double from[6] = {1, 2, 3, 4, 5, 6}, to[10] = {0};
    MPI_Datatype field;
    CHECK_MPI(MPI_Type_create_resized(MPI_C_DOUBLE_COMPLEX, 0, 24, &field));
    field = committed(field);
    mpishim_handle types[] = {shim_type(MPI_C_DOUBLE_COMPLEX), shim_type(field)};
    mpishim_blocks sent = {1, LIST(3), LIST(0), types}, received = {1, LIST(3), LIST(8), types + 1};
    CHECK_OK(mpishim_alltoallw(predefined(MPISHIM_COMM_SELF), WRAP(from, FLOAT64), &sent,
                               WRAP(to, FLOAT64), &received));
    CHECK(memcmp(to, (double[]){0, 1, 2, 0, 3, 4, 0, 5, 6, 0}, sizeof to) == 0);
    CHECK_MPI(MPI_Type_free(&field));
}

static void limits(void) {
    CONTEXT("limits");
    mpishim_handle type, joined;
    mpishim_field *fields = calloc(MPISHIM_MAX_FIELDS + 1, sizeof *fields);
    for (int i = 0; i <= MPISHIM_MAX_FIELDS; i++) {
        fields[i] = (mpishim_field)FIELD(8 * i, FLOAT64);
    }
    int64_t extent = 8 * (MPISHIM_MAX_FIELDS + 1);
    REFUSED(mpishim_record_datatype(MPISHIM_MAX_FIELDS + 1, fields, extent, &type), TYPE,
            "at most");
    REFUSED(mpishim_record_datatype(0, fields, extent, &type), TYPE, "at least one");
    CHECK_OK(mpishim_record_datatype(MPISHIM_MAX_FIELDS, fields, extent, &type));
    fields->count = MPISHIM_MAX_FIELDS;
    CHECK_OK(mpishim_record_datatype(1, fields, extent, &joined));
    CHECK(native_type(type) == native_type(joined));
    fields->count = INT64_MAX / 4;
    REFUSED(mpishim_record_datatype(1, fields, INT64_MAX, &type), COUNT, "field 0");
    fields->count = INT64_C(1) << 32;
    CHECK_OK(mpishim_record_datatype(1, fields, 8 * fields->count, &type));
    MPI_Count nbytes;
    CHECK_MPI(MPI_Type_size_x(native_type(type), &nbytes));
    CHECK_EQ(nbytes, 8 * fields->count);
    free(fields);
}

void test_records(void) {
    exchanges(&aligned);
    exchanges(&packed);
    exchanges(&spaced);
    from_bytes();
    plain_peers();
    leading_gap();
    shift(100);
    shift(200000);
    shifted_datatype();
    limits();
}

/* Every call with two buffers, each of 48 bytes of data, gives this result. */
static void each_call(const mpishim_buffer *from, const mpishim_buffer *to, mpishim_result code) {
    mpishim_handle self = predefined(MPISHIM_COMM_SELF);
    int64_t counts[2];
    CHECK_OK(mpishim_buffer_size(from, &counts[0], NULL));
    CHECK_OK(mpishim_buffer_size(to, &counts[1], NULL));
    mpishim_blocks sent = {1, counts, NULL, NULL}, received = {1, counts + 1, NULL, NULL};
#define BOTH_FORMS(name, ...)                                                                      \
    (CHECK_ERR(mpishim_##name(self, __VA_ARGS__), code),                                           \
     CHECK_ERR(mpishim_i##name(self, __VA_ARGS__, &transfer), code),                               \
     code ? CHECK_MESSAGE(#name " must hold one type") : CHECK_OK(mpishim_wait(&transfer, NULL)))
    BOTH_FORMS(gather, from, to, 0);
    BOTH_FORMS(scatter, from, to, 0);
    BOTH_FORMS(allgather, from, to);
    BOTH_FORMS(alltoall, from, to);
    BOTH_FORMS(gatherv, from, to, &received, 0);
    BOTH_FORMS(scatterv, from, to, &sent, 0);
    BOTH_FORMS(allgatherv, from, to, &received);
    BOTH_FORMS(alltoallv, from, &sent, to, &received);
}

void test_one_type(void) {
    const shape doubles = {"doubles", 2, 24, {FIELD(0, FLOAT64), FIELD(16, FLOAT64)}, {8, 8}};
    mpishim_buffer own, bytes = wrapped(in, 48, MPISHIM_ELEMENT_BYTE);
    CHECK_OK(mpishim_buffer_section(&bytes, 6, 0, (mpishim_handle[]){shim_type(MPI_DOUBLE)}, &own));
#define PLAIN(memory, element) wrapped(memory, 48, MPISHIM_ELEMENT_##element)
    const struct {
        mpishim_buffer from, to;
        mpishim_result code;
    } pairs[] = {
        {PLAIN(out, FLOAT64), PLAIN(in, INT64), MPISHIM_ERR_TYPE},
        {PLAIN(out, FLOAT64), PLAIN(in, FLOAT32), MPISHIM_ERR_TYPE},
        {PLAIN(out, BOOL), PLAIN(in, FLOAT64), MPISHIM_ERR_TYPE},
        {PLAIN(out, INT8), PLAIN(in, UINT8), MPISHIM_ERR_TYPE},
        {records_at(out, &aligned, 4), records_at(in, &swapped, 4), MPISHIM_ERR_TYPE},
        {records_at(out, &aligned, 4), PLAIN(in, FLOAT64), MPISHIM_ERR_TYPE},
        {PLAIN(out, INT64), records_at(in, &doubles, 3), MPISHIM_ERR_TYPE},
        {PLAIN(out, FLOAT64), records_at(in, &doubles, 3), MPISHIM_OK},
        {records_at(out, &aligned, 4), records_at(in, &packed, 4), MPISHIM_OK},
        {records_at(out, &aligned, 4), bytes, MPISHIM_OK},
        {PLAIN(out, BYTE), PLAIN(in, FLOAT64), MPISHIM_OK},
        {PLAIN(out, INT64), own, MPISHIM_OK},
    };
    for (size_t i = 0; i < LENGTH(pairs); i++) {
        CONTEXT("pair %zu", i);
        each_call(&pairs[i].from, &pairs[i].to, pairs[i].code);
    }
    CHECK_ERR(mpishim_allgather(comm, &pairs[4].from, &pairs[4].to), MPISHIM_ERR_TYPE);
    CHECK_MESSAGE("(float64, int32) and `recv` holds records of (int32, float64)");
}
