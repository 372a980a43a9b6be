// Checks the page's Searcher against workers that are stand-ins, and a clock that is one too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

const [workers, replies] = [[], []];
let [now, timer] = [0, null];
class Worker {
  got = [];
  constructor() { workers.push(this); }
  postMessage(message) { if (typeof message === "string") this.got.push(JSON.parse(message)[0]); }
  terminate() { this.hasEnded = true; }
  say(...message) { this.onmessage({ data: [JSON.stringify(message)] }); }
  fail() { this.onerror({ preventDefault() {} }); }
}
const source = readFileSync(new URL("../../app/web/static/scripts/workers.js", import.meta.url));
const Searcher = runInNewContext(`${source}; Searcher`, {
  Worker,
  URL: { createObjectURL() {} },
  console: { error() {} },
  performance: { now: () => (now += 900) },
  setTimeout: (then) => (timer = then),
  clearTimeout: () => (timer = null),
});
const searcher = new Searcher({}, (id, kind) => replies.push(`${id} ${kind}`));

// A worker that is still starting is never replaced, and never gets a cancelled request.
searcher.ask(1, ["one"]);
searcher.cancel(1);
searcher.ask(2, ["two"]);
workers[0].say("ready");
assert.deepEqual([workers.length, workers[0].got, timer], [1, ["two"], null]);

// A cancelled search that ends in time keeps its worker, and one that does not loses it.
searcher.cancel(2);
searcher.ask(3, ["three"]);
workers[0].say("answer", null);
assert.deepEqual([workers[0].got, timer], [["two", "three"], null]);
searcher.cancel(3);
searcher.ask(4, ["four"]);
timer();
assert.ok(workers[0].hasEnded);

// A worker that cannot start fails the request that waited for it, and is not started for ever.
workers[1].fail();
assert.deepEqual([workers.length, replies], [2, ["2 answer", "4 died"]]);
