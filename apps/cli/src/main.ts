#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addClientCommands } from './client/commands.ts';
import { reportFailure } from './failure.ts';
import { addServiceCommands } from './service/commands.ts';

const program = new Command('railswitch')
  .description(manifest.description)
  .version(manifest.version)
  .configureHelp({ helpWidth: Math.min(process.stdout.columns || 120, 120) })
  .exitOverride();
addServiceCommands(program.commandsGroup('Run Railswitch:'));
addClientCommands(program.commandsGroup('Use a running Railswitch (set RAILSWITCH_URL and RAILSWITCH_TOKEN):'));

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

await program.parseAsync().catch((error: unknown) => {
  const code = reportFailure(error, process.argv.includes('--json'));
  // What a failed start has opened must not keep the process alive.
  process.stdout.write('', () => process.exit(code));
});
