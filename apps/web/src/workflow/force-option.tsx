import { Checkbox } from '@mantine/core';

export function ForceOption({ force, onChange }: { force: boolean; onChange: (force: boolean) => void }) {
  return (
    <Checkbox
      color="red"
      label="Force: kill the connections that block it"
      description="Their open transactions are rolled back, and their clients get an error."
      checked={force}
      onChange={(event) => onChange(event.target.checked)}
    />
  );
}
