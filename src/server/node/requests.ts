import { IncomingMessage } from 'node:http';
import type { Incoming } from '../request-guard.ts';

export const LIVE_PATH = /^\/api\/tables\/([^/?]{1,64})\/live(\?|$)/;

/**
 * Node hands over every request that offers an upgrade, such as those of `curl --http2`. An offer may be ignored, so
 * all but a table's WebSocket are answered as plain requests. `shouldUpgradeCallback` does this from Node 24.9.
 */
export class RequestWithLiveUpgrade extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket' && LIVE_PATH.test(this.url ?? '');
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

export function incomingOf({ headers, socket }: Pick<IncomingMessage, 'headers' | 'socket'>): Incoming {
  return { header: (name) => headers[name]?.toString(), peer: socket.remoteAddress ?? '' };
}
