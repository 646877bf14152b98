import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
    arclight,
    colorsIn,
    eventually,
    frames,
    needsChromium,
    offRender,
    onPage,
    pictureOf,
    plainHost,
    saveFile,
    scratch,
    shell,
    urlOf,
} from './support.js';

const valueOf = (page, name) =>
    page.locator('#stage').evaluate((stage, name) => stage.effect.get(name), name);
const anyPlaying = (page) =>
    page.evaluate(() => [...document.querySelectorAll('arclight-player')].some((player) => player.playing));
const onSite = (hash, work, options) => () =>
    onPage(`/site/index.html${hash}`, (page) => work(page, page.locator('#stage')), options);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const card = (page, name) => page.locator(`.card[href="#preset=${name}"]`);
const choose = (page, file) => page.getByLabel('Play your own').setInputFiles(file);

async function downloaded(page) {
    const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(page, 'Download JSON').click(),
    ]);
    return download.path();
}

test('by keyboard: nothing flashes before the warning is answered, and a link and a download keep what was set', async () => {
    let link;
    await onPage('/site/index.html', async (page) => {
        await page.getByRole('slider', { name: 'Sway' }).waitFor();
        assert.equal(await anyPlaying(page), false);
        await page.keyboard.press('Tab');
        await page.keyboard.press('Enter');
        assert.ok(await anyPlaying(page));
        await page.getByRole('button', { name: 'Pause all' }).press('Enter');

        await page.getByRole('link', { name: /^thunder-strike/ }).press('Enter');
        await page.getByLabel('target x').press('Home');
        await page.getByLabel('power').press('End');
        link = await page.url();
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

test("on a phone's screen it fits, and a tap strikes", needsChromium('a touch screen'), () =>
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
    ),
);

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
        await page.getByRole('slider', { name: 'Sway' }).waitFor();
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

test(
    "pixel art's card has only its palette",
    onSite('', async (page) => {
        await card(page, 'pixel-zap').scrollIntoViewIfNeeded();
        const colors = colorsIn(await pictureOf(card(page, 'pixel-zap').locator('arclight-player')));
        assert.ok(colors > 3 && colors <= 6, `it has ${colors} colours`);
    }),
);

test(
    'the still is what render draws, for the inputs of a link and of a slider',
    onSite('#preset=electro-cannon&input.to=600,100', async (page, stage) => {
        await stage.evaluate((element) => (element.style.width = '400px'));
        assert.ok((await offRender(stage, 'electro-cannon', '--set', 'inputs.to=600,100')) < 0.3);
        await page.getByLabel('to y').fill('700');
        assert.ok((await offRender(stage, 'electro-cannon', '--set', 'inputs.to=600,700')) < 0.3);
    }),
);

test(
    'with reduced motion, Pause always pauses and stays in view',
    onSite(
        '#preset=classic-bolt',
        async (page, stage) => {
            await button(page, 'Play them').click();
            await stage.getByRole('button', { name: 'Pause' }).click();
            assert.ok(await button(page, 'Strike').isDisabled());
            await button(page, 'Pause all').click();
            assert.equal(await anyPlaying(page), false);

            await stage.getByRole('button', { name: 'Play' }).click();
            await card(page, 'classic-text').scrollIntoViewIfNeeded();
            await pictureOf(card(page, 'classic-text').locator('arclight-player'));
            assert.equal(await page.locator('.card button:visible').count(), 0);
            const { x, y } = await button(page, 'Pause all').boundingBox();
            await page.mouse.click(x + 9, y + 9);
            assert.equal(await anyPlaying(page), false);
        },
        { reducedMotion: 'reduce', viewport: { width: 360, height: 640 } },
    ),
);

test(
    'a file that is mended and chosen again loads, and a folder gets a message',
    needsChromium('the DevTools protocol'),
    onSite('', async (page, stage) => {
        // Playwright's own way to choose a file fires `change` whether or not the browser would.
        const browser = await page.context().newCDPSession(page);
        const { result } = await browser.send('Runtime.evaluate', {
            expression: 'document.getElementById("file")',
        });
        const pick = (file) =>
            browser.send('DOM.setFileInputFiles', { objectId: result.objectId, files: [file] });
        await pick(saveFile('mine.json', '{"layers": [}'));
        await stage.getByText('line 1').waitFor();
        await pick(saveFile('mine.json', { description: 'Mended', layers: [{ effect: 'bolt' }] }));
        await page.getByText('Mended').waitFor();

        mkdirSync(join(scratch, 'spells'));
        const data = { items: [], files: [join(scratch, 'spells')], dragOperationsMask: 1 };
        for (const type of ['dragEnter', 'dragOver', 'drop'])
            await browser.send('Input.dispatchDragEvent', { type, x: 200, y: 300, data });
        await stage.getByText(/spells.*folder/).waitFor();
    }),
);

test(
    'a file that cannot be played is told by its kind, with a command that works',
    onSite('', async (page, stage) => {
        arclight('render', 'bolt', '--sheet', '--size', '16x9', '-o', 'sheet.png');
        saveFile('glow.fs', '/*{"INPUTS": []}*/ void main() { gl_FragColor = vec4(0.2); }');
        saveFile('other.json', { name: 'a package' });
        saveFile('notes.txt', 'Buy fuses');
        const kinds = {
            'sheet.png': 'a picture',
            'sheet.json': 'a sprite sheet',
            'glow.fs': 'a shader',
            'other.json': 'some other JSON',
            'notes.txt': 'another kind',
        };
        for (const [name, kind] of Object.entries(kinds)) {
            await choose(page, join(scratch, name));
            await stage.getByText(`${name} is ${kind}`).waitFor();
        }

        const unpacked = {
            "Jo's $5 spell": { effect: 'image', params: { file: 'sheet.png' } },
            '-words': { effect: 'text' },
            'own shader': { effect: 'shader', params: { file: 'glow.fs' } },
        };
        for (const [name, layer] of Object.entries(unpacked)) {
            await choose(page, saveFile(`${name}.json`, { description: name, layers: [layer] }));
            const message = await stage
                .getByText(`${name}.json is a preset that has not been packed`)
                .textContent();
            shell(message.split('\n').at(-1));
            await choose(page, join(scratch, `${name}-web.json`));
            await page.locator('#description').getByText(name).waitFor();
        }
    }),
);

test(
    "a preset's warnings show, and a download keeps a file with comments whole",
    onSite(
        '',
        async (page) => {
            const text =
                '// Mine\n{"inputs": [{"name": "knob", "value": 3}], "layers": [{"effect": "bolt", "params": {"swya": 1}}]}';
            await choose(page, saveFile('typo.json', text));
            await page
                .locator('#panel')
                .getByText(/swya.*sway/)
                .waitFor();
            await page.getByLabel('knob').fill('7');
            arclight('pack', await downloaded(page), '-o', 'again.json');
            assert.match(
                readFileSync(join(scratch, 'again.json'), 'utf8'),
                /"knob",\s*"value": 7\b[^]*"swya"/,
            );
        },
        { allowed: /swya/ },
    ),
);

test(
    'Strike is offered only where it acts',
    onSite('', async (page, stage) => {
        for (const [name, acts] of Object.entries({
            bolt: true,
            flare: false,
            'electro-cannon': true,
            text: false,
            'welding-sparks': false,
        })) {
            await page.evaluate((name) => (location.hash = `preset=${name}`), name);
            await page.getByRole('heading', { name, exact: true }).waitFor();
            await pictureOf(stage);
            assert.equal(await button(page, 'Strike').isVisible(), acts, name);
        }
    }),
);

test(
    'sliders show exact values, over a range that is in the picture',
    onSite('#preset=welding-sparks&input.power=0.333&input.torch=100.5,200', async (page) => {
        const shown = (name) =>
            page.getByLabel(name).evaluate((slider) => [slider.value, slider.nextSibling.value]);
        assert.deepEqual(await shown('aim'), ['-60', '-60']);
        assert.deepEqual(await shown('power'), ['0.333', '0.333']);
        await page.getByLabel('aim').press('ArrowRight');
        await page.getByLabel('power').press('ArrowRight');
        await page.getByLabel('torch y').press('ArrowRight');
        assert.deepEqual(await Promise.all(['aim', 'power', 'torch'].map((name) => valueOf(page, name))), [
            -59,
            0.34,
            [100.5, 201],
        ]);
        for (const [key, floor] of Object.entries({ Home: 0, End: 540 })) {
            await page.getByRole('slider', { name: 'floor' }).press(key);
            assert.equal(await valueOf(page, 'floor'), floor);
        }
    }),
);

test('Download gives a whole file or a message, and a failed load can be tried again', () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    let busy = true;
    const failing = async (path) => path.endsWith('/toon-zap.json') && (await held, busy && 503);
    return onSite(
        '#preset=toon-zap&input.to=400,60',
        async (page, stage) => {
            let downloads = 0;
            page.on('download', () => ++downloads);
            await button(page, 'Download JSON').click();
            await page.getByText('nothing to download').waitFor();
            release();
            await stage.getByText('503').waitFor();
            await button(page, 'Download JSON').click();
            await frames(page);
            assert.equal(downloads, 0);

            busy = false;
            await stage.getByRole('button', { name: 'Try again' }).click();
            await page.getByLabel('to x').waitFor();
            busy = true;
            assert.ok((await offRender(stage, await downloaded(page))) < 0.3);
            assert.deepEqual(await valueOf(page, 'to'), [400, 60]);
        },
        { failing, allowed: /503/ },
    )();
});

test(
    'Back returns to the same place in the list',
    onSite('', async (page, stage) => {
        await pictureOf(stage);
        await card(page, 'plasma-globe').scrollIntoViewIfNeeded();
        const before = await card(page, 'plasma-globe').boundingBox();
        await card(page, 'plasma-globe').click();
        await pictureOf(stage);
        assert.equal(await page.evaluate('scrollY'), 0);
        await page.goBack();
        await frames(page);
        assert.ok(Math.abs((await card(page, 'plasma-globe').boundingBox()).y - before.y) < 2);
        assert.equal(await page.locator('#name').textContent(), 'sandbox');
    }),
);

test(
    'a link to an unknown name or input gets a message',
    onSite('#preset=no-such-spell', async (page, stage) => {
        await page.getByRole('status').getByText('no effect called “no-such-spell”').waitFor();
        assert.equal(await stage.evaluate((element) => element.effect), undefined);
        await page.evaluate(() => (location.hash = 'preset=beam&input.powr=1'));
        await page.locator('#status').getByText('powr').waitFor();
    }),
);

test('over plain http, Copy link gives the link to copy', needsChromium('a made-up host name'), () =>
    onPage(urlOf('/site/index.html#preset=beam', plainHost), async (page) => {
        assert.equal(await page.evaluate('isSecureContext'), false);
        await page.getByLabel('power').fill('1');
        await button(page, 'Copy link').click();
        assert.equal(
            await page.getByRole('textbox', { name: 'Link' }).inputValue(),
            urlOf('/site/index.html#preset=beam&input.power=1', plainHost),
        );
    }),
);

test('it opens on the sandbox, whose sliders reach the picture, the link and the download', async () => {
    let link;
    await onPage('/site/index.html', async (page) => {
        const stage = page.locator('#stage');
        await page.getByRole('slider', { name: 'Sway' }).fill('200');
        const names = await page.getByRole('slider').evaluateAll((all) => all.map((each) => each.ariaLabel));
        assert.deepEqual(names.slice(0, 2), ['Sway', 'Jaggedness']);
        await page.getByRole('slider', { name: 'Jaggedness' }).fill('0.9');
        await page.getByLabel('Thickness').press('End');
        link = await page.url();
        const file = await downloaded(page);
        const { params } = JSON.parse(readFileSync(file, 'utf8')).layers[0];
        assert.deepEqual([params.sway, params.jaggedness, params.thickness], [200, 0.9, 12]);
        assert.ok(readFileSync(file, 'utf8').split('\n').length < 40);
        await stage.evaluate((element) => (element.style.width = '400px'));
        assert.ok((await offRender(stage, file)) < 0.3);
    });
    await onPage(link, async (page) => {
        assert.equal(await page.getByRole('slider', { name: 'Sway' }).inputValue(), '200');
        assert.equal(await valueOf(page, 'layers.bolt.params.thickness'), 12);
        await button(page, 'Reset').click();
        assert.equal(await valueOf(page, 'layers.bolt.params.sway'), 80);
        assert.ok(!(await page.url()).includes('sway'));
    });
});

test(
    'every effect has a control, and each of them can be moved to both ends',
    onSite('', async (page) => {
        for (const name of arclight('presets').trim().split('\n')) {
            await page.evaluate((name) => (location.hash = `preset=${name}`), name);
            await page.getByRole('heading', { name, exact: true }).waitFor();
            await page.locator('#inputs details input').first().waitFor();
            const unmoved = await page.evaluate(() => {
                const { effect } = document.getElementById('stage');
                return effect
                    .controls()
                    .flatMap((layer) => layer.controls)
                    .filter(({ type, slow }) => type !== 'color' && !slow)
                    .filter(({ path, slider }) => {
                        const [low, high] = slider.map((end) => (effect.set(path, end), effect.get(path)));
                        effect.unset(path);
                        return low >= high;
                    });
            });
            assert.deepEqual(unmoved, [], name);
            const unexplained = await page.evaluate(() =>
                document
                    .getElementById('stage')
                    .effect.controls()
                    .flatMap((layer) => layer.controls)
                    .filter(({ help }) => !help),
            );
            assert.deepEqual(unexplained, [], name);
        }
    }),
);

test(
    'the search narrows the cards by name, shelf or description',
    onSite('', async (page) => {
        const shown = () => page.locator('.card:visible strong').allTextContents();
        const all = await shown();
        await page.getByLabel('Search the effects').fill('Thunder STRIKE');
        assert.ok((await shown()).includes('thunder-strike') && (await shown()).length < 4);
        assert.equal(await page.getByRole('heading', { name: 'Classic' }).isVisible(), false);
        await page.getByLabel('Search the effects').fill('(.*<b>');
        await page.getByText(`None of ${all.length} effects`).waitFor();
        await page.getByLabel('Search the effects').fill('');
        assert.deepEqual(await shown(), all);
    }),
);
