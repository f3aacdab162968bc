import { describe, expect, it } from 'vitest';
import { MOST_VALUES } from '../../src/engine/core/limits.js';
import { parseBackup, printBackup } from '../../src/storage/backup-format.js';
import { thrownBy } from './support.js';

const EMPTY = { settings: { nickname: 'Ann' }, resets: {}, games: [] };

describe('reading a backup', () => {
  it('cleans a short one that was pasted', () => {
    expect(parseBackup(printBackup(EMPTY).replace(/"([^"]*)"/g, '“$1”'))).toEqual(EMPTY);
  });

  it('takes more values than one record may hold, even of the shortest events', () => {
    const events = Array(1000).fill({ type: 'undo', at: 0 });
    const games = Array(MOST_VALUES / 2000).fill({ events });
    expect(parseBackup(printBackup({ ...EMPTY, games })).games.length).toBe(games.length);
  });

  it.each([
    ['', '\rx', 'bad-record'],
    ['{"games":[', '{},', 'bad-record'],
    ['{"format":"spider-table-backup","games":[', '{},', 'too-large'],
  ])('refuses %j and a flood of %j without parsing it', (start, junk, code) => {
    expect(thrownBy(() => parseBackup(start + junk.repeat(5_000_000)))).toMatchObject({ code });
  });
});
