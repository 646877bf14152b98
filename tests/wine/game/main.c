// Plays "雷é.json" for half a second in a window, and writes that frame's pixels, bottom row first, to
// frame.rgba.
#include <GLFW/glfw3.h>
#include <arclight.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 320, HEIGHT = 180 };

static void require(int status) {
    if (status == ARCLIGHT_OK) return;
    fputs(arclight_error(), stderr);
    exit(1);
}

static void* findFunction(const char* name) {
    return (void*)glfwGetProcAddress(name);
}

int main(void) {
    static unsigned char pixels[WIDTH * HEIGHT * 4];
    arclight_renderer* renderer;
    arclight_preset* preset;
    arclight_instance* effect;

    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(WIDTH, HEIGHT, "Game", NULL, NULL);
    glfwMakeContextCurrent(window);

    require(arclight_renderer_create(findFunction, &renderer));
    require(arclight_preset_open("雷é.json", NULL, NULL, &preset));
    require(arclight_instance_create(preset, ARCLIGHT_ENDLESS, 0, &effect));
    glClearColor(0, 0, 0, 1);
    for (int frame = 0; frame < 30; ++frame) {
        glfwSwapBuffers(window);
        glClear(GL_COLOR_BUFFER_BIT);
        require(arclight_advance(effect, 1.0 / 60));
        require(arclight_draw(renderer, &effect, 1, NULL, 0));
    }
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    arclight_instance_destroy(effect);
    arclight_preset_destroy(preset);
    arclight_renderer_destroy(renderer);

    FILE* file = fopen("frame.rgba", "wb");
    return file == NULL || fwrite(pixels, sizeof pixels, 1, file) != 1 || fclose(file) != 0;
}
