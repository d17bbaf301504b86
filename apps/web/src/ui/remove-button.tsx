import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Control, type ControlProps } from './control.tsx';
import { DialogForm, openDialog } from './dialog.tsx';

interface Props extends Omit<ControlProps, 'onClick'> {
  verb?: string;
  /** The button's text, where the verb alone will not do. */
  label?: string;
  name: string;
  /** What will be lost. */
  children: ReactNode;
  run: () => Promise<unknown>;
  then?: () => void;
}

export function RemoveButton({ verb = 'Remove', label = verb, name, children, run, then, ...props }: Props) {
  const ask = () =>
    openDialog(
      `${verb} ${name}?`,
      <DialogForm submit={label} confirmName={name} run={run} then={then}>
        <Text component="div">{children}</Text>
      </DialogForm>,
    );
  return (
    <Control variant="subtle" color="red" size="xs" aria-label={`${verb} ${name}`} onClick={ask} {...props}>
      {label}
    </Control>
  );
}
