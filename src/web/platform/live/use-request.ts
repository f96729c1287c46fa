import { useRef, useState } from 'preact/hooks';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { type Problem, UNREACHABLE } from '../language/refusals.ts';

export interface Request {
  readonly busy: boolean;
  readonly problem: Problem | undefined;
  /** Does nothing while an earlier one runs, so that a double tap asks once. */
  run<Answer extends object>(ask: () => Promise<Answer | Refusal>, then: (answer: Answer) => void): Promise<void>;
}

export function useRequest(): Request {
  const running = useRef(false);
  const [state, setState] = useState<{ busy: boolean; problem?: Problem }>({ busy: false });
  return {
    busy: state.busy,
    problem: state.problem,
    async run(ask, then) {
      if (running.current) return;
      running.current = true;
      setState({ busy: true });
      const answer = await ask().catch(() => undefined);
      running.current = false;
      if (!answer || isRefusal(answer)) return setState({ busy: false, problem: answer ?? UNREACHABLE });
      setState({ busy: false });
      then(answer);
    },
  };
}
