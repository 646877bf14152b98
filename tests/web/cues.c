/* Prints a built-in preset's cues over its duration, as the native library gives them: a JSON array on each
 * line. */
#include <arclight.h>
#include <stdio.h>

int main(int argc, char** argv) {
    arclight_preset* preset;
    arclight_instance* instance;
    arclight_info info;
    const arclight_cue* cues;
    size_t count;
    if (argc != 2 || arclight_preset_open(argv[1], NULL, NULL, &preset) ||
        arclight_preset_info(preset, &info) ||
        arclight_instance_create(preset, ARCLIGHT_ENDLESS, 0, &instance) ||
        arclight_advance(instance, info.duration) || arclight_cues(instance, &cues, &count))
        return 1;
    for (const arclight_cue* cue = cues; cue < cues + count; ++cue) {
        const arclight_event* event = &cue->event;
        printf("[%d, %u, %d, %.17g, %f, %f, %f, %f, %f]\n", cue->kind, cue->id, event->layer, event->time,
               event->from_x, event->from_y, event->to_x, event->to_y, event->strength);
    }
    return 0;
}
