// A Web Worker that runs one Python module. workers.js starts it.
//
// The module's `main(post, data)` returns a function, which gets each message from the page as
// JSON. `post` sends JSON to the page, and may send bytes with it. The page is sent "ready"
// once `main` has returned.

onmessage = ({ data: { files, module, data } }) => {
  const waiting = [];
  onmessage = ({ data }) => waiting.push(data);
  start(files, module, data).then((receive) => {
    onmessage = ({ data }) => receive(data);
    postMessage(['["ready"]']);
    for (const message of waiting) receive(message);
  }, reportError);
};

async function start(files, module, data) {
  // Pyodide gets its files from the page's download, and never from the network.
  self.fetch = async (address) => new Response(files[String(address).split("/").pop()]);
  // It would only log this failure, and then wait for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(reportError);

  const load = (name) => import(URL.createObjectURL(files[name]));
  const [{ loadPyodide }, runtime] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(load));
  const python = await loadPyodide({
    indexURL: `${location.origin}/`,
    createPyodideModule: runtime.default,
    env: { PYTHONPATH: "/libraries.zip", TEXTUAL_COLOR_SYSTEM: "truecolor" },
    async fsInit(disk) {
      for (const name of ["libraries.zip", "tercet.zip"]) {
        const bytes = new Uint8Array(await files[name].arrayBuffer());
        disk.writeFile(`/${name}`, bytes, { canOwn: true });
      }
    },
  });
  // Tercet reads its own files, such as its puzzles, so it cannot run from inside the archive.
  python.runPython(`
    import sys, zipfile
    zipfile.ZipFile("/tercet.zip").extractall("/tercet")
    sys.path.insert(0, "/tercet")
  `);
  const post = (json, bytes) => {
    const copy = bytes?.toJs();
    postMessage([json, copy], copy ? [copy.buffer] : []);
  };
  return python.pyimport(module).main(post, python.toPy(data));
}
