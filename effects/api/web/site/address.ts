// Keeps the gallery's state in the address, as #preset=NAME&input.NAME=VALUE&layers.ID.params.KEY=VALUE,
// and the reader's place in the history.

/** The card that was followed from an entry of the history, and how far down the window it was. */
interface Place {
    card: string;
    top: number;
}

export function readAddress(): URLSearchParams {
    return new URLSearchParams(location.hash.slice(1));
}

export function keepAddress(state: URLSearchParams): void {
    history.replaceState(history.state, '', `#${state.toString()}`);
}

/** Goes to a new entry, at the top of the page. */
export function leaveFor(url: string, from?: HTMLElement): void {
    if (from) {
        // The browser would restore a distance from the top, but the viewer's height changes with its preset.
        const place: Place = { card: from.id, top: from.getBoundingClientRect().top };
        history.replaceState(place, '');
        history.scrollRestoration = 'manual';
    }
    history.pushState(null, '', url);
    history.scrollRestoration = 'auto';
    scrollTo(0, 0);
}

/** Whether the reader has done nothing since they came to this entry. */
let untouched = true;
addEventListener('popstate', () => (untouched = true));
for (const type of ['keydown', 'pointerdown', 'wheel']) addEventListener(type, () => (untouched = false));

/**
 * For an entry that the reader has come back to. Call it again once the viewer has its full height, as only
 * Chromium keeps a page still while something above grows.
 */
export function restorePlace(): void {
    const place = history.state as Place | null;
    const card = place && document.getElementById(place.card);
    if (!card || !untouched) return;
    card.focus({ preventScroll: true });
    scrollBy(0, card.getBoundingClientRect().top - place.top);
}
