// What Emscripten makes of the C API. Pointers, statuses and sizes are all numbers.
export type NameTable = (object | null)[];

export interface Module {
    HEAPU8: Uint8Array<ArrayBuffer>;
    UTF8ToString(pointer: number): string;
    GL: Record<'buffers' | 'framebuffers' | 'programs' | 'samplers' | 'textures' | 'vaos', NameTable> & {
        getNewId(table: NameTable): number;
        registerContext(gl: WebGL2RenderingContext, attributes: object): number;
        makeContextCurrent(handle: number): void;
    };
    nameOfBound: (binding: number) => number;
    [name: `_${string}`]: (...values: number[]) => number;
}

export default function createModule(options: {
    instantiateWasm(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void): void;
}): Promise<Module>;
