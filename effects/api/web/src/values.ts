import type { Runtime } from './runtime.js';

export type Point = readonly [x: number, y: number];

/** Takes (x, y) to (a x + c y + tx, b x + d y + ty). A PixiJS `Matrix` is one. */
export interface Transform {
    a: number;
    b: number;
    c: number;
    d: number;
    tx: number;
    ty: number;
}

/** A point is its coordinates, and a colour its channels from 0 to 1. Text is read as `--set` reads it: "#f80". */
export type Value = number | boolean | string | readonly number[];

const types = ['number', 'integer', 'switch', 'choice', 'point', 'color', 'text'] as const;
export type ValueType = (typeof types)[number];

/** @internal Reads an `arclight_value`. */
export function readValue(runtime: Runtime, pointer: number): { type: ValueType; value: Value } {
    const type = types[runtime.int(pointer)] ?? 'text';
    const numbers = Array.from({ length: runtime.int(pointer + 4) }, (_, i) =>
        runtime.double(pointer + 8 + 8 * i),
    );
    if (type === 'point' || type === 'color') return { type, value: numbers };
    if (type === 'choice' || type === 'text') return { type, value: runtime.text(pointer + 40) };
    return { type, value: type === 'switch' ? numbers[0] === 1 : (numbers[0] ?? 0) };
}

/** @internal As an `arclight_transform`. */
export function transformBytes({ a, b, c, d, tx, ty }: Transform): Uint8Array {
    return new Uint8Array(Float32Array.of(a, b, c, d, tx, ty).buffer);
}
