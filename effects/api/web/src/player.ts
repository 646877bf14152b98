// Importing this defines <arclight-player>. On a server, which has no elements, it does nothing.
import { type Complain, followAttribute, modeOf } from './attributes.js';
import type { Cue, Effect } from './effect.js';
import { type Preset, loadPreset, parsePreset } from './preset.js';
import type { Renderer } from './renderer.js';
import { ArclightError } from './runtime.js';
import { Showing } from './showing.js';
import { drawOnto, requestTurn, stageEvents, stageRenderer } from './stage.js';

const style = `
    :host { display: block; position: relative; aspect-ratio: 16 / 9; background: #000; color: #ddd; }
    :host([transparent]) { background: none; color: inherit; }
    :host([hidden]), [hidden] { display: none !important; }
    :host([interactive]) .strikes { cursor: crosshair; }
    canvas { position: absolute; width: 100%; height: 100%; }
    .pixels { image-rendering: pixelated; }
    p { position: absolute; inset: 0; margin: 0; padding: 1em; display: grid; place-items: safe center; text-align: center;
        white-space: pre-wrap; overflow: auto; }
    button { position: absolute; left: 8px; bottom: 8px; min-height: 44px; padding: 0 1em; font: inherit; color: #fff;
        background: #000a; border: 1px solid #fff6; border-radius: 6px; cursor: pointer; }`;

/** Beyond this a finer picture costs more than it shows. */
const mostPixelRatio = 2;

const inBrowser = typeof HTMLElement !== 'undefined';
const BaseElement = inBrowser ? HTMLElement : (Object as unknown as typeof HTMLElement);

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/**
 * Plays the packed preset at `src`. An attribute with the name of an input sets it. It fires `load`, `play`,
 * `pause`, `error` with a message, and `cue` with a {@link Cue} for its detail.
 */
export class ArclightPlayer extends BaseElement {
    /** @internal Inputs have any name, so a MutationObserver follows the other attributes. */
    static readonly observedAttributes = ['src', 'mode'];

    // These are private in fact, as a framework sets a property in place of an attribute that has its name.
    readonly #canvas = document.createElement('canvas');
    readonly #message = document.createElement('p');
    readonly #button = document.createElement('button');
    /** The preset's shape is a rule of its own, which setting `style` cannot wipe. */
    readonly #shape = new CSSStyleSheet();
    readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    #watching: AbortController | undefined;
    #renderer: Renderer | undefined;
    #showing: Showing | undefined;
    #given: string | Uint8Array | Blob | undefined;
    #loads = 0;
    #stale = true;
    #canRetry = false;
    #visible = false;
    #askedToPlay = false;
    #wasPlaying = false;

    constructor() {
        super();
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(style);
        const root = this.attachShadow({ mode: 'open' });
        root.adoptedStyleSheets = [sheet, this.#shape];
        root.append(this.#canvas, this.#message, this.#button);
        this.#canvas.role = 'img';
        this.#message.role = 'alert';
        this.#button.part.add('button');
        this.#canvas.hidden = this.#message.hidden = this.#button.hidden = true;
        this.#button.addEventListener('click', () => {
            if (this.#canRetry) this.#reset();
            else if (this.playing) this.pause();
            else this.play();
        });
        this.#canvas.addEventListener('click', (event) => {
            if (this.hasAttribute('interactive')) this.#strikeUnder(event);
        });
    }

    /** It is there from `load` on, until its source changes or it leaves the document. */
    get preset(): Preset | undefined {
        return this.#showing?.preset;
    }

    /** It is there for as long as `preset` is. */
    get effect(): Effect | undefined {
        return this.#showing?.effect;
    }

    get src(): string {
        return this.getAttribute('src') ?? '';
    }

    set src(url: string | null | undefined) {
        if (url) this.setAttribute('src', url);
        else this.removeAttribute('src');
    }

    /** False while it is paused or has ended, or the user has asked their system for less motion and has not pressed Play. */
    get playing(): boolean {
        return !this.hasAttribute('paused') && !this.#heldBack && !this.#showing?.ended;
    }

    /** Call it only when the user asks: it overrides their wish for less motion. One that has ended starts again. */
    play(): void {
        this.#askedToPlay = true;
        this.removeAttribute('paused');
        if (this.#showing?.ended) this.effect?.seek(0);
        this.#refresh();
    }

    pause(): void {
        this.setAttribute('paused', '');
        this.#refresh();
    }

    /** Plays this text or file in place of `src`. */
    show(preset: string | Uint8Array | Blob): void {
        this.#given = preset;
        this.#reset();
    }

    /** @internal */
    attributeChangedCallback(name: string, before: string | null, now: string | null): void {
        // Naming the same file again is a way to try it again.
        if (name === 'mode' && before === now) return;
        if (name === 'src') this.#given = undefined;
        this.#reset();
    }

    connectedCallback(): void {
        const { signal } = (this.#watching = new AbortController());
        const sight = new IntersectionObserver((entries) => {
            this.#visible = entries.at(-1)?.isIntersecting ?? false;
            if (this.#canRetry && !this.#visible) this.#reset();
            this.#refresh();
        });
        const size = new ResizeObserver(this.#refresh);
        const attributes = new MutationObserver((changes) => {
            for (const { attributeName } of changes) this.#follow(attributeName ?? '');
            this.#refresh();
        });
        sight.observe(this);
        size.observe(this);
        attributes.observe(this, { attributes: true });
        signal.addEventListener('abort', () => {
            for (const observer of [sight, size, attributes]) observer.disconnect();
        });
        this.#reducedMotion.addEventListener('change', this.#refresh, { signal });
        stageEvents.addEventListener('restored', this.#refresh, { signal });
    }

    disconnectedCallback(): void {
        this.#watching?.abort();
        this.#visible = false;
        this.#reset();
    }

    get #heldBack(): boolean {
        return this.#reducedMotion.matches && !this.#askedToPlay;
    }

    readonly #refresh = (): void => {
        if (!this.#visible) {
            // Its buffers are most of what it costs.
            this.#renderer?.dispose();
            this.#renderer = undefined;
        } else if (this.#stale || (this.#showing && !this.#renderer)) {
            void this.#load();
        }
        const { playing } = this;
        const offered = this.#reducedMotion.matches && (this.#askedToPlay || !this.hasAttribute('paused'));
        this.#button.hidden =
            !this.#canRetry && !(this.#showing && (offered || this.hasAttribute('controls')));
        this.#button.textContent = this.#canRetry ? 'Try again' : playing ? 'Pause' : 'Play';
        requestTurn(this.#turn);
        if (playing === this.#wasPlaying) return;
        this.#wasPlaying = playing;
        this.dispatchEvent(new Event(playing ? 'play' : 'pause'));
    };

    #follow(attribute: string): void {
        if (this.#showing) followAttribute(this, attribute, this.#showing, this.#complain);
    }

    #unload(): void {
        ++this.#loads;
        this.#showing?.dispose();
        this.#showing = undefined;
        this.#canRetry = false;
        this.#canvas.width = 0;
        this.#canvas.hidden = this.#message.hidden = true;
    }

    /** Empties it. Whatever it names is loaded once it is in view. */
    #reset(): void {
        this.#unload();
        this.#stale = true;
        // Between two presets it keeps the old shape, so that the page around it moves only once.
        if (this.#given === undefined && !this.src) this.#shape.replaceSync('');
        this.#refresh();
    }

    async #load(): Promise<void> {
        const [loads, given, src, reading] = [this.#loads, this.#given, this.src, this.#stale];
        this.#stale = false;
        if (given === undefined && !src) return;
        try {
            const renderer = await stageRenderer();
            if (this.#renderer || !this.#visible) renderer.dispose();
            else this.#renderer = renderer;
            if (reading && loads === this.#loads) {
                const preset = await (given === undefined ? loadPreset(src) : parsePreset(given));
                if (loads === this.#loads) this.#begin(preset);
                else preset.dispose();
            }
            requestTurn(this.#turn);
        } catch (error) {
            if (loads === this.#loads) this.#fail(error);
        }
    }

    #begin(preset: Preset): void {
        const showing = new Showing(preset, modeOf(this, this.#complain), this.playing, this.#refresh);
        const { info, framing, takesStrikes } = (this.#showing = showing);
        for (const attribute of this.getAttributeNames()) this.#follow(attribute);
        for (const warning of info.warnings) console.warn(`<arclight-player>: ${warning}`);
        this.#shape.replaceSync(`:host { aspect-ratio: ${framing.width} / ${framing.height}; }`);
        this.#canvas.classList.toggle('pixels', framing.pixelArt);
        this.#canvas.classList.toggle('strikes', takesStrikes);
        this.#canvas.ariaLabel = info.description || 'An animated effect';
        this.#canvas.hidden = false;
        this.#refresh();
        this.dispatchEvent(new Event('load'));
    }

    /** For a fault that it plays on after, and which would otherwise show nowhere. */
    #warn(message: string, error: unknown): void {
        if (this.dispatchEvent(new ErrorEvent('error', { message, error, cancelable: true })))
            console.error(`<arclight-player>: ${message}`);
    }

    readonly #complain: Complain = (attribute, error) => {
        this.#warn(`${attribute}="${this.getAttribute(attribute) ?? ''}": ${messageOf(error)}`, error);
    };

    #fail(error: unknown): void {
        const message = messageOf(error);
        this.#unload();
        this.#canRetry = error instanceof ArclightError && error.code === 'network';
        this.#message.textContent = message;
        this.#message.hidden = false;
        this.#refresh();
        this.dispatchEvent(new ErrorEvent('error', { message, error }));
    }

    #strikeUnder({ offsetX, offsetY }: MouseEvent): void {
        if (!this.#showing || !this.playing) return;
        const { info, framing, effect } = this.#showing;
        const { clientWidth, clientHeight } = this.#canvas;
        // The canvas is fitted into the picture, and that into the element.
        const zoom =
            Math.min(framing.width / info.width, framing.height / info.height) *
            Math.min(clientWidth / framing.width, clientHeight / framing.height);
        try {
            effect.strikeAt([
                (offsetX - clientWidth / 2) / zoom + info.width / 2,
                (offsetY - clientHeight / 2) / zoom + info.height / 2,
            ]);
        } catch (error) {
            this.#warn(messageOf(error), error);
        }
    }

    readonly #turn = (now: number): boolean => {
        const [canvas, showing, renderer, playing] = [
            this.#canvas,
            this.#showing,
            this.#renderer,
            this.playing,
        ];
        if (!playing || !renderer) showing?.rest();
        if (!showing || !renderer) return false;
        const ratio = Math.min(devicePixelRatio, mostPixelRatio);
        const [width, height] = [
            Math.round(canvas.clientWidth * ratio),
            Math.round(canvas.clientHeight * ratio),
        ];
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        let cues: Cue[] = [];
        try {
            if (playing) cues = showing.advanceTo(now);
            const effect = playing
                ? showing.effect
                : showing.still(this.#heldBack && !this.hasAttribute('paused'));
            drawOnto(canvas, renderer, effect, showing.framing.finished, this.hasAttribute('transparent'));
        } catch (error) {
            this.#fail(error);
        }
        for (const detail of cues) this.dispatchEvent(new CustomEvent('cue', { detail }));
        if (playing && showing.ended) this.#refresh();
        return playing;
    };
}

if (inBrowser && !customElements.get('arclight-player'))
    customElements.define('arclight-player', ArclightPlayer);

declare global {
    interface HTMLElementTagNameMap {
        'arclight-player': ArclightPlayer;
    }
}
