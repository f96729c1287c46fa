// What the other screens add to the phone's words.
export { croupier } from './croupier.ts';
export { debrief } from './debrief.ts';
export { desk } from './desk.ts';
export { evening } from './evening.ts';
export { hallHost } from './hall-host.ts';
export { help } from './help.ts';
export { home } from './home.ts';
export { inPage } from './in-page.ts';
export { oneScreen } from './one-screen.ts';
export { print } from './print.ts';
export { remarks } from './remarks.ts';
export { soundDialog } from './sound-dialog.ts';
export { stage } from './stage.ts';
export { stand } from './stand.ts';
export { story } from './story.ts';
export { tickets } from './tickets.ts';
export { wheel } from './wheel.ts';
