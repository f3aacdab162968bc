const START_AFTER_MS = 300;
const EVERY_MS = 30;

/**
 * Fetches the faces of a deal, so that none is waited for. Their order tells nothing.
 * They come one at a time, since the browser builds a whole document for each.
 */
export class Faces {
  /** By address. They are held so that the browser keeps them. */
  readonly #images: Record<string, HTMLImageElement> = {};
  #wanted = '';
  #timer?: ReturnType<typeof setTimeout>;

  has(address: string): boolean {
    return !!this.#images[address]?.naturalWidth;
  }

  fetch(deal: string, addressOf: (code: string) => string): void {
    const wanted = addressOf('AC') + deal;
    if (wanted === this.#wanted) return;
    this.stop();
    this.#wanted = wanted;
    const codes = deal.split(' ').sort();
    const fetchNext = (): void => {
      const src = codes.map(addressOf).find((address) => !this.#images[address]);
      if (!src) return;
      this.#images[src] = Object.assign(new Image(), { src });
      this.#timer = setTimeout(fetchNext, EVERY_MS);
    };
    this.#timer = setTimeout(fetchNext, START_AFTER_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#wanted = '';
  }
}
