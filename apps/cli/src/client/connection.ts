import { Problem, type ClientOptions } from '@railswitch/contract';
import { Option, type Command } from 'commander';

export const DEFAULT_PORT = 7300;

export interface ConnectionFlags {
  api: string;
  token?: string;
}

export function addConnectionFlags(command: Command): Command {
  const api = new Option('--api <url>', 'Where Railswitch is served').env('RAILSWITCH_URL');
  const token = new Option('--token <token>', 'An API token').env('RAILSWITCH_TOKEN');
  return command
    .addOption(api.default(`http://127.0.0.1:${DEFAULT_PORT}`).helpGroup('Connection:'))
    .addOption(token.helpGroup('Connection:'));
}

export function connectionOf(flags: ConnectionFlags): ClientOptions & { token: string } {
  const [url, token] = [flags.api.trim(), flags.token?.trim()];
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new Problem('bad-request', `"${url}" is not an http or https URL. Correct RAILSWITCH_URL or --api.`);
  }
  if (!token || !/^[\x20-\x7e]+$/.test(token)) {
    throw new Problem(
      'unauthenticated',
      'Set RAILSWITCH_TOKEN to an API token, or to the admin token of `railswitch serve`.',
    );
  }
  return { url: new URL(url).href, token };
}
