import { prepareHosted } from '../../hosted/prepare.js';

export default async function setup() {
  await prepareHosted();
  await (await import('./runtime.ts')).buildProbed();
}
