import { createMesh, loadPreset } from './arclight/index.js';
import { createBackend } from './backend.js';

const rows = [
    ['electro-cannon', 'chain-hit', 'toon-zap'],
    ['thunder-strike', 'shock-grenade', 'charge-orb', 'shield'],
    ['fire-wheel', 'beam', 'pixel-zap'],
];
const canvas = document.querySelector('canvas');
const { width, height } = canvas;

async function cast(name, x, y) {
    const preset = await loadPreset(`${name}.json`);
    const { info } = preset;
    const spell = preset.create({ mode: 'loop' });
    const scale = Math.min(400 / info.width, 250 / info.height);
    spell.place({
        a: scale,
        b: 0,
        c: 0,
        d: scale,
        tx: x - (scale * info.width) / 2,
        ty: y - (scale * info.height) / 2,
    });
    spell.seek(info.poster);
    preset.dispose();
    return spell;
}

const adapter = await navigator.gpu?.requestAdapter();
if (!adapter) throw new Error((document.body.textContent = 'This page needs WebGPU.'));
const device = await adapter.requestDevice();
const format = navigator.gpu.getPreferredCanvasFormat();
const context = canvas.getContext('webgpu');
context.configure({ device, format });

const draw = await createBackend(device, format, new URL('arclight/shaders/', import.meta.url));
const mesh = await createMesh();
mesh.setGlare(1); // This page has no bloom of its own.
export const spells = await Promise.all(
    rows.flatMap((names, row) =>
        names.map((name, i) => cast(name, (width * (i + 0.5)) / names.length, (height * (row + 0.5)) / 3)),
    ),
);

export function frame(seconds) {
    mesh.begin(width, height);
    for (const spell of spells) {
        spell.advance(seconds);
        mesh.add(spell);
    }
    const view = context.getCurrentTexture().createView();
    const commands = device.createCommandEncoder();
    const pass = commands.beginRenderPass({
        colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store', clearValue: [0.04, 0.04, 0.08, 1] }],
    });
    // In WebGPU's clip space y runs up, and in the world it runs down.
    draw(pass, mesh.read(), { toClip: [2 / width, 0, 0, 0, 0, -2 / height, 0, 0, 0, 0, 0, 0, -1, 1, 0, 1] });
    pass.end();
    device.queue.submit([commands.finish()]);
}

// It stays on one picture for a reader who has asked for less motion.
const still = matchMedia('(prefers-reduced-motion)');
frame(0);
let last;
requestAnimationFrame(function tick(now) {
    if (!still.matches) frame(Math.min(now - (last ?? now), 100) / 1000);
    last = now;
    requestAnimationFrame(tick);
});
