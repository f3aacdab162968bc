import { IllegalMove, InvalidInput } from '../engine/core/errors.js';
import type { Game } from '../engine/core/game.js';
import { Match } from '../engine/core/match.js';
import { isFields, readEvent, readRecord } from '../engine/core/record.js';
import { Journal } from './journal.js';
import type { Store } from './store.js';

/** A stored game as a record, unchecked, with its events up to the first that is missing. */
export async function readRows(store: Store, id: string, header: unknown): Promise<{ events: unknown[] }> {
  const rows = await store.read('events', id);
  const events = rows.filter(([number], index) => number === index).map(([, event]) => event);
  return { ...(isFields(header) && header), id, events } as { events: unknown[] };
}

/**
 * Plays a record up to its last good event, noting the first win on the way.
 * Throws `InvalidInput` if the header is damaged or newer.
 */
export function replay<State, Options>(
  store: Store,
  game: Game<State, Options>,
  value: unknown,
): Journal<State, Options> {
  const record = readRecord(value);
  const { imported } = value as { imported?: unknown };
  const match = Match.fromRecord(game, { ...record, events: [] });
  const journal = new Journal(store, match, typeof imported === 'number' && imported > 0 ? imported : 0);
  try {
    for (const row of record.events) {
      const event = readEvent(row);
      match.append(event);
      if (event.type === 'move' || event.type === 'resign') journal.noteWin();
    }
  } catch (error) {
    if (!(error instanceof InvalidInput || error instanceof IllegalMove)) throw error;
  }
  // The journal was made before these events, so it does not yet know that any of them may be stored.
  journal.doubt(false);
  return journal;
}
