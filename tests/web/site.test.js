import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { arclight, eventually, onPage } from './support.js';

const valueOf = (page, name) =>
    page.locator('#stage').evaluate((stage, name) => stage.effect.get(name), name);
const anyPlaying = (page) =>
    page.evaluate(() => [...document.querySelectorAll('arclight-player')].some((player) => player.playing));

test('by keyboard: nothing flashes before the warning is answered, and a link and a download keep what was set', async () => {
    let link;
    await onPage('/site/index.html', async (page) => {
        await page.getByLabel('power').waitFor();
        assert.equal(await anyPlaying(page), false);
        await page.keyboard.press('Tab');
        await page.keyboard.press('Enter');
        assert.ok(await anyPlaying(page));
        await page.getByRole('button', { name: 'Pause all' }).press('Enter');

        await page.getByRole('link', { name: /^thunder-strike/ }).press('Enter');
        await page.getByLabel('target x').press('Home');
        await page.getByLabel('power').press('End');
        link = page.url();
        const [download] = await Promise.all([
            page.waitForEvent('download'),
            page.getByRole('button', { name: 'Download JSON' }).press('Enter'),
        ]);
        const { inputs } = JSON.parse(readFileSync(await download.path(), 'utf8'));
        assert.equal(inputs.find((input) => input.name === 'power').value, 1);
        assert.match(arclight('check', await download.path(), '--duration', '0.1'), /Core library: fits/);
    });
    await onPage(link, async (page) => {
        await page.getByLabel('power').waitFor();
        assert.deepEqual([await valueOf(page, 'power'), await valueOf(page, 'target')], [1, [0, 400]]);
    });
});

test("on a phone's screen it fits, and a tap strikes", () =>
    onPage(
        '/site/index.html#preset=classic-bolt',
        async (page) => {
            await page.getByRole('button', { name: 'Play them' }).tap();
            await eventually(() => page.locator('#stage').evaluate((stage) => stage.effect?.time > 0));
            assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
            await page.evaluate(() =>
                document
                    .getElementById('stage')
                    .addEventListener(
                        'cue',
                        ({ detail }) => (window.struck ||= detail.to[0] < 100 && detail.to[1] < 100),
                    ),
            );
            await page.locator('#stage').tap({ position: { x: 15, y: 15 } });
            await eventually(() => page.evaluate('window.struck'));
        },
        { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
    ));

test('a dropped preset plays with its text as text, and a broken one says why', () =>
    onPage('/site/index.html', async (page) => {
        const drop = (name, text) =>
            page.evaluate(
                ([name, text]) => {
                    const dataTransfer = new DataTransfer();
                    dataTransfer.items.add(new File([text], name));
                    document
                        .getElementById('drop')
                        .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
                },
                [name, text],
            );
        const markup = '<img src=x onerror="window.broken=1">';
        await page.getByLabel('power').waitFor();
        await drop(
            markup,
            `\ufeff${JSON.stringify({ description: markup, inputs: [{ name: 'my knob', value: 3 }], layers: [{ effect: 'bolt' }] })}`,
        );
        await page.getByLabel('my knob').press('End');
        assert.equal(await valueOf(page, 'my knob'), 10);
        assert.deepEqual(await page.locator('#name, #description').allTextContents(), [markup, markup]);
        await page.getByLabel('Play your own').setInputFiles({
            name: 'a.json',
            mimeType: 'application/json',
            buffer: Buffer.from('{"layers": [{"effect": "lantern"}]}'),
        });
        await page.getByRole('alert').getByText('pack --core').waitFor();
        assert.equal(await page.evaluate('window.broken'), undefined);
    }));
