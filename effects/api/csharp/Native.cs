// The calls of arclight.h, and how their results cross over.
using System;
using System.Runtime.InteropServices;

namespace Arclight {

    static class Native {
#if ARCLIGHT_CORE
        const string Library = "arclight-core";
#else
        const string Library = "arclight";
#endif
        const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

#pragma warning disable 649  // The marshaller fills them.
        public struct Line {
            public IntPtr Points;
            public UIntPtr Count;
            public float Red, Green, Blue;
            public int Layer;
            public uint Strike;
        }

        public struct Arrays {
            public IntPtr Vertices;
            public UIntPtr VertexCount;
            public IntPtr Indices;
            public UIntPtr IndexCount;
            public IntPtr Ranges;
            public UIntPtr RangeCount;
            public IntPtr Textures;
            public UIntPtr TextureCount;
        }
#pragma warning restore 649

        public static void Check(Status status) {
            if (status != Status.Ok)
                throw new ArclightException(status, Marshal.PtrToStringUTF8(arclight_error()));
        }

        /// <summary>Copies a struct that holds text. As an `out` parameter, its text would be freed
        /// too.</summary>
        public static T Read<T>(Func<IntPtr, Status> fill) {
            IntPtr memory = Marshal.AllocHGlobal(Marshal.SizeOf<T>());
            try {
                Check(fill(memory));
                return Marshal.PtrToStructure<T>(memory);
            } finally {
                Marshal.FreeHGlobal(memory);
            }
        }

        public static T[] Copy<T>(IntPtr first, UIntPtr count) {
            T[] items = count == UIntPtr.Zero ? Array.Empty<T>() : new T[(int)count];
            for (int i = 0; i < items.Length; ++i)
                items[i] = Marshal.PtrToStructure<T>(first + i * Marshal.SizeOf<T>());
            return items;
        }

        /// <summary>A pointer to the value, or null.</summary>
        public static T[] Optional<T>(T? value)
            where T : struct => value.HasValue ? new[] { value.Value } : null;

        [DllImport(Library)]
        public static extern IntPtr arclight_error();
        [DllImport(Library)]
        public static extern IntPtr arclight_version();
        [DllImport(Library)]
        public static extern Status arclight_preset_open([MarshalAs(Utf8)] string source, IntPtr reader,
                                                         IntPtr user, out IntPtr preset);
        [DllImport(Library)]
        public static extern Status arclight_preset_parse(byte[] json, UIntPtr size, IntPtr reader,
                                                          IntPtr user, out IntPtr preset);
        [DllImport(Library)]
        public static extern void arclight_preset_destroy(IntPtr preset);
        [DllImport(Library)]
        public static extern Status arclight_preset_info(IntPtr preset, IntPtr info);
        [DllImport(Library)]
        public static extern Status arclight_preset_reload(IntPtr preset, byte[] json, UIntPtr size);
        [DllImport(Library)]
        public static extern Status arclight_preset_about(IntPtr preset, IntPtr about);
        [DllImport(Library)]
        public static extern Status arclight_preset_inputs(IntPtr preset, out IntPtr inputs,
                                                           out UIntPtr count);
        [DllImport(Library)]
        public static extern Status arclight_preset_layers(IntPtr preset, out IntPtr layers,
                                                           out UIntPtr count);
        [DllImport(Library)]
        public static extern Status arclight_preset_skins(IntPtr preset, out IntPtr names, out UIntPtr count);
        [DllImport(Library)]
        public static extern UIntPtr arclight_preset_shaders(IntPtr preset);
        [DllImport(Library)]
        public static extern Status arclight_preset_post(IntPtr preset, out Post post);
        [DllImport(Library)]
        public static extern Status arclight_instance_create(IntPtr preset, Mode mode, uint variant,
                                                             out IntPtr instance);
        [DllImport(Library)]
        public static extern Status arclight_instance_clone(IntPtr instance, out IntPtr copy);
        [DllImport(Library)]
        public static extern void arclight_instance_destroy(IntPtr instance);
        [DllImport(Library)]
        public static extern Status arclight_place(IntPtr instance, ref Placement placement);
        [DllImport(Library)]
        public static extern Status arclight_set(IntPtr instance, [MarshalAs(Utf8)] string path,
                                                 [MarshalAs(Utf8)] string value);
        [DllImport(Library)]
        public static extern Status arclight_set_number(IntPtr instance, [MarshalAs(Utf8)] string path,
                                                        double value);
        [DllImport(Library)]
        public static extern Status arclight_set_point(IntPtr instance, [MarshalAs(Utf8)] string path,
                                                       float x, float y);
        [DllImport(Library)]
        public static extern Status arclight_unset(IntPtr instance, [MarshalAs(Utf8)] string path);
        [DllImport(Library)]
        public static extern Status arclight_set_skin(IntPtr instance, [MarshalAs(Utf8)] string name);
        [DllImport(Library)]
        public static extern Status arclight_get(IntPtr instance, [MarshalAs(Utf8)] string path,
                                                 IntPtr value);
        [DllImport(Library)]
        public static extern Status arclight_handle_create(IntPtr preset, [MarshalAs(Utf8)] string path,
                                                           out IntPtr handle);
        [DllImport(Library)]
        public static extern void arclight_handle_destroy(IntPtr handle);
        [DllImport(Library)]
        public static extern Status arclight_set_by_handle(IntPtr instance, IntPtr handle, double[] numbers,
                                                           UIntPtr count);
        [DllImport(Library)]
        public static extern Status arclight_strike(IntPtr instance, float fromX, float fromY, float toX,
                                                    float toY);
        [DllImport(Library)]
        public static extern Status arclight_strike_layer(IntPtr instance, [MarshalAs(Utf8)] string layer,
                                                          float fromX, float fromY, float toX, float toY);
        [DllImport(Library)]
        public static extern Status arclight_strike_at(IntPtr instance, float x, float y);
        [DllImport(Library)]
        public static extern Status arclight_advance(IntPtr instance, double seconds);
        [DllImport(Library)]
        public static extern Status arclight_seek(IntPtr instance, double seconds);
        [DllImport(Library)]
        public static extern double arclight_time(IntPtr instance);
        [DllImport(Library)]
        public static extern Status arclight_stop(IntPtr instance);
        [DllImport(Library)]
        public static extern bool arclight_faded(IntPtr instance);
        [DllImport(Library)]
        public static extern Status arclight_cues(IntPtr instance, out IntPtr cues, out UIntPtr count);
        [DllImport(Library)]
        public static extern IntPtr arclight_cue_name(IntPtr instance, ref Cue cue);
        [DllImport(Library)]
        public static extern Status arclight_bounds(IntPtr instance, out Box box);
        [DllImport(Library)]
        public static extern Status arclight_polylines(IntPtr instance, out IntPtr lines, out UIntPtr count);
        [DllImport(Library)]
        public static extern Status arclight_mesh_create(out IntPtr mesh);
        [DllImport(Library)]
        public static extern void arclight_mesh_destroy(IntPtr mesh);
        [DllImport(Library)]
        public static extern Status arclight_mesh_set_quality(IntPtr mesh, float quality);
        [DllImport(Library)]
        public static extern Status arclight_mesh_set_glare(IntPtr mesh, float strength);
        [DllImport(Library)]
        public static extern Status arclight_mesh_prepare(IntPtr mesh, IntPtr preset);
        [DllImport(Library)]
        public static extern Status arclight_mesh_begin(IntPtr mesh, ref Placement camera, int width,
                                                        int height);
        [DllImport(Library)]
        public static extern Status arclight_mesh_add(IntPtr mesh, IntPtr instance, int[] layers,
                                                      UIntPtr count);
        [DllImport(Library)]
        public static extern Status arclight_mesh_begin_3d(IntPtr mesh, ref Eye eye);
        [DllImport(Library)]
        public static extern Status arclight_mesh_add_3d(IntPtr mesh, IntPtr instance, int[] layers,
                                                         UIntPtr count, ref Stance stance);
        [DllImport(Library)]
        public static extern Status arclight_mesh_read(IntPtr mesh, out Arrays arrays);
        [DllImport(Library)]
        public static extern Status arclight_renderer_create(GlLoader loader, out IntPtr renderer);
        [DllImport(Library)]
        public static extern Status arclight_renderer_create(IntPtr loader, out IntPtr renderer);
        [DllImport(Library)]
        public static extern void arclight_renderer_destroy(IntPtr renderer);
        [DllImport(Library)]
        public static extern void arclight_renderer_abandon(IntPtr renderer);
        [DllImport(Library)]
        public static extern Status arclight_renderer_set_post(IntPtr renderer, Post[] post);
        [DllImport(Library)]
        public static extern Status arclight_renderer_set_margin(IntPtr renderer, int pixels);
        [DllImport(Library)]
        public static extern Status arclight_renderer_set_quality(IntPtr renderer, float quality);
        [DllImport(Library)]
        public static extern Status arclight_renderer_set_glare(IntPtr renderer, float strength);
        [DllImport(Library)]
        public static extern Status arclight_renderer_cost(IntPtr renderer, out Cost cost);
        [DllImport(Library)]
        public static extern Status arclight_renderer_prepare(IntPtr renderer, IntPtr preset);
        [DllImport(Library)]
        public static extern Status arclight_draw(IntPtr renderer, IntPtr[] instances, UIntPtr count,
                                                  Placement[] camera, DrawFlags flags);
        [DllImport(Library)]
        public static extern Status arclight_set_texture(IntPtr renderer, IntPtr instance,
                                                         [MarshalAs(Utf8)] string path, uint texture,
                                                         DrawFlags flags);
        [DllImport(Library)]
        public static extern Status arclight_light_field(IntPtr renderer, IntPtr[] instances, UIntPtr count,
                                                         Placement[] camera, DrawFlags flags,
                                                         out uint texture);
    }

}
