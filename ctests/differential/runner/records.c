/* Records. A buffer's `fields` are triples of an offset, a count and an element's position. */
#include "runner.h"

enum { MOST_FIELDS = 16 };

/* The bytes of data in the program's records that have gaps. All of those have one layout. */
static struct {
    int length, offsets[MOST_FIELDS], sizes[MOST_FIELDS];
} gapped;

static int length_of(const Buffer *b) {
    return list(b->declaration, "fields").length / 3;
}

static const int64_t *field_of(const Buffer *b, int index) {
    return list(b->declaration, "fields").numbers + 3 * index;
}

static int bytes_in(const int64_t *field) {
    return (int)field[1] * element_at((int)field[2]).size;
}

static MPI_Datatype datatype_of(const Buffer *b, bool as_bytes) {
    int counts[MOST_FIELDS];
    MPI_Aint offsets[MOST_FIELDS];
    MPI_Datatype types[MOST_FIELDS], fields, record;
    for (int i = 0; i < length_of(b); i++) {
        const int64_t *field = field_of(b, i);
        offsets[i] = field[0];
        counts[i] = as_bytes ? bytes_in(field) : (int)field[1];
        types[i] = as_bytes ? MPI_BYTE : element_at((int)field[2]).type;
    }
    MPI(Type_create_struct, length_of(b), counts, offsets, types, &fields);
    MPI(Type_create_resized, fields, 0, b->size, &record);
    MPI(Type_free, &fields);
    MPI(Type_commit, &record);
    return record;
}

void declare_record(Buffer *b) {
    if (length_of(b) > MOST_FIELDS) {
        give_up("script", "the record has too many fields");
    }
    b->element = MPISHIM_ELEMENT_BYTE;
    b->size = number(b->declaration, "extent");
    b->data_size = 0;
    for (int i = 0; i < length_of(b); i++) {
        b->data_size += bytes_in(field_of(b, i));
    }
    for (int i = 0; i < length_of(b) && b->data_size < b->size; i++) {
        gapped.length = length_of(b);
        gapped.offsets[i] = (int)field_of(b, i)[0];
        gapped.sizes[i] = bytes_in(field_of(b, i));
    }
    /* Only one of bytes is right on every MPI, so the first pass has no other. */
    b->type = datatype_of(b, true);
    b->structure = datatype_of(b, false);
}

mpishim_handle record_handle(const Buffer *b) {
    mpishim_field fields[MOST_FIELDS];
    for (int i = 0; i < length_of(b); i++) {
        const int64_t *field = field_of(b, i);
        fields[i] = (mpishim_field){field[0], field[1], element_at((int)field[2]).element};
    }
    mpishim_handle handle;
    SHIM(record_datatype, (size_t)length_of(b), fields, b->size, &handle);
    return handle;
}

bool is_in_a_field(int offset) {
    bool found = false;
    for (int i = 0; i < gapped.length; i++) {
        found |= offset >= gapped.offsets[i] && offset < gapped.offsets[i] + gapped.sizes[i];
    }
    return found;
}
