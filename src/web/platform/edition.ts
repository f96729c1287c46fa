/** Written by hosted/build.js. Other editions' pages have none. */
const edition = document.querySelector<HTMLMetaElement>('meta[name="edition"]')?.content;

export const IS_HOSTED = edition === 'hosted';

/** The offline web app, where it shares the hosted edition's origin. */
export const IS_BESIDE_HOSTED = edition === 'beside-hosted';
