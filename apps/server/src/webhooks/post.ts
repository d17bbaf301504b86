import { createHmac } from 'node:crypto';
import { unescape } from 'node:querystring';

export const postTimeoutMs = 10_000;

interface Post {
  url: string;
  secret: string;
  id: string;
  event: string;
  body: string;
}

/** Sends one signed message. Gives null if it was accepted, else why not, in words that leave the URL's path out. */
export async function post({ url, secret, id, event, body }: Post, stop: AbortSignal): Promise<string | null> {
  const target = new URL(url);
  const account = unescape(`${target.username}:${target.password}`);
  target.username = target.password = '';
  const time = Math.floor(Date.now() / 1000);
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, postTimeoutMs);
  stop.addEventListener('abort', abort);
  try {
    const response = await fetch(target, {
      method: 'POST',
      body,
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Railswitch',
        'railswitch-delivery': id,
        'railswitch-event': event,
        'railswitch-signature': `t=${time},v1=${createHmac('sha256', secret).update(`${time}.${body}`).digest('hex')}`,
        ...(account !== ':' && { authorization: `Basic ${Buffer.from(account).toString('base64')}` }),
      },
      // A signed message goes where an admin sent it, and nowhere else.
      redirect: 'manual',
      signal: request.signal,
    });
    await response.body?.cancel();
    return response.ok ? null : `${target.origin} answered HTTP ${response.status}`;
  } catch (error) {
    const cause = error instanceof Error && error.cause instanceof Error ? `: ${error.cause.message}` : '';
    return `${target.origin} did not answer${cause}`;
  } finally {
    clearTimeout(timer);
    stop.removeEventListener('abort', abort);
  }
}
