#include "requests.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct entry {
    struct entry *next;
    MPI_Request request;
    void *contents;
    /* While it is claimed, where the caller keeps the request. */
    const MPI_Request *place;
} entry;

enum { BUCKET_BITS = 12 };
typedef entry *table[1 << BUCKET_BITS];

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static table arrays, notes;
size_t kept_entries;

static entry **bucket(table table, MPI_Request request) {
    return &table[(uintptr_t)request * ODD >> (64 - BUCKET_BITS)];
}

static void push(entry **list, entry *it) {
    it->next = *list;
    *list = it;
}

/* The link to the newest entry of the request, or to the end of its bucket. */
static entry **find(table table, MPI_Request request) {
    entry **link = bucket(table, request);
    while (*link && (*link)->request != request) {
        link = &(*link)->next;
    }
    return link;
}

static entry *take(table table, MPI_Request request) {
    entry **link = find(table, request), *found = *link;
    if (found) {
        *link = found->next;
    }
    return found;
}

static bool insert(table table, MPI_Request request, void *contents) {
    entry *made = malloc(sizeof *made);
    if (made) {
        *made = (entry){.request = request, .contents = contents};
        pthread_mutex_lock(&lock);
        push(bucket(table, request), made);
        pthread_mutex_unlock(&lock);
    }
    return made;
}

void keep_arrays(call *call, const MPI_Request *request) {
    if (call->blocks && !call->refusal && !call->code) {
        /* With no memory for an entry, the arrays are never freed. */
        __atomic_add_fetch(&kept_entries, insert(arrays, *request, call->blocks), __ATOMIC_RELAXED);
        call->blocks = NULL;
    }
}

void claim_entries(call *call, const MPI_Request *requests, int count) {
    pthread_mutex_lock(&lock);
    for (int i = 0; requests && i < count; i++) {
        for (entry *it; (it = take(arrays, requests[i]));) {
            it->place = &requests[i];
            push(&call->claimed, it);
        }
    }
    pthread_mutex_unlock(&lock);
}

void settle_entries(call *call) {
    for (entry *it; (it = call->claimed);) {
        call->claimed = it->next;
        it->request = *it->place;
        if (it->request == MPI_REQUEST_NULL) {
            free_blocks(it->contents);
            free(it);
            __atomic_sub_fetch(&kept_entries, 1, __ATOMIC_RELAXED);
        } else {
            pthread_mutex_lock(&lock);
            push(bucket(arrays, it->request), it);
            pthread_mutex_unlock(&lock);
        }
    }
}

bool add_note(MPI_Request request, void *note) {
    /* Another binding may have freed a request that had this value. */
    free(take_note(request));
    return insert(notes, request, note);
}

bool find_note(MPI_Request request, void **note) {
    pthread_mutex_lock(&lock);
    entry *found = *find(notes, request);
    *note = found ? found->contents : NULL;
    pthread_mutex_unlock(&lock);
    return found;
}

void *take_note(MPI_Request request) {
    pthread_mutex_lock(&lock);
    entry *found = take(notes, request);
    pthread_mutex_unlock(&lock);
    void *note = found ? found->contents : NULL;
    free(found);
    return note;
}
