// Makes controls for a preset's inputs.
import type { Info, Input, Value } from 'arclight';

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
    slider.addEventListener('input', () => {
        slider.step = String(step);
        const now = Math.min(Math.max(slider.valueAsNumber, min), max);
        output.value = String(now);
        onInput(now);
    });
    return row(name, slider, output);
}

/** `onChange` is given text that `--set` would take. */
export function controlsFor(
    input: Input,
    now: Value,
    info: Info,
    onChange: (value: string) => void,
): HTMLElement[] {
    const numbers = numbersOf(now);
    if (input.type === 'color') {
        const digits = numbers.map((channel) =>
            Math.round(channel * 255)
                .toString(16)
                .padStart(2, '0'),
        );
        const picker = Object.assign(document.createElement('input'), {
            type: 'color',
            value: `#${digits.join('')}`,
        });
        picker.addEventListener('input', () => {
            onChange(picker.value);
        });
        return [row(input.name, picker)];
    }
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
    // A power of ten, of which 100 to 1,000 make the range.
    const [low, high] = input.slider;
    const step = tidy(10 ** Math.floor(Math.log10(tidy(high - low)) - 2));
    return [sliderRow(input.name, Number(now), input.slider, step, setter(0))];
}
