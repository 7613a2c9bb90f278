/* runner PROGRAMS LOGS SECONDS single|multiple both|plain

   Each rank writes lines of `EVENT PROGRAM PASS LINE TEXT` to the file LOGS/RANK. A step that takes
   more than SECONDS is a hang. */
#define _GNU_SOURCE
#include "runner.h"

#include <fcntl.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <unistd.h>

#include "gpu.h"

int rank, ranks;
bool second_pass;
MPI_Comm comms[MAX_THREADS + 1], control, between;

static Program program;
static int log_file = STDERR_FILENO, program_index, patience;
static atomic_bool has_differed;
static atomic_uint_fast64_t digested;
static atomic_int idle_seconds, lines[MAX_THREADS + 1];
static _Thread_local int thread;

static void report(const char *event, int line, const char *text) {
    char entry[2048];
    const char *pass = second_pass ? "mpishim" : "plain";
    int length = snprintf(entry, sizeof entry, "%s %d %s %d %.1900s", event, program_index, pass,
                          line, text);
    for (char *newline; (newline = strchr(entry, '\n'));) {
        *newline = ' ';
    }
    entry[length++] = '\n';
    if (write(log_file, entry, (size_t)length) != length) {
        _exit(EXIT_FAILURE);
    }
}

#define REPORT_FORMATTED(event, format)                                                            \
    char text[1900];                                                                               \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    vsnprintf(text, sizeof text, format, arguments);                                               \
    va_end(arguments);                                                                             \
    report(event, lines[thread], text)

void differs(const char *format, ...) {
    if (!atomic_exchange(&has_differed, true)) {
        REPORT_FORMATTED("difference", format);
    }
}

void give_up(const char *kind, const char *format, ...) {
    REPORT_FORMATTED(kind, format);
    _exit(EXIT_FAILURE);
}

void note_refusal(void) {
    report("refusal", lines[thread], mpishim_last_error());
}

void check_mpi(const char *call, int code) {
    if (code != MPI_SUCCESS) {
        char text[MPI_MAX_ERROR_STRING];
        int length;
        MPI_Error_string(code, text, &length);
        give_up("error", "%s: %s", call, text);
    }
}

void check_shim(const char *call, mpishim_result result) {
    if (result != MPISHIM_OK) {
        give_up("error", "%s: %s: %s", call, mpishim_result_name(result), mpishim_last_error());
    }
}

static void crashed(int signal_number) {
    report("crash", lines[thread], strsignal(signal_number));
    _exit(EXIT_FAILURE);
}

static void *watch(void *unused) {
    while (idle_seconds++ < patience) {
        sleep(1);
    }
    for (int i = 0; i <= MAX_THREADS; i++) {
        if (i == 0 || lines[i]) {
            report("hang", lines[i], "no progress");
        }
    }
    /* The other ranks get time to say where they are. */
    sleep(1);
    _exit(EXIT_FAILURE);
    return unused;
}

mpishim_handle comm_handle(MPI_Comm comm) {
    mpishim_handle handle;
    SHIM(comm_wrap, comm, &handle);
    return handle;
}

const void *remember(Step *step, const void *data, size_t nbytes) {
    size_t room = (nbytes + 15) / 16 * 16;
    if (second_pass) {
        step->replayed += room;
        return step->record + step->replayed - room;
    }
    step->record = realloc(step->record, step->recorded + room + 1);
    step->recorded += room;
    return memcpy(step->record + step->recorded - room, data, nbytes);
}

void digest(const void *data, size_t nbytes) {
    uint64_t hash = (uint64_t)lines[thread];
    for (size_t at = 0; !second_pass && at < nbytes; at += 8) {
        uint64_t word = 0;
        if (nbytes - at >= 8) {
            memcpy(&word, (const char *)data + at, 8);
        } else {
            memcpy(&word, (const char *)data + at, nbytes - at);
        }
        hash = ((hash << 23 | hash >> 41) ^ word) * 0x9e3779b97f4a7c15;
    }
    /* A sum, since threads come in any order. */
    digested += hash;
}

static const Operation *find_operation(const char *name) {
    static const Operation own[] = {
        {"memory", open_memory, NULL},
        {"buffer", declare_buffer, NULL},
        {"store", store, NULL},
        {0},
    };
    const Operation *tables[] = {own, message_operations, request_operations, collective_operations,
                                 window_operations};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        for (const Operation *operation = tables[i]; operation->name; operation++) {
            if (strcmp(operation->name, name) == 0) {
                return operation;
            }
        }
    }
    give_up("script", "no operation is called %s", name);
}

static void run_step(Step *step) {
    lines[thread] = step->line;
    idle_seconds = 0;
    const Operation *operation = find_operation(step->name);
    bool plain = !second_pass || !operation->shim || has(step, "plain") || has(step, "map");
    linger = second_pass ? (int)number(step, "linger") : 0;
    synchronizing = plain ? NULL : step;
    (plain ? operation->plain : operation->shim)(step);
    spoil_descriptions();
    settle(step);
}

/* Runs one thread's steps, from its first up to the next `join`. */
static void *run_thread(void *first) {
    thread = ((Step *)first)->thread;
    /* mpishim must do without a current context on the others. */
    if (thread % 2 == 0) {
        gpu_use(0);
    }
    for (Step *step = first; strcmp(step->name, "join") != 0; step++) {
        if (step->thread == thread) {
            run_step(step);
        }
    }
    lines[thread] = 0;
    return NULL;
}

static Step *run_threads(Step *step) {
    pthread_t threads[MAX_THREADS + 1];
    bool started[MAX_THREADS + 1] = {false};
    for (; strcmp(step->name, "join") != 0; step++) {
        if (!started[step->thread]) {
            started[step->thread] = true;
            pthread_create(&threads[step->thread], NULL, run_thread, step);
        }
    }
    lines[0] = step->line;
    for (int i = 1; i <= MAX_THREADS; i++) {
        if (started[i]) {
            pthread_join(threads[i], NULL);
        }
    }
    compare_memory();
    return step;
}

static void run_pass(void) {
    report("begin", 0, "");
    if (second_pass) {
        bool aware = has(program.steps, "gpu_aware");
        SHIM(gpu_aware_set, aware ? MPISHIM_GPU_AWARE_YES : MPISHIM_GPU_AWARE_NO);
    }
    for (Step *step = program.steps + 1; step < program.steps + program.length; step++) {
        if (step->thread || strcmp(step->name, "join") == 0) {
            step = run_threads(step);
        } else {
            run_step(step);
        }
    }
    for (Place place = HOST; place < PLACES; place++) {
        close_place(place);
    }
    forget_buffers();
    lines[0] = 0;
    MPI(Barrier, control);
}

static void start(const char *logs, bool threads) {
    int wanted = threads ? MPI_THREAD_MULTIPLE : MPI_THREAD_FUNNELED, provided;
    MPI(Init_thread, NULL, NULL, wanted, &provided);
    MPI(Comm_rank, MPI_COMM_WORLD, &rank);
    MPI(Comm_size, MPI_COMM_WORLD, &ranks);
    char path[4096];
    snprintf(path, sizeof path, "%s/%d", logs, rank);
    log_file = open(path, O_WRONLY | O_CREAT | O_APPEND, 0600);
    if (provided < wanted || ranks > MAX_RANKS) {
        give_up("script", "the job has thread level %d and %d ranks", provided, ranks);
    }
    MPI(Comm_set_errhandler, MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    MPI(Comm_set_errhandler, MPI_COMM_SELF, MPI_ERRORS_RETURN);
    create_ops();
    MPI(Comm_dup, MPI_COMM_WORLD, &control);
    for (int i = 0; i <= (threads ? MAX_THREADS : 0); i++) {
        MPI(Comm_dup, MPI_COMM_WORLD, &comms[i]);
    }
    if (ranks > 1) {
        MPI_Comm half;
        MPI(Comm_split, MPI_COMM_WORLD, rank % 2, rank, &half);
        MPI(Intercomm_create, half, 0, control, 1 - rank % 2, 0, &between);
        MPI(Comm_set_errhandler, between, MPI_ERRORS_RETURN);
        MPI(Comm_free, &half);
    }
    gpu_open();
    const int fatal[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
        signal(fatal[i], crashed);
    }
    pthread_t watchdog;
    pthread_create(&watchdog, NULL, watch, NULL);
}

int main(int argc, char **argv) {
    FILE *file = argc == 6 ? fopen(argv[1], "r") : NULL;
    if (!file) {
        give_up("script", "usage: runner PROGRAMS LOGS SECONDS single|multiple both|plain");
    }
    /* Page faults on fresh memory would take most of the time. */
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    patience = atoi(argv[3]);
    start(argv[2], strcmp(argv[4], "multiple") == 0);
    for (; read_program(file, &program); program_index++) {
        has_differed = second_pass = false;
        digested = 0;
        run_pass();
        char text[48];
        snprintf(text, sizeof text, "%llx", (unsigned long long)digested);
        report("digest", 0, text);
        if (strcmp(argv[5], "both") == 0) {
            second_pass = true;
            run_pass();
        }
        long launches, allocations;
        take_gpu_counts(&launches, &allocations);
        snprintf(text, sizeof text, "%ld %ld", launches, allocations);
        report("end", 0, text);
        free_program(&program);
    }
    check_mpi("MPI_Finalize", MPI_Finalize());
    return EXIT_SUCCESS;
}
