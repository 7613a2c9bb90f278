/* The functions on error codes. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "translate.h"

DEFINE(int, Error_class, (int code, int *class)) {
    if (predefined_class(code) < 0 || !class) {
        return plain_Error_class(code, class);
    }
    *class = predefined_class(code);
    return MPI_SUCCESS;
}

DEFINE(int, Error_string, (int code, char *text, int *length)) {
    bind_mpi();
    int class = predefined_class(code);
    if (class < 0 || !text || !length) {
        return plain_Error_string(code, text, length);
    }
    if (!sentence_of(code, text)) {
        if (code_to_native(ROLE_error, class) != UNSET) {
            return plain_Error_string(code, text, length);
        }
        strcpy(text, constant_name(standard_constant(ROLE_error, class)));
    }
    *length = (int)strlen(text);
    return MPI_SUCCESS;
}

/* Before MPI 4.1 nothing can be removed. There we list what was added, and strike it off; its
   number is not used again. */
typedef struct added {
    struct added *next;
    int code, class;
    bool has_text;
} added;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static added *all;

static added **find(int code) {
    added **link = &all;
    while (*link && (*link)->code != code) {
        link = &(*link)->next;
    }
    return link;
}

static void list(int code, int class) {
    added *made = lacks(FUNCTION_Remove_error_code) ? malloc(sizeof *made) : NULL;
    if (made) {
        pthread_mutex_lock(&lock);
        *made = (added){all, code, class, false};
        all = made;
        pthread_mutex_unlock(&lock);
    }
}

DEFINE(int, Add_error_class, (int *class)) {
    int result = plain_Add_error_class(class);
    if (!result) {
        list(*class, *class);
    }
    return result;
}

DEFINE(int, Add_error_code, (int class, int *code)) {
    int result = plain_Add_error_code(class, code);
    if (!result) {
        list(*code, class);
    }
    return result;
}

DEFINE(int, Add_error_string, (int code, const char *text)) {
    int result = plain_Add_error_string(code, text);
    pthread_mutex_lock(&lock);
    if (!result && *find(code)) {
        (*find(code))->has_text = true;
    }
    pthread_mutex_unlock(&lock);
    return result;
}

static const char *obstacle(function function, const added *it) {
    if (!it) {
        return "was not added through this interface, or was removed";
    }
    if (function == FUNCTION_Remove_error_string) {
        return it->has_text ? NULL : "has no string";
    }
    if ((it->code == it->class) != (function == FUNCTION_Remove_error_class)) {
        return it->code == it->class ? "is a class" : "is not a class";
    }
    for (const added *other = all; other; other = other->next) {
        if (other != it && other->class == it->code) {
            return "still has codes";
        }
    }
    return it->has_text ? "still has a string" : NULL;
}

static int strike_off(function function, int code) {
    call call = {.function = function, .owner_kind = ROLE_Comm, .owner = MPI_COMM_NULL};
    pthread_mutex_lock(&lock);
    added **link = find(code), *it = *link;
    const char *why = obstacle(function, it);
    if (why) {
        refuse(&call, MPI_ERR_ARG, "%d %s", code, why);
    } else if (function == FUNCTION_Remove_error_string) {
        it->has_text = false;
    } else {
        *link = it->next;
        free(it);
    }
    pthread_mutex_unlock(&lock);
    if (!why && function == FUNCTION_Remove_error_string) {
        call.code = plain_Add_error_string(code, "");
    }
    END;
}

DEFINE(int, Remove_error_class, (int class)) {
    function it = FUNCTION_Remove_error_class;
    return lacks(it) ? strike_off(it, class) : plain_Remove_error_class(class);
}

DEFINE(int, Remove_error_code, (int code)) {
    function it = FUNCTION_Remove_error_code;
    return lacks(it) ? strike_off(it, code) : plain_Remove_error_code(code);
}

DEFINE(int, Remove_error_string, (int code)) {
    function it = FUNCTION_Remove_error_string;
    return lacks(it) ? strike_off(it, code) : plain_Remove_error_string(code);
}
