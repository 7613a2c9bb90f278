#include "epochs.h"

window open_window(flavour kind, int64_t nbytes, int32_t disp_unit) {
    const mpishim_element byte = MPISHIM_ELEMENT_BYTE;
    window w = {.flavour = kind};
    if (kind == CREATED || kind == DYNAMIC) {
        CHECK_OK(mpishim_alloc_mem(nbytes, byte, NULL, &w.memory));
    }
    if (kind == CREATED) {
        CHECK_OK(mpishim_win_create(&w.memory, disp_unit, NULL, comm, &w.handle));
    } else if (kind == DYNAMIC) {
        int64_t address = (int64_t)w.memory.address;
        CHECK_OK(mpishim_win_create_dynamic(NULL, comm, &w.handle));
        CHECK_OK(mpishim_win_attach(w.handle, &w.memory));
        CHECK_OK(mpishim_sendrecv(comm, WRAP(address, INT64), previous, 0, WRAP(w.base, INT64),
                                  next, 0, NULL));
    } else {
        CHECK_OK((kind == SHARED ? mpishim_win_allocate_shared : mpishim_win_allocate)(
            nbytes, byte, disp_unit, NULL, comm, &w.memory, &w.handle));
    }
    return w;
}

void close_window(window *w) {
    CHECK_OK(mpishim_free(&w->handle));
    if (w->flavour == CREATED || w->flavour == DYNAMIC) {
        CHECK_OK(mpishim_free_mem(&w->memory));
    }
}

static int32_t locked_rank(const epoch *e) {
    return e->how == UNLOCK || e->how == FLUSH ? next : MPISHIM_ALL_RANKS;
}

epoch begin_epoch(mpishim_handle win, completion how) {
    epoch e = {.win = win, .how = how};
    if (how == FENCE) {
        CHECK_OK(mpishim_win_fence(win, MPISHIM_ASSERT_NOPRECEDE));
    } else {
        CHECK_OK(mpishim_barrier(comm));
        CHECK_OK(mpishim_win_lock(win, locked_rank(&e),
                                  how == UNLOCK ? MPISHIM_LOCK_EXCLUSIVE : MPISHIM_LOCK_SHARED, 0));
    }
    return e;
}

mpishim_transfer *epoch_transfer(epoch *e) {
    CHECK(e->count < LENGTH(e->transfers));
    return e->how == REQUEST ? &e->transfers[e->count++] : NULL;
}

void complete_epoch(epoch *e) {
    if (e->how == FENCE) {
        CHECK_OK(mpishim_win_fence(e->win, MPISHIM_ASSERT_NOSUCCEED));
    } else if (e->how == UNLOCK) {
        CHECK_OK(mpishim_win_unlock(e->win, next));
    } else if (e->how == REQUEST) {
        CHECK_OK(mpishim_wait_all(e->count, e->transfers, NULL));
    } else {
        CHECK_OK(mpishim_win_flush(e->win, locked_rank(e)));
        CHECK_OK(mpishim_win_sync(e->win));
    }
}

void end_epoch(epoch *e) {
    if (e->how != FENCE && e->how != UNLOCK) {
        CHECK_OK(mpishim_win_unlock(e->win, locked_rank(e)));
    }
    if (e->how != FENCE) {
        CHECK_OK(mpishim_barrier(comm));
    }
}

void put_and_get(const window *w, scenario s, completion how) {
    CONTEXT("%s, flavour %d, completion %d", scenario_name(s), w->flavour, how);
    int64_t disp = w->base + s.type->size;
    array *target = new_array_in(w->memory.address, s, seed_of(rank, 0));
    array *fetched = new_array(s, BLANK), *sent = new_array(s, seed_of(rank, 1));

    epoch e = begin_epoch(w->handle, how);
    CHECK_OK(mpishim_get(w->handle, &fetched->buffer, next, disp, epoch_transfer(&e)));
    CHECK_OK(mpishim_get(w->handle, &sent->buffer, MPISHIM_PROC_NULL, disp, epoch_transfer(&e)));
    complete_epoch(&e);
    expect_all(fetched, seed_of(next, 0));
    CHECK_ARRAY(fetched);
    /* What was delivered once is not delivered again. */
    fill(fetched, BLANK);
    end_epoch(&e);
    CHECK_ARRAYS();

    e = begin_epoch(w->handle, how);
    CHECK_OK(mpishim_put(w->handle, &sent->buffer, next, disp, epoch_transfer(&e)));
    CHECK_OK(mpishim_put(w->handle, &fetched->buffer, MPISHIM_PROC_NULL, disp, epoch_transfer(&e)));
    complete_epoch(&e);
    fill(sent, BLANK);
    end_epoch(&e);
    expect_all(target, seed_of(previous, 1));
    CHECK_ARRAYS();
    free_arrays();
}
