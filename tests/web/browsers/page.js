// The part of Playwright's Page that the tests use, on a WebDriver session.
import { EventEmitter } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../waiting.js';
import { installHelper } from './in_page.js';
import { Locator } from './locator.js';

const keyCodes = { Tab: '\uE004', Enter: '\uE006', End: '\uE010', Home: '\uE011', ArrowRight: '\uE014' };

export class Page {
    #emitter = new EventEmitter();
    #scripts = [installHelper];

    constructor(send, scratch) {
        Object.assign(this, { send, scratch });
        const whole = new Locator(this, []);
        for (const name of ['locator', 'frameLocator', 'getByRole', 'getByLabel', 'getByText'])
            this[name] = whole[name].bind(whole);
    }

    keyboard = {
        press: (key) =>
            this.#act({
                type: 'key',
                id: 'keyboard',
                actions: ['keyDown', 'keyUp'].map((type) => ({ type, value: keyCodes[key] })),
            }),
    };

    mouse = {
        click: (x, y) =>
            this.#act({
                type: 'pointer',
                id: 'mouse',
                actions: [
                    { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
                    ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
                ],
            }),
    };

    async #act(source) {
        await this.send('POST', '/actions', { actions: [source] });
        await this.#settle();
    }

    /** WebKit answers a call before the page has seen its effect. */
    #settle() {
        return this.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => resolve())));
    }

    addInitScript(script) {
        this.#scripts.push(script);
    }

    /** WebDriver cannot run a script before a page's own, so the test server puts this at the top of each page. */
    get preamble() {
        return `<script>${this.#scripts.map((script) => `(${script})();`).join('')}</script>`;
    }

    async evaluate(work, argument) {
        const expression = typeof work === 'string' ? work : `(${work})(${JSON.stringify(argument)})`;
        // The page's own eval gives the code the page's import map.
        const script = `
            const [source, done] = arguments;
            window.eval(source).then(done, (error) => done(JSON.stringify({ error: String(error) })));`;
        const source = `(async () => {
            (${installHelper})();
            const value = await (${expression});
            return JSON.stringify({ value, events: testHelper.events.splice(0) });
        })()`;
        const answer = await this.send('POST', '/execute/async', { script, args: [source] });
        const { value, error, events } = JSON.parse(answer);
        if (error) throw new Error(error);
        for (const event of events) this.#emit(event);
        return value;
    }

    #emit({ name, type, text, message }) {
        if (name === 'console') this.#emitter.emit(name, { type: () => type, text: () => text });
        if (name === 'pageerror') this.#emitter.emit(name, { message });
        if (name === 'download')
            this.#emitter.emit(name, { path: () => this.keepFile('download.json', text) });
    }

    /** Returns its path. */
    keepFile(name, contents) {
        const path = join(mkdtempSync(join(this.scratch, 'file-')), name);
        writeFileSync(path, contents);
        return path;
    }

    on(name, listener) {
        this.#emitter.on(name, listener);
    }

    async waitForEvent(name) {
        let event;
        this.#emitter.once(name, (first) => (event = first));
        return eventually(async () => (await this.#settle(), event), `a ${name}`);
    }

    async setViewportSize({ width: wanted, height }) {
        const width = Math.max(wanted, 500); // Their toolbars allow no narrower window.
        const [frameWidth, frameHeight] = await this.evaluate(
            '[outerWidth - innerWidth, outerHeight - innerHeight]',
        );
        await this.send('POST', '/window/rect', { width: width + frameWidth, height: height + frameHeight });
        const fits = () => this.evaluate(`innerWidth === ${width} && innerHeight === ${height}`);
        await eventually(fits, `a viewport of ${width}x${height}`);
    }

    goto = (url) => this.send('POST', '/url', { url });
    goBack = () => this.send('POST', '/back');
    reload = () => this.send('POST', '/refresh');
    title = () => this.send('GET', '/title');
    url = () => this.send('GET', '/url');

    async close() {
        await this.#settle();
        await this.goto('about:blank');
    }
}
