import type { Effect } from './effect.js';
import { forgetContext, inContext } from './host.js';
import type { Preset } from './preset.js';
import { ArclightError, type Runtime, loadRuntime } from './runtime.js';
import { type Transform, transformBytes } from './values.js';

export interface DrawOptions {
    /** From the world to the viewport's pixels, from its top left. Without one, the first effect's canvas is fitted. */
    camera?: Transform;
    /** The frame is premultiplied, and light gives it alpha. */
    transparent?: boolean;
    /** The frame holds linear light: add to it, with no tone mapping. */
    hdr?: boolean;
    /** As in a PixiJS render texture, and unlike a canvas. */
    topRowFirst?: boolean;
    /** Stay inside the scissor box, if the scissor test is on. */
    scissor?: boolean;
    /** Draws the effects as one mesh, in order. That is cheap enough to do between sprites, but has no bloom. */
    direct?: boolean;
    /** You set all your own WebGL state afterwards, so far less is asked of the browser and nothing is put back. */
    noRestore?: boolean;
}

/** What a draw asked of the GPU. */
export interface Cost {
    /** Spent inside the call. The GPU's time is not measured. */
    cpuSeconds: number;
    segments: number;
    sprites: number;
    draws: number;
    framebufferChanges: number;
    bytesUploaded: number;
    pixels: number;
}

/** Of an `arclight_post`, whose last member is its `pixel`. */
const postBytes = 96;
/** Of an `arclight_cost`. */
const costBytes = 32;

/** Draws effects in one WebGL 2 context. While that is lost it draws nothing, and afterwards it carries on. */
export class Renderer {
    /** Lets what is up to that many pixels outside the viewport bloom and shine into it. */
    margin = 0;
    /** From 0 to 1. Lower values draw fewer bends and particles, with the same light. */
    quality = 1;
    /** The strength of the stand-in for bloom in a `direct` draw. 1 is about what the preset asks for. */
    glare = 0;

    private pointer = 0;
    private finisher = 0;
    private post: Uint8Array | undefined;
    private readonly listening = new AbortController();

    /** @internal */
    constructor(
        private readonly runtime: Runtime,
        readonly gl: WebGL2RenderingContext,
        private readonly ownsCanvas: boolean,
        private readonly sibling?: Renderer,
    ) {
        const onLost = (event: Event) => {
            event.preventDefault(); // Asks the browser to restore it.
            this.abandon();
        };
        gl.canvas.addEventListener('webglcontextlost', onLost, { signal: this.listening.signal });
        this.run(() => undefined);
    }

    /** @internal Another renderer for this context, which shares this one's programs. */
    fork(): Renderer {
        return new Renderer(this.runtime, this.gl, false, this);
    }

    /** What the last draw cost. */
    cost(): Cost {
        const { runtime } = this;
        const { scratch } = runtime;
        runtime.module.HEAPU8.fill(0, scratch, scratch + costBytes);
        if (this.pointer !== 0) runtime.call('renderer_cost', this.pointer, scratch);
        const count = (index: number) => runtime.memory.getUint32(scratch + 8 + 4 * index, true);
        return {
            cpuSeconds: runtime.memory.getFloat64(scratch, true),
            segments: count(0),
            sprites: count(1),
            draws: count(2),
            framebufferChanges: count(3),
            bytesUploaded: count(4),
            pixels: count(5),
        };
    }

    /** Builds the preset's shaders and uploads its art, so that its first draw does not stall. */
    prepare(preset: Preset): void {
        this.run(() => {
            this.runtime.call('renderer_prepare', this.pointer, preset.pointer);
        });
    }

    /**
     * That preset's bloom, glows and exposure then hold for all that is drawn, in place of the first effect's.
     * `pixel` is the length in your world of the pixel that they are measured in.
     */
    usePost(preset: Preset | null, pixel = 1): void {
        const { runtime } = this;
        this.post = undefined;
        if (!preset) return;
        runtime.call('preset_post', preset.pointer, runtime.scratch);
        runtime.memory.setFloat32(runtime.scratch + postBytes - 4, pixel, true);
        this.post = runtime.module.HEAPU8.slice(runtime.scratch, runtime.scratch + postBytes);
    }

    /** Over the viewport of the framebuffer that is bound. A canvas of its own is cleared first. */
    draw(effects: readonly Effect[], options: DrawOptions = {}): void {
        const { gl, runtime } = this;
        const { camera, hdr, topRowFirst, scissor, transparent } = options;
        // With `scissor` the caller has set state of its own, which must last.
        const bare = this.ownsCanvas && !scissor;
        const flags =
            (hdr ? 1 : 0) |
            (topRowFirst ? 2 : 0) |
            (scissor ? 8 : 0) |
            (transparent ? 16 : 0) |
            (options.direct ? 32 : 0) |
            (bare || options.noRestore ? 64 : 0);
        const pointers = new Uint8Array(Int32Array.from(effects, (effect) => effect.pointer).buffer);
        if (this.ownsCanvas) {
            gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
            gl.clearColor(0, 0, 0, transparent ? 0 : 1);
            gl.clear(gl.COLOR_BUFFER_BIT);
        }
        this.run(() => {
            runtime.call('renderer_set_post', this.pointer, this.post ?? 0);
            runtime.call('renderer_set_margin', this.pointer, this.margin);
            runtime.call('renderer_set_quality', this.pointer, this.quality);
            runtime.call('renderer_set_glare', this.pointer, this.glare);
            runtime.call(
                'draw',
                this.pointer,
                pointers,
                effects.length,
                camera ? transformBytes(camera) : 0,
                flags,
            );
        });
        if (bare) gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    }

    /** @internal Replaces the viewport's pixels by the effect's, as its export block finishes them. */
    drawFinished(effect: Effect, transparent: boolean): void {
        this.run(() => {
            this.finisher ||= this.runtime.make('web_finisher_create', this.pointer);
            this.runtime.call('web_finisher_draw', this.finisher, effect.pointer, Number(transparent));
        });
    }

    dispose(): void {
        if (this.pointer !== 0 && !this.gl.isContextLost()) {
            inContext(this.runtime, this.gl, () => {
                this.runtime.invoke('arclight_renderer_destroy', this.pointer);
                this.runtime.invoke('arclight_web_finisher_destroy', this.finisher, 0);
            });
            this.pointer = this.finisher = 0;
        }
        if (this.pointer !== 0) this.abandon();
        this.listening.abort();
    }

    private abandon(): void {
        this.runtime.invoke('arclight_renderer_abandon', this.pointer);
        this.runtime.invoke('arclight_web_finisher_destroy', this.finisher, 1);
        this.pointer = this.finisher = 0;
        forgetContext(this.gl);
    }

    private run(work: () => void): void {
        if (this.listening.signal.aborted) throw new ArclightError('bad-call', 'it has been disposed');
        if (this.gl.isContextLost()) return;
        if (this.pointer === 0) this.sibling?.run(() => undefined);
        try {
            inContext(this.runtime, this.gl, () => {
                this.pointer ||= this.runtime.make('web_renderer_create', this.sibling?.pointer ?? 0);
                work();
            });
        } catch (error) {
            // It may go in the middle of a call, which then fails for no fault of its own.
            if (!this.gl.isContextLost()) throw error;
        }
    }
}

/** @internal */
export function contextOf(canvas: HTMLCanvasElement | OffscreenCanvas): WebGL2RenderingContext {
    const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
    if (gl instanceof Object && 'texStorage2D' in gl) return gl;
    throw new ArclightError('no-webgl2', 'This effect needs WebGL 2, which this browser does not offer.');
}

/** For a canvas of its own, or for the context of an engine such as PixiJS or three.js. */
export async function createRenderer(
    target: HTMLCanvasElement | OffscreenCanvas | WebGL2RenderingContext,
): Promise<Renderer> {
    const ownsCanvas = 'getContext' in target;
    const gl = ownsCanvas ? contextOf(target) : target;
    return new Renderer(await loadRuntime(), gl, ownsCanvas);
}
