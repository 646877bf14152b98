# Sourced with $root set. It builds the add-on, and puts it in a new project that Godot has imported.

# shellcheck source=.ci/packages.sh
source "$root/.ci/packages.sh"
# shellcheck source=effects/api/godot/engine.sh
source "$root/effects/api/godot/engine.sh"
install_missing "${test_packages[@]}" "${look_packages[@]}" xauth clang-tidy-19
cmake -S "$root" -B "$root/build" --log-level=WARNING -DARCLIGHT_TESTS=ON >/dev/null
cmake --build "$root/build" --target arclight godot_direct crowd >/dev/null
"$root/effects/api/godot/build" --linux &>"$root/build/godot.log" || { cat "$root/build/godot.log"; exit 1; }

work=$root/build/godot-tests
project=$work/project
log=$work/log
rm -rf "$work"
mkdir -p "$work"
export XDG_CONFIG_HOME=$work/home XDG_DATA_HOME=$work/home XDG_CACHE_HOME=$root/build/godot-work/cache

screen() { xvfb-run --auto-servernum -s '-screen 0 1600x900x24' timeout 900 "$@"; }
windowed() { screen "$godot_root/run" godot --audio-driver Dummy "$@"; }

fail() {
    grep -v "% \]" "$log"  # All but the progress bars.
    exit 1
}

# Xvfb has no vertical sync, and Godot says so.
require_quiet() {
    if grep -v 'V-Sync' "$log" | grep -qiE 'error|warning|leak'; then fail; fi
}

quietly() {
    "$@" &>"$log" </dev/null || fail
    require_quiet
}

# Without the delay, Godot 4.6 quits while it is still writing the help for a new extension's classes, and crashes.
import() { quietly godot --headless --frame-delay 2000 --path "$1" --import; }

cp -r "$root/tests/godot/project" "$work"
cp -r "$root/build/godot/addons" "$project"
"$root/tests/godot/prepare.py" "$root/build" "$project"
import "$project"
[[ -f $project/effects/red.arclight.uid ]] || { echo "Godot has not listed the effects."; exit 1; }
