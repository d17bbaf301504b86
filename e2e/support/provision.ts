// Installs MySQL, and with --browser a Chromium, where the machine has none.
import { join } from 'node:path';
import { findMysql, runProgram } from '@railswitch/sandbox';
import { findChromium } from './browser.ts';

try {
  console.log(`Testing against MySQL ${(await findMysql()).version}`);
  if (process.argv.includes('--browser') && !findChromium()) {
    const playwright = join(import.meta.dirname, '../node_modules/.bin/playwright');
    await runProgram(playwright, ['install', '--only-shell', 'chromium'], { stdio: 'inherit' }).catch(() => {
      throw new Error('Playwright could not fetch a browser. Put chromium on the PATH, or its path in CHROMIUM_BIN.');
    });
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
