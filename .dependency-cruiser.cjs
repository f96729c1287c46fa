/** What each folder of src/ may import, besides itself. */
const LAYERS = {
  rules: [],
  table: ['rules'],
  analysis: ['rules', 'table'],
  lists: ['table'],
  protocol: ['rules', 'table', 'analysis'],
  locales: ['rules', 'table', 'analysis', 'protocol'],
  room: ['table', 'analysis', 'protocol'],
  store: ['room', 'protocol', 'table'],
  server: ['room', 'store', 'protocol', 'table', 'locales'],
  client: ['protocol', 'table', 'analysis', 'rules'],
  web: ['client', 'lists', 'room', 'protocol', 'locales', 'analysis', 'table', 'rules'],
  cli: ['rules', 'table', 'analysis', 'protocol', 'locales', 'room', 'store', 'server'],
};

/** The folders of src/web/, and then those of its game/. Each may import only those before it. */
const WEB = ['platform', 'ui', 'game', 'formats', 'screens'];
const GAME = [
  'chips',
  'ritual',
  'tapis',
  'wheel',
  'betting',
  'gallery',
  'acts',
  'finale',
  'sound',
  'croupier',
  'list',
  'stage',
];

const inOrder = (parent, folders) =>
  folders.slice(0, -1).map((folder, index) => ({
    name: `layer-${folder}`,
    severity: 'error',
    from: { path: `^${parent}/${folder}/` },
    to: { path: `^${parent}/(${folders.slice(index + 1).join('|')})/` },
  }));

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, allowed]) => ({
      name: `layer-${layer}`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
    })),
    ...inOrder('src/web', WEB),
    ...inOrder('src/web/game', GAME),
    {
      name: 'runs-in-browsers',
      severity: 'error',
      from: { path: '^src/(rules|table|lists|analysis|protocol|locales|room|client|web)/' },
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
      name: 'phones-get-no-validator',
      severity: 'error',
      from: { path: '^src/(web|client|locales)/|^src/table/.*(evolve|placing|queries)[.]ts$' },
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
