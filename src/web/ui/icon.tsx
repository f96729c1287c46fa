import type { JSX } from 'preact';

const PATHS = {
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  cross: 'M6 6l12 12M18 6L6 18',
  repeat: 'M19.5 12a7.5 7.5 0 1 1-2.5-5.6M18 2.5V7h-4.5',
  tick: 'M5 13l5 5L20 7',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  podium: 'M3 20V11h6V5h6v9h6v6zM9 11v9M15 14v6',
  pause: 'M8 5v14M16 5v14',
  pen: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  menu: 'M4 7h16M4 12h16M4 17h16',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  crown: 'M4 18L3 7l5 4 4-7 4 7 5-4-1 11z',
  grid: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  lines: 'M4 4h16v16H4zM4 12h6M14 12h6M12 4v6M12 14v6M14 12a2 2 0 1 1-4 0 2 2 0 0 1 4 0',
  box: 'M4 4h16v16H4zM16 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0',
  help: 'M8 8a4 4 0 1 1 6 3.5c-1.3 .8-2 1.5-2 3.5M12 19.5v.1',
  phone: 'M7 3h10v18H7zM11 17.5h2',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  back: 'M15 5l-7 7 7 7',
  track: 'M8 6h8a6 6 0 0 1 0 12H8A6 6 0 0 1 8 6zM9 12h6',
  bot: 'M5 9h14v11H5zM12 9V4M9 14v1M15 14v1',
  away: 'M3 9a13 13 0 0 1 18 0M7 13a7 7 0 0 1 10 0M12 18v.1M4 3l16 17',
};

export type IconName = keyof typeof PATHS;

/** With no label, it is decoration. */
export function Icon({ name, label }: { name: IconName; label?: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton(props: { name: IconName; label: string; onClick: () => void }): JSX.Element {
  return (
    <button
      type="button"
      class="button square quiet"
      aria-label={props.label}
      title={props.label}
      onClick={props.onClick}
    >
      <Icon name={props.name} />
    </button>
  );
}
