import type { RouteName } from '@railswitch/contract';
import { IconPlus } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Control } from './control.tsx';
import { DataTable, type TableProps } from './data-table.tsx';
import { Loaded } from './loaded.tsx';
import { Page } from './page.tsx';

interface Props<T> extends Omit<TableProps<T>, 'label' | 'rows'> {
  title: string;
  description: ReactNode;
  query: UseQueryResult<T[]>;
  add: { label: string; route: RouteName; refusal?: string | undefined; onClick: () => void };
}

/** A page that is one table, with a button to add to it. */
export function ListPage<T>({ title, description, query, add: { label, ...add }, ...table }: Props<T>) {
  return (
    <Page
      title={title}
      description={description}
      actions={
        <Control {...add} leftSection={<IconPlus size={16} />}>
          {label}
        </Control>
      }
    >
      <div className="panel">
        <Loaded query={query}>{(rows) => <DataTable label={title} rows={rows} {...table} />}</Loaded>
      </div>
    </Page>
  );
}
