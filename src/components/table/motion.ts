import { KING } from '../../engine/cards/card.js';
import { pace } from '../game/settings.js';
import type { Layout, Place, Point } from './layout.js';
import { cardsIn, type Scene } from './scene.js';

/** Where a card was when the table was last drawn. */
interface Sighting {
  readonly spot: Point;
  readonly place: Place;
  readonly isUp: boolean;
}

/** One card's flight, from an offset to its spot. Times are in milliseconds at normal speed. */
interface Trip extends Point {
  readonly element: HTMLElement;
  readonly delay: number;
  readonly duration: number;
  /** Its place in a pile that it has come to, from 1. Otherwise 0: it stays among its neighbours. */
  readonly height: number;
  readonly turns: boolean;
}

const EASE = 'cubic-bezier(.25,.7,.3,1)';

/** Flies cards from where they were to where they are. The game never waits for it, or depends on it. */
export class Motion<State = unknown, Options = object> {
  /** By card id. */
  #last: Sighting[] = [];
  #layout?: Layout;
  #isOpening = false;
  /** The cards under the pointer, and how far it has taken them. */
  #dragged: HTMLElement[] = [];
  #shift: Point = { x: 0, y: 0 };
  readonly #flights = new Map<HTMLElement, Animation[]>();

  constructor(private readonly scene: Scene<State, Options>) {}

  /** Lands every card at once. With `deals`, the next drawing deals them all from the stock. */
  reset(deals = false): void {
    this.#last = [];
    this.#layout = undefined;
    this.#isOpening = deals;
    for (const element of this.#flights.keys()) this.#land(element);
  }

  /** Holds the dragged cards this far from their places. */
  drag(shift: Point): void {
    const { scene } = this;
    const { grip } = scene.marks;
    if (grip?.kind !== 'dragged') return;
    this.#shift = shift;
    this.#dragged = cardsIn(scene, grip).map((card) => scene.viewOf(card).element);
    for (const element of this.#dragged) {
      this.#land(element);
      element.style.transform = `translate(${shift.x}px,${shift.y}px)`;
    }
  }

  /** Called after each drawing. */
  play(): void {
    const { scene } = this;
    const { layout, marks, session } = scene;
    const [last, dragged, isOpening] = [this.#last, this.#dragged, this.#isOpening];
    if (marks.grip?.kind === 'dragged' || !layout.box.width || (layout === this.#layout && !dragged[0]))
      return;
    for (const element of dragged) element.style.transform = '';
    this.#layout = layout;
    this.#dragged = [];
    this.#isOpening = false;
    const stock = scene.place('d');
    const inStock = { spot: stock.spots.at(-1) ?? stock, place: stock, isUp: false };

    const trips: Trip[] = [];
    layout.places.forEach((place, lane) => {
      let arrivals = 0;
      // Many moves may be drawn at once, and their cards must not queue for seconds.
      const nextInLine = (): number => arrivals++ % KING;
      place.cards.forEach((card, i) => {
        const { id } = card;
        const from = isOpening && !place.berth ? inStock : last[id];
        const to = (last[id] = { spot: place.spots[i], place, isUp: i >= place.hidden });
        if (!from) return;
        const { element } = scene.viewOf(card);
        const wasDragged = dragged.includes(element);
        const x = from.spot.x - to.spot.x + (wasDragged ? this.#shift.x : 0);
        const y = from.spot.y - to.spot.y + (wasDragged ? this.#shift.y : 0);
        const travels = from.place.name !== place.name || wasDragged;
        const turns = from.isUp !== to.isUp;
        // A card in flight will land on its new spot anyway.
        if (!travels && !turns && (Math.hypot(x, y) < 1 || this.#flights.has(element))) return;
        let delay = 0;
        if (isOpening) delay = id * 13;
        else if (travels && from.place.kind === 'stock') delay = place.berth ? nextInLine() * 40 : lane * 32;
        else if (travels && place.kind === 'runs') delay = 120 + nextInLine() * 32;
        else if (turns && !travels) delay = 70;
        const duration = wasDragged ? 150 : 200 + Math.min(160, Math.hypot(x, y) / 5);
        trips.push({ element, x, y, delay, duration, height: travels ? i + 1 : 0, turns: turns && to.isUp });
      });
    });
    // All start and end together and wait by keyframes, so the page is drawn twice and not for every card.
    const total = Math.max(...trips.map(({ delay, duration }) => delay + duration));
    const tempo = pace(session.settings);
    if (tempo) for (const trip of trips) this.#fly(trip, total, tempo);
  }

  #fly({ element, x, y, delay, duration, height, turns }: Trip, total: number, tempo: number): void {
    this.#land(element);
    const [start, half, end] = [0, 0.5, 1].map((share) => (delay + duration * share) / total);
    const animate = (frames: PropertyIndexedKeyframes, target: Element = element): Animation =>
      target.animate(frames, total * tempo);
    const isFlip = turns && !height;
    // A card from the stock opens as it flies. One that stays shows its back until it is edge-on.
    const away = `translate(${x}px,${y}px) scaleX(${turns && !isFlip ? 0 : 1})`;
    const home = 'translate(0,0) scaleX(1)';
    const flights = isFlip
      ? [
          animate({
            transform: [away, away, 'translate(0,0) scaleX(0)', home, home],
            offset: [0, start, half, end],
          }),
          animate({ opacity: [0, 0, 1, 1], offset: [0, half, half] }, element.children[0]),
        ]
      : [animate({ transform: [away, away, home, home], offset: [0, start, end], easing: EASE })];
    this.#flights.set(element, flights);
    element.dataset.flight = isFlip ? 'turn' : '';
    if (height) element.style.zIndex = `${10 + height}`;
    flights[0].onfinish = (): void => this.#land(element);
  }

  #land(element: HTMLElement): void {
    const flights = this.#flights.get(element);
    if (!flights) return;
    for (const animation of flights) {
      animation.onfinish = null;
      animation.cancel();
    }
    this.#flights.delete(element);
    delete element.dataset.flight;
    element.style.zIndex = '';
  }
}
