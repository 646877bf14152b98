// Makes controls for a preset's inputs, and for its layers' main values.
import type { Control, Info, Input, Value } from 'arclight';

function numbersOf(value: Value): number[] {
    return typeof value === 'object' ? [...value] : [Number(value)];
}

function row(name: string, control: HTMLInputElement, ...rest: Node[]): HTMLLabelElement {
    const label = document.createElement('label');
    control.ariaLabel = name;
    label.append(name, control, ...rest);
    return label;
}

/** Without the dust that binary fractions leave. */
const tidy = (number: number) => Number(number.toPrecision(10));

/** It moves in round steps, and shows a value that lies between them as it is, until it is moved. */
function sliderRow(
    name: string,
    value: number,
    [low, high]: readonly [number, number],
    step: number,
    onInput: (value: number) => void,
): HTMLLabelElement {
    const [min, max] = [Math.min(low, value), Math.max(high, value)];
    const slider = Object.assign(document.createElement('input'), {
        type: 'range',
        // A slider counts its steps from its least value.
        min: tidy(Math.floor(tidy(min / step)) * step),
        max: tidy(Math.ceil(tidy(max / step)) * step),
        step: Number.isInteger(tidy(value / step)) ? step : 'any',
        value,
    });
    const output = Object.assign(document.createElement('output'), { value: String(tidy(value)) });
    // The step must be back before the slider moves. With none, Firefox takes an arrow key to mean 1.
    for (const type of ['keydown', 'pointerdown', 'input'])
        slider.addEventListener(type, () => (slider.step = String(step)));
    slider.addEventListener('input', () => {
        const now = Math.min(Math.max(slider.valueAsNumber, min), max);
        output.value = String(now);
        onInput(now);
    });
    return row(name, slider, output);
}

/** A slider whose positions stand for the values in `stops`. */
function curvedRow(
    name: string,
    value: number,
    stops: number[],
    onInput: (value: number) => void,
): HTMLLabelElement {
    const slider = Object.assign(document.createElement('input'), {
        type: 'range',
        max: stops.length - 1,
        value: stops.filter((stop) => stop < value).length,
    });
    const output = document.createElement('output');
    const show = (now: number) => (output.value = slider.ariaValueText = String(tidy(now)));
    show(value);
    slider.addEventListener('input', () => {
        const now = stops[slider.valueAsNumber] ?? value;
        show(now);
        onInput(now);
    });
    return row(name, slider, output);
}

function colorRow(name: string, value: Value, onInput: (value: string) => void): HTMLLabelElement {
    const digits = numbersOf(value).map((channel) =>
        Math.round(channel * 255)
            .toString(16)
            .padStart(2, '0'),
    );
    const picker = Object.assign(document.createElement('input'), {
        type: 'color',
        value: `#${digits.join('')}`,
    });
    picker.addEventListener('input', () => {
        onInput(picker.value);
    });
    return row(name, picker);
}

/** A power of ten, of which 100 to 1,000 make the range. */
function stepOf([low, high]: readonly [number, number]): number {
    return tidy(10 ** Math.floor(Math.log10(tidy(high - low)) - 2));
}

/** `onChange` is given text that `--set` would take. */
export function controlFor(control: Control, now: Value, onChange: (value: string) => void): HTMLElement {
    const { label, type, slider, stops, slow } = control;
    let latest = '';
    const take = (value: number | string) => {
        latest = String(value);
        if (!slow) onChange(latest);
    };
    const made =
        type === 'color'
            ? colorRow(label, now, take)
            : stops.length > 0
              ? curvedRow(label, Number(now), stops, take)
              : sliderRow(label, Number(now), slider, type === 'integer' ? 1 : stepOf(slider), take);
    made.addEventListener('change', () => {
        if (slow) onChange(latest);
    });
    made.title = control.help;
    made.querySelector('output')?.setAttribute('data-unit', control.unit);
    return made;
}

/** The same for an input, which may take several rows. */
export function controlsFor(
    input: Input,
    now: Value,
    info: Info,
    onChange: (value: string) => void,
): HTMLElement[] {
    if (input.type === 'color') return [colorRow(input.name, now, onChange)];
    const numbers = numbersOf(now);
    const setter = (axis: number) => (value: number) => {
        numbers[axis] = value;
        onChange(numbers.join(','));
    };
    if (input.type === 'point') {
        return [info.width, info.height].map((side, axis) =>
            sliderRow(
                `${input.name} ${axis === 0 ? 'x' : 'y'}`,
                numbers[axis] ?? 0,
                [Math.max(0, input.min), Math.min(side, input.max)],
                1,
                setter(axis),
            ),
        );
    }
    return [sliderRow(input.name, Number(now), input.slider, stepOf(input.slider), setter(0))];
}
