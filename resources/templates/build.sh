#!/bin/sh
# Written by tfwizard. It builds with a fixed number of jobs, and without the memory governor.
set -eu

# put FILE TEXT keeps a different file as a backup.
put() {
    mkdir -p "$(dirname "$1")"
    if [ -f "$1" ] && ! printf %s "$2" | cmp -s - "$1"; then cp -p "$1" "$1.bak.$$"; fi
    printf %s "$2" >"$1"
    case $2 in '#!'*) chmod +x "$1" ;; esac
}

# apply FOLDER PATCH -pN. One that does not apply passes only if it is applied already.
apply() {
    printf %s "$2" | GIT_CEILING_DIRECTORIES=$(dirname "$1") git -C "$1" apply "$3" 2>/dev/null ||
        printf %s "$2" | GIT_CEILING_DIRECTORIES=$(dirname "$1") git -C "$1" apply "$3" --reverse --check
}

# isolated NAME=VALUE... PROGRAM ARGUMENT... runs it with these variables and the proxy's alone.
isolated() {
    env -i ${https_proxy:+"https_proxy=$https_proxy"} ${http_proxy:+"http_proxy=$http_proxy"} \
        ${no_proxy:+"no_proxy=$no_proxy"} "$@"
}
