import { Button, Tooltip, type ButtonProps } from '@mantine/core';
import type { RouteName } from '@railswitch/contract';
import { useRoleRefusal } from '../api/session.ts';

export interface ControlProps extends ButtonProps {
  /** The request that it leads to, which decides who may use it. */
  route: RouteName;
  refusal?: string | undefined;
  'aria-label'?: string;
  onClick: () => void;
}

/** A button that, when it is not allowed, stays focusable and says why. */
export function Control({ route, refusal, onClick, ...props }: ControlProps) {
  const reason = useRoleRefusal()(route) ?? refusal;
  const refused = reason !== undefined;
  return (
    <Tooltip label={reason} disabled={!refused}>
      <Button
        {...props}
        data-disabled={refused || undefined}
        aria-disabled={refused}
        aria-description={reason}
        onClick={refused ? undefined : onClick}
      />
    </Tooltip>
  );
}
