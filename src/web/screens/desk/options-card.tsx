import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CROUPIER } from '../../../table/context.ts';
import { formatOf } from '../../../table/format.ts';
import { LinksDialog, PairingDialog } from '../../game/croupier/ticket.tsx';
import type { DeskProps } from '../../game/slots.ts';
import { explain } from '../../platform/language/refusals.ts';
import { betWords, deskWords, eveningWords, ticketWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { LogoField } from '../../ui/evening/logo.tsx';
import { TitleField, titleIn, titleProblem } from '../../ui/evening/title-field.tsx';
import { Switch } from '../../ui/fields.tsx';

function EveningForm({ view, send }: Pick<DeskProps, 'view' | 'send'>): JSX.Element {
  const words = eveningWords();
  const shown = view.settings.title;
  const [typed, setTyped] = useState(shown ?? '');
  useEffect(() => setTyped(shown ?? ''), [shown]);
  const title = titleIn(typed);
  const changed = title !== undefined && title !== shown;

  function submit(event: Event): void {
    event.preventDefault();
    if (changed) void send({ type: 'configure', title });
  }

  return (
    <details class="evening-form">
      <summary>{words.titleAndLogo}</summary>
      <form class="row inline-form" onSubmit={submit}>
        <TitleField typed={typed} onInput={setTyped} />
        <button type="submit" class="button" aria-disabled={!changed}>
          {words.show}
        </button>
      </form>
      <p class="problem" role="alert">
        {titleProblem(typed)}
      </p>
      <LogoField />
    </details>
  );
}

/** Shown once a desk has been paired. */
function UnpairButton({ backend, view, token }: Pick<DeskProps, 'backend' | 'view' | 'token'>): JSX.Element {
  const words = ticketWords();
  const { problem, run } = useRequest();
  const [step, setStep] = useState<'asking' | 'done'>();
  const paired = (view.claims[CROUPIER] ?? 0) > 0;

  function unpair(): void {
    void run(
      () => backend.unpair(view.code, token),
      () => setStep('done'),
    );
  }

  return (
    <>
      {paired && (
        <button type="button" class="button quiet" onClick={() => setStep('asking')}>
          {words.unpair}
        </button>
      )}
      {step === 'done' && !paired && <p role="status">{words.unpaired}</p>}
      <p class="problem" role="alert">
        {problem?.code === 'forbidden' ? words.onlyOrganiser : explain(problem)}
      </p>
      {step === 'asking' && (
        <Confirm
          question={words.unpairQuestion}
          detail={words.unpairDetail}
          action={words.unpair}
          onConfirm={unpair}
          onClose={() => setStep(undefined)}
        />
      )}
    </>
  );
}

export function OptionsCard({ backend, view, token, send }: DeskProps): JSX.Element {
  const words = deskWords();
  const [pairing, setPairing] = useState(false);
  const [sharing, setSharing] = useState(false);
  const { croupier, wheel, rules, autoAdvances } = view.settings;
  const { ownChips, seatedBy } = formatOf(view);
  return (
    <section class="card">
      <h2>{words.options}</h2>
      <details>
        <summary>{betWords().zeroRule(betWords().ruleNames[rules])}</summary>
        <p>{betWords().rules[rules]}</p>
      </details>
      <p class="hint">
        {betWords().limits(view.settings)} {!ownChips && words.autoAdvances(autoAdvances)}
      </p>
      <EveningForm view={view} send={send} />
      {wheel === 'virtual' && (
        <Switch
          label={words.autoCroupier}
          on={croupier === 'auto'}
          onChange={(on) => send({ type: 'configure', croupier: on ? 'auto' : 'human' })}
        />
      )}
      <Switch
        label={betWords().announcedSetting}
        on={view.settings.announced}
        onChange={(announced) => send({ type: 'configure', announced })}
      />
      {!backend.inPage && (
        <>
          {/* With a list, the lock is on its card. */}
          {(seatedBy === 'nobody' || (seatedBy === 'anybody' && view.guests.length === 0)) && (
            <Switch label={words.lock} on={view.locked} onChange={(locked) => send({ type: 'configure', locked })} />
          )}
          <Switch
            label={words.reactions}
            on={view.reactions}
            onChange={(reactions) => send({ type: 'configure', reactions })}
          />
          <button type="button" class="button quiet" onClick={() => setPairing(true)}>
            {ticketWords().pair}
          </button>
          <UnpairButton backend={backend} view={view} token={token} />
          <button type="button" class="button quiet" onClick={() => setSharing(true)}>
            {words.shareLink}
          </button>
        </>
      )}
      {pairing && <PairingDialog backend={backend} view={view} token={token} onClose={() => setPairing(false)} />}
      {sharing && <LinksDialog backend={backend} code={view.code} onClose={() => setSharing(false)} />}
    </section>
  );
}
