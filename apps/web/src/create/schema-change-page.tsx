import { Button, FileButton, Grid, Group, SegmentedControl, Skeleton, Stack, Text } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useState } from 'react';
import { cache, read } from '../api/client.ts';
import { TableBrowser, tablesQuery } from '../keyspaces/table-browser.tsx';
import { notifyFailure } from '../ui/notify.ts';
import { Panel } from '../ui/panel.tsx';
import { CreatePage, type FormProps } from './create-page.tsx';
import { Launcher } from './launcher.tsx';

const SqlEditor = lazy(() => import('./sql-editor.tsx'));

const modes = {
  Statements: {
    hint: 'ALTER TABLE, and CREATE or DROP of an index or table. Several statements go live together.',
    example: 'ALTER TABLE orders ADD COLUMN note VARCHAR(200);',
  },
  'Desired schema': {
    hint: 'Write each CREATE TABLE as you want it to be. Railswitch works out the ALTER.',
    example: 'CREATE TABLE orders (…);',
  },
};

const quoted = (name: string) => `\`${name.replaceAll('`', '``')}\``;

function Form({ keyspace: { name: keyspace }, picker }: FormProps) {
  const [sql, setSql] = useState('');
  const [mode, setMode] = useState<keyof typeof modes>('Statements');
  const declarative = mode === 'Desired schema';
  const tables = useQuery(tablesQuery(keyspace)).data;
  // Only a hint for completion and the name; the service does the real parsing.
  const named = [...sql.matchAll(/\b(?:table|on)\s+`?([\w$]+)/gi)].at(-1)?.[1];
  const table = tables?.find(({ name }) => name === named)?.name;

  const append = (text: string) =>
    setSql((known) => (known.trim() ? `${known.trimEnd().replace(/;?$/, ';')}\n${text}` : text));
  const start = async (name: string) =>
    append(
      declarative
        ? `${(await cache.fetchQuery(read('getTable', { params: { name: keyspace, table: name } }))).create};`
        : `ALTER TABLE ${quoted(name)} `,
    );
  const open = async (file: File) => {
    if (file.size > 1_000_000)
      throw new Error(`${file.name} is over 1 MB. Give the schema statements only, without data.`);
    const bytes = await file.arrayBuffer();
    try {
      setSql(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    } catch (cause) {
      throw new Error(`${file.name} is not UTF-8. Save it as UTF-8 and open it again.`, { cause });
    }
  };

  return (
    <Launcher
      fields={{ kind: 'schema-change', keyspace, sql, declarative }}
      nameIdea={`change-${table ?? keyspace}`}
      missing={sql.trim() ? undefined : 'Write the SQL first.'}
    >
      <Grid>
        <Grid.Col span={{ base: 12, md: 7 }}>
          <Panel
            title="The change"
            actions={
              <FileButton
                accept=".sql,text/plain"
                inputProps={{ 'aria-label': 'Migration file' }}
                onChange={(file) => void (file && open(file).catch(notifyFailure))}
              >
                {(props) => (
                  <Button {...props} size="xs" variant="default" leftSection={<IconUpload size={14} />}>
                    Open a .sql file
                  </Button>
                )}
              </FileButton>
            }
          >
            <Stack gap="sm">
              <Group justify="space-between" align="flex-end">
                {picker}
                <SegmentedControl<keyof typeof modes>
                  aria-label="What the SQL holds"
                  data={['Statements', 'Desired schema']}
                  value={mode}
                  onChange={setMode}
                />
              </Group>
              <Suspense fallback={<Skeleton h={262} />}>
                <SqlEditor
                  value={sql}
                  onChange={setSql}
                  placeholder={modes[mode].example}
                  tables={tables}
                  defaultTable={table}
                />
              </Suspense>
              <Text size="xs" c="dimmed">
                {modes[mode].hint}
              </Text>
            </Stack>
          </Panel>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 5 }}>
          <TableBrowser
            keyspace={keyspace}
            after={({ name }) => (
              <Button
                size="compact-xs"
                variant="light"
                aria-label={`Alter ${name}`}
                onClick={() => void start(name).catch(notifyFailure)}
              >
                Alter
              </Button>
            )}
          />
        </Grid.Col>
      </Grid>
    </Launcher>
  );
}

export const SchemaChangePage = () => <CreatePage kind="schema-change" form={Form} />;
