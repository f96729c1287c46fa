export * as cli from './cli/index.ts';
export { name } from './name.ts';
export * as phone from './phone.ts';
export * as screens from './screens.ts';
