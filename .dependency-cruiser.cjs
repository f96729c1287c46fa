/** What each folder of src/ may import, besides itself. */
const LAYERS = {
  rules: [],
  table: ['rules'],
  protocol: ['rules', 'table'],
  room: ['table', 'protocol'],
  store: ['room', 'table'],
  server: ['room', 'protocol', 'table'],
  client: ['protocol', 'table'],
  web: ['client', 'room', 'table', 'rules'],
  cli: ['rules', 'table', 'protocol', 'room', 'store', 'server'],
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
      from: { path: '^src/(rules|table|protocol|room|client|web)/' },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'rules-stand-alone', severity: 'error', from: { path: '^src/rules/' }, to: { pathNot: '^src/rules/' } },
    { name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    exclude: '\\.test\\.ts$|/testing/',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
  },
};
