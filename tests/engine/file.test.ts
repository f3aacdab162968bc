import { describe, expect, it } from 'vitest';
import { MOST_CHARACTERS } from '../../src/engine/core/limits.js';
import { readFileText } from '../../src/storage/file.js';

const TEXT = '我的牌局\r\nK♠ 10♥ QS JD 9C | 3>7 d';
const littleEndian = (text: string): Buffer => Buffer.from(text, 'utf16le');
const read = (content: string | Buffer): Promise<string> => readFileText(new Blob([Buffer.from(content)]));

describe('reading a file', () => {
  it.each([
    ['UTF-8', (text: string): Buffer => Buffer.from(text)],
    ['UTF-16LE', littleEndian],
    ['UTF-16BE', (text: string): Buffer => littleEndian(text).swap16()],
  ])('takes %s with or without a byte-order mark', async (_, encode) => {
    expect(await read(encode(TEXT))).toBe(TEXT);
    expect(await read(encode(`\ufeff${TEXT}`))).toBe(TEXT);
  });

  it('says that a picture is not text', async () => {
    const picture = Buffer.from('89504e470d0a1a0a0000000d49484452000001000000010008060000005c72a866', 'hex');
    await expect(read(picture)).rejects.toMatchObject({ code: 'bad-file' });
  });

  it('allows a backup to be larger than a game', async () => {
    const padding = ' '.repeat(MOST_CHARACTERS);
    await expect(read(`{"format":"spider-table"}${padding}`)).rejects.toMatchObject({ code: 'too-large' });
    expect((await read(`{"format":"spider-table-backup"}${padding}`)).length).toBeGreaterThan(
      MOST_CHARACTERS,
    );
  });
});
