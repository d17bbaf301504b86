// Builds dist/railswitch.js and dist/web. Each is renamed into place, so builds may overlap each other and running tests.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { bundleRouterWorker, bundling } from './bundling.js';
import { root, run } from './run.js';

const { values } = parseArgs({ options: { 'no-dashboard': { type: 'boolean' } } });
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

for (const folder of ['dist', '.cache']) mkdirSync(join(root, folder), { recursive: true });
const draft = mkdtempSync(join(root, '.cache', 'build-'));
process.on('exit', () => rmSync(draft, { recursive: true, force: true }));
const publish = (name) => renameSync(join(draft, name), join(root, 'dist', name));

const routerWorker = await bundleRouterWorker().catch(() => process.exit(1));
const { metafile } = await build({
  ...bundling,
  entryPoints: ['apps/cli/src/main.ts'],
  outfile: join(draft, 'railswitch.js'),
  external: Object.keys(manifest.dependencies),
  metafile: true,
  define: { ROUTER_WORKER_SOURCE: JSON.stringify(routerWorker) },
}).catch(() => process.exit(1));
publish('railswitch.js');
writeFileSync(join(draft, 'LICENSES.txt'), licensesOf(Object.keys(metafile.inputs)));
publish('LICENSES.txt');

if (!values['no-dashboard']) {
  const web = join(root, 'apps/web');
  const flags = ['--outDir', join(draft, 'web'), '--logLevel', 'warn'];
  run(process.execPath, [join(web, 'node_modules/vite/bin/vite.js'), 'build', ...flags], { cwd: web });
  mkdirSync(join(root, 'dist/web'), { recursive: true });
  renameSync(join(root, 'dist/web'), join(draft, 'previous'));
  publish('web');
}

function licensesOf(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(join(root, folder, name), 'utf8')}`),
  );
  return notices.join(`\n${'-'.repeat(80)}\n`);
}
