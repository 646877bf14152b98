// 'arclight/player' with its WebAssembly inside, for an exported page and for a bundler's development server.
import './embedded.js';

export * from './player.js';
