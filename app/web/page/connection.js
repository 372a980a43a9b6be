// Keeps the page connected to its app on the host, and says why whenever it is not.
"use strict";

const STAY_AWAY = 4000; // as in browsers.py
const HOST_CLOSED = 4001; // as in protocol.py
const GAVE_UP = 4002; // this page has stopped waiting for an answer, and will connect again
const PING_MS = 4000;
const ANSWER_MS = 6000;
const RETRY_MS = 1500;
const MOST_BYTES = 90000; // a little under the host's limit for one message
const PROBLEMS = {
  lost: "The connection to the host is lost. Your games are kept. Trying again…",
  silent: "The host is not answering. Your games are kept. Trying again…",
  gone: "This link no longer works. Ask your friend for a new one.",
  busy: "The host is full. Trying again…",
  noSocket:
    "The host answers, but a WebSocket to it does not open. If it is behind a proxy, that must " +
    "pass the Upgrade and Connection headers. Trying again…",
};

class Connection {
  #terminal;
  #listener;
  #socket;
  #timer;
  #tab = tabId();
  #failures = 0; // of sockets in a row that never opened
  #hostHasQuit = false;
  #isNewPage = true; // until a socket has opened

  /** `listener` has `onMessage(kind, ...values)`, `onConnected()` and `onProblem(words, isFinal)`. */
  constructor(terminal, listener) {
    [this.#terminal, this.#listener] = [terminal, listener];
    terminal.onData((keys) => this.press(keys));
    terminal.onResize(() => this.#sendSize());
    this.#connect();
  }

  press(keys) {
    this.send("stdin", keys);
  }

  send(...message) {
    const text = JSON.stringify(message);
    if (new Blob([text]).size > MOST_BYTES) alert("That is too long to paste into Tercet.");
    else if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  #sendSize() {
    this.send("resize", { width: this.#terminal.cols, height: this.#terminal.rows });
  }

  #connect() {
    const link = `${location.origin.replace(/^http/, "ws")}${location.pathname}`;
    const base = location.href.replace(/\/[^/]*$/, "");
    const { cols: width, rows: height } = this.#terminal;
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const offset = new Date().getTimezoneOffset();
    const query = new URLSearchParams({ width, height, base, zone, offset });
    if (this.#isNewPage) query.set("loaded", "");
    if (hasTouchScreen()) query.set("touch", "");
    const socket = (this.#socket = new WebSocket(`${link}/terminal/${this.#tab}?${query}`));
    let hasDrawn = false;
    this.#failures += 1;
    this.#expectAnswer();
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      [this.#failures, this.#hostHasQuit, this.#isNewPage] = [0, false, false];
      this.#sendSize();
      this.#pingLater();
    };
    socket.onmessage = ({ data }) => {
      this.#pingLater();
      if (typeof data === "string") return this.#listener.onMessage(...JSON.parse(data));
      this.#terminal.write(new Uint8Array(data));
      if (!hasDrawn) this.#listener.onConnected();
      hasDrawn = true;
    };
    socket.onclose = ({ code, reason }) => {
      clearTimeout(this.#timer);
      if (code === STAY_AWAY && reason) return this.#listener.onProblem(reason, true);
      if (code === HOST_CLOSED) {
        this.#listener.onProblem(reason, false);
        this.#hostHasQuit = true;
      }
      this.#report(this.#failures > 2 ? PROBLEMS.noSocket : PROBLEMS.lost);
      setTimeout(() => this.#reconnect(), this.#failures > 1 ? RETRY_MS : 200);
    };
  }

  // A script cannot see the WebSocket's own pings, so the page has a heartbeat of its own.
  #pingLater() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.send("ping");
      this.#expectAnswer();
    }, PING_MS);
  }

  #expectAnswer() {
    this.#timer = setTimeout(() => {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close(GAVE_UP);
      this.#report(PROBLEMS.silent);
      this.#reconnect();
    }, ANSWER_MS);
  }

  // A WebSocket that is refused does not say why, so ask over HTTP first.
  async #reconnect() {
    const address = `${location.pathname}/check?origin=${encodeURIComponent(location.origin)}`;
    const answer = await fetch(address, { signal: AbortSignal.timeout(ANSWER_MS) }).catch(() => {});
    const problem = answer?.ok && (await answer.text().catch(() => ""));
    if (problem) return this.#listener.onProblem(problem, true);
    if (answer?.ok) return this.#connect();
    if (answer?.status === 404) this.#report(PROBLEMS.gone);
    if (answer?.status === 503) this.#report(PROBLEMS.busy);
    this.#failures = 0;
    setTimeout(() => this.#reconnect(), RETRY_MS);
  }

  #report(problem) {
    if (!this.#hostHasQuit) this.#listener.onProblem(problem, false);
  }
}
