// PixiJS and Phaser play exported sheets; what they show must match Arclight's own frames.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';

import { exportSheet } from './support/arclight.js';
import { difference, draw } from './support/pictures.js';
import { serve } from './support/server.js';
import { launchChromium, screenshotsAt } from './support/stage.js';

const fps = 12;
const count = 6;
const timing = `--fps ${fps} --duration ${count / fps}`;
const straight = '--alpha straight --alpha-cutoff 0.03';
const grenade = `shock-grenade.json --size 96x96 ${timing}`;
const coil = `tesla-coil.json --size 160x90 ${timing}`;
// Cropped so that bolts cross the cells' edges, where a neighbour would show.
const cropped = `tesla-coil.json --size 320x180 --crop 256x256 --crop-at 512,200 ${timing} --alpha opaque`;
const exports = {
    trimmed: [`${grenade} ${straight} --no-loop`, '--trim'],
    reseeded: [`${grenade} ${straight} --no-loop --seed 7`, '--trim'],
    opaque: [`${coil} --alpha opaque --loop`, '--power-of-two'],
    paged: [`${coil} ${straight} --loop`, '--trim --page-size 200'],
    padded: [cropped],
    unpadded: [cropped, '--padding 0'],
    // At 128 px for 512, the pivot is pixel (40, 100) of a frame.
    pivoted: [`thunder-strike --size 128x128 --time 0.4 ${timing} ${straight}`, '--trim --pivot 160,400'],
};

// In levels of 255. Only rounding differs: means of 0.025 blended and 0.043 filtered were measured.
const exact = { max: 0, mean: 0 };
const blended = { max: 1, mean: 0.05 };
const filtered = { max: 1, mean: 0.08 };

// Moments are counted in frames: 2.5 is halfway through the third.
const middles = Array.from({ length: count }, (_, i) => i + 0.5);

describe('web engines', { timeout: 300_000 }, () => {
    const sheets = {};
    let folder, server, browser;

    before(async () => {
        folder = mkdtempSync(join(tmpdir(), 'arclight-web-'));
        for (const [name, flags] of Object.entries(exports))
            sheets[name] = exportSheet(join(folder, name), ...flags);
        server = await serve(folder);
        browser = await launchChromium();
    });

    after(async () => {
        await browser?.close();
        server?.close();
        rmSync(folder, { recursive: true });
    });

    /** Plays the named sheets together; gives each moment's difference from the frame `due` then. */
    async function play(engine, names, { moments = middles, due = Math.floor, ...changes } = {}) {
        const look = { background: 0x604830, blend: 'normal', scale: 1, ...changes };
        const expected = moments.map((moment) =>
            draw(names.map((name) => sheets[name].frames[due(moment)]), look),
        );
        const { width, height } = expected[0];
        const shots = await screenshotsAt(
            browser,
            `${server.origin}/pages/${engine}.html`,
            { ...look, width, height, urls: names.map((name) => `/${name}/zap.json`) },
            moments.map((moment) => moment / fps),
        );
        return shots.map((shot, i) => difference(shot, expected[i]));
    }

    function assertWithin(t, errors, limit) {
        const worst = (key) => Math.max(...errors.map((error) => error[key]));
        t.diagnostic(`max ${worst('max')}, mean ${worst('mean').toFixed(3)}`);
        assert.ok(worst('max') <= limit.max && worst('mean') <= limit.mean, JSON.stringify(errors));
    }

    function assertFarOff(t, errors) {
        const least = (key) => Math.min(...errors.map((error) => error[key]));
        t.diagnostic(`at least max ${least('max')}, mean ${least('mean').toFixed(3)}`);
        assert.ok(least('max') >= 10, JSON.stringify(errors));
    }

    for (const engine of ['pixi', 'phaser']) {
        it(`${engine} plays a trimmed sheet over a colour, and stops on the last frame`, async (t) => {
            assert.ok(Object.values(sheets.trimmed.pages[0].frames).every((frame) => frame.trimmed));
            const moments = [...middles, count + 1.5];
            const due = (moment) => Math.min(Math.floor(moment), count - 1);
            assertWithin(t, await play(engine, ['trimmed'], { moments, due }), blended);
        });

        it(`${engine} does not match the frame after the one due`, async (t) => {
            const due = (moment) => Math.ceil(moment) % count;
            assertFarOff(t, await play(engine, ['trimmed'], { due }));
        });

        it(`${engine} puts the pivot where the sprite is placed`, async (t) => {
            assertWithin(t, await play(engine, ['pivoted'], { at: [40, 100] }), blended);
            assertFarOff(t, await play(engine, ['pivoted'], { at: [41, 100] }));
        });

        it(`${engine} adds an opaque sheet to the background`, async (t) => {
            assertWithin(t, await play(engine, ['opaque'], { blend: 'add' }), exact);
        });

        it(`${engine} loops, and still changes frame on time in the third lap`, async (t) => {
            const moments = [1, count, 3 * count].flatMap((change) => [change - 0.02, change + 0.02]);
            const due = (moment) => Math.floor(moment) % count;
            assertWithin(t, await play(engine, ['opaque'], { moments, due }), exact);
        });

        it(`${engine} plays across pages`, async (t) => {
            assert.ok(sheets.paged.pages.length >= 3);
            assertWithin(t, await play(engine, ['paged']), blended);
        });

        it(`${engine} keeps apart two sheets of one name`, async (t) => {
            const [one, other] = [sheets.trimmed, sheets.reseeded];
            assert.ok(one.frames.every((frame, i) => difference(frame, other.frames[i]).max >= 10));
            assertWithin(t, await play(engine, ['trimmed', 'reseeded']), blended);
        });

        it(`${engine} shows nothing of a cell's neighbours at 1.5x`, async (t) => {
            assertWithin(t, await play(engine, ['padded'], { scale: 1.5 }), filtered);
        });

        it(`${engine} does show them without padding`, async (t) => {
            assertFarOff(t, await play(engine, ['unpadded'], { scale: 1.5 }));
        });
    }
});
