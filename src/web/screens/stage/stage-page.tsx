import '../../ui/return-bar.css';
import type { JSX } from 'preact';
import { Controls } from '../../game/croupier/controls.tsx';
import { Waiting } from '../../game/ritual/notices.tsx';
import { Stage } from '../../game/stage/stage.tsx';
import { stageWords } from '../../platform/language/words.ts';
import { useCroupier } from '../../platform/live/use-croupier.ts';
import type { ScreenProps } from '../../platform/screen.ts';
import { recall } from '../../platform/storage/remember.ts';
import { seatKey } from '../../platform/storage/tokens.ts';
import { SMALL_SCREEN, useMedia } from '../../platform/use-media.ts';

export function StagePage(props: ScreenProps): JSX.Element {
  const { live, token, send, refusal } = useCroupier(props, { screen: 'stage' });
  const { code, go } = props;
  const { table } = live;
  const small = useMedia(SMALL_SCREEN);
  const touch = useMedia('(pointer: coarse)');
  if (!table || live.failure) return <Waiting live={live} />;
  const { connected } = live.status;
  const controls = token && <Controls backend={props.backend} {...{ table, token, send, connected }} />;
  // A phone or a tablet that came here from its seat, or by mistake, may have no Back button.
  const handheld = small || (touch && recall(seatKey(code)) !== undefined);
  return (
    <>
      {handheld && (
        <button type="button" class="return-bar" onClick={() => go(`/${code}`)}>
          {recall(seatKey(code)) ? stageWords().backToSeat : stageWords().backToJoin}
        </button>
      )}
      <Stage backend={props.backend} live={live} table={table} controls={controls} refusal={refusal} />
    </>
  );
}
