// The built-in Spells, laid out in a grid.
#pragma once

#include <arclight.h>
#include <stdio.h>
#include <stdlib.h>

#include "gpu.h"

enum { SPELLS = 10 };

static inline void check(arclight_status status) {
    if (status == ARCLIGHT_OK) return;
    fprintf(stderr, "%s\n", arclight_error());
    exit(1);
}

// It starts at its best moment, and loops. The rows have 3, 4 and 3 spells.
static inline arclight_instance* cast_spell(int index) {
    static const char* const names[SPELLS] = {"electro-cannon", "chain-hit",  "toon-zap", "thunder-strike",
                                              "shock-grenade",  "charge-orb", "shield",   "fire-wheel",
                                              "beam",           "pixel-zap"};
    static const float middles[SPELLS][2] = {{220, 115}, {640, 115},  {1060, 115}, {160, 360}, {480, 360},
                                             {800, 360}, {1120, 360}, {220, 605},  {640, 605}, {1060, 605}};
    arclight_preset* preset;
    arclight_instance* spell;
    arclight_info info;
    arclight_about about;
    check(arclight_preset_open(names[index], NULL, NULL, &preset));
    check(arclight_preset_info(preset, &info));
    check(arclight_preset_about(preset, &about));
    check(arclight_instance_create(preset, ARCLIGHT_LOOP, 0, &spell));
    arclight_preset_destroy(preset);

    const float width = (float)info.width, height = (float)info.height;
    const float scale = SDL_min(400 / width, 250 / height);
    check(
        arclight_place(spell, &(arclight_transform){scale, 0, 0, scale, middles[index][0] - scale * width / 2,
                                                    middles[index][1] - scale * height / 2}));
    check(arclight_seek(spell, about.poster));
    return spell;
}
