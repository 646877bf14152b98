// bundle.js writes this module, from arclight.wasm.
declare const base64: string;
export default base64;
