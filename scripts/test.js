// Runs Vitest, then Playwright. Arguments, such as a file's name, go to the one of the two that they are for.
import { join } from 'node:path';
import { root, run } from './run.js';

const filters = process.argv.slice(2);
const forBrowser = filters.some((filter) => /e2e\/browser|\.spec\b/.test(filter));
const browser = forBrowser || filters.length === 0;
process.env.RAILSWITCH_BIN = join(root, 'dist/railswitch.js');

// A first install of MySQL would outlast the timeout of whichever test asked for it.
run(process.execPath, ['--import', 'tsx', 'e2e/support/provision.ts', ...(browser ? ['--browser'] : [])]);
if (!forBrowser) run(join(root, 'node_modules/.bin/vitest'), ['run', ...filters]);
if (browser) run(join(root, 'e2e/node_modules/.bin/playwright'), ['test', ...filters], { cwd: join(root, 'e2e') });
