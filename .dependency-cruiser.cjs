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
