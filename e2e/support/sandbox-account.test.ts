import { sharedMysql } from '@railswitch/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { startService } from './service.ts';

const privilegesIn = (statements) =>
  statements.flatMap((sql) => /^GRANT (.*) ON \*\.\*/.exec(sql)[1].split(/, ?/)).toSorted();

test('the account that all tests use has exactly the privileges that Railswitch asks for', async () => {
  const a = await sharedMysql('a');
  const service = await startService({ servers: { a } });
  onTestFinished(() => service.stop());
  const { grants } = await service.call('GET', '/servers/a/probe');
  const granted = (await a.sql('SHOW GRANTS FOR railswitch')).flatMap(Object.values);
  expect(privilegesIn(granted)).toEqual(privilegesIn(grants));
});
