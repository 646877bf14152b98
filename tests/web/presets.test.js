import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { arclight, difference, fromDataUrl, loadPng, onPage, web } from './support.js';

test('arclight.wasm is at most 550 KB gzipped', () => {
    assert.ok(gzipSync(readFileSync(join(web, 'package/arclight.wasm'))).length <= 550_000);
});

async function atPoster(name) {
    const { createRenderer, loadPreset } = await import('arclight');
    const preset = await loadPreset(`/site/presets/${name}.json`);
    const { width, height, poster, duration } = preset.info;
    const canvas = (window.canvas ??= document.createElement('canvas'));
    const renderer = (window.renderer ??= await createRenderer(canvas));
    Object.assign(canvas, { width, height });
    const effect = preset.create();
    effect.advance(duration);
    const kinds = ['strike', 'restrike', 'hop', 'play', 'marker'];
    const cues = effect
        .cues()
        .map((cue) => [
            kinds.indexOf(cue.kind),
            cue.id,
            cue.layer,
            cue.time,
            ...cue.from,
            ...cue.to,
            cue.strength,
        ]);
    effect.seek(poster);
    renderer.draw([effect]);
    for (const each of [effect, preset]) each.dispose();
    return { picture: canvas.toDataURL(), cues, error: renderer.gl.getError() };
}

test('every built-in preset looks and strikes as it does natively', (t) =>
    onPage('/pages/blank.html', async (page) => {
        for (const name of arclight('presets').trim().split('\n')) {
            await t.test(name, async (t) => {
                const { picture, cues, error } = await page.evaluate(atPoster, name);
                assert.equal(error, 0);
                // A game ignores the export block, which makes some of these a sheet or pixel art.
                arclight('render', name, '--set', 'export={}', '-o', 'a.png');
                const { mean } = difference(fromDataUrl(picture), loadPng('a.png'));
                t.diagnostic(`${name}: mean ${mean.toFixed(2)}, ${cues.length} cues`);
                assert.ok(mean <= 2, `the mean difference is ${mean}`);

                const native = execFileSync(join(web, 'cues'), [name], { encoding: 'utf8' })
                    .split('\n')
                    .slice(0, -1)
                    .map((line) => JSON.parse(line));
                assert.deepEqual(
                    cues.map((cue) => cue.slice(0, 4)),
                    native.map((cue) => cue.slice(0, 4)),
                );
                assert.ok(
                    cues.every((cue, i) => cue.every((number, j) => Math.abs(number - native[i][j]) < 0.01)),
                );
            });
        }
    }));
