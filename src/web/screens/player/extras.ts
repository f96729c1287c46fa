// The parts of this page that the first bet does not need, gathered so that they travel as one file.
export { Outcome, Payments } from '../../betting/outcome.tsx';
export { GalleryDock } from '../../gallery/dock.tsx';
export { Backing } from '../../hall/backing.tsx';
export { OwnTable } from '../../hall/own-table.tsx';
export { Standings } from '../../ui/standings.tsx';
export { Wheel } from '../../wheel/wheel.tsx';
export { BackToFinal } from './back-to-final.tsx';
export { FinalRanking } from './final-ranking.tsx';
export { Menu } from './menu.tsx';
export { QuitButton } from './quit-button.tsx';
export { SeatRequest } from './seat-request.tsx';
