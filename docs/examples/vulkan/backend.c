// With several frames in flight, keep the three buffers for each, and free a texture only once its frames are
// done.
#include "backend.h"

#include <stdlib.h>

#include "gpu.h"

typedef struct Texture {
    unsigned id, version, idle_frames;
    Buffer staging;
    Image image;
    struct Texture* next;
} Texture;

static VkSampler sampler;
static VkDescriptorSetLayout bindings;
static VkPipelineLayout layout;
static VkPipeline pipeline;
static Buffer vertices, indices, uniforms;
static Texture* textures;

void backend_open(void) {
    const VkSamplerCreateInfo linear = {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                        .magFilter = VK_FILTER_LINEAR,
                                        .minFilter = VK_FILTER_LINEAR,
                                        .addressModeU = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                                        .addressModeV = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE};
    gpu_check(vkCreateSampler(gpu.device, &linear, NULL, &sampler));
    const VkDescriptorSetLayoutBinding slots[] = {
        {0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1, VK_SHADER_STAGE_ALL_GRAPHICS, NULL},
        {1, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, 1, VK_SHADER_STAGE_FRAGMENT_BIT, NULL},
        {2, VK_DESCRIPTOR_TYPE_SAMPLER, 1, VK_SHADER_STAGE_FRAGMENT_BIT, NULL}};
    const VkDescriptorSetLayoutCreateInfo set = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .flags = VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR,
        .bindingCount = 3,
        .pBindings = slots};
    gpu_check(vkCreateDescriptorSetLayout(gpu.device, &set, NULL, &bindings));
    const VkPipelineLayoutCreateInfo sets = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                             .setLayoutCount = 1,
                                             .pSetLayouts = &bindings};
    gpu_check(vkCreatePipelineLayout(gpu.device, &sets, NULL, &layout));

    const VkVertexInputBindingDescription stream = {0, sizeof(arclight_vertex), VK_VERTEX_INPUT_RATE_VERTEX};
    const VkVertexInputAttributeDescription fields[] = {
        {0, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(arclight_vertex, position)},
        {1, 0, VK_FORMAT_R32_SFLOAT, offsetof(arclight_vertex, kind)},
        {2, 0, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(arclight_vertex, coords)},
        {3, 0, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(arclight_vertex, color)}};
    const VkPipelineVertexInputStateCreateInfo input = {.vertexBindingDescriptionCount = 1,
                                                        .pVertexBindingDescriptions = &stream,
                                                        .vertexAttributeDescriptionCount = 4,
                                                        .pVertexAttributeDescriptions = fields};
    const VkPipelineColorBlendAttachmentState premultiplied = {
        .blendEnable = VK_TRUE,
        .srcColorBlendFactor = VK_BLEND_FACTOR_ONE,
        .dstColorBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
        .srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
        .dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA};
    pipeline = gpu_pipeline("mesh.vulkan", layout, input, premultiplied, false);
}

static Texture* texture_of(unsigned id) {
    Texture** link = &textures;
    while (*link != NULL && (*link)->id != id) link = &(*link)->next;
    if (*link == NULL) *link = calloc(1, sizeof(Texture));
    (*link)->id = id;
    return *link;
}

// Nothing says when a user's picture has gone, and one that comes back is just uploaded again.
static void forget_textures(unsigned most_idle_frames) {
    for (Texture** link = &textures; *link != NULL;) {
        Texture* texture = *link;
        gpu_free_buffer(&texture->staging);
        if (++texture->idle_frames <= most_idle_frames) {
            link = &texture->next;
            continue;
        }
        *link = texture->next;
        gpu_free_image(&texture->image);
        free(texture);
    }
}

void backend_upload(const arclight_triangles* mesh, const Settings* settings) {
    gpu_fill(&vertices, mesh->vertices, mesh->vertex_count * sizeof *mesh->vertices);
    gpu_fill(&indices, mesh->indices, mesh->index_count * sizeof *mesh->indices);
    gpu_fill(&uniforms, settings, sizeof *settings);
    forget_textures(600);
    for (const arclight_texture* art = mesh->textures; art < mesh->textures + mesh->texture_count; ++art) {
        Texture* texture = texture_of(art->id);
        texture->idle_frames = 0;
        if (texture->image.handle != VK_NULL_HANDLE && texture->version >= art->version) continue;
        // A new version may be taller, so it gets a new image.
        gpu_free_image(&texture->image);
        gpu_fill(&texture->staging, art->pixels, (size_t)art->width * art->height * 4);
        texture->image = gpu_texture(VK_FORMAT_R8G8B8A8_UNORM, art->width, art->height, &texture->staging);
        texture->version = art->version;
    }
}

void backend_draw(const arclight_triangles* mesh) {
    if (mesh->range_count == 0) return;  // There may be no buffers yet.
    vkCmdBindPipeline(gpu.commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
    vkCmdBindVertexBuffers(gpu.commands, 0, 1, &vertices.handle, &(VkDeviceSize){0});
    vkCmdBindIndexBuffer(gpu.commands, indices.handle, 0, VK_INDEX_TYPE_UINT32);
    for (const arclight_range* range = mesh->ranges; range < mesh->ranges + mesh->range_count; ++range) {
        const VkDescriptorBufferInfo block = {uniforms.handle, 0, sizeof(Settings)};
        const VkDescriptorImageInfo art = {sampler, texture_of(mesh->textures[range->texture].id)->image.view,
                                           VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
        const VkStructureType type = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET;
        const VkWriteDescriptorSet writes[] = {
            {type, NULL, VK_NULL_HANDLE, 0, 0, 1, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, NULL, &block, NULL},
            {type, NULL, VK_NULL_HANDLE, 1, 0, 1, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, &art, NULL, NULL},
            {type, NULL, VK_NULL_HANDLE, 2, 0, 1, VK_DESCRIPTOR_TYPE_SAMPLER, &art, NULL, NULL}};
        gpu.push_descriptors(gpu.commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout, 0, 3, writes);
        vkCmdDrawIndexed(gpu.commands, range->index_count, 1, range->first_index, 0, 0);
    }
}

void backend_close(void) {
    forget_textures(0);
    gpu_free_buffer(&vertices);
    gpu_free_buffer(&indices);
    gpu_free_buffer(&uniforms);
    vkDestroyPipeline(gpu.device, pipeline, NULL);
    vkDestroyPipelineLayout(gpu.device, layout, NULL);
    vkDestroyDescriptorSetLayout(gpu.device, bindings, NULL);
    vkDestroySampler(gpu.device, sampler, NULL);
}
