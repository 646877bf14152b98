// The last step of `build`: bundles the site and the single page from the built package.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync } from 'esbuild';

const out = process.argv[2] ?? '';

/** @param {string} entry */
function bundle(entry) {
    const { outputFiles } = buildSync({
        entryPoints: [entry],
        alias: { 'arclight/player': join(out, 'package/player.js'), arclight: join(out, 'package/index.js') },
        tsconfigRaw: {},
        bundle: true,
        minify: true,
        format: 'esm',
        write: false,
    });
    return outputFiles[0]?.text ?? '';
}

/** @param {string} file */
function cardOf(file) {
    /** @type {unknown} */
    const preset = JSON.parse(readFileSync(join(out, 'site/presets', file), 'utf8'));
    const { category, description } = /** @type {{category: string, description: string}} */ (preset);
    return { name: basename(file, '.json'), category, description };
}

writeFileSync(join(out, 'site/site.js'), bundle('site/site.ts'));
writeFileSync(
    join(out, 'site/presets.json'),
    JSON.stringify(readdirSync(join(out, 'site/presets')).map(cardOf)),
);

const wasm = readFileSync(join(out, 'package/arclight.wasm')).toString('base64');
const page = readFileSync('page/page.html', 'utf8')
    .replace('ARCLIGHT_WASM', () => wasm)
    .replace('/* ARCLIGHT_SCRIPT */', () => bundle('page/page.ts'));
writeFileSync(join(out, 'page.html'), page);
