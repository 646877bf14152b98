# What to tell someone whose system has no apt. No build has been tried with these names.

fedora_packages=(
    gcc-c++ cmake ninja-build pkgconf-pkg-config glad2
    glfw-devel glm-devel stb-devel json-devel cli11-devel fmt-devel
    freetype-devel harfbuzz-devel libraqm-devel tinyexr-devel libdeflate-devel
    dejavu-sans-fonts rsms-inter-fonts material-icons-fonts
    lcms2-devel libjpeg-turbo-devel librsvg2-devel libtiff-devel libwebp-devel libxml2-devel
    libglvnd-devel mesa-dri-drivers
)
arch_packages=(
    gcc cmake ninja pkgconf glad
    glfw glm stb nlohmann-json cli11 fmt
    freetype2 harfbuzz libraqm libdeflate
    ttf-dejavu inter-font ttf-material-icons
    lcms2 libjpeg-turbo librsvg libtiff libwebp libxml2
    libglvnd mesa
)

# advise_packages DEBIAN_NAME... prints the command that installs what is missing. If it knows none, it lists those names.
advise_packages() {
    local package missing=() installer unpackaged
    if command -v dnf >/dev/null; then
        installer='dnf install' unpackaged='Dear ImGui'
        for package in "${fedora_packages[@]}"; do rpm --query --quiet "$package" || missing+=("$package"); done
    elif command -v pacman >/dev/null; then
        installer='pacman -S' unpackaged='Dear ImGui and TinyEXR'
        mapfile -t missing < <(pacman --deptest "${arch_packages[@]}")
    else
        echo "Arclight needs these packages of Debian's, or your system's equivalents:"
        printf '    %s\n' "$@"
        return
    fi
    ((${#missing[@]} == 0)) || printf 'To install what is missing:\n\n    sudo %s %s\n\n' "$installer" "${missing[*]}"
    echo "Take $unpackaged from vcpkg, as docs/installing.md describes. The tests also need Catch2, Xvfb, xdotool and ffmpeg."
}
