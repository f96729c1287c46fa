import { expect } from 'vitest';

/** Polls the names that a list is about to seat. */
export const aboutToSit = (page) =>
  expect.poll(() => page.locator('[data-name]').evaluateAll((all) => all.map((each) => each.dataset.name)));

export const namesBox = (page) => page.getByRole('textbox', { name: /^Un nom par ligne/ });

export const openList = (page, name, buffer) =>
  page.getByLabel('Ouvrir un fichier').setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });
