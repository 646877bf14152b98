// Makes controls for a preset's inputs.
import type { Info, Input, Value } from 'arclight';

function numbersOf(value: Value): number[] {
    return typeof value === 'object' ? [...value] : [Number(value)];
}

function row(name: string, control: HTMLInputElement, onInput: () => void): HTMLLabelElement {
    const label = document.createElement('label');
    const output = document.createElement('output');
    const show = () => {
        if (control.type === 'range') output.value = String(Number(control.valueAsNumber.toPrecision(4)));
    };
    control.addEventListener('input', () => {
        show();
        onInput();
    });
    control.ariaLabel = name;
    show();
    label.append(name, control, output);
    return label;
}

function slider(value: number, min: number, max: number, step: number): HTMLInputElement {
    const limits = { min: Math.min(min, value), max: Math.max(max, value) };
    return Object.assign(document.createElement('input'), { type: 'range', ...limits, step, value });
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
        return [
            row(input.name, picker, () => {
                onChange(picker.value);
            }),
        ];
    }
    const point = input.type === 'point';
    const [low, high] = input.slider;
    const sliders = numbers.map((number, axis) =>
        point
            ? slider(
                  number,
                  Math.max(0, input.min),
                  Math.min(axis === 0 ? info.width : info.height, input.max),
                  1,
              )
            : slider(number, low, high, (high - low) / 100),
    );
    const changed = () => {
        onChange(sliders.map((each) => each.value).join(','));
    };
    return sliders.map((each, axis) =>
        row(point ? `${input.name} ${axis === 0 ? 'x' : 'y'}` : input.name, each, changed),
    );
}
