import { InvalidInput, newerVersion } from '../engine/core/errors.js';
import { isFields, readJson, VERSION } from '../engine/core/record.js';
import { checkLimit, MOST_TYPED, MOST_VALUES } from '../engine/core/limits.js';
import { cleanText } from '../engine/core/text.js';

const FORMAT = 'spider-table-backup';

/** Room for some twelve thousand games. A larger file could not be checked within a second. */
export const BACKUP_CHARACTERS = 100_000_000;

/** No event takes fewer characters for each of its values, so denser JSON is not a backup. */
const CHARACTERS_PER_VALUE = 7;

export interface Backup {
  readonly settings: Readonly<Record<string, unknown>>;
  /** By game, the date from which its statistics count. */
  readonly resets: Readonly<Record<string, unknown>>;
  /** Records, each with its count of imported moves. They are checked one by one. */
  readonly games: readonly unknown[];
}

export const isBackup = (text: string): boolean => new RegExp(`["“”]${FORMAT}["“”]`).test(text);

export const printBackup = (backup: Backup): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...backup });

/** Cleaning would change text in the settings, so it is kept for a file that needs it. */
function readLeniently(text: string): unknown {
  if (text.length > MOST_TYPED) {
    const mostValues = Math.max(MOST_VALUES, Math.ceil(text.length / CHARACTERS_PER_VALUE));
    return isBackup(text) ? readJson(text, mostValues) : undefined;
  }
  try {
    return readJson(text) ?? readJson(cleanText(text));
  } catch {
    return readJson(cleanText(text));
  }
}

export function parseBackup(text: string): Backup {
  checkLimit('characters', text.length, BACKUP_CHARACTERS);
  const json = readLeniently(text);
  const {
    format,
    version,
    settings = {},
    resets = {},
    games,
  } = isFields(json) ? json : ({} as Partial<Record<string, unknown>>);
  const bad = (field: string): InvalidInput =>
    new InvalidInput('bad-record', `not a backup: check its "${field}"`, { kind: 'backup', field });
  if (format !== FORMAT) throw bad('format');
  if (typeof version === 'number' && version > VERSION) {
    throw newerVersion('backup', 'version', version);
  }
  if (version !== VERSION) throw bad('version');
  if (!isFields(settings)) throw bad('settings');
  if (!isFields(resets)) throw bad('resets');
  if (!Array.isArray(games)) throw bad('games');
  return { settings, resets, games };
}
