import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { expect, test } from './support/server.js';
import { play } from './support/table.js';

/** Opens the app, and gives a way to count its requests for persistent storage. */
async function visit(page: Page, url: string) {
  await page.addInitScript(() => {
    const persist = navigator.storage.persist.bind(navigator.storage);
    navigator.storage.persist = () => {
      performance.mark('persist');
      return persist();
    };
  });
  await page.goto(url);
  await play(page, ['d']);
  return () => page.evaluate(() => performance.getEntriesByName('persist').length);
}

test('a plain tab asks for persistent storage only once the app is installed', async ({ page, site }) => {
  const requests = await visit(page, site.url);
  expect(await requests()).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  expect(await requests()).toBe(1);
});

test('the app asks for persistent storage when it starts in a window of its own', async ({ site }) => {
  const options = launchOptions();
  const args = [...(options.args ?? []), `--app=${site.url}`];
  const context = await chromium.launchPersistentContext('', { ...options, args });
  try {
    const [page] = context.pages();
    await page.waitForURL(site.url);
    const requests = await visit(page, site.url);
    expect(await page.evaluate(() => matchMedia('(display-mode: standalone)').matches)).toBe(true);
    expect(await requests()).toBe(1);
  } finally {
    await context.close();
  }
});
