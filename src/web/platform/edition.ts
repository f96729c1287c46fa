/** Written by hosted/build.js. Other editions' pages have none. */
const edition = document.querySelector<HTMLMetaElement>('meta[name="edition"]')?.content;

export const IS_HOSTED = edition === 'hosted';

/** The offline web app, where it shares the hosted edition's origin. */
export const IS_BESIDE_HOSTED = edition === 'beside-hosted';

/** The longest wait before a request that failed is sent again. The hosted edition pays for each. */
export const SLOWEST_RETRY_MS = IS_HOSTED ? 600_000 : 4_000;
