// The page's side of the two workers: the app's, and the one that searches for it.
"use strict";

/** Runs a module in python.js. `onMessage` gets a message's kind and values, and then any bytes. */
class PythonWorker {
  #worker;

  constructor(files, module, data, onMessage, onFailure) {
    const script = URL.createObjectURL(files["python.js"]);
    this.#worker = new Worker(script, { type: "module" });
    this.#worker.onmessage = ({ data: [json, bytes] }) => onMessage(...JSON.parse(json), bytes);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      console.error(event.message);
      this.end();
      const cause = event.message?.split("\n").findLast((line) => line.includes("Error"));
      onFailure(cause ?? "its worker did not start");
    };
    this.#worker.postMessage({ files, module, data });
  }

  send(...message) {
    this.#worker.postMessage(JSON.stringify(message));
  }

  end() {
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
  }
}

/** Passes the app's requests to the search worker, one at a time. See search.py. */
class Searcher {
  #files;
  #reply;
  #worker = null;
  #startMs = 0; // how long this worker took to start, or 0 while it is starting
  #running = null; // a request's id
  #next = null;
  #ending;

  constructor(files, reply) {
    [this.#files, this.#reply] = [files, reply];
  }

  start() {
    const began = performance.now();
    const hear = (kind, value) => {
      if (kind === "ready") this.#startMs = performance.now() - began;
      else this.#reply(this.#running, kind, value);
      if (kind !== "progress") this.#runNext();
    };
    const fail = () => {
      if (this.#running === null) [this.#running, this.#next] = [this.#next?.id, null];
      this.#reply(this.#running, "died", null);
      this.#replace();
    };
    this.#worker ??= new PythonWorker(this.#files, "app.web.static.search", null, hear, fail);
  }

  ask(id, request) {
    this.#next = { id, request };
    if (this.#running === null) this.#runNext();
  }

  // A search cannot be interrupted. Most end sooner than a new worker would start, so wait that long.
  cancel(id) {
    if (this.#next?.id === id) this.#next = null;
    if (this.#running === id) this.#ending = setTimeout(() => this.#replace(), this.#startMs);
  }

  end() {
    clearTimeout(this.#ending);
    this.#worker?.end();
    [this.#worker, this.#startMs] = [null, 0];
  }

  #replace() {
    this.end();
    this.#runNext();
  }

  #runNext() {
    clearTimeout(this.#ending);
    this.#running = null;
    if (!this.#next) return;
    if (!this.#startMs) return this.start();
    this.#worker.send(...this.#next.request);
    [this.#running, this.#next] = [this.#next.id, null];
  }
}
