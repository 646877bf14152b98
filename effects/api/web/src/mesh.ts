import type { Effect } from './effect.js';
import type { Preset } from './preset.js';
import { ArclightError, Owned, loadRuntime } from './runtime.js';
import { type Point, type Transform, transformBytes } from './values.js';

export type Vector = readonly [x: number, y: number, z: number];

/** Your 3D camera. The world may have either handedness, and any axis may point up. */
export interface Eye {
    position: Vector;
    /** The directions to the screen's right, to its top, and into it. */
    right: Vector;
    up: Vector;
    forward: Vector;
    orthographic?: boolean;
    /** The view from top to bottom: an angle in radians or, if orthographic, a length. */
    field: number;
    /** Of the viewport, in pixels. */
    height: number;
}

/** In the C API's order. */
const stances = ['facing', 'upright', 'flat', 'beam'] as const;

/** How a canvas stands in a 3D world. */
export interface Stance {
    /** Parallel to the screen; turning about `up`; fixed along `up` and `right`; or from `position` to `end`. */
    kind: (typeof stances)[number];
    /** The point of the canvas that lands on `position`. */
    pivot: Point;
    position: Vector;
    /** The length in the world of a canvas pixel, across and down. A beam uses only the second, or with 0 keeps its shape. */
    scale: Point;
    up?: Vector;
    right?: Vector;
    /** The point of a beam's canvas that lands on `end`. */
    tip?: Point;
    end?: Vector;
}

/** One draw call. */
export interface MeshRange {
    firstIndex: number;
    indexCount: number;
    /** An index into `textures`. */
    texture: number;
}

/** Read it with linear filtering, with no mipmaps and no conversion from sRGB. */
export interface MeshTexture {
    readonly id: number;
    /** Upload it again when this rises, as `height` then may. */
    readonly version: number;
    readonly width: number;
    readonly height: number;
    /** Premultiplied RGBA, top row first. */
    readonly pixels: Uint8Array<ArrayBuffer>;
}

/**
 * It lasts until the next call on its mesh. Its typed arrays are views of the WebAssembly's memory, which any call
 * to Arclight may empty by making that memory grow. So each is made as you ask for it: use it at once.
 */
export interface Triangles {
    /** Twelve numbers each: the shader's inputs of 3, 1, 4 and 4. */
    readonly vertices: Float32Array<ArrayBuffer>;
    readonly indices: Uint32Array<ArrayBuffer>;
    readonly ranges: MeshRange[];
    /** The first is the atlas. */
    readonly textures: MeshTexture[];
}

const floatsPerVertex = 12;
/** Of an `arclight_range`, and of an `arclight_texture`. */
const [rangeBytes, textureBytes] = [12, 20];

/** A struct of floats, but for the members that `integers` gives by their places. */
function structOf(floats: number[], integers: Record<number, number>): Uint8Array {
    const { buffer } = Float32Array.from(floats);
    Object.assign(new Int32Array(buffer), integers);
    return new Uint8Array(buffer);
}

/** The arguments that pick layers. */
function picked(layers?: readonly number[]): [Uint8Array | 0, number] {
    return layers ? [new Uint8Array(Int32Array.from(layers).buffer), layers.length] : [0, 0];
}

/** Turns effects into triangles for any renderer, such as WebGPU. It needs no WebGL. */
export class Mesh extends Owned {
    /** Rises with each call, which leaves older `Triangles` behind. */
    private edition = 0;

    /** From 0 to 1, for the effects that are added from now on. */
    setQuality(quality: number): void {
        this.change('set_quality', quality);
    }

    /** Gives the effects that are added from now on a stand-in for bloom. 1 is about what the preset asks for. */
    setGlare(strength: number): void {
        this.change('set_glare', strength);
    }

    /** Lays the preset's art out in textures, so that no frame stalls for it. */
    prepare(preset: Preset): void {
        this.change('prepare', preset.pointer);
    }

    /** Empties it, for a viewport of that size. `camera` only decides what is in view: vertices are in the world. */
    begin(width: number, height: number, camera?: Transform): void {
        this.change('begin', camera ? transformBytes(camera) : 0, width, height);
    }

    /** Over all that has been added. `layers` are indexes into the preset's, and a group stands for all in it. */
    add(effect: Effect, layers?: readonly number[]): void {
        this.change('add', effect.pointer, ...picked(layers));
    }

    /** Empties it, for a 3D view. */
    begin3d({ position, right, up, forward, orthographic = false, field, height }: Eye): void {
        const floats = [...position, ...right, ...up, ...forward, 0, field, 0];
        this.change('begin_3d', structOf(floats, { 12: Number(orthographic), 14: height }));
    }

    add3d(effect: Effect, stance: Stance, layers?: readonly number[]): void {
        const {
            kind,
            pivot,
            position,
            scale,
            up = [0, 0, 0],
            right = [0, 0, 0],
            tip = pivot,
            end = position,
        } = stance;
        if (!stances.includes(kind))
            throw new ArclightError('bad-call', `the stances are ${stances.join(', ')}`);
        const floats = [0, ...pivot, ...position, ...scale, ...up, ...right, ...tip, ...end];
        this.change(
            'add_3d',
            effect.pointer,
            ...picked(layers),
            structOf(floats, { 0: stances.indexOf(kind) }),
        );
    }

    /** No vertex, index or pixel is copied. */
    read(): Triangles {
        const { runtime } = this;
        this.change('read', runtime.scratch);
        const { edition } = this;
        const heap = () => {
            if (edition !== this.edition)
                throw new ArclightError('bad-call', 'the mesh has changed since it was read');
            return runtime.module.HEAPU8.buffer;
        };
        const word = (pointer: number, index: number) => runtime.int(pointer + 4 * index) >>> 0;
        const member = (index: number) => word(runtime.scratch, index);
        const list = <T>(index: number, stride: number, read: (pointer: number) => T) =>
            Array.from({ length: member(index + 1) }, (_, i) => read(member(index) + i * stride));
        const [vertices, vertexCount, indices, indexCount] = [member(0), member(1), member(2), member(3)];
        return {
            get vertices() {
                return new Float32Array(heap(), vertices, floatsPerVertex * vertexCount);
            },
            get indices() {
                return new Uint32Array(heap(), indices, indexCount);
            },
            ranges: list(4, rangeBytes, (at) => ({
                firstIndex: word(at, 0),
                indexCount: word(at, 1),
                texture: word(at, 2),
            })),
            textures: list(6, textureBytes, (at) => {
                const [width, height, pixels] = [word(at, 2), word(at, 3), word(at, 4)];
                return {
                    id: word(at, 0),
                    version: word(at, 1),
                    width,
                    height,
                    get pixels() {
                        return new Uint8Array(heap(), pixels, 4 * width * height);
                    },
                };
            }),
        };
    }

    override dispose(): void {
        ++this.edition;
        super.dispose();
    }

    private change(call: string, ...values: (number | Uint8Array)[]): void {
        ++this.edition;
        this.runtime.call(`mesh_${call}`, this.pointer, ...values);
    }
}

export async function createMesh(): Promise<Mesh> {
    const runtime = await loadRuntime();
    return new Mesh(runtime, runtime.make('mesh_create'), 'arclight_mesh_destroy');
}
