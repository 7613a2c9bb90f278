/* The runner executes each program of a file twice: through plain MPI on dense copies of its
   buffers, and then through mpishim on the buffers themselves.
   docs/contributing/differential-tester.md has the language.

   Each file uses only those before it: job, script, constants, linger, elements, records, buffers,
   memory, operands, ops, requests, then messages, collectives and windows, and last main. */
#ifndef MPISHIM_TESTS_RUNNER_H
#define MPISHIM_TESTS_RUNNER_H

#include <mpi.h>

/* In quotes, so that -iquote can give that of another release. */
#include "mpishim.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_RANKS = 64, MAX_THREADS = 4, MAX_FIELDS = 20, MAX_IDS = 4096 };

/* job.c: the job, and what it reports. */

extern int rank, ranks;
/* Whether this is the pass through mpishim. */
extern bool second_pass;
/* One for each thread's collectives. Messages use the first, and the runner itself `control`. */
extern MPI_Comm comms[MAX_THREADS + 1], control;
/* The intercommunicator between the even ranks and the odd ones. */
extern MPI_Comm between;

extern int program_index;
/* The number that the script gives this thread, or 0 for the main one. */
extern _Thread_local int thread;

void open_log(const char *folder);
void report(const char *event, int line, const char *text);
/* From now on, a step that takes more than so many seconds is a hang. */
void report_crashes_and_hangs(int seconds);
void begin_program(void);
/* This thread begins the step on that line, or with 0 has none. */
void reach_line(int line);
/* The first difference in a program is reported, and the program goes on. */
__attribute__((format(printf, 1, 2))) void differs(const char *format, ...);
/* Ends the job, since the other ranks would wait for this one. */
__attribute__((noreturn, format(printf, 2, 3))) void give_up(const char *kind, const char *format,
                                                             ...);
void note_refusal(void);
void check_mpi(const char *call, int code);
void check_shim(const char *call, mpishim_result result);
#define MPI(name, ...) check_mpi("MPI_" #name, MPI_##name(__VA_ARGS__))
#define CALL(name, ...)                                                                            \
    (constants == LIBRARY ? (mpishim_##name)(__VA_ARGS__) : mpishim_##name(__VA_ARGS__))
#define SHIM(name, ...) check_shim("mpishim_" #name, CALL(name, __VA_ARGS__))

/* Adds to the digest of the first pass, which any MPI must give alike. */
void digest(const void *data, size_t nbytes);
void report_digest(void);

/* script.c: a program's text. */

typedef struct {
    const char *key, *text;
    int length;
    int64_t *numbers;
} Field;

/* One line of a program. */
typedef struct {
    int line, thread;
    const char *name;
    Field fields[MAX_FIELDS];
    /* What the step gave through plain MPI, for the second pass to compare with. */
    char *record;
    size_t recorded, replayed;
} Step;

/* The first step is the program's heading. */
typedef struct {
    Step *steps;
    int length;
} Program;

/* Reads the steps of this rank up to the next `end`. False at the end of the file. */
bool read_program(FILE *file, Program *program);
void free_program(Program *program);
bool has(const Step *step, const char *key);
/* A missing field is 0, an empty list, or the first of the words, which spaces separate. */
int64_t number(const Step *step, const char *key);
Field list(const Step *step, const char *key);
int choice(const Step *step, const char *key, const char *words);
/* The first pass keeps a copy of `data`. The second gets the copies back, in the same order. */
const void *remember(Step *step, const void *data, size_t nbytes);

/* constants.c: what a step's fields are in MPI's constants, or else in mpishim's. */

typedef enum { OURS, HEADER, LIBRARY } Constants;
extern Constants constants;
/* The `is_native` for a call of mpishim. */
#define CHOSEN (constants != OURS)

int rank_in(const Step *step, const char *key, bool is_native);
mpishim_handle comm_handle(MPI_Comm comm);
int tag_in(const Step *step, bool is_native);
int lock_type_in(const Step *step, bool is_native);
int assertions_in(const Step *step, bool is_native);

/* linger.c: the step whose lock type and assertions MPI should get from mpishim, or NULL. */
extern _Thread_local const Step *synchronizing;
/* How long this thread sleeps after MPI has completed something, in microseconds. */
extern _Thread_local int linger;

/* buffers.c: views of the memory. */

typedef enum { HOST, PINNED, MANAGED, DEVICE, WINDOW, PLACES } Place;
#define PLACE_NAMES "host pinned managed device window"

typedef struct {
    Place place;
    mpishim_element element;
    MPI_Datatype type;
    /* For records, `type` is made of bytes, and this of the fields' types. */
    MPI_Datatype structure;
    int ndim;
    /* The bytes of an element that are no gaps. */
    int64_t data_size;
    int64_t size, count, offset, shape[MPISHIM_MAX_DIMS], strides[MPISHIM_MAX_DIMS];
    /* The offsets of its lowest byte, and of the one after its highest. */
    int64_t low, high;
    /* The elements in each item that a status counts, which is 1 unless it has a datatype. */
    int64_t per_item;
    MPI_Datatype custom;
    /* A call takes so many elements from `first`: all, unless it has a `part`. Those of a `spaced`
       part are every second one, which `custom` says. */
    int64_t first, taken;
    const Step *declaration;
    /* MPI has `twin`, a dense copy, or has `mapping`; or else mpishim has the buffer itself. */
    bool twinned, mapped;
    char *twin;
    mpishim_mapping mapping;
    /* Whether its operation writes it, and whether that may be happening now. */
    bool written, busy;
} Buffer;

typedef struct {
    void *address;
    int count;
    MPI_Datatype type;
} Data;

typedef struct {
    mpishim_element element;
    MPI_Datatype type;
    int size;
} Element;

enum { READS = MPISHIM_MAP_READ, WRITES = MPISHIM_MAP_WRITE };

extern Buffer buffers[MAX_IDS];
extern int buffer_count;
extern int64_t place_sizes[PLACES];

void declare_buffer(Step *step);
void forget_buffers(void);
/* The buffer that a field names, or NULL. */
Buffer *buffer(const Step *step, const char *key);
/* Copy between a buffer's elements, in memory that starts at `base`, and a dense array. */
void gather(const Buffer *buffer, const char *base, char *dense);
void scatter(const Buffer *buffer, char *base, const char *dense);

/* elements.c */

Element element_at(int position);

/* records.c */

static inline bool is_record(const Buffer *buffer) {
    return has(buffer->declaration, "fields");
}

void declare_record(Buffer *buffer);
/* mpishim's datatype. */
mpishim_handle record_handle(const Buffer *buffer);
/* Whether this byte of a record with gaps is data. */
bool is_in_a_field(int offset);

/* memory.c: what the memory holds, and what it should hold. */

/* The main thread's device, and the stream on which it writes a GPU's memory. */
extern int caller;
extern void *work_stream;

/* Takes them, and the device that allocates, from the program's heading. */
void choose_devices(const Step *heading);
/* Whether in this pass it is memory from the GPU's driver. */
bool is_the_gpus(Place place);
/* Waits for the writes that are still queued. */
void finish_queued(void);
void open_memory(Step *step);
/* Where a place's memory starts. The window's is set by whoever makes the window. */
extern char *memory[PLACES];
void fill_place(Place place);
void load(const Buffer *buffer, char *dense);
void store(Step *step);
/* Ends the operations on the buffers in `settles`, and compares. */
void settle(Step *step);
void compare_memory(void);
/* Stops comparing a place, whose memory is about to go. */
void close_place(Place place);
/* The kernel launches and device allocations that mpishim has made since the last call. */
void take_gpu_counts(long *launches, long *allocations);

/* operands.c: the three ways to give a buffer to a call. */

/* For a plain MPI call: the twin, or a mapping if the step has `map`. */
Data for_mpi(const Step *step, Buffer *buffer, int access);
/* The part of a twin that exists. */
Data twin_data(const Buffer *buffer);
/* For mpishim, or NULL for no buffer. The description is spoilt after the step. */
const mpishim_buffer *for_shim(Buffer *buffer, int access);
/* For mpishim, once it has refused the buffer itself. */
const mpishim_buffer *twin_for_shim(Buffer *buffer);
void spoil_descriptions(void);
/* A persistent transfer starts. */
void reuse(Buffer *buffer);

/* The operations. A step runs `plain` in the first pass, and `shim` in the second unless that is
   NULL or the step has `plain` or `map`. Each table ends with an empty row. */

typedef struct {
    const char *name;
    void (*plain)(Step *step), (*shim)(Step *step);
} Operation;

extern const Operation message_operations[], request_operations[], collective_operations[],
    window_operations[];

/* requests.c */

typedef struct {
    /* Whether `request` is in use, and not `transfer`. */
    bool is_plain;
    MPI_Request request;
    mpishim_transfer transfer;
    const Step *origin;
    /* A `peek` found it finished, with this status. */
    bool early;
    mpishim_status status;
} Request;

/* Where the request of this step goes, or NULL if the step blocks. */
MPI_Request *new_request(const Step *step);
mpishim_transfer *new_transfer(const Step *step);
/* `origin` is the step that received. */
mpishim_status portable_status(const Step *origin, const MPI_Status *status);
void compare_status(Step *step, const Step *origin, mpishim_status status);

/* ops.c: the step's `op`. */
void create_ops(void);
MPI_Op plain_op(const Step *step);
intptr_t shim_op(const Step *step);

#endif
