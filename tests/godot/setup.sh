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

# export_game PROJECT exports it with Godot's release template, into a new folder for play_game.
export_game() {
    cp "$root/effects/api/godot/demo/export_presets.cfg" "$1"
    echo "custom_template/release=\"$godot_root/root/usr/bin/godot-template-release\"" >>"$1/export_presets.cfg"
    game=$(mktemp -d)
    trap 'rm -rf "$game"' EXIT
    quietly godot --headless --frame-delay 2000 --path "$1" --export-release Linux "$game/game"
    # A game looks for its package beside the program that was started, which here is the private root's loader.
    mv "$game/game" "$game/template"
    cp "$godot_root"/root/usr/lib/*/ld-linux* "$game/game"
}

play_game() (
    cd "$game"
    ARCLIGHT_LOADER=$game/game quietly screen "$godot_root/run" ./template --audio-driver Dummy "$@"
)

cp -r "$root/tests/godot/project" "$work"
cp -r "$root/build/godot/addons" "$project"
"$root/tests/godot/prepare.py" "$root/build" "$project"
import "$project"
[[ -f $project/effects/red.arclight.uid ]] || { echo "Godot has not listed the effects."; exit 1; }
