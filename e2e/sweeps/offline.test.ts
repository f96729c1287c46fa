// What a screen shows and keeps while its socket is down.
import { expect } from 'vitest';
import { BIG_SCREEN, browserTest, device, inPhase, party, press, snap, tap, textOf } from '../support/browser.ts';
import { SMALL_PHONE, socketSwitch } from '../support/offline.ts';
import { chipsOn } from '../support/stacks.ts';

/** Léa sits at an open table, with chips of 5. */
async function seated({ settings = {}, prepare = () => {} } = {}) {
  const { openTable, site } = await party();
  const table = await openTable({ wheel: 'real', ...settings });
  const phone = await device(SMALL_PHONE, { reducedMotion: 'reduce' });
  await phone.addInitScript(prepare);
  const socket = await socketSwitch(phone);
  await phone.goto(`${site}/${table.code}`);
  await phone.getByLabel('Votre nom').fill('Léa');
  await phone.keyboard.press('Enter');
  await inPhase(phone, 'lobby');
  await table.croupier('open');
  await press(phone, /^5\sjetons/);
  await inPhase(phone, 'betting');
  const bets = () => expect.poll(async () => (await table.view()).bets.map(({ bet, stake }) => `${stake}@${bet}`));
  return { table, phone, socket, bets, site };
}

const STORAGES = {
  'with storage': () => {},
  'with no storage': () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  'over a list that cannot be read': () => {
    if (!sessionStorage.spoilt) localStorage.setItem(`roulette.1.commands.${location.pathname.slice(1)}`, '[null,');
    sessionStorage.spoilt = 'yes';
  },
};

for (const [storage, prepare] of Object.entries(STORAGES)) {
  browserTest(`${storage}, bets that wait through reloads land once and in order`, async () => {
    const { phone, socket, bets } = await seated({ prepare });
    await socket.set('refused');
    for (const bet of ['5', '17']) await tap(phone, bet);
    await press(phone, 'Annuler');
    await tap(phone, '20');
    await phone.reload();
    await phone.getByText(/^En attente\s: «\sAnnuler\s», mise de 5/).waitFor();
    await socket.set('up');
    await phone.reload();
    await bets().toEqual(['5@5', '5@20']);
    await chipsOn(phone).toEqual({ 5: 'saved', 20: 'saved' });
    await textOf(phone, '.balance').toBe('90');
  });
}

browserTest(
  'a bet that waits through the reload of an upgrade, and misses its draw, is said to be refused',
  async () => {
    const { phone, socket, bets, table } = await seated();
    await socket.set('refused');
    await tap(phone, '17');
    await table.croupier('launch', 'close', { type: 'result', number: 17 }, 'open');
    const reloading = phone.waitForRequest((request) => request.isNavigationRequest());
    await socket.set('newer');
    await reloading;
    await socket.set('up');
    await textOf(phone, '.refused').toBe('Pas fait : mise de 5 (Plein 17). Trop tard : les jeux sont faits.');
    await bets().toEqual([]);
    await textOf(phone, '.balance').toBe('100');
  },
);

browserTest('offline, exactly what differs from the saved table looks unconfirmed', async () => {
  const { phone, socket, bets } = await seated({ settings: { maxPerDraw: 10 } });
  const ready = () => expect.poll(() => phone.getByRole('button', { name: 'Prêt' }).getAttribute('aria-pressed'));
  for (const bet of ['5', '17']) await tap(phone, bet);
  await chipsOn(phone).toEqual({ 5: 'saved', 17: 'saved' });
  await socket.set('refused');
  await press(phone, 'Annuler');
  await tap(phone, '20');
  await chipsOn(phone).toEqual({ 5: 'saved', 17: 'leaving', 20: 'pending' });
  await press(phone, 'Effacer');
  await tap(phone, 'noir');
  await chipsOn(phone).toEqual({ 5: 'leaving', 17: 'leaving', noir: 'pending' });
  await press(phone, 'Prêt');
  await ready().toBe('mixed');
  await snap(phone, 'offline/unconfirmed');
  await socket.set('up');
  await ready().toBe('true');
  await chipsOn(phone).toEqual({ noir: 'saved' });
  await bets().toEqual(['5@noir']);
});

browserTest('offline, a spectator’s guess shows as unconfirmed', async () => {
  const { openTable, site } = await party();
  const table = await openTable();
  await table.croupier('open');
  const phone = await device();
  const socket = await socketSwitch(phone);
  await phone.goto(`${site}/${table.code}`);
  await press(phone, 'Regarder la partie');
  await inPhase(phone, 'betting');
  const noir = () => expect.poll(() => phone.getByRole('button', { name: 'Noir' }).getAttribute('aria-pressed'));
  await socket.set('refused');
  await press(phone, 'Noir');
  await noir().toBe('mixed');
  await socket.set('up');
  await noir().toBe('true');
});

browserTest('a host who plays cannot start the game from a phone that is cut off', async () => {
  const { openTable, sit } = await party();
  const table = await openTable();
  const phone = await sit(table.code, 'Léa');
  const socket = await socketSwitch(phone);
  const keep = ([code, token]) => localStorage.setItem(`roulette.1.croupier.${code}`, token);
  await phone.evaluate(keep, [table.code, table.croupierToken]);
  await phone.reload();
  await inPhase(phone, 'lobby');
  await socket.set('refused');
  await phone.getByText(/^Connexion perdue/).waitFor();
  await press(phone, 'Commencer');
  await phone.getByText(/recommencez à son retour/).waitFor();
});

browserTest('a screen whose socket never opens names the cause, and comes back by itself', async () => {
  const { openTable, site } = await party();
  const table = await openTable();
  const screens = [
    ['join', SMALL_PHONE, '', 'silent'],
    ['waiting', SMALL_PHONE, '', 'refused'],
    ['stage', BIG_SCREEN, '/stage', 'silent'],
    ['desk', SMALL_PHONE, `/croupier#${table.croupierToken}`, 'refused'],
  ];
  async function recover([name, kind, path, fault]) {
    const page = await device(kind);
    const socket = await socketSwitch(page, fault);
    await page.goto(`${site}/${table.code}${path}`);
    if (name === 'waiting') {
      await page.getByLabel('Votre nom').fill('Léa');
      await page.keyboard.press('Enter');
    }
    await page.getByText(/un VPN ou un proxy bloque/).waitFor();
    await page.getByText(/désactivez le Relais privé/).waitFor();
    await snap(page, `offline/blocked-${name}`);
    if (name === 'desk') {
      await page.route('**/healthz', (route) => route.abort());
      await page.getByText('Le serveur ne répond pas.').waitFor();
      await page.unroute('**/healthz');
    }
    await socket.set('up');
    await (name === 'join' ? page.getByText(/^\d\sjoueurs$/).waitFor() : inPhase(page, 'lobby'));
  }
  await Promise.all(screens.map(recover));
});
