/* Makes what the cases work on. */
/* Common, since fixture.f90 defines some of them too. */
#define SHARED __attribute__((common, visibility("hidden")))
#include "fixture.h"

/* For fixture.f90: comm, grid, type, info, op, the six windows, and the group. */
SHARED mpishim_handle handles_for_fortran[12];

static void add(void *in, void *in_out, int *elements, MPI_Datatype *datatype) {
    (void)in, (void)in_out, (void)elements, (void)datatype;
}

static void window(mpishim_element element, mpishim_handle *ours, MPI_Win *theirs) {
    OK(mpishim_win_allocate(64, element, 8, NULL, comm, &buffer, ours));
    memset(buffer.address, 0, 64);
    OK(mpishim_win_unwrap(*ours, theirs));
}

static void make_handles(void) {
    /* A duplicate, because a predefined communicator would be the easy case. */
    OK(mpishim_predefined(MPISHIM_COMM_WORLD, &handle));
    OK(mpishim_dup(handle, &comm));
    OK(mpishim_comm_unwrap(comm, &native));
    OK(MPI_Comm_group(native, &group));
    OK(MPI_Cart_create(native, 2, (int[]){1, 1}, (int[]){1, 0}, 0, &native_grid));
    OK(mpishim_comm_wrap(native_grid, &grid));
    OK(MPI_Type_contiguous(2, MPI_INT, &native_type));
    OK(MPI_Type_commit(&native_type));
    OK(mpishim_datatype_wrap(native_type, &type));
    OK(MPI_Info_create(&native_info));
    OK(MPI_Info_set(native_info, "key", "value"));
    OK(mpishim_info_wrap(native_info, &info));
    OK(MPI_Op_create(add, 1, &native_op));
    OK(mpishim_op_wrap(native_op, &op));
    OK(mpishim_op_constant(op, &own_op));

    window(MPISHIM_ELEMENT_FLOAT64, &win, &native_win);
    window(MPISHIM_ELEMENT_INT32, &counter, &native_counter);
    window(MPISHIM_ELEMENT_BYTE, &fenced, &native_fenced);
    window(MPISHIM_ELEMENT_BYTE, &idle, &native_idle);
    OK(mpishim_win_lock(win, 0, MPISHIM_LOCK_SHARED, 0));
    OK(mpishim_win_lock(counter, 0, MPISHIM_LOCK_SHARED, 0));
    OK(mpishim_win_allocate_shared(64, MPISHIM_ELEMENT_FLOAT64, 8, NULL, comm, &buffer, &shared));
    OK(mpishim_win_unwrap(shared, &native_shared));
    OK(mpishim_win_create_dynamic(NULL, comm, &dynamic));
    OK(mpishim_win_unwrap(dynamic, &native_dynamic));

    OK(mpishim_c2f(comm, &fortran));
    OK(mpishim_c2f(type, &fortran_type));
    OK(mpishim_c2f(info, &fortran_info));
    fortran_pair[0] = fortran_pair[1] = fortran;
    OK(mpishim_f2c_array(MPISHIM_KIND_COMM, fortran_pair, 4, 2, words));
    value = mpishim_handleof(comm);
    address = mpishim_addressof(&comm);
    OK(mpishim_group_wrap(group, &handle));
    const mpishim_handle all[] = {comm,    grid,   type, info,   op,      win,
                                  counter, fenced, idle, shared, dynamic, handle};
    memcpy(handles_for_fortran, all, sizeof all);
}

#define WRAP(memory, element, buffer)                                                              \
    OK(mpishim_buffer_wrap(memory, sizeof memory, MPISHIM_ELEMENT_##element, 0, buffer))

void make_fixture(void) {
    make_handles();
    WRAP(sent, FLOAT64, out);
    WRAP(got, FLOAT64, into);
    WRAP(new_value, INT32, new_one);
    WRAP(old_value, INT32, old_one);
    WRAP(found_value, INT32, found_one);
    WRAP(room, BYTE, exposed);
    for (int side = 0; side < 2; side++) {
        WRAP(wide[side], BOOL, &bools[side]);
        WRAP(wide[side], COMPLEX128, &complexes[side]);
        WRAP(wide[side], UINT64, &sizes[side]);
        WRAP(wide[side], BYTE, &buffer);
        OK(mpishim_buffer_section(&buffer, 4, 0, &type, &typed[side]));
        OK(mpishim_buffer_strided(wide[side], MPISHIM_ELEMENT_FLOAT64, 2, (int64_t[]){2, 2}, NULL,
                                  0, &planes[side]));
        OK(mpishim_buffer_wrap(wide[side], 0, MPISHIM_ELEMENT_FLOAT64, 0, &nothing[side]));
    }
    OK(mpishim_alloc_mem(8, MPISHIM_ELEMENT_FLOAT64, NULL, allocated));

    static int64_t starts[1];
    static mpishim_handle types[1];
    wide_counts[0] = counts[0] = 1, eight[0] = 8, steps[0] = sizeof rows[0], room_size = 64;
    native_types[0] = MPI_DOUBLE;
    OK(mpishim_predefined(MPISHIM_DOUBLE, types));
    blocks = (mpishim_blocks){.length = 1, .counts = wide_counts, .displacements = starts};
    typed_blocks = blocks, typed_blocks.datatypes = types;
    fields[0] = (mpishim_field){.offset = 0, .count = 1, .element = MPISHIM_ELEMENT_FLOAT64};
    fields[1] = (mpishim_field){.offset = 8, .count = 1, .element = MPISHIM_ELEMENT_INT32};

    /* A DLTensor of float64 on the host. */
    static struct {
        void *data;
        int32_t device_type, device_id, ndim;
        uint8_t code, bits;
        uint16_t lanes;
        int64_t *shape, *strides;
        uint64_t offset;
    } described = {rows, 1, 0, 1, 2, 64, 1, eight, NULL, 0};
    tensor = &described;
}

/* MPICH 4.0 aborts in MPI_Finalize over a window that is left. */
void free_fixture(void) {
    OK(mpishim_win_unlock(win, 0));
    OK(mpishim_win_unlock(counter, 0));
    mpishim_handle windows[] = {win, counter, fenced, idle, shared, dynamic};
    for (size_t i = 0; i < LENGTH(windows); i++) {
        OK(mpishim_free(&windows[i]));
    }
}

/* Whether one turn of a loop takes a new value from `sent` to `got`. */
int delivers(double (*loop)(int64_t)) {
    sent[0] += 1;
    loop(1);
    return got[0] == sent[0];
}
