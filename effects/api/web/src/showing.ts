import type { Cue, Effect, Mode } from './effect.js';
import { longestStep } from './play.js';
import type { Framing, Info, Preset } from './preset.js';

/** @internal A preset as one <arclight-player> shows it: at its poster, playing, or paused on the way. */
export class Showing {
    readonly effect: Effect;
    readonly info: Info;
    readonly framing: Framing;
    readonly takesStrikes: boolean;
    /** It was to play once, and has faded. */
    ended = false;

    /** A loop moves strikes to fit, so the poster has an effect of its own, which plays as `render` does. */
    private readonly poster: Effect;
    private atPoster: boolean;
    private steered = false;
    private last: number | undefined;

    /** It owns the preset. `onChange` is called when the page's code has changed the picture. */
    constructor(
        readonly preset: Preset,
        private readonly mode: Mode,
        playing: boolean,
        onChange: () => void,
    ) {
        ({ info: this.info, framing: this.framing, takesStrikes: this.takesStrikes } = preset);
        this.effect = preset.create({ mode });
        this.poster = preset.create({ mode: this.framing.loops ? 'loop' : 'endless' });
        this.atPoster = !playing;
        this.effect.watcher = {
            steered: (change) => {
                change(this.poster);
                this.steered = true;
                onChange();
            },
            sought: () => {
                this.atPoster = this.ended = false;
                onChange();
            },
        };
    }

    /** Moves on to a frame's time in milliseconds, and returns what has happened on the way. */
    advanceTo(now: number): Cue[] {
        if (this.atPoster) this.effect.seek(0);
        this.effect.advance(Math.min((now - (this.last ?? now)) / 1000, longestStep));
        this.last = now;
        this.steered = false;
        this.ended = this.mode === 'once' && this.effect.faded;
        return this.effect.cues();
    }

    /** The time until the next `advanceTo` will not count. */
    rest(): void {
        this.last = undefined;
    }

    /** The effect to draw while nothing moves. */
    still(backToPoster: boolean): Effect {
        this.atPoster ||= backToPoster;
        // A new value holds only from now on, so trails and sparks would keep the old one until a seek. A manual
        // effect is left alone, as a seek forgets its strikes.
        if (this.atPoster) this.poster.seek(this.info.poster);
        else if (this.steered && !this.ended && this.mode !== 'manual') this.effect.seek(this.effect.time);
        this.steered = false;
        return this.atPoster ? this.poster : this.effect;
    }

    dispose(): void {
        for (const each of [this.effect, this.poster, this.preset]) each.dispose();
    }
}
