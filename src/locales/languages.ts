// One line for each language. Screens load a language's folder by its name, and only when they need it.
export * as en from './en/index.ts';
export * as fr from './fr/index.ts';
