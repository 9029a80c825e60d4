// Runs in a worker. Its first message is the compiled program, and the others are requests for that to answer.

import "./wasm_exec.js";
import { kernelImports, loadKernel } from "./kernel.js";

/** @param {unknown} why */
const fail = (why) => postMessage({ failure: String(why) });

/** @param {WebAssembly.Module} program */
async function start(program) {
  const go = new Go();
  /** @type {WebAssembly.Imports} */
  const imports = { ...go.importObject, kernel: kernelImports };
  // The program also imports what only the page has, which it never calls here.
  for (const { module, name } of WebAssembly.Module.imports(program)) {
    (imports[module] ??= {})[name] ??= () => fail(`${module}.${name} is not for a worker`);
  }
  const instance = await WebAssembly.instantiate(program, imports);
  await loadKernel(/** @type {WebAssembly.Memory} */ (instance.exports.mem));
  postMessage("started");
  go.run(instance).then(() => fail("the worker stopped"), fail);
}

/** @type {Promise<void> | undefined} */
let started;
onmessage = ({ data }) => {
  started = (started ? started.then(() => Reflect.get(self, "search")(data)) : start(data)).catch(fail);
};
onmessageerror = () => fail("the worker cannot be given the program");
