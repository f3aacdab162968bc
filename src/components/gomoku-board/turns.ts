import { isNote } from '../../engine/core/log.js';
import type { Computer } from './computer.js';
import type { GomokuSession } from './session.js';

/** Sets the computer thinking whenever it is its turn, and stops it whenever it no longer is. */
export class Turns {
  #computer?: Promise<Computer>;
  #thinking?: AbortController;

  constructor(private readonly session: GomokuSession) {
    session.subscribe((change) => {
      if (isNote(change)) return;
      if (change.type !== 'view') this.#stop();
      this.sync();
    });
  }

  /** No search code loads before the computer's first turn or a hint. */
  get computer(): Promise<Computer> {
    return (this.#computer ??= import('./computer.js').then(
      ({ Computer }) => new Computer(this.session),
      (error: unknown) => {
        this.#computer = undefined;
        throw error;
      },
    ));
  }

  sync(): void {
    const { host, paused, isComputersTurn } = this.session;
    if (!host.isConnected) this.#computer?.then((computer) => host.isConnected || computer.close(), Boolean);
    if (!host.isConnected || paused || !isComputersTurn) return this.#stop();
    if (this.#thinking) return;
    const { signal } = (this.#thinking = new AbortController());
    this.computer
      .then((computer) => computer.takeTurn(signal))
      .catch(() => signal.aborted || this.#offerRetry());
  }

  #stop(): void {
    this.#thinking?.abort();
    this.#thinking = undefined;
  }

  #offerRetry(): void {
    const { voice, gomokuWords: words } = this.session;
    const run = (): void => {
      voice.notify();
      this.#stop();
      this.sync();
    };
    voice.notify({ text: words.computerFailed, actions: [{ label: words.tryAgain, run }] });
  }
}
