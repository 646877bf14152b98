// Runs the built program.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';

const program = process.env.ARCLIGHT || fileURLToPath(new URL('../../../build/arclight', import.meta.url));
// A scene may name a released preset's file, whose look never changes.
const cwd = fileURLToPath(new URL('../../released/0.1.0', import.meta.url));

/**
 * @typedef {object} Export
 * @property {PNG[]} frames The same animation, exported as one file a frame.
 * @property {any[]} pages Each page's JSON.
 */

/**
 * Writes zap.png, zap.json and any further pages into a new folder.
 * @param {string} folder
 * @param {string} scene The preset and the flags that decide the frames.
 * @param {string} [packing] Flags for the sheet alone, so that they cannot affect the reference.
 * @returns {Export}
 */
export function exportSheet(folder, scene, packing = '') {
    /** @type {(flags: string, output: string) => void} */
    const render = (flags, output) => {
        execFileSync(program, ['render', ...flags.trim().split(/\s+/), '-o', output], { cwd, stdio: 'pipe' });
    };
    const framesFolder = join(folder, 'frames');
    mkdirSync(framesFolder, { recursive: true });
    render(`${scene} --sheet ${packing}`, join(folder, 'zap.png'));
    render(scene, join(framesFolder, '%04d.png'));

    /** @type {(name: string) => any} */
    const readJson = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
    const first = readJson('zap.json');
    return {
        frames: readdirSync(framesFolder)
            .sort()
            .map((name) => PNG.sync.read(readFileSync(join(framesFolder, name)))),
        pages: [first, ...(first.meta.related_multi_packs ?? []).map(readJson)],
    };
}
