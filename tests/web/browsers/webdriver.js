// Starts Debian's Firefox or WebKitGTK. Playwright drives only its own patched builds of those, so these are driven
// through W3C WebDriver, behind the part of Playwright's interface that the tests use.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { eventually } from '../waiting.js';
import { Page } from './page.js';

/** Each gets a home folder of its own, and whether the user has asked their system for less motion. */
const kinds = {
    firefox: (home, still) => ({
        driver: 'geckodriver',
        capabilities: {
            'moz:firefoxOptions': {
                binary: '/usr/bin/firefox-esr',
                prefs: { 'ui.prefersReducedMotion': Number(still), 'webgl.force-enabled': true },
            },
        },
    }),
    webkit: (home, still) => {
        mkdirSync(join(home, '.config/gtk-3.0'), { recursive: true });
        writeFileSync(
            join(home, '.config/gtk-3.0/settings.ini'),
            `[Settings]\ngtk-enable-animations=${!still}\n`,
        );
        return { driver: 'WebKitWebDriver', capabilities: {} };
    },
};

async function freePort() {
    const server = createServer();
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address();
    await once(server.close(), 'close');
    return port;
}

/** Gives `send(method, path, body)`, which makes one WebDriver call, and `end()`. */
async function startSession(name, scratch, still) {
    const [home, port] = [mkdtempSync(join(scratch, 'home-')), await freePort()];
    const { driver, capabilities } = kinds[name](home, still);
    const child = spawn(driver, [`--port=${port}`], { env: { ...process.env, HOME: home }, stdio: 'ignore' });
    await once(child, 'spawn');
    child.unref(); // If no session starts, the tests must still end.

    async function call(method, path, body = method === 'POST' ? {} : undefined) {
        const response = await fetch(`http://127.0.0.1:${port}${path}`, {
            method,
            headers: { 'Content-Type': 'application/json' },
            body: JSON.stringify(body),
        });
        const { value } = await response.json();
        if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
        return value;
    }
    await eventually(() => call('GET', '/status').catch(() => false));
    const { sessionId } = await call('POST', '/session', {
        capabilities: { alwaysMatch: { ...capabilities, timeouts: { script: 90_000 } } },
    });
    const send = (method, path, body) => call(method, `/session/${sessionId}${path}`, body);
    return { send, end: () => send('DELETE', '').finally(() => child.kill()) };
}

export function launchWebDriver(name, scratch) {
    // A browser reads the wish for less motion as it starts, so each answer has a browser of its own.
    const sessions = new Map();
    return {
        async newPage({ viewport, reducedMotion }) {
            const still = reducedMotion === 'reduce';
            if (!sessions.has(still)) sessions.set(still, await startSession(name, scratch, still));
            const page = new Page(sessions.get(still).send, scratch);
            await page.setViewportSize(viewport);
            return page;
        },
        close: () => Promise.all([...sessions.values()].map((session) => session.end())),
    };
}
