import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
    difference,
    fromDataUrl,
    needsChromium,
    onPage,
    scratch,
    shell,
    snippetsIn,
    web,
    whiteIn,
} from './support.js';

/** The page has no context of any kind. */
const withoutGl = (work, check) => () =>
    onPage('/pages/blank.html', async (page) => check(await page.evaluate(work)), {
        script: () =>
            (HTMLCanvasElement.prototype.getContext = OffscreenCanvas.prototype.getContext = undefined),
    });

test(
    'a mesh is read in place, also after the memory has grown',
    withoutGl(
        async () => {
            const { createMesh, loadPreset } = await import('arclight');
            const [mesh, preset] = [
                await createMesh(),
                await loadPreset('/site/presets/thunder-strike.json'),
            ];
            const effect = preset.create();
            effect.advance(0.47);
            const read = (layers, camera) => (
                mesh.begin(512, 512, camera),
                mesh.add(effect, layers),
                mesh.read()
            );
            const counts = [[], [0], [6, 7], undefined].map((layers) => read(layers).indices.length);
            const away = read(undefined, { a: 1, b: 0, c: 0, d: 1, tx: 9000, ty: 0 }).ranges;

            const triangles = read();
            const { vertices, indices, ranges, textures } = triangles;
            const sums = () =>
                [triangles.vertices, triangles.indices, textures[0].pixels].map((all) =>
                    all.reduce((a, b) => a + b),
                );
            const shared =
                vertices.buffer === indices.buffer && vertices.buffer === textures[0].pixels.buffer;
            const spare = vertices.length / 12 - 1 - indices.reduce((a, b) => Math.max(a, b));
            const before = sums();
            // This goes on until the memory has grown, which empties the old view.
            const other = await createMesh();
            other.begin(512, 512);
            while (vertices.length > 0) other.add(effect);
            const after = sums();
            mesh.begin(1, 1);
            const stale = await (async () => triangles.vertices)().catch((error) => error.code);
            return {
                counts,
                away,
                ranges,
                shared,
                spare,
                before,
                after,
                stale,
            };
        },
        ({ counts: [none, group, others, all], away, ranges, shared, spare, before, after, stale }) => {
            assert.ok(none === 0 && group > 0 && others > 0 && all === group + others);
            assert.deepEqual([away, ranges], [[], [{ firstIndex: 0, indexCount: all, texture: 0 }]]);
            assert.deepEqual([shared, spare, stale], [true, 0, 'bad-call']);
            assert.ok(before.every((sum) => sum > 0));
            assert.deepEqual(after, before);
        },
    ),
);

test(
    'a canvas stands in 3D',
    withoutGl(
        async () => {
            const { createMesh, loadPreset } = await import('arclight');
            const [mesh, effect] = [
                await createMesh(),
                (await loadPreset('/site/presets/beam.json')).create(),
            ];
            const eye = {
                position: [0, 5, 0],
                right: [1, 0, 0],
                up: [0, 1, 0],
                forward: [0, 0, 1],
                field: 1,
                height: 720,
            };
            const place = { pivot: [0, 128], position: [0, 2, 10], scale: [0.01, 0.01] };
            const spanOf = (stance) => {
                mesh.begin3d(eye);
                mesh.add3d(effect, { ...place, ...stance });
                return [0, 1, 2].map((axis) => {
                    const along = mesh.read().vertices.filter((_, i) => i % 12 === axis);
                    return [Math.min(...along), Math.max(...along)];
                });
            };
            effect.advance(0.25);
            return {
                flat: spanOf({ kind: 'flat', up: [0, 0, 1], right: [1, 0, 0] }),
                beam: spanOf({ kind: 'beam', tip: [512, 128], end: [0, 2, 20] }),
                wrong: await (async () => spanOf({ kind: 'upright' }))().catch((error) => error.message),
            };
        },
        ({ flat, beam, wrong }) => {
            assert.deepEqual(flat[1], [2, 2]);
            assert.ok(flat[0][0] < 0.1 && flat[0][1] > 5 && flat[0][1] < 8);
            assert.ok(beam[2][0] < 11 && beam[2][1] > 19 && beam[0][1] < 3);
            assert.match(wrong, /stance\.up/);
        },
    ),
);

test(
    'a clone plays on alone, and hears a marker by name',
    withoutGl(
        async () => {
            const { parsePreset } = await import('arclight');
            const effect = (
                await parsePreset('{"markers": [{"time": 0.2, "name": "prêt"}], "layers": []}')
            ).create();
            effect.advance(0.1);
            const copy = effect.clone();
            copy.advance(0.15);
            return [
                copy.cues().map(({ kind, name, layer }) => [kind, name, layer]),
                effect.cues(),
                effect.time,
            ];
        },
        (seen) => assert.deepEqual(seen, [[['marker', 'prêt', -1]], [], 0.1]),
    ),
);

async function drawBothWays() {
    const { createRenderer, loadPreset } = await import('/webgpu/arclight/index.js');
    const { frame, spells } = await import('/webgpu/spells.js');
    const [canvas, other] = [document.querySelector('canvas'), document.createElement('canvas')];
    const gl = Object.assign(other, { width: canvas.width, height: canvas.height }).getContext('webgl2', {
        antialias: false,
    });
    const renderer = Object.assign(await createRenderer(gl), { glare: 1 });
    const pair = (seconds) => {
        frame(seconds);
        gl.clearColor(0.04, 0.04, 0.08, 1);
        gl.clear(gl.COLOR_BUFFER_BIT);
        renderer.draw(spells, { direct: true, camera: { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 } });
        return [canvas.toDataURL(), other.toDataURL(), renderer.cost().draws];
    };
    const pairs = [pair(0), pair(0.3)];
    // These bring art that the back end has not seen.
    for (const name of ['image', 'flare'])
        spells.push((await loadPreset(`/site/presets/${name}.json`)).create());
    pairs.push(pair(0.5));
    spells.length = 0;
    return [...pairs, pair(0)];
}

test("the manual's WebGPU example draws what WebGL draws directly", needsChromium('WebGPU'), async (t) => {
    mkdirSync(join(scratch, 'webgpu'));
    shell(snippetsIn(join(web, '../../docs/web.md')).at(-1).code, join(scratch, 'webgpu'));
    await onPage(
        '/webgpu/index.html',
        async (page) => {
            const pairs = await page.evaluate(drawBothWays);
            assert.deepEqual(
                pairs.map(([, , draws]) => Math.min(draws, 2)),
                [1, 1, 2, 0],
            );
            for (const [ours, theirs, draws] of pairs) {
                const { mean } = difference(fromDataUrl(ours), fromDataUrl(theirs));
                t.diagnostic(`mean ${mean.toFixed(4)}`);
                assert.ok(mean < 0.01, `the mean difference is ${mean}`);
                assert.equal(whiteIn(fromDataUrl(ours)) > 1000, draws > 0);
            }
        },
        { reducedMotion: 'reduce' },
    );
});
