// Runs gdylint under Pyodide. The first message has the sizes of the downloads; each later one is a request.

const DOWNLOADED = 0.8; // of the progress; the rest is starting up
const WEIGHTS = "/packages/gdylint/inputs/notes/weights.tsv.gz";
const LONGEST_WAIT = 60_000; // milliseconds, for the weights
const plainFetch = self.fetch.bind(self);
let isStarting = false;

class NotLoaded extends Error {}

/**
 * Pyodide fetches its own files and reports no progress, so their bytes are counted on the way.
 * @param {Record<string, number>} sizes
 */
function countDownloads(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let [loaded, toldAt] = [0, 0];
  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let part; (part = await reader?.read())?.value;) {
      loaded += part.value.length;
      const downloaded = loaded >= total;
      // Even a trickle is reported, since the page takes silence for a stall.
      if (isStarting || !(downloaded || Date.now() - toldAt > 100)) continue;
      toldAt = Date.now();
      postMessage({ progress: Math.floor(100 * DOWNLOADED * Math.min(1, loaded / total)) / 100, downloaded });
    }
  }
  self.fetch = async (...request) => {
    try {
      const response = await plainFetch(...request);
      if (!response.ok) throw new Error(response.statusText);
      count(response.clone()).catch(giveUp);
      return response;
    } catch (error) {
      giveUp(); // Pyodide would wait for ever
      throw error;
    }
  };
}

function giveUp() {
  postMessage({});
}

/**
 * @param {Record<string, number>} sizes
 * @returns {Promise<(request: string) => Promise<string>>}
 */
async function load(sizes) {
  countDownloads(sizes);
  const here = (/** @type {string} */ name) => new URL(name, import.meta.url).href;
  const packages = fetch(here("packages.zip")).then((response) => response.arrayBuffer());
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(here("pyodide.js"));
  const { default: createPyodideModule } = await import(here("pyodide.asm.js"));
  const python = await loadPyodide({ indexURL: here("."), createPyodideModule });
  python.FS.writeFile("/packages.zip", new Uint8Array(await packages));
  isStarting = true;
  postMessage({ progress: 0.9, downloaded: true });
  const answer = python.runPython(`
import sys, zipfile
zipfile.ZipFile("/packages.zip").extractall("/packages")
sys.path.insert(0, "/packages")
from gdylint.web.warm import warmed
warmed("/packages")`);
  postMessage({ progress: 1 });
  // Only loose notes need the tagger's weights, so they are fetched when Python first misses them.
  return async (request) => {
    try {
      return answer(request);
    } catch (error) {
      if (!String(error).includes(WEIGHTS)) throw error;
    }
    python.FS.writeFile(WEIGHTS, await weightsFrom(here("weights.bin")));
    return answer(request);
  };
}

/** @param {string} address */
async function weightsFrom(address) {
  try {
    const response = await plainFetch(address, { signal: AbortSignal.timeout(LONGEST_WAIT) });
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await response.arrayBuffer());
  } catch {
    throw new NotLoaded();
  }
}

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/** Replies go out in the order of their requests. */
let answered = Promise.resolve();

onmessage = ({ data }) => {
  if (!loading) return (loading = load(data)).catch(giveUp);
  const ready = loading;
  answered = answered.then(async () => {
    const answer = await ready;
    try {
      postMessage({ reply: await answer(data) });
    } catch (error) {
      console.error(error);
      // A fresh start also finds out whether a new build has taken the weights away.
      if (error instanceof NotLoaded) giveUp();
      else postMessage({ failed: true });
    }
  });
};
