// The last step of `build`: writes the WebAssembly and the help as scripts, and bundles the site and the single page.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync } from 'esbuild';

const out = process.argv[2] ?? '';

/**
 * @param {string} entry
 * @param {string} player The package's file that stands for 'arclight/player'.
 * @param {Record<string, string>} define
 */
function bundle(entry, player, define = {}) {
    const { outputFiles } = buildSync({
        entryPoints: [entry],
        alias: { 'arclight/player': join(out, 'package', player) },
        define,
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

/** @typedef {{key: string, help: string, main?: boolean, item?: Row[]}} Row */

/**
 * The help of the main rows, which alone get controls.
 * @param {string} parent
 * @param {Row[]} rows
 * @returns {[string, string][]}
 */
function helpOf(parent, rows) {
    return rows.flatMap(({ key, help, main, item }) =>
        item ? helpOf(`${parent}.${key}`, item) : main ? [[`${parent}.${key}`, help]] : [],
    );
}

const wasm = readFileSync(join(out, 'package/arclight.wasm')).toString('base64');
writeFileSync(join(out, 'package/wasm-base64.js'), `export default '${wasm}';\n`);

/** @type {unknown} */
const listing = JSON.parse(readFileSync(join(out, 'effects.json'), 'utf8'));
const { effects } = /** @type {{effects: {name: string, params: Row[]}[]}} */ (listing);
const help = Object.fromEntries(effects.flatMap(({ name, params }) => helpOf(name, params)));
writeFileSync(join(out, 'package/help.js'), `export default ${JSON.stringify(help)};\n`);

const cards = readdirSync(join(out, 'site/presets')).map(cardOf);
writeFileSync(
    join(out, 'site/site.js'),
    bundle('site/site.ts', 'player.js', { CARDS: JSON.stringify(cards) }),
);

const page = readFileSync('page/page.html', 'utf8').replace('/* ARCLIGHT_SCRIPT */', () =>
    bundle('page/page.ts', 'embedded-player.js'),
);
writeFileSync(join(out, 'page.html'), page);
