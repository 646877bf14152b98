/* Prints, for the preset that it is given, how many polylines show at its poster and the sum of their points'
 * x. */
#include <arclight.h>
#include <stdio.h>

int main(int argc, char** argv) {
    arclight_preset* preset = NULL;
    arclight_instance* instance = NULL;
    arclight_about about;
    const arclight_polyline* lines;
    size_t count = 0;
    double sum = 0;
    const int failed = argc != 2 || arclight_preset_open(argv[1], NULL, NULL, &preset) ||
                       arclight_preset_about(preset, &about) ||
                       arclight_instance_create(preset, ARCLIGHT_ENDLESS, 0, &instance) ||
                       arclight_seek(instance, about.poster) || arclight_polylines(instance, &lines, &count);
    for (size_t i = 0; i < count; ++i) {
        for (size_t j = 0; j < lines[i].count; ++j) sum += lines[i].points[j].x;
    }
    failed ? puts(arclight_error()) : printf("%zu %.3f", count, sum);
    arclight_instance_destroy(instance);
    arclight_preset_destroy(preset);
    return failed;
}
