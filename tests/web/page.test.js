// The page that `arclight render -o FILE.html` writes.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
    arclight,
    colorsIn,
    eventually,
    frames,
    loadPng,
    offRender,
    onPage,
    pictureOf,
    saveFile,
    scratch,
    shotOf,
    web,
    whiteIn,
} from './support.js';

function onExported(words, work, options) {
    arclight('render', ...words, '-o', 'a.html');
    return onPage(
        pathToFileURL(join(scratch, 'a.html')).href,
        (page) => work(page, page.locator('arclight-player')),
        options,
    );
}

const still = { reducedMotion: 'reduce' };
const isPlaying = (player) => player.evaluate((element) => element.playing);

test('render writes one page that plays from the disk, and keeps text as text', () => {
    const description = '</script><script>window.broken = 1</script> "ARCLIGHT_EFFECT" $&';
    writeFileSync(
        join(scratch, 'a.json'),
        JSON.stringify({ description, layers: [{ effect: 'text', params: { fill: 9 } }] }),
    );
    arclight('render', 'a.json', '-o', '<b> é.html');
    return onPage(pathToFileURL(join(scratch, '<b> é.html')).href, async (page) => {
        await eventually(async () => whiteIn(await shotOf(page.locator('arclight-player'))) > 1000);
        assert.deepEqual([await page.title(), await page.evaluate('window.broken')], ['<b> é', undefined]);
        assert.equal(await page.getByRole('img').getAttribute('aria-label'), description);
    });
});

test('pixel art is its PNG, block for block', async () => {
    saveFile('palette.json', {
        canvas: [200, 120],
        poster: 0.05,
        layers: [{ effect: 'bolt', params: { thickness: 8 } }],
    });
    arclight('render', 'pixel-zap', '--size', '40x40', '--pixel-size', '1', '-o', 'swatches.png');
    const flags = [
        '--pixel-size',
        '7',
        '--palette-image',
        'swatches.png',
        '--pattern-dither',
        '--supersample',
        '2',
    ];
    for (const words of [['pixel-zap'], ['palette.json', ...flags]]) {
        arclight('render', ...words, '-o', 'a.png');
        const png = loadPng('a.png');
        await onExported(
            words,
            async (page, player) => {
                // Not every browser's window can be this narrow.
                await player.evaluate((element, width) => (element.style.width = `${width}px`), png.width);
                const picture = await pictureOf(player);
                const differs = (level, i) => i % 4 < 3 && level !== png.data[i];
                assert.ok(colorsIn(png) > 3);
                // Drivers round differently, which tips a few blocks to another colour.
                assert.ok(picture.data.filter(differs).length < 0.01 * png.data.length);

                await player.evaluate((element) => (element.style.width = ''));
                await page.setViewportSize({ width: 777, height: 333 });
                await page.getByRole('button', { name: 'Play' }).click();
                assert.ok(colorsIn(await pictureOf(player)) <= 6);
            },
            { ...still, viewport: { width: png.width, height: png.height } },
        );
    }
});

test('a page that fails the flash check asks first, and one that passes does not', async () => {
    const opacity = Array.from({ length: 11 }, (_, i) => ({ time: i / 10, value: i % 2, ease: 'step' }));
    saveFile('strobe.json', {
        canvas: [64, 36],
        duration: 1,
        layers: [
            { effect: 'shape', params: { shape: 'disc', radius: 99, color: '#fff' }, keys: { opacity } },
        ],
    });
    assert.match(arclight('check', 'strobe.json'), /FAILS/);
    await onExported(['strobe.json'], async (page, player) => {
        await pictureOf(player);
        assert.equal(await isPlaying(player), false);
        await page.getByRole('dialog').getByText('This effect flashes').waitFor();
        await page.keyboard.press('Enter');
        await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
        assert.equal(await isPlaying(player), false);
        await page.reload();
        await page.getByRole('button', { name: 'Play it' }).click();
        await page.getByRole('button', { name: 'Pause' }).waitFor();
        assert.ok(await isPlaying(player));
    });

    // One flash is safe, but a page repeats it five times a second.
    const once = ['strobe.json', '--duration', '0.2'];
    assert.match(arclight('check', ...once), /passes/);
    await onExported(once, (page) => page.getByRole('dialog').waitFor());
    await onExported(['bolt'], async (page, player) => {
        await pictureOf(player);
        assert.deepEqual([await isPlaying(player), await page.getByRole('dialog').count()], [true, 0]);
    });
});

test('--size and a seed work on a page', (t) =>
    onExported(
        ['bolt', '--size', '320x180', '--seeds', '7'],
        async (page, player) => {
            assert.deepEqual(await player.boundingBox(), { x: 240, y: 210, width: 320, height: 180 });
            // On llvmpipe this bolt's wide glows come out darker than on other drivers, by half of this limit.
            process.env.GALLIUM_DRIVER = 'softpipe';
            t.after(() => delete process.env.GALLIUM_DRIVER);
            assert.ok((await offRender(player, 'bolt', '--seed', '7')) < 0.1);
            assert.ok((await offRender(player, 'bolt')) > 0.3);
        },
        still,
    ));

test('with --alpha the page behind shows through', () => {
    arclight('render', 'toon-zap', '--alpha', 'straight', '-o', 'clear.html');
    saveFile(
        'host.html',
        '<link rel="icon" href="data:,"><body style="background: #008000"><iframe src="clear.html" style="border: 0">',
    );
    return onPage(
        '/host.html',
        async (page) => {
            await pictureOf(page.frameLocator('iframe').locator('arclight-player'));
            const { data } = await shotOf(page.locator('iframe'));
            assert.ok(data[0] < 10 && data[1] >= 128);
        },
        still,
    );
});

test('with --play-once it ends, and Play starts it again', () =>
    onExported(['bolt', '--play-once', '--duration', '0.2', '--size', '160x90'], async (page, player) => {
        await page.getByRole('button', { name: 'Play' }).waitFor();
        assert.equal(colorsIn(await pictureOf(player)), 1);
        await player.evaluate((element) => element.addEventListener('cue', () => (window.struck = true)));
        await page.getByRole('button', { name: 'Play' }).click();
        await eventually(() => page.evaluate('window.struck'));
    }));

test('with --no-loop it plays on, and does not repeat', () =>
    onExported(
        [
            saveFile('single.json', {
                canvas: [64, 36],
                duration: 0.1,
                layers: [{ effect: 'bolt', params: { interval: 0 } }],
            }),
            '--no-loop',
        ],
        async (page, player) => {
            await eventually(() => player.evaluate((element) => element.effect?.time > 2));
            await frames(page);
            assert.equal(colorsIn(await pictureOf(player)), 1);
        },
    ));

test('saved keys that a page cannot use get a notice', () => {
    saveFile('saved.json', {
        duration: 0.1,
        export: { crop: [8, 8], sheet: true, seeds: [1, 2] },
        layers: [],
    });
    const { status, stderr } = spawnSync(join(web, '../arclight'), ['render', 'saved.json', '-o', 'a.html'], {
        cwd: scratch,
        encoding: 'utf8',
    });
    assert.equal(status, 0);
    for (const key of ['crop', 'sheet', 'seeds']) assert.match(stderr, new RegExp(`export.${key}: not used`));
});
