import '../../ui/standings.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NameForm, NameSearch, withName } from '../../game/croupier/name-fields.tsx';
import type { DeskProps } from '../../game/slots.ts';
import { deskWords } from '../../platform/language/words.ts';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/fields.tsx';
import { Fit } from '../../ui/fit.tsx';
import { IconButton } from '../../ui/icon.tsx';

const SHOWN = 8;

/** The spectators who have a name. The best come first, since theirs are the names on the big screen. */
export function GalleryCard({ view, send, refusal }: DeskProps): JSX.Element | null {
  const words = deskWords();
  const [sought, setSought] = useState('');
  const [removing, setRemoving] = useState<{ id: string; name: string }>();
  const [renaming, setRenaming] = useState<{ id: string; name: string }>();
  const listed = Object.entries(view.named).map(([id, each]) => ({ id, ...each }));
  if (listed.length === 0) return null;
  const found = withName(listed, sought).sort((a, b) => b.points - a.points);

  return (
    <section class="card">
      <h2>{words.gallery}</h2>
      {(listed.length > SHOWN || sought !== '') && <NameSearch sought={sought} onInput={setSought} />}
      <ul class="standings">
        {found.slice(0, SHOWN).map((each) => (
          <li key={each.id}>
            <Fit text={each.name} />
            {view.queue.includes(each.id) && <small class="hint">{words.queued}</small>}
            <IconButton name="pen" label={words.renameNamed(each.name)} onClick={() => setRenaming(each)} />
            <IconButton name="cross" label={words.removeNamed(each.name)} onClick={() => setRemoving(each)} />
          </li>
        ))}
      </ul>
      {found.length > SHOWN && <p class="hint">{words.more(found.length - SHOWN)}</p>}
      {renaming && (
        <Dialog title={words.renameNamed(renaming.name)} onClose={() => setRenaming(undefined)}>
          <NameForm
            label={words.newName}
            initial={renaming.name}
            action={words.rename}
            onSubmit={async (name) =>
              (await send({ type: 'rename', player: renaming.id, name })) && setRenaming(undefined)
            }
          />
          <Problem problem={refusal} />
        </Dialog>
      )}
      {removing && (
        <Confirm
          question={words.removeQuestion(removing.name)}
          detail={words.removeSpectatorDetail}
          action={words.remove}
          onConfirm={() => send({ type: 'remove', player: removing.id })}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </section>
  );
}
