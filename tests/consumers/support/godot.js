// Runs Godot 3 without a display.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ticksPerSecond = 60;

/**
 * Makes a project of a folder that holds effects/zap.tres, imports its pages as the editor does, and plays it.
 * @param {string} project
 * @returns {{speed: number, loop: boolean, frames: object[], shown: number[]}} See godot/report.gd.
 */
export function playInGodot(project) {
    /** @type {(...args: string[]) => void} */
    const godot = (...args) => {
        // Godot reports the C locale as an error, and keeps its settings in the user's folders.
        const env = { PATH: process.env.PATH, LANG: 'en_US.UTF-8', HOME: join(project, '.home') };
        const run = spawnSync('godot3-server', ['--path', project, ...args], {
            env,
            encoding: 'utf8',
            timeout: 60_000,
        });
        // A resource that fails to load is logged, but leaves the exit status at 0.
        assert.doesNotMatch(`${run.stdout}${run.stderr}`, /ERROR|WARNING/);
        assert.ifError(run.error);
        assert.equal(run.status, 0);
    };
    cpSync(fileURLToPath(new URL('../godot', import.meta.url)), project, { recursive: true });
    godot('--editor'); // The project's plugin closes it.
    godot('--fixed-fps', `${ticksPerSecond}`, '--script', 'report.gd');
    return JSON.parse(readFileSync(join(project, 'report.json'), 'utf8'));
}
