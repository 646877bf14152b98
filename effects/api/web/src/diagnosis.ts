// Says what a file is that cannot be played, and what to do about it.
import { ArclightError } from './runtime.js';

const advice = `The web plays the .json file that the editor saves, once that is packed:\n${packCommand('spell.json')}`;

const kinds: [type: RegExp, ending: RegExp, kind: string][] = [
    [/^image\//, /\.(exr|tga)$/i, 'a picture'],
    [/^video\//, /\.mov$/i, 'a video'],
    [/^audio\//, /\.wav$/i, 'a sound'],
    [/^font\//, /\.[ot]tf$/i, 'a font'],
    [/zip/, /\.zip$/i, 'an archive'],
    [/html/, /\.html?$/i, 'a web page'],
];

/** Double quotes suit every shell, but leave some characters their meaning. */
function quoted(name: string): string {
    const path = name.startsWith('-') ? `./${name}` : name;
    if (/^[\w./-]+$/.test(path)) return path;
    return /["$`\\!]/.test(path) ? `'${path.replaceAll("'", `'\\''`)}'` : `"${path}"`;
}

function packCommand(name: string): string {
    return `arclight pack --core ${quoted(name)} -o ${quoted(`${name.replace(/\.[^.]*$/, '')}-web.json`)}`;
}

function otherKind(name: string, kind: string): ArclightError {
    return new ArclightError('bad-input', `${name} is ${kind}, and not a preset. ${advice}`);
}

/** Reads only its start, as a video may be larger than the memory. */
export async function refuseOtherKinds(file: Blob, name: string): Promise<void> {
    if (/\.(fs|vs|frag|glsl|isf)$/i.test(name)) throw otherKind(name, 'a shader');
    // A server may give a preset any type. One starts with a brace or a comment, in UTF-8 or in UTF-16.
    if (/^[\s\0\ufffd]*([{/]|$)/.test(await file.slice(0, 256).text())) return;
    const known = kinds.find(([type, ending]) => type.test(file.type) || ending.test(name));
    throw otherKind(name, known?.[2] ?? 'another kind of file');
}

/** Nothing for a preset, or for text that is not plain JSON. */
function kindOfJson(bytes: Uint8Array): string | undefined {
    let json: Record<string, unknown>;
    try {
        json = JSON.parse(new TextDecoder().decode(bytes)) as typeof json;
    } catch {
        return undefined;
    }
    if ('frames' in json && 'meta' in json) return "a sprite sheet's list of frames";
    if ('v' in json && 'fr' in json) return 'a Lottie animation';
    return Object.keys(json).some((key) => key.toLowerCase() === 'layers') ? undefined : 'some other JSON';
}

/** For a file that the runtime has refused with `error`. */
export function diagnose(error: unknown, bytes: Uint8Array, name: string): unknown {
    if (!(error instanceof ArclightError) || error.code !== 'bad-input') return error;
    const kind = kindOfJson(bytes);
    if (kind) return otherKind(name, kind);
    // The runtime names that command wherever it would help.
    const message = error.message.includes('`arclight pack')
        ? `${name} is a preset that has not been packed for the web. Run this beside it, and use the file that it writes:\n${packCommand(name)}`
        : `${name} cannot be played: ${error.message}`;
    return new ArclightError('bad-input', message, { cause: error });
}
