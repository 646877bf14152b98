// The values of arclight.h, which explains each field. Their order and sizes match it.
using System;
using System.Runtime.InteropServices;

namespace Arclight {

    public enum Status { Ok, BadCall, BadInput, NoMemory, Failed }

    public enum Mode { Endless, Loop, Once, Manual }

    public enum ValueKind { Number, Integer, Switch, Choice, Point, Color, Text }

    public enum CueKind { Strike, Restrike, Hop, Play, Marker }

    public enum StanceKind { Facing, Upright, Flat, Beam }

    [Flags]
    public enum DrawFlags {
        None = 0,
        Hdr = 1,
        TopRowFirst = 2,
        Premultiplied = 4,
        Scissor = 8,
        Transparent = 16,
        Direct = 32,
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

    public struct Float2 {
        public float X, Y;

        public Float2(float x, float y) {
            X = x;
            Y = y;
        }
    }

    public struct Float3 {
        public float X, Y, Z;

        public Float3(float x, float y, float z) {
            X = x;
            Y = y;
            Z = z;
        }
    }

    public struct Float4 {
        public float X, Y, Z, W;
    }

    public struct Eye {
        public Float3 Position, Right, Up, Forward;
        public bool Orthographic;
        public float Field;
        public int Height;
    }

    public struct Stance {
        public StanceKind Kind;
        public Float2 Pivot;
        public Float3 Position;
        public Float2 Scale;
        public Float3 Up, Right;
        public Float2 Tip;
        public Float3 End;
    }

    public struct MeshVertex {
        public Float3 Position;
        public float Kind;
        public Float4 Coords, Color;
    }

    public struct MeshRange {
        public int FirstIndex, IndexCount, Texture;
    }

    public struct MeshTexture {
        public uint Id, Version;
        public int Width, Height;
        public IntPtr Address;

        public View<byte> Pixels => new View<byte>(Address, (UIntPtr)(4u * (uint)Width * (uint)Height));
    }

    /// <summary>An array in Arclight's own memory. Hand its address to your engine, or make a span of it
    /// with `new ReadOnlySpan&lt;T&gt;((void*)Address, Count)`.</summary>
    public struct View<T>
        where T : struct {
        public readonly IntPtr Address;
        public readonly int Count;

        static readonly int Stride = Marshal.SizeOf<T>();

        internal View(IntPtr address, UIntPtr count) {
            Address = address;
            Count = (int)count;
        }

        public int Bytes => Count * Stride;

        /// <summary>It marshals the item, which suits ranges and textures but is slow for vertices.</summary>
        public T this[int index] => index >= 0 && index < Count
                                        ? Marshal.PtrToStructure<T>(Address + index * Stride)
                                        : throw new IndexOutOfRangeException();
    }

    /// <summary>It lasts until the next call on its mesh.</summary>
    public struct Triangles {
        public View<MeshVertex> Vertices;
        public View<uint> Indices;
        public View<MeshRange> Ranges;
        public View<MeshTexture> Textures;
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
