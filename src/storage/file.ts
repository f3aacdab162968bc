import { InvalidInput } from '../engine/core/errors.js';
import { checkLimit, MOST_CHARACTERS } from '../engine/core/limits.js';
import { BACKUP_CHARACTERS, isBackup } from './backup-format.js';

const HEAD_BYTES = 4096;
/** The control characters that neither text nor a wrong decoding of text has. */
const CONTROL = /[^\P{Cc}\s\0\u007f-\u009f]/u;

/** Without a byte-order mark, UTF-16 shows by the zero byte beside each Latin letter. */
function encodingOf(head: Uint8Array): string {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  const zerosAt = (parity: number): number => head.filter((byte, i) => !byte && i % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) <= head.length / 8) return 'utf-8';
  return odd > even ? 'utf-16le' : 'utf-16be';
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new InvalidInput('bad-file', 'the file could not be read', { reason: 'unreadable' });
  }
}

/** The text of a file in UTF-8 or UTF-16. Throws `InvalidInput` if it is too large, or not text. */
export async function readFileText(blob: Blob): Promise<string> {
  const head = await bytesOf(blob.slice(0, HEAD_BYTES));
  const decoder = new TextDecoder(encodingOf(head));
  const start = decoder.decode(head);
  if (CONTROL.test(start) || (decoder.encoding !== 'utf-8' && start.includes('\0'))) {
    throw new InvalidInput('bad-file', 'this is not a text file', { reason: 'not-text' });
  }
  const limit = isBackup(start) ? BACKUP_CHARACTERS : MOST_CHARACTERS;
  checkLimit('characters', blob.size / (decoder.encoding === 'utf-8' ? 1 : 2), limit);
  return decoder.decode(await bytesOf(blob));
}
