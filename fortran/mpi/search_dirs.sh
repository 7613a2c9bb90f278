#!/bin/sh
# search_dirs.sh FOLDER LIB COMPILER...: the compiler's answer to --print-search-dirs, with a folder of
# ours first. FOLDER is what prepare.sh printed, and LIB has our libraries.
#
# Meson links C and Fortran with the C compiler, as for f2py, and adds only these folders and
# -lgfortran. So ours has a linker script of that name, which brings our archive too. A script cannot
# add a run path. It names a stub instead, whose soname is the path of our library, and which
# --as-needed drops if the real one is linked before it.
set -eu
archive=$1/libmpishim_mpifort_static.a library=$2/libmpishim_mpifort.so.0
folder=$1/for-c-$(printf %s "$library" | sha256sum | cut -c 1-16)
shift 2
# flang has no such option.
answer=$("$@" --print-search-dirs)

if [ ! -d "$folder" ] && ready=$(mktemp -d "$folder.XXXXXX" 2>/dev/null); then
    trap 'rm -rf "$ready"' EXIT
    # shellcheck disable=SC2086 # the compiler may be several words
    echo 'void mpishim_mpif_register(void) {}' |
        ${MPISHIM_CC:-cc} -shared -fPIC -x c - -Xlinker -soname -Xlinker "$library" -o "$ready/stub.so"
    real=$("$@" -print-file-name=libgfortran.so)
    printf 'INPUT("%s" "%s" "%s")\n' "$archive" "$folder/stub.so" "$real" >"$ready/libgfortran.so"
    chmod 755 "$ready"
    mv -T "$ready" "$folder" 2>/dev/null || true
fi
printf '%s\n' "$answer" | while IFS= read -r line; do
    case $line in
    'libraries: ='*) printf '%s\n' "libraries: =$folder:${line#*=}" ;;
    *) printf '%s\n' "$line" ;;
    esac
done
