// Importing this defines <arclight-player>.
import type { Cue, Effect, Mode } from './effect.js';
import { longestStep } from './play.js';
import { type Preset, loadPreset, parsePreset } from './preset.js';
import type { Renderer } from './renderer.js';
import { drawOnto, requestTurn, stageEvents, stageRenderer } from './stage.js';

const style = `
    :host { display: block; position: relative; aspect-ratio: var(--shape, 16 / 9); background: #000; color: #ddd; }
    :host([transparent]) { background: none; color: inherit; }
    :host([hidden]), [hidden] { display: none !important; }
    :host([interactive]) canvas { cursor: crosshair; }
    canvas { position: absolute; width: 100%; height: 100%; }
    p { position: absolute; inset: 0; margin: 0; padding: 1em; display: grid; place-items: center; text-align: center; overflow: auto; }
    button { position: absolute; left: 8px; bottom: 8px; min-height: 44px; padding: 0 1em; font: inherit; color: #fff;
        background: #000a; border: 1px solid #fff6; border-radius: 6px; cursor: pointer; }`;

/** Beyond this a finer picture costs more than it shows. */
const mostPixelRatio = 2;

/** Attributes that are never an input's name. `input-title` sets an input called "title". */
const reserved = [
    'src',
    'mode',
    'paused',
    'controls',
    'interactive',
    'transparent',
    'id',
    'class',
    'style',
    'title',
    'hidden',
];

/**
 * Plays the packed preset at `src`. An attribute with the name of an input sets it. It fires `load`, `error` with
 * a message, and `cue` with a {@link Cue} for its detail.
 */
export class ArclightPlayer extends HTMLElement {
    /** Both are there from `load` on, until it leaves the document. */
    preset: Preset | undefined;
    effect: Effect | undefined;

    private readonly canvas = document.createElement('canvas');
    private readonly message = document.createElement('p');
    private readonly button = document.createElement('button');
    private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    private watching: AbortController | undefined;
    private renderer: Renderer | undefined;
    private json: string | Uint8Array | undefined;
    private loads = 0;
    private stale = true;
    private visible = false;
    private askedToPlay = false;
    private atPoster = true;
    private last: number | undefined;

    constructor() {
        super();
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(style);
        const root = this.attachShadow({ mode: 'open' });
        root.adoptedStyleSheets = [sheet];
        root.append(this.canvas, this.message, this.button);
        this.canvas.role = 'img';
        this.message.role = 'alert';
        this.message.hidden = this.button.hidden = true;
        this.button.addEventListener('click', () => {
            if (this.playing) this.pause();
            else this.play();
        });
        this.canvas.addEventListener('click', (event) => {
            if (this.hasAttribute('interactive')) this.strikeUnder(event);
        });
    }

    /** False while it is paused, or the user has asked their system for less motion and has not pressed Play. */
    get playing(): boolean {
        return !this.hasAttribute('paused') && (this.askedToPlay || !this.reducedMotion.matches);
    }

    /** Call it only when the user asks: it overrides their wish for less motion. */
    play(): void {
        this.askedToPlay = true;
        this.removeAttribute('paused');
        this.refresh();
    }

    pause(): void {
        this.setAttribute('paused', '');
    }

    /** Plays this text in place of `src`. */
    show(json: string | Uint8Array): void {
        this.json = json;
        this.stale = true;
        this.refresh();
    }

    connectedCallback(): void {
        const { signal } = (this.watching = new AbortController());
        const sight = new IntersectionObserver((entries) => {
            this.visible = entries.at(-1)?.isIntersecting ?? false;
            this.refresh();
        });
        const size = new ResizeObserver(this.refresh);
        const attributes = new MutationObserver((changes) => {
            for (const { attributeName } of changes) this.follow(attributeName ?? '');
            this.refresh();
        });
        sight.observe(this);
        size.observe(this);
        attributes.observe(this, { attributes: true });
        signal.addEventListener('abort', () => {
            for (const observer of [sight, size, attributes]) observer.disconnect();
        });
        this.reducedMotion.addEventListener('change', this.refresh, { signal });
        stageEvents.addEventListener('restored', this.refresh, { signal });
    }

    disconnectedCallback(): void {
        this.watching?.abort();
        this.visible = false;
        this.unload();
        this.stale = true;
        this.refresh();
    }

    private readonly refresh = (): void => {
        if (!this.visible) {
            // Its buffers are most of what it costs.
            this.renderer?.dispose();
            this.renderer = undefined;
        } else if (this.stale || (this.effect && !this.renderer)) {
            void this.load();
        }
        const held = !this.playing && !this.hasAttribute('paused');
        this.button.hidden =
            !this.effect ||
            !(held || this.hasAttribute('controls') || (this.askedToPlay && this.reducedMotion.matches));
        this.button.textContent = this.playing ? 'Pause' : 'Play';
        requestTurn(this.turn);
    };

    private follow(attribute: string): void {
        if (attribute === 'src') this.json = undefined;
        this.stale ||= attribute === 'src' || attribute === 'mode';
        if (!this.stale) this.setInputs(attribute);
    }

    /** Sets the input that has that attribute or, with none, all that have one. */
    private setInputs(changed?: string): void {
        for (const { name } of this.preset?.inputs ?? []) {
            const plain = name.toLowerCase().replaceAll(' ', '-');
            const spellings = reserved.includes(plain) ? [`input-${plain}`] : [`input-${plain}`, plain];
            if (changed !== undefined && !spellings.includes(changed)) continue;
            const value = spellings.map((each) => this.getAttribute(each)).find((each) => each !== null);
            try {
                if (value === undefined) this.effect?.unset(name);
                else this.effect?.set(name, value);
            } catch (error) {
                this.report(error); // It plays on with the value that it had.
            }
        }
    }

    private unload(): void {
        ++this.loads;
        this.effect?.dispose();
        this.preset?.dispose();
        this.effect = this.preset = undefined;
    }

    private async load(): Promise<void> {
        const source = this.json ?? this.getAttribute('src');
        const reading = this.stale && source !== null;
        if (this.stale) this.unload();
        this.stale = false;
        const { loads } = this;
        try {
            const renderer = await stageRenderer();
            if (this.renderer || !this.visible) renderer.dispose();
            else this.renderer = renderer;
            if (reading) {
                const preset = await (typeof source === 'string' && this.json === undefined
                    ? loadPreset(source)
                    : parsePreset(source));
                if (loads === this.loads) this.begin(preset);
                else preset.dispose();
            }
            requestTurn(this.turn);
        } catch (error) {
            if (loads === this.loads) this.fail(error);
        }
    }

    private begin(preset: Preset): void {
        const { width, height, poster, description } = preset.info;
        this.preset = preset;
        this.effect = preset.create({ mode: (this.getAttribute('mode') ?? 'loop') as Mode });
        this.setInputs();
        this.atPoster = !this.playing;
        if (this.atPoster) this.effect.seek(poster);
        this.style.setProperty('--shape', `${width} / ${height}`);
        this.canvas.ariaLabel = description || 'An animated effect';
        this.canvas.hidden = false;
        this.message.hidden = true;
        this.refresh();
        this.dispatchEvent(new Event('load'));
    }

    private report(error: unknown): string {
        const message = error instanceof Error ? error.message : String(error);
        this.dispatchEvent(new ErrorEvent('error', { message, error }));
        return message;
    }

    private fail(error: unknown): void {
        this.unload();
        this.message.textContent = this.report(error);
        this.message.hidden = false;
        this.canvas.hidden = this.button.hidden = true;
    }

    private strikeUnder({ offsetX, offsetY }: MouseEvent): void {
        if (!this.preset || !this.playing) return;
        const { width, height } = this.preset.info;
        const { clientWidth, clientHeight } = this.canvas;
        const zoom = Math.min(clientWidth / width, clientHeight / height);
        try {
            this.effect?.strikeAt([
                (offsetX - clientWidth / 2) / zoom + width / 2,
                (offsetY - clientHeight / 2) / zoom + height / 2,
            ]);
        } catch (error) {
            this.report(error);
        }
    }

    private readonly turn = (now: number): boolean => {
        const { canvas, effect, preset, renderer, playing, last } = this;
        this.last = undefined;
        if (!effect || !preset || !renderer) return false;
        const ratio = Math.min(devicePixelRatio, mostPixelRatio);
        const [width, height] = [
            Math.round(canvas.clientWidth * ratio),
            Math.round(canvas.clientHeight * ratio),
        ];
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        let cues: Cue[] = [];
        try {
            if (playing) {
                if (this.atPoster) effect.seek(0);
                effect.advance(Math.min((now - (last ?? now)) / 1000, longestStep));
                cues = effect.cues();
                this.atPoster = false;
                this.last = now;
            } else if (!this.atPoster && !this.hasAttribute('paused')) {
                effect.seek(preset.info.poster);
                this.atPoster = true;
            }
            drawOnto(canvas, renderer, effect, this.hasAttribute('transparent'));
        } catch (error) {
            this.fail(error);
        }
        for (const detail of cues) this.dispatchEvent(new CustomEvent('cue', { detail }));
        return playing;
    };
}

if (!customElements.get('arclight-player')) customElements.define('arclight-player', ArclightPlayer);

declare global {
    interface HTMLElementTagNameMap {
        'arclight-player': ArclightPlayer;
    }
}
