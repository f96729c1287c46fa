import './desk.css';
import type { JSX } from 'preact';
import { TableStandings } from '../../formats/hall/table-standings.tsx';
import { HandBackDialog } from '../../formats/stand/hand-back-dialog.tsx';
import { LastNumbers } from '../../game/chips/plate.tsx';
import { AsksCard } from '../../game/croupier/seat-asks.tsx';
import { TableActions } from '../../game/croupier/table-actions.tsx';
import { EarlierGames } from '../../game/finale/earlier-games.tsx';
import { Standings } from '../../game/finale/standings.tsx';
import { CountdownBar, Progress } from '../../game/ritual/countdown.tsx';
import { Notices, Waiting } from '../../game/ritual/notices.tsx';
import { IS_HOSTED } from '../../platform/edition.ts';
import { deskWords, networkWords } from '../../platform/language/words.ts';
import { useCroupier } from '../../platform/live/use-croupier.ts';
import type { ScreenProps } from '../../platform/screen.ts';
import { linkWithToken } from '../../platform/storage/tokens.ts';
import { useWakeLock } from '../../platform/use-wake-lock.ts';
import { LanguageButton } from '../../ui/language-button.tsx';
import { ErasureDate } from './erasure-date.tsx';
import { ExportButtons } from './export-buttons.tsx';
import { GalleryCard } from './gallery-card.tsx';
import { InviteCard } from './invite-card.tsx';
import { OptionsCard } from './options-card.tsx';
import { RitualCard } from './ritual-card.tsx';
import { SeatsCard } from './seats-card.tsx';
import { StandCard } from './stand-card.tsx';
import { usePodiumAtEnd } from './use-podium-at-end.ts';

export function DeskPage(props: ScreenProps): JSX.Element {
  const words = deskWords();
  const { backend, code, go } = props;
  const { live, undecided, token, send, refusal } = useCroupier(props, { screen: 'desk' });
  const { table } = live;
  useWakeLock();
  usePodiumAtEnd(props, table);
  if (!table || live.failure || undecided) return <Waiting live={live} />;
  if (!token) return <Waiting live={live} message={(IS_HOSTED ? networkWords() : words).noToken} />;

  const desk = { backend, table, token, send, refusal };
  const finished = table.phase === 'finished';
  const inviting = IS_HOSTED && table.phase === 'lobby' && !table.final;
  return (
    <main class="desk" data-phase={table.phase} data-offline={!live.online || undefined}>
      <header>
        <div>
          <h1>{words.title}</h1>
          <Progress table={table} live={live} />
        </div>
        <div class="desk-corner">
          <b>{code}</b>
          {!backend.inPage && !table.settings.stand && (
            <button type="button" class="button quiet" onClick={() => go(`/${code}`)}>
              {words.play}
            </button>
          )}
        </div>
      </header>
      <CountdownBar table={table} live={live} />
      <div class="desk-columns">
        <div>
          {inviting && <InviteCard backend={backend} code={code} />}
          <RitualCard time={live} table={table} send={send} />
          <AsksCard table={table} connected={live.status.connected} send={send} />
          {table.history.length > 0 && <LastNumbers history={table.history} />}
          {!finished && <TableActions table={table} send={send} />}
          {finished && (
            <section class="card">
              <Standings table={table} />
              <TableStandings table={table} />
            </section>
          )}
          <SeatsCard {...desk} connected={live.status.connected} />
        </div>
        <div>
          {table.settings.stand && <StandCard table={table} />}
          <OptionsCard {...desk} />
          <GalleryCard {...desk} />
          <section class="card">
            <h2>{words.results}</h2>
            <EarlierGames backend={backend} table={table} />
            <ExportButtons backend={backend} table={table} />
            {IS_HOSTED && <ErasureDate backend={backend} />}
          </section>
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
      {table.settings.stand && <HandBackDialog table={table} live={live} token={token} />}
      <Notices live={live} refusal={refusal} />
    </main>
  );
}
