import './rehearsal.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RULE_SET_NAMES, type RuleSetName } from '../../../rules/settlement.ts';
import { keepRules, keptRules } from '../../game/croupier/lone-table.ts';
import { betWords, common, homeWords, rehearsalWords, wheelWords } from '../../platform/language/words.ts';
import type { ScreenProps } from '../../platform/router.tsx';
import { useKept } from '../../platform/storage/use-kept.ts';
import { Choice } from '../../ui/fields.tsx';
import { LanguageButton } from '../../ui/tool-buttons.tsx';
import { Practice, Score } from './practice.tsx';
import { isLearnt, NO_PROGRESS, type Progress } from './progress.ts';
import { DRILLS, type Drill } from './questions.ts';

type Kept = Partial<Record<Drill, Progress>>;

const isBlank = (kept: Kept): boolean => Object.keys(kept).length === 0;

/** The list of drills, or the one that the address names. It uses no server. */
export function RehearsalPage({ path }: ScreenProps): JSX.Element {
  const words = rehearsalWords();
  const [rules, setRules] = useState(keptRules);
  const [kept, keep] = useKept<Kept>('rehearsal', {}, isBlank);
  const progressOf = (drill: Drill): Progress => kept[drill] ?? NO_PROGRESS;
  const asked = new URLSearchParams(path.split('?')[1]).get('drill');
  const chosen = DRILLS.find((drill) => drill === asked);
  if (chosen) {
    const save = (progress: Progress): void => keep((before) => ({ ...before, [chosen]: progress }));
    return <Practice drill={chosen} rules={rules} progress={progressOf(chosen)} onProgress={save} />;
  }

  const next = DRILLS.find((drill) => !isLearnt(drill, progressOf(drill)));
  function chooseRules(name: RuleSetName): void {
    keepRules(name);
    setRules(name);
  }

  return (
    <main class="page rehearsal">
      <h1>{words.title}</h1>
      <section class="card">
        <p>{next ? words.intro : words.ready}</p>
        <ol>
          {DRILLS.map((drill) => (
            <li key={drill}>
              <a class={drill === next ? 'button primary' : 'button quiet'} href={`/rehearsal?drill=${drill}`}>
                <b>{words.drills[drill]}</b>
                <Score drill={drill} progress={progressOf(drill)} />
                <small>{words.aims[drill]}</small>
              </a>
            </li>
          ))}
        </ol>
        <Choice
          label={wheelWords().zeroRule}
          value={rules}
          among={RULE_SET_NAMES}
          nameOf={(name) => betWords().ruleNames[name]}
          onPick={chooseRules}
        />
        <p class="hint">{betWords().rules[rules]}</p>
        <div class="row">
          <a class="button quiet" href="/">
            {common().home}
          </a>
          <a class={next ? 'button quiet grow' : 'button primary grow'} href="/wheel">
            {homeWords().wheelAlone}
          </a>
          <LanguageButton short />
        </div>
        {!isBlank(kept) && (
          <button type="button" class="button quiet" onClick={() => keep(() => ({}))}>
            {words.startAgain}
          </button>
        )}
      </section>
    </main>
  );
}
