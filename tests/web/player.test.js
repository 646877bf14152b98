import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
    arclight,
    difference,
    eventually,
    frames,
    loadPng,
    offRender,
    onPage,
    pictureOf,
    readText,
    saveFile,
    shotOf,
    whiteIn,
} from './support.js';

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

test(
    'a paused player shows what render draws for its inputs, with its edge fade and its tile',
    withPlayer('', async (page, player) => {
        const cases = {
            'electro-cannon': { to: '600,100', color: '#f00' },
            'welding-sparks': { torch: '500,200', power: '1' },
            'chain-hit': { second: '500,530' },
            'thunder-strike': { target: '100,300', power: '1' },
            'toon-zap': { to: '400,60' },
            beam: { color: '#f80' },
            shield: { color: '#f80' },
            'shock-grenade': {},
            thunderstorm: {},
        };
        for (const [name, inputs] of Object.entries(cases)) {
            await page.evaluate((name) => {
                document.body.innerHTML = `<arclight-player paused src="/site/presets/${name}.json" style="width: 480px">`;
            }, name);
            await pictureOf(player);
            await player.evaluate((element, inputs) => {
                for (const [name, value] of Object.entries(inputs)) element.setAttribute(name, value);
            }, inputs);
            const changes = Object.entries(inputs).flatMap(([input, value]) => [
                '--set',
                `inputs.${input}=${value}`,
            ]);
            const off = await offRender(player, name, ...changes);
            assert.ok(off < 0.3, `${name} is off by ${off}`);
        }
    }),
);

test(
    'the skin attribute draws what render --skin does, as cleaned pixel art too',
    withPlayer('', async (page, player) => {
        const skins = { red: { 'inputs.color': '#f30' }, green: { hue: -100 } };
        const cases = [
            ['thunder-strike', { edge_fade: 128, edge_shape: 'round' }],
            ['toon-zap', { pixel_size: 8, pixel_outline: '#fff', palette: ['#f30', '#fd2', '#3f3', '#214'] }],
        ];
        for (const [name, settings] of cases) {
            const changes = [`skins=${JSON.stringify(skins)}`, `export=${JSON.stringify(settings)}`];
            arclight('pack', name, '--core', ...changes.flatMap((each) => ['--set', each]), '-o', 'a.json');
            await page.evaluate(() => {
                document.body.innerHTML = '<arclight-player paused skin="red" style="width: 640px">';
            });
            await player.evaluate((element, text) => element.show(text), readText('a.json'));
            await pictureOf(player);
            assert.deepEqual(await player.evaluate(({ preset }) => preset.skins), ['green', 'red']);
            assert.ok((await offRender(player, 'a.json', '--skin', 'red')) < 0.3, name);
            await player.evaluate((element) => element.setAttribute('skin', 'green'));
            assert.ok((await offRender(player, 'a.json', '--skin', 'green')) < 0.3, name);
            assert.ok((await offRender(player, 'a.json')) > 0.5, name);
        }
    }),
);

test(
    'one that is paused on its way follows effect.set with its sparks too',
    withPlayer(
        '<arclight-player src="/site/presets/welding-sparks.json" style="width: 360px">',
        async (page, player) => {
            await eventually(async () => (await timeOf(player)) > 0);
            await player.evaluate((element) => (element.pause(), element.effect.seek(1)));
            await frames(page);
            await player.evaluate((element) => element.effect.set('torch', [550, 150]));
            assert.ok(
                (await offRender(
                    player,
                    'welding-sparks',
                    '--poster',
                    '1',
                    '--set',
                    'inputs.torch=550,150',
                )) < 0.3,
            );
        },
    ),
);

test(
    'without src it is empty, and setting style keeps its shape',
    withPlayer(
        '<arclight-player paused src="/site/presets/shield.json"></arclight-player>',
        async (page, player) => {
            await pictureOf(player);
            await player.evaluate((element) => element.setAttribute('style', 'width: 200px'));
            assert.equal((await player.boundingBox()).height, 200);
            const isLit = async () => (await shotOf(player)).data.some((level, i) => i % 4 < 3 && level > 0);
            assert.ok(await isLit());
            await player.evaluate((element) => element.removeAttribute('src'));
            await frames(page);
            assert.equal(await isLit(), false);
            await player.evaluate((element) => (element.src = '/site/presets/shield.json'));
            await eventually(isLit);
        },
    ),
);

test(
    'a bad attribute gets a message in the console, and it plays on',
    withPlayer(
        '',
        async (page, player) => {
            const said = [];
            page.on('console', (message) => said.push(message.text()));
            await page.evaluate(
                (html) => (document.body.innerHTML = html),
                cannon.replace('"0.9"', '"9" mode="lop" input-powr="1"'),
            );
            await frames(page);
            await eventually(async () => (await timeOf(player)) > 0);
            await player.evaluate((element) => element.setAttribute('color', 'blurple'));
            await frames(page);
            for (const pattern of [
                /power="9".*0 to 1/,
                /mode="lop".*endless/,
                /input-powr.*from, to, power/,
                /color="blurple"/,
            ])
                assert.match(said.join('\n'), pattern);
        },
        { allowed: /<arclight-player>/ },
    ),
);

test(
    'a failed fetch can be tried again, and a page in the place of a preset is called one',
    withPlayer(
        '<arclight-player src="/later.json" style="width: 400px"></arclight-player>',
        async (page, player) => {
            await page.getByRole('alert').getByText('404').waitFor();
            saveFile('later.json', { layers: [{ effect: 'bolt' }] });
            await page.getByRole('button', { name: 'Try again' }).click();
            await eventually(async () => (await timeOf(player)) > 0);
            await player.evaluate((element) => element.setAttribute('src', '/pages/blank.html'));
            await page.getByRole('alert').getByText('blank.html is a web page').waitFor();
        },
        { allowed: /404/ },
    ),
);

test(
    'pixel art survives the loss of its context',
    withPlayer(
        '<arclight-player paused src="/site/presets/pixel-zap.json" style="width: 256px"></arclight-player>',
        async (page, player) => {
            const before = await pictureOf(player);
            await page.evaluate(() =>
                (window.loser = contexts[0].getExtension('WEBGL_lose_context')).loseContext(),
            );
            await player.locator('canvas').evaluate((canvas) => canvas.getContext('2d').reset());
            await frames(page);
            await page.evaluate('loser.restoreContext()');
            await eventually(async () => difference(await pictureOf(player), before).max === 0);
        },
        { allowed: /CONTEXT_LOST/ },
    ),
);

test('a missing arclight.wasm is named, and can be tried again', () => {
    let missing = true;
    return withPlayer(
        cannon,
        async (page, player) => {
            await page
                .getByRole('alert')
                .getByText(/arclight.wasm.*404/)
                .waitFor();
            missing = false;
            await page.getByRole('button', { name: 'Try again' }).click();
            await eventually(async () => (await timeOf(player)) > 0);
        },
        { failing: (path) => missing && path.endsWith('.wasm') && 404, allowed: /404/ },
    )();
});
