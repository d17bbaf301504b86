import { routes, type RouteName } from '@railswitch/contract';
import type { Command } from 'commander';
import { catalog, groups } from './catalog.ts';
import { addConnectionFlags, connectionOf, type ConnectionFlags } from './connection.ts';
import { followEvents, followLog } from './follow.ts';
import { defineRouteCommand, type RouteFlags } from './route-command.ts';

export function addClientCommands(program: Command): void {
  for (const [word, description] of Object.entries(groups)) {
    const group = program.command(word).description(description);
    for (const [route, entry] of Object.entries(catalog)) {
      if (entry === 'for browsers' || !entry.words.startsWith(`${word} `)) continue;
      defineRouteCommand(group.command(entry.words.slice(word.length + 1)), routes[route as RouteName], entry);
    }
    if (word !== 'workflow') continue;
    addConnectionFlags(group.command('tail <name>'))
      .description('Follow its log until it ends')
      .option('--json', 'Print each entry as a line of JSON')
      .action((name: string, flags: RouteFlags) => followLog(connectionOf(flags), name, flags.json ?? false));
  }
  addConnectionFlags(program.command('events'))
    .description('Print live events, each as a line of JSON')
    .action((flags: ConnectionFlags) => followEvents(connectionOf(flags)));
}
