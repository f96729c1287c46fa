import type { ComponentChildren, JSX } from 'preact';
import { phoneSlotsOf } from '../../formats/phone-slots.ts';
import { LastNumbers } from '../../game/chips/plate.tsx';
import { EarlierGames } from '../../game/finale/earlier-games.tsx';
import { Standings } from '../../game/finale/standings.tsx';
import { GalleryRanking } from '../../game/gallery/ranking.tsx';
import type { GuestProps } from '../../game/slots.ts';
import { playerWords } from '../../platform/language/words.ts';
import { recall } from '../../platform/storage/remember.ts';
import { croupierKey } from '../../platform/storage/tokens.ts';
import { Invitation } from '../../ui/invitation.tsx';
import { LanguageButton } from '../../ui/tool-buttons.tsx';

/** Of the players, of whatever else the format ranks, and of the gallery. */
export function AllStandings({ view, own }: Pick<GuestProps, 'view' | 'own'>): JSX.Element {
  const { AfterStandings } = phoneSlotsOf(view);
  return (
    <>
      <Standings view={view} me={own.id} />
      {AfterStandings && <AfterStandings view={view} me={own.id} />}
      <GalleryRanking view={view} own={own} />
    </>
  );
}

export function Menu({ backend, view, own, children }: GuestProps & { children: ComponentChildren }): JSX.Element {
  const words = playerWords();
  const { code, history } = view;
  return (
    <>
      {history.length > 0 && <LastNumbers history={history} />}
      <AllStandings view={view} own={own} />
      <EarlierGames backend={backend} view={view} />
      {!backend.inPage && (
        <details open={view.phase === 'lobby'}>
          <summary>{words.invite}</summary>
          <Invitation backend={backend} code={code} />
        </details>
      )}
      {children}
      <div class="row">
        <LanguageButton />
        {!backend.inPage && (
          <a class="button quiet" href={`/${code}/stage`}>
            {words.stage}
          </a>
        )}
        {recall(croupierKey(code)) && (
          <a class="button quiet" href={`/${code}/croupier`}>
            {words.desk}
          </a>
        )}
      </div>
    </>
  );
}
