import { Hand } from './hand.js';
import { pressKey } from './keys.js';
import { Motion } from './motion.js';
import type { Pile } from './pile.js';
import type { PileElement } from './pile-element.js';
import { Pointer } from './pointer.js';
import type { Scene } from './scene.js';

const TAGS: Partial<Record<Pile['kind'], string>> = { column: 'card-column', stock: 'stock-pile' };
const POINTER_EVENTS = 'pointerdown pointermove pointerup pointercancel mousedown click contextmenu';

/** The part of the table that the piles lie on: it makes them, sizes them, and hears what is done to them. */
export class Board<State, Options> {
  readonly piles = new Map<string, PileElement>();
  readonly hand: Hand<State, Options>;
  readonly motion: Motion<State, Options>;
  element?: HTMLElement;
  /** Resolves once the piles show the scene as it is now, and the cards are on their way. */
  drawn?: Promise<void>;

  readonly #scene: Scene<State, Options>;
  readonly #pointer: Pointer<State, Options>;
  #resizes?: ResizeObserver;
  #isDrawDue = false;

  /** `emit` is given each move that the player makes. */
  constructor(scene: Scene<State, Options>, emit: (move: string) => void) {
    this.#scene = scene;
    this.hand = new Hand(scene, emit);
    this.motion = new Motion(scene);
    this.#pointer = new Pointer(scene, this.hand, this.motion);
    scene.subscribe(() => this.#redraw());
  }

  /** Called once the table is in the page and has a match. Further calls do nothing. */
  connect(element: HTMLElement): void {
    if (this.#resizes) return;
    (this.#resizes = new ResizeObserver(() => this.#measure(element))).observe(element);
    this.#measure(element);
    addEventListener('blur', this.#pointer.cancel);
    if (!this.element) this.#furnish((this.element = element));
    this.#redraw();
  }

  disconnect(): void {
    removeEventListener('blur', this.#pointer.cancel);
    this.#pointer.cancel();
    this.motion.reset();
    this.#resizes?.disconnect();
    this.#resizes = undefined;
    this.#scene.faces.stop();
  }

  /** False if the key means nothing on the table. */
  press(key: string): boolean {
    return pressKey(this.#scene, this.hand, key.toLowerCase());
  }

  #furnish(element: HTMLElement): void {
    const scene = this.#scene;
    for (const { name, kind } of scene.layout.places) {
      const pile = document.createElement(TAGS[kind] ?? 'card-pile') as PileElement;
      pile.setAttribute('role', 'button');
      pile.setAttribute('exportparts', 'card');
      this.piles.set(name, Object.assign(pile, { name, scene }));
      element.append(pile);
    }
    for (const type of POINTER_EVENTS.split(' ')) element.addEventListener(type, this.#pointer);
    element.addEventListener('focusin', ({ target }) => {
      const { name: pile } = target as PileElement;
      if (scene.marks.cursor.pile !== pile) scene.mark({ cursor: { pile, count: 0 } });
      scene.spread((target as Element).matches(':focus-visible') ? pile : undefined);
    });
    element.addEventListener('focusout', () => scene.spread());
  }

  #measure({ clientWidth: width, clientHeight: height }: HTMLElement): void {
    const wasShown = this.#scene.layout.box.width > 0;
    if (this.#scene.resize({ width, height }) && wasShown) this.motion.reset();
  }

  #redraw(): void {
    if (!this.#isDrawDue) this.drawn = this.#draw();
  }

  async #draw(): Promise<void> {
    const scene = this.#scene;
    this.#isDrawDue = true;
    // The piles hear of a change after the board does.
    await Promise.resolve();
    this.#isDrawDue = false;
    for (const pile of this.piles.values()) if (pile.isConnected) await pile.updateComplete;
    const { element } = this;
    if (!element || !this.#resizes) return;
    element.style.fontSize = `${scene.layout.card.width}px`;
    element.style.setProperty('--back', `url(${JSON.stringify(scene.image())})`);
    this.motion.play();
    if (scene.layout.box.width)
      scene.faces.fetch(scene.session.match.header.deal ?? '', (code) => scene.image(code));
  }
}
