// Shows the download, and says what went wrong if the game cannot run. It is part of index.html, so it needs no other file.

/** @type {(selector: string) => HTMLElement} */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const note = find("#loading p");
const retry = find("#loading button");
const bar = /** @type {HTMLProgressElement} */ (find("#loading progress"));

/** @typedef {"motto" | "loading" | "unsupported" | "failed" | "stopped" | "retry"} Word */
/** @type {Record<string, Record<Word, string>>} the page's words, by language and script */
const languages = JSON.parse(find("#words").innerHTML);
const spoken = navigator.languages.filter((tag) => /^[a-z]{2,3}(-|$)/.test(tag)).map((tag) => {
  const { language, script } = new Intl.Locale(tag.split("@")[0]).maximize();
  return `${language}-${script}`;
}).find((tag) => tag in languages) ?? "en-Latn";
const words = languages[spoken];

/** @param {Word} why */
function fail(why) {
  note.textContent = words[why];
  find("#loading").hidden = retry.hidden = false;
  bar.hidden = true;
  retry.focus();
}

/**
 * Fetches the program under the progress bar, whatever type the server gives it.
 * @param {URL} address
 */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(`${address.href}: ${response.status}`);
  }
  const counter = new TransformStream({
    transform(chunk, next) {
      bar.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/**
 * Has the service worker keep the site for offline play. A plain http:// address has none.
 * @param {string} version is the address of this version's folder
 */
async function keepOffline(version) {
  const registration = await navigator.serviceWorker?.register("offline.js");
  registration?.active?.postMessage(version);
}

async function start() {
  document.documentElement.lang = spoken;
  note.textContent = words.motto;
  bar.setAttribute("aria-label", words.loading);
  retry.textContent = words.retry;
  retry.addEventListener("click", () => location.reload());

  // The renderer copies its own picture to the canvas, which a multisampled one would refuse.
  const gl = /** @type {HTMLCanvasElement} */ (find("canvas")).getContext("webgl2", { antialias: false, alpha: false });
  if (!gl || !("WebAssembly" in window)) {
    fail("unsupported");
    return;
  }
  const address = /** @type {HTMLLinkElement} */ (find("link[rel=modulepreload]")).href;
  /** @type {typeof import("../page/main.js")} */
  const main = await import(address);
  const run = await main.load(gl, download);
  keepOffline(new URL(".", address).href).catch(console.warn);
  await run().catch(console.error);
  fail("stopped");
}

start().catch((error) => {
  console.error(error);
  fail("failed");
});
