export { type Box, type Control, type Cue, Effect, type LayerControls, type Mode } from './effect.js';
export {
    type Eye,
    Mesh,
    type MeshRange,
    type MeshTexture,
    type Stance,
    type Triangles,
    type Vector,
    createMesh,
} from './mesh.js';
export { type Playback, play } from './play.js';
export {
    type Info,
    type Input,
    type Layer,
    type PlayOptions,
    Preset,
    loadPreset,
    parsePreset,
} from './preset.js';
export { type Cost, type DrawOptions, Renderer, createRenderer } from './renderer.js';
export { ArclightError, type ErrorCode, bytesUsed, init } from './runtime.js';
export type { Point, Transform, Value, ValueType } from './values.js';
