// Drives an engine's page in Chromium.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';

/** @typedef {{background: number, blend: 'normal' | 'add', scale: number}} Look */
/** @typedef {Look & {urls: string[], width: number, height: number, at?: number[]}} Setup
 * Sheets go side by side, unless `at` places one by its own pivot. */
/** @typedef {(milliseconds: number) => void} Step Advances the engine's clock and draws. */

/** @returns {Promise<import('playwright-core').Browser>} */
export function launchChromium() {
    const executablePath = (process.env.PATH ?? '')
        .split(delimiter)
        .map((folder) => join(folder, 'chromium'))
        .find((path) => existsSync(path));
    assert.ok(executablePath, 'chromium is not on PATH');
    // SwiftShader gives the same WebGL pixels with or without a GPU.
    const args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'];
    return chromium.launch({ executablePath, args });
}

/**
 * Plays sheets and takes screenshots. Fails if the engine complains, as both do of a repeated key.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url The engine's page.
 * @param {Setup} setup
 * @param {number[]} times Seconds on the engine's clock, in rising order.
 * @returns {Promise<PNG[]>}
 */
export async function screenshotsAt(browser, url, setup, times) {
    const page = await browser.newPage({ viewport: { width: setup.width, height: setup.height } });
    /** @type {string[]} */
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
        // The driver's performance hints are about the screenshots.
        if (['warning', 'error'].includes(message.type()) && !message.text().includes('GPU stall'))
            complaints.push(message.text());
    });
    try {
        await page.goto(url);
        const step = await page.evaluateHandle(`start(${JSON.stringify(setup)})`);
        const shots = [];
        for (const [i, time] of times.entries()) {
            const milliseconds = 1000 * (time - (times[i - 1] ?? 0));
            await step.evaluate((/** @type {Step} */ step, total) => {
                // Ticks as short as a real display's, since PixiJS caps long ones.
                const ticks = Math.ceil((total * 60) / 1000);
                for (let tick = 0; tick < ticks; ++tick) step(total / ticks);
            }, milliseconds);
            shots.push(PNG.sync.read(await page.screenshot()));
        }
        assert.deepEqual(complaints, []);
        return shots;
    } finally {
        await page.close();
    }
}
