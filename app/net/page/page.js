// Sizes textual-serve's terminal to the window, adds keys for touch, and reconnects.
"use strict";

const STAY_AWAY = 4000; // as in browsers.py
const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  escape: "\x1b",
  help: "\x1bOP",
};
const startTerminal = window.onload;
const element = (id) => document.getElementById(id);
let socket;

function tell(words, canComeBack) {
  element("notice").hidden = !words;
  element("notice").firstElementChild.textContent = words;
  element("again").hidden = !canComeBack;
}

async function reloadOnceTheHostAnswers() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer?.ok) location.reload();
  else setTimeout(reloadOnceTheHostAnswers, 1500);
}

// The terminal keeps its socket to itself, so this is the way to hear of it.
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    socket = this;
    this.addEventListener("message", () => tell(""), { once: true });
    this.addEventListener("close", ({ code, reason }) => {
      if (code === STAY_AWAY && reason) return tell(reason, true);
      tell("The connection is lost. Trying again…");
      setTimeout(reloadOnceTheHostAnswers, 1000);
    });
  }

  send(message) {
    if (this.readyState === this.OPEN) super.send(message);
  }
};

// The terminal does without this where it is missing. With it, a browser that only imitates a
// phone's dense screen draws everything at twice the size.
delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

function fontSize() {
  const { clientWidth: width, clientHeight: height } = element("terminal");
  // Held upright, a narrower window gets the stacked layout, and so larger letters.
  const [columns, rows] = height > 1.2 * width ? [64, 40] : [80, 24];
  const pen = document.createElement("canvas").getContext("2d");
  for (let size = 20; size > 5; size -= 0.25) {
    pen.font = `${size}px "Roboto Mono"`;
    const letter = pen.measureText("W");
    const line = Math.ceil(letter.fontBoundingBoxAscent + letter.fontBoundingBoxDescent);
    if (columns * letter.width <= width && rows * line <= height) return size;
  }
  return 5;
}

function addTouchKeys() {
  const typing = document.querySelector(".xterm-helper-textarea");
  if (matchMedia("(pointer: coarse)").matches) typing.inputMode = "none"; // until asked for
  else typing.focus();
  element("keyboard").onclick = () => {
    typing.inputMode = typing.inputMode === "none" ? "text" : "none";
    typing.blur();
    typing.focus();
  };
  for (const button of document.querySelectorAll("[data-key]")) {
    button.onclick = () => socket.send(JSON.stringify(["stdin", KEYS[button.dataset.key]]));
  }
}

window.onload = async (event) => {
  await document.fonts.load('16px "Roboto Mono"').catch(() => null);
  history.replaceState(null, "", location.pathname); // the terminal would obey a query
  const visit = sessionStorage.getItem(location.pathname) ? "again" : "first";
  sessionStorage.setItem(location.pathname, "visited");
  const terminal = element("terminal");
  terminal.dataset.sessionWebsocketUrl = `${location.href.replace(/^http/, "ws")}/terminal/${visit}`;
  terminal.dataset.fontSize = fontSize();
  startTerminal(event);
  addTouchKeys();
  element("again").onclick = () => location.reload();
  // The letters cannot change size in place. The game is saved, and comes back after a reload.
  const refit = () => {
    const typing = document.querySelector(".xterm-helper-textarea").inputMode === "text";
    if (!typing && Math.abs(fontSize() - terminal.dataset.fontSize) >= 1) location.reload();
  };
  let settling;
  addEventListener("resize", () => {
    clearTimeout(settling);
    settling = setTimeout(refit, 400);
  });
};
