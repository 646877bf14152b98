# Sourced with $root set. It unpacks Godot 4 from Debian's testing suite, and defines how to start it.

godot_root=${XDG_CACHE_HOME:-$HOME/.cache}/arclight/godot
"$root/.ci/debian-root" "$godot_root" forky godot godot-template-release mesa-vulkan-drivers libvulkan1 \
    vulkan-validationlayers libgl1-mesa-dri libglx-mesa0 libgl1 libegl1 libgles2

godot() { "$godot_root/run" godot "$@"; }
