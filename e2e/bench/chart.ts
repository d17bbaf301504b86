// Draws timed rows as bars: `npx tsx e2e/bench/chart.ts FIGURES.json ROW... > chart.svg`.
import { readFileSync } from 'node:fs';
import { type Figure, OURS } from './lab/figures.ts';

const [file = '', ...rows] = process.argv.slice(2);
const { results }: { results: Record<string, Figure[]> } = JSON.parse(readFileSync(file, 'utf8'));
const [LINE, LEFT, SPAN] = [22, 130, 480];

const shapes: string[] = [];
let y = 0;
for (const row of rows) {
  const figures = results[row]!.filter(({ what, value }) => what === results[row]![0]!.what && value > 0);
  const longest = Math.max(...figures.map(({ value }) => value));
  shapes.push(`<text x="12" y="${(y += 1.4 * LINE)}" font-weight="bold">${row}</text>`);
  for (const { tool, value, unit } of figures.toSorted((a, b) => a.value - b.value)) {
    const width = Math.round((SPAN * value) / longest);
    y += LINE;
    shapes.push(
      `<text x="${LEFT - 8}" y="${Math.round(y)}" text-anchor="end">${tool}</text>`,
      `<rect x="${LEFT}" y="${Math.round(y) - 13}" width="${width}" height="16" fill="${tool === OURS ? '#4650dd' : '#aab'}"/>`,
      `<text x="${LEFT + width + 6}" y="${Math.round(y)}">${value.toPrecision(3)} ${unit}</text>`,
    );
  }
}
console.log(`<svg xmlns="http://www.w3.org/2000/svg" width="680" height="${Math.round(y) + LINE}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="white"/>
${shapes.join('\n')}
</svg>`);
