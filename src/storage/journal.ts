import type { Game } from '../engine/core/game.js';
import type { MatchEvent } from '../engine/core/log.js';
import { Match } from '../engine/core/match.js';
import { FORMAT, readEvent, VERSION } from '../engine/core/record.js';
import type { Row, Store } from './store.js';
import { type Standing, standingOf, type Summary, winOf } from './summary.js';

/** The id under which play goes on when a log is damaged. Every tab arrives at the same one. */
export const sequelOf = (id: string): string => `${id.slice(-63)}_`;

/** One match and its rows: it knows how much of the log is stored, and moves the rest either way. */
export class Journal<State = unknown, Options = object> {
  readonly id: string;
  /** How many events of the match are known to be stored. */
  stored = 0;
  /** Whether the store may hold events that the match has not seen. */
  isStale = true;
  /** How the match stood when it was first won. */
  win?: Standing;

  /** Events before this one may be stored already. An equal row after it is another tab's own move. */
  #mayBeStored: number;
  #hasHeader = false;

  constructor(
    readonly store: Store,
    readonly match: Match<State, Options>,
    /** How many of its moves came in by file or link. */
    public imported = 0,
  ) {
    this.id = match.header.id!;
    this.#mayBeStored = match.events.length;
    this.noteWin();
  }

  /** A stored match before its first event. Throws `InvalidInput` if its header is damaged or newer. */
  static async open<State, Options>(
    store: Store,
    game: Game<State, Options>,
    id: string,
  ): Promise<Journal<State, Options>> {
    const header = await store.get<object>('matches', game.name, id);
    return new Journal(store, Match.fromRecord(game, { ...header, id, events: [] }));
  }

  /** After a failed write. Unless it lost a race, it may have landed just as the connection went. */
  doubt(isRace: boolean): void {
    this.isStale = true;
    if (!isRace) this.#mayBeStored = this.match.events.length;
  }

  noteWin(): void {
    this.win ??= winOf(this.match as Match);
  }

  /** Appends the events that only the store has. False if it stopped at a row that does not fit. */
  async catchUp(): Promise<boolean> {
    const { store, match, id } = this;
    const { game } = match.header;
    this.isStale = false;
    const [rows, [header], summary] = await Promise.all([
      store.read('events', id, this.stored),
      store.read<{ imported?: number } | null>('matches', game, id, id),
      store.get<Summary>('summaries', game, id),
    ]);
    if (this.#hasHeader && !header) {
      // The site's data was cleared in mid-game, so all of it is to be written again.
      this.#hasHeader = false;
      this.stored = 0;
      this.#mayBeStored = match.events.length;
      return this.catchUp();
    }
    this.#hasHeader = !!header;
    this.imported = header?.[1]?.imported ?? this.imported;
    this.win = summary?.win ?? this.win;
    try {
      return rows.every(([index, row]) => index === this.stored && this.#take(readEvent(row)));
    } catch {
      return false;
    }
  }

  get summary(): Summary<Options> {
    const { match, imported, win } = this;
    return { ...match.header, ...standingOf(match as Match), imported, win };
  }

  /** Adds what only the match has, in one transaction with `rows`. It fails if another tab got there first. */
  async commit(rows: Row[] = []): Promise<void> {
    const { store, match, id, stored, imported } = this;
    const { header, events } = match;
    const { length } = events;
    if (!this.#hasHeader) {
      rows.push(['matches', header.game, id, { format: FORMAT, version: VERSION, ...header, imported }]);
    }
    for (let index = stored; index < length; index++) rows.push(['events', id, index, events[index]]);
    if (stored < length || !this.#hasHeader) rows.push(['summaries', header.game, id, this.summary]);
    if (rows.length) await store.write(rows);
    this.#hasHeader = true;
    this.stored = length;
    if (stored < length) store.announce(id);
  }

  /** The same deal under `id`, with the events so far unless others are given. */
  copy(id: string, events = this.match.events): Journal<State, Options> {
    const { store, match, imported } = this;
    return new Journal(store, Match.fromRecord(match.game, { ...match.toJSON(), id, events }), imported);
  }

  #take(theirs: MatchEvent): boolean {
    const ours = this.match.events.at(this.stored);
    if (ours && (this.stored >= this.#mayBeStored || JSON.stringify(ours) !== JSON.stringify(theirs)))
      return false;
    this.stored++;
    if (!ours) this.match.append(theirs);
    return true;
  }
}
