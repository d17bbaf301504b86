import Table from 'cli-table3';

/** Names and messages come from users and from MySQL, so none of their control characters may reach a terminal. */
export const printable = (text: string) =>
  text.replace(/(?![\n\t])\p{Cc}/gu, (char) =>
    char === '\r' ? '' : `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );

export const kebabCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function cell(value: unknown): string {
  if (value === null || value === undefined || value === '') return '-';
  if (typeof value === 'string') return printable(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return cell(value.map(cell).join(', '));
  return printable(JSON.stringify(value));
}

const borders =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid';

function columns(rows: unknown[][]): string {
  const layout = new Table({
    chars: { ...Object.fromEntries(borders.split(' ').map((name) => [name, ''])), middle: '  ' },
    style: { border: [], 'padding-left': 0, 'padding-right': 0 },
  });
  layout.push(...rows.map((row) => row.map(cell)));
  return layout.toString().replace(/ +$/gm, '');
}

const label = (name: string) => kebabCase(name).replaceAll('-', ' ');

/** One line for each item, under a heading made from the first item's keys. */
export function table(items: object[]): string {
  if (!items[0]) return '';
  const heading = Object.keys(items[0]).map((name) => label(name).toUpperCase());
  return columns([heading, ...items.map((item) => Object.values(item))]);
}

/** One line for each entry that is not undefined. */
export const fields = (item: object): string =>
  columns(Object.entries(item).flatMap(([name, value]) => (value === undefined ? [] : [[label(name), value]])));

export const list = (title: string, lines: string[]): string =>
  lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  - ${printable(line)}`)].join('\n') : '';

export const paragraphs = (...parts: string[]): string => parts.filter(Boolean).join('\n\n');

export const count = (value: number): string => Math.round(value).toLocaleString('en-US');

export function bytes(value: number): string {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(value, 1)) / 10));
  return `${Number((value / 1024 ** power).toFixed(1))} ${['B', 'KiB', 'MiB', 'GiB', 'TiB'][power]}`;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 120_000) return `${Number((ms / 1000).toFixed(1))} s`;
  const minutes = Math.round(ms / 60_000);
  return minutes < 120 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function bar(percent: number, width = 24): string {
  const full = Math.floor((Math.min(Math.max(percent, 0), 100) / 100) * width);
  return `${'█'.repeat(full)}${'░'.repeat(width - full)} ${String(Math.floor(percent)).padStart(3)}%`;
}
