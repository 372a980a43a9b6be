// Downloads Python and the app, and keeps a copy of the whole build for playing offline.
"use strict";

/** From the builder: the build's `folder`, its `packed` files' sizes, `others` and `address`. */
const BUILD = JSON.parse(document.getElementById("build").textContent);
const SITE = new URL(".", location.href).href;

const inBuild = (name) => `${SITE}${BUILD.folder}/${name}`;

class Download {
  /** A promise of the workers' files, as blobs by name. */
  files;
  #packed = new Map(); // as they came, by address
  #received = 0;
  #onProgress;

  /** `onProgress` gets the bytes received so far, and the bytes in all. */
  constructor(onProgress) {
    const total = Object.values(BUILD.packed).reduce((sum, size) => sum + size);
    this.#onProgress = () => onProgress(this.#received, total);
    const entries = Object.keys(BUILD.packed).map(async (name) => [name, await this.#get(name)]);
    this.files = Promise.all(entries).then(Object.fromEntries);
  }

  /** Keeps this build in place of any other. Fails where there is no HTTPS, or no room. */
  async keep() {
    const [prefix, packed] = [`tercet ${SITE} `, this.#packed];
    this.#packed = null;
    await navigator.serviceWorker.register("service-worker.js");
    const cache = await caches.open(prefix + BUILD.folder);
    if (!(await cache.match(SITE))) {
      try {
        for (const [address, blob] of packed) await cache.put(address, new Response(blob));
        await cache.addAll(BUILD.others.map(inBuild));
        await cache.put(SITE, await cache.match(inBuild("index.html"))); // last: it needs the rest
      } catch (error) {
        await caches.delete(prefix + BUILD.folder); // leave the room for saved games
        throw error;
      }
    }
    for (const name of await caches.keys()) {
      if (name.startsWith(prefix) && name !== prefix + BUILD.folder) await caches.delete(name);
    }
  }

  // The files are compressed already, since a bare file server would not do it.
  async #get(name) {
    const address = inBuild(`${name}.bin`);
    const response = await fetch(address);
    if (!response.ok) throw new Error(`the site answered ${response.status}`);
    const pieces = [];
    const counter = new TransformStream({
      transform: (piece, stream) => {
        pieces.push(piece);
        this.#received += piece.length;
        this.#onProgress();
        stream.enqueue(piece);
      },
    });
    const bytes = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    const type = name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    const blob = await new Response(bytes, { headers: { "Content-Type": type } }).blob();
    this.#packed.set(address, new Blob(pieces));
    return blob;
  }
}
