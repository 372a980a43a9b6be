// Keeps the store's file in IndexedDB, in pieces, so that a move writes only those that changed.
//
// The tab that was opened last owns the file. Each write checks that in its own transaction, so
// an older tab can never overwrite a newer one's games.
"use strict";

const PIECE_BYTES = 32768;

class StoredFile {
  #name = `tercet ${new URL(SITE).pathname}`; // sites on one host keep their games apart
  #owner = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  #database = null;
  #kept = null; // the bytes in storage, once they are known
  #otherTabs;

  /** Takes the file over, and returns its bytes. `onTaken` is called if another tab does so. */
  async open(onTaken) {
    const pieces = await this.#transaction(async (store) => {
      store.put(this.#owner, "owner");
      return resultOf(store.getAll(IDBKeyRange.bound(0, Infinity)));
    });
    this.#kept = new Uint8Array(await new Blob(pieces).arrayBuffer());
    this.#otherTabs = new BroadcastChannel(this.#name);
    this.#otherTabs.onmessage = async () => (await this.#isTaken()) && onTaken();
    this.#otherTabs.postMessage("taken");
    return this.#kept;
  }

  /** Stores the file. Returns "", or why it could not: "refused", "full" or "taken". */
  async save(bytes) {
    if (!this.#kept) return "refused"; // what could not be read must not be overwritten
    try {
      const problem = await this.#transaction((store) => this.#write(store, bytes));
      if (!problem) this.#kept = bytes;
      return problem;
    } catch (error) {
      return error?.name === "QuotaExceededError" ? "full" : "refused";
    }
  }

  async #write(store, bytes) {
    const owner = await resultOf(store.get("owner"));
    if (owner && owner !== this.#owner) return "taken";
    const kept = owner ? this.#kept : new Uint8Array(); // the browser's data has been cleared
    const count = Math.ceil(bytes.length / PIECE_BYTES);
    store.put(this.#owner, "owner");
    store.delete(IDBKeyRange.bound(count, Infinity));
    for (let index = 0; index < count; index += 1) {
      const piece = pieceOf(bytes, index);
      if (!isSame(piece, pieceOf(kept, index))) store.put(piece.slice(), index);
    }
    return "";
  }

  // Two tabs that open together each hear of the other, and only one of them has lost.
  #isTaken() {
    return this.#transaction(async (store) => (await resultOf(store.get("owner"))) !== this.#owner);
  }

  /** Returns what `work` returns, once its changes are all on the disk. Else none of them is. */
  async #transaction(work) {
    let transaction;
    try {
      this.#database ??= await this.#connect();
      transaction = this.#database.transaction("file", "readwrite", { durability: "strict" });
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return (await Promise.all([work(transaction.objectStore("file")), ended]))[0];
    } catch (error) {
      this.#disconnect(); // a browser may drop the connection, so the next try makes a new one
      try {
        transaction?.abort();
      } catch {} // it has ended already
      throw error;
    }
  }

  async #connect() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("file");
    const database = await resultOf(request);
    database.onclose = database.onversionchange = () => this.#disconnect();
    return database;
  }

  #disconnect() {
    this.#database?.close();
    this.#database = null;
  }
}

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function pieceOf(bytes, index) {
  return bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
}

function isSame(first, second) {
  if (first.length !== second.length) return false;
  for (let at = 0; at < first.length; at += 1) if (first[at] !== second[at]) return false;
  return true;
}
