import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import fastifyStatic from '@fastify/static';
import { apiPrefix, Problem } from '@railswitch/contract';
import type { FastifyInstance } from 'fastify';

/** Serves the built files, and index.html for every other page, so that deep links work. */
export async function serveDashboard(
  app: FastifyInstance,
  webDir: string | undefined,
  basePath: string,
): Promise<void> {
  const root = webDir && existsSync(join(webDir, 'index.html')) ? resolve(webDir) : undefined;
  if (root) {
    await app.register(fastifyStatic, {
      root,
      index: false,
      allowedPath: (path) => path !== '/' && path !== '/index.html',
      // The build puts each asset's hash in its name.
      setHeaders: (reply, path) =>
        void reply.header(
          'cache-control',
          path.startsWith(join(root, 'assets')) ? 'public, max-age=31536000, immutable' : 'no-cache',
        ),
    });
  }

  app.setNotFoundHandler(async ({ method, url }, reply) => {
    if ((method !== 'GET' && method !== 'HEAD') || /^\/(api|assets)(\/|$)/.test(url)) {
      throw new Problem(
        'not-found',
        `Nothing answers ${method} at this path. ${basePath}${apiPrefix}/docs lists the API.`,
      );
    }
    if (!root) throw new Problem('not-found', 'The dashboard is not built. Run npm run build.');
    const page = await readFile(join(root, 'index.html'), 'utf8');
    return reply
      .header('cache-control', 'no-cache')
      .type('text/html; charset=utf-8')
      .send(page.replace('<base href="/"', `<base href="${basePath}/"`));
  });
}
