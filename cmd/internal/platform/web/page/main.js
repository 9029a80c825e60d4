// Starts the game in the page. All that it does from then on is in Go.

import "./wasm_exec.js";
import { glImports } from "./gl.js";
import { startWorker } from "./workers.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
// The renderer copies its own picture to the canvas, which a multisampled one would refuse.
const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2", { antialias: false, alpha: false }));

const go = new Go();
const memory = () => /** @type {ArrayBuffer} */ (/** @type {WebAssembly.Memory} */ (instance.exports.mem).buffer);
const { module, instance } = await WebAssembly.instantiateStreaming(fetch(new URL("tetrad.wasm", import.meta.url)), {
  ...go.importObject,
  gl: glImports(gl, memory),
});
Object.assign(globalThis, { startWorker: startWorker.bind(null, module) });
await go.run(instance);
