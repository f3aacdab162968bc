import { committed, inTime, NAME, openDatabase, query, TABLES } from './database.js';

type Table = (typeof TABLES)[number];
export type Item = string | number;
export type Entry<Value = unknown> = readonly [item: Item, value: Value];
/** Every key has two parts, such as a game and an id, or an id and an event's number. */
export type Row = readonly [table: Table, group: string, item: Item, value: unknown];

/** Whether this is a `DOMException`, or any error, of that name. */
export const hasName = (error: unknown, name: string): boolean => (error as Error | null)?.name === name;

/** An array sorts after every item. */
const rangeOf = (group: string, from: Item = 0, to?: Item): IDBKeyRange =>
  IDBKeyRange.bound([group, from], [group, to ?? []]);

/** Rows in IndexedDB or, where that is not wanted or not allowed, in memory. */
export class Store {
  /** Why the database would not open, if that is the reason for keeping rows in memory. */
  refusal?: Error;

  #memory?: Map<string, Map<Item, unknown>>;
  #database?: Promise<IDBDatabase>;
  #hasOpened = false;
  /** Reads and writes under way. */
  #users = 0;
  #channel?: BroadcastChannel;
  #listener?: (id?: string) => void;

  constructor(inMemory = false) {
    if (inMemory) this.#memory = new Map();
  }

  async get<Value = unknown>(table: Table, group: string, item: Item): Promise<Value | undefined> {
    return (await this.read<Value>(table, group, item, item))[0]?.[1];
  }

  /** The rows of a group: all, those from an item on, or with `to` that item alone. */
  read<Value = unknown>(table: Table, group: string, from: Item = 0, to?: Item): Promise<Entry<Value>[]> {
    return this.#run(
      async (database) => {
        const range = rangeOf(group, from, to);
        const both = (store: IDBObjectStore): IDBRequest[] => [store.getAllKeys(range), store.getAll(range)];
        const [keys, values] = (await query(database, table, both)) as [Item[][], Value[]];
        return keys.map((key, index) => [key[1], values[index]]);
      },
      (memory) =>
        [...(memory.get(table + group) ?? [])].filter(([item]) =>
          to === undefined ? !(item < from) : item === to,
        ) as Entry<Value>[],
    );
  }

  count(table: Table, group: string): Promise<number> {
    return this.#run(
      async (database) =>
        (await query(database, table, (store) => [store.count(rangeOf(group))]))[0] as number,
      (memory) => memory.get(table + group)?.size ?? 0,
    );
  }

  /** All or nothing. Headers and events are only ever added: a taken key is a `ConstraintError`. */
  write(rows: readonly Row[]): Promise<unknown> {
    return this.#run<unknown>(
      (database) => {
        const transaction = database.transaction(TABLES, 'readwrite');
        try {
          for (const [table, group, item, value] of rows) {
            const method = table === 'events' || table === 'matches' ? 'add' : 'put';
            transaction.objectStore(table)[method](value, [group, item]);
          }
        } catch (error) {
          transaction.abort();
          throw error;
        }
        // Committing at once lets a write made as the page closes land.
        transaction.commit();
        return committed(transaction);
      },
      (memory) => {
        for (const [table, group, item, value] of rows) {
          memory.set(table + group, (memory.get(table + group) ?? new Map<Item, unknown>()).set(item, value));
        }
      },
      false,
    );
  }

  /** Tells other stores, and with `alsoThis` this one, to catch up with one match or else everything. */
  announce(id?: string, alsoThis = false): void {
    const channel = (!alsoThis && this.#channel) || this.#newChannel();
    channel?.postMessage(id);
    if (channel !== this.#channel) channel?.close();
  }

  /** Keeps the connection open and hears announcements. Without a listener, it lets go of both. */
  listen(listener?: (id?: string) => void): void {
    this.#listener = listener;
    this.#channel?.close();
    this.#channel = listener && this.#newChannel();
    if (this.#channel) this.#channel.onmessage = ({ data }: MessageEvent<string>): void => listener?.(data);
    this.#closeIfIdle();
  }

  #newChannel(): BroadcastChannel | undefined {
    try {
      return this.#memory ? undefined : new BroadcastChannel(NAME);
    } catch {
      return undefined;
    }
  }

  async #run<Result>(
    inDatabase: (database: IDBDatabase) => Promise<Result>,
    inMemory: (memory: Map<string, Map<Item, unknown>>) => Result,
    mayRepeat = true,
  ): Promise<Result> {
    this.#users++;
    try {
      for (let isRetry = false; ; isRetry = true) {
        if (this.#memory) return inMemory(this.#memory);
        const opening = (this.#database ??= openDatabase());
        try {
          const database = await inTime(opening);
          this.#hasOpened = true;
          return await inDatabase(database);
        } catch (error) {
          if (hasName(error, 'ConstraintError') || hasName(error, 'TimeoutError')) throw error;
          // A connection can be lost without a word, and the rows with it: open afresh and look again.
          if (this.#database === opening) this.#close();
          this.#listener?.();
          if (this.#hasOpened && (isRetry || !mayRepeat)) throw error;
          if (isRetry) {
            this.#memory ??= new Map();
            this.refusal = error as Error;
          }
        }
      }
    } finally {
      this.#users--;
      this.#closeIfIdle();
    }
  }

  #closeIfIdle(): void {
    if (!this.#listener && !this.#users) this.#close();
  }

  #close(): void {
    this.#database?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.#database = undefined;
  }
}
