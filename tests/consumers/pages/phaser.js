// Plays sheets as a Phaser game would, but on a clock that the test steps.

/**
 * Phaser does not follow related_multi_packs, so each page is loaded as an atlas, keyed by its URL.
 * @param {Phaser.Scene} scene
 * @param {string} url
 * @returns {void}
 */
function loadSheet(scene, url) {
    scene.load.atlas(url, url.replace(/json$/, 'png'), url);
    scene.load.once(`filecomplete-atlasjson-${url}`, () => {
        for (const page of furtherPages(scene, url)) loadSheet(scene, page);
    });
}

/** @type {(scene: Phaser.Scene, url: string) => string[]} */
const furtherPages = (scene, url) =>
    (scene.textures.get(url).customData.meta.related_multi_packs ?? []).map((name) =>
        url.replace(/[^/]*$/, name),
    );

/**
 * @param {Phaser.Scene} scene
 * @param {string} url
 * @returns {Phaser.GameObjects.Sprite}
 */
function playSheet(scene, url) {
    const { animations, meta } = scene.textures.get(url).customData;
    const pages = [url, ...furtherPages(scene, url)];
    const frames = animations.zap.map((frame) => ({
        key: pages.find((page) => scene.textures.get(page).has(frame)),
        frame,
    }));
    scene.anims.create({ key: url, frames, frameRate: meta.fps, repeat: meta.loop ? -1 : 0 });
    return scene.add.sprite(0, 0, url).play(url);
}

/**
 * @param {import('../support/stage.js').Setup} setup
 * @returns {Promise<import('../support/stage.js').Step>}
 */
async function start({ urls, width, height, background, blend, scale, at }) {
    const scene = await new Promise((resolve) => {
        new Phaser.Game({
            type: Phaser.WEBGL,
            width,
            height,
            backgroundColor: background,
            audio: { noAudio: true },
            scene: {
                preload() {
                    for (const url of urls) loadSheet(this, url);
                },
                create() {
                    resolve(this);
                },
            },
        });
    });
    // Paused between steps, so that the browser's own frames cannot move the clock.
    scene.game.pause();
    for (const [i, url] of urls.entries()) {
        const sprite = playSheet(scene, url).setScale(scale).setBlendMode(blend.toUpperCase());
        if (at) sprite.setPosition(...at);
        else sprite.setOrigin(0).setX((i * width) / urls.length);
    }

    let time = 0;
    return (milliseconds) => {
        scene.game.resume();
        scene.game.step((time += milliseconds), milliseconds);
        scene.game.pause();
    };
}
