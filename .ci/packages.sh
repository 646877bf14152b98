# Debian 12's names for what Arclight needs. Sourced by the scripts that install it.

build_packages=(
    g++ cmake ninja-build ccache pkg-config python3-glad
    libglfw3-dev libimgui-dev libglm-dev libstb-dev nlohmann-json3-dev libcli11-dev libfmt-dev
    libfreetype-dev libharfbuzz-dev libraqm-dev libtinyexr-dev libdeflate-dev
    fonts-dejavu-core fonts-inter fonts-material-design-icons-iconfont
    liblcms2-dev libjpeg-dev librsvg2-dev libtiff-dev libwebp-dev libxml2-dev
    libegl-dev libgl-dev libopengl-dev libegl-mesa0 libglx-mesa0 libgl1-mesa-dri
)
test_packages=(catch2 xvfb xdotool x11-utils locales ffmpeg bsdutils)
driver_packages=(mesa-vulkan-drivers)
peer_packages=(libsdl2-dev libsfml-dev love xvfb xauth)
look_packages=(python3-numpy python3-pil)
package_packages=(dpkg-dev file git desktop-file-utils python3-jsonschema libsdl2-dev love xvfb xauth ffmpeg)
csharp_packages=(mono-mcs libsdl2-dev xvfb xauth ffmpeg)
shader_packages=(glslang-tools spirv-tools spirv-cross)
vulkan_packages=(libvulkan-dev vulkan-validationlayers mesa-vulkan-drivers glslang-tools libsdl2-dev xvfb xauth)
mingw_packages=(g++-mingw-w64-x86-64-posix)
# Without its preloader, Wine now and then finds the heap where it must map a page, and a program fails to start.
windows_packages=("${mingw_packages[@]}" dpkg-dev make meson zip unzip wine wine64 wine64-preloader xvfb xauth)
browser_packages=(chromium firefox-esr webkit2gtk-driver bubblewrap openbox xvfb xauth)
clang_packages=(clang-19 libclang-rt-19-dev llvm-19)
lint_packages=(git clang-format-19 clang-tidy-19 libvulkan-dev)

as_root() {
    if ((EUID == 0)); then env "$@"; else sudo env "$@"; fi
}

install_missing() {
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing with $( ((EUID == 0)) || echo 'sudo ')apt-get: ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" >&2
}

# Where toolchains, engines and private systems are kept, for all checkouts.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/arclight

# fetch_from_conda FOLDER PACKAGE PROGRAM installs the package in $tools/FOLDER, unless that has the program.
fetch_from_conda() {
    [[ ! -x $tools/$1/bin/$3 ]] || return 0
    command -v micromamba >/dev/null || { echo "Install micromamba, which fetches $2 from conda-forge." >&2; exit 1; }
    micromamba create --yes --quiet --prefix "$tools/$1" --channel conda-forge "$2"
}

# Prints the address from which this machine takes Debian's packages.
debian_mirror() {
    as_root apt-get update -qq >&2
    # shellcheck disable=SC2016 # apt fills this in.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

# Builds the web runtime, so that a package can export web pages. The package is of use without that, so a machine
# that cannot fetch Emscripten goes on.
build_web_page() {
    if command -v micromamba >/dev/null; then
        "$(dirname "${BASH_SOURCE[0]}")/../effects/api/web/build"
    else
        echo "The web runtime is not built, because that needs micromamba." >&2
    fi
}

# link_headers FOLDER gathers the header-only libraries for a cross build, which must not see the rest of /usr/include.
link_headers() {
    mkdir -p "$1"
    ln -sf -t "$1" /usr/include/{fmt,glm,nlohmann,stb,CLI,catch2}
}
