// Arclight for C#. Each member does what its call in arclight.h does, and throws ArclightException if that
// fails.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Arclight.Native;

namespace Arclight {

    /// <summary>Dispose of it on the thread that uses it. A finalizer would run on another, so there is
    /// none.</summary>
    public abstract class Resource : IDisposable {
        IntPtr pointer;

        internal IntPtr Pointer {
            get {
                return pointer != IntPtr.Zero ? pointer : throw new ObjectDisposedException(GetType().Name);
            }
            set { pointer = value; }
        }

        public abstract void Dispose();

        internal void Release(Action<IntPtr> destroy) {
            destroy(pointer);
            pointer = IntPtr.Zero;
        }
    }

    public sealed class Preset : Resource {
        public static string LibraryVersion => Marshal.PtrToStringUTF8(arclight_version());

        /// <summary>From a file, or the name of a built-in preset.</summary>
        public Preset(string source) {
            Check(arclight_preset_open(source, IntPtr.Zero, IntPtr.Zero, out IntPtr made));
            Pointer = made;
        }

        /// <summary>From the bytes of a packed preset.</summary>
        public Preset(byte[] json) {
            Check(
                arclight_preset_parse(json, (UIntPtr)json.Length, IntPtr.Zero, IntPtr.Zero, out IntPtr made));
            Pointer = made;
        }

        public Info Info => Read<Info>(info => arclight_preset_info(Pointer, info));
        public About About => Read<About>(about => arclight_preset_about(Pointer, about));
        public int CustomShaders => (int)arclight_preset_shaders(Pointer);

        public InputInfo[] GetInputs() {
            Check(arclight_preset_inputs(Pointer, out IntPtr inputs, out UIntPtr count));
            return Copy<InputInfo>(inputs, count);
        }

        public LayerInfo[] GetLayers() {
            Check(arclight_preset_layers(Pointer, out IntPtr layers, out UIntPtr count));
            return Copy<LayerInfo>(layers, count);
        }

        public string[] GetSkins() {
            Check(arclight_preset_skins(Pointer, out IntPtr names, out UIntPtr count));
            return Array.ConvertAll(Copy<IntPtr>(names, count), name => Marshal.PtrToStringUTF8(name));
        }

        public Post GetPost() {
            Check(arclight_preset_post(Pointer, out Post post));
            return post;
        }

        /// <summary>With no bytes, it reads its file again.</summary>
        public void Reload(byte[] json = null) {
            Check(arclight_preset_reload(Pointer, json, (UIntPtr)(json?.Length ?? 0)));
        }

        public override void Dispose() => Release(arclight_preset_destroy);
    }

    /// <summary>A path that has been looked up, for all of a preset's instances.</summary>
    public sealed class Handle : Resource {
        public Handle(Preset preset, string path) {
            Check(arclight_handle_create(preset.Pointer, path, out IntPtr made));
            Pointer = made;
        }

        public override void Dispose() => Release(arclight_handle_destroy);
    }

    public sealed class Instance : Resource {
        public Instance(Preset preset, Mode mode = Mode.Endless, uint variant = 0) {
            Check(arclight_instance_create(preset.Pointer, mode, variant, out IntPtr made));
            Pointer = made;
        }

        Instance(IntPtr made) => Pointer = made;

        /// <summary>A snapshot, which plays on exactly as this would.</summary>
        public Instance Clone() {
            Check(arclight_instance_clone(Pointer, out IntPtr made));
            return new Instance(made);
        }

        public double Time => arclight_time(Pointer);
        public bool Faded => arclight_faded(Pointer);

        public void Advance(double seconds) => Check(arclight_advance(Pointer, seconds));
        public void Seek(double seconds) => Check(arclight_seek(Pointer, seconds));
        public void Stop() => Check(arclight_stop(Pointer));
        public void Place(Placement placement) => Check(arclight_place(Pointer, ref placement));

        public Value Get(string path) => Read<Value>(value => arclight_get(Pointer, path, value));
        public void Set(string path, string value) => Check(arclight_set(Pointer, path, value));
        public void Set(string path, double value) => Check(arclight_set_number(Pointer, path, value));
        public void Set(string path, float x, float y) => Check(arclight_set_point(Pointer, path, x, y));
        public void Set(Handle handle, params double[] numbers) =>
            Check(arclight_set_by_handle(Pointer, handle.Pointer, numbers, (UIntPtr)numbers.Length));
        public void Unset(string path) => Check(arclight_unset(Pointer, path));
        /// <summary>With null, it wears none.</summary>
        public void SetSkin(string name) => Check(arclight_set_skin(Pointer, name));

        public void Strike(float fromX, float fromY, float toX,
                           float toY) => Check(arclight_strike(Pointer, fromX, fromY, toX, toY));
        public void Strike(string layer, float fromX, float fromY, float toX,
                           float toY) => Check(arclight_strike_layer(Pointer, layer, fromX, fromY, toX, toY));
        public void StrikeAt(float x, float y) => Check(arclight_strike_at(Pointer, x, y));

        /// <summary>What has happened since the last call, oldest first.</summary>
        public Cue[] TakeCues() {
            Check(arclight_cues(Pointer, out IntPtr cues, out UIntPtr count));
            return Copy<Cue>(cues, count);
        }

        /// <summary>The name of a marker, or "" for any other cue.</summary>
        public string NameOf(Cue cue) => Marshal.PtrToStringUTF8(arclight_cue_name(Pointer, ref cue));

        public Box GetBounds() {
            Check(arclight_bounds(Pointer, out Box box));
            return box;
        }

        /// <summary>The lightning that shows now, for an engine that draws it with its own lines.</summary>
        public Polyline[] GetPolylines() {
            Check(arclight_polylines(Pointer, out IntPtr lines, out UIntPtr count));
            return Array.ConvertAll(Copy<Line>(lines, count), ToPolyline);
        }

        public override void Dispose() => Release(arclight_instance_destroy);

        static Polyline ToPolyline(Line line) => new Polyline { Points = Copy<LinePoint>(line.Points,
                                                                                         line.Count),
                                                                Red = line.Red,
                                                                Green = line.Green,
                                                                Blue = line.Blue,
                                                                Layer = line.Layer,
                                                                Strike = line.Strike };
    }

    /// <summary>Triangles for any renderer. It needs no GL.</summary>
    public sealed class Mesh : Resource {
        public Mesh() {
            Check(arclight_mesh_create(out IntPtr made));
            Pointer = made;
        }

        public void Prepare(Preset preset) => Check(arclight_mesh_prepare(Pointer, preset.Pointer));
        public void SetQuality(float quality) => Check(arclight_mesh_set_quality(Pointer, quality));
        public void SetGlare(float strength) => Check(arclight_mesh_set_glare(Pointer, strength));

        public void Begin(int width, int height, Placement? camera = null) {
            Placement view = camera ?? Placement.At(0, 0);
            Check(arclight_mesh_begin(Pointer, ref view, width, height));
        }

        public void Begin(Eye eye) => Check(arclight_mesh_begin_3d(Pointer, ref eye));

        /// <summary>`layers` are indexes into Preset.GetLayers. Null adds them all.</summary>
        public void Add(Instance instance, int[] layers = null) {
            Check(arclight_mesh_add(Pointer, instance.Pointer, layers, (UIntPtr)(layers?.Length ?? 0)));
        }

        public void Add(Instance instance, Stance stance, int[] layers = null) {
            Check(arclight_mesh_add_3d(Pointer, instance.Pointer, layers, (UIntPtr)(layers?.Length ?? 0),
                                       ref stance));
        }

        /// <summary>Nothing is copied.</summary>
        public Triangles Read() {
            Check(arclight_mesh_read(Pointer, out Arrays all));
            Triangles triangles;
            triangles.Vertices = new View<MeshVertex>(all.Vertices, all.VertexCount);
            triangles.Indices = new View<uint>(all.Indices, all.IndexCount);
            triangles.Ranges = new View<MeshRange>(all.Ranges, all.RangeCount);
            triangles.Textures = new View<MeshTexture>(all.Textures, all.TextureCount);
            return triangles;
        }

        public override void Dispose() => Release(arclight_mesh_destroy);
    }

    /// <summary>Finds a GL function by its name, as SDL_GL_GetProcAddress does.</summary>
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate IntPtr GlLoader(string name);

    /// <summary>Every member needs the GL context that it was made in to be current.</summary>
    public sealed class Renderer : Resource {
        IntPtr[] scratch = Array.Empty<IntPtr>();

        public Renderer(GlLoader loader) {
            Check(arclight_renderer_create(loader, out IntPtr made));
            Pointer = made;
        }

        /// <summary>Takes the address of a native loader. IL2CPP needs this form, as it can pass no delegate
        /// but that of a static method which is marked MonoPInvokeCallback.</summary>
        public Renderer(IntPtr loader) {
            Check(arclight_renderer_create(loader, out IntPtr made));
            Pointer = made;
        }

        public void Prepare(Preset preset) => Check(arclight_renderer_prepare(Pointer, preset.Pointer));
        public void SetPost(Post? post) => Check(arclight_renderer_set_post(Pointer, Optional(post)));
        public void SetMargin(int pixels) => Check(arclight_renderer_set_margin(Pointer, pixels));
        public void SetQuality(float quality) => Check(arclight_renderer_set_quality(Pointer, quality));
        public void SetGlare(float strength) => Check(arclight_renderer_set_glare(Pointer, strength));
        public Cost LastCost() {
            Check(arclight_renderer_cost(Pointer, out Cost cost));
            return cost;
        }
        public void SetTexture(Instance instance, string path, uint texture,
                               DrawFlags flags = DrawFlags.None) =>
            Check(arclight_set_texture(Pointer, instance.Pointer, path, texture, flags));

        public void Draw(IReadOnlyList<Instance> instances, Placement? camera = null,
                         DrawFlags flags = DrawFlags.None) {
            Check(arclight_draw(Pointer, PointersOf(instances), (UIntPtr)instances.Count, Optional(camera),
                                flags));
        }

        public uint LightField(IReadOnlyList<Instance> instances, Placement? camera = null,
                               DrawFlags flags = DrawFlags.None) {
            Check(arclight_light_field(Pointer, PointersOf(instances), (UIntPtr)instances.Count,
                                       Optional(camera), flags, out uint texture));
            return texture;
        }

        /// <summary>Use it in place of Dispose once the context has been lost.</summary>
        public void Abandon() => Release(arclight_renderer_abandon);

        public override void Dispose() => Release(arclight_renderer_destroy);

        IntPtr[] PointersOf(IReadOnlyList<Instance> instances) {
            if (scratch.Length < instances.Count) scratch = new IntPtr[2 * instances.Count];
            for (int i = 0; i < instances.Count; ++i) scratch[i] = instances[i].Pointer;
            return scratch;
        }
    }

}
