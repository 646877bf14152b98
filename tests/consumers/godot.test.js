// Godot 3 imports and plays a SpriteFrames resource. Its server build draws nothing, so the
// pictures are rebuilt here from the regions that it reports.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { PNG } from 'pngjs';

import { exportSheet } from './support/arclight.js';
import { playInGodot, ticksPerSecond } from './support/godot.js';
import { difference, draw } from './support/pictures.js';

const count = 6;
const look = { background: 0x604830, blend: 'normal', scale: 1 };

for (const { fps, loop } of [
    { fps: 12, loop: true },
    { fps: 7.5, loop: false },
]) {
    it(`godot plays trimmed pages at ${fps} fps, ${loop ? 'looping' : 'once'}`, (t) => {
        const project = mkdtempSync(join(tmpdir(), 'arclight-godot-'));
        t.after(() => rmSync(project, { recursive: true }));
        const { frames, pages } = exportSheet(
            join(project, 'effects'),
            `tesla-coil.json --size 160x90 --fps ${fps} --duration ${count / fps} ${loop ? '--loop' : '--no-loop'}
             --alpha straight --alpha-cutoff 0.03`,
            '--trim --page-size 200 --godot 3',
        );
        assert.ok(pages.length >= 3);

        const report = playInGodot(project);
        assert.deepEqual([report.frames.length, report.speed, report.loop], [count, fps, loop]);

        const cells = pages.flatMap(({ frames, meta }) =>
            Object.values(frames).map(({ frame, spriteSourceSize }) => ({
                page: `res://effects/${meta.image}`,
                pageSize: [meta.size.w, meta.size.h],
                corner: [frame.x, frame.y],
                regionSize: [frame.w, frame.h],
                offset: [spriteSourceSize.x, spriteSourceSize.y],
                size: [160, 90],
            })),
        );
        assert.ok(cells.some((cell) => cell.offset[0] > 0));
        assert.deepEqual(report.frames, cells);

        for (const [i, { page, corner, regionSize, offset, size }] of report.frames.entries()) {
            const rebuilt = new PNG({ width: size[0], height: size[1] });
            const image = PNG.sync.read(readFileSync(join(project, page.replace('res://', ''))));
            PNG.bitblt(image, rebuilt, ...corner, ...regionSize, ...offset);
            assert.equal(difference(draw([rebuilt], look), draw([frames[i]], look)).max, 0, `frame ${i}`);
        }

        for (let i = 0; i < 2 * count; ++i) {
            const middle = Math.round(((i + 0.5) * ticksPerSecond) / fps);
            assert.equal(report.shown[middle], loop ? i % count : Math.min(i, count - 1), `tick ${middle}`);
        }
    });
}
