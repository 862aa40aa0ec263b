# shellcheck shell=bash
# How bubblewrap enters a private Debian 13 root. Sourced by environment.sh.

# Fills $mounts: the programs and settings of the root $1, and everything else from the host in its usual place.
# The other arguments are words that may name paths.
plan_mounts() {
    local root=$1 path
    shift
    mounts=(--bind "$root/usr" /usr --bind "$root/etc" /etc --dev-bind /dev /dev --proc /proc)
    for path in "$root"/{bin,sbin,lib,lib64}; do
        [ ! -L "$path" ] || mounts+=(--symlink "$(readlink "$path")" "/${path##*/}")
    done
    for path in /*; do
        case $path in
        /usr | /etc | /dev | /proc | /bin | /sbin | /lib | /lib32 | /lib64 | /libx32 | /lost+found) ;;
        *) [ ! -d "$path" ] || [ ! -x "$path" ] || mounts+=(--bind "$path" "$path") ;;
        esac
    done
    for path in /var/lib/dpkg /var/cache/fontconfig; do
        [ ! -d "$path" ] || mounts+=(--ro-bind-try "$root$path" "$path")
    done
    for path in /etc/{passwd,group,hosts,resolv.conf,machine-id,gitconfig,ssl/certs/ca-certificates.crt} \
        /usr/lib/locale/locale-archive; do
        [ ! -s "$path" ] || mounts+=(--ro-bind "$path" "$path")
    done
    # The root's /usr and /etc hide the host's, so what the user names there is brought in.
    for path in "$PWD" "$HOME" "$@"; do
        [ -e "$path" ] || continue
        path=$(realpath -- "$path")
        case $path in
        /usr/src | /usr/local | /usr/*/* | /etc/*)
            [ -n "$(find "$root$path" -maxdepth 0 ! -empty 2>/dev/null)" ] && [[ $path != /usr/local* ]] ||
                mounts+=(--bind "$path" "$path")
            ;;
        esac
    done
}

# The root has a time zone of its own, which the host's must replace.
keep_time_zone() {
    [ -n "${TZ:-}" ] || [ ! -L /etc/localtime ] || declare -gx "TZ=:$(readlink -f /etc/localtime)"
}
