// The page's transport on a static site, where the app runs in a worker. See site_app.py.
//
// It takes the place of page/connection.js, and starts loading before the terminal is open.
"use strict";

const storedFile = new StoredFile();
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

function showProgress(words, share) {
  if (window.hasFailedToStart) return;
  document.getElementById("notice-words").textContent = words;
  document.getElementById("progress").value = share;
}

class Connection {
  static #download = new Download((received, total) => {
    showProgress(`Loading: ${megabytes(received)} of ${megabytes(total)} MB`, 0.8 * received / total);
  });

  #terminal;
  #listener;
  #app;
  #searcher;
  #hasDrawn = false;
  #hasSaved = false;

  /** `listener` has `onMessage(kind, ...values)`, `onConnected()` and `onProblem(words, isFinal)`. */
  constructor(terminal, listener) {
    [this.#terminal, this.#listener] = [terminal, listener];
    terminal.onData((keys) => this.press(keys));
    terminal.onResize(() => this.send("resize", { width: terminal.cols, height: terminal.rows }));
    addEventListener("hashchange", () => this.#hasDrawn && this.#followLink());
    if (window.hasFailedToStart) return;
    Connection.#download.files.then(
      (files) => this.#start(files),
      (error) => cannotStart(`Tercet could not be loaded (${error.message}). Check your connection.`),
    );
  }

  press(keys) {
    if (this.#hasDrawn) this.send("stdin", keys);
  }

  send(...message) {
    this.#app?.send(...message);
  }

  async #start(files) {
    showProgress("Starting Python…", 0.8);
    const stored = await storedFile.open(() => this.send("taken")).catch(() => {});
    const settings = {
      address: BUILD.address || SITE,
      tab: tabId(),
      size: [this.#terminal.cols, this.#terminal.rows],
      is_touch: hasTouchScreen(),
      stored,
    };
    this.#searcher = new Searcher(files, (...reply) => this.send("searched", ...reply));
    this.#app = new PythonWorker(
      files,
      "app.web.static.site_app",
      settings,
      (...message) => this.#hear(...message),
      (cause) => this.#stop(`This browser could not run Tercet. It said: ${cause}`),
    );
  }

  #hear(kind, ...values) {
    if (kind === "write") this.#terminal.write(values[0]);
    else if (kind === "ready") showProgress("Opening the menu…", 0.95);
    else if (kind === "drawn") this.#drawn();
    else if (kind === "save") this.#save(values[0]);
    else if (kind === "search") this.#searcher.ask(...values);
    else if (kind === "cancel") this.#searcher.cancel(values[0]);
    else if (kind === "ended") this.#stop(values[0]);
    else this.#listener.onMessage(kind, ...values);
  }

  #drawn() {
    this.#hasDrawn = true;
    element("progress").hidden = true;
    this.#listener.onConnected();
    this.#followLink();
    setTimeout(() => {
      if (this.#app) this.#searcher.start();
      Connection.#download.keep().catch((error) => console.warn("No offline copy:", error));
    }, 300); // after the menu has filled in
  }

  #followLink() {
    if (location.hash.length > 1) this.send("open", location.hash.slice(1));
    history.replaceState(null, "", location.pathname); // so that a reload stays where it is
  }

  async #save(bytes) {
    this.send("saved", await storedFile.save(bytes));
    if (!this.#hasSaved) navigator.storage?.persist?.().catch(() => {});
    this.#hasSaved = true;
  }

  #stop(words) {
    this.#app.end();
    this.#app = null;
    this.#searcher.end();
    element("progress").hidden = true;
    this.#listener.onProblem(words, true);
  }
}
