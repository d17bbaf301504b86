import { Spotlight } from '@mantine/spotlight';
import { Workflow } from '@railswitch/contract';
import { IconDatabase, IconPlus, IconSearch, IconServer, type Icon } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { useRef, useState } from 'react';
import { read } from '../api/client.ts';
import { workflowsQuery } from '../api/workflows.ts';
import { matches } from '../ui/format.ts';
import { kinds } from '../workflow/words.ts';
import type { Section } from './sections.ts';

function Results({ sections, search }: { sections: Section[]; search: string }) {
  const go = useNavigate();
  const list = useRef<HTMLDivElement>(null);
  // Spotlight selects a result only as a key is typed, which may be before the results have loaded.
  const openFirst = ({ key }: React.KeyboardEvent) => {
    if (key === 'Enter' && !list.current?.querySelector('[data-selected]'))
      list.current?.querySelector('button')?.click();
  };
  const entry = (label: string, description: string, icon: Icon, open: () => Promise<void>) => ({
    label,
    description,
    icon,
    open,
  });
  const found = [
    ...sections.map(({ label, icon, to }) => entry(label, '', icon, () => go({ to }))),
    ...Workflow.shape.kind.options.map((kind) =>
      entry(kinds[kind].invitation, '', IconPlus, () => go({ to: `/new/${kind}` })),
    ),
    ...(useQuery(workflowsQuery).data ?? []).map(({ name, kind }) =>
      entry(name, kinds[kind].label, kinds[kind].icon, () => go({ to: '/workflows/$name', params: { name } })),
    ),
    ...(useQuery(read('listKeyspaces')).data ?? []).map(({ name }) =>
      entry(name, 'Database', IconDatabase, () => go({ to: '/databases/$name', params: { name } })),
    ),
    ...(useQuery(read('listServers')).data ?? []).map(({ name }) =>
      entry(name, 'Server', IconServer, () => go({ to: '/servers/$name', params: { name } })),
    ),
  ].filter(({ label }) => matches(label, search));
  return (
    <>
      <Spotlight.Search
        aria-label="Go to anything"
        placeholder="A workflow, database, server or page"
        leftSection={<IconSearch size={18} />}
        onKeyDown={openFirst}
      />
      <Spotlight.ActionsList ref={list}>
        {found.slice(0, 12).map(({ icon: Glyph, open, ...words }, index) => (
          <Spotlight.Action key={index} {...words} leftSection={<Glyph size={18} />} onClick={() => void open()} />
        ))}
        {found.length === 0 && <Spotlight.Empty>Nothing has that name</Spotlight.Empty>}
      </Spotlight.ActionsList>
    </>
  );
}

export function Palette({ sections }: { sections: Section[] }) {
  const [search, setSearch] = useState('');
  return (
    <Spotlight.Root
      query={search}
      onQueryChange={setSearch}
      overlayProps={{ blur: 0, backgroundOpacity: 0.5 }}
      shortcut={['mod + K', '/']}
      attributes={{ content: { 'aria-label': 'Go to anything' } }}
    >
      <Results sections={sections} search={search} />
    </Spotlight.Root>
  );
}
