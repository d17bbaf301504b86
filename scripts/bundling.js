import { build } from 'esbuild';
import { root } from './run.js';

export const bundling = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  legalComments: 'none',
  // V8 keeps the whole text in memory. Names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  // What the bundled CommonJS modules expect to find.
  banner: {
    js: `import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url), __dirname = import.meta.dirname;`,
  },
};

/** The program of the router's worker processes, as one module. Its libraries are all in the main bundle too. */
export async function bundleRouterWorker() {
  const entryPoints = ['packages/router/src/workers/main.ts'];
  return (await build({ ...bundling, entryPoints, write: false })).outputFiles[0].text;
}
