import { Table, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';

export interface TableProps<T> {
  label: string;
  rows: T[];
  /** Each heading with what it shows of a row. */
  columns: Record<string, (row: T) => ReactNode>;
  actions?: (row: T) => ReactNode;
  empty?: ReactNode;
}

export function DataTable<T>({ label, rows, columns, actions, empty }: TableProps<T>) {
  if (rows.length === 0) return empty;
  return (
    <div tabIndex={0} role="group" aria-label={label} style={{ overflowX: 'auto', position: 'relative' }}>
      <Table className="data-table">
        <Table.Thead>
          <Table.Tr>
            {Object.keys(columns).map((heading) => (
              <Table.Th key={heading}>{heading}</Table.Th>
            ))}
            {actions && (
              <Table.Th>
                <VisuallyHidden>Actions</VisuallyHidden>
              </Table.Th>
            )}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, index) => (
            <Table.Tr key={index}>
              {Object.entries(columns).map(([heading, cell]) => (
                <Table.Td key={heading} data-heading={heading}>
                  <div>{cell(row)}</div>
                </Table.Td>
              ))}
              {actions && (
                <Table.Td ta="right" style={{ whiteSpace: 'nowrap' }}>
                  {actions(row)}
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}
