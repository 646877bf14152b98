# For the builds that use Clang. Source it from the checkout's root.

# shellcheck source=.ci/packages.sh
source .ci/packages.sh

export LSAN_OPTIONS=suppressions=$PWD/.ci/leaks.supp:print_suppressions=0

# configure_with_clang FOLDER [CMAKE_OPTIONS]
configure_with_clang() {
    install_missing "${build_packages[@]}" "${clang_packages[@]}"
    CC=clang-19 CXX=clang++-19 cmake -S . -B "$1" -G Ninja --log-level=WARNING \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache "${@:2}"
}
