import { sharedMysql } from '@railswitch/sandbox';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Session } from '../connection/index.ts';
import { parseCreateTable } from './create-table.ts';
import { splitStatements } from './split.ts';
import { statementEffect } from './statement-effect.ts';
import { dialectOf, renderTokens, tokenize } from './tokenize.ts';

const seen = (sql, dialect) => tokenize(sql, dialect).map(({ type, value }) => `${type} ${value}`);
const texts = (sql, dialect) => tokenize(sql, dialect).map(({ text }) => text);
const from = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 24 }).map((parts) => parts.join(''));
const noise = from(
  ...Array.from('\'"`\\;,().-*/#@!+ \n\r\0\ufeffé😀a1e'),
  '/*',
  '*/',
  '/*!',
  '/*!50100',
  '/*!99999 ',
  '-- ',
  'ALTER TABLE ',
  'DROP TABLE ',
  'RENAME ',
);

test('quotes, numbers, names and variables', () => {
  expect(seen("\ufeffSelect `a``b`, 'it''s\\n', \"x\", 1.5e3, 0x1F, 1a, @@session.x<=>@y")).toEqual([
    'word Select',
    'quoted a`b',
    'symbol ,',
    "string it's\n",
    'symbol ,',
    'string x',
    'symbol ,',
    'number 1.5e3',
    'symbol ,',
    'number 0x1F',
    'symbol ,',
    'word 1a',
    'symbol ,',
    'variable @@session.x',
    'symbol <=>',
    'variable @y',
  ]);
  expect(seen('shop.1e3.2024')).toEqual(['word shop', 'symbol .', 'word 1e3', 'symbol .', 'word 2024']);
  expect(seen('"a\\" \'\\\'', dialectOf('ANSI_QUOTES,NO_BACKSLASH_ESCAPES', 80400))).toEqual([
    'quoted a\\',
    'string \\',
  ]);
});

test('comments, and versioned ones by version', () => {
  expect(texts('a # b\nc -- d\r\ne --f /* g */ /*+ h */ --')).toEqual(['a', 'c', 'e', '-', '-', 'f']);
  expect(texts('/*! a */ /*!80023 b*/ /*!90000 c /* d */ e */ /*!100100 f */', { version: 80400 })).toEqual(['a', 'b']);
});

test('pasted spaces part words only when asked', () => {
  expect(texts('a\u00a0b')).toEqual(['a\u00a0b']);
  expect(texts("a\u00a0b\u200b'\u00a0'", { anySpace: true })).toEqual(['a', 'b', "'\u00a0'"]);
});

test.each(["'a", '`a', '"a\\"', '/* a', '/*!50000 a'])('%s is unterminated', (sql) => {
  expect(tokenize(sql).at(-1).type).toBe('unterminated');
});

test('statements split only at semicolons that MySQL would see', () => {
  expect(splitStatements("a ';' ;; -- ;\n /* ; */ ; /*!40101 b */; c (")).toEqual(["a ';'", '/*!40101 b */', 'c (']);
});

test('time is linear in text made to be slow', () => {
  const start = performance.now();
  for (const piece of ['/*', '/*!99999 /*', "'\\", "''", '1', '1e', '1.', '(', '-', '`a`.', '@', 'é', 'RENAME ', ',']) {
    const text = piece.repeat(100_000);
    tokenize(text, { anySpace: true });
    statementEffect(`ALTER TABLE t ${text}`, 'd');
  }
  expect(performance.now() - start).toBeLessThan(30_000);
});

describe('fuzzing', () => {
  test('tokens are ordered pieces of the text, and rendering keeps them', () => {
    fc.assert(
      fc.property(noise, (sql) => {
        const tokens = tokenize(sql);
        for (const [at, { text, start, end }] of tokens.entries()) {
          expect(sql.slice(start, end)).toBe(text);
          expect(start).toBeGreaterThanOrEqual(tokens[at - 1]?.end ?? 0);
        }
        expect(texts(renderTokens(tokens))).toEqual(tokens.map(({ text }) => text).filter(Boolean));
        expect(statementEffect(sql, 'd').type).toMatch(/ddl|truncate|dml|harmless/);
      }),
      { seed: 1, numRuns: 5000 },
    );
  });

  test.each(['', 'NO_BACKSLASH_ESCAPES', 'ANSI_QUOTES'])(
    'MySQL reads the same strings under sql_mode "%s"',
    async (mode) => {
      const session = await Session.open((await sharedMysql('a')).endpoint);
      onTestFinished(() => session.destroy());
      await session.run(`SET sql_mode = '${mode}'`);
      const dialect = dialectOf(mode, session.version);
      const inner = from(
        "''",
        '"',
        '\\',
        '\\\\',
        "\\'",
        'n',
        '0',
        'Z',
        '%',
        ';',
        'é',
        '/*',
        '*/',
        '#',
        '-- ',
        '\n',
        '`',
      ).map((text) => text.slice(0, 8));
      const gap = inner.chain((text) =>
        fc.constantFrom(
          ' ',
          `/*${text}*/`,
          `#${text}\n`,
          `-- ${text}\n`,
          `/*!99999 ${text}*/`,
          `/*!50000 ,'${text}'*/`,
        ),
      );
      const list = fc.array(fc.tuple(gap, inner, fc.constantFrom("'", '"')), { minLength: 1, maxLength: 3 });
      let accepted = 0;
      await fc.assert(
        fc.asyncProperty(list, async (cells) => {
          const sql = `SELECT HEX(CONCAT(''${cells.map(([space, text, quote]) => `${space},${quote}${text}${quote}`).join('')}))`;
          const theirs = await session.value(sql).catch(() => undefined);
          const tokens = tokenize(sql, dialect);
          if (theirs === undefined) return;
          expect(await session.value(renderTokens(tokens))).toBe(theirs);
          if (tokens.slice(5, -2).some(({ type, keyword }) => type !== 'string' && keyword !== ',')) return;
          accepted++;
          const ours = tokens.filter(({ type }) => type === 'string').map(({ value }) => value);
          expect(Buffer.from(ours.join('')).toString('hex').toUpperCase()).toBe(theirs);
        }),
        { seed: 1, numRuns: 1000 },
      );
      expect(accepted).toBeGreaterThan(50);
    },
  );
});

test('a table definition comes apart with its exact text', () => {
  const items = [
    ['column', 'key', "`key` enum('a,b',')') DEFAULT NULL /*!80023 INVISIBLE */"],
    ['primary', 'PRIMARY', 'PRIMARY KEY (`key`,`b` DESC)'],
    ['unique', 'u', 'UNIQUE KEY `u` (((`a` + 1)))'],
    ['key', 'k`', 'KEY `k``` (`a`(3)) /*!80000 INVISIBLE */'],
    ['fulltext', 'f', 'FULLTEXT KEY `f` (`a`) /*!50100 WITH PARSER `ngram` */'],
    ['spatial', 's', 'SPATIAL KEY `s` (`p`)'],
    ['foreign', 'up', 'CONSTRAINT `up` FOREIGN KEY (`a`) REFERENCES `p` (`id`)'],
    ['check', 'c', 'CONSTRAINT `c` CHECK ((`a` in (1,2))) /*!80016 NOT ENFORCED */'],
  ].map(([kind, name, sql]) => ({ kind, name, sql }));
  const options = 'ENGINE=InnoDB\n/*!50100 PARTITION BY HASH (`a`) */';
  expect(
    parseCreateTable(`CREATE TABLE \`t(\` (\n  ${items.map(({ sql }) => sql).join(',\n  ')}\n) ${options}`),
  ).toEqual({ items, options });
});
