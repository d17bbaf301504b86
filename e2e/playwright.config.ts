import { defineConfig } from '@playwright/test';
import { findChromium } from './support/browser.ts';

export default defineConfig({
  testDir: 'browser',
  outputDir: '../.cache/playwright',
  globalSetup: './support/global-setup.ts',
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1360, height: 900 },
    reducedMotion: 'reduce',
    actionTimeout: 45_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-background-networking', '--disable-component-update'],
    },
  },
});
