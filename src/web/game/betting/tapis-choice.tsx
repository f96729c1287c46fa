// Going from the simple tapis to the full one, and back.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Settings } from '../../../table/settings.ts';
import { betWords } from '../../platform/language/words.ts';
import { usePreference } from '../../platform/storage/remember.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import type { Layout } from '../tapis/tapis.tsx';
import { CornerButton, cornerStyle } from './corners.tsx';

const FullTapisGuide = lazy(async () => (await import('./help.tsx')).FullTapisGuide);

export interface TapisChoice {
  readonly simple: boolean;
  readonly toggle: () => void;
  /** What the full tapis adds, while it is being shown. It goes anywhere on the screen. */
  readonly guide: JSX.Element | false;
}

/** The tapis that this browser shows. */
export function useTapisChoice({ tapis }: Settings): TapisChoice {
  const [simple, setSimple] = usePreference('simple-tapis', tapis === 'simple');
  const [isTaught, setTaught] = usePreference('full-tapis-taught', tapis === 'full');
  const [teaching, setTeaching] = useState(false);
  function accept(): void {
    setTeaching(false);
    setTaught(true);
    setSimple(false);
  }
  const stay = (): void => setTeaching(false);
  return {
    simple,
    toggle: () => (simple && !isTaught ? setTeaching(true) : setSimple(!simple)),
    guide: teaching && (
      <Dialog title={betWords().simple.toFull} onClose={stay}>
        <FullTapisGuide onAccept={accept} onStay={stay} />
      </Dialog>
    ),
  };
}

const titleOf = (simple: boolean): string => betWords().simple[simple ? 'toFull' : 'toSimple'];

/** On the full tapis it is only for a table that began simple, unless `always`, and gives its corner up to the racetrack. */
export function TapisCorner(
  props: Pick<Layout, 'orientation'> & { settings: Settings; choice: TapisChoice; always?: boolean },
): JSX.Element | null {
  const { orientation, settings, choice, always } = props;
  const { simple, toggle } = choice;
  if (!simple && ((settings.tapis === 'full' && !always) || settings.announced)) return null;
  const style = cornerStyle('switch', { orientation, simple });
  return <CornerButton style={style} low icon={simple ? 'lines' : 'box'} title={titleOf(simple)} onClick={toggle} />;
}

/** For a menu. */
export function TapisButton({ simple, toggle }: TapisChoice): JSX.Element {
  return (
    <button type="button" class="button quiet" onClick={toggle}>
      <Icon name={simple ? 'lines' : 'box'} />
      {titleOf(simple)}
    </button>
  );
}
