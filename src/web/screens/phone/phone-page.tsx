import './phone.css';
import '../../ui/return-bar.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isHall, playerOf, spectatorOf } from '../../../table/queries.ts';
import { Waiting } from '../../game/ritual/notices.tsx';
import { playerWords } from '../../platform/language/words.ts';
import { lazy } from '../../platform/lazy.tsx';
import { useLive } from '../../platform/live/use-live.ts';
import type { ScreenProps } from '../../platform/screen.ts';
import { recall, remember } from '../../platform/storage/remember.ts';
import { croupierKey, seatKey } from '../../platform/storage/tokens.ts';
import { useMedia, WIDE_SCREEN } from '../../platform/use-media.ts';
import { useRedraw } from '../../platform/use-redraw.ts';
import { JoinForm } from './join-form.tsx';
import { PlayScreen } from './play-screen.tsx';
import { WatchScreen } from './watch-screen.tsx';

const CodeForm = lazy(async () => (await import('../../ui/code-form.tsx')).CodeForm);

/** The place that this browser holds, at the table or in the gallery, or else the way in. */
function Place({ backend, code, go, path }: ScreenProps): JSX.Element {
  const redraw = useRedraw();
  const live = useLive(backend, code);
  const { table } = live;
  const token = recall(seatKey(code));
  const member = token ? live.memberOf(token) : null;
  const spectator = table && spectatorOf(table, member ?? null);
  // There may be no stage. A hall's stakes are too many to send to each of its players.
  const seesAll = useMedia(WIDE_SCREEN) && !!table && !isHall(table) && !!member && !!playerOf(table, member);
  useLayoutEffect(() => {
    live.identify({
      tokens: token ? [token] : [],
      watching: spectator !== undefined,
      screen: seesAll ? 'stage' : undefined,
    });
  });
  if (live.failure) {
    const mistyped = live.failure.code === 'unknown-table' && !backend.inPage;
    return <Waiting live={live}>{mistyped && <CodeForm go={go} />}</Waiting>;
  }

  if (table && token && member) {
    const place = { backend, live, table, token };
    if (spectator) return <WatchScreen {...place} code={code} spectator={spectator} onEntered={enter} />;
    if (playerOf(table, member)) return <PlayScreen {...place} me={member} seesAll={seesAll} />;
  }
  // The answer to a join may come before the change that seats the player.
  if (member !== null && !table?.departed.some(({ id }) => id === member)) return <Waiting live={live} />;

  function enter(newToken: string, newMember: string, asksFor?: string): void {
    live.introduce(newToken, newMember);
    remember(seatKey(code), newToken);
    if (asksFor) void live.send({ type: 'ask', player: asksFor }, newToken);
    redraw();
  }
  const onCard = Number(/[?&]table=(\d+)/.exec(path)?.[1] ?? 0);
  return <JoinForm {...{ backend, code, live, onCard }} holding={token} onEntered={enter} />;
}

/** `/CODE`. For a croupier who also plays, the desk is one tap away. */
export function PhonePage(props: ScreenProps): JSX.Element {
  const { code, go } = props;
  return (
    <>
      {recall(croupierKey(code)) && (
        <button type="button" class="return-bar" onClick={() => go(`/${code}/croupier`)}>
          {playerWords().desk}
        </button>
      )}
      <Place {...props} />
    </>
  );
}
