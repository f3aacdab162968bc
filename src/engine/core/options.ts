import { excerpt, InvalidInput } from './errors.js';
import type { Choices } from './game.js';

export function badOption(option: string, value: unknown, allowed: string): InvalidInput {
  const text = excerpt(value);
  // Unquoted, the text "2" would be refused with the advice to use 2.
  const shown = typeof value === 'string' ? `"${text}"` : text;
  return new InvalidInput('bad-option', `${option} cannot be ${shown}: use ${allowed}`, {
    option,
    value: text,
    allowed,
  });
}

/** Fills in defaults. An unknown name is refused too, since a typo would quietly give another game. */
export function readOptions<Options>(choices: Choices<Options>, given: object): Options {
  const lists: Record<string, readonly unknown[]> = choices;
  const options = Object.fromEntries(Object.entries(lists).map(([name, values]) => [name, values[0]]));
  for (const [name, value] of Object.entries(given) as [string, unknown][]) {
    if (value === undefined) continue;
    if (!Object.hasOwn(lists, name)) throw badOption('option', name, Object.keys(lists).join(', '));
    if (!lists[name].includes(value)) throw badOption(name, value, [...lists[name]].sort().join(', '));
    options[name] = value;
  }
  return options as Options;
}
