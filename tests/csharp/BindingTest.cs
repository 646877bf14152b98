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
        'post': {'exposure': 1.5, 'haze_rise': 7},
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

    static void ItDrawsWhereTheCameraLooks(Preset preset, Instance spell) {
        Sdl.OpenWindow("Test", 200, 100);
        GlLoader loader = Sdl.SDL_GL_GetProcAddress;
        using (var byAddress = new Renderer(Marshal.GetFunctionPointerForDelegate(loader)))
            byAddress.Prepare(preset);
        GC.KeepAlive(loader);
        using (var renderer = new Renderer(Sdl.SDL_GL_GetProcAddress)) {
            Func < Placement ?, int > lightUnder = camera => {
                const int Rgba = 0x1908, Bytes = 0x1401;
                var pixels = new byte[200 * 100 * 4];
                Sdl.Clear();
                renderer.Draw(new[] { spell }, camera);
                Sdl.Gl<GlReadPixels>("glReadPixels")(0, 0, 200, 100, Rgba, Bytes, pixels);
                return pixels.Where((_, i) => i % 4 == 0).Sum(red => red);
            };
            int light = lightUnder(null);
            Check(light > 100 * 255 && lightUnder(Placement.At(5000, 0)) == 0);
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
            ItDrawsWhereTheCameraLooks(preset, spell);
            FailuresAreExceptions(spell);
        }
    }
}
