// The one WebGL context and the one frame loop that all of a page's players share, as a browser allows few contexts.
import type { Effect } from './effect.js';
import { type Renderer, contextOf, createRenderer } from './renderer.js';

/** Draws one frame, and returns whether it wants another. */
export type Turn = (now: number) => boolean;

/** Once a frame has taken this many milliseconds, the other players wait for the next. */
const frameBudget = 12;

const waiting = new Set<Turn>();
let request = 0;
let shared: WebGL2RenderingContext | undefined;
/** It draws nothing. It keeps the programs that the players have built, for those that come into view later. */
let keeper: Promise<Renderer> | undefined;

/** Tells the players when the context has come back. */
export const stageEvents = new EventTarget();

function runFrame(now: number): void {
    const start = performance.now();
    for (const turn of [...waiting]) {
        if (performance.now() - start > frameBudget) break;
        // Those that have drawn go to the back.
        if (waiting.delete(turn) && turn(now)) waiting.add(turn);
    }
    request = waiting.size > 0 ? requestAnimationFrame(runFrame) : 0;
}

export function requestTurn(turn: Turn): void {
    waiting.add(turn);
    request ||= requestAnimationFrame(runFrame);
}

/** Throws if there is no WebGL 2. */
export async function stageRenderer(): Promise<Renderer> {
    if (!shared) {
        const gl = contextOf(document.createElement('canvas'));
        gl.canvas.addEventListener('webglcontextlost', (event) => {
            event.preventDefault();
        });
        gl.canvas.addEventListener('webglcontextrestored', () =>
            stageEvents.dispatchEvent(new Event('restored')),
        );
        shared = gl;
    }
    keeper ??= createRenderer(shared);
    try {
        return (await keeper).fork();
    } catch (error) {
        keeper = undefined; // So that a player can try again.
        throw error;
    }
}

/** While the context is lost, the target keeps its last picture. */
export function drawOnto(
    target: HTMLCanvasElement,
    renderer: Renderer,
    effect: Effect,
    finished: boolean,
    transparent: boolean,
): void {
    const { gl } = renderer;
    const { width, height } = target;
    const copy = target.getContext('2d');
    if (gl.isContextLost() || !copy || width * height === 0) return;
    if (gl.canvas.width < width) gl.canvas.width = width;
    if (gl.canvas.height < height) gl.canvas.height = height;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.disable(gl.SCISSOR_TEST);
    gl.viewport(0, 0, width, height);
    gl.clearColor(0, 0, 0, transparent ? 0 : 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    if (finished) renderer.drawFinished(effect, transparent);
    else renderer.draw([effect], { transparent, noRestore: true });
    copy.globalCompositeOperation = 'copy';
    copy.drawImage(gl.canvas, 0, gl.canvas.height - height, width, height, 0, 0, width, height);
}
