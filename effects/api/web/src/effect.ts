import help from './help.js';
import { Owned } from './runtime.js';
import { type Point, type Transform, type Value, readValue, transformBytes } from './values.js';

/** In the C API's order. */
export const modes = ['endless', 'loop', 'once', 'manual'] as const;
export type Mode = (typeof modes)[number];

const kinds = ['strike', 'restrike', 'hop', 'play', 'marker'] as const;

/** Something that has happened, for a game to sound or to score. */
export interface Cue {
    kind: (typeof kinds)[number];
    time: number;
    from: Point;
    to: Point;
    strength: number;
    /** A marker's name, and otherwise empty. */
    name: string;
    /** Its index among the preset's layers, or -1 for a marker of the scene itself. */
    layer: number;
    /** Within that layer. A strike shares it with its restrikes. */
    id: number;
}

export interface Box {
    left: number;
    top: number;
    right: number;
    bottom: number;
}

/** One of a layer's main values, as the editor offers it. */
export interface Control {
    /** For `set` and `get`. */
    path: string;
    label: string;
    help: string;
    unit: string;
    type: 'number' | 'integer' | 'color';
    slider: readonly [min: number, max: number];
    /** The values at a slider's evenly spaced positions. It is empty if those values are evenly spaced too. */
    stops: number[];
    /** Setting it prepares the layer again, so wait until the control is let go. */
    slow: boolean;
}

export interface LayerControls {
    name: string;
    lightning: boolean;
    controls: Control[];
}

/** As the WebAssembly gives it, which has names of rows in place of most help. */
type DescribedControl = Control & { row: string };
type DescribedLayer = Omit<LayerControls, 'controls'> & { controls: DescribedControl[] };

function withHelp({ row, ...control }: DescribedControl): Control {
    // The items of a list share their rows.
    return { ...control, help: control.help || (help[row.replace(/\.\d+\./, '.')] ?? '') };
}

/** A bare name is an input's. */
function pathOf(name: string): string {
    return name.includes('.') ? name : `inputs.${name}`;
}

/** One playing of a preset. Lengths are the pixels of its canvas with y down, and times are seconds. */
export class Effect extends Owned {
    /** @internal Lets the element that shows it follow what a page's code does. */
    watcher?: { steered(change: (effect: Effect) => void): void; sought(): void };

    /** `name` is an input's, or a path such as "layers.core.params.sway". */
    set(name: string, value: Value): void {
        this.steer('set', pathOf(name), String(value));
    }

    /** As it is now, with its keyframes, binding and wiggle. */
    get(name: string): Value {
        this.runtime.call('get', this.pointer, pathOf(name), this.runtime.scratch);
        return readValue(this.runtime, this.runtime.scratch).value;
    }

    /** Gives it back to the artist. */
    unset(name: string): void {
        this.steer('unset', pathOf(name));
    }

    /** Plays on in one of the preset's skins, or with '' in none. What you have set still wins. */
    setSkin(name: string): void {
        this.steer('set_skin', name);
    }

    /** From its canvas to your world. */
    place(placement: Transform): void {
        this.steer('place', transformBytes(placement));
    }

    /** Fires its lightning and its bursts between two points of the world; with `layer`, only the one with that id. */
    strike(from: Point, to: Point, layer?: string): void {
        if (layer === undefined) this.runtime.call('strike', this.pointer, ...from, ...to);
        else this.runtime.call('strike_layer', this.pointer, layer, ...from, ...to);
    }

    /** The same from where each layer starts. */
    strikeAt(point: Point): void {
        this.runtime.call('strike_at', this.pointer, ...point);
    }

    /** A snapshot, which plays on exactly as this would. Dispose of it too. */
    clone(): Effect {
        return new Effect(
            this.runtime,
            this.runtime.make('instance_clone', this.pointer),
            'arclight_instance_destroy',
        );
    }

    advance(seconds: number): void {
        this.runtime.call('advance', this.pointer, seconds);
    }

    /** Starts afresh at that time. Values keep what they were set to. */
    seek(seconds: number): void {
        this.runtime.call('seek', this.pointer, seconds);
        this.watcher?.sought();
    }

    /** No more strikes begin, and the rest fades. */
    stop(): void {
        this.runtime.call('stop', this.pointer);
    }

    get time(): number {
        return this.runtime.invoke('arclight_time', this.pointer);
    }

    /** Whether an effect that has stopped, or is manual, has nothing left to show. */
    get faded(): boolean {
        return this.runtime.invoke('arclight_faded', this.pointer) !== 0;
    }

    /** Those since the last call, oldest first. */
    cues(): Cue[] {
        const { runtime } = this;
        return runtime.list('cues', this.pointer, 40, (at) => ({
            time: runtime.double(at),
            from: [runtime.float(at + 8), runtime.float(at + 12)],
            to: [runtime.float(at + 16), runtime.float(at + 20)],
            strength: runtime.float(at + 24),
            layer: runtime.int(at + 28),
            kind: kinds[runtime.int(at + 32)] ?? 'strike',
            id: runtime.int(at + 36) >>> 0,
            name: runtime.module.UTF8ToString(runtime.invoke('arclight_cue_name', this.pointer, at)),
        }));
    }

    /** In the world, around all that it draws now, before bloom. */
    bounds(): Box {
        const { runtime } = this;
        const side = (i: number) => runtime.float(runtime.scratch + 4 * i);
        runtime.call('bounds', this.pointer, runtime.scratch);
        return { left: side(0), top: side(1), right: side(2), bottom: side(3) };
    }

    /** Of each layer that shows, its main numbers and colours that are neither keyed nor bound. */
    controls(): LayerControls[] {
        this.runtime.call('web_controls', this.pointer, this.runtime.scratch);
        const layers = JSON.parse(this.runtime.text(this.runtime.scratch)) as DescribedLayer[];
        return layers.map((layer) => ({ ...layer, controls: layer.controls.map(withHelp) }));
    }

    /** Its preset, as the text of a file, with all that has been set. */
    save(): string {
        this.runtime.call('web_save', this.pointer, this.runtime.scratch);
        return this.runtime.text(this.runtime.scratch);
    }

    private steer(call: string, ...values: (string | Uint8Array)[]): void {
        const change = (effect: Effect) => {
            this.runtime.call(call, effect.pointer, ...values);
        };
        change(this);
        this.watcher?.steered(change);
    }
}
