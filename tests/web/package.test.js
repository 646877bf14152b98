import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { arclight, eventually, onPage, scratch, shotOf, web, whiteIn } from './support.js';

test("the README's five lines type-check and play in a fresh Vite project, served and built", async () => {
    const root = join(scratch, 'game');
    const run = (...words) =>
        execFileSync(words[0], words.slice(1), { cwd: root, encoding: 'utf8', stdio: 'pipe' });
    const lines = /```ts\n([^`]*)\n```/.exec(readFileSync(join(web, 'package/README.md'), 'utf8'))[1];
    assert.equal(lines.split('\n').length, 5);
    mkdirSync(join(root, 'public'), { recursive: true });
    arclight('pack', 'electro-cannon', '--core', '-o', 'game/public/spell.json');
    writeFileSync(join(root, 'package.json'), '{"type": "module"}');
    writeFileSync(
        join(root, 'index.html'),
        '<link rel="icon" href="data:,"><body><script type="module" src="/main.ts"></script>',
    );
    writeFileSync(join(root, 'main.ts'), lines);
    writeFileSync(
        join(root, 'wrong.ts'),
        `import 'arclight/player';\n// @ts-expect-error\ndocument.createElement('arclight-player').effect?.advance('soon');`,
    );
    run(
        'npm',
        'install',
        '--no-audit',
        '--no-fund',
        'vite@8',
        'typescript',
        run('npm', 'pack', '--silent', join(web, 'package')).trim(),
    );
    run(
        'npx',
        'tsc',
        '--noEmit',
        '--strict',
        '--target',
        'es2022',
        '--module',
        'es2022',
        '--moduleResolution',
        'bundler',
        'main.ts',
        'wrong.ts',
    );

    const vite = await import(pathToFileURL(join(root, 'node_modules/vite/dist/node/index.js')).href);
    const config = { root, logLevel: 'error', server: { host: '127.0.0.1' }, preview: { host: '127.0.0.1' } };
    await vite.build(config);
    for (const start of [
        async () => (await vite.createServer(config)).listen(),
        () => vite.preview(config),
    ]) {
        const server = await start();
        try {
            await onPage(server.resolvedUrls.local[0], (page) =>
                eventually(async () => whiteIn(await shotOf(page.locator('canvas'))) > 1000),
            );
        } finally {
            await server.close();
        }
    }
});
