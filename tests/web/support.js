import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { after, before } from 'node:test';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';

import { difference } from '../consumers/support/pictures.js';
import { launchChromium, plainHost } from './browsers/chromium.js';
import { launchWebDriver } from './browsers/webdriver.js';
import { eventually } from './waiting.js';

export { difference, eventually, plainHost };

const browserName = process.env.ARCLIGHT_BROWSER ?? 'chromium';
/** The options of a test that needs something which the other browsers' drivers lack. */
export const needsChromium = (what) => ({ skip: browserName !== 'chromium' && `it needs ${what}` });

const here = fileURLToPath(new URL('.', import.meta.url));
export const web = join(here, '../../build/web');
export const scratch = mkdtempSync(join(tmpdir(), 'arclight-web-'));

const types = {
    '.html': 'text/html',
    '.js': 'text/javascript',
    '.mjs': 'text/javascript',
    '.css': 'text/css',
    '.svg': 'image/svg+xml',
    '.wasm': 'application/wasm',
};
const folders = { pages: here, node_modules: here, package: web, site: web };

let openPage;
let failureFor;

// A plain file server, with none of the headers that threads would need.
const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname;
    const failure = await failureFor?.(path);
    if (failure) return response.writeHead(failure).end();
    try {
        let body = readFileSync(join(folders[path.split('/')[1]] ?? scratch, path));
        if (path.endsWith('.html'))
            body = String(body).replace(
                /^(<!doctype html>)?/,
                (doctype) => doctype + (openPage.preamble ?? ''),
            );
        response.writeHead(200, { 'Content-Type': types[extname(path)] ?? 'text/plain' }).end(body);
    } catch {
        response.writeHead(404).end();
    }
});

export const urlOf = (path, host = '127.0.0.1') => `http://${host}:${server.address().port}${path}`;

let browser;
before(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    browser = browserName === 'chromium' ? await launchChromium() : launchWebDriver(browserName, scratch);
});
after(async () => {
    await browser.close();
    server.close();
    rmSync(scratch, { recursive: true, maxRetries: 5 });
});

export function arclight(...words) {
    return execFileSync(join(web, '../arclight'), words, { cwd: scratch, encoding: 'utf8', stdio: 'pipe' });
}

/** Runs commands as a reader would type them, with `arclight` on the path. */
export function shell(commands, cwd = scratch) {
    const env = {
        ...process.env,
        PATH: `${join(web, '..')}:${process.env.PATH}`,
        ARCLIGHT: join(web, '../..'),
    };
    return execFileSync('bash', ['-ec', commands], { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/**
 * Runs `work` on a page. Any error or warning that the page logs fails it, unless it matches `allowed`. In Chromium
 * that includes WebGL's. If `failing` gives a status for a path, the server answers with that.
 */
export async function onPage(url, work, { allowed = /^$/, script, failing, ...options } = {}) {
    const page = await browser.newPage({ viewport: { width: 800, height: 600 }, ...options });
    const complaints = [];
    [openPage, failureFor] = [page, failing];
    page.setDefaultTimeout?.(90_000);
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
        // The driver's performance hints are about reading pictures back.
        if (
            ['warning', 'error'].includes(message.type()) &&
            !message.text().includes('GPU stall') &&
            !allowed.test(message.text())
        )
            complaints.push(message.text());
    });
    try {
        if (script) await page.addInitScript(script);
        await page.goto(url.startsWith('/') ? urlOf(url) : url);
        await work(page);
    } finally {
        await page.close();
        assert.deepEqual(complaints, []);
    }
}

/** Makes a test that runs `work` in a blank page, and hands its result to `check`. */
export const inPage =
    (work, check, { argument, ...options } = {}) =>
    () =>
        onPage('/pages/blank.html', async (page) => check(await page.evaluate(work, argument)), options);

export const fromDataUrl = (url) => PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
export const shotOf = async (locator) => PNG.sync.read(await locator.screenshot());
export const readText = (name) => readFileSync(join(scratch, name), 'utf8');
export const loadPng = (name) => PNG.sync.read(readFileSync(join(scratch, name)));

/** Returns its path. */
export function saveFile(name, contents) {
    writeFileSync(join(scratch, name), typeof contents === 'string' ? contents : JSON.stringify(contents));
    return join(scratch, name);
}

export const frames = (page) =>
    page.evaluate(async () => {
        for (let i = 0; i < 10; ++i) await new Promise(requestAnimationFrame);
    });

/** What an <arclight-player> has drawn, without its button, once it has loaded. */
export async function pictureOf(player) {
    await eventually(() => player.evaluate((element) => element.effect !== undefined));
    await frames(player.page());
    return fromDataUrl(await player.locator('canvas').evaluate((canvas) => canvas.toDataURL()));
}

/** The mean difference of the player's picture from the still that `arclight render` draws at its size. */
export async function offRender(player, ...words) {
    const picture = await pictureOf(player);
    arclight('render', ...words, '--size', `${picture.width}x${picture.height}`, '-o', 'still.png');
    return difference(picture, loadPng('still.png')).mean;
}

export const colorsIn = ({ data }) => new Set(new Uint32Array(Uint8Array.from(data).buffer)).size;

/** How many pixels are nearly white. */
export function whiteIn({ data }) {
    let count = 0;
    for (let i = 0; i < data.length; i += 4)
        count += Math.min(data[i], data[i + 1], data[i + 2]) > 220 ? 1 : 0;
    return count;
}

export function snippetsIn(file) {
    const blocks = [...readFileSync(file, 'utf8').matchAll(/^```(\w+)\n([^]*?)^```/gm)];
    return blocks.map(([, language, code]) => ({ language, code }));
}
