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
  app.addContentTypeParser<string>('*', { parseAs: 'string' }, (request, text, done) => {
    const { authorization, 'content-type': type = '' } = request.headers;
    if (text.trim() === '') return done(null, undefined);
    if (authorization || /^application\/json\s*(;|$)/i.test(type)) return void parse(request, text, done);
    done(new Problem('bad-request', 'The body must be JSON. Send it with Content-Type: application/json.'));
  });
}
