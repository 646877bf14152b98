// What the attributes of an <arclight-player> mean for its effect.
import { type Mode, modes } from './effect.js';
import { ArclightError } from './runtime.js';
import type { Showing } from './showing.js';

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

/** Is told of an attribute that cannot be used. The player goes on without it. */
export type Complain = (attribute: string, error: unknown) => void;

export function modeOf(element: Element, complain: Complain): Mode {
    const given = element.getAttribute('mode') ?? 'loop';
    const mode = modes.find((each) => each === given.toLowerCase());
    if (!mode) complain('mode', new ArclightError('bad-input', `the modes are ${modes.join(', ')}`));
    return mode ?? 'loop';
}

/** In the order in which they count. */
function spellingsOf(input: string): string[] {
    const plain = input.replace(/[A-Z]/g, (letter) => letter.toLowerCase()).replaceAll(' ', '-');
    return reserved.includes(plain) ? [`input-${plain}`] : [`input-${plain}`, plain];
}

/** @internal Sets or unsets the input or the skin that `attribute` stands for, if there is one. */
export function followAttribute(
    element: Element,
    attribute: string,
    { preset, effect }: Showing,
    complain: Complain,
): void {
    const names = preset.inputs.map((input) => input.name);
    const name = names.find((each) => spellingsOf(each).includes(attribute));
    try {
        if (name !== undefined) {
            const value = spellingsOf(name)
                .map((each) => element.getAttribute(each))
                .find((each) => each !== null);
            if (value === undefined) effect.unset(name);
            else effect.set(name, value);
        } else if (attribute === 'skin') {
            effect.setSkin(element.getAttribute('skin') ?? '');
        } else if (attribute.startsWith('input-') && element.hasAttribute(attribute)) {
            throw new ArclightError(
                'bad-input',
                `there is no such input; the preset has ${names.join(', ') || 'none'}`,
            );
        }
    } catch (error) {
        complain(attribute, error);
    }
}
