import type { Effect } from './effect.js';
import { type PlayOptions, type Preset, loadPreset } from './preset.js';
import { type DrawOptions, type Renderer, createRenderer } from './renderer.js';

/** After a stall, such as a hidden tab, time moves on by no more than this. */
export const longestStep = 0.1;

export interface Playback {
    preset: Preset;
    effect: Effect;
    renderer: Renderer;
    /** Stops drawing, and frees all three. */
    dispose(): void;
}

/** Loops a packed preset on a canvas. One that has been given no size gets the preset's. */
export async function play(
    canvas: HTMLCanvasElement,
    url: string | URL,
    options: PlayOptions & DrawOptions = {},
): Promise<Playback> {
    const renderer = await createRenderer(canvas);
    const preset = await loadPreset(url).catch((error: unknown) => {
        renderer.dispose();
        throw error;
    });
    if (!canvas.hasAttribute('width')) ({ width: canvas.width, height: canvas.height } = preset.info);
    const effect = preset.create({ mode: 'loop', ...options });

    let last: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
        effect.advance(Math.min((now - (last ?? now)) / 1000, longestStep));
        last = now;
        renderer.draw([effect], options);
        request = requestAnimationFrame(frame);
    });
    const dispose = () => {
        cancelAnimationFrame(request);
        for (const each of [effect, preset, renderer]) each.dispose();
    };
    return { preset, effect, renderer, dispose };
}
