// Answers from the copy that download.js keeps, so that the site works offline.
//
// Only the page itself can change. Every other file is in a folder named for its contents, so a
// page gets the files of its own build, wherever they come from.
"use strict";

const PATIENCE_MS = 2500; // for a newer page, on a poor connection

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = request.url.replace(/(index\.html)?([?#].*)?$/, "") === registration.scope;
  if (request.method === "GET") event.respondWith(isPage ? newestPage(request) : file(request));
});

async function newestPage(request) {
  const kept = await caches.match(registration.scope).catch(() => {});
  if (!kept) return fetch(request);
  const options = { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) };
  const newest = await fetch(registration.scope, options).catch(() => {});
  return newest?.ok && !newest.redirected ? newest : kept;
}

async function file(request) {
  return (await caches.match(request).catch(() => {})) ?? fetch(request);
}
