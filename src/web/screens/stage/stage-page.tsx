import '../../ui/return-bar.css';
import type { JSX } from 'preact';
import type { ScreenProps } from '../../app/screen.ts';
import { Controls } from '../../croupier/controls.tsx';
import { stageWords } from '../../i18n/words.ts';
import { Waiting } from '../../live/notices.tsx';
import { useCroupier } from '../../live/use-croupier.ts';
import { Stage } from '../../stage/stage.tsx';
import { recall } from '../../storage/remember.ts';
import { seatKey } from '../../storage/tokens.ts';
import { SMALL_SCREEN, useMedia } from '../../ui/use-media.ts';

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
