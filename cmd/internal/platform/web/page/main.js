// Loads the game into the page. All that it does from then on is in Go.

import "./wasm_exec.js";
import "./database.js";
import "./elements.js";
import { glImports } from "./gl.js";
import { kernelImports } from "./kernel.js";
import { startWorker } from "./workers.js";

addEventListener("beforeinstallprompt", (installOffer) => Object.assign(globalThis, { installOffer }));

/**
 * @param {WebGL2RenderingContext} gl
 * @param {(address: URL) => Promise<Response>} download fetches the program
 * @returns {Promise<() => Promise<void>>} a function that runs it until it stops
 */
export async function load(gl, download) {
  const go = new Go();
  const memory = () => /** @type {ArrayBuffer} */ (/** @type {WebAssembly.Memory} */ (instance.exports.mem).buffer);
  const { module, instance } = await WebAssembly.instantiateStreaming(download(new URL("tetrad.wasm", import.meta.url)), {
    ...go.importObject,
    gl: glImports(gl, memory),
    kernel: kernelImports,
  });
  Object.assign(globalThis, { startWorker: startWorker.bind(null, module) });
  return () => go.run(instance);
}
