// Importing this gives the runtime its WebAssembly from a script, so that no file has to be found.
import { setWasmSource } from './runtime.js';
import base64 from './wasm-base64.js';

setWasmSource(() => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
