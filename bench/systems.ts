import { colyseusClient } from './clients/colyseus.ts';
import { ourClient } from './clients/ours.ts';
import { socketIoClient } from './clients/socketio.ts';

export const CLIENTS = { ours: ourClient(), socketio: socketIoClient, colyseus: colyseusClient };

export type System = keyof typeof CLIENTS;

export const SYSTEMS = Object.keys(CLIENTS) as System[];
