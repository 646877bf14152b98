// Sweeps a beam across an SDL2 window from C#. An engine would supply the window and the loop.
using System;
using System.Runtime.InteropServices;
using Arclight;

static class Cannon {
    static void Main() {
        IntPtr window = Sdl.OpenWindow("Cannon", 960, 540);
        // These last as long as the program. Dispose of those that do not.
        var renderer = new Renderer(Sdl.SDL_GL_GetProcAddress);
        var preset = new Preset("electro-cannon");
        var beam = new Instance(preset);
        renderer.Prepare(preset);
        while (!Sdl.QuitRequested()) {
            beam.Set("inputs.to", 1100, 360 + 200 * (float)Math.Sin(beam.Time));
            beam.Advance(1.0 / 60);
            foreach (Cue cue in beam.TakeCues())
                Console.WriteLine($"{cue.Kind} at {cue.ToX:F0}, {cue.ToY:F0}");
            Sdl.Clear();
            renderer.Draw(new[] { beam });
            Sdl.SDL_GL_SwapWindow(window);
        }
    }
}

static class Sdl {
    const int Video = 0x20, MajorVersion = 17, MinorVersion = 18, Profile = 21, Core = 1;
    const int Centred = 0x2fff0000, OpenGl = 2, Quit = 0x100, ColorBuffer = 0x4000;

    delegate void GlClear(int buffers);

    public static IntPtr OpenWindow(string title, int width, int height) {
        SDL_Init(Video);
        SDL_GL_SetAttribute(MajorVersion, 3);
        SDL_GL_SetAttribute(MinorVersion, 3);
        SDL_GL_SetAttribute(Profile, Core);
        IntPtr window = SDL_CreateWindow(title, Centred, Centred, width, height, OpenGl);
        SDL_GL_CreateContext(window);
        SDL_GL_SetSwapInterval(1);
        return window;
    }

    public static bool QuitRequested() {
        SDL_PumpEvents();
        return SDL_HasEvent(Quit);
    }

    public static T Gl<T>(string name) =>
        Marshal.GetDelegateForFunctionPointer<T>(SDL_GL_GetProcAddress(name));
    public static void Clear() => Gl<GlClear>("glClear")(ColorBuffer);

    [DllImport("SDL2")]
    public static extern IntPtr SDL_GL_GetProcAddress(string name);
    [DllImport("SDL2")]
    public static extern void SDL_GL_SwapWindow(IntPtr window);
    [DllImport("SDL2")]
    static extern int SDL_Init(int systems);
    [DllImport("SDL2")]
    static extern int SDL_GL_SetAttribute(int attribute, int value);
    [DllImport("SDL2")]
    static extern IntPtr SDL_CreateWindow(string title, int x, int y, int width, int height, int flags);
    [DllImport("SDL2")]
    static extern IntPtr SDL_GL_CreateContext(IntPtr window);
    [DllImport("SDL2")]
    static extern int SDL_GL_SetSwapInterval(int interval);
    [DllImport("SDL2")]
    static extern void SDL_PumpEvents();
    [DllImport("SDL2")]
    static extern bool SDL_HasEvent(int type);
}
