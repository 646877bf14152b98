// The gallery. Its state is in the address: #preset=NAME&input.NAME=VALUE.
import { ArclightPlayer } from 'arclight/player';
import { controlsFor } from './controls.js';

interface Card {
    name: string;
    category: string;
    description: string;
}

/** Whole effects come before their parts. */
const shelves = ['Spells', 'Weather', 'Titles', 'Science', 'Scenes', 'Basics', 'Classic'];
const firstPreset = 'electro-cannon';

function byId(id: string): HTMLElement {
    const element = document.getElementById(id);
    if (!element) throw new Error(`the page has no #${id}`);
    return element;
}

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text = ''): HTMLElementTagNameMap[Tag] {
    return Object.assign(document.createElement(tag), { textContent: text });
}

const stage = document.querySelector('arclight-player') ?? new ArclightPlayer();
const cards = (await (await fetch('presets.json')).json()) as Card[];
let state = new URLSearchParams();
let ownFile: File | undefined;

function say(text: string): void {
    byId('status').textContent = text;
}

function setMoving(moving: boolean): void {
    for (const player of document.querySelectorAll('arclight-player')) {
        if (moving) player.play();
        else player.pause();
    }
    byId('warning').hidden = true;
    byId('motion').hidden = false;
    byId('motion').textContent = moving ? 'Pause all' : 'Play all';
    byId('strike').toggleAttribute('disabled', !moving);
}

function setInput(name: string, value: string): void {
    try {
        stage.effect?.set(name, value);
        state.set(`input.${name}`, value);
        stage.toggleAttribute('data-edited'); // Any change has a paused player draw again.
    } catch (error) {
        say(error instanceof Error ? error.message : String(error));
    }
}

function keepState(): void {
    if (!ownFile) history.replaceState(null, '', `#${state.toString()}`);
}

function showControls(): void {
    const { preset, effect } = stage;
    if (!preset || !effect) return;
    const controls = preset.inputs.flatMap((input) => {
        const kept = state.get(`input.${input.name}`);
        if (kept === null) effect.unset(input.name);
        else setInput(input.name, kept);
        return controlsFor(input, effect.get(input.name), preset.info, (value) => {
            setInput(input.name, value);
        });
    });
    byId('inputs').replaceChildren(...controls);
    byId('description').textContent = preset.info.description;
    stage.toggleAttribute('data-edited');
}

function showTitle(name: string): void {
    byId('name').textContent = name;
    byId('description').textContent = '';
    byId('inputs').replaceChildren();
    byId('link').toggleAttribute('disabled', ownFile !== undefined);
    document.title = `${name} · Arclight`;
    for (const card of document.querySelectorAll<HTMLElement>('.card'))
        card.ariaCurrent = String(!ownFile && card.dataset.name === name);
    say('');
}

function followAddress(): void {
    state = new URLSearchParams(location.hash.slice(1));
    const name = cards.find((card) => card.name === state.get('preset'))?.name ?? firstPreset;
    state.set('preset', name);
    ownFile = undefined;
    showTitle(name);
    stage.setAttribute('src', `presets/${name}.json`);
}

async function playOwn(file: File | undefined): Promise<void> {
    if (!file) return;
    ownFile = file;
    state = new URLSearchParams();
    history.replaceState(null, '', location.pathname);
    showTitle(file.name);
    stage.show(new Uint8Array(await file.arrayBuffer()));
    byId('viewer').scrollIntoView();
}

/** With its inputs as they have been set here. */
async function download(): Promise<void> {
    const source = ownFile ?? (await fetch(stage.getAttribute('src') ?? ''));
    let text = await source.text();
    if ([...state.keys()].some((key) => key.startsWith('input.'))) {
        const preset = JSON.parse(text) as { inputs?: { name: string; value: unknown }[] };
        for (const input of preset.inputs ?? []) {
            if (state.has(`input.${input.name}`)) input.value = stage.effect?.get(input.name);
        }
        text = JSON.stringify(preset, null, 2);
    }
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    Object.assign(element('a'), {
        href,
        download: ownFile?.name ?? `${state.get('preset') ?? ''}.json`,
    }).click();
    URL.revokeObjectURL(href);
}

function cardFor({ name, description }: Card): HTMLElement {
    const card = Object.assign(element('a'), {
        className: 'card',
        href: `#${new URLSearchParams({ preset: name }).toString()}`,
    });
    const player = element('arclight-player');
    player.setAttribute('src', `presets/${name}.json`);
    player.toggleAttribute('paused');
    player.inert = true;
    card.dataset.name = name;
    card.append(player, element('strong', name), element('small', description));
    card.addEventListener('click', () => {
        byId('name').focus({ preventScroll: true });
        scrollTo(0, 0);
    });
    return card;
}

for (const shelf of new Set([...shelves, ...cards.map((card) => card.category)])) {
    const grid = Object.assign(element('div'), { className: 'shelf' });
    grid.append(...cards.filter((card) => card.category === shelf).map(cardFor));
    byId('gallery').append(element('h2', shelf), grid);
}

const actions: Record<string, () => unknown> = {
    accept: () => {
        setMoving(true);
    },
    decline: () => {
        setMoving(false);
    },
    motion: () => {
        setMoving(!stage.playing);
    },
    strike: () => {
        const { width, height } = stage.preset?.info ?? { width: 0, height: 0 };
        stage.effect?.strikeAt([width * (0.2 + 0.6 * Math.random()), height * (0.5 + 0.4 * Math.random())]);
    },
    reset: () => {
        state = new URLSearchParams({ preset: state.get('preset') ?? '' });
        showControls();
        keepState();
    },
    link: async () => {
        await navigator.clipboard.writeText(location.href);
        say('The link is copied.');
    },
    download,
};
for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener('click', () => {
        Promise.resolve()
            .then(action)
            .catch((error: unknown) => {
                say(String(error));
            });
    });
}
byId('strike').toggleAttribute('disabled');
// Only when a control is let go, as browsers limit how often the address may change.
byId('inputs').addEventListener('change', keepState);
byId('file').addEventListener(
    'change',
    ({ target }) => void playOwn((target as HTMLInputElement).files?.[0]),
);
for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
        event.preventDefault();
        byId('drop').classList.toggle('over', type === 'dragover');
        if (type === 'drop') void playOwn(event.dataTransfer?.files[0]);
    });
}
stage.addEventListener('load', showControls);
addEventListener('hashchange', followAddress);
followAddress();
