import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { arclight, difference, eventually, loadPng, onPage, scratch, shotOf, whiteIn } from './support.js';

const cannon =
    '<arclight-player src="/site/presets/electro-cannon.json" style="width: 320px" power="0.9"></arclight-player>';

/** The page counts WebGL's draws, and keeps the contexts that are made. */
function spy() {
    const { getContext } = HTMLCanvasElement.prototype;
    const { drawArrays } = WebGL2RenderingContext.prototype;
    Object.assign(window, { draws: 0, contexts: [] });
    WebGL2RenderingContext.prototype.drawArrays = function (...values) {
        ++window.draws;
        drawArrays.apply(this, values);
    };
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
        const context = getContext.call(this, kind, options);
        if (kind === 'webgl2') window.contexts.push(context);
        return context;
    };
}

const withPlayer = (html, work, options) => () =>
    onPage(
        '/pages/blank.html',
        async (page) => {
            await page.evaluate(async (html) => {
                await import('arclight/player');
                document.body.innerHTML = html;
            }, html);
            await work(page, page.locator('arclight-player').first());
        },
        { script: spy, ...options },
    );

const timeOf = (player) => player.evaluate((element) => element.effect?.time ?? 0);
const frames = (page) =>
    page.evaluate(async () => {
        for (let i = 0; i < 10; ++i) await new Promise(requestAnimationFrame);
    });

async function rests(page) {
    await frames(page);
    const before = await page.evaluate('draws');
    await frames(page);
    return before === (await page.evaluate('draws'));
}

test(
    'attributes set inputs, and it rests while it is off screen',
    withPlayer(`${cannon}<div style="height: 3000px"></div>`, async (page, player) => {
        await eventually(async () => whiteIn(await shotOf(player)) > 100);
        const power = () => player.evaluate((element) => element.effect.get('power'));
        assert.equal(await power(), 0.9);
        await player.evaluate((element) => element.removeAttribute('power'));
        assert.equal(await power(), 0.5);
        assert.equal(await rests(page), false);
        await page.evaluate(() => scrollTo(0, 2000));
        assert.ok(await rests(page));
        const time = await timeOf(player);
        await page.evaluate(() => scrollTo(0, 0));
        await eventually(async () => (await timeOf(player)) > time);
    }),
);

test(
    'for less motion it shows the poster, until the user asks',
    withPlayer(
        cannon,
        async (page, player) => {
            await page.getByRole('button', { name: 'Play' }).waitFor();
            assert.ok(await rests(page));
            arclight(
                'render',
                'electro-cannon',
                '--set',
                'inputs.power=0.9',
                '--size',
                '320x180',
                '-o',
                'a.png',
            );
            const top = ({ width, data }) => ({
                width,
                height: 120,
                data: data.subarray(0, 4 * width * 120),
            });
            assert.ok(difference(top(await shotOf(player)), top(loadPng('a.png'))).mean < 2);
            await page.keyboard.press('Tab');
            await page.keyboard.press('Enter');
            assert.equal(await rests(page), false);
        },
        { reducedMotion: 'reduce' },
    ),
);

test(
    'many players share one context, and survive its loss',
    withPlayer(
        cannon.replace('320', '40').repeat(19) + cannon,
        async (page) => {
            const last = page.locator('arclight-player').last();
            await eventually(async () => (await timeOf(last)) > 0);
            assert.equal(await page.evaluate('contexts.length'), 1);
            await page.evaluate(() =>
                (window.loser = contexts[0].getExtension('WEBGL_lose_context')).loseContext(),
            );
            await last.evaluate((element) => (element.style.width = '300px'));
            await eventually(async () => whiteIn(await shotOf(last)) === 0);
            await page.evaluate('loser.restoreContext()');
            await eventually(async () => whiteIn(await shotOf(last)) > 100);
        },
        { allowed: /CONTEXT_LOST/ },
    ),
);

test(
    'without WebGL 2 it says so',
    withPlayer(cannon, (page) => page.getByRole('alert').getByText('needs WebGL 2').waitFor(), {
        script: () => (HTMLCanvasElement.prototype.getContext = () => null),
    }),
);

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
