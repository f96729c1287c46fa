import './phone.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatOf } from '../../../table/format.ts';
import { playerOf } from '../../../table/queries.ts';
import { Waiting } from '../../game/ritual/notices.tsx';
import { useMedia, useRedraw, WIDE_SCREEN } from '../../platform/hooks.ts';
import { playerWords } from '../../platform/language/words.ts';
import { useLive } from '../../platform/live/use-live.ts';
import type { ScreenProps } from '../../platform/router.tsx';
import { recall, remember } from '../../platform/storage/remember.ts';
import { croupierKey, seatKey } from '../../platform/storage/tokens.ts';
import { lazy } from '../../ui/lazy.tsx';
import { JoinForm } from './join-form.tsx';
import { PlayScreen } from './play-screen.tsx';
import { WatchScreen } from './watch-screen.tsx';

const CodeForm = lazy(async () => (await import('../../ui/code-form.tsx')).CodeForm);

/** The place that this browser holds, at the table or in the gallery, or else the way in. */
function Place({ backend, code, go, path }: ScreenProps): JSX.Element {
  const redraw = useRedraw();
  const live = useLive(backend, code, 'phone');
  const { view } = live;
  const token = recall(seatKey(code));
  const member = token ? live.memberOf(token) : null;
  const own = live.own[member ?? ''];
  // There may be no stage.
  const isWide = useMedia(WIDE_SCREEN);
  useLayoutEffect(() => {
    live.identify({ tokens: token ? [token] : [], watching: !own?.rack && !!own?.gallery, wholeTapis: isWide });
  });

  if (live.failure) {
    const mistyped = live.failure.code === 'unknown-table' && !backend.inPage;
    return <Waiting live={live}>{mistyped && <CodeForm go={go} />}</Waiting>;
  }

  if (view && token && own) {
    const guest = { backend, live, view, token, own, onEntered: enter };
    const player = playerOf(view, own.id);
    const seesAll = isWide && !formatOf(view).hasTables;
    if (player && own.rack) return <PlayScreen {...guest} player={player} saved={own.rack} seesAll={seesAll} />;
    if (own.gallery) return <WatchScreen {...guest} place={own.gallery} />;
  }
  // The answer to a join comes before the update that shows the seat.
  if (member !== null && !own?.hasLeft) return <Waiting live={live} />;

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
