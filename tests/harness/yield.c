/* Preloaded under MPICH on UCX, which has no setting that makes a waiting rank give up its core.
 * With more ranks than cores, each collective would otherwise cost whole scheduler time slices. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <sched.h>
#include <stdatomic.h>

typedef unsigned progress_fn(void *worker);

unsigned ucp_worker_progress(void *worker) {
    static _Atomic(progress_fn *) real;
    progress_fn *progress = atomic_load(&real);
    if (!progress) {
        /* RTLD_NEXT would miss a UCX that came in through dlopen(RTLD_LOCAL). */
        void *ucp = dlopen("libucp.so.0", RTLD_LAZY | RTLD_NOLOAD);
        progress = (progress_fn *)dlsym(ucp, "ucp_worker_progress");
        atomic_store(&real, progress);
    }
    unsigned events = progress(worker);
    if (events == 0) {
        sched_yield();
    }
    return events;
}
