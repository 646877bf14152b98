// What a bundler's development server gets for 'arclight'. Vite before 8 moves a package's scripts to a folder of
// its own, away from the .wasm. A build for production takes the file itself, which is smaller.
import './embedded.js';

export * from './index.js';
