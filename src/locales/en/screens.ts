// What the other screens add to the phone's words.
export * from './class.ts';
export { debrief } from './debrief.ts';
export * from './desk.ts';
export * from './hall-host.ts';
export * from './home.ts';
export { interval } from './interval.ts';
export { list } from './list.ts';
export { print } from './print.ts';
export { rehearsal } from './rehearsal.ts';
export { shared } from './shared.ts';
export * from './stage.ts';
export { story } from './story.ts';
export * from './wheel.ts';
