// The parts of this page that the first bet does not need, gathered so that they travel as one file.

export { Backing } from '../../formats/final/backing.tsx';
export { OwnTable } from '../../formats/hall/own-table.tsx';
export { Outcome, Payments } from '../../game/betting/outcome.tsx';
export { Standings } from '../../game/finale/standings.tsx';
export { GalleryDock } from '../../game/gallery/dock.tsx';
export { Wheel } from '../../game/wheel/wheel.tsx';
export { BackToFinal } from './back-to-final.tsx';
export { FinalRanking } from './final-ranking.tsx';
export { Menu } from './menu.tsx';
export { QuitButton } from './quit-button.tsx';
export { SeatRequest } from './seat-request.tsx';
