import type { TimeUp } from '../../src/engine/core/search.js';

/** Milliseconds of processor time, which other programs on the machine disturb less than the clock. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function cpuDeadline(ms: number): TimeUp {
  const end = cpuMs() + ms;
  return () => cpuMs() >= end;
}
