/** Names both the database and the channel between tabs. */
export const NAME = 'spider-table';
export const TABLES = ['matches', 'events', 'summaries', 'tables', 'settings'] as const;

/** An open request can wait for ever, in Safari or behind another program's upgrade. */
const OPEN_WITHIN_TICKS = 10;
const TICK_MS = 500;

/** The connection closes when a newer version asks, so that an old tab never blocks an upgrade. */
export function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = (): void => TABLES.forEach((table) => request.result.createObjectStore(table));
    request.onerror = (): void => reject(request.error);
    request.onsuccess = (): void => {
      const { result: database } = request;
      database.onversionchange = (): void => database.close();
      resolve(database);
    };
  });
}

/** It counts ticks and not time, so that a page that was busy or frozen does not blame the database. */
export function inTime<Value>(opening: Promise<Value>): Promise<Value> {
  let timer: ReturnType<typeof setInterval>;
  return new Promise<Value>((resolve, reject) => {
    let ticks = 0;
    timer = setInterval(
      () => ++ticks < OPEN_WITHIN_TICKS || reject(new DOMException(NAME, 'TimeoutError')),
      TICK_MS,
    );
    opening.then(resolve, reject);
  }).finally(() => clearInterval(timer));
}

/** Resolves once the transaction is committed. Rejects with the error of the request that failed, or else its own. */
export function committed(transaction: IDBTransaction): Promise<unknown> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onerror = transaction.onabort = ({ target }): void =>
      reject((target as IDBRequest).error ?? new DOMException(NAME, 'AbortError'));
  });
}

/** The results of the requests that `ask` makes of one table. */
export async function query(
  database: IDBDatabase,
  table: string,
  ask: (store: IDBObjectStore) => IDBRequest[],
): Promise<unknown[]> {
  const transaction = database.transaction(table);
  const requests = ask(transaction.objectStore(table));
  await new Promise((resolve, reject) => {
    // Requests finish in order, and waiting for the commit too would cost a round trip.
    requests[requests.length - 1].onsuccess = resolve;
    committed(transaction).catch(reject);
  });
  return requests.map(({ result }): unknown => result);
}
