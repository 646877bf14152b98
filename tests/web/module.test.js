import assert from 'node:assert/strict';
import { test } from 'node:test';
import { difference, fromDataUrl, inPage } from './support.js';

test(
    'a preset is asked, steered and reloaded',
    inPage(
        async () => {
            const { loadPreset } = await import('arclight');
            const url = '/site/presets/electro-cannon.json';
            const preset = await loadPreset(url);
            const effect = preset.create();
            effect.set('to', [10, 20]);
            effect.set('color', '#f00');
            effect.set('power', 1);
            effect.unset('power');
            effect.advance(0.1);
            preset.reload((await (await fetch(url)).text()).replace('"Beam"', '"Ray ü"'));
            return {
                input: preset.inputs[2],
                layer: preset.layers[0],
                info: preset.info,
                cue: effect.cues()[0],
                bounds: effect.bounds(),
                values: ['color', 'power', 'layers.core.params.shape'].map((name) => effect.get(name)),
            };
        },
        ({ input, layer, info, cue, bounds, values }) => {
            assert.deepEqual(input, {
                name: 'power',
                type: 'number',
                value: 0.5,
                min: 0,
                max: 1,
                slider: [0, 1],
            });
            assert.deepEqual(layer, {
                id: 'core',
                name: 'Ray ü',
                effect: 'arc',
                parent: -1,
                trigger: -1,
                enabled: true,
            });
            assert.deepEqual(
                [info.width, info.poster, info.category, info.warnings],
                [1280, 1.09, 'Spells', []],
            );
            assert.deepEqual([cue.kind, ...cue.to.map(Math.round)], ['strike', 10, 20]);
            assert.deepEqual(values, [[1, 0, 0], 0.5, 'beam']);
            assert.ok(bounds.left < 10 && bounds.right > 168 && bounds.right < 1000);
        },
    ),
);

test(
    'failures are errors that name their cause',
    inPage(
        async () => {
            const { ArclightError, loadPreset, parsePreset } = await import('arclight');
            const effect = (await loadPreset('/site/presets/bolt.json')).create();
            const attempts = [
                () => loadPreset('/none.json'),
                () => parsePreset('{'),
                () => parsePreset('{"layers": [{"effect": "text"}]}'),
                () => effect.set('layers.0.params.sway', -1),
                () => (effect.dispose(), effect.dispose(), effect.advance(1)),
            ];
            const seen = [];
            for (const attempt of attempts)
                await (async () => attempt())().catch((error) =>
                    seen.push(error instanceof ArclightError && `${error.code}: ${error.message}`),
                );
            return seen;
        },
        (seen) => {
            const expected = [
                /network.*404/,
                /bad-input.*line 1/,
                /bad-input.*pack --core/,
                /bad-input.*sway/,
                /bad-call.*disposed/,
            ];
            expected.forEach((pattern, i) => assert.match(seen[i], pattern));
        },
        { allowed: /404/ },
    ),
);

test(
    '1,000 effects that are made, drawn and disposed leak nothing',
    inPage(
        async () => {
            const { bytesUsed, createRenderer, loadPreset } = await import('arclight');
            const renderer = await createRenderer(
                Object.assign(document.createElement('canvas'), { width: 32, height: 32 }),
            );
            const preset = await loadPreset('/site/presets/thunder-strike.json');
            let made = 0;
            for (const maker of ['createTexture', 'createBuffer', 'createFramebuffer', 'createProgram']) {
                const own = renderer.gl[maker].bind(renderer.gl);
                renderer.gl[maker] = () => (++made, own());
            }
            const round = async (count) => {
                for (let i = 0; i < count; ++i) {
                    const effect = preset.create({ mode: 'once', variant: i % 10 });
                    effect.set('target', [200, 300]);
                    effect.advance(0.5);
                    effect.cues();
                    if (i < 20) renderer.draw([effect]);
                    effect.dispose();
                }
                return [await bytesUsed(), made];
            };
            await round(20);
            const [before, after] = [await round(20), await round(1000)];
            preset.create();
            return { before, after, withOne: await bytesUsed() };
        },
        ({ before, after, withOne }) => {
            assert.deepEqual(after, before);
            assert.ok(withOne > after[0]);
        },
    ),
);

test(
    'it draws the same after its context is lost and restored',
    inPage(
        async () => {
            const { createRenderer, loadPreset } = await import('arclight');
            const canvas = document.createElement('canvas');
            const renderer = await createRenderer(canvas);
            const effect = (await loadPreset('/site/presets/text.json')).create();
            const draw = () => (renderer.draw([effect]), canvas.toDataURL());
            const until = (type) =>
                new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
            effect.advance(1);
            const before = draw();
            const context = renderer.gl.getExtension('WEBGL_lose_context');
            context.loseContext();
            renderer.draw([effect]);
            await until('webglcontextlost');
            renderer.draw([effect]);
            context.restoreContext();
            await until('webglcontextrestored');
            return [before, draw()];
        },
        (pictures) => {
            const [before, after] = pictures.map(fromDataUrl);
            assert.ok(before.data.some((level, i) => i % 4 === 2 && level > 150));
            assert.equal(difference(before, after).max, 0);
        },
        { allowed: /CONTEXT_LOST/ },
    ),
);
