# Whole Debian systems in private folders, for trying Arclight where it was not built. They need root or sudo.

# shellcheck source=.ci/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"

# make_system FOLDER SUITE [PACKAGE...] installs the least that apt needs, and the packages. It keeps a system
# that is already there.
make_system() {
    [[ ! -d $1 ]] || return 0
    install_missing mmdebstrap bubblewrap
    echo "Installing Debian's $2 suite in $1" >&2
    mkdir -p "$(dirname "$1")"
    as_root rm -rf "$1.partial"
    # This machine's settings for downloads, such as a proxy, hold inside too.
    apt-config dump --no-empty Acquire | grep -v -E 'IndexTargets|CompressionTypes' >"$1.conf"
    as_root mmdebstrap --quiet --variant=apt --include="${*:3}" --aptopt="$1.conf" "$2" "$1.partial" "$(debian_mirror)"
    rm "$1.conf"
    mv "$1.partial" "$1"
}

# in_system FOLDER [BWRAP_OPTIONS] COMMAND [ARGS] runs the command there as root, with nothing of this system's
# files or environment but what the options bring in.
in_system() {
    as_root bwrap --bind "$1" / --dev /dev --proc /proc --ro-bind /sys /sys --ro-bind /etc/resolv.conf /etc/resolv.conf \
        --unshare-pid --die-with-parent --clearenv --setenv HOME /root --setenv PATH /usr/sbin:/usr/bin "${@:2}"
}
