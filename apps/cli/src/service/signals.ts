/** npm passes on the Ctrl-C that the terminal has already delivered, so one key press can arrive twice. */
const ECHO_MS = 1000;

/** Closes in good order on the first signal, and gives up on that at a later one. */
export function closeOnSignal(close: () => Promise<void>): void {
  let askedAt: number | undefined;
  const stop = async () => {
    if (askedAt !== undefined) {
      if (Date.now() - askedAt > ECHO_MS) process.exit(1);
      return;
    }
    askedAt = Date.now();
    await close();
    process.exit(0);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop());
}
