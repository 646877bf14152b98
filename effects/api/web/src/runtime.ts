// Loads the WebAssembly, and carries values across to it.
import createModule, { type Module } from './arclight.js';

/** `bad-input` is a fault of a preset, a path or a value, and `bad-call` one of the calling code. */
export type ErrorCode = 'bad-call' | 'bad-input' | 'no-memory' | 'failed' | 'no-webgl2' | 'network';

export class ArclightError extends Error {
    override readonly name = 'ArclightError';

    constructor(
        readonly code: ErrorCode,
        message: string,
        options?: ErrorOptions,
    ) {
        super(message, options);
    }
}

const statusCodes: ErrorCode[] = ['failed', 'bad-call', 'bad-input', 'no-memory', 'failed'];
const encoder = new TextEncoder();

/** @internal */
export class Runtime {
    /** Where calls leave their results. No struct of the C API is larger. */
    readonly scratch: number;

    constructor(readonly module: Module) {
        this.scratch = this.invoke('malloc', 256);
    }

    /** It does not last past the next call, which may make the memory grow. */
    get memory(): DataView {
        return new DataView(this.module.HEAPU8.buffer);
    }

    /** Calls a C function. Text goes as UTF-8, in a copy that lasts for the call. */
    invoke(name: string, ...values: (number | string | Uint8Array)[]): number {
        const run = this.module[`_${name}`];
        if (!run)
            throw new ArclightError('failed', `arclight.wasm has no ${name}; is it of another version?`);
        const copies: number[] = [];
        try {
            return run(
                ...values.map((value) => (typeof value === 'number' ? value : this.copy(value, copies))),
            );
        } finally {
            for (const pointer of copies) this.invoke('free', pointer);
        }
    }

    /** The same for one of the C API's that gives a status. */
    call(name: string, ...values: (number | string | Uint8Array)[]): void {
        const status = this.invoke(`arclight_${name}`, ...values);
        if (status === 0) return;
        throw new ArclightError(
            statusCodes[status] ?? 'failed',
            this.module.UTF8ToString(this.invoke('arclight_error')),
        );
    }

    /** For a call whose last argument takes a new object. */
    make(name: string, ...values: (number | string | Uint8Array)[]): number {
        this.call(name, ...values, this.scratch);
        return this.int(this.scratch);
    }

    /** For a call whose last arguments take an array and its length. */
    list<T>(name: string, owner: number, stride: number, read: (pointer: number) => T): T[] {
        this.call(name, owner, this.scratch, this.scratch + 4);
        const first = this.int(this.scratch);
        return Array.from({ length: this.int(this.scratch + 4) }, (_, i) => read(first + i * stride));
    }

    int(pointer: number): number {
        return this.memory.getInt32(pointer, true);
    }

    float(pointer: number): number {
        return this.memory.getFloat32(pointer, true);
    }

    double(pointer: number): number {
        return this.memory.getFloat64(pointer, true);
    }

    /** Of a `const char*` that lies at `pointer`. */
    text(pointer: number): string {
        return this.module.UTF8ToString(this.int(pointer));
    }

    private copy(value: string | Uint8Array, copies: number[]): number {
        const bytes = typeof value === 'string' ? encoder.encode(value) : value;
        const pointer = this.invoke('malloc', bytes.length + 1);
        if (pointer === 0) throw new ArclightError('no-memory', 'out of memory');
        copies.push(pointer);
        this.module.HEAPU8.set(bytes, pointer);
        this.module.HEAPU8[pointer + bytes.length] = 0;
        return pointer;
    }
}

async function fetchWasm(): Promise<BufferSource> {
    const response = await fetch(new URL('./arclight.wasm', import.meta.url));
    if (!response.ok) throw new Error(`HTTP ${response.status} from ${response.url}`);
    return response.arrayBuffer();
}

let loading: Promise<Runtime> | undefined;
let wasmSource: () => BufferSource | Promise<BufferSource> = fetchWasm;

/** @internal Takes the place of fetching `arclight.wasm`. */
export function setWasmSource(source: () => BufferSource): void {
    wasmSource = source;
}

/** Emscripten's own loader hides the cause of a failure, and leaves a rejection that nobody can catch. */
async function startRuntime(wasm?: BufferSource): Promise<Runtime> {
    const compiled = await WebAssembly.compile(wasm ?? (await wasmSource()));
    const module = await new Promise<Module>((resolve, reject) => {
        createModule({
            instantiateWasm: (imports, take) =>
                void WebAssembly.instantiate(compiled, imports).then(take, reject),
        }).then(resolve, reject);
    });
    return new Runtime(module);
}

/** @internal */
export function loadRuntime(wasm?: BufferSource): Promise<Runtime> {
    loading ??= startRuntime(wasm).catch((error: unknown) => {
        loading = undefined;
        throw new ArclightError('network', `cannot load arclight.wasm: ${String(error)}`);
    });
    return loading;
}

/** Loads `arclight.wasm` now, or takes its bytes from you. Otherwise the first call that needs it fetches it. */
export async function init(wasm?: BufferSource): Promise<void> {
    await loadRuntime(wasm);
}

/** The bytes that presets, effects and renderers hold in the WebAssembly's memory. */
export async function bytesUsed(): Promise<number> {
    return (await loadRuntime()).invoke('arclight_web_bytes_used');
}

/** Something in the WebAssembly's memory, which the garbage collector cannot free. */
export abstract class Owned {
    /** @internal */
    constructor(
        /** @internal */ protected readonly runtime: Runtime,
        private address: number,
        private readonly destroyer: string,
    ) {}

    /** @internal */
    get pointer(): number {
        if (this.address === 0) throw new ArclightError('bad-call', 'it has been disposed');
        return this.address;
    }

    /** Frees it. A second call does nothing. */
    dispose(): void {
        this.runtime.invoke(this.destroyer, this.address);
        this.address = 0;
    }
}
