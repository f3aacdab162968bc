// Rooms at a move a second each, on loopback, against the relay in a process of its own.
// `npm run bench -- relay [port of a Redis on this machine]`
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Usage } from './support/relay/served.js';
import { Table } from './support/relay/table.js';
import { percentile } from './support/percentile.js';

const ROOM_COUNTS = [100, 1000];
const MOVES = 15;
const P99_TARGET_MS = 50;
/** A move that has not arrived this long after the last was due counts as lost. */
const GRACE_MS = 10_000;
const AT_ONCE = 50;

const [redisPort] = process.argv.slice(2);
if (redisPort && !/^\d+$/.test(redisPort)) throw new Error(`"${redisPort}" is not the port of a Redis`);

async function inBatches<Result>(
  tables: Table[],
  work: (table: Table) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let at = 0; at < tables.length; at += AT_ONCE) {
    results.push(...(await Promise.all(tables.slice(at, at + AT_ONCE).map(work))));
  }
  return results;
}

/** Gives each table its moves, one an `interval`, with the tables spread evenly over it. */
async function play(tables: Table[], interval: number): Promise<void> {
  const start = performance.now();
  for (let turn = 0; turn < MOVES * tables.length; turn++) {
    const due = start + (turn * interval) / tables.length;
    while (performance.now() < due) await sleep(due - performance.now());
    tables[turn % tables.length].move(due);
  }
  const deadline = performance.now() + GRACE_MS;
  while (performance.now() < deadline && tables.some(({ delays }) => delays.length < MOVES)) await sleep(20);
}

async function measure(rooms: number): Promise<Record<string, number>> {
  // Every player comes from one address here, so only the limits on an address are lifted.
  const env = {
    PORT: '0',
    RELAY_CONNECTIONS_PER_ADDRESS: '10000',
    RELAY_ROOMS_PER_ADDRESS: '10000',
    REDIS_URL: redisPort && `redis://127.0.0.1:${redisPort}`,
  };
  const relay = fork(new URL('support/relay/served.ts', import.meta.url), {
    env,
    execArgv: ['--import', 'tsx', '--expose-gc'],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const usage = async (): Promise<Usage> => {
    relay.send('usage');
    return (await once(relay, 'message'))[0] as Usage;
  };
  const [line] = (await once(createInterface({ input: relay.stdout! }), 'line')) as string[];
  const { url } = JSON.parse(line) as { url?: string };
  if (!url) throw new Error(`the relay did not start: ${line}`);
  const open = async (count: number): Promise<Table[]> => {
    const tables = Array.from({ length: count }, () => new Table(url));
    await inBatches(tables, (table) => table.open());
    return tables;
  };

  // These come first so that compiling the relay's code is not counted as the rooms' memory.
  const warmUp = await open(AT_ONCE);
  await play(warmUp, 0);
  const before = await usage();
  const tables = await open(rooms);
  const start = performance.now();
  await play(tables, 1000);
  const seconds = (performance.now() - start) / 1000;
  const after = await usage();
  const kept = (await inBatches(tables, (table) => table.kept())).reduce((sum, count) => sum + count);
  for (const table of [...warmUp, ...tables]) table.close();
  relay.disconnect();
  await once(relay, 'exit');

  const delays = tables.flatMap((table) => table.delays);
  const round = (value: number): number => Math.round(value * 10) / 10;
  const delay = (share: number): number => round(percentile(delays, share));
  return {
    rooms,
    moves: rooms * MOVES,
    'moves a second': Math.round(delays.length / seconds),
    lost: rooms * MOVES - kept,
    'p50 ms': delay(0.5),
    'p99 ms': delay(0.99),
    'max ms': delay(1),
    'relay CPU s': round((after.user + after.system - before.user - before.system) / 1e6),
    'heap kB a room': round((after.heapUsed - before.heapUsed) / rooms / 1000),
    'process MB': Math.round(after.rss / 1e6),
  };
}

const rows: Record<string, number>[] = [];
for (const rooms of ROOM_COUNTS) rows.push(await measure(rooms));
console.log(`Store: ${redisPort ? 'Redis' : 'memory'}. A move is timed until both players have it.`);
console.table(rows);
if (!rows.every((row) => row.lost === 0 && row['p99 ms'] < P99_TARGET_MS)) {
  console.error(`Missed the target: no move lost, and a p99 under ${P99_TARGET_MS} ms.`);
  process.exitCode = 1;
}
