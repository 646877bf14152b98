// A step of `build`: puts functions with like code side by side, where gzip can see that they are alike.
// The arguments are wasm-opt, the WebAssembly, and the file to write.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const [, , optimizer = '', input = '', output = ''] = process.argv;
/** A phrase is a run of this many bytes, which is about the least that gzip gains by repeating. */
const phraseBytes = 6;
/** Most of how far gzip looks back. */
const windowBytes = 30_000;

/** @param {Buffer} wasm */
function bodiesIn(wasm) {
    const codeSection = 10;
    let at = 8;
    /** @returns {number} */
    const number = () => {
        const byte = wasm.readUInt8(at++);
        return byte < 128 ? byte : byte - 128 + 128 * number();
    };
    const sized = () => {
        const size = number();
        return wasm.subarray(at, (at += size));
    };
    while (number() !== codeSection) sized();
    number();
    return Array.from({ length: number() }, sized);
}

/** @typedef {{owners: Code[], inWindow: number}} Phrase */
/** @typedef {{index: number, size: number, phrases: Phrase[], seen: number, whole: number}} Code */

/** A phrase that many functions have says little about any two. @param {Phrase} phrase */
const weightOf = ({ owners }) => (owners.length > 1 ? owners.length ** -0.5 : 0);

/** @param {Buffer[]} bodies */
function phrased(bodies) {
    /** @type {Map<number, Phrase>} */
    const known = new Map();
    const all = bodies.map((body, index) => {
        /** @type {Code} */
        const code = { index, size: body.length, phrases: [], seen: 0, whole: 0 };
        for (let at = 0; at + phraseBytes <= body.length; ++at) {
            const key = body.readUIntLE(at, phraseBytes);
            const phrase = known.get(key) ?? { owners: [], inWindow: 0 };
            if (phrase.owners.at(-1) === code) continue;
            known.set(key, phrase);
            phrase.owners.push(code);
            code.phrases.push(phrase);
        }
        return code;
    });
    // The sum starts above 0, so that a tiny function cannot lead the order astray.
    for (const code of all) code.whole = code.phrases.reduce((sum, phrase) => sum + weightOf(phrase), 40);
    return all;
}

/** Each next function is the one with the greatest share of its phrases in the window. @param {Buffer[]} bodies */
function orderOf(bodies) {
    const waiting = phrased(bodies);
    /** @type {Code[]} */
    const recent = [];
    let filled = 0;
    /** @param {Code} code @param {1 | -1} way */
    const slide = (code, way) => {
        filled += way * code.size;
        for (const phrase of code.phrases) {
            const was = phrase.inWindow > 0;
            phrase.inWindow += way;
            const change = was === phrase.inWindow > 0 ? 0 : way * weightOf(phrase);
            if (change !== 0) for (const owner of phrase.owners) owner.seen += change;
        }
    };
    return bodies.map(() => {
        const next = waiting.reduce((best, code) =>
            code.seen / code.whole > best.seen / best.whole ? code : best,
        );
        waiting.splice(waiting.indexOf(next), 1);
        for (let oldest; filled + next.size > windowBytes && (oldest = recent.shift());) slide(oldest, -1);
        recent.push(next);
        slide(next, 1);
        return next.index;
    });
}

/** @param {number} value @returns {number[]} */
const encoded = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...encoded(value >> 7)]);
/** @param {number[]} bytes */
const withSize = (bytes) => [...encoded(bytes.length), ...bytes];

const wasm = readFileSync(input);
const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(
    ({ kind }) => kind === 'function',
).length;
const order = orderOf(bodiesIn(wasm));

// wasm-opt does the renumbering, by names that sort in our order.
const names = order
    .map((index, place) => ({ index, name: `f${String(place).padStart(6, '0')}` }))
    .sort((a, b) => a.index - b.index)
    .flatMap(({ index, name }) => [...encoded(imports + index), ...withSize([...Buffer.from(name)])]);
const section = [...withSize([...Buffer.from('name')]), 1, ...withSize([...encoded(order.length), ...names])];
writeFileSync(output, Buffer.concat([wasm, Buffer.from([0, ...withSize(section)])]));
const features = ['bulk-memory', 'exception-handling', 'nontrapping-float-to-int', 'sign-ext'];
const flags = [...features.map((name) => `--enable-${name}`), '--optimize-level=2', '--shrink-level=2'];
execFileSync(optimizer, [...flags, '--reorder-functions-by-name', output, '-o', output], {
    stdio: 'inherit',
});
