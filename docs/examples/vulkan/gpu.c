#include "gpu.h"

#include <SDL_vulkan.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Gpu gpu;

enum { MOST_IMAGES = 16 };

static const VkFormat depth_format = VK_FORMAT_D32_SFLOAT;
static const VkRect2D whole = {{0, 0}, {WIDTH, HEIGHT}};
static const VkImageSubresourceLayers color_layer = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1};

static struct {
    SDL_Window* window;
    VkInstance instance;
    VkSurfaceKHR surface;
    VkPhysicalDevice adapter;
    VkQueue queue;
    VkCommandPool pool;
    VkFence acquired;
    VkSwapchainKHR swapchain;
    VkImage screens[MOST_IMAGES];
    VkFormat format;
    VkSampleCountFlagBits samples;
    Image picture, multisampled, depth;
} own;

static void require(bool holds, const char* complaint) {
    if (holds) return;
    fprintf(stderr, "%s\n", complaint);
    exit(1);
}

void gpu_check(VkResult result) {
    if (result >= 0) return;
    fprintf(stderr, "Vulkan failed with error %d\n", result);
    exit(1);
}

static VkDeviceMemory allocate(VkMemoryRequirements needs, VkMemoryPropertyFlags flags) {
    VkPhysicalDeviceMemoryProperties offer;
    vkGetPhysicalDeviceMemoryProperties(own.adapter, &offer);
    VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                 .allocationSize = needs.size};
    while ((needs.memoryTypeBits >> info.memoryTypeIndex & 1) == 0 ||
           (offer.memoryTypes[info.memoryTypeIndex].propertyFlags & flags) != flags)
        ++info.memoryTypeIndex;
    VkDeviceMemory memory;
    gpu_check(vkAllocateMemory(gpu.device, &info, NULL, &memory));
    return memory;
}

static Buffer make_buffer(size_t size) {
    Buffer buffer = {.size = size};
    const VkBufferCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
        .size = size,
        .usage = VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT |
                 VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                 VK_BUFFER_USAGE_TRANSFER_DST_BIT};
    gpu_check(vkCreateBuffer(gpu.device, &info, NULL, &buffer.handle));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(gpu.device, buffer.handle, &needs);
    buffer.memory =
        allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    gpu_check(vkBindBufferMemory(gpu.device, buffer.handle, buffer.memory, 0));
    gpu_check(vkMapMemory(gpu.device, buffer.memory, 0, size, 0, &buffer.bytes));
    return buffer;
}

void gpu_fill(Buffer* buffer, const void* bytes, size_t size) {
    if (size == 0) return;
    if (size > buffer->size) {
        gpu_free_buffer(buffer);
        *buffer = make_buffer(size + size / 2);
    }
    memcpy(buffer->bytes, bytes, size);
}

void gpu_free_buffer(Buffer* buffer) {
    vkDestroyBuffer(gpu.device, buffer->handle, NULL);
    vkFreeMemory(gpu.device, buffer->memory, NULL);
    *buffer = (Buffer){0};
}

static Image make_image(VkFormat format, VkExtent2D size, VkSampleCountFlagBits samples,
                        VkImageUsageFlags usage) {
    Image image;
    const VkImageCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                    .imageType = VK_IMAGE_TYPE_2D,
                                    .format = format,
                                    .extent = {size.width, size.height, 1},
                                    .mipLevels = 1,
                                    .arrayLayers = 1,
                                    .samples = samples,
                                    .usage = usage};
    gpu_check(vkCreateImage(gpu.device, &info, NULL, &image.handle));
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(gpu.device, image.handle, &needs);
    image.memory = allocate(needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    gpu_check(vkBindImageMemory(gpu.device, image.handle, image.memory, 0));
    const VkImageAspectFlags aspect =
        format == depth_format ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    const VkImageViewCreateInfo view = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                        .image = image.handle,
                                        .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                        .format = format,
                                        .subresourceRange = {aspect, 0, 1, 0, 1}};
    gpu_check(vkCreateImageView(gpu.device, &view, NULL, &image.view));
    return image;
}

void gpu_free_image(Image* image) {
    vkDestroyImageView(gpu.device, image->view, NULL);
    vkDestroyImage(gpu.device, image->handle, NULL);
    vkFreeMemory(gpu.device, image->memory, NULL);
    *image = (Image){0};
}

static void transition(VkImage image, VkImageLayout from, VkImageLayout to) {
    const VkImageAspectFlags aspect =
        image == own.depth.handle ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    const VkImageMemoryBarrier barrier = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
        .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
        .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
        .oldLayout = from,
        .newLayout = to,
        .image = image,
        .subresourceRange = {aspect, 0, 1, 0, 1}};
    const VkPipelineStageFlags all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    vkCmdPipelineBarrier(gpu.commands, all, all, 0, 0, NULL, 0, NULL, 1, &barrier);
}

Image gpu_texture(VkFormat format, uint32_t width, uint32_t height, const Buffer* staging) {
    const Image image = make_image(format, (VkExtent2D){width, height}, VK_SAMPLE_COUNT_1_BIT,
                                   VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
    const VkBufferImageCopy copy = {.imageSubresource = color_layer, .imageExtent = {width, height, 1}};
    transition(image.handle, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    vkCmdCopyBufferToImage(gpu.commands, staging->handle, image.handle, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                           1, &copy);
    transition(image.handle, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    return image;
}

static VkPipelineShaderStageCreateInfo load_shader(const char* name, VkShaderStageFlagBits stage) {
    char path[4096];
    char* folder = SDL_GetBasePath();
    snprintf(path, sizeof path, "%s%s.%s.spv", folder, name,
             stage == VK_SHADER_STAGE_VERTEX_BIT ? "vert" : "frag");
    SDL_free(folder);
    VkShaderModuleCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO};
    uint32_t* code = SDL_LoadFile(path, &info.codeSize);
    require(code != NULL, SDL_GetError());
    info.pCode = code;
    VkPipelineShaderStageCreateInfo shader = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, .stage = stage, .pName = "main"};
    gpu_check(vkCreateShaderModule(gpu.device, &info, NULL, &shader.module));
    SDL_free(code);
    return shader;
}

VkPipeline gpu_pipeline(const char* name, VkPipelineLayout layout, VkPipelineVertexInputStateCreateInfo input,
                        VkPipelineColorBlendAttachmentState blend, bool writes_depth) {
    const VkPipelineShaderStageCreateInfo stages[] = {load_shader(name, VK_SHADER_STAGE_VERTEX_BIT),
                                                      load_shader(name, VK_SHADER_STAGE_FRAGMENT_BIT)};
    input.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO;
    blend.colorWriteMask = 0xf;
    const VkPipelineRenderingCreateInfo target = {.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                  .colorAttachmentCount = 1,
                                                  .pColorAttachmentFormats = &own.format,
                                                  .depthAttachmentFormat = depth_format};
    const VkPipelineInputAssemblyStateCreateInfo assembly = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    const VkViewport viewport = {0, 0, WIDTH, HEIGHT, 0, 1};
    const VkPipelineViewportStateCreateInfo view = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        .viewportCount = 1,
        .pViewports = &viewport,
        .scissorCount = 1,
        .pScissors = &whole};
    const VkPipelineRasterizationStateCreateInfo raster = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo sampling = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = own.samples};
    const VkPipelineDepthStencilStateCreateInfo depth = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = VK_TRUE,
        .depthWriteEnable = writes_depth,
        .depthCompareOp = VK_COMPARE_OP_LESS_OR_EQUAL};
    const VkPipelineColorBlendStateCreateInfo blends = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = 1,
        .pAttachments = &blend};
    const VkGraphicsPipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                               .pNext = &target,
                                               .stageCount = 2,
                                               .pStages = stages,
                                               .pVertexInputState = &input,
                                               .pInputAssemblyState = &assembly,
                                               .pViewportState = &view,
                                               .pRasterizationState = &raster,
                                               .pMultisampleState = &sampling,
                                               .pDepthStencilState = &depth,
                                               .pColorBlendState = &blends,
                                               .layout = layout};
    VkPipeline pipeline;
    gpu_check(vkCreateGraphicsPipelines(gpu.device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
    for (int i = 0; i < 2; ++i) vkDestroyShaderModule(gpu.device, stages[i].module, NULL);
    return pipeline;
}

// It takes the first adapter, and that adapter's first queue.
static void open_device(void) {
    const char* extensions[16];
    uint32_t count = SDL_arraysize(extensions);
    require(SDL_Vulkan_GetInstanceExtensions(own.window, &count, extensions), SDL_GetError());
    const VkApplicationInfo program = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                       .apiVersion = VK_API_VERSION_1_3};
    const VkInstanceCreateInfo instance = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                           .pApplicationInfo = &program,
                                           .enabledExtensionCount = count,
                                           .ppEnabledExtensionNames = extensions};
    gpu_check(vkCreateInstance(&instance, NULL, &own.instance));
    require(SDL_Vulkan_CreateSurface(own.window, own.instance, &own.surface), SDL_GetError());
    count = 1;
    gpu_check(vkEnumeratePhysicalDevices(own.instance, &count, &own.adapter));
    require(count == 1, "There is no Vulkan device");

    const char* const needs[] = {VK_KHR_SWAPCHAIN_EXTENSION_NAME, VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME};
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue = {
        .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1, .pQueuePriorities = &priority};
    const VkPhysicalDeviceVulkan13Features features = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES, .dynamicRendering = VK_TRUE};
    const VkDeviceCreateInfo device = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                       .pNext = &features,
                                       .queueCreateInfoCount = 1,
                                       .pQueueCreateInfos = &queue,
                                       .enabledExtensionCount = 2,
                                       .ppEnabledExtensionNames = needs};
    gpu_check(vkCreateDevice(own.adapter, &device, NULL, &gpu.device));
    vkGetDeviceQueue(gpu.device, 0, 0, &own.queue);
    gpu.push_descriptors =
        (PFN_vkCmdPushDescriptorSetKHR)vkGetDeviceProcAddr(gpu.device, "vkCmdPushDescriptorSetKHR");
}

static void open_swapchain(void) {
    VkSurfaceCapabilitiesKHR offer;
    gpu_check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(own.adapter, own.surface, &offer));
    const VkSwapchainCreateInfoKHR info = {.sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
                                           .surface = own.surface,
                                           .minImageCount = offer.minImageCount,
                                           .imageFormat = own.format,
                                           .imageExtent = whole.extent,
                                           .imageArrayLayers = 1,
                                           .imageUsage = VK_IMAGE_USAGE_TRANSFER_DST_BIT,
                                           .preTransform = offer.currentTransform,
                                           .compositeAlpha = VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR,
                                           .presentMode = VK_PRESENT_MODE_FIFO_KHR};
    gpu_check(vkCreateSwapchainKHR(gpu.device, &info, NULL, &own.swapchain));
    uint32_t count;
    gpu_check(vkGetSwapchainImagesKHR(gpu.device, own.swapchain, &count, NULL));
    require(count <= MOST_IMAGES, "The swapchain has too many images");
    gpu_check(vkGetSwapchainImagesKHR(gpu.device, own.swapchain, &count, own.screens));
}

void gpu_open(const char* title, VkFormat format, VkSampleCountFlagBits samples) {
    own.format = format;
    own.samples = samples;
    SDL_Init(SDL_INIT_VIDEO);
    own.window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT,
                                  SDL_WINDOW_VULKAN);
    require(own.window != NULL, SDL_GetError());
    open_device();
    open_swapchain();
    const VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                          .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT};
    gpu_check(vkCreateCommandPool(gpu.device, &pool, NULL, &own.pool));
    const VkCommandBufferAllocateInfo commands = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                                  .commandPool = own.pool,
                                                  .commandBufferCount = 1};
    gpu_check(vkAllocateCommandBuffers(gpu.device, &commands, &gpu.commands));
    const VkFenceCreateInfo fence = {.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    gpu_check(vkCreateFence(gpu.device, &fence, NULL, &own.acquired));

    const VkImageUsageFlags drawn = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    own.picture =
        make_image(format, whole.extent, VK_SAMPLE_COUNT_1_BIT, drawn | VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
    own.depth = make_image(depth_format, whole.extent, samples, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
    if (samples != VK_SAMPLE_COUNT_1_BIT) own.multisampled = make_image(format, whole.extent, samples, drawn);
}

void gpu_close(void) {
    gpu_free_image(&own.picture);
    gpu_free_image(&own.multisampled);
    gpu_free_image(&own.depth);
    vkDestroyFence(gpu.device, own.acquired, NULL);
    vkDestroyCommandPool(gpu.device, own.pool, NULL);
    vkDestroySwapchainKHR(gpu.device, own.swapchain, NULL);
    vkDestroyDevice(gpu.device, NULL);
    vkDestroySurfaceKHR(own.instance, own.surface, NULL);
    vkDestroyInstance(own.instance, NULL);
    SDL_DestroyWindow(own.window);
}

void gpu_begin_frame(void) {
    const VkCommandBufferBeginInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    gpu_check(vkBeginCommandBuffer(gpu.commands, &info));
}

static VkRenderingAttachmentInfo cleared(const Image* image, VkImageLayout layout, VkClearValue value) {
    transition(image->handle, VK_IMAGE_LAYOUT_UNDEFINED, layout);
    return (VkRenderingAttachmentInfo){.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                       .imageView = image->view,
                                       .imageLayout = layout,
                                       .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                       .clearValue = value};
}

void gpu_begin_pass(float red, float green, float blue) {
    const VkImageLayout layout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
    const VkClearValue ground = {.color = {{red, green, blue, 1}}}, farthest = {.depthStencil = {1, 0}};
    VkRenderingAttachmentInfo color = cleared(&own.picture, layout, ground);
    if (own.samples != VK_SAMPLE_COUNT_1_BIT) {
        color = cleared(&own.multisampled, layout, ground);
        color.resolveMode = VK_RESOLVE_MODE_AVERAGE_BIT;
        color.resolveImageView = own.picture.view;
        color.resolveImageLayout = layout;
    }
    const VkRenderingAttachmentInfo depth =
        cleared(&own.depth, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL, farthest);
    const VkRenderingInfo info = {.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                                  .renderArea = whole,
                                  .layerCount = 1,
                                  .colorAttachmentCount = 1,
                                  .pColorAttachments = &color,
                                  .pDepthAttachment = &depth};
    vkCmdBeginRendering(gpu.commands, &info);
}

static void submit_and_wait(void) {
    gpu_check(vkEndCommandBuffer(gpu.commands));
    const VkSubmitInfo info = {
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &gpu.commands};
    gpu_check(vkQueueSubmit(own.queue, 1, &info, VK_NULL_HANDLE));
    gpu_check(vkQueueWaitIdle(own.queue));
}

void gpu_end_frame(void) {
    vkCmdEndRendering(gpu.commands);
    uint32_t index;
    gpu_check(
        vkAcquireNextImageKHR(gpu.device, own.swapchain, UINT64_MAX, VK_NULL_HANDLE, own.acquired, &index));
    gpu_check(vkWaitForFences(gpu.device, 1, &own.acquired, VK_TRUE, UINT64_MAX));
    gpu_check(vkResetFences(gpu.device, 1, &own.acquired));

    const VkImageLayout from = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                        to = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
    const VkImageCopy copy = {
        .srcSubresource = color_layer, .dstSubresource = color_layer, .extent = {WIDTH, HEIGHT, 1}};
    transition(own.picture.handle, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, from);
    transition(own.screens[index], VK_IMAGE_LAYOUT_UNDEFINED, to);
    vkCmdCopyImage(gpu.commands, own.picture.handle, from, own.screens[index], to, 1, &copy);
    transition(own.screens[index], to, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
    submit_and_wait();
    const VkPresentInfoKHR info = {.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                                   .swapchainCount = 1,
                                   .pSwapchains = &own.swapchain,
                                   .pImageIndices = &index};
    gpu_check(vkQueuePresentKHR(own.queue, &info));
}

SDL_Surface* gpu_picture(void) {
    Buffer pixels = make_buffer((size_t)WIDTH * HEIGHT * 4);
    const VkBufferImageCopy copy = {.imageSubresource = color_layer, .imageExtent = {WIDTH, HEIGHT, 1}};
    const VkMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                     .srcAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                     .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
    gpu_begin_frame();
    vkCmdCopyImageToBuffer(gpu.commands, own.picture.handle, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                           pixels.handle, 1, &copy);
    vkCmdPipelineBarrier(gpu.commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                         &barrier, 0, NULL, 0, NULL);
    submit_and_wait();
    SDL_Surface* picture = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    memcpy(picture->pixels, pixels.bytes, pixels.size);
    gpu_free_buffer(&pixels);
    return picture;
}

void gpu_play(int argc, char** argv, void (*frame)(double seconds)) {
    if (argc == 3) {
        frame(0);
        frame(atof(argv[1]));
        SDL_Surface* picture = gpu_picture();
        require(SDL_SaveBMP(picture, argv[2]) == 0, SDL_GetError());
        SDL_FreeSurface(picture);
        return;
    }
    for (Uint32 last = SDL_GetTicks(); !SDL_QuitRequested();) {
        const Uint32 now = SDL_GetTicks();
        frame(SDL_min(now - last, 100) / 1000.0);
        last = now;
    }
}
