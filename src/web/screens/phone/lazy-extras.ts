import { lazy } from '../../platform/lazy.tsx';

const extras = (): Promise<typeof import('./extras.ts')> => import('./extras.ts');

export const Backing = lazy(async () => (await extras()).Backing);
export const BackToFinal = lazy(async () => (await extras()).BackToFinal);
export const FinalRanking = lazy(async () => (await extras()).FinalRanking);
export const GalleryDock = lazy(async () => (await extras()).GalleryDock);
export const Menu = lazy(async () => (await extras()).Menu);
export const Outcome = lazy(async () => (await extras()).Outcome);
export const OwnTable = lazy(async () => (await extras()).OwnTable);
export const Payments = lazy(async () => (await extras()).Payments);
export const QuitButton = lazy(async () => (await extras()).QuitButton);
export const SeatRequest = lazy(async () => (await extras()).SeatRequest);
export const Standings = lazy(async () => (await extras()).Standings);
export const Wheel = lazy(async () => (await extras()).Wheel);
