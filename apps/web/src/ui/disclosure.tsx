import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  open: boolean;
  onToggle: () => void;
  children: ReactNode;
}

/** A link that shows and hides what few need to see. */
export function Disclosure({ label, open, onToggle, children }: Props) {
  return (
    <>
      <Text>
        <Anchor component="button" type="button" aria-expanded={open} onClick={onToggle}>
          {label}
        </Anchor>
      </Text>
      {open && children}
    </>
  );
}
