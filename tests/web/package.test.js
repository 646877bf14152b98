// Runs the snippets of the manual and of the package's README as they are printed.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { eventually, onPage, saveFile, scratch, shell, shotOf, snippetsIn, web, whiteIn } from './support.js';

const [copying, element, installing, ...rest] = snippetsIn(join(web, '../../docs/web.md'));
const modules = rest.filter(({ language }) => language !== 'sh');
const [packing, ...readmeModules] = snippetsIn(join(web, 'package/README.md'));
const start = '<!doctype html><link rel="icon" href="data:,"><body style="background: #000">';

const showsLightning = (url) =>
    onPage(url, (page) => eventually(async () => whiteIn(await shotOf(page.locator('canvas'))) > 300));

test("the manual's element plays in a plain page", async () => {
    mkdirSync(join(scratch, 'plain'));
    shell(copying.code, join(scratch, 'plain'));
    saveFile('plain/index.html', start + element.code);
    await showsLightning('/plain/index.html');
});

for (const version of [7, 8]) {
    test(`every module snippet type-checks and plays in a fresh project of Vite ${version}, served and built`, async () => {
        const folder = `vite-${version}`;
        const root = join(scratch, folder);
        cpSync(join(web, folder), root, { recursive: true, verbatimSymlinks: true });
        shell(installing.code + packing.code, root);
        for (const engine of ['pixi.js', 'three', 'phaser', '@babylonjs'])
            symlinkSync(
                new URL(`node_modules/${engine}`, import.meta.url),
                join(root, 'node_modules', engine),
            );

        const pages = [...modules, ...readmeModules].map(({ language, code }, i) => {
            saveFile(`${folder}/${i}.${language}`, code);
            saveFile(
                `${folder}/${i}.html`,
                `${start}<script type="module" src="/${i}.${language}"></script>`,
            );
            return `${i}.html`;
        });
        assert.equal(pages.length, 7);
        saveFile(
            `${folder}/wrong.ts`,
            `import 'arclight/player';\n// @ts-expect-error\ndocument.createElement('arclight-player').effect?.advance('soon');`,
        );
        shell(
            'npx tsc --noEmit --strict --target es2022 --module es2022 --moduleResolution bundler *.ts',
            root,
        );

        const vite = await import(pathToFileURL(join(root, 'node_modules/vite/dist/node/index.js')).href);
        const config = {
            root,
            logLevel: 'error',
            server: { host: '127.0.0.1' },
            preview: { host: '127.0.0.1' },
            build: { rollupOptions: { input: pages.map((page) => join(root, page)) } },
        };
        const serve = async () => (await vite.createServer(config)).listen();
        const preview = async () => (await vite.build(config), vite.preview(config));
        for (const [mode, begin] of Object.entries({ development: serve, production: preview })) {
            // Vite reads its mode from here, and would keep the one that it was first started in.
            process.env.NODE_ENV = mode;
            const server = await begin();
            try {
                for (const page of pages) await showsLightning(server.resolvedUrls.local[0] + page);
            } finally {
                await server.close();
            }
        }
        assert.equal(shell('ls dist/assets/*.wasm | wc -l', root), '1\n');
        assert.equal(
            shell('grep -l AGFzbQ dist/assets/*.js || true', root),
            '',
            'a script holds the WebAssembly too',
        );
    });
}

test('a server can import the module and the player', () => {
    const root = join(scratch, 'server');
    mkdirSync(join(root, 'node_modules'), { recursive: true });
    symlinkSync(join(web, 'package'), join(root, 'node_modules/arclight'));
    saveFile(
        'server/page.mjs',
        `import { play } from 'arclight'; import { ArclightPlayer } from 'arclight/player'; console.log(typeof play, typeof ArclightPlayer);`,
    );
    for (const flags of ['', '--conditions=development'])
        assert.equal(shell(`node ${flags} page.mjs`, root), 'function function\n');
});
