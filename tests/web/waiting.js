import assert from 'node:assert/strict';

/** Tries `condition` until it gives something true, and returns that. */
export async function eventually(condition, description = String(condition)) {
    for (const until = Date.now() + 90_000; ;) {
        const result = await condition();
        if (result) return result;
        assert.ok(Date.now() < until, description);
    }
}
