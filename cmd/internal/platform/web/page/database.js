// The player's files in IndexedDB, in the format that docs/files.md gives.
//
// Tabs take turns to write. A write proves that its turn still lasts by adding the next turn's key and deleting it
// again. It thus needs no answer before it commits, and is stored even if the tab closes right after.

/** @typedef {{name: string, offset: number, data: Uint8Array | null, time: number, serial?: number}} Block */

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {() => void} changed is called when another tab has written, or has taken the turn */
async function openDatabase(changed) {
  const opening = indexedDB.open("tetrad", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("blocks", { keyPath: ["name", "offset"] }).createIndex("serial", "serial");
    opening.result.createObjectStore("turns");
  };
  const database = await answer(opening);
  const tabs = new BroadcastChannel("tetrad files");
  tabs.onmessage = changed;
  // serial is that of the last block that this tab has read or written, and turn the last that it has taken.
  let serial = 0;
  let turn = -1;

  /** @type {(transaction: IDBTransaction) => Promise<void>} */
  const stored = (transaction) =>
    new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(tabs.postMessage(null));
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    });

  return {
    /** @returns {Promise<Block[]>} the blocks that are new to this tab, in the order in which they were written */
    async read() {
      const blocks = await answer(database.transaction("blocks").objectStore("blocks").index("serial").getAll(IDBKeyRange.lowerBound(serial, true)));
      serial = blocks.at(-1)?.serial ?? serial;
      return blocks;
    },

    async takeTurn() {
      const transaction = database.transaction("turns", "readwrite");
      const latest = await answer(transaction.objectStore("turns").count());
      if (latest !== turn) {
        transaction.objectStore("turns").add(0, latest + 1);
        await stored(transaction);
        turn = latest + 1;
      }
    },

    /** @param {Block[]} blocks are all stored, or none. A ConstraintError says that another tab has the turn. */
    async write(blocks) {
      const transaction = database.transaction(["blocks", "turns"], "readwrite", { durability: "strict" });
      const before = serial;
      try {
        transaction.objectStore("turns").add(0, turn + 1);
        transaction.objectStore("turns").delete(turn + 1);
        for (const block of blocks) {
          transaction.objectStore("blocks").delete(IDBKeyRange.bound([block.name, block.offset], [block.name, Infinity], true));
          transaction.objectStore("blocks").put({ ...block, serial: ++serial });
        }
        transaction.commit();
      } catch (error) {
        serial = before;
        transaction.abort();
        throw error;
      }
      await stored(transaction).catch((error) => {
        serial = Math.min(serial, before);
        throw error;
      });
    },
  };
}

Object.assign(globalThis, { openTetradDatabase: openDatabase });
