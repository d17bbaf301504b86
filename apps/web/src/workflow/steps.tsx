import { List } from '@mantine/core';

export function Steps({ steps }: { steps: string[] }) {
  return (
    <List type="ordered" size="sm" spacing={6} aria-label="Steps" py="sm" pr="md" pl={34} bdrs="md" bg="var(--well)">
      {steps.map((step, index) => (
        <List.Item key={index}>{step}</List.Item>
      ))}
    </List>
  );
}
