import { deleteDB, type IDBPDatabase, openDB } from 'idb';
import type { Match } from '../../../src/engine/core/match.js';
import { newIdentity } from '../../../src/storage/identity.js';
import { type SaveProblem, Saver, type StoredSettings } from '../../../src/storage/saver.js';
import { type StackedGame, stackedMatch } from '../../fixtures/stacked-games.js';

export const DATABASE = 'spider-table';

const cleanups: (() => unknown)[] = [];

/** What a table does with a saver, less the drawing. Two of them share only the browser's storage. */
export class Tab {
  readonly saver: Saver<unknown, object>;
  readonly told: (SaveProblem | 'recovered')[] = [];
  match!: Match;
  applied?: string;
  settings: StoredSettings = {};

  constructor(
    readonly stacked: StackedGame,
    key: string | null = 'table',
  ) {
    this.saver = new Saver(stacked.game, key ?? undefined, {
      replaced: (match) => (this.match = match),
      problem: (code) => this.told.push(code),
      recovered: () => this.told.push('recovered'),
      settings: (settings) => (this.settings = settings),
    });
    cleanups.push(() => this.close());
  }

  static async open(stacked: StackedGame, key?: string | null): Promise<Tab> {
    const tab = new Tab(stacked, key);
    tab.saver.connect();
    return Object.assign(tab, await tab.saver.load());
  }

  /** A tab whose new game has `count` moves saved. */
  static async playing(stacked: StackedGame, count: number, key?: string): Promise<Tab> {
    const tab = await Tab.open(stacked, key);
    await tab.begin().play(count).saver.saved;
    return tab;
  }

  get id(): string {
    return this.match.header.id!;
  }

  begin(match = stackedMatch(this.stacked, 0, newIdentity()), imported = false): this {
    this.match = match;
    this.saver.begin(match, { applied: 'attributes', imported });
    return this;
  }

  /** Plays on along the winning line. */
  play(count = 1): this {
    const { moveCount } = this.match;
    for (const move of this.stacked.line.slice(moveCount, moveCount + count)) this.match.play(move);
    return this;
  }

  async close(): Promise<void> {
    this.saver.disconnect();
    await outcome(this.saver.saved);
  }
}

export const outcome = (promise: Promise<unknown>): Promise<string> =>
  promise.then(
    () => 'resolved',
    () => 'rejected',
  );

export async function until(holds: () => boolean): Promise<void> {
  while (!holds()) await new Promise((resolve) => setTimeout(resolve));
}

/** Replaces a property of the browser's until the test ends, or the returned function is called. */
export function stub(target: object, name: string, replacement: PropertyDescriptor): () => void {
  const original = Object.getOwnPropertyDescriptor(target, name)!;
  const restore = (): void => void Object.defineProperty(target, name, original);
  Object.defineProperty(target, name, { configurable: true, ...replacement });
  cleanups.unshift(restore);
  return restore;
}

/** Calls `watcher` after each real call of a method, with the receiver and the result. */
export function watch<Target extends object>(
  target: Target,
  name: keyof Target & string,
  watcher: (receiver: Target, result: unknown) => void,
): () => void {
  const original = target[name] as (...values: unknown[]) => unknown;
  return stub(target, name, {
    value(this: Target, ...values: unknown[]) {
      const result = original.apply(this, values);
      watcher(this, result);
      return result;
    },
  });
}

/** Goes behind the store's back, as damage and other versions do. */
export async function directly<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB(DATABASE);
  return work(database).finally(() => database.close());
}

export type Rows = Record<string, [key: IDBValidKey, value: unknown][]>;

export function allRows(): Promise<Rows> {
  return directly(async (database) => {
    const rows: Rows = {};
    for (const table of database.objectStoreNames) {
      const values: unknown[] = await database.getAll(table);
      rows[table] = (await database.getAllKeys(table)).map((key, index) => [key, values[index]]);
    }
    return rows;
  });
}

/** Closes every tab and empties the browser's storage. */
export async function freshDevice(): Promise<void> {
  for (const cleanup of cleanups.splice(0)) await cleanup();
  await deleteDB(DATABASE);
}

// Test files share one browser, and an earlier one may have left rows behind.
before(freshDevice);
