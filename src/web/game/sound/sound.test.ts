import { readdirSync, statSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as phone from '../../../locales/fr/phone.ts';
import * as screens from '../../../locales/fr/screens.ts';
import { onStage } from '../../../protocol/testing/views.ts';
import { Game } from '../../../table/testing/game.ts';
import { drawNoticeOf, headlineOf } from '../ritual/headline.ts';
import { PAY_CUE, paidCue, RAKE_CUE } from '../ritual/reveal.ts';
import { impactsOf } from '../wheel/motion.ts';
import { asidesOf } from './asides.ts';
import { cuesOf, rollAt } from './cues.ts';
import { clipName, phrases } from './phrases.ts';
import { Playlist } from './playlist.ts';
import { bestVoice, SystemVoice } from './system-voice.ts';

vi.mock('../../platform/language/language.ts', () => ({
  language: () => 'fr',
  wordsOf: (part) => ({ phone, screens })[part],
}));

const nameOf = (cue) => cue.say ?? cue.effect;
const timed = ({ table }) => cuesOf(onStage(table)).map((cue) => [cue.at, nameOf(cue)]);
const spoken = (table) => cuesOf(onStage(table)).flatMap(({ say }) => say ?? []);

function listen(game, playlist = new Playlist()) {
  return (now = game.now) => {
    playlist.follow(onStage(game.table), now);
    return playlist.take(now).map(nameOf);
  };
}

test('every phrase has a clip of its own, and they weigh at most 400 kB', () => {
  const folder = new URL('./clips/', import.meta.url);
  const files = readdirSync(folder).sort();
  expect(files).toEqual([...phrases().keys()].map((text) => `${clipName(text)}.mp3`).sort());
  const sizes = files.map((file) => statSync(new URL(file, folder)).size);
  expect(Math.min(...sizes)).toBeGreaterThan(1_000);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(400_000);
});

test('through a whole game the voice says what the banner shows, and no number before the ball rests', () => {
  const game = new Game({ wheel: 'virtual', minutes: 5 }).croupier('open');
  const said = new Set();
  game.runUntil((table) => {
    const notice = ['betting', 'spinning'].includes(table.phase) ? drawNoticeOf(table) : undefined;
    const shown = [notice, headlineOf(table)].filter((line) => line?.lang === 'fr').map(({ text }) => text);
    expect(spoken(table).join(' ')).toBe(shown.join(' ').replace(/\s/g, ' '));
    if (table.phase === 'result') expect(cuesOf(onStage(table))[0].at).toBe(table.spin.restsAt);
    for (const text of spoken(table)) said.add(text);
    return false;
  });
  expect(game.table.phase).toBe('finished');
  expect([...said]).toEqual(expect.arrayContaining(['Les trois dernières !', 'La dernière !']));
  expect([...phrases().keys()]).toEqual(expect.arrayContaining([...said]));
});

test('the call is followed by the rake and the payments, and a correction is called again', () => {
  const game = new Game().croupier('open');
  game.bet('p1', 'rouge', 5);
  game.bet('p2', 'impair', 5);
  game.bet('p3', '7', 5);
  game.now = 10_000;
  expect(timed(game.draw(7))).toEqual([
    [10_000, '7,'],
    [11_000, 'rouge,'],
    [11_750, 'impair'],
    [12_500, 'et manque !'],
    [10_000 + PAY_CUE, 'payment'],
    [10_300 + PAY_CUE, 'payment'],
  ]);
  game.now = 20_000;
  expect(timed(game.croupier({ type: 'correct', number: 0 }))).toEqual([
    [20_000, 'Zéro !'],
    [21_000, 'zero'],
    [22_200, 'Les pleins sont bloqués !'],
    [20_000 + RAKE_CUE, 'rake'],
  ]);
});

test('a remark is said once, after the payments, and only by a voice of its language', () => {
  const game = new Game().croupier('open');
  game.bet('p1', '7', 1);
  const view = onStage(game.draw(7).table);
  const playlist = new Playlist();
  const heard = (now, say) => {
    playlist.follow(view, now, [{ ...asidesOf(view)[0], say, language: 'en' }]);
    return playlist.take(now).flatMap((cue) => cue.say ?? []);
  };
  const paidAt = paidCue(onStage(game.table).draw);
  expect([heard(paidAt - 1, 'Bravo!'), heard(paidAt, 'Bravo!'), heard(paidAt + 1, 'Well done!')]).toEqual([
    [],
    ['Bravo!'],
    [],
  ]);
  const voices = ['fr-FR', 'en_GB'].map((lang) => ({ name: lang, voiceURI: lang, lang, localService: true }));
  expect([bestVoice(voices, 'en'), bestVoice(voices.slice(0, 1), 'en')]).toEqual([voices[1], undefined]);
});

test('a cue is played once, never early, and never when stale', () => {
  const game = new Game().croupier('open');
  game.now = 5_000;
  game.draw(7);
  const heard = listen(game);
  expect([4_999, 5_000, 5_010, 6_000, 5_000].map(heard)).toEqual([[], ['7,'], [], ['rouge,'], []]);
  expect(heard(60_000)).toEqual([]);
  expect(listen(game)(7_600)).toEqual(['et manque !']);
});

test('bets are announced in table time after a pause, and not again when a pause ends', () => {
  const game = new Game().croupier('open');
  const heard = listen(game);
  expect(heard()).toEqual(['Faites vos jeux !']);
  game.now = 5_000;
  game.croupier('pause');
  game.now = 60_000;
  game.croupier('resume');
  expect(heard()).toEqual([]);
  game.draw(7).croupier('open');
  expect(heard()).toEqual(['Faites vos jeux !']);
});

test('stakes click, but not all at once, and the podium plays only for a screen that sees it arrive', () => {
  const game = new Game().croupier('open');
  const heard = listen(game);
  heard();
  const bet = (now) => game.bet('p1', '7', 1) && heard(now);
  expect([5_000, 5_050, 5_100, 5_300].map(bet)).toEqual([['chip'], [], [], ['chip']]);
  game.must('p1', { type: 'undo' });
  expect(heard(6_000)).toEqual([]);
  game.draw(7).croupier('finish');
  expect([7_000, 7_050].map(heard)).toEqual([['podium'], []]);
  expect(listen(game)(7_000)).toEqual([]);
});

test('a game that nobody played ends without a fanfare', () => {
  const game = new Game().croupier('open').draw(7);
  const heard = listen(game);
  heard(60_000);
  game.croupier('finish');
  expect(heard(60_000)).toEqual([]);
});

test('the ball rolls slower and slower, until it strikes a diamond', () => {
  const game = new Game({ wheel: 'virtual' }).croupier('open').runUntil(({ phase }) => phase === 'closed');
  const { table } = game;
  const impacts = impactsOf(table.spin);
  const speedAt = (time) => rollAt(table, time).speed;
  expect(speedAt(table.spin.launchedAt + 1_500)).toBeGreaterThan(1.5 * speedAt(impacts[0].at - 50));
  expect(rollAt(table, impacts[0].at)).toBeNull();
  expect(timed(game)).toEqual([[game.now, 'Rien ne va plus !'], ...impacts.map(({ at, on }) => [at, on])]);
});

test('a voided draw stops the ball, and a real wheel makes its own noise', () => {
  const virtual = new Game({ wheel: 'virtual', croupier: 'human' }).croupier('open', 'launch');
  expect(rollAt(virtual.table, 2_000)).not.toBeNull();
  expect(rollAt(virtual.croupier('void').table, 2_000)).toBeNull();
  expect(timed(virtual)).toEqual([]);

  const real = new Game().croupier('open', 'launch', 'close');
  expect(rollAt(real.table, 1_000)).toBeNull();
  expect(timed(real)).toEqual([[0, 'Rien ne va plus !']]);
});

const voice = (name, lang, more = {}) => ({ name, lang, voiceURI: name, localService: true, ...more });

test('a system voice must be French, local and not robotic', () => {
  const poor = [
    voice('Google français', 'fr-FR', { localService: false }),
    voice('French (France) espeak-ng', 'fr-FR'),
    voice('French', 'fr', { voiceURI: 'urn:moz-tts:speechd:French?fr' }),
    voice('Grandpa (French (France))', 'fr-FR'),
    voice('Daniel', 'en-GB'),
  ];
  expect(bestVoice(poor)).toBeUndefined();
  const good = [voice('Amélie', 'fr-CA'), voice('Thomas', 'fr_FR'), voice('Audrey (Premium)', 'fr-FR')];
  for (const count of [1, 2, 3]) expect(bestVoice([...poor, ...good.slice(0, count)])).toBe(good[count - 1]);
});

test.each([
  ['starts and never ends', (utterance) => utterance.onstart(), 0],
  ['is interrupted', (utterance) => utterance.onstart() ?? utterance.onerror({ error: 'interrupted' }), 0],
  ['fails', (utterance) => utterance.onerror({ error: 'synthesis-failed' }), 1],
  ['never starts', () => {}, 1],
])('a system voice that %s is given up only if it cannot speak', (_, speak, failures) => {
  vi.useFakeTimers();
  vi.stubGlobal('SpeechSynthesisUtterance', class {});
  vi.stubGlobal('speechSynthesis', { getVoices: () => [voice('Thomas', 'fr-FR')], speak, cancel() {} });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const system = new SystemVoice(() => {}, new AbortController().signal);
  const onFailure = vi.fn();
  system.say('7,', system.voice, onFailure);
  vi.runAllTimers();
  expect(onFailure).toHaveBeenCalledTimes(failures);
  expect(system.voice?.name).toBe(failures ? undefined : 'Thomas');
});

/** As on iOS, a phrase is dropped with no event until one has been started inside a gesture. */
function iphone() {
  const device = { inGesture: false, allowed: false, heard: [] };
  vi.useFakeTimers();
  vi.stubGlobal(
    'SpeechSynthesisUtterance',
    class {
      constructor(text) {
        this.text = text;
      }
    },
  );
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => [voice('Thomas', 'fr-FR'), voice('Amélie', 'fr-CA')],
    cancel() {},
    speak(utterance) {
      device.allowed ||= device.inGesture;
      if (!device.allowed || !utterance.text) return;
      device.heard.push(`${utterance.voice.name}: ${utterance.text}`);
      utterance.onstart();
    },
  });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const system = new SystemVoice(() => {}, new AbortController().signal);
  function tap() {
    device.inGesture = true;
    system.unlock();
    device.inGesture = false;
  }
  return { system, tap, heard: device.heard };
}

test('speech that is dropped before any gesture leaves the calls to the clips, and costs no voice', () => {
  const { system, tap, heard } = iphone();
  const playClip = vi.fn();
  system.say('7,', system.voice, playClip);
  vi.runAllTimers();
  expect(playClip).toHaveBeenCalledOnce();
  expect(system.voice).toBeUndefined();
  tap();
  system.say('rouge,', system.voice, playClip);
  expect(heard).toEqual(['Thomas: rouge,']);
});

test.each([
  ['Léa 🎉 prend la tête\u00a0!', 'Léa prend la tête\u00a0!'],
  ['Quelle remontée, 👨‍👩‍👧Zoé👍🏽\u00a0!', 'Quelle remontée, Zoé\u00a0!'],
  ['35 pour Tom 🇫🇷❤️, qui passe devant', '35 pour Tom, qui passe devant'],
  ['Max 1️⃣ ★ empoche 17½.', 'Max 1 empoche 17½.'],
  ['\u2068علي\u2069\u200f et Chloé-Anaïs', 'علي et Chloé-Anaïs'],
])('the voice is sent no emoji and no invisible mark: %s', (text, said) => {
  const { system, tap, heard } = iphone();
  tap();
  system.say(text, system.voice, () => {});
  expect(heard).toEqual([`Thomas: ${said}`]);
});

test.each([
  ['Léa 🦊', true],
  ['🦊', false],
])('a remark about %s is spoken: %s', (name, isSpoken) => {
  const game = new Game().croupier({ type: 'rename', player: 'p1', name }, 'open');
  game.must('p1', { type: 'bet', bet: '7', stake: 1 });
  expect(asidesOf(onStage(game.draw(7).table)).length > 0).toBe(isSpoken);
});

test('the interval is spoken with its tip, and a pause that comes first puts it off', () => {
  const game = new Game({ draws: 6, acts: 3, tapis: 'simple' }).croupier('open').draw(1).croupier('open');
  game.bet('p2', 'noir', 2);
  game.bet('p1', 'noir', 2);
  const spoken = () => asidesOf(onStage(game.table)).map(({ at, say }) => [at, say.replace(/\s/g, ' ')]);
  game.draw(2);
  expect(spoken().slice(1)).toEqual([
    [10_000, 'Entracte ! Acte 1 : victoire pour Ada et Bob ! À suivre : La Valse des louis.'],
    [15_000, 'Douzaine. Un jeton sur P12, M12 ou D12.'],
    [20_000, 'Colonne. Un jeton au bout d’une colonne.'],
  ]);
  game.croupier('pause');
  expect(spoken()).toHaveLength(1);
  game.now = 60_000;
  game.croupier('resume');
  expect(spoken()[1][0]).toBe(70_000);
});
