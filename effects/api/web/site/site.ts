// The gallery.
import { ArclightPlayer } from 'arclight/player';
import { keepAddress, leaveFor, readAddress, restorePlace } from './address.js';
import { controlsFor } from './controls.js';

interface Card {
    name: string;
    category: string;
    description: string;
}

/** The bundler fills it in. */
declare const CARDS: Card[];

/** Whole effects come before their parts. */
const shelves = ['Spells', 'Weather', 'Titles', 'Science', 'Scenes', 'Basics', 'Classic'];
const firstPreset = 'electro-cannon';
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

function setInput(name: string, value: string): void {
    try {
        stage.effect?.set(name, value);
        state.set(inputPrefix + name, value);
    } catch (error) {
        state.delete(inputPrefix + name);
        sayFailure(error);
    }
}

function keepState(): void {
    if (ownName === undefined) keepAddress(state);
}

function showControls(): void {
    const { preset, effect } = stage;
    if (!preset || !effect) return;
    const { info, inputs } = preset;
    for (const { name } of inputs) effect.unset(name);
    for (const [key, value] of [...state]) {
        if (key.startsWith(inputPrefix)) setInput(key.slice(inputPrefix.length), value);
    }
    const controls = inputs.flatMap((input) =>
        controlsFor(input, effect.get(input.name), info, (value) => {
            setInput(input.name, value);
        }),
    );
    byId('inputs').replaceChildren(...controls);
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

/** With its inputs as they have been set here. */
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
    byId('gallery').append(element('h2', shelf), grid);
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
stage.addEventListener('load', showControls);
for (const type of ['play', 'pause']) stage.addEventListener(type, showMotion);
addEventListener('popstate', () => {
    followAddress();
    restorePlace();
});
showMotion();
followAddress();
restorePlace();
