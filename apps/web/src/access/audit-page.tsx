import { Badge, Button, Group, NativeSelect, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { routes, type AuditEntry, type Route } from '@railswitch/contract';
import { IconHistory } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { read } from '../api/client.ts';
import { CodeBlock } from '../ui/code-block.tsx';
import { DataTable } from '../ui/data-table.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { Empty } from '../ui/empty.tsx';
import { exactTime } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';
import { Pager } from '../ui/pager.tsx';
import { SearchInput } from '../ui/search-input.tsx';

const limit = 50;

const inWords = (action: string) =>
  action.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/^./, (letter) => letter.toUpperCase());

const audited = Object.entries<Route>(routes)
  .filter(([, route]) => route.method !== 'GET' && !route.readOnly)
  .map(([value]) => ({ value, label: inWords(value) }))
  .toSorted((a, b) => a.label.localeCompare(b.label));

function RequestButton({ action, request }: AuditEntry) {
  if (!request || request === '{}') return null;
  return (
    <Button
      size="compact-xs"
      variant="subtle"
      onClick={() => openDialog(inWords(action), <CodeBlock label="request">{request}</CodeBlock>)}
    >
      Request
    </Button>
  );
}

export function AuditPage() {
  const [filters, setFilters] = useState({ actor: '', action: '', target: '', page: 1 });
  const filter = (change: Partial<typeof filters>) => setFilters({ ...filters, page: 1, ...change });
  const [{ actor, action, target, page }] = useDebouncedValue(filters, 200);
  const query = {
    actor: actor || undefined,
    action: action || undefined,
    target: target || undefined,
    limit,
    offset: (page - 1) * limit,
  };
  const audit = useQuery({ ...read('listAudit', { query }), placeholderData: keepPreviousData, staleTime: 0 });
  return (
    <Page title="Audit log" description="Who did what, through the dashboard, the CLI or the API.">
      <Group gap="xs">
        <SearchInput label="Who" value={filters.actor} onChange={(text) => filter({ actor: text })} />
        <NativeSelect
          aria-label="Action"
          data={[{ value: '', label: 'Any action' }, ...audited]}
          value={filters.action}
          onChange={(event) => filter({ action: event.target.value })}
        />
        <SearchInput label="On what" value={filters.target} onChange={(text) => filter({ target: text })} />
      </Group>
      <div className="panel">
        <Loaded query={audit}>
          {({ items, total }) => (
            <>
              <DataTable
                label="Audit log"
                rows={items}
                empty={<Empty icon={IconHistory} title="No entry matches" />}
                columns={{
                  When: ({ at }) => exactTime(at),
                  Who: (entry) => (
                    <Text>
                      <b>{entry.actor}</b>{' '}
                      <Text span c="dimmed">
                        from {entry.address}
                      </Text>
                    </Text>
                  ),
                  Action: (entry) => inWords(entry.action),
                  On: (entry) => entry.target,
                  Outcome: ({ outcome }) => (
                    <Badge color={{ ok: 'green', started: 'gray' }[outcome] ?? 'red'}>{outcome}</Badge>
                  ),
                }}
                actions={(entry) => <RequestButton {...entry} />}
              />
              <Pager
                pages={Math.ceil(total / limit)}
                page={filters.page}
                onChange={(wanted) => filter({ page: wanted })}
              />
            </>
          )}
        </Loaded>
      </div>
    </Page>
  );
}
