import './desk.css';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import type { DeskView } from '../../../protocol/views/host-views.ts';
import { formatOf } from '../../../table/format.ts';
import { hostSlotsOf } from '../../formats/host-slots.ts';
import { LastNumbers } from '../../game/chips/plate.tsx';
import { AsksCard } from '../../game/croupier/seat-asks.tsx';
import { TableActions } from '../../game/croupier/table-actions.tsx';
import { Standings } from '../../game/finale/standings.tsx';
import { CountdownBar, Progress } from '../../game/ritual/countdown.tsx';
import { Notices, Waiting } from '../../game/ritual/notices.tsx';
import { IS_HOSTED } from '../../platform/edition.ts';
import { deskWords, networkWords } from '../../platform/language/words.ts';
import { useCroupier } from '../../platform/live/use-croupier.ts';
import type { ScreenProps } from '../../platform/router.tsx';
import { linkWithToken, sharedTokens } from '../../platform/storage/tokens.ts';
import { useWakeLock } from '../../platform/use-wake-lock.ts';
import { Invitation } from '../../ui/invitation.tsx';
import { LanguageButton } from '../../ui/tool-buttons.tsx';
import { GalleryCard } from './gallery-card.tsx';
import { GuestsCard } from './guests-card.tsx';
import { OptionsCard } from './options-card.tsx';
import { ResultsCard } from './results-card.tsx';
import { RitualCard } from './ritual-card.tsx';
import { SeatsCard } from './seats-card.tsx';

/** When everybody plays on this one screen, a game that ends under the desk goes to its podium. */
function usePodiumAtEnd({ backend, code, go }: ScreenProps, view: DeskView | undefined): void {
  const wasPlaying = useRef(false);
  useEffect(() => {
    if (!view) return;
    const people = view.players.filter(({ bot }) => !bot).length;
    const onOneScreen = backend.inPage || sharedTokens(code).length >= Math.max(1, people);
    if (view.phase === 'finished' && wasPlaying.current && onOneScreen) go(`/${code}/shared`);
    wasPlaying.current = view.phase !== 'finished';
  }, [view?.phase]);
}

/** For a host who has no big screen yet. */
function InviteCard({ backend, code }: { backend: Backend; code: string }): JSX.Element {
  const words = networkWords();
  return (
    <section class="card invite-card">
      <h2>{words.invite}</h2>
      <b class="code">{code}</b>
      <Invitation backend={backend} code={code} />
      <p class="hint">{words.onTv(location.host)}</p>
    </section>
  );
}

export function DeskPage(props: ScreenProps): JSX.Element {
  const words = deskWords();
  const { backend, code, go } = props;
  const { live, undecided, token, send, refusal } = useCroupier(props, 'desk');
  const { view } = live;
  useWakeLock();
  usePodiumAtEnd(props, view);
  if (!view || live.failure || undecided) return <Waiting live={live} />;
  if (!token) return <Waiting live={live} message={(IS_HOSTED ? networkWords() : words).noToken} />;

  const desk = { backend, live, view, token, send, refusal };
  const slots = hostSlotsOf(view);
  const { AfterStandings, DeskCard, Overlay } = slots;
  const { seatedBy } = formatOf(view);
  const finished = view.phase === 'finished';
  const inviting = IS_HOSTED && view.phase === 'lobby' && seatedBy !== 'nobody';
  return (
    <main class="desk" data-phase={view.phase} data-offline={!live.online || undefined}>
      <header>
        <div>
          <h1>{words.title}</h1>
          <Progress view={view} live={live} />
        </div>
        <div class="desk-corner">
          <b>{code}</b>
          {!backend.inPage && seatedBy !== 'croupier' && (
            <button type="button" class="button quiet" onClick={() => go(`/${code}`)}>
              {words.play}
            </button>
          )}
        </div>
      </header>
      <CountdownBar view={view} live={live} />
      <div class="desk-columns">
        <div>
          {inviting && <InviteCard backend={backend} code={code} />}
          <RitualCard {...desk} slots={slots} />
          <AsksCard view={view} send={send} />
          {view.history.length > 0 && <LastNumbers history={view.history} />}
          {!finished && <TableActions view={view} send={send} />}
          {finished && (
            <section class="card">
              <Standings view={view} />
              {AfterStandings && <AfterStandings view={view} />}
            </section>
          )}
          <SeatsCard {...desk} slots={slots} />
        </div>
        <div>
          {DeskCard && <DeskCard {...desk} />}
          <GuestsCard {...desk} slots={slots} />
          <OptionsCard {...desk} />
          <GalleryCard {...desk} />
          <ResultsCard backend={backend} view={view} />
          <div class="row table-actions">
            {!backend.inPage && (
              <a class="button quiet" href={linkWithToken(code, 'stage')} target="stage">
                {words.stage}
              </a>
            )}
            <button type="button" class="button quiet" onClick={() => go(`/${code}/shared`)}>
              {words.shared}
            </button>
            <LanguageButton />
          </div>
        </div>
      </div>
      {Overlay && <Overlay {...desk} />}
      <Notices live={live} refusal={refusal} />
    </main>
  );
}
