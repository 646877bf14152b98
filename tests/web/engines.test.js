import assert from 'node:assert/strict';
import { test } from 'node:test';
import { difference, fromDataUrl, inPage, whiteIn } from './support.js';

/** Each engine draws a green square on blue: without the effect, with it, and without it again. */
function checkFrames(pictures) {
    const [before, lit, after] = pictures.map(fromDataUrl);
    const pixelAt = ({ data, width }, x, y) => [
        ...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3),
    ];
    assert.deepEqual(
        [pixelAt(before, 10, 170), pixelAt(before, 300, 170)],
        [
            [0, 255, 0],
            [0, 0, 64],
        ],
    );
    assert.ok(
        pixelAt(lit, 10, 170)[1] === 255 && pixelAt(lit, 300, 170)[2] >= 64 && pixelAt(lit, 300, 170)[1] < 30,
    );
    assert.ok(whiteIn(lit) > 100 && pixelAt(lit, 274, 60)[0] > 200);
    assert.equal(difference(before, after).max, 0);
}

test(
    'it draws inside a PixiJS frame, between two of its objects',
    inPage(async () => {
        const { Application, RenderContainer, Sprite, Texture } = await import('pixi.js');
        const { createRenderer, loadPreset } = await import('arclight');
        const app = new Application();
        await app.init({
            width: 320,
            height: 180,
            background: 0x000040,
            preference: 'webgl',
            autoStart: false,
            antialias: true,
        });
        const light = await createRenderer(app.renderer.gl);
        const effect = (await loadPreset('/site/presets/electro-cannon.json')).create();
        effect.advance(1.09);
        const layer = new RenderContainer(() => light.draw([effect]));
        const square = (y) =>
            new Sprite({ texture: Texture.WHITE, tint: 0x00ff00, y, width: 20, height: 20 });
        app.stage.addChild(square(0), layer, square(160));
        return [false, true, false].map((visible) => {
            layer.visible = visible;
            app.render();
            return app.canvas.toDataURL();
        });
    }, checkFrames),
);

test(
    'it draws inside a three.js frame, on the canvas and in a render target',
    inPage(
        async () => {
            const THREE = await import('three');
            const { createRenderer, loadPreset } = await import('arclight');
            const three = new THREE.WebGLRenderer({ antialias: true });
            three.setSize(320, 180);
            const light = await createRenderer(three.getContext());
            const effect = (await loadPreset('/site/presets/electro-cannon.json')).create();
            effect.advance(1.09);
            const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color(0x000040) });
            const map = Object.assign(new THREE.DataTexture(Uint8Array.of(0, 255, 0, 255)), {
                needsUpdate: true,
                flipY: true,
            });
            scene.add(new THREE.Mesh(new THREE.PlaneGeometry(40, 40), new THREE.MeshBasicMaterial({ map })));
            const camera = new THREE.OrthographicCamera(0, 320, 180, 0, -1, 1);
            const frames = [false, true, false].map((lit) => {
                three.render(scene, camera);
                if (lit) light.draw([effect]);
                return three.domElement.toDataURL();
            });
            const target = new THREE.WebGLRenderTarget(320, 180, { type: THREE.HalfFloatType });
            const pixel = new Uint16Array(4);
            three.setRenderTarget(target);
            three.render(scene, camera);
            light.draw([effect], { hdr: true });
            three.readRenderTargetPixels(target, 274, 119, 1, 1, pixel);
            return { frames, brightest: THREE.DataUtils.fromHalfFloat(pixel[1]) };
        },
        ({ frames, brightest }) => {
            checkFrames(frames);
            assert.ok(brightest > 1);
        },
    ),
);

for (const filtered of [false, true]) {
    test(
        `it draws inside a Phaser frame, between two of its objects${filtered ? ", under a camera's filter" : ''}`,
        inPage(
            async (filtered) => {
                const Phaser = await import('phaser');
                const { createRenderer, loadPreset } = await import('arclight');
                const canvas = document.body.appendChild(document.createElement('canvas'));
                const context = canvas.getContext('webgl2', { stencil: true });
                const light = await createRenderer(context);
                const effect = (await loadPreset('/site/presets/electro-cannon.json')).create();
                effect.advance(1.09);
                const scene = await new Promise((resolve) => {
                    const size = { width: 320, height: 180 };
                    const scene = {
                        create() {
                            resolve(this);
                        },
                    };
                    new Phaser.Game({
                        type: Phaser.WEBGL,
                        canvas,
                        context,
                        ...size,
                        backgroundColor: 0x000040,
                        audio: { noAudio: true },
                        scene,
                    });
                });
                const square = (y) => scene.add.rectangle(10, y, 20, 20, 0x00ff00);
                square(10);
                const layer = scene.add.extern().setScale(0.25);
                layer.render = (renderer, target, camera) => {
                    target.beginDraw();
                    light.draw([effect], { camera, transparent: !target.useCanvas });
                };
                square(170);
                if (filtered) scene.cameras.main.filters.internal.addColorMatrix();

                const pictures = [];
                for (const visible of [false, true, false]) {
                    layer.visible = visible;
                    pictures.push(
                        await new Promise((resolve) =>
                            scene.game.events.once('postrender', () => resolve(canvas.toDataURL())),
                        ),
                    );
                }
                return pictures;
            },
            checkFrames,
            { argument: filtered },
        ),
    );
}

test(
    'it draws over a Babylon.js frame',
    inPage(async () => {
        const from = (path) => import(`@babylonjs/core/${path}.js`);
        const { Engine } = await from('Engines/engine');
        const { Scene } = await from('scene');
        const { FreeCamera } = await from('Cameras/freeCamera');
        const { Vector3 } = await from('Maths/math.vector');
        const { CreatePlane } = await from('Meshes/Builders/planeBuilder');
        const { StandardMaterial } = await from('Materials/standardMaterial');
        const { createRenderer, loadPreset } = await import('arclight');

        const canvas = Object.assign(document.createElement('canvas'), { width: 320, height: 180 });
        const scene = new Scene(new Engine(canvas, true));
        scene.clearColor.set(0, 0, 64 / 255, 1);
        new FreeCamera('eye', new Vector3(0, 0, -10)).mode = FreeCamera.ORTHOGRAPHIC_CAMERA;
        const square = CreatePlane('square', { size: 20 });
        square.position.set(-150, -80, 0);
        square.material = new StandardMaterial('green');
        square.material.emissiveColor.set(0, 1, 0);
        await scene.whenReadyAsync();

        const light = await createRenderer(canvas.getContext('webgl2'));
        const effect = (await loadPreset('/site/presets/electro-cannon.json')).create();
        effect.advance(1.09);
        return [false, true, false].map((lit) => {
            if (lit) scene.onAfterRenderObservable.addOnce(() => light.draw([effect]));
            scene.render();
            return canvas.toDataURL();
        });
    }, checkFrames),
);
