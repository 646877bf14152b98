// Times every built-in preset as a crowd in the web runtime, as tests/bench/crowds.cpp does through the C API.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arclight, onPage } from './support.js';

/** In microseconds for each instance. The draws are skipped, which leaves the page's share of the work. */
async function timeCrowd(name) {
    const { createRenderer, loadPreset } = await import('arclight');
    const [count, frames, warmUp] = [20, 30, 5];
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 360 });
    window.renderer ??= await createRenderer(canvas);
    const { renderer } = window;
    for (const call of ['drawArrays', 'drawElements', 'clear', 'blitFramebuffer'])
        renderer.gl[call] = () => undefined;

    const preset = await loadPreset(`/site/presets/${name}.json`);
    const scale = 110 / preset.info.width;
    let spawned = 0;
    const spawn = () => {
        const effect = preset.create({ mode: 'once', variant: ++spawned });
        effect.place({ a: scale, b: 0, c: 0, d: scale, tx: (spawned * 211) % 560, ty: (spawned * 97) % 300 });
        return effect;
    };
    const effects = Array.from({ length: count }, spawn);
    effects.forEach((effect, i) => effect.seek((preset.info.duration * i) / count));

    let start = 0;
    for (let frame = 0; frame < warmUp + frames; ++frame) {
        if (frame === warmUp) start = performance.now();
        effects.forEach((effect, i) => {
            effect.advance(1 / 60);
            effect.cues();
            if (!effect.faded) return;
            effect.dispose();
            effects[i] = spawn();
        });
        const zoom = 1 + 0.15 * Math.sin(frame / 30);
        renderer.draw(effects, { camera: { a: zoom, b: 0, c: 0, d: zoom, tx: frame, ty: 0 } });
    }
    const time = ((performance.now() - start) * 1000) / frames / count;
    for (const each of [...effects, preset]) each.dispose();
    return time;
}

test('every preset as a crowd', () =>
    onPage('/pages/blank.html', async (page) => {
        const costs = [];
        for (const name of arclight('presets').trim().split('\n'))
            costs.push([name, await page.evaluate(timeCrowd, name)]);
        costs.sort((a, b) => b[1] - a[1]);
        assert.ok(costs.length > 40);
        const row = (label, [name, time]) =>
            console.log(`| ${label} | \`${name}\` ${time.toFixed(0)} µs an instance |`);
        for (const cost of costs.slice(0, 8)) row('The dearest in a crowd', cost);
        row('The median in a crowd', costs[costs.length >> 1]);
    }));
