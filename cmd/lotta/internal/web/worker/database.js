// IndexedDB, for results and checkpoints. Package storage sets the format, and copes with any failure.

const NAME = "lotta.1.store";
const RECORDS = "records";

/**
 * Opens the database afresh each time, as phones close the connections of a page that sleeps.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(records: IDBObjectStore) => IDBRequest<T>} operation
 * @returns {Promise<T>}
 */
async function transact(mode, operation) {
  const opening = indexedDB.open(NAME);
  opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore(RECORDS));
  await settled(opening, "success", "error");
  try {
    const transaction = opening.result.transaction(RECORDS, mode);
    const request = operation(transaction.objectStore(RECORDS));
    await settled(transaction, "complete", "abort");
    return request.result;
  } finally {
    opening.result.close();
  }
}

/** @type {(target: EventTarget, success: string, failure: string) => Promise<Event>} */
const settled = (target, success, failure) =>
  new Promise((resolve, reject) => {
    target.addEventListener(success, resolve);
    target.addEventListener(failure, reject);
  });

/** @type {(name: string) => Promise<unknown>} */
export const get = (name) => transact("readonly", (records) => records.get(name));

/** @type {(name: string, value: Uint8Array) => Promise<unknown>} */
export const put = (name, value) => transact("readwrite", (records) => records.put(value, name));

/** @type {(name: string) => Promise<unknown>} */
export const remove = (name) => transact("readwrite", (records) => records.delete(name));
