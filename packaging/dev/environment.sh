# shellcheck shell=bash
# Provides the packages of packaging/packages.txt: natively where the host has Qt 6.8 and KF6,
# otherwise in a private Debian 13 root. Sourced by `dev`, which sets $checkout.

cache=${DIGLOT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/diglot}
root=$cache/debian-13
package_file=${checkout:?}/packaging/packages.txt
# shellcheck source=packaging/dev/private_root.sh
. "$checkout/packaging/dev/private_root.sh"

say() { printf 'dev: %s\n' "$*" >&2; }
die() {
    say "$*"
    exit 2
}

group_lines() { sed -n "/^\[$1\]\$/,/^\$/{/^\[/d;p}" "$package_file"; }
group_packages() { group_lines "$1" | sed '/^#/d' | tr ' ' '\n' | sed '/^$/d'; }
group_purpose() { group_lines "$1" | sed -n 's/^# //p'; }

builds_natively() {
    [ -z "${DIGLOT_INSIDE:-}" ] || return 0
    # A fresh machine has no package lists to ask, so the release decides first.
    local release
    # shellcheck source=/dev/null
    release=$(. /etc/os-release && echo "${ID:-}:${VERSION_ID:-99}")
    case $release in
    debian:*) [ "${release#*:}" -ge 13 ] ;;
    *) apt-cache show libkf6breezeicons-dev 2>/dev/null | grep -q '^Version: .*6\.1[3-9]' ;;
    esac
}

# Prints those of the packages that the dpkg database in $1 does not have installed.
missing_from() {
    local database=$1
    shift
    # shellcheck disable=SC2016 # the format is dpkg-query's, not the shell's
    comm -23 <(printf '%s\n' "$@" | sort -u) \
        <(dpkg-query --admindir="$database" -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null |
            sed -n 's/^installed //p' | sort -u)
}

require_root_rights() {
    [ "$(id -u)" -ne 0 ] || return 0
    command -v sudo >/dev/null || die "this step needs root, and sudo is not installed. Install sudo, or run dev as root."
    sudo -n true 2>/dev/null && return 0
    [ -t 0 ] || die "this step needs root, and there is no terminal to ask on. Run it once in a terminal."
    say "this step needs root, so sudo will ask for your password."
    sudo -v || die "sudo refused; nothing was changed."
}

as_root() {
    local settings=(DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8 PATH=/usr/sbin:/usr/bin:/sbin:/bin)
    [ -z "${http_proxy:-}" ] || settings+=("http_proxy=$http_proxy")
    if [ "$(id -u)" -eq 0 ]; then env "${settings[@]}" "$@"; else sudo env "${settings[@]}" "$@"; fi
}

# Runs a long step with its output in a log, and shows the end of the log if it fails.
logged() {
    local what=$1 log=$cache/set-up.log
    shift
    ("$@") </dev/null >"$log" 2>&1 && return 0
    tail -n 15 "$log" >&2
    die "could not $what. The cause is above, and the whole log is in $log."
}

# A broken third-party source fails `update` without mattering, so `install` gives the verdict.
apt_script='dpkg --configure -a; apt-get update; apt-get install -y --no-install-recommends "$@"'

install_on_host() {
    local purpose=$1 missing
    shift
    command -v dpkg-query >/dev/null ||
        die "dev needs Debian or a derivative. Elsewhere, install the equivalents of $package_file and use cmake."
    mapfile -t missing < <(missing_from /var/lib/dpkg "$@")
    [ ${#missing[@]} -gt 0 ] || return 0
    say "installing with apt ($purpose): ${missing[*]}"
    require_root_rights
    logged "install the packages" as_root sh -c "$apt_script" sh "${missing[@]}"
}

# The root is built or extended beside its final place and moved there whole.
install_in_root() {
    local purpose=$1 staging=$root.partial missing
    shift
    mapfile -t missing < <(missing_from "$root/var/lib/dpkg" "$@")
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ -d "$root" ]; then
        say "adding to the Debian 13 root in $root ($purpose): ${missing[*]}"
    else
        say "this system has no Qt 6.8 with KF6, so Diglot builds in a private Debian 13 root."
        say "creating it in $root (about 2 GB, a few minutes) with the $purpose: ${missing[*]}"
        install_on_host "to create that root" mmdebstrap debian-archive-keyring
    fi
    require_root_rights
    trap 'as_root rm -rf --one-file-system "$root.partial"' EXIT
    trap 'die "interrupted; the build environment is as it was."' INT TERM HUP
    as_root rm -rf --one-file-system "$staging" "$root.old"
    if [ -d "$root" ]; then
        # dpkg replaces files by renaming, so hard links make a cheap private copy.
        logged "copy the root" as_root cp -al "$root" "$staging"
        logged "install the packages" as_root bwrap --bind "$staging" / --dev /dev --proc /proc --chdir / \
            --ro-bind /etc/resolv.conf /etc/resolv.conf --cap-add ALL \
            sh -c "$apt_script && apt-get clean" sh "${missing[@]}"
    else
        logged "create the root" as_root mmdebstrap --variant=apt --include="${missing[*]}" trixie "$staging"
    fi
    # Owned by the user, the root can be deleted like any other cache.
    as_root chown -R -h "$(id -u):$(id -g)" "$staging"
    [ ! -d "$root" ] || mv "$root" "$root.old"
    mv "$staging" "$root"
    rm -rf "$root.old"
    trap - EXIT INT TERM HUP
}

# Makes the named groups available. It prints nothing and needs no network when they already are.
provide() {
    local group packages
    mkdir -p "$cache" || die "cannot create $cache."
    exec 9>"$cache/set-up.lock"
    flock 9
    for group in "$@"; do
        mapfile -t packages < <(group_packages "$group")
        if builds_natively; then
            install_on_host "$(group_purpose "$group")" "${packages[@]}"
        else
            install_on_host "to run commands in a private Debian 13 root" bubblewrap
            install_in_root "$(group_purpose "$group")" "${packages[@]}"
        fi
    done
    exec 9>&-
}

# Replaces this process with a command in the build environment.
enter() {
    export CCACHE_DIR=${CCACHE_DIR:-$cache/ccache} DIGLOT_CACHE=$cache
    if builds_natively; then
        PATH=/usr/bin:/usr/sbin:$PATH exec "$@"
    fi
    local mounts
    plan_mounts "$root" "$(dirname "$checkout")" "${@:2}"
    keep_time_zone
    exec bwrap "${mounts[@]}" --die-with-parent --chdir "$PWD" \
        --setenv PATH /usr/bin:/usr/sbin --setenv DIGLOT_INSIDE 1 -- "$@"
}
