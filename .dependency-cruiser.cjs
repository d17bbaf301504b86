const tests = '\\.test\\.ts$|/(fixtures|testing|test-support)/|/test-[^/]+\\.ts$';

/** What the source of each part may import, besides itself. */
const mayImport = {
  'apps/cli': ['apps/server', 'packages/contract', 'packages/engine', 'packages/router', 'packages/sandbox'],
  'apps/server': ['packages/contract', 'packages/engine', 'packages/router'],
  'apps/web': ['packages/contract'],
  'packages/engine': ['packages/contract', 'packages/mysql'],
  'packages/router': ['packages/contract', 'packages/mysql'],
  'packages/mysql': ['packages/contract'],
  'packages/contract': [],
  'packages/sandbox': [],
};

/** The engine's folders, from the top. Each may import only those in the rows below its own. */
const engineLayers = [
  'workflow',
  'move|schema-change',
  'traffic',
  'kind',
  'sync|routing',
  'throttle',
  'registry|access',
  'preflight',
  'locks',
  'sessions|store',
  'async',
];

const rules = [
  ...Object.entries(mayImport).map(([part, allowed]) => ({
    name: `imports-of-${part.replace('/', '-')}`,
    from: { path: `^${part}/`, pathNot: tests },
    to: { path: '^(apps|packages|e2e)/', pathNot: `^(${[part, ...allowed].join('|')})/` },
  })),
  {
    name: 'packages-are-entered-by-their-index',
    from: { path: '^((?:apps|packages)/[^/]+)/', pathNot: tests },
    to: { path: '^(apps|packages)/', pathNot: '^$1/|^[^/]+/[^/]+/src/index\\.ts$' },
  },
  ...engineLayers.map((layer, at) => ({
    name: `engine-imports-point-down-from-${layer}`,
    from: { path: `^packages/engine/src/(${layer})/`, pathNot: tests },
    to: {
      path: `^packages/engine/src/(${engineLayers.slice(0, at + 1).join('|')})/`,
      pathNot: '^packages/engine/src/$1/',
    },
  })),
  {
    name: 'engine-folders-are-entered-by-their-index',
    from: { path: '^packages/engine/src/([^/]+)', pathNot: tests },
    to: { path: '^packages/engine/src/[^/]+/', pathNot: '^packages/engine/src/($1/|[^/]+/index\\.ts$)' },
  },
  {
    name: 'the-engine-knows-no-http',
    from: { path: '^packages/(engine|mysql)/' },
    to: { path: '^(node:)?https?$|node_modules/(fastify|@fastify|ws)/' },
  },
  {
    name: 'the-contract-runs-in-browsers',
    from: { path: '^(packages/contract|apps/web)/src/', pathNot: tests },
    to: { dependencyTypes: ['core'] },
  },
  { name: 'source-imports-no-test', from: { path: '/src/', pathNot: tests }, to: { path: tests } },
  {
    name: 'no-cycles',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
  { name: 'everything-resolves', from: {}, to: { couldNotResolve: true } },
];

module.exports = {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '/(test-results|playwright-report)/' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
      mainFields: ['main', 'module', 'types'],
    },
  },
};
