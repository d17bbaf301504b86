import { findPrograms } from '@railswitch/sandbox';

/** The browser to test in. Without one, Playwright uses its own. */
export const findChromium = (): string | undefined =>
  process.env.CHROMIUM_BIN || ['chromium', 'chromium-browser', 'google-chrome'].flatMap(findPrograms)[0];
