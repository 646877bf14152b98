// The values of arclight.h, which explains each field. Their order and sizes match it.
using System;
using System.Runtime.InteropServices;

namespace Arclight {

    public enum Status { Ok, BadCall, BadInput, NoMemory, Failed }

    public enum Mode { Endless, Loop, Once, Manual }

    public enum ValueKind { Number, Integer, Switch, Choice, Point, Color, Text }

    public enum CueKind { Strike, Restrike, Hop, Play }

    [Flags]
    public enum DrawFlags {
        None = 0,
        Hdr = 1,
        TopRowFirst = 2,
        Premultiplied = 4,
        Scissor = 8,
        Transparent = 16,
        NoRestore = 64
    }

    public sealed class ArclightException : Exception {
        public readonly Status Status;

        internal ArclightException(Status status, string message) : base(message) => Status = status;
    }

    /// <summary>Takes (x, y) to (A x + C y + X, B x + D y + Y).</summary>
    public struct Placement {
        public float A, B, C, D, X, Y;

        public static Placement At(float x, float y, float scale = 1) => new Placement { A = scale, D = scale,
                                                                                         X = x, Y = y };
    }

    public struct Info {
        public int Width, Height;
        public double Duration;
        [MarshalAs(UnmanagedType.LPUTF8Str)]
        public string Warnings;
    }

    public struct About {
        [MarshalAs(UnmanagedType.LPUTF8Str)]
        public string Category, Description;
        public double Poster;
    }

    public struct Value {
        public ValueKind Kind;
        public int Count;
        public double X, Y, Z, W;
        [MarshalAs(UnmanagedType.LPUTF8Str)]
        public string Text;
    }

    public struct InputInfo {
        [MarshalAs(UnmanagedType.LPUTF8Str)]
        public string Name, Path;
        public Value Value;
        public double Min, Max, SliderMin, SliderMax;
    }

    public struct LayerInfo {
        [MarshalAs(UnmanagedType.LPUTF8Str)]
        public string Id, Name, Effect;
        public int Parent, Trigger;
        public bool Enabled;
    }

    public struct Cue {
        public double Time;
        public float FromX, FromY, ToX, ToY, Strength;
        public int Layer;
        public CueKind Kind;
        public uint Id;
    }

    public struct Box {
        public float Left, Top, Right, Bottom;
    }

    public struct LinePoint {
        public float X, Y, Width, Brightness;
    }

    public struct Polyline {
        public LinePoint[] Points;
        public float Red, Green, Blue;
        public int Layer;
        public uint Strike;
    }

    public struct Cost {
        public double CpuSeconds;
        public UIntPtr Segments, Sprites, Draws, FramebufferChanges, BytesUploaded, Pixels;
    }

    public struct Glow {
        public float Strength, Reach, Red, Green, Blue;
    }

    public struct Post {
        public bool Classic;
        public float Exposure, Bloom, BloomSize;
        public bool Dither;
        public Glow InnerGlow, MiddleGlow, OuterGlow;
        public float Haze, HazeSize, HazeRise, Pixel;
    }

}
