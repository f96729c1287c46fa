import type { JSX } from 'preact';
import { hostSlotsOf } from '../../formats/host-slots.ts';
import { Controls } from '../../game/croupier/controls.tsx';
import { Waiting } from '../../game/ritual/notices.tsx';
import { Stage } from '../../game/stage/stage.tsx';
import { SMALL_SCREEN, useMedia } from '../../platform/hooks.ts';
import { stageWords } from '../../platform/language/words.ts';
import { useCroupier } from '../../platform/live/use-croupier.ts';
import type { ScreenProps } from '../../platform/router.tsx';
import { recall } from '../../platform/storage/remember.ts';
import { seatKey } from '../../platform/storage/tokens.ts';

export function StagePage(props: ScreenProps): JSX.Element {
  const { live, token, send, refusal } = useCroupier(props, 'stage');
  const { code, go } = props;
  const { view } = live;
  const small = useMedia(SMALL_SCREEN);
  const touch = useMedia('(pointer: coarse)');
  if (!view || live.failure) return <Waiting live={live} />;
  const slots = hostSlotsOf(view);
  const controls = token && <Controls backend={props.backend} {...{ live, view, token, send, slots }} />;
  // A phone or a tablet that came here from its seat, or by mistake, may have no Back button.
  const handheld = small || (touch && recall(seatKey(code)) !== undefined);
  return (
    <>
      {handheld && (
        <button type="button" class="return-bar" onClick={() => go(`/${code}`)}>
          {recall(seatKey(code)) ? stageWords().backToSeat : stageWords().backToJoin}
        </button>
      )}
      <Stage backend={props.backend} live={live} view={view} slots={slots} controls={controls} refusal={refusal} />
    </>
  );
}
