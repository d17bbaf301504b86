import { Badge, Button, Group, NativeSelect } from '@mantine/core';
import { hasEnded, type Workflow } from '@railswitch/contract';
import { IconPlus, IconSearchOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { useState } from 'react';
import { workflowsQuery } from '../api/workflows.ts';
import { Empty } from '../ui/empty.tsx';
import { matches, number } from '../ui/format.ts';
import { ButtonLink } from '../ui/links.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';
import { Pager } from '../ui/pager.tsx';
import { Panel } from '../ui/panel.tsx';
import { SearchInput } from '../ui/search-input.tsx';
import { needsAttention, urgency } from '../workflow/verdict.ts';
import { keyspacesOf, kinds, stateLabels } from '../workflow/words.ts';
import { GettingStarted } from './getting-started.tsx';
import { WorkflowRow } from './workflow-row.tsx';

const pageSize = 20;

function Section({ title, workflows }: { title: string; workflows: Workflow[] }) {
  const [wanted, setPage] = useState(1);
  if (workflows.length === 0) return null;
  const pages = Math.ceil(workflows.length / pageSize);
  const page = Math.min(wanted, pages);
  return (
    <Panel flush title={title} actions={<Badge color="gray">{number(workflows.length)}</Badge>}>
      {workflows.slice((page - 1) * pageSize, page * pageSize).map((workflow) => (
        <WorkflowRow key={workflow.name} workflow={workflow} />
      ))}
      <Pager pages={pages} page={page} onChange={setPage} />
    </Panel>
  );
}

function searchable({ name, request }: Workflow): string {
  const subject = request.kind === 'schema-change' ? request.sql : request.kind === 'move-tables' ? request.tables : '';
  return [name, keyspacesOf(request), subject].flat().join(' ');
}

function Workflows({ all }: { all: Workflow[] }) {
  const filters = useSearch({ from: '/' });
  const navigate = useNavigate({ from: '/' });
  // The field keeps its own text: the URL follows a moment later, and would drop keystrokes.
  const [search, setSearch] = useState(filters.q ?? '');
  const filter = (key: keyof typeof filters, value: string) =>
    void navigate({ search: (known) => ({ ...known, [key]: value || undefined }), replace: true });
  const select = (key: keyof typeof filters, label: string, choices: string[][]) => (
    <NativeSelect
      aria-label={label}
      flex="0 1 10rem"
      value={filters[key] ?? ''}
      onChange={(event) => filter(key, event.target.value)}
      data={[
        { value: '', label: `Any ${label.toLowerCase()}` },
        ...choices.map(([value = '', text = value]) => ({ value, label: text })),
      ]}
    />
  );
  const { kind, state, keyspace } = filters;
  const shown = all.filter(
    (workflow) =>
      (!kind || workflow.kind === kind) &&
      (!state || workflow.state === state) &&
      (!keyspace || keyspacesOf(workflow.request).includes(keyspace)) &&
      (!search || matches(searchable(workflow), search)),
  );
  const clear = () => {
    setSearch('');
    void navigate({ search: {} });
  };
  return (
    <>
      <Group gap="xs">
        <SearchInput
          label="Search by name, table or SQL"
          flex="1 1 16rem"
          value={search}
          onChange={(text) => {
            setSearch(text);
            filter('q', text);
          }}
        />
        {select(
          'kind',
          'Kind',
          Object.entries(kinds).map(([value, { label }]) => [value, label]),
        )}
        {select('state', 'State', Object.entries(stateLabels))}
        {select(
          'keyspace',
          'Database',
          [...new Set(all.flatMap(({ request }) => keyspacesOf(request)))].toSorted().map((name) => [name]),
        )}
      </Group>
      <Section
        title="Needs your attention"
        workflows={shown.filter(needsAttention).toSorted((a, b) => urgency(b) - urgency(a))}
      />
      <Section
        title="In progress"
        workflows={shown.filter((workflow) => !hasEnded(workflow) && !needsAttention(workflow))}
      />
      <Section title="History" workflows={shown.filter(hasEnded)} />
      {shown.length === 0 && (
        <Empty
          icon={IconSearchOff}
          title="No workflow matches"
          action={
            <Button variant="default" onClick={clear}>
              Clear the filters
            </Button>
          }
        />
      )}
    </>
  );
}

export function OverviewPage() {
  const workflows = useQuery(workflowsQuery);
  return (
    <Page
      title="Workflows"
      description="Schema changes, table moves and reshards."
      actions={
        Boolean(workflows.data?.length) && (
          <ButtonLink to="/new" leftSection={<IconPlus size={16} />}>
            New workflow
          </ButtonLink>
        )
      }
    >
      <Loaded query={workflows}>{(all) => (all.length === 0 ? <GettingStarted /> : <Workflows all={all} />)}</Loaded>
    </Page>
  );
}
