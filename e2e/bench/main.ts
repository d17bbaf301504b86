import { readdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { findMysql } from '@railswitch/sandbox';
import { Lab, type Row } from './lab/lab.ts';
import { medians, printFigures, type Figure } from './lab/figures.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scale: { type: 'string', default: '1' },
    runs: { type: 'string', default: '1' },
    peers: { type: 'string' },
    json: { type: 'string' },
    help: { type: 'boolean' },
  },
});

const rows = new Map<string, Row>();
for (const file of readdirSync(new URL('rows', import.meta.url)).toSorted()) {
  rows.set(file.replace(/\.ts$/, ''), (await import(`./rows/${file}`)).default);
}

const [scale, runs] = [Number(flags.scale), Number(flags.runs)];
if (flags.help || !(scale > 0 && runs >= 1) || positionals.some((name) => !rows.has(name))) {
  console.log(`Usage: npm run bench -- [ROW...] [--scale 1] [--runs 1] [--peers none|NAME,...] [--json FILE]

--scale multiplies row counts, table counts and durations. With --runs, each figure is the median. The rows:
${[...rows].map(([name, { title }]) => `  ${name.padEnd(22)}${title}`).join('\n')}`);
  process.exit(flags.help ? 0 : 2);
}

const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
const machine = `MySQL ${(await findMysql()).version}, Node ${process.version}, ${hardware}, scale ${scale}`;
console.log(`${machine}\nAn asterisk marks a tool that does not verify its copy.`);

const results: Record<string, Figure[]> = {};
for (const name of positionals.length > 0 ? positionals : rows.keys()) {
  const row = rows.get(name)!;
  console.log(`\n## ${name}: ${row.title}\nGoal: ${row.goal}`);
  const figures: Figure[] = [];
  try {
    for (let run = 0; run < runs; run++) {
      const lab = new Lab({ scale, peers: flags.peers?.toLowerCase().split(','), figures });
      await row.run(lab).finally(() => lab.close());
    }
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
  printFigures((results[name] = medians(figures)));
  if (flags.json) writeFileSync(flags.json, JSON.stringify({ machine, results }, null, 2));
}
process.exit();
