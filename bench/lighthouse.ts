// Lighthouse's mobile scores for a first visit to the built app: the median of three runs.
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { launchOptions } from '../scripts/browser.js';
import { freePort } from '../scripts/support/port.js';
import buildOnce from '../tests/e2e/support/build.js';
import { Site } from '../tests/e2e/support/server.js';
import { percentile } from './support/percentile.js';

const TARGETS = { performance: 98, accessibility: 100, 'best-practices': 100 };

async function audit(url: string): Promise<Record<string, number>> {
  const [port, { executablePath, args }] = [await freePort(), launchOptions()];
  const browser = await chromium.launch({
    executablePath,
    args: [...args, `--remote-debugging-port=${port}`],
  });
  try {
    const result = await lighthouse(url, {
      port,
      onlyCategories: Object.keys(TARGETS),
    });
    if (!result || result.lhr.runtimeError)
      throw new Error(result?.lhr.runtimeError?.message ?? 'Lighthouse gave no result.');
    const { categories, audits } = result.lhr;
    const weighed = Object.values(categories).flatMap(({ auditRefs }) =>
      auditRefs.filter(({ weight }) => weight),
    );
    for (const { id } of weighed) {
      if ((audits[id].score ?? 1) < 1)
        console.log(`${id}: ${audits[id].score} ${audits[id].displayValue ?? ''}`);
    }
    return Object.fromEntries(
      Object.values(categories).map(({ id, score }) => [id, Math.round(100 * (score ?? 0))]),
    );
  } finally {
    await browser.close();
  }
}

const removeBuild = await buildOnce();
const site = new Site();
try {
  await site.start();
  const runs = [await audit(site.url), await audit(site.url), await audit(site.url)];
  const rows = Object.entries(TARGETS).map(([category, target]) => {
    const scores = runs.map((run) => run[category]);
    return { category, score: percentile(scores, 0.5), runs: scores.join(' '), target };
  });
  console.table(rows);
  if (rows.some(({ score, target }) => score < target)) process.exitCode = 1;
} finally {
  await Promise.all([site.dispose(), removeBuild?.()]);
}
