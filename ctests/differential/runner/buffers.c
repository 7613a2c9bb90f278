#include "runner.h"

Buffer buffers[MAX_IDS];
int buffer_count;

static _Thread_local mpishim_buffer descriptions[4];
static _Thread_local int described;

/* Elements that MPI has no name for are runs of bytes. */
static MPI_Datatype opaque(int size) {
    static MPI_Datatype types[33];
    static bool made[33];
    if (!made[size]) {
        made[size] = true;
        MPI(Type_contiguous, size, MPI_BYTE, &types[size]);
        MPI(Type_commit, &types[size]);
    }
    return types[size];
}

Element element_at(int position) {
    const struct {
        mpishim_element element;
        MPI_Datatype type;
    } elements[] = {
        {MPISHIM_ELEMENT_BYTE, MPI_BYTE},
        {MPISHIM_ELEMENT_INT8, MPI_SIGNED_CHAR},
        {MPISHIM_ELEMENT_INT16, MPI_SHORT},
        {MPISHIM_ELEMENT_INT32, MPI_INT},
        {MPISHIM_ELEMENT_INT64, MPI_LONG_LONG},
        {MPISHIM_ELEMENT_FLOAT32, MPI_FLOAT},
        {MPISHIM_ELEMENT_FLOAT64, MPI_DOUBLE},
        {MPISHIM_ELEMENT_COMPLEX64, MPI_C_FLOAT_COMPLEX},
        {MPISHIM_ELEMENT_COMPLEX128, MPI_C_DOUBLE_COMPLEX},
        {MPISHIM_ELEMENT_FLOAT16, opaque(2)},
        {MPISHIM_ELEMENT_COMPLEX256, opaque(32)},
    };
    Element it = {elements[position].element, elements[position].type, 0};
    MPI(Type_size, it.type, &it.size);
    return it;
}

static void set_element(Buffer *b, const Step *step) {
    if (is_record(b)) {
        declare_record(b);
        return;
    }
    Element it =
        element_at(choice(step, "element",
                          "byte int8 int16 int32 int64 float32 float64 complex64 complex128 "
                          "float16 complex256"));
    b->element = it.element;
    b->structure = b->type = it.type;
    b->data_size = b->size = it.size;
}

/* A datatype for the dimensions from `first` on, whose extent is the step between two of them. */
static void make_custom(Buffer *b, int first) {
    MPI_Datatype type, inner;
    MPI(Type_contiguous, 1, b->type, &type);
    for (int dim = b->ndim - 1; dim >= first; dim--) {
        inner = type;
        MPI(Type_create_hvector, (int)b->shape[dim], 1, b->strides[dim], inner, &type);
        MPI(Type_free, &inner);
        b->per_item *= b->shape[dim];
    }
    if (first) {
        inner = type;
        MPI(Type_create_resized, inner, 0, b->strides[0], &type);
        MPI(Type_free, &inner);
    }
    MPI(Type_commit, &type);
    b->custom = type;
}

void declare_buffer(Step *step) {
    int64_t id = number(step, "id");
    Field shape = list(step, "shape"), strides = list(step, "strides");
    if (id >= MAX_IDS || shape.length > MPISHIM_MAX_DIMS || shape.length != strides.length) {
        give_up("script", "a bad buffer");
    }
    buffer_count = id < buffer_count ? buffer_count : (int)id + 1;
    Buffer *b = &buffers[id];
    *b = (Buffer){.place = choice(step, "place", PLACE_NAMES), .ndim = shape.length};
    b->declaration = step;
    set_element(b, step);
    b->count = b->per_item = 1;
    b->low = b->offset = number(step, "offset");
    b->high = b->low + b->size;
    for (int dim = 0; dim < b->ndim; dim++) {
        b->count *= b->shape[dim] = shape.numbers[dim];
        b->strides[dim] = strides.numbers[dim];
        *(b->strides[dim] < 0 ? &b->low : &b->high) += (b->shape[dim] - 1) * b->strides[dim];
    }
    if (b->count == 0) {
        b->low = b->high = b->offset;
    } else if (b->low < 0 || b->high > place_size(b->place)) {
        give_up("script", "the buffer leaves its memory");
    }
    if (has(step, "datatype")) {
        make_custom(b, choice(step, "datatype", "whole rows"));
    }
    Field part = list(step, "part");
    b->first = part.length ? part.numbers[0] : 0;
    b->taken = part.length ? part.numbers[1] : b->count;
    if (has(step, "spaced")) {
        MPI(Type_create_resized, b->type, 0, 2 * b->size, &b->custom);
        MPI(Type_commit, &b->custom);
    }
}

void forget_buffers(void) {
    for (Buffer *b = buffers; b < buffers + buffer_count; b++) {
        if (b->declaration && (has(b->declaration, "datatype") || has(b->declaration, "spaced"))) {
            MPI(Type_free, &b->custom);
        }
        if (b->declaration && is_record(b)) {
            MPI(Type_free, &b->type);
            MPI(Type_free, &b->structure);
        }
        free(b->twin);
        *b = (Buffer){0};
    }
    buffer_count = 0;
}

Buffer *buffer(const Step *step, const char *key) {
    return has(step, key) ? &buffers[number(step, key)] : NULL;
}

static char *walk(const Buffer *b, int dim, char *at, char *dense, bool to_dense) {
    int64_t length = b->shape[dim], run = b->size;
    bool innermost = dim == b->ndim - 1;
    if (innermost && b->strides[dim] == run) {
        run *= length;
        length = 1;
    }
    for (int64_t i = 0; i < length; i++, at += b->strides[dim]) {
        if (innermost) {
            memcpy(to_dense ? dense : at, to_dense ? at : dense, (size_t)run);
            dense += run;
        } else {
            dense = walk(b, dim + 1, at, dense, to_dense);
        }
    }
    return dense;
}

void gather(const Buffer *b, const char *base, char *dense) {
    walk(b, 0, (char *)base + b->offset, dense, true);
}

void scatter(const Buffer *b, char *base, const char *dense) {
    walk(b, 0, base + b->offset, (char *)dense, false);
}

static void make_twin(Buffer *b) {
    b->twin = b->twin ? b->twin : malloc((size_t)(b->count * b->size) + 1);
    b->twinned = true;
    b->busy = false;
    load(b, b->twin);
}

void reuse(Buffer *b) {
    if (b->twinned) {
        make_twin(b);
    } else {
        b->busy = b->written;
    }
}

static void lay_records_over(const Buffer *b, mpishim_buffer *buffer) {
    mpishim_buffer bytes = *buffer;
    mpishim_handle type = record_handle(b);
    SHIM(buffer_section, &bytes, MPISHIM_COUNT_REST, 0, &type, buffer);
}

const mpishim_buffer *for_shim(Buffer *b, int access) {
    if (!b) {
        return NULL;
    }
    b->busy = b->written = access & WRITES;
    mpishim_buffer *out = &descriptions[described++], bytes;
    uint32_t flags = b->written ? 0 : MPISHIM_BUFFER_READ_ONLY;
    char *address = memory[b->place] + b->offset;
    if (has(b->declaration, "datatype")) {
        mpishim_handle type;
        SHIM(datatype_wrap, b->custom, &type);
        SHIM(buffer_wrap, address, b->high - b->offset, MPISHIM_ELEMENT_BYTE, flags, &bytes);
        SHIM(buffer_section, &bytes, b->count / b->per_item, 0, &type, out);
    } else if (is_record(b)) {
        int64_t shape[MPISHIM_MAX_DIMS + 1], strides[MPISHIM_MAX_DIMS + 1];
        memcpy(shape, b->shape, sizeof b->shape);
        memcpy(strides, b->strides, sizeof b->strides);
        shape[b->ndim] = b->size;
        strides[b->ndim] = 1;
        SHIM(buffer_strided, address, b->element, b->ndim + 1, shape, strides, flags, out);
        if (!has(b->declaration, "untyped")) {
            lay_records_over(b, out);
        }
    } else {
        SHIM(buffer_strided, address, b->element, b->ndim, b->shape, b->strides, flags, out);
    }
    if (has(b->declaration, "part")) {
        mpishim_handle type;
        bool spaced = has(b->declaration, "spaced");
        SHIM(datatype_wrap, spaced ? b->custom : b->type, &type);
        bytes = *out;
        SHIM(buffer_section, &bytes, b->taken, b->first, spaced ? &type : NULL, out);
    }
    return out;
}

const mpishim_buffer *twin_for_shim(Buffer *b) {
    make_twin(b);
    mpishim_buffer *out = &descriptions[described++];
    SHIM(buffer_wrap, b->twin, b->count * b->size, b->element, 0, out);
    if (is_record(b)) {
        lay_records_over(b, out);
    }
    return out;
}

void spoil_descriptions(void) {
    memset(descriptions, 0xA5, sizeof *descriptions * (size_t)described);
    described = 0;
}

Data twin_data(const Buffer *b) {
    bool spaced = has(b->declaration, "spaced");
    return (Data){b->twin + b->first * b->size * (spaced + 1), (int)b->taken,
                  spaced ? b->custom : b->type};
}

Data for_mpi(const Step *step, Buffer *b, int access) {
    if (!second_pass || !has(step, "map")) {
        b->written = access & WRITES;
        make_twin(b);
        Data data = twin_data(b);
        enum { NONE, SENT, ALL };
        int structs = choice(step, "structs", "none sent all");
        if (second_pass && is_record(b) && structs >= (b->written ? ALL : SENT)) {
            data.type = b->structure;
        }
        return data;
    }
    const uint32_t options[] = {0, MPISHIM_MAP_HOST, MPISHIM_MAP_CONTIGUOUS, MPISHIM_MAP_COPY};
    uint32_t option = options[choice(step, "map", "any host contiguous copy")];
    SHIM(map, for_shim(b, access), (uint32_t)access | option, &b->mapping);
    b->mapped = true;
    Data data = {b->mapping.address, (int)b->mapping.count, MPI_DATATYPE_NULL};
    SHIM(datatype_unwrap, b->mapping.datatype, &data.type);
    return data;
}
