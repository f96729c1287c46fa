import type { JSX } from 'preact';
import { RULE_SET_NAMES } from '../../../rules/settlement.ts';
import { betWords, wheelWords } from '../../platform/language/words.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice, Switch } from '../../ui/fields.tsx';
import type { LoneTable } from './use-lone-table.ts';

export function SettingsDialog({ lone, onClose }: { lone: LoneTable; onClose: () => void }): JSX.Element {
  const words = wheelWords();
  const { ruleNames, rules } = betWords();
  const { settings, history } = lone.table;

  function clear(): void {
    lone.clearNumbers();
    onClose();
  }

  return (
    <Dialog title={words.settings} onClose={onClose}>
      <Choice
        label={words.zeroRule}
        value={settings.rules}
        among={RULE_SET_NAMES}
        nameOf={(name) => ruleNames[name]}
        onPick={lone.setRules}
      />
      <p class="hint">{rules[settings.rules]}</p>
      <Switch
        label={words.realWheel}
        on={settings.wheel === 'real'}
        onChange={(on) => lone.setWheel(on ? 'real' : 'virtual')}
      />
      <p class="hint">{words.realWheelHint}</p>
      <button type="button" class="button" disabled={history.length === 0} onClick={clear}>
        {words.clear}
      </button>
    </Dialog>
  );
}
