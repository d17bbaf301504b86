import { Button, Group, Stack, TextInput } from '@mantine/core';
import { modals } from '@mantine/modals';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { notifyFailure } from './notify.ts';
import { ProblemAlert } from './problem-alert.tsx';

export const openDialog = (title: string, children: ReactNode, size = 'lg') =>
  void modals.open({ title, children, size, closeOnClickOutside: false });

interface Props<T> {
  submit: string;
  run: () => Promise<T>;
  /** Follows success, once the dialog has closed. */
  then?: (result: T) => void;
  /** Makes it a destructive action, which goes ahead only once this name has been typed. */
  confirmName?: string | undefined;
  disabled?: boolean;
  children: ReactNode;
}

/** The body of a dialog: it closes when its request succeeds, and shows the problem when not. */
export function DialogForm<T>({ submit, run, then, confirmName, disabled, children }: Props<T>) {
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState('');
  const request = useMutation({
    mutationFn: run,
    onSuccess: (result) => {
      if (form.current) modals.closeAll();
      then?.(result);
    },
    onError: (error) => form.current ?? notifyFailure(error),
  });
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (request.error) buttons.current?.scrollIntoView({ block: 'nearest' });
  }, [request.error]);
  const destructive = confirmName !== undefined;
  return (
    <form
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        request.mutate();
      }}
    >
      <Stack>
        {children}
        {destructive && (
          <TextInput
            label={
              <>
                Type <b>{confirmName}</b> to confirm
              </>
            }
            labelProps={{ fw: 400 }}
            autoComplete="off"
            data-autofocus
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        )}
        <ProblemAlert error={request.error} />
        <Group ref={buttons} justify="flex-end" gap="xs" style={{ scrollMargin: 20 }}>
          <Button variant="default" onClick={modals.closeAll}>
            {request.isPending ? 'Hide' : 'Cancel'}
          </Button>
          <Button
            type="submit"
            color={destructive ? 'red' : undefined}
            loading={request.isPending}
            disabled={disabled || (destructive && typed.trim() !== confirmName)}
          >
            {submit}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
