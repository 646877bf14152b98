import { diagnose, refuseOtherKinds } from './diagnosis.js';
import { Effect, type Mode, modes } from './effect.js';
import { ArclightError, Owned, loadRuntime } from './runtime.js';
import { type Value, type ValueType, readValue } from './values.js';

/** A knob that the artist has given the game. */
export interface Input {
    name: string;
    type: ValueType;
    /** As the artist left it. */
    value: Value;
    min: number;
    max: number;
    /** A range for a control, also where there are no limits. */
    slider: readonly [min: number, max: number];
}

export interface Layer {
    id: string;
    name: string;
    effect: string;
    /** The index of its group, or -1. */
    parent: number;
    /** The index of the layer whose strikes it waits for, or -1. */
    trigger: number;
    enabled: boolean;
}

export interface Info {
    width: number;
    height: number;
    duration: number;
    /** The telling moment, for a still. */
    poster: number;
    category: string;
    description: string;
    warnings: string[];
    /** How many shaders it runs that are not built in. They are programs, and can stall a GPU. */
    shaders: number;
}

/** @internal What the export block makes of the picture. */
export interface Framing {
    width: number;
    height: number;
    /** It is pixel art, fades at its edges or tiles. */
    finished: boolean;
    pixelArt: boolean;
    loops: boolean;
}

export interface PlayOptions {
    /** `endless` if it is left out. */
    mode?: Mode;
    /** Picks the random shapes. 0 gives those that the editor shows. */
    variant?: number;
}

/** A packed preset, prepared once for any number of effects. */
export class Preset extends Owned {
    get info(): Info {
        const { runtime, pointer } = this;
        const info = runtime.scratch;
        const about = info + 32;
        runtime.call('preset_info', pointer, info);
        runtime.call('preset_about', pointer, about);
        return {
            width: runtime.int(info),
            height: runtime.int(info + 4),
            duration: runtime.double(info + 8),
            warnings: runtime
                .text(info + 16)
                .split('\n')
                .slice(0, -1),
            category: runtime.text(about),
            description: runtime.text(about + 4),
            poster: runtime.double(about + 8),
            shaders: runtime.invoke('arclight_preset_shaders', pointer),
        };
    }

    get inputs(): Input[] {
        const { runtime } = this;
        return runtime.list('preset_inputs', this.pointer, 88, (at) => ({
            name: runtime.text(at),
            ...readValue(runtime, at + 8),
            min: runtime.double(at + 56),
            max: runtime.double(at + 64),
            slider: [runtime.double(at + 72), runtime.double(at + 80)],
        }));
    }

    get layers(): Layer[] {
        const { runtime } = this;
        return runtime.list('preset_layers', this.pointer, 24, (at) => ({
            id: runtime.text(at),
            name: runtime.text(at + 4),
            effect: runtime.text(at + 8),
            parent: runtime.int(at + 12),
            trigger: runtime.int(at + 16),
            enabled: runtime.int(at + 20) !== 0,
        }));
    }

    /** The names that an effect's `setSkin` takes. */
    get skins(): string[] {
        return this.runtime.list('preset_skins', this.pointer, 4, (at) => this.runtime.text(at));
    }

    /** Whether `strike` and `strikeAt` fire anything. They do not fire text, steady layers or a stream of particles. */
    get takesStrikes(): boolean {
        return this.runtime.make('web_takes_strikes', this.pointer) !== 0;
    }

    /** @internal */
    get framing(): Framing {
        const { runtime } = this;
        const member = (i: number) => runtime.int(runtime.scratch + 4 * i);
        runtime.invoke('arclight_web_framing', this.pointer, runtime.scratch);
        return {
            width: member(0),
            height: member(1),
            finished: member(2) !== 0,
            pixelArt: member(3) !== 0,
            loops: member(4) !== 0,
        };
    }

    /** Starts an effect at time 0. It may outlive its preset. */
    create({ mode = 'endless', variant = 0 }: PlayOptions = {}): Effect {
        if (!modes.includes(mode)) throw new ArclightError('bad-call', `the modes are ${modes.join(', ')}`);
        const pointer = this.runtime.make('instance_create', this.pointer, modes.indexOf(mode), variant);
        return new Effect(this.runtime, pointer, 'arclight_instance_destroy');
    }

    /** Its effects play on. If this throws, the old preset stays. */
    reload(json: string): void {
        const bytes = new TextEncoder().encode(json);
        this.runtime.call('preset_reload', this.pointer, bytes, bytes.length);
    }
}

/** From a file that `arclight pack --core` wrote, or from its text or its bytes. */
export async function parsePreset(json: string | Uint8Array | Blob): Promise<Preset> {
    if (json instanceof Blob) return readFile(json, json instanceof File ? json.name : 'preset.json');
    const runtime = await loadRuntime();
    const bytes = typeof json === 'string' ? new TextEncoder().encode(json) : json;
    return new Preset(
        runtime,
        runtime.make('preset_parse', bytes, bytes.length, 0, 0),
        'arclight_preset_destroy',
    );
}

async function readFile(file: Blob, name: string): Promise<Preset> {
    let bytes: Uint8Array;
    try {
        await refuseOtherKinds(file, name);
        bytes = new Uint8Array(await file.arrayBuffer());
    } catch (error) {
        if (error instanceof ArclightError) throw error;
        throw new ArclightError(
            'bad-input',
            `${name} cannot be read. If it is a folder, choose the preset in it.`,
        );
    }
    return parsePreset(bytes).catch((error: unknown) => {
        throw diagnose(error, bytes, name);
    });
}

/** A data: or blob: URL has no name, and one that is badly escaped is left as it is. */
function fileNameOf(url: string): string {
    const name = url.startsWith('http') ? (new URL(url).pathname.split('/').at(-1) ?? '') : '';
    try {
        return decodeURIComponent(name) || 'preset.json';
    } catch {
        return name;
    }
}

export async function loadPreset(url: string | URL): Promise<Preset> {
    const fail = (cause: unknown): never => {
        throw new ArclightError('network', `cannot load ${String(url)}: ${String(cause)}`);
    };
    const [response] = await Promise.all([fetch(url).catch(fail), loadRuntime()]);
    if (!response.ok) fail(`HTTP ${response.status}`);
    return readFile(await response.blob().catch(fail), fileNameOf(response.url));
}
