// The gallery.
import type { Effect, LayerControls } from 'arclight';
import { ArclightPlayer } from 'arclight/player';
import { keepAddress, leaveFor, readAddress, restorePlace } from './address.js';
import { controlFor, controlsFor } from './controls.js';

interface Card {
    name: string;
    category: string;
    description: string;
}

/** The bundler fills it in. */
declare const CARDS: Card[];

/** Whole effects come before their parts. */
const shelves = ['Spells', 'Weather', 'Titles', 'Science', 'Scenes', 'Basics', 'Classic'];
const firstPreset = 'sandbox';
const inputPrefix = 'input.';

function byId(id: string): HTMLElement {
    const element = document.getElementById(id);
    if (!element) throw new Error(`the page has no #${id}`);
    return element;
}

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text = ''): HTMLElementTagNameMap[Tag] {
    return Object.assign(document.createElement(tag), { textContent: text });
}

const stage = document.querySelector('arclight-player') ?? new ArclightPlayer();
const players = document.getElementsByTagName('arclight-player');
let state = new URLSearchParams();
/** Of the reader's own file, while that is on the stage. */
let ownName: string | undefined;
/** The names and paths that have been set on the stage's effect. */
const changed = new Set<string>();

function say(...parts: (string | Node)[]): void {
    byId('status').replaceChildren(...parts);
}

function sayFailure(error: unknown): void {
    say(error instanceof Error ? error.message : String(error));
}

const anyPlaying = () => [...players].some((player) => player.playing);

/** The stage has a button of its own, so these follow the players, and not the last press. */
function showMotion(): void {
    byId('motion').textContent = anyPlaying() ? 'Pause all' : 'Play all';
    byId('strike').toggleAttribute('disabled', !stage.playing);
}

function setMoving(moving: boolean): void {
    for (const player of players) {
        if (moving) player.play();
        else player.pause();
    }
    byId('warning').hidden = true;
    byId('motion').hidden = false;
    showMotion();
}

/** `key` is as the address has it. */
function setValue(key: string, value: string): void {
    const name = key.startsWith(inputPrefix) ? key.slice(inputPrefix.length) : key;
    try {
        stage.effect?.set(name, value);
        changed.add(name);
        state.set(key, value);
    } catch (error) {
        state.delete(key);
        sayFailure(error);
    }
}

function sectionFor(effect: Effect, { name, controls }: LayerControls, open: boolean): HTMLElement {
    const section = Object.assign(element('details'), { open });
    const rows = controls.map((control) =>
        controlFor(control, effect.get(control.path), (value) => {
            setValue(control.path, value);
        }),
    );
    section.append(element('summary', name), ...rows);
    return section;
}

function keepState(): void {
    if (ownName === undefined) keepAddress(state);
}

function showControls(): void {
    const { preset, effect } = stage;
    if (!preset || !effect) return;
    const { info, inputs } = preset;
    for (const name of changed) effect.unset(name);
    changed.clear();
    // Lightning comes first, as it does in the editor.
    const layers = effect.controls().sort((a, b) => Number(b.lightning) - Number(a.lightning));
    const paths = new Set(layers.flatMap((layer) => layer.controls.map((control) => control.path)));
    for (const [key, value] of [...state]) {
        if (key.startsWith(inputPrefix) || paths.has(key)) setValue(key, value);
        else if (key.startsWith('layers.')) say(`This effect has no control for “${key}”.`);
    }
    const controls = inputs.flatMap((input) =>
        controlsFor(input, effect.get(input.name), info, (value) => {
            setValue(inputPrefix + input.name, value);
        }),
    );
    const sections = layers.map((layer, index) => sectionFor(effect, layer, index === 0));
    byId('inputs').replaceChildren(...controls, ...sections);
    byId('notes').replaceChildren(...info.warnings.map((warning) => element('li', warning)));
    byId('description').textContent = info.description;
    byId('strike').hidden = !preset.takesStrikes;
}

function showTitle(name: string): void {
    byId('name').textContent = name;
    for (const id of ['description', 'inputs', 'notes', 'status']) byId(id).replaceChildren();
    byId('strike').hidden = true;
    byId('link').toggleAttribute('disabled', ownName !== undefined);
    document.title = `${name} · Arclight`;
    for (const card of document.querySelectorAll('.card'))
        card.ariaCurrent = String(ownName === undefined && card.id === `card-${name}`);
}

function followAddress(): void {
    state = readAddress();
    const name = state.get('preset') ?? firstPreset;
    const known = CARDS.some((card) => card.name === name);
    state.set('preset', name);
    ownName = undefined;
    showTitle(known ? name : 'Not found');
    if (!known) say(`The gallery has no effect called “${name}”. Choose one below.`);
    // An empty name clears a file of the reader's own too.
    stage.setAttribute('src', known ? `presets/${name}.json` : '');
}

function playOwn(files: FileList | null | undefined): void {
    const file = files?.[0];
    if (!file) return;
    if (ownName === undefined) leaveFor(location.pathname + location.search);
    scrollTo(0, 0);
    ownName = file.name;
    state = new URLSearchParams();
    showTitle(file.name);
    if (files.length > 1) say(`It plays one file at a time, so this is the first of ${files.length}.`);
    stage.show(file);
}

/** With its values as they have been set here. */
function download(): void {
    if (!stage.effect) throw new Error('There is nothing to download until the effect has loaded.');
    const href = URL.createObjectURL(new Blob([stage.effect.save()], { type: 'application/json' }));
    Object.assign(element('a'), { href, download: ownName ?? `${state.get('preset') ?? ''}.json` }).click();
    URL.revokeObjectURL(href);
}

async function copyLink(): Promise<void> {
    keepState();
    try {
        await navigator.clipboard.writeText(location.href);
        say('The link is copied.');
    } catch {
        // A page that is served over plain http has no clipboard, and any other may be denied it.
        const field = Object.assign(element('input'), { value: location.href, readOnly: true });
        field.ariaLabel = 'Link';
        say('Copy the link from here:', field);
        field.focus();
        field.select();
    }
}

function cardFor({ name, description }: Card): HTMLElement {
    const card = Object.assign(element('a'), {
        id: `card-${name}`,
        className: 'card',
        href: `#${new URLSearchParams({ preset: name }).toString()}`,
    });
    const player = element('arclight-player');
    player.toggleAttribute('paused');
    player.src = `presets/${name}.json`;
    player.inert = true;
    card.append(player, element('strong', name), element('small', description));
    card.addEventListener('click', (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
        event.preventDefault();
        leaveFor(card.href, card);
        followAddress();
        byId('name').focus({ preventScroll: true });
    });
    return card;
}

for (const shelf of new Set([...shelves, ...CARDS.map((card) => card.category)])) {
    const grid = Object.assign(element('div'), { className: 'shelf' });
    grid.append(...CARDS.filter((card) => card.category === shelf).map(cardFor));
    const section = element('section');
    section.append(element('h2', shelf), grid);
    byId('gallery').append(section);
}

/** Shows the cards that have each of the words, in their name, their shelf or their description. */
function showMatches(search: string): void {
    const words = search.toLowerCase().split(/[\s-]+/);
    for (const { name, category, description } of CARDS) {
        const text = `${name} ${category} ${description}`.toLowerCase();
        byId(`card-${name}`).hidden = !words.every((word) => text.includes(word));
    }
    for (const section of byId('gallery').querySelectorAll('section'))
        section.hidden = !section.querySelector('.card:not([hidden])');
    const count = document.querySelectorAll('.card:not([hidden])').length;
    byId('found').textContent = search.trim() ? `${count || 'None'} of ${CARDS.length} effects` : '';
}

const actions: Record<string, () => unknown> = {
    accept: () => {
        setMoving(true);
        byId('motion').focus();
    },
    decline: () => {
        setMoving(false);
    },
    motion: () => {
        setMoving(!anyPlaying());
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
    link: copyLink,
    download,
};
for (const [id, action] of Object.entries(actions))
    byId(id).addEventListener('click', () => void Promise.resolve().then(action).catch(sayFailure));

// Only when a control is let go, as browsers limit how often the address may change.
byId('inputs').addEventListener('change', keepState);
byId('file').addEventListener('change', ({ target }) => {
    const chooser = target as HTMLInputElement;
    playOwn(chooser.files);
    chooser.value = ''; // Otherwise choosing the same file again would be no change.
});
for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
        event.preventDefault();
        byId('drop').classList.toggle('over', type === 'dragover');
        if (type === 'drop') playOwn(event.dataTransfer?.files);
    });
}
stage.addEventListener('load', () => {
    changed.clear();
    showControls();
    restorePlace();
});
byId('search').addEventListener('input', ({ target }) => {
    showMatches((target as HTMLInputElement).value);
});
for (const type of ['play', 'pause']) stage.addEventListener(type, showMotion);
addEventListener('popstate', () => {
    followAddress();
    restorePlace();
});
showMotion();
followAddress();
restorePlace();
