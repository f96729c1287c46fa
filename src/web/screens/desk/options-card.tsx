import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LinksDialog } from '../../game/croupier/links-dialog.tsx';
import { PairingDialog } from '../../game/croupier/pairing-dialog.tsx';
import { betWords, deskWords, ticketWords } from '../../platform/language/words.ts';
import { Switch } from '../../ui/switch.tsx';
import type { DeskProps } from './desk-props.ts';
import { EveningForm } from './evening-form.tsx';
import { UnpairButton } from './unpair-button.tsx';

export function OptionsCard({ backend, table, token, send }: DeskProps): JSX.Element {
  const words = deskWords();
  const [pairing, setPairing] = useState(false);
  const [sharing, setSharing] = useState(false);
  const { croupier, wheel, rules, autoAdvances, stand } = table.settings;
  return (
    <section class="card">
      <h2>{words.options}</h2>
      <details>
        <summary>{betWords().zeroRule(betWords().ruleNames[rules])}</summary>
        <p>{betWords().rules[rules]}</p>
      </details>
      <p class="hint">
        {betWords().limits(table.settings)} {!stand && words.autoAdvances(autoAdvances)}
      </p>
      <EveningForm table={table} send={send} />
      {wheel === 'virtual' && (
        <Switch
          label={words.autoCroupier}
          on={croupier === 'auto'}
          onChange={(on) => send({ type: 'configure', croupier: on ? 'auto' : 'human' })}
        />
      )}
      <Switch
        label={betWords().announcedSetting}
        on={table.settings.announced}
        onChange={(announced) => send({ type: 'configure', announced })}
      />
      {!backend.inPage && (
        <>
          {!stand && (
            <Switch label={words.lock} on={table.locked} onChange={(locked) => send({ type: 'configure', locked })} />
          )}
          <Switch
            label={words.reactions}
            on={table.reactions}
            onChange={(reactions) => send({ type: 'configure', reactions })}
          />
          <button type="button" class="button quiet" onClick={() => setPairing(true)}>
            {ticketWords().pair}
          </button>
          <UnpairButton backend={backend} table={table} token={token} />
          <button type="button" class="button quiet" onClick={() => setSharing(true)}>
            {words.shareLink}
          </button>
        </>
      )}
      {pairing && <PairingDialog backend={backend} table={table} token={token} onClose={() => setPairing(false)} />}
      {sharing && <LinksDialog backend={backend} code={table.code} onClose={() => setSharing(false)} />}
    </section>
  );
}
