import { css } from 'lit';

/*
 * A pile makes no stacking context, so that a flying card passes over its neighbours.
 * An em is the width of a card. A card has no pseudo-element once its image has come: there are 104 to restyle.
 */
export const pileStyles = css`
  :host {
    position: absolute;
    -webkit-touch-callout: none;
    /* On the whole pile: a card may be picked up where it will land, while it is still flying or turning. */
    touch-action: none;
    border-radius: 0.08em;
  }
  :host(.spread) {
    z-index: 99;
  }
  :host(.faded) {
    opacity: 0.25;
  }
  div {
    position: absolute;
    width: 1em;
    height: 1.4em;
    border-radius: inherit;
    text-align: center;
  }
  /* A card's label shows until its image comes, so that no card is ever blank. */
  [data-label]::before {
    content: attr(data-label) / '';
    position: absolute;
    inset: 0;
    font: 700 min(0.5em, 20px) / 1.1 sans-serif;
  }
  .slot {
    border-radius: var(--card-radius, 0.08em);
    color: #fff5;
    background: #0002;
    outline: 1px solid #fff4;
    outline-offset: -1px;
    &[data-label]::before {
      font: 0.6em / 2.3 sans-serif;
    }
  }
  /* It draws nothing. Cards inherit these, as reading a custom property for each would double a restyle. */
  .cards {
    display: contents;
    background-color: var(--card-background, #fff);
    background-image: var(--back);
    box-shadow: var(--card-shadow, 0 0 0 0.5px #0005, 0 1px 0.05em #0006);
    forced-color-adjust: none;
  }
  [part] {
    contain: size layout style;
    cursor: pointer;
    background-color: inherit;
    color: #111;
    box-shadow: inherit;
  }
  /* A face is slow to draw, so it keeps a layer of its own and is not drawn again when a neighbour moves. */
  [data-card] {
    will-change: transform;
  }
  [data-card$='H'],
  [data-card$='D'] {
    color: #c11;
  }
  img {
    display: block;
    width: 1em;
    height: 1.4em;
    border-radius: var(--card-radius);
    pointer-events: none;
  }
  [part][data-label] img {
    display: none;
  }
  .dim img {
    filter: brightness(0.86);
  }
  .down,
  [data-flight='turn'] {
    background: 0 / 100% 100% #369;
    background-image: inherit;
  }
  .covered {
    box-shadow: none;
  }
  /* Not while it flies, or while the card that will cover it does. */
  .buried:not([data-flight], :has(+ [data-flight])) {
    visibility: hidden;
  }
  .held,
  .lit,
  :host(:focus-visible) .chosen {
    box-shadow:
      0 0 0 max(2px, 0.035em) var(--accent),
      0 0 0.16em var(--accent);
  }
  .held {
    translate: 0 0.1em;
  }
  .dragged {
    z-index: 300;
    box-shadow: 0 0.08em 0.2em #0007;
    cursor: grabbing;
  }
  .target {
    outline: max(2px, 0.035em) dashed var(--accent);
    outline-offset: 1px;
  }
  @media (forced-colors) {
    :host {
      --accent: Highlight;
    }
  }
`;
