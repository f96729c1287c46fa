// `knip` finds what nothing uses, and `knip --production` what only tests use. A `!` marks what counts in the second.
export default ({ production }) => ({
  entry: [
    'src/{cli/main,rules/index,server/worker/main}.ts!',
    'src/web/{main.tsx,in-page.tsx,platform/web-app/{register,service-worker}.ts}!',
    'src/locales/*/{index,name,phone,screens}.ts!',
    ...(production ? ['scripts/voice.ts!'] : []),
    'bench/{main.ts,servers/*.js}',
    'examples/*.js',
    'hosted/serve.js',
  ],
  project: ['src/**/*.{ts,tsx}!', '!src/**/testing/**!', '{e2e,scripts,bench,hosted,examples}/**/*.{js,ts}'],
  vitest: { config: ['vitest.config.js', 'e2e/*/vitest.config.js'] },
  // A module may show its tests a constant or a function that it uses itself.
  ignoreExportsUsedInFile: Boolean(production),
  // Style sheets name the fonts, and bench/ and hosted/ install their own packages.
  ignoreDependencies: [/^@fontsource\//, /^@?colyseus/, /^socket\.io/, /^@cloudflare\//, 'miniflare', 'wrangler'],
  // These are the system's programs.
  exclude: ['binaries'],
});
