import { availableParallelism } from 'node:os';
import { Option, type Command } from 'commander';
import { addConnectionFlags, DEFAULT_PORT } from '../client/connection.ts';
import { wholeNumber } from '../whole-number.ts';
import { defaultDataDir } from './settings.ts';

const port = wholeNumber(0, 65_535);

/** A setting of a service, which a container may give as RAILSWITCH_ and the flag's name in capitals. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`RAILSWITCH_${option.name().replaceAll('-', '_').toUpperCase()}`);
}

const host = () => setting('--host <address>', 'The address to listen on').default('127.0.0.1');
const dataDir = () =>
  setting('--data-dir <dir>', 'Holds the SQLite store and the encryption key').default(defaultDataDir());
const tlsCert = (use: string) => setting('--tls-cert <path>', `A PEM certificate chain, ${use}`);
const tlsKey = () => setting('--tls-key <path>', "The certificate's PEM private key");
const workers = (flag: string) =>
  setting(`${flag} <number>`, 'The most cores that the router works on, with a process for each')
    .env('RAILSWITCH_ROUTER_WORKERS')
    .argParser(wholeNumber(1, 64))
    .default(Math.min(availableParallelism(), 4), 'one for each core, up to 4');

/** Each command loads its code only when it runs, which keeps the client quick to start. */
export function addServiceCommands(program: Command): void {
  program
    .command('serve')
    .description('Run the API, the dashboard and the workflows')
    .addOption(host())
    .addOption(setting('--port <port>', 'The port of the API and dashboard').argParser(port).default(DEFAULT_PORT))
    .addOption(setting('--router-port <port>', 'Also run a MySQL router, on this port').argParser(port))
    .addOption(workers('--router-workers'))
    .addOption(dataDir())
    .addOption(setting('--store <url>', 'A MySQL database that several nodes share, in place of SQLite'))
    .addOption(tlsCert('to serve HTTPS'))
    .addOption(tlsKey())
    .addOption(setting('--base-path <path>', 'Serve under this path, such as /railswitch'))
    .addOption(
      setting('--trust-proxy <addresses>', 'Believe the X-Forwarded headers of these addresses or CIDR ranges'),
    )
    .addOption(
      setting('--log-level <level>', 'The least level to log')
        .choices(['debug', 'info', 'warn', 'error'])
        .default('info'),
    )
    .addHelpText('after', "\nRAILSWITCH_ADMIN_TOKEN, when set, is an admin's bearer token.")
    .action(async (flags) => (await import('./serve.ts')).serve(flags));

  const router = program
    .command('router')
    .description("Run a MySQL router alone, following the API's rules with an admin's token")
    .addOption(host())
    .addOption(
      setting('--port <port>', 'The port for MySQL clients')
        .env('RAILSWITCH_ROUTER_PORT')
        .argParser(port)
        .default(7306),
    )
    .addOption(workers('--workers'))
    .addOption(tlsCert('in place of a self-signed one'))
    .addOption(tlsKey())
    .option('--require-tls', 'Refuse clients that do not use TLS')
    .option('--max-connections <number>', 'The most clients at once', wholeNumber(1, 1_000_000), 10_000)
    .option(
      '--max-replica-lag-seconds <number>',
      'Send no reads to a replica further behind',
      wholeNumber(0, 86_400),
      10,
    )
    .addHelpText('after', '\n--api takes several URLs, separated by commas.');
  addConnectionFlags(router).action(async (flags) => (await import('./router.ts')).route(flags));

  program
    .command('demo')
    .description('Try it out on throw-away MySQL servers with a busy shop')
    .option('--port <port>', `The port of the dashboard (default: ${DEFAULT_PORT}, or else a free one)`, port)
    .option(
      '--customers <number>',
      'The size of the shop, at about twenty rows each',
      wholeNumber(1, 5_000_000),
      20_000,
    )
    .action(async (flags) => (await import('../demo/demo.ts')).demo(flags));

  program
    .command('store')
    .description("Look after Railswitch's own state")
    .command('copy')
    .description('Copy the SQLite store of a stopped node into an empty MySQL database')
    .argument('<url>', 'mysql://user:password@host:port/database')
    .addOption(dataDir())
    .action(async (url, flags) => (await import('./store.ts')).copy(url, flags));
}
