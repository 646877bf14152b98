import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { after, before } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';

export { difference } from '../consumers/support/pictures.js';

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

// A plain file server, with none of the headers that threads would need.
const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname;
    try {
        const body = readFileSync(join(folders[path.split('/')[1]] ?? scratch, path));
        response.writeHead(200, { 'Content-Type': types[extname(path)] ?? 'text/plain' }).end(body);
    } catch {
        response.writeHead(404).end();
    }
});

let browser;
before(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    browser = await chromium.launch({
        executablePath: '/usr/bin/chromium',
        args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
    });
});
after(async () => {
    await browser.close();
    server.close();
    rmSync(scratch, { recursive: true });
});

export function arclight(...words) {
    return execFileSync(join(web, '../arclight'), words, { cwd: scratch, encoding: 'utf8', stdio: 'pipe' });
}

/** Runs `work` on a page. Any error or warning that the page logs, WebGL's too, fails it unless it matches `allowed`. */
export async function onPage(url, work, { allowed = /^$/, script, ...options } = {}) {
    const page = await browser.newPage({ viewport: { width: 800, height: 600 }, ...options });
    const complaints = [];
    page.setDefaultTimeout(90_000);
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
        await page.goto(url.startsWith('/') ? `http://127.0.0.1:${server.address().port}${url}` : url);
        await work(page);
    } finally {
        await page.close();
        assert.deepEqual(complaints, []);
    }
}

export const fromDataUrl = (url) => PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
export const shotOf = async (locator) => PNG.sync.read(await locator.screenshot());
export const loadPng = (name) => PNG.sync.read(readFileSync(join(scratch, name)));

/** How many pixels are nearly white. */
export function whiteIn({ data }) {
    let count = 0;
    for (let i = 0; i < data.length; i += 4)
        count += Math.min(data[i], data[i + 1], data[i + 2]) > 220 ? 1 : 0;
    return count;
}

export async function eventually(condition) {
    for (const until = Date.now() + 90_000; !(await condition());)
        assert.ok(Date.now() < until, String(condition));
}
