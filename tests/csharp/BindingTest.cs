// Reads the last field of each struct among others, since a wrong layout would shift it.
using System;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using Arclight;

static class BindingTest {
    const string Spell =
        @"{'canvas': [200, 100], 'duration': 3, 'poster': 0.5, 'description': '雷é', 'colour': 1,
        'inputs': [{'name': 'power', 'value': 2, 'min': 1, 'max': 8}, {'name': 'to', 'value': [180, 50]}],
        'skins': {'rosé': {'inputs.power': 7}},
        'markers': [{'time': 0.2, 'name': 'prêt'}], 'post': {'exposure': 1.5, 'haze_rise': 7},
        'layers': [{'effect': 'bolt', 'id': 'zap', 'name': 'Éclair', 'params': {'from': [20, 50], 'color': '#f00'},
                    'bind': {'to': {'input': 'to'}}},
                   {'effect': 'particles', 'id': 'sparks', 'end': 0.5, 'on': {'layer': 'zap'}}]}";

    delegate void GlReadPixels(int x, int y, int width, int height, int format, int type,
                               [Out] byte[] pixels);

    static byte[] Json(string text) => Encoding.UTF8.GetBytes(text.Replace('\'', '"'));

    static void Check(bool holds, [CallerLineNumber] int line = 0) {
        if (!holds) throw new Exception($"The check on line {line} failed");
    }

    static T Thrown<T>(Action work)
        where T : Exception {
        try {
            work();
        } catch (T error) {
            return error;
        }
        throw new Exception($"No {typeof(T).Name} was thrown");
    }

    static void APresetDescribesItself(Preset preset) {
        Check(preset.Info.Height == 100 && preset.Info.Duration == 3 &&
              preset.Info.Warnings.Contains("colour"));
        Check(preset.About.Description == "雷é" && preset.About.Poster == 0.5 && preset.CustomShaders == 0);
        InputInfo[] inputs = preset.GetInputs();
        Check(inputs[0].Name == "power" && inputs[0].Min == 1 && inputs[0].SliderMax == 8);
        Check(inputs[1].Path == "inputs.to" && inputs[1].Value.Kind == ValueKind.Point &&
              inputs[1].Value.Y == 50);
        LayerInfo[] layers = preset.GetLayers();
        Check(layers[0].Name == "Éclair" && layers[1].Effect == "particles" && layers[1].Trigger == 0 &&
              layers[1].Enabled);
        Post post = preset.GetPost();
        Check(post.Exposure == 1.5f && post.HazeRise == 7 && post.Pixel == 1);
    }

    static void AnInstanceIsSteered(Preset preset, Instance spell) {
        using (var to = new Handle(preset, "inputs.to")) spell.Set(to, 150, 40);
        Check(spell.Get("layers.0.params.to").X == 150);
        spell.Set("inputs.power", 4);
        preset.Reload(Json(Spell.Replace("雷é", "Changed")));
        Check(spell.Get("inputs.power").X == 4 && preset.About.Description == "Changed");
        spell.Unset("inputs.power");
        Check(spell.Get("inputs.power").X == 2);
        spell.SetSkin(preset.GetSkins().Single());
        Check(spell.Get("inputs.power").X == 7);
        spell.SetSkin(null);
        Check(spell.Get("inputs.power").X == 2);
    }

    static void AStrikeIsReported(Instance spell) {
        spell.Strike("zap", 10, 50, 190, 60);
        spell.Advance(0.1);
        Cue[] cues = spell.TakeCues();
        Check(cues.Select(cue => cue.Kind).SequenceEqual(new[] { CueKind.Strike, CueKind.Play }) &&
              cues[0].ToX == 190);
        Polyline line = spell.GetPolylines()[0];
        Check(line.Strike == cues[0].Id && line.Red == 1 && line.Blue == 0 && line.Points.Last().Y == 60);
        Check(spell.GetBounds().Right > 190 && spell.Time == 0.1 && !spell.Faded);
    }

    static void ACloneHearsAMarker(Instance spell) {
        using (Instance copy = spell.Clone()) {
            copy.Advance(0.15);
            Cue marker = copy.TakeCues().Single();
            Check(marker.Kind == CueKind.Marker && copy.NameOf(marker) == "prêt" && spell.Time == 0.1);
        }
    }

    static Float3[] PositionsIn(Mesh mesh) {
        View<MeshVertex> vertices = mesh.Read().Vertices;
        return Enumerable.Range(0, vertices.Count).Select(i => vertices[i].Position).ToArray();
    }

    static void AMeshIsReadInPlace(Preset preset, Instance spell, Mesh mesh) {
        Func<int[], int> verticesOf = layers => {
            mesh.Begin(200, 100);
            mesh.Add(spell, layers);
            return mesh.Read().Vertices.Count;
        };
        mesh.Prepare(preset);
        int bolt = verticesOf(new[] { 0 }), sparks = verticesOf(new[] { 1 });
        Check(verticesOf(new int[0]) == 0 && bolt > 0 && sparks > 0 && verticesOf(null) == bolt + sparks);

        Triangles all = mesh.Read();
        Check(all.Vertices.Bytes == 48 * all.Vertices.Count &&
              all.Vertices.Address == mesh.Read().Vertices.Address);
        Check(all.Vertices[0].Color.W <= -1 && all.Indices[all.Indices.Count - 1] < all.Vertices.Count);
        Check(all.Ranges.Count == 1 && all.Ranges[0].IndexCount == all.Indices.Count);
        MeshTexture atlas = all.Textures[all.Ranges[0].Texture];
        Check(atlas.Pixels.Bytes == 4 * atlas.Width * atlas.Height &&
              Enumerable.Range(0, atlas.Pixels.Count).Any(i => atlas.Pixels[i] > 0));
        Thrown<IndexOutOfRangeException>(() => all.Ranges[1].ToString());

        mesh.SetQuality(0);
        int coarse = verticesOf(null);
        mesh.SetGlare(1);
        Check(coarse < bolt + sparks && verticesOf(null) > coarse);
        mesh.Begin(200, 100, Placement.At(5000, 0));
        mesh.Add(spell);
        Check(mesh.Read().Ranges.Count == 0);
    }

    static void AMeshStandsIn3d(Instance spell, Mesh mesh) {
        var eye = new Eye { Right = new Float3(1, 0, 0), Up = new Float3(0, 1, 0),
                            Forward = new Float3(0, 0, 1), Field = 1, Height = 2000 };
        var beam = new Stance { Kind = StanceKind.Beam,     Pivot = new Float2(10, 50),
                                Tip = new Float2(190, 60),  Position = new Float3(1, 0, 10),
                                End = new Float3(1, 0, 20), Scale = new Float2(0, 0.01f) };
        mesh.SetGlare(0);
        mesh.Begin(eye);
        mesh.Add(spell, beam, new[] { 0 });
        Float3[] points = PositionsIn(mesh);
        Check(Math.Abs(points.Min(point => point.Z) - 10) < 3 &&
              Math.Abs(points.Max(point => point.Z) - 20) < 3);
        Check(Thrown<ArclightException>(() => mesh.Add(spell)).Status == Status.BadCall);
    }

    static void ItDrawsWhereTheCameraLooks(Preset preset, Instance spell) {
        Sdl.OpenWindow("Test", 200, 100);
        GlLoader loader = Sdl.SDL_GL_GetProcAddress;
        using (var byAddress = new Renderer(Marshal.GetFunctionPointerForDelegate(loader)))
            byAddress.Prepare(preset);
        GC.KeepAlive(loader);
        using (var renderer = new Renderer(Sdl.SDL_GL_GetProcAddress)) {
            DrawFlags flags = DrawFlags.None;
            Func < Placement ?, int > lightUnder = camera => {
                const int Rgba = 0x1908, Bytes = 0x1401;
                var pixels = new byte[200 * 100 * 4];
                Sdl.Clear();
                renderer.Draw(new[] { spell }, camera, flags);
                Sdl.Gl<GlReadPixels>("glReadPixels")(0, 0, 200, 100, Rgba, Bytes, pixels);
                return pixels.Where((_, i) => i % 4 == 0).Sum(red => red);
            };
            int light = lightUnder(null);
            Check(light > 100 * 255 && lightUnder(Placement.At(5000, 0)) == 0);
            flags = DrawFlags.Direct;
            int direct = lightUnder(null);
            renderer.SetGlare(1);
            Check(direct > 100 * 255 && lightUnder(null) > direct && renderer.LastCost().Draws == (UIntPtr)1);
            flags = DrawFlags.None;
            Post dim = preset.GetPost();
            dim.Exposure = 0.1f;
            renderer.SetPost(dim);
            Check(lightUnder(null) < light / 2);
        }
    }

    static void FailuresAreExceptions(Instance spell) {
        ArclightException error = Thrown<ArclightException>(() => spell.Set("inputs.雷", "1"));
        Check(error.Status == Status.BadInput && error.Message.Contains("雷"));
        spell.Dispose();
        Thrown<ObjectDisposedException>(() => spell.Advance(1));
    }

    static void Main() {
        using (var preset = new Preset(Json(Spell))) {
            var spell = new Instance(preset, Mode.Manual);
            APresetDescribesItself(preset);
            AnInstanceIsSteered(preset, spell);
            AStrikeIsReported(spell);
            ACloneHearsAMarker(spell);
            using (var mesh = new Mesh()) {
                AMeshIsReadInPlace(preset, spell, mesh);
                AMeshStandsIn3d(spell, mesh);
            }
            ItDrawsWhereTheCameraLooks(preset, spell);
            FailuresAreExceptions(spell);
        }
    }
}
