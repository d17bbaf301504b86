import type { Socket } from 'node:net';

const shared = Buffer.allocUnsafeSlow(64 * 1024);

/**
 * Turns on Node's `onread` mode, which spares each read a 64 KB allocation and the way through a stream: nearly a
 * tenth of a short query's cost. Node offers the option only for sockets that it dials and does not upgrade to TLS, so
 * this sets what the option would. Where it cannot, it does nothing, and bytes keep coming as `data` events.
 */
export function readDirectly(socket: Socket, onChunk: (chunk: Buffer) => void): void {
  const symbols = Object.getOwnPropertySymbols(socket);
  const [buffer, callback] = ['kBuffer', 'kBufferCb'].map((name) => symbols.find((each) => each.description === name));
  const handle: { useUserBuffer?(buffer: Buffer): void } | null | undefined = Reflect.get(socket, '_handle');
  // Bytes that wait in the stream would be overtaken.
  if (!buffer || !callback || !handle?.useUserBuffer || socket.readableLength > 0 || socket.isPaused()) return;
  const onRead = (length: number) => {
    const chunk = Buffer.allocUnsafe(length);
    shared.copy(chunk, 0, 0, length);
    onChunk(chunk);
  };
  Object.assign(socket, { [buffer]: shared, [callback]: onRead });
  handle.useUserBuffer(shared);
}
