import { expect } from 'vitest';
import { PRIVATE_AFTER_MS } from '../src/room/access/privacy.ts';
import { IDLE_MS } from '../src/room/running/room.ts';
import { BIG_SCREEN, browserTest, device, inPhase, PHONE, party, snap, textOf } from './support/browser.ts';

const STILL = { reducedMotion: 'reduce' };

browserTest('an old table is shown to its own people, and to a stranger once the croupier is back', async () => {
  const { openTable, visit, sit, site, clock, house } = await party({ ownerKey: 'the-owners-key' });
  const { code, croupier, croupierToken, view } = await openTable({ wheel: 'real', title: 'Sixième B' });
  const pupil = await sit(code, 'Léa', PHONE, STILL);
  await croupier('open', 'launch', 'close', { type: 'result', number: 17 }, 'finish');
  await pupil.goto('about:blank');
  await expect.poll(() => house.roomOf(code).audience.size).toBe(0);
  await clock.advance(2 * IDLE_MS);
  clock.dateOffset += PRIVATE_AFTER_MS;

  const story = pupil.waitForResponse(/\/story$/);
  await pupil.goto(`${site}/${code}`);
  expect((await story).status()).toBe(200);

  const owner = await device(BIG_SCREEN, STILL);
  await owner.goto(`${site}/#owner=the-owners-key`);
  await owner.goto(`${site}/print?code=${code}`);
  await owner.getByText('Sixième B').first().waitFor();

  const stranger = await visit(`/${code}`, PHONE, STILL);
  await textOf(stranger, '.waiting').toContain('quand le croupier aura ouvert la table');
  await snap(stranger, 'private-table');
  expect((await view()).error.code).toBe('unknown-table');

  await inPhase(await visit(`/${code}/croupier#${croupierToken}`, PHONE, STILL), 'finished');
  await stranger.reload();
  await stranger.getByRole('button', { name: /regarder/i }).waitFor();
});
