// Installs the workspace's dependencies if they are missing or stale. It needs nothing but Node and npm.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined);

if (read('pnpm-lock.yaml') !== read('node_modules/.pnpm/lock.yaml')) {
  const { packageManager } = JSON.parse(read('package.json'));
  // When npm installs this package from git, its own destination must not become pnpm's.
  // Nor may `npm run --silent` hide why an install fails.
  const inherited = /^npm_config_(prefix|local_prefix|global|location|dry_run|loglevel)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const flags = ['--frozen-lockfile', '--prod=false', '--ignore-scripts', '--config.confirm-modules-purge=false'];
  // Progress goes to stderr, since `npm pack --json` owns stdout.
  run('npx', ['--yes', packageManager, 'install', ...flags], { env, stdio: ['ignore', 2, 2] });
}
