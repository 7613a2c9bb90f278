/* What the cases work on. A handle of ours and MPI's own name one object. */
#ifndef BENCH_FIXTURE_H
#define BENCH_FIXTURE_H

#include <mpi.h>
#include <mpishim.h>

#include "../../ctests/check.h"

enum { MANY = 1000 };

#define TURNS for (int64_t turn = 0; turn < turns; turn++)
#define EACH for (size_t i = 0; i < MANY; i++)
/* Only the test that any caller makes, with the report out of the way. */
#define OK(call)                                                                                   \
    (__builtin_expect((call) != 0, 0) ? FAIL("%s: %s", #call, mpishim_last_error()) : (void)0)
#define KEEP(value) __asm__ volatile("" : : "r"(value))

#ifndef SHARED
#define SHARED extern __attribute__((visibility("hidden")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* `win` and `counter` are locked, and `idle` is in no epoch. */
SHARED mpishim_handle comm, grid, type, info, op, win, counter, fenced, idle, shared, dynamic;
SHARED MPI_Comm native, native_grid;
SHARED MPI_Datatype native_type, native_types[1];
SHARED MPI_Info native_info;
SHARED MPI_Group group;
SHARED MPI_Op native_op;
SHARED int32_t own_op;
SHARED MPI_Win native_win, native_counter, native_fenced, native_idle, native_shared,
    native_dynamic;
SHARED int32_t fortran, fortran_type, fortran_info, fortran_pair[2];
SHARED uint64_t value, words[2];
SHARED void *address, *tensor;

/* Memory, and buffers over it. */
SHARED double sent[1], got[1], rows[8][2];
SHARED int32_t new_value[1], old_value[1], found_value[1];
SHARED char room[1024] __attribute__((aligned(64)));
SHARED mpishim_buffer out[1], into[1], new_one[1], old_one[1], found_one[1], exposed[1];
/* Pairs of buffers over `wide`, to send and to receive; then others to send. */
SHARED double wide[2][4];
SHARED mpishim_buffer bools[2], complexes[2], sizes[2], typed[2], planes[2], nothing[2],
    allocated[1];
SHARED int counts[1], displacements[1], no;
SHARED int64_t wide_counts[1], eight[1], steps[1];
SHARED MPI_Aint zero, room_size;
SHARED mpishim_blocks blocks, typed_blocks;
SHARED mpishim_field fields[2];
SHARED mpishim_status empty;

/* Where results go. */
SHARED mpishim_handle handle, made;
SHARED mpishim_transfer transfer, pair[2], many[MANY];
SHARED mpishim_status status;
SHARED mpishim_buffer buffer;
SHARED mpishim_mapping mapping;
SHARED mpishim_datatype_info description;
SHARED MPI_Comm made_comm;
SHARED MPI_Datatype made_type;
SHARED MPI_Info made_info;
SHARED MPI_Win made_win;
SHARED MPI_Request request, native_pair[2], native_many[MANY];
SHARED MPI_Status native_status;
SHARED int number, other, third, fourth, flag, numbers[2], others[2], flags[2];
SHARED MPI_Aint low, extent;
SHARED int64_t count, length;
SHARED uint64_t word;
SHARED const uint64_t *watched;
SHARED size_t bytes;
SHARED void *place;
SHARED char text[32];

#ifdef __cplusplus
}
#endif

#endif
