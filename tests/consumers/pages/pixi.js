// Plays sheets as a PixiJS game would, but on a clock that the test steps.

/**
 * @param {import('../support/stage.js').Setup} setup
 * @returns {Promise<import('../support/stage.js').Step>}
 */
async function start({ urls, width, height, background, blend, scale, at }) {
    const clock = PIXI.Ticker.shared;
    clock.autoStart = false;
    const app = new PIXI.Application();
    await app.init({ width, height, background, preference: 'webgl', autoStart: false });
    document.body.append(app.canvas);

    // All are loaded before any is looked up, so that a shared key would show the wrong sheet.
    const sheets = await Promise.all(urls.map((url) => PIXI.Assets.load(url)));
    for (const [i, sheet] of sheets.entries()) {
        // sheet.animations has holes for frames on further pages; the cache has every page's.
        const sprite = PIXI.AnimatedSprite.fromFrames(sheet.data.animations.zap);
        sprite.animationSpeed = sheet.data.meta.fps / 60;
        sprite.loop = sheet.data.meta.loop;
        sprite.blendMode = blend;
        sprite.scale = scale;
        sprite.position.set(...(at ?? [(i * width) / urls.length, 0]));
        app.stage.addChild(sprite).play();
    }

    clock.lastTime = 0;
    return (milliseconds) => {
        clock.update(clock.lastTime + milliseconds);
        app.render();
    };
}
