// How the built app feels on a slow phone: input, frames, the main thread while it searches, and start-up.
import type { Locator, Page } from '@playwright/test';
import type { SpiderTable } from '../src/spider-table.js';
import { fixture, play, pointsOf } from '../tests/e2e/support/table.js';
import { noted, onPhone, type Row, type Start, type Tab, timeStart, under } from './support/app/phone.js';
import { countFrames, longestTask, timeToPaint } from './support/app/probes.js';
import { percentile } from './support/percentile.js';

type Point = { x: number; y: number };

const { seed, moves } = fixture('spider-wins')[4] as { seed: number; moves: string[] };
/** How long a quick player takes between actions. */
const PAUSE_MS = 450;

const toolbar = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });

const touch = (
  { devtools }: Tab,
  type: 'touchStart' | 'touchMove' | 'touchEnd',
  ...touchPoints: Point[]
): Promise<unknown> => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });

async function openDeal({ page, site }: Tab, played: number): Promise<void> {
  await page.goto(`${site.url}?suits=4&seed=${seed}`);
  await page.locator('spider-table').evaluate((table: SpiderTable) => table.restart());
  await play(page, moves.slice(0, played));
  await page.waitForTimeout(3000);
}

function inputRow(name: string, times: readonly number[]): Row {
  const about = `${name} (${times.length} times, median ${Math.round(percentile(times, 0.5))})`;
  return under(`input to paint, p95 ms: ${about}`, percentile(times, 0.95), 50);
}

async function input(tab: Tab): Promise<Row[]> {
  const { page } = tab;
  const times: Record<string, number[]> = { 'pick up': [], drop: [], undo: [], deal: [] };
  const time = async (name: string, type: string, act: () => Promise<unknown>): Promise<void> => {
    times[name].push(await timeToPaint(page, type, act));
    await page.waitForTimeout(name === 'pick up' ? 50 : PAUSE_MS);
  };
  await openDeal(tab, 0);
  const undo = (await toolbar(page, 'Undo').boundingBox()) as Point;
  const tap = async (name: string, point: Point): Promise<void> => {
    await touch(tab, 'touchStart', point);
    await time(name, name === 'undo' ? 'click' : 'pointerup', () => touch(tab, 'touchEnd'));
  };
  await tab.slowly(async () => {
    for (const move of moves.slice(0, 45)) {
      const [from, to] = await pointsOf(page, move);
      if (move !== 'd') {
        await touch(tab, 'touchStart', from);
        await time('pick up', 'pointermove', () => touch(tab, 'touchMove', to));
        await time('drop', 'pointerup', () => touch(tab, 'touchEnd'));
        continue;
      }
      await tap('deal', from);
      while (times.undo.length < 20) {
        await tap('undo', { x: undo.x + 20, y: undo.y + 20 });
        await tap('deal', from);
      }
    }
  });
  return Object.entries(times).map(([name, list]) => inputRow(name, list));
}

/** What the browser and the machine take by themselves: a tap that only changes the colour of a square. */
async function control(tab: Tab): Promise<Row[]> {
  const { page, site } = tab;
  const square = `<meta name="viewport" content="width=device-width">
    <div style="width:99px;height:99px;background:red" onpointerup="style.filter=style.filter?'':'invert()'"></div>`;
  await page.goto(site.addPage('control.html', square));
  await page.waitForTimeout(3000);
  const times: number[] = [];
  await tab.slowly(async () => {
    while (times.length < 20) {
      await touch(tab, 'touchStart', { x: 50, y: 50 });
      times.push(await timeToPaint(page, 'pointerup', () => touch(tab, 'touchEnd')));
      await page.waitForTimeout(PAUSE_MS);
    }
  });
  return [noted(inputRow('a bare page', times))];
}

async function frames(tab: Tab): Promise<Row[]> {
  const { page } = tab;
  const share = async (
    name: string,
    rounds: number,
    act: () => Promise<unknown>,
    reset?: () => Promise<unknown>,
  ): Promise<Row> => {
    let [due, dropped] = [0, 0];
    for (let round = 0; round < rounds; round++) {
      const count = await tab.slowly(() => countFrames(page, act));
      [due, dropped] = [due + count.due, dropped + count.dropped];
      await reset?.();
      await page.waitForTimeout(1000);
    }
    return under(`frames dropped, % of ${due}: ${name}`, (100 * dropped) / due, 2);
  };
  const table = page.locator('spider-table');
  const undo = (): Promise<boolean> => table.evaluate((element: SpiderTable) => element.undo());
  const playFor = (move: string, ms: number) => async (): Promise<void> => {
    await table.evaluate((element: SpiderTable, text: string) => element.play(text), move);
    await page.waitForTimeout(ms);
  };
  const firstDeal = moves.indexOf('d');
  await openDeal(tab, firstDeal - 1);
  const [from] = await pointsOf(page, moves[firstDeal - 1]);
  const drag = await share(
    'a drag',
    4,
    async () => {
      await touch(tab, 'touchStart', from);
      for (let step = 0; step < 90; step++)
        await touch(tab, 'touchMove', { x: 195 + 150 * Math.sin(step / 9), y: 300 + 3 * step });
    },
    () => tab.devtools.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] }),
  );
  await play(page, [moves[firstDeal - 1]]);
  const deal = await share('a deal', 8, playFor('d', 650), undo);
  await openDeal(tab, moves.length - 1);
  return [drag, deal, await share('the win', 2, playFor(moves.at(-1) as string, 5400), undo)];
}

async function thinking(tab: Tab): Promise<Row[]> {
  const { page, site } = tab;
  await openDeal(tab, 1);
  const solver = await tab.slowly(() =>
    longestTask(tab, () =>
      page.locator('spider-table').evaluate(async (table: SpiderTable) => {
        for (let round = 0; round < 3; round++) await table.solve();
      }),
    ),
  );
  await page.goto(`${site.url}?game=gomoku&level=5`);
  const board = page.locator('gomoku-board');
  const answer = (): Promise<void> =>
    board.evaluate(async (element: SpiderTable) => {
      await element.ready;
      const wanted = element.match.moveCount + 2;
      element.play(
        ['h8', 'g9', 'i9', 'g7', 'j7', 'f8', 'k9', 'e6'].find((move) =>
          element.match.legalMoves().includes(move),
        ) as string,
      );
      while (element.match.moveCount < wanted) await new Promise((resolve) => setTimeout(resolve, 50));
    });
  await answer();
  const opponent = await tab.slowly(() => longestTask(tab, () => answer().then(answer)));
  return [under('longest task, ms: solver', solver, 50), under('longest task, ms: opponent', opponent, 50)];
}

async function start(tab: Tab): Promise<Row[]> {
  await openDeal(tab, 60);
  await tab.site.stop();
  const starts: Start[] = [];
  while (starts.length < 9) starts.push(await tab.slowly(() => timeStart(tab)));
  const median = (name: keyof Start): number =>
    percentile(
      starts.map((times) => times[name]),
      0.5,
    );
  return [
    under('offline start until playable, median ms', median('playable'), 500),
    noted(under('offline start until every face shows, median ms', median('complete'), 500)),
  ];
}

const PARTS = { input, control, frames, thinking, start };
const chosen = process.argv.slice(2);

await onPhone(async (openTab) => {
  const tab = await openTab();
  const rows: Row[] = [];
  for (const [name, part] of Object.entries(PARTS)) {
    if (!chosen.length || chosen.includes(name)) rows.push(...(await part(tab)));
  }
  return rows;
});
