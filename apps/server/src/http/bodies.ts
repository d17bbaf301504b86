import { isUtf8 } from 'node:buffer';
import { Problem } from '@railswitch/contract';
import type { FastifyInstance } from 'fastify';

/** Room for the longest SQL and table list that the contract allows. */
export const bodyLimit = 4 * 1024 * 1024;

/**
 * Every body is JSON, and an empty one is `{}`. A request with a token need not say so, as `curl -d` does not. One with
 * a cookie must: another site's form can send any type but JSON.
 */
export function acceptJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'ignore');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (request, bytes, done) => {
    if (!isUtf8(bytes)) return done(new Problem('bad-request', 'The body is not UTF-8 text. Save it as UTF-8.'));
    const text = bytes.toString();
    const { authorization, 'content-type': type = '' } = request.headers;
    if (text.trim() === '') return done(null, undefined);
    if (authorization || /^application\/json\s*(;|$)/i.test(type)) return void parse(request, text, done);
    done(new Problem('bad-request', 'The body must be JSON. Send it with Content-Type: application/json.'));
  });
}
