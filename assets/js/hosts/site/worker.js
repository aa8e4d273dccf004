/** Python, in a worker so that dragging never waits for it. The Python half is whyscore/site/worker.py. */
import { asResponse, asScript, download, inflated, keep, openCache } from "./download.js";
import { secondsToStart } from "./pace.js";

const PACKAGES = "/lib/python3.14/site-packages";
const PROGRESS_STEPS = 20;

/** About how much of a file is left once a server has compressed it. The archives already are. @param {string} path */
const onTheWire = (path) => (path.endsWith(".bin") ? 1 : 0.35);

/** @type {(page: string, message: string) => Promise<string>} */
let answer;
/**
 * What has arrived, by its address. Keeping it waits until Python has started, or failed to.
 * @type {Map<string, Uint8Array<ArrayBuffer>>}
 */
const files = new Map();

/** A full cache costs only the offline copy. @param {string} root */
async function keepFiles(root) {
  const cache = await openCache(root);
  if (cache) await Promise.allSettled([...files].map(([url, bytes]) => keep(cache, url, async () => bytes)));
  files.clear();
}

/** @param {{root: string, app: string, runtime: string, sizes: Record<string, number>, page: string}} site */
async function start({ root, app, runtime, sizes, page }) {
  const archives = [`${runtime}packages.bin`, `${app}whyscore.bin`, `${app}lessons.bin`];
  const core = ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "standard.bin"].map((name) => runtime + name);
  const total = [...core, ...archives].reduce((sum, path) => sum + sizes[path] * onTheWire(path), 0);
  const cache = await openCache(root);
  const began = performance.now();
  let [arrived, steps] = [0, 0];
  /** @type {number | undefined} */
  let starting;
  /** @param {number} bytes */
  function gained(bytes) {
    const before = steps;
    steps = Math.round((PROGRESS_STEPS * (arrived += bytes)) / total);
    const downloading = ((performance.now() - began) / 1000) * (total / arrived - 1);
    if (steps !== before) postMessage({ secondsLeft: downloading + (starting ??= secondsToStart()) });
  }
  /** @param {string} path */
  async function fileAt(path) {
    const url = new URL(path, root).href;
    const bytes = await download(url, sizes[path], cache, (count) => gained(count * onTheWire(path)));
    files.set(url, bytes);
    return bytes;
  }
  // The interpreter comes first, and starts while the packages download.
  const interpreter = await Promise.all(core.map(fileAt));
  const [pyodide, packages] = await Promise.all([
    startPyodide(interpreter),
    Promise.all(archives.map((path) => fileAt(path).then(unpacked))),
  ]);
  install(pyodide.FS, packages);
  const python = pyodide.pyimport("whyscore.site.worker");
  /** @param {string} path */
  const later = async (path) => unpacked(await download(new URL(path, root).href, sizes[path], cache));
  const installed = new Set();
  answer = async (asking, message) => {
    const reply = python.answer(asking, message);
    const needed = [`${runtime}packages-${reply}.bin`, `${app}whyscore-${reply}.bin`];
    if (!(needed[0] in sizes)) return reply;
    if (installed.has(reply)) throw new Error(`A module is missing from the archive “${reply}”.`);
    installed.add(reply);
    install(pyodide.FS, await Promise.all(needed.map(later)));
    pyodide.pyimport("importlib").invalidate_caches();
    return answer(asking, message);
  };
  await answer(page, "");
  postMessage({ ready: true });
  await keepFiles(root);
  postMessage({ kept: true });
}

/** @param {any} fileSystem Pyodide's. @param {Array<Awaited<ReturnType<typeof unpacked>>>} archives */
function install(fileSystem, archives) {
  for (const [name, content] of archives.flat()) {
    const path = `${PACKAGES}/${name}`;
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fileSystem.writeFile(path, content, { canOwn: true });
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} archive As `packed` in whyscore/site/archives.py writes it.
 * @returns {Promise<Array<[name: string, content: Uint8Array<ArrayBuffer>]>>}
 */
async function unpacked(archive) {
  const bytes = new Uint8Array(await inflated(new Response(archive)).arrayBuffer());
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Array<[string, number]>} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return sizes.map(([name, size]) => [name, bytes.subarray(end, (end += size))]);
}

/** @param {Uint8Array<ArrayBuffer>[]} interpreter */
async function startPyodide([loader, glue, wasm, standard]) {
  const [{ loadPyodide }, { default: createPyodideModule }, library] = await Promise.all([
    import(asScript(loader)),
    import(asScript(glue)),
    unpacked(standard),
  ]);
  // Pyodide fetches its own files, with no progress and no word of a failure. So it gets those that have arrived.
  const arrived = new Map([...library, ["pyodide.asm.wasm", wasm]]);
  const fromNetwork = fetch;
  globalThis.fetch = async (url, options) => {
    const name = String(url).split("/").at(-1) ?? "";
    const bytes = arrived.get(name);
    return bytes ? (arrived.delete(name), asResponse(name, bytes)) : fromNetwork(url, options);
  };
  return loadPyodide({ indexURL: new URL(".", location.href).href, createPyodideModule });
}

onmessage = async ({ data: { site, page, message } }) => {
  try {
    if (site) await start(site);
    else postMessage({ reply: await answer(page, message) });
  } catch (error) {
    console.error(error);
    // A retry then fetches only the rest.
    if (site) await keepFiles(site.root);
    postMessage({
      failure: String(error instanceof Error ? error.message : error)
        .trim()
        .split("\n")
        .at(-1),
      file: /** @type {any} */ (error)?.cause?.file,
    });
  }
};
