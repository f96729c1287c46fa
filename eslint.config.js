// ESLint has one job here: to find what a browser of package.json's `browserslist` lacks. Biome checks the rest.
import parser from '@typescript-eslint/parser';
import compat from 'eslint-plugin-compat';

export default {
  files: ['src/**/*.{ts,tsx}'],
  ignores: ['src/{cli,server,store}/**', '**/*.test.ts', '**/testing/**'],
  languageOptions: { parser },
  plugins: { compat },
  settings: { lintAllEsApis: true },
  rules: { 'compat/compat': 'error' },
};
