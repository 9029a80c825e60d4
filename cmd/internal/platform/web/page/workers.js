// The page's end of the workers in which the computer thinks.

/**
 * A worker's message: a search's result as JSON, with a review's moves apart, or why the worker is of no further use.
 * @typedef {{result: string, moves: string[], final: boolean} | {failure: string}} Report
 */

/** The milliseconds that a worker's scripts may take to arrive. */
const startLimit = 30_000;

/**
 * Starts the compiled program again, in a worker.
 * @param {WebAssembly.Module} program
 * @param {(report: Report) => void} listen
 * @returns {{ask: (request: string) => void, end: () => void}}
 */
export function startWorker(program, listen) {
  /** @type {Worker | undefined} */
  let worker;
  const fail = (why = "the worker did not start") => listen({ failure: why });
  const late = setTimeout(fail, startLimit);
  try {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => (data === "started" ? clearTimeout(late) : listen(data));
    worker.onerror = (event) => fail(event.message || undefined);
    worker.postMessage(program);
  } catch (error) {
    fail(String(error));
  }
  return {
    ask: (request) => worker?.postMessage(request),
    end() {
      clearTimeout(late);
      if (worker) {
        worker.onmessage = worker.onerror = null;
        worker.terminate();
      }
    },
  };
}
