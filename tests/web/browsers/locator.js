// The part of Playwright's Locator that the tests use. A locator is a path of steps, which in_page.js follows.
import { PNG } from 'pngjs';
import { eventually } from '../waiting.js';

const nameOf = (name, exact) => (name instanceof RegExp ? { pattern: name.source } : { wanted: name, exact });

export class Locator {
    #page;
    #path;

    constructor(page, path) {
        this.#page = page;
        this.#path = path;
    }

    #then = (step) => new Locator(this.#page, [...this.#path, step]);
    page = () => this.#page;
    first = () => this.#then({ kind: 'nth', index: 0 });
    last = () => this.#then({ kind: 'nth', index: -1 });
    locator = (selector) => this.#then({ kind: 'css', selector });
    frameLocator = (selector) => this.locator(selector).#then({ kind: 'frame' });
    getByLabel = (name) => this.#then({ kind: 'label', name: nameOf(name) });
    getByText = (name) => this.#then({ kind: 'text', name: nameOf(name) });
    getByRole = (role, { name, exact } = {}) =>
        this.#then({ kind: 'role', role, name: name && nameOf(name, exact) });

    get #found() {
        return `testHelper.find(${JSON.stringify(this.#path)})`;
    }

    evaluateAll = (work) => this.#page.evaluate(`(${work})(${this.#found})`);
    count = () => this.evaluateAll((all) => all.length);
    allTextContents = () => this.evaluateAll((all) => all.map((element) => element.textContent));
    isVisible = () => this.evaluateAll((all) => all.some(testHelper.isVisible));
    waitFor = () => eventually(this.isVisible, `${this.#found} is not visible`);

    async evaluate(work, argument) {
        await eventually(this.count, `${this.#found} is not there`);
        return this.#page.evaluate(`(${work})(${this.#found}[0], ${JSON.stringify(argument)})`);
    }

    textContent = () => this.evaluate((element) => element.textContent);
    inputValue = () => this.evaluate((element) => element.value);
    isDisabled = () => this.evaluate((element) => element.disabled);
    getAttribute = (name) => this.evaluate((element, name) => element.getAttribute(name), name);
    scrollIntoViewIfNeeded = () =>
        this.evaluate((element) => {
            const { top, bottom } = element.getBoundingClientRect();
            if (top < 0 || bottom > innerHeight) element.scrollIntoView({ block: 'center' });
        });
    boundingBox = () =>
        this.evaluate((element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return { x, y, width, height };
        });

    async click() {
        await this.waitFor();
        await this.scrollIntoViewIfNeeded();
        const { x, y, width, height } = await this.boundingBox();
        await this.#page.mouse.click(x + width / 2, y + height / 2);
    }

    async press(key) {
        await this.waitFor();
        await this.evaluate((element) => element.focus());
        await this.#page.keyboard.press(key);
    }

    fill = (text) =>
        this.evaluate((element, text) => {
            element.value = text;
            for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
        }, text);

    /** WebKit's screenshot of one element is cut in the wrong place, so this crops that of the page. */
    async screenshot() {
        await eventually(async () => (await this.boundingBox()).height > 0, `${this.#found} has no height`);
        await this.scrollIntoViewIfNeeded();
        const { x, y, width, height } = await this.boundingBox();
        const whole = PNG.sync.read(Buffer.from(await this.#page.send('GET', '/screenshot'), 'base64'));
        const inside = (place, side) => Math.min(Math.max(Math.round(place), 0), side);
        const [left, top] = [inside(x, whole.width), inside(y, whole.height)];
        const part = new PNG({
            width: inside(x + width, whole.width) - left,
            height: inside(y + height, whole.height) - top,
        });
        PNG.bitblt(whole, part, left, top, part.width, part.height);
        return PNG.sync.write(part);
    }

    async setInputFiles(file) {
        await this.waitFor();
        const script = `return window.${this.#found}[0]`;
        const [id] = Object.values(await this.#page.send('POST', '/execute/sync', { script, args: [] }));
        const text = file.buffer ? this.#page.keepFile(file.name, file.buffer) : file;
        await this.#page.send('POST', `/element/${id}/value`, { text });
    }
}
