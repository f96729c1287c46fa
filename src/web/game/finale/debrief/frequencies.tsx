import type { JSX } from 'preact';
import { COLOURS, frequencyOf, neverDrawn } from '../../../../analysis/story/frequencies.ts';
import { POCKETS } from '../../../../rules/wheel.ts';
import { debriefWords } from '../../../platform/language/words.ts';
import { Plate } from '../../chips/plate.tsx';
import { average, Figures, percent } from './figures.tsx';

/** How often each number and each colour came, beside what theory gives. */
export function Frequencies({ numbers }: { numbers: readonly number[] }): JSX.Element {
  const words = debriefWords().numbers;
  const counts = POCKETS.map((_, number) => frequencyOf(`${number}`, numbers).count);
  const { expected } = frequencyOf('0', numbers);
  const tallest = Math.max(...counts);
  const groups = [
    ...COLOURS.map((bet) => ({ name: words.colours[bet], ...frequencyOf(bet, numbers) })),
    { name: words.never, ...neverDrawn(numbers) },
  ];
  return (
    <section class="debrief-page">
      <h3>{words.headline(numbers.length, average(expected))}</h3>
      <ul class="debrief-counts" style={{ '--expected': percent(expected / tallest) }}>
        {counts.map((count, number) => (
          <li key={number} aria-label={words.came(number, count)}>
            <div>
              {count > 0 && (
                <b style={{ height: percent(count / tallest) }}>
                  <span>{count}</span>
                </b>
              )}
            </div>
            <Plate number={number} />
          </li>
        ))}
      </ul>
      <div class="debrief-groups">
        {groups.map((group) => (
          <div key={group.name}>
            <h4>{group.name}</h4>
            <Figures tonight={`${group.count}`} theory={average(group.expected)} />
          </div>
        ))}
      </div>
      <strong>{words.moral}</strong>
    </section>
  );
}
