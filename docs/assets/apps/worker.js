// Runs the Python package. The first message says what to download; each later one is a call to the bridge.

async function start({ runtime, files, bytes }) {
  let received = 0;
  const download = async (path) => {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`${path} could not be fetched (${response.status})`);
    const counter = new TransformStream({
      transform(chunk, next) {
        received += chunk.length;
        postMessage({ progress: received / bytes });
        next.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };
  const imported = (script) => import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const indexURL = new URL(runtime, location).href;

  const [wasm, library, archive, lockFileContents, { loadPyodide }, { default: createPyodideModule }] =
    await Promise.all([
      download(files.wasm),
      download(files.library),
      download(files.package),
      fetch(`${indexURL}pyodide-lock.json`).then((response) => response.json()),
      import(`${indexURL}pyodide.js`),
      download(files.glue).then(imported),
    ]);

  // Pyodide waits for ever on WebAssembly that it cannot compile.
  if (!WebAssembly.validate(wasm)) throw new Error("this browser is too old to run it");
  // It also does its own fetching, with no word of progress. From here on it gets what has been downloaded.
  const fetched = { [`${indexURL}pyodide.asm.wasm`]: wasm, [`${indexURL}python_stdlib.zip`]: library };
  self.fetch = async (url) => new Response(fetched[url], { headers: { "Content-Type": "application/wasm" } });

  // Left to itself, Pyodide imports a .mjs file, which some web servers send under a type that browsers refuse.
  // `createPyodideModule` is experimental, and meant for service workers: check it and `fetch` when the pin moves.
  const pyodide = await loadPyodide({ indexURL, lockFileContents, createPyodideModule });
  pyodide.unpackArchive(archive, "zip");
  pyodide.runPython("import sys; sys.dont_write_bytecode = True");
  return pyodide.pyimport("president.rulebook.apps.bridge").call;
}

let bridge;

onmessage = async ({ data }) => {
  try {
    if (!bridge) {
      await (bridge = start(data));
      postMessage({ ready: true });
    } else {
      postMessage({ id: data.id, ...JSON.parse((await bridge)(data.name, data.json)) });
    }
  } catch (error) {
    postMessage({ id: data.id, failure: String(error.message).trim().split("\n").at(-1) });
  }
};
