// Joins the program to the SIMD kernel of Align's network. The kernel works in the program's memory, and so is loaded after it.

/** @type {Record<string, (...numbers: number[]) => void>} */
let kernel = {};

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const kernelImports = {
  loaded: () => "multiply" in kernel,
  multiply: (out, factors, rows, matrix, terms) => kernel.multiply(out, factors, rows, matrix, terms),
  rectify: (rows, count, highest, total) => kernel.rectify(rows, count, highest, total),
  exchange: (heard, held, windows, count, factors, biases) => kernel.exchange(heard, held, windows, count, factors, biases),
};

/**
 * If this fails, as in a browser without SIMD, the program gets the same numbers more slowly.
 * @param {WebAssembly.Memory} memory
 */
export async function loadKernel(memory) {
  try {
    const response = await fetch(new URL("kernel.wasm", import.meta.url), { signal: AbortSignal.timeout(10_000) });
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), { go: { memory } });
    kernel = /** @type {typeof kernel} */ (instance.exports);
  } catch (error) {
    console.warn("Align's computer has no SIMD:", error);
  }
}
