// What any engine on Vulkan has already: a device, a window, and ways to make things. None of it knows
// Arclight. For brevity only one frame is in flight, and any failure ends the program.
#pragma once

#include <SDL.h>
#include <stdbool.h>
#include <vulkan/vulkan.h>

enum { WIDTH = 1280, HEIGHT = 720 };

typedef struct Buffer {
    VkBuffer handle;
    VkDeviceMemory memory;
    size_t size;
    void* bytes;
} Buffer;

typedef struct Image {
    VkImage handle;
    VkDeviceMemory memory;
    VkImageView view;
} Image;

typedef struct Gpu {
    VkDevice device;
    VkCommandBuffer commands;
    PFN_vkCmdPushDescriptorSetKHR push_descriptors;
} Gpu;

extern Gpu gpu;

// The format is VK_FORMAT_B8G8R8A8_UNORM, or its twin in sRGB.
void gpu_open(const char* title, VkFormat format, VkSampleCountFlagBits samples);
void gpu_close(void);
void gpu_check(VkResult result);

// Copies the bytes into the buffer, which is made or grown if need be.
void gpu_fill(Buffer* buffer, const void* bytes, size_t size);
void gpu_free_buffer(Buffer* buffer);
// Makes a texture, and records its upload from `staging`.
Image gpu_texture(VkFormat format, uint32_t width, uint32_t height, const Buffer* staging);
void gpu_free_image(Image* image);
// Draws triangles with no culling, and tests depth. The shaders are NAME.vert.spv and NAME.frag.spv, beside
// the program.
VkPipeline gpu_pipeline(const char* name, VkPipelineLayout layout, VkPipelineVertexInputStateCreateInfo input,
                        VkPipelineColorBlendAttachmentState blend, bool writes_depth);

// A frame makes these three calls. Upload after the first, and draw after the second.
void gpu_begin_frame(void);
void gpu_begin_pass(float red, float green, float blue);
void gpu_end_frame(void);

// The last frame, which you free with SDL_FreeSurface.
SDL_Surface* gpu_picture(void);
// Calls `frame` with each step of time, until the window is closed. With the arguments SECONDS and FILE.bmp,
// it saves the frame at that time instead.
void gpu_play(int argc, char** argv, void (*frame)(double seconds));
