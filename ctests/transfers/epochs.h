/* Each kind of window, and each way to open and complete an access to the next rank's part. */
#ifndef MPISHIM_TESTS_EPOCHS_H
#define MPISHIM_TESTS_EPOCHS_H

#include "job.h"

typedef enum { CREATED, ALLOCATED, SHARED, DYNAMIC, FLAVOURS } flavour;
typedef enum { FENCE, UNLOCK, FLUSH, FLUSH_ALL, REQUEST, COMPLETIONS } completion;

/* Room for the largest array and its guards. */
enum { WINDOW_BYTES = (LARGE_COUNT + 2) * sizeof(double) };

typedef struct {
    mpishim_handle handle;
    mpishim_buffer memory;
    flavour flavour;
    /* The displacement at which the next rank's memory starts: an address, if DYNAMIC. */
    int64_t base;
} window;

window open_window(flavour kind, int64_t nbytes, int32_t disp_unit);
void close_window(window *w);

typedef struct {
    mpishim_handle win;
    completion how;
    mpishim_transfer transfers[4];
    size_t count;
} epoch;

/* Collective: waits until every rank has filled its window. */
epoch begin_epoch(mpishim_handle win, completion how);
/* The `transfer` argument for one more access. */
mpishim_transfer *epoch_transfer(epoch *e);
/* After this the origin's buffers are complete, although the epoch may still be open. */
void complete_epoch(epoch *e);
/* Collective: after this the targets are complete too. */
void end_epoch(epoch *e);

/* Puts to and gets from a window with a displacement unit of 1. */
void put_and_get(const window *w, scenario s, completion how);

#endif
