// Makes a WebGL context, which may be another engine's, fit for the C API to draw in.
import type { NameTable } from './arclight.js';
import type { Runtime } from './runtime.js';

type TableName = 'buffers' | 'framebuffers' | 'programs' | 'samplers' | 'textures' | 'vaos';

/** Emscripten's handles, for as long as their contexts have not been lost. */
const handles = new WeakMap<WebGL2RenderingContext, number>();

/** Names that are kept for lending. Emscripten never uses one twice, so new ones for each frame would pile up. */
const spareNames = new Map<NameTable, number[]>();

function tableFor(gl: WebGL2RenderingContext, binding: number): TableName | undefined {
    switch (binding) {
        case gl.DRAW_FRAMEBUFFER_BINDING:
        case gl.READ_FRAMEBUFFER_BINDING:
            return 'framebuffers';
        case gl.ARRAY_BUFFER_BINDING:
        case gl.PIXEL_PACK_BUFFER_BINDING:
        case gl.PIXEL_UNPACK_BUFFER_BINDING:
            return 'buffers';
        case gl.CURRENT_PROGRAM:
            return 'programs';
        case gl.VERTEX_ARRAY_BINDING:
            return 'vaos';
        case gl.TEXTURE_BINDING_2D:
            return 'textures';
        case gl.SAMPLER_BINDING:
            return 'samplers';
    }
    return undefined;
}

/** Its extensions must be turned on again once it is restored. */
export function forgetContext(gl: WebGL2RenderingContext): void {
    handles.delete(gl);
}

/** Runs calls of the C API in that context, and leaves its state as it was. */
export function inContext<T>(runtime: Runtime, gl: WebGL2RenderingContext, work: () => T): T {
    const { GL } = runtime.module;
    const handle =
        handles.get(gl) ?? GL.registerContext(gl, { majorVersion: 2, enableExtensionsByDefault: true });
    handles.set(gl, handle);
    GL.makeContextCurrent(handle);

    const lent: [NameTable, number][] = [];
    runtime.module.nameOfBound = (binding) => {
        const kind = tableFor(gl, binding);
        if (!kind) return -1;
        const bound = gl.getParameter(binding) as object | null;
        if (!bound) return 0;
        const name = spareNames.get(GL[kind])?.pop() ?? GL.getNewId(GL[kind]);
        GL[kind][name] = bound;
        lent.push([GL[kind], name]);
        return name;
    };
    // OpenGL has no such switches, so the C API cannot know of them.
    const switches = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL].filter((name) =>
        gl.getParameter(name),
    );
    for (const name of switches) gl.pixelStorei(name, false);
    try {
        return work();
    } finally {
        for (const name of switches) gl.pixelStorei(name, true);
        for (const [table, name] of lent) {
            table[name] = null;
            spareNames.set(table, [...(spareNames.get(table) ?? []), name]);
        }
    }
}
