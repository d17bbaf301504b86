// Runs Vitest, then Playwright. With arguments, such as a file's name, it runs Vitest alone on those.
import { join } from 'node:path';
import { root, run } from './run.js';

const filters = process.argv.slice(2);
process.env.RAILSWITCH_BIN = join(root, 'dist/railswitch.js');

// A first install of MySQL would outlast the timeout of whichever test asked for it.
run(process.execPath, ['--import', 'tsx', 'e2e/support/provision.ts', ...(filters.length > 0 ? [] : ['--browser'])]);
run(join(root, 'node_modules/.bin/vitest'), ['run', ...filters]);
if (filters.length === 0) run(join(root, 'e2e/node_modules/.bin/playwright'), ['test'], { cwd: join(root, 'e2e') });
