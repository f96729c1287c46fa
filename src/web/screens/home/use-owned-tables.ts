import { useEffect, useState } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import type { TableSummary } from '../../../protocol/answers.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { type Problem, UNREACHABLE, WRONG_OWNER_KEY } from '../../platform/language/refusals.ts';
import { recall, remember } from '../../platform/storage/remember.ts';
import { OWNER_KEY, offeredKey } from '../../platform/storage/tokens.ts';

interface Owned {
  /** Absent unless this browser has the key of the server's folder, or holds the tables itself. */
  readonly tables?: readonly TableSummary[];
  readonly problem?: Problem;
}

async function askFor({ owner, inPage }: Backend): Promise<Owned> {
  if (inPage && owner) {
    const answer = await owner.tables('');
    return isRefusal(answer) ? { problem: answer } : answer;
  }
  const offered = recall(offeredKey(OWNER_KEY));
  let problem: Problem | undefined;
  for (const key of [offered, recall(OWNER_KEY)]) {
    if (!key || !owner) continue;
    const answer = await owner.tables(key).catch(() => undefined);
    if (!answer) return { problem: UNREACHABLE };
    if (isRefusal(answer) && answer.code !== 'unauthorized') return { problem: answer };
    remember(offeredKey(OWNER_KEY), '');
    if (!isRefusal(answer)) {
      remember(OWNER_KEY, key);
      return { tables: answer.tables };
    }
    // A key that was kept may simply be another folder's, on the same port.
    if (key === offered) problem = WRONG_OWNER_KEY;
  }
  return { problem };
}

export function useOwnedTables(backend: Backend): Owned & { readonly refresh: () => void } {
  const [owned, setOwned] = useState<Owned>({});
  const refresh = (): void => void askFor(backend).then(setOwned);
  // The link may be pasted over a home page that is already open.
  const offered = recall(offeredKey(OWNER_KEY));
  useEffect(() => {
    if (offered || !(owned.tables || owned.problem)) refresh();
  }, [offered]);
  return { ...owned, refresh };
}
