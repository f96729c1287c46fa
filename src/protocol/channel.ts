/** One end of a connection between a screen and a table: a WebSocket, or a call within the page. */
export interface Channel {
  send(json: string): void;
  close(): void;
}
