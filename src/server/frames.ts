let last = { json: '', frame: Buffer.alloc(0) };

/**
 * A WebSocket text frame (RFC 6455, unmasked as a server's are). A broadcast is framed once, and each socket then
 * takes one plain write, where `ws` would encode it again and gather two buffers for each.
 */
export function textFrame(json: string): Buffer {
  if (json === last.json) return last.frame;
  const length = Buffer.byteLength(json);
  const header = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = 0x81;
  frame[1] = header === 2 ? length : header === 4 ? 126 : 127;
  if (header === 4) frame.writeUInt16BE(length, 2);
  if (header === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(json, header);
  last = { json, frame };
  return frame;
}
