import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Fit } from '../../ui/fit.tsx';

const ROWS = 6;
const PAGE_MS = 4_000;

interface Props {
  readonly names: readonly string[];
  /** There is room for two columns. */
  readonly wide: boolean;
  /** In a hall, a phone is not sent everybody. */
  readonly complete: boolean;
}

/** Those who share a step. More than fit come a page at a time, since smaller type would not read across a hall. */
export function TiedNames({ names, wide, complete }: Props): JSX.Element {
  const perPage = wide ? 2 * ROWS : ROWS;
  const pages = Math.ceil(names.length / perPage);
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = pages > 1 ? setInterval(() => setTurns((count) => count + 1), PAGE_MS) : undefined;
    return () => clearInterval(timer);
  }, [pages]);
  const first = (turns % pages) * perPage;
  const shown = names.slice(first, first + perPage);
  const rows = names.length > ROWS && pages === 1 ? Math.ceil(names.length / 2) : Math.min(names.length, ROWS);
  return (
    <div class="tied-names">
      <ul style={{ gridTemplateRows: `repeat(${rows}, 1.2em)` }}>
        {shown.map((name) => (
          <li key={name}>
            <Fit text={name} />
          </li>
        ))}
      </ul>
      {pages > 1 && complete && <p>{`${first + 1}–${first + shown.length} / ${names.length}`}</p>}
    </div>
  );
}
