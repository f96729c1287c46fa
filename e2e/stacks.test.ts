import { expect } from 'vitest';
import { chipColour } from '../src/web/game/chips/colours.ts';
import { browserTest, centreOf, inPhase, PHONE, party, press, tap } from './support/browser.ts';
import { colourAt } from './support/stacks.ts';

browserTest('a chip is painted in its owner’s colour, follows a resize on a dense screen, and is wiped', async () => {
  const { openTable, sit } = await party();
  const table = await openTable({ wheel: 'real' }, ['Ada', 'Bob']);
  const phone = await sit(table.code, 'Léa', PHONE, { deviceScaleFactor: 3 });
  await table.croupier('open');
  await inPhase(phone, 'betting');
  const colourOn = (bet) => expect.poll(async () => colourAt(phone, await centreOf(phone, bet)));
  const [hers, nothing] = [`${chipColour(2)}ff`, '#00000000'];

  await tap(phone, '17');
  await colourOn('17').toBe(hers);
  await colourOn('5').toBe(nothing);
  await phone.setViewportSize({ width: 430, height: 900 });
  await colourOn('17').toBe(hers);
  await press(phone, /^Annuler/);
  await colourOn('17').toBe(nothing);
});
