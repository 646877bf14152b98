/**
 * Runs inside a page that WebDriver drives, so it may use nothing else of this file. It notes what the page logs and
 * downloads, and finds elements as Playwright's locators do, inside shadow roots too.
 */
export function installHelper() {
    if (window.testHelper) return;

    const events = [];
    for (const [method, type] of Object.entries({ warn: 'warning', error: 'error' }))
        console[method] = (...parts) => events.push({ name: 'console', type, text: parts.join(' ') });
    addEventListener('error', ({ message }) => events.push({ name: 'pageerror', message }));
    addEventListener('unhandledrejection', ({ reason }) =>
        events.push({ name: 'pageerror', message: String(reason) }),
    );
    // WebDriver has no call for downloads, and WebKit would open a dialog.
    HTMLAnchorElement.prototype.click = async function () {
        events.push({ name: 'download', text: await (await fetch(this.href)).text() });
    };

    const roles = {
        button: 'button',
        dialog: 'dialog',
        heading: 'h1, h2, h3',
        img: 'img',
        link: 'a[href]',
        slider: 'input[type=range]',
        textbox: 'input:not([type]), input[type=text]',
    };
    const below = (root) =>
        [...(root.shadowRoot?.children ?? []), ...root.children].flatMap((child) => [child, ...below(child)]);
    const isVisible = (element) =>
        element.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().width > 0;
    const labelOf = (element) => element.getAttribute('aria-label') ?? element.labels?.[0]?.textContent;

    function fits(text, { wanted, pattern, exact }) {
        const plain = (text ?? '').replace(/\s+/g, ' ').trim();
        if (pattern) return new RegExp(pattern).test(plain);
        return exact ? plain === wanted : plain.toLowerCase().includes(wanted.toLowerCase());
    }

    const steps = {
        css: (root, { selector }) => {
            const [whole, visible] = [selector.replace(':visible', ''), selector.includes(':visible')];
            return below(root).filter(
                (element) => element.matches(whole) && (!visible || isVisible(element)),
            );
        },
        role: (root, { role, name }) =>
            below(root).filter(
                (element) =>
                    element.matches(`[role=${role}], ${roles[role] ?? role}`) &&
                    isVisible(element) &&
                    (!name || fits(labelOf(element) ?? element.textContent, name)),
            ),
        label: (root, { name }) => below(root).filter((element) => fits(labelOf(element), name)),
        // Only the innermost elements with that text count.
        text: (root, { name }) => {
            const has = (element) => !element.matches('script, style') && fits(element.textContent, name);
            return [root, ...below(root)].filter(
                (element) => has(element) && ![...element.children].some(has),
            );
        },
        frame: (root) => [root.contentDocument.documentElement],
    };

    function find(path) {
        let found = [document.documentElement];
        for (const step of path) {
            if (step.kind === 'nth') found = found.slice(step.index).slice(0, 1);
            else found = [...new Set(found.flatMap((root) => steps[step.kind](root, step)))];
        }
        return found;
    }
    window.testHelper = { events, find, isVisible };
}
