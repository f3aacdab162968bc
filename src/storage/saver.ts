import { InvalidInput } from '../engine/core/errors.js';
import type { Game } from '../engine/core/game.js';
import type { Match } from '../engine/core/match.js';
import { Journal, sequelOf } from './journal.js';
import { hasName, type Row, Store } from './store.js';

export type SaveProblem =
  'storage-blocked' | 'save-failed' | 'race-lost' | 'damaged-game' | 'newer-game' | 'newer-storage';
export type StoredSettings = Readonly<Record<string, unknown>>;

interface SaverListener<State, Options> {
  /** The log was reloaded, after a lost race or up to a damaged row. */
  replaced(match: Match<State, Options>): void;
  /** Called once for each spell of trouble. */
  problem(code: SaveProblem): void;
  /** Saving has caught up. */
  recovered(): void;
  /** Another table or tab changed the settings. */
  settings(settings: StoredSettings): void;
}

const RETRY_MS = 3000;

/** A newer release has upgraded the database, so this one can never open it again. */
const isOutdated = (error: unknown): boolean => hasName(error, 'VersionError');

/** Keeps one table's game in play, and the settings, in step with the store and so with other tabs. */
export class Saver<State, Options> {
  readonly store: Store;

  readonly #game: Game<State, Options>;
  readonly #key: string;
  readonly #listener: SaverListener<State, Options>;
  /** Journals with something to read or write, oldest first. */
  readonly #queue = new Set<Journal<State, Options>>();
  #current?: Journal<State, Options>;
  #unsubscribe?: () => void;
  /** The attributes that chose the game in play, as the table spells them. */
  #applied = '';
  /** The journal that the table's row has yet to name as its game in play. */
  #claim?: Journal<State, Options>;
  /** Changed settings that have yet to be written. */
  #patch?: StoredSettings;
  #settingsAreStale = false;
  #draining?: Promise<void>;
  #isFailing = false;
  #isConnected = false;
  #retry?: ReturnType<typeof setTimeout>;

  /** Without a key it keeps everything in memory and touches no browser storage. */
  constructor(game: Game<State, Options>, key: string | undefined, listener: SaverListener<State, Options>) {
    this.store = new Store(key === undefined);
    this.#game = game;
    this.#key = key ?? '';
    this.#listener = listener;
  }

  /** The settings and the game in play, which it then follows. It never rejects. */
  async load(): Promise<{ match?: Match<State, Options>; applied?: string; settings: StoredSettings }> {
    let settings: StoredSettings = {};
    let table: { id: string; applied: string } | undefined;
    try {
      [settings, table] = await Promise.all([
        this.#readSettings(),
        this.store.get<typeof table>('tables', this.#game.name, this.#key),
      ]);
      if (this.store.refusal) throw this.store.refusal;
      const journal =
        table && (await this.#replay(await Journal.open(this.store, this.#game, `${table.id}`)));
      // A game begun in the meantime stays the game in play.
      if (journal && !this.#current) {
        if (journal.id !== table?.id) this.#claim = journal;
        this.#follow(journal, table?.applied);
        return { match: journal.match, applied: this.#applied, settings };
      }
    } catch (error) {
      this.#report(error);
    }
    return { settings };
  }

  /** Makes `match`, which needs an id, the game in play. Moves that it has now may be marked as imported. */
  begin(match: Match<State, Options>, how: { applied: string; imported?: boolean }): void {
    const queued = [...this.#queue].find((journal) => journal.match === match);
    this.#claim = queued ?? new Journal(this.store, match, how.imported ? match.tally.move : 0);
    this.#follow(this.#claim, how.applied);
  }

  /** Resolves once all so far is committed. Rejects if a write fails or loses to another tab. */
  get saved(): Promise<void> {
    return this.#flush();
  }

  /** Asked while an event is being added: whether it is one that another tab stored. */
  get isCatchingUp(): boolean {
    const journal = this.#current;
    return !!journal && journal.match.events.length <= journal.stored;
  }

  saveSettings(patch: StoredSettings): void {
    this.#patch = { ...this.#patch, ...patch };
    void this.#flush();
  }

  /** Listens to other tabs, and catches up with what they did meanwhile. */
  connect(): void {
    this.#isConnected = true;
    this.store.listen((id) => this.#hear(id));
    this.#hear();
  }

  /** Pending writes finish; after them no channel, timer or connection is left. */
  disconnect(): void {
    this.#isConnected = false;
    this.store.listen();
    void this.#flush();
  }

  #hear(id?: string): void {
    const journal = this.#current;
    if (!journal || (id && id !== journal.id)) return;
    this.#settingsAreStale ||= !id;
    journal.isStale = true;
    this.#enqueue(journal);
  }

  #follow(journal: Journal<State, Options>, applied = this.#applied): void {
    this.#unsubscribe?.();
    this.#current = journal;
    this.#applied = applied;
    this.#unsubscribe = journal.match.subscribe(({ type }) => {
      if (this.isCatchingUp) return;
      if (type !== 'undo') journal.noteWin();
      // Of two tabs with different games, the one last played in is resumed. Hiding a tab is not playing.
      if (type !== 'time') this.#claim = journal;
      this.#enqueue(journal);
    });
    this.#enqueue(journal);
  }

  #enqueue(journal: Journal<State, Options>): void {
    this.#queue.add(journal);
    void this.#flush();
  }

  #flush(): Promise<void> {
    clearTimeout(this.#retry);
    // It starts a moment later, so that the moves of one gesture share a transaction.
    this.#draining ??= Promise.resolve().then(() => this.#drain());
    this.#draining.catch(() => undefined);
    return this.#draining;
  }

  async #drain(): Promise<void> {
    let hasLost = false;
    try {
      for (let failures = 0; this.#queue.size || this.#patch || this.#settingsAreStale;) {
        const [journal] = this.#queue;
        try {
          if (!journal) await this.#syncSettings();
          else if (!journal.isStale || (await journal.catchUp())) await this.#commit(journal);
          else hasLost = (await this.#giveWay(journal)) || hasLost;
        } catch (error) {
          const isRace = hasName(error, 'ConstraintError');
          journal?.doubt(isRace);
          // The first failure may be only a dropped connection, which the next try reopens.
          if (!isRace && failures++) throw error;
        }
      }
      if (this.store.refusal) throw this.store.refusal;
    } catch (error) {
      clearTimeout(this.#retry);
      if (this.#isConnected && !this.store.refusal && !isOutdated(error))
        this.#retry = setTimeout(() => void this.#flush(), RETRY_MS);
      this.#report(error);
      throw error;
    } finally {
      this.#draining = undefined;
    }
    if (this.#isFailing) {
      this.#isFailing = false;
      this.#listener.recovered();
    }
    if (hasLost) throw new Error('another tab moved first');
  }

  async #commit(journal: Journal<State, Options>): Promise<void> {
    const table: Row = ['tables', this.#game.name, this.#key, { id: journal.id, applied: this.#applied }];
    const claims = this.#claim === journal;
    await journal.commit(claims ? [table] : []);
    if (journal.isStale || journal.stored < journal.match.events.length) return;
    if (claims && this.#claim === journal) this.#claim = undefined;
    if (this.#claim !== journal) this.#queue.delete(journal);
  }

  /** Takes the stored log in place of the journal's. True if that cost the player anything but a clock reading. */
  async #giveWay(journal: Journal<State, Options>): Promise<boolean> {
    const fresh = await this.#replay(journal.copy(journal.id, []));
    const hasLost = journal.match.events.slice(journal.stored).some(({ type }) => type !== 'time');
    this.#queue.delete(journal);
    if (journal === this.#current) {
      this.#claim = fresh;
      this.#follow(fresh);
      this.#listener.replaced(fresh.match);
    }
    if (hasLost) this.#listener.problem('race-lost');
    return hasLost;
  }

  /** Reads a log. If it is damaged, its rows are left alone and its good part goes on under a new id. */
  async #replay(journal: Journal<State, Options>): Promise<Journal<State, Options>> {
    if (await journal.catchUp()) return journal;
    this.#listener.problem('damaged-game');
    return Object.assign(journal.copy(sequelOf(journal.id)), { win: journal.win });
  }

  async #readSettings(): Promise<StoredSettings> {
    return { ...Object.fromEntries(await this.store.read('settings', 'player')), ...this.#patch };
  }

  async #syncSettings(): Promise<void> {
    const patch = this.#patch;
    if (patch) {
      await this.store.write(Object.entries(patch).map((entry) => ['settings', 'player', ...entry]));
      if (this.#patch === patch) this.#patch = undefined;
      this.store.announce();
    } else {
      this.#settingsAreStale = false;
      this.#listener.settings(await this.#readSettings());
    }
  }

  #report(error: unknown): void {
    if (error instanceof InvalidInput) {
      this.#listener.problem(error.code === 'newer-version' ? 'newer-game' : 'damaged-game');
    } else if (!this.#isFailing) {
      this.#isFailing = true;
      const trouble = this.store.refusal ? 'storage-blocked' : 'save-failed';
      this.#listener.problem(isOutdated(error) ? 'newer-storage' : trouble);
    }
  }
}
