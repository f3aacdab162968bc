import { byOverlap, type Hit, hitAt } from './geometry.js';
import type { Hand } from './hand.js';
import type { Point } from './layout.js';
import type { Motion } from './motion.js';
import type { Scene } from './scene.js';

/** How far a tap may wobble, in CSS pixels. */
const SLOP = 12;
const HOLD_MS = 350;

interface Press extends Hit {
  readonly id: number;
  readonly device: string;
  readonly start: Point;
  /** `repeat` is the second click of a double click; `spent` can no longer become a tap. */
  phase: 'down' | 'repeat' | 'reading' | 'dragging' | 'spent';
  /** Turns the screen's coordinates into the table's, which differ under a scaled ancestor. */
  locate(event: MouseEvent): Point;
}

/** Turns mouse, pen and finger into what the hand does. */
export class Pointer<State = unknown, Options = object> {
  #press?: Press;
  #hold?: ReturnType<typeof setTimeout>;
  /** A click that comes right after this belongs to that press. */
  #releasedAt = -Infinity;

  constructor(
    private readonly scene: Scene<State, Options>,
    private readonly hand: Hand<State, Options>,
    private readonly motion: Motion<State, Options>,
  ) {}

  /** Sends back whatever is being dragged. */
  readonly cancel = (): void => {
    clearTimeout(this.#hold);
    const phase = this.#press?.phase;
    this.#press = undefined;
    if (phase === 'dragging') this.hand.cancel();
    if (phase === 'reading') this.scene.spread();
  };

  handleEvent(event: PointerEvent): void {
    const press = this.#press;
    const { type } = event;
    if (type === 'pointerup') this.#releasedAt = event.timeStamp;
    if (type === 'pointerdown') this.#down(event);
    else if (type === 'click') this.#click(event);
    else if (type === 'mousedown') {
      // A finger's mouse events come late, and may belong to the tap before.
      if (press?.device === 'mouse' && event.detail > 1 && press.place.kind !== 'stock')
        press.phase = 'repeat';
    } else if (type === 'contextmenu') {
      if (press) event.preventDefault();
    } else if (press?.id !== event.pointerId) return;
    else if (type === 'pointermove') this.#move(press, event);
    else if (type === 'pointerup') this.#up(press, event);
    else this.cancel();
  }

  #down(event: PointerEvent): void {
    const { scene, hand } = this;
    const earlier = this.#press;
    this.cancel();
    // Two fingers drumming on the stock overlap. Any other second finger calls the gesture off.
    if (earlier?.place.kind === 'stock') hand.use(earlier.place, 0);
    else if (earlier && earlier.id !== event.pointerId) return;
    if (event.button) return;
    const board = event.currentTarget as HTMLElement;
    const locate = ({ clientX, clientY }: MouseEvent): Point => {
      const { x, y, width } = board.getBoundingClientRect();
      const scale = scene.layout.box.width / width;
      return { x: (clientX - x) * scale, y: (clientY - y) * scale };
    };
    const start = locate(event);
    const hit = hitAt(scene.layout, start);
    scene.spread();
    if (!hit) return hand.cancel();
    const press: Press = (this.#press = {
      ...hit,
      id: event.pointerId,
      device: event.pointerType,
      start,
      phase: 'down',
      locate,
    });
    if (event.isTrusted) board.setPointerCapture(event.pointerId);
    if (!hit.place.isCrowded || !hit.count) return;
    this.#hold = setTimeout(() => {
      press.phase = 'reading';
      scene.spread(hit.place.name);
    }, HOLD_MS);
  }

  #move(press: Press, event: PointerEvent): void {
    const { hand, scene } = this;
    const shift = this.#shift(press, event);
    const { clientX, clientY } = event;
    if (Math.min(clientX, clientY, innerWidth - clientX, innerHeight - clientY) < 0) return this.cancel();
    if (press.phase === 'dragging') return this.motion.drag(shift);
    if (press.phase === 'spent' || press.place.kind === 'stock' || Math.hypot(shift.x, shift.y) < SLOP)
      return;
    // A finger that is reading a column may rest where it likes.
    if (press.phase === 'reading' && press.count > press.place.movable) return;
    clearTimeout(this.#hold);
    scene.mark({ spread: undefined, grip: undefined });
    hand.pick({ pile: press.place.name, count: press.count }, 'dragged');
    press.phase = hand.grip ? 'dragging' : 'spent';
    this.motion.drag(shift);
  }

  #up(press: Press, event: PointerEvent): void {
    const { hand, scene } = this;
    const { place, count, phase } = press;
    const span = { pile: place.name, count };
    const { grip } = hand;
    if (phase === 'dragging' && grip) this.#drop(grip.targets, press, this.#shift(press, event));
    this.cancel();
    if (phase === 'repeat' && grip?.pile === place.name) hand.send(span);
    if (phase === 'repeat' && grip && grip.pile !== place.name) hand.drop(place);
    if (phase !== 'down') return;
    if (place.kind === 'stock') {
      if (hitAt(scene.layout, press.locate(event))?.place.kind === 'stock') hand.use(place, 0);
    } else if (grip || scene.session.settings.tap === 'select') {
      const { state } = scene.session.match;
      hand.use(place, count);
      // Cards that would not take those in hand are what the player wants now.
      const wasRefused = grip && grip.pile !== place.name && state === scene.session.match.state;
      if (wasRefused && count <= place.movable) hand.pick(span, 'held');
    } else hand.send(span);
  }

  /** The pile that the leading card covers most wins, among those that take it if it touches any. */
  #drop(targets: readonly string[], { place, count }: Press, shift: Point): void {
    const { layout } = this.scene;
    const { x, y } = place.spots[place.spots.length - count];
    const touched = byOverlap(layout, { x: x + shift.x, y: y + shift.y, ...layout.card });
    const [most] = touched;
    const target =
      most?.name === place.name ? most : (touched.find(({ name }) => targets.includes(name)) ?? most);
    if (target) this.hand.drop(target);
  }

  #shift({ start, locate }: Press, event: PointerEvent): Point {
    const { x, y } = locate(event);
    return { x: x - start.x, y: y - start.y };
  }

  /** Screen readers and switches click a pile without pressing it. */
  #click({ target, timeStamp }: PointerEvent): void {
    const place = this.scene.place((target as HTMLElement & { name: string }).name);
    if (place && timeStamp - this.#releasedAt > HOLD_MS) this.hand.use(place, place.run, true);
  }
}
