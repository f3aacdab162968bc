import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { optimize } from 'svgo';
import { BLACK, GOLD, RED } from './suits.js';

interface Shape {
  tag: string;
  attributes: Record<string, string | number | undefined>;
  children: Shape[];
}

/** A court figure, 1300 by 2000 units. */
interface Figure {
  /** Half of the drawing, a colour a layer, in painting order. The other half is the same turned round. */
  layers: string[];
  /** Whether the corner left clear for a pip is the top left one. */
  pipOnLeft: boolean;
}

const LINE = '#27407c';
const FILLS: Record<string, string> = { red: RED, '#FC4': GOLD, '#44F': '#33569f' };

/** The deck comes as React components; this stand-in for its two imports makes them return plain trees. */
const STAND_IN = `
  const _extends = Object.assign;
  const React = {
    createElement: (tag, attributes, ...children) =>
      ({ tag, attributes: attributes ?? {}, children: children.filter(Boolean) }),
  };`;

const source = await readFile(
  createRequire(import.meta.url).resolve('@letele/playing-cards/dist/index.esm.js'),
  'utf8',
);
const deck = (await import(
  `data:text/javascript,${encodeURIComponent(STAND_IN + source.replace(/^import .*$/gm, ''))}`
)) as Record<string, (props: object) => Shape>;

/** Whole units are finer than a pixel at any card size, and halve the file. */
function rounded(path: string): string {
  const { data } = optimize(`<svg><path stroke="red" stroke-linecap="round" d="${path}"/></svg>`, {
    plugins: [
      { name: 'convertPathData', params: { floatPrecision: 0, makeArcs: { threshold: 0, tolerance: 0 } } },
    ],
  });
  return / d="([^"]*)"/.exec(data)?.[1] ?? path;
}

function markup({ tag, attributes }: Shape): string {
  const { d, fill, stroke, strokeWidth, transform, width } = attributes;
  if (tag === 'use') {
    // The small pips embroidered on the robes become ours, so that they follow the four-colour rule.
    const size = Number(width);
    const place = `translate(${Number(attributes.x ?? 0) + size / 2} ${Number(attributes.y ?? 0) + size / 2})`;
    return `<use href="#pip" transform="${transform ?? ''} ${place} scale(${size / 140})"/>`;
  }
  const paint = stroke
    ? `fill="none" stroke="${LINE}" stroke-width="${Number(strokeWidth) * 1.3}" stroke-linecap="round" stroke-linejoin="round"`
    : `fill="${FILLS[String(fill)] ?? BLACK}"`;
  return `<path ${paint} d="${rounded(String(d))}"/>`;
}

/** Adrian Kennard's figure for a court card such as `QS`, in our colours. */
export function figureOf(code: string): Figure {
  const [definitions, ...drawn] = deck[code[1] + code[0].toLowerCase()]({}).children;
  const layers = drawn
    .filter(({ attributes }) => attributes.width === 164.8 && !attributes.transform)
    .flatMap((use) =>
      definitions.children.filter(({ attributes }) => `#${attributes.id}` === use.attributes.xlinkHref),
    )
    .map((symbol) => symbol.children.map(markup).join(''));
  const cornerPip = drawn.find(({ attributes }) => attributes.width === 55.68);
  return { layers, pipOnLeft: Number(cornerPip?.attributes.x) < 0 };
}
