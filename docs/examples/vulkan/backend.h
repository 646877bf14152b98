// Draws Arclight's meshes with Vulkan.
#pragma once

#include <arclight.h>

// The shader's block of uniforms.
typedef struct Settings {
    float to_clip[16];  // From the world to clip space, column by column.
    float encoding;     // 0 for linear light, 1 to tone-map it for a target in sRGB, and 2 for a plain 8-bit
                        // target.
    float light_alpha;  // 1 for a transparent target, and otherwise 0.
    float padding[2];
} Settings;

void backend_open(void);
void backend_close(void);

// Call these once in each frame: the first before the render pass, and the second inside it.
void backend_upload(const arclight_triangles* mesh, const Settings* settings);
void backend_draw(const arclight_triangles* mesh);
