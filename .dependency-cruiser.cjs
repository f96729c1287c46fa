/** What each folder of src/ may import, besides itself. */
const LAYERS = {
  rules: [],
  table: ['rules'],
  analysis: ['rules', 'table'],
  protocol: ['rules', 'table', 'analysis'],
  locales: ['rules', 'table', 'analysis', 'protocol'],
  room: ['table', 'analysis', 'protocol'],
  store: ['room', 'protocol', 'table'],
  server: ['room', 'store', 'protocol', 'table', 'locales'],
  client: ['protocol', 'table', 'analysis'],
  web: ['client', 'room', 'protocol', 'locales', 'analysis', 'table', 'rules'],
  cli: ['rules', 'table', 'analysis', 'protocol', 'locales', 'room', 'store', 'server'],
};

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, allowed]) => ({
      name: `layer-${layer}`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
    })),
    {
      name: 'runs-in-browsers',
      severity: 'error',
      from: { path: '^src/(rules|table|analysis|protocol|locales|room|client|web)/' },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'rules-stand-alone', severity: 'error', from: { path: '^src/rules/' }, to: { pathNot: '^src/rules/' } },
    {
      name: 'no-screen-imports-another',
      severity: 'error',
      from: { path: '^src/web/screens/([^/]+)/' },
      to: { path: '^src/web/screens/', pathNot: '^src/web/screens/$1/' },
    },
    {
      name: 'only-the-router-imports-screens',
      severity: 'error',
      from: { path: '^src/web/', pathNot: '^src/web/(screens/|platform/router)' },
      to: { path: '^src/web/screens/' },
    },
    {
      name: 'phones-get-no-validator',
      severity: 'error',
      from: { path: '^src/(web|client|locales)/|^src/table/.*(evolve|foreseen|placing|queries)[.]ts$' },
      to: { path: 'valibot|^src/table/.*(commands|events|-fields)[.]ts$', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'screens-load-one-language',
      severity: 'error',
      from: { path: '^src/web/' },
      to: { path: '^src/locales/(languages|locale|[^/]+/.*)[.]ts$', dependencyTypesNot: ['type-only'] },
    },
    { name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    exclude: '\\.test\\.ts$|/testing/',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
  },
};
