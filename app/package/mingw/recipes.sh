# How to cross-build a library from Debian's source package. Source it with $root set.

mingw=$root/app/package/mingw
host=x86_64-w64-mingw32
work=$root/build/windows/dependencies
prefix=$work/prefix
export ARCLIGHT_MINGW_PREFIX=$prefix

# An apt of our own that knows the sources on this machine's mirrors. The system's lists stay as they are.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    [[ ! -v sources_listed ]] || return 0
    mkdir -p "$work/apt/lists/partial"
    # shellcheck disable=SC2016 # apt fills these in.
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' |
        grep ' bookworm ' | sort -u | sed 'p; s/ bookworm / trixie /' >"$work/apt/sources.list"
    source_apt update
    sources_listed=yes
}

# build PACKAGE[/SUITE] RECIPE [ARGUMENT...] runs the recipe in the package's source.
# It does so again only if the recipe or its arguments change.
build() {
    local package=${1%/*} suite=bookworm
    [[ $1 != */* ]] || suite=${1#*/}
    local folder=$work/$package stamp
    stamp="$* $(declare -f "$2")"
    [[ ! -f $folder/built || $(<"$folder/built") != "$stamp" ]] || return 0

    echo "Building $package for Windows" >&2
    list_sources
    rm -rf "$folder"
    mkdir -p "$folder"
    (
        cd "$folder"
        source_apt --target-release "$suite" source --download-only --only-source "$package"
        dpkg-source --no-copy --extract ./*.dsc source
        cd source
        export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:$prefix/share/pkgconfig PKG_CONFIG_PATH=
        "${@:2}"
    ) >"$folder/log" 2>&1 &
    # Waited for, because bash ignores `set -e` in a subshell whose status is tested.
    wait $! || { tail -n 30 "$folder/log" >&2; exit 1; }
    echo "$stamp" >"$folder/built"
}

with_cmake() {
    cmake -B out -G Ninja --toolchain "$mingw/toolchain.cmake" --install-prefix "$prefix" -DCMAKE_INSTALL_LIBDIR:PATH=lib \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build out --target install
}

with_meson() {
    meson setup out --cross-file "$mingw/meson.ini" --prefix "$prefix" --libdir lib --default-library static \
        --optimization 2 -Ddebug=false --wrap-mode nofallback --auto-features disabled "$@"
    ninja -C out install
}

# archive NAME FLAGS FILE... compiles libNAME.a, for a library with no build system that crosses.
archive() {
    # shellcheck disable=SC2086 # FLAGS are several words.
    printf '%s\n' "${@:3}" | xargs -n 1 -P "$(nproc)" "$host-gcc-posix" -c -O2 -I. -I"$prefix/include" $2
    "$host-ar" rcs "$prefix/lib/lib$1.a" ./*.o
}

# describe NAME CFLAGS LIBS tells pkg-config of it.
describe() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: 0" "Cflags: $2" "Libs: -L$prefix/lib $3" >"$prefix/lib/pkgconfig/$1.pc"
}
