import { Group, NativeSelect, NumberInput, SimpleGrid, Stack, Switch, Text, TextInput, Title } from '@mantine/core';
import { Options, type Workflow } from '@railswitch/contract';
import { z } from 'zod';
import { optionGroups, optionNames, optionWords, type OptionName } from './option-groups.ts';

/** Options as they are being typed, and so perhaps not yet valid. */
export type Draft = Partial<Record<OptionName, unknown>>;

export const parseDraft = (draft: Draft) => Options.partial().safeParse(draft).data;

interface FieldProps {
  name: OptionName;
  value: unknown;
  onChange: (value: unknown) => void;
}

const Window = z.object({ from: z.string(), to: z.string(), timeZone: z.string() });

function WindowField({
  value,
  onChange,
  error,
  ...words
}: Omit<FieldProps, 'name'> & { label: string; description?: string; error?: string }) {
  const hours = Window.safeParse(value).data;
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const part = (key: keyof typeof Window.shape) => ({
    size: 'xs',
    flex: 1,
    value: hours?.[key],
    onChange: (event: React.ChangeEvent<HTMLInputElement>) => onChange({ ...hours, [key]: event.target.value }),
  });
  return (
    <Stack gap="xs">
      <Switch
        {...words}
        error={error}
        checked={Boolean(hours)}
        onChange={(event) => onChange(event.target.checked ? { from: '02:00', to: '05:00', timeZone } : null)}
      />
      {hours && (
        <Group gap="xs">
          <TextInput label="From" type="time" {...part('from')} />
          <TextInput label="To" type="time" {...part('to')} />
          <TextInput label="Time zone" {...part('timeZone')} miw={120} />
        </Group>
      )}
    </Stack>
  );
}

function Field({ name, value, onChange, replicas }: FieldProps & { replicas: string[] }) {
  const schema = Options.shape[name];
  const { label, unit, blank } = optionWords[name];
  const words = { label, description: schema.description, error: schema.safeParse(value).error?.issues[0]?.message };
  const text = {
    value: typeof value === 'string' ? value : '',
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value || null),
  };
  if (name === 'cutOverWindow') return <WindowField {...words} value={value} onChange={onChange} />;
  if (name === 'readFrom')
    return <NativeSelect {...words} {...text} data={[{ value: '', label: blank ?? '' }, ...replicas]} />;
  if (name === 'throttleQuery') return <TextInput {...words} {...text} placeholder={blank} />;
  if (schema instanceof z.ZodBoolean)
    return <Switch {...words} checked={value === true} onChange={(event) => onChange(event.target.checked)} />;
  if (schema instanceof z.ZodEnum) return <NativeSelect {...words} {...text} data={schema.options} />;
  return (
    <NumberInput
      {...words}
      error={value === null && !blank ? 'Give a number' : words.error}
      placeholder={blank}
      value={typeof value === 'number' || typeof value === 'string' ? value : ''}
      onChange={(typed) => onChange(typed === '' ? null : typed)}
      rightSection={
        <Text size="xs" c="dimmed">
          {unit}
        </Text>
      }
      rightSectionWidth={56}
    />
  );
}

interface Props {
  kind: Workflow['kind'];
  base: Options;
  draft: Draft;
  onChange: (draft: Draft) => void;
  running?: boolean;
  replicas?: string[];
}

export function OptionFields({ kind, base, draft, onChange, running, replicas = [] }: Props) {
  const offered = optionNames.filter(
    (name) => (optionWords[name].only?.includes(kind) ?? true) && !(running && optionWords[name].fixed),
  );
  return (
    <SimpleGrid cols={{ base: 1, md: 3 }} spacing="xl">
      {optionGroups.map((group) => (
        <Stack key={group} gap="sm">
          <Title order={3} c="dimmed">
            {group}
          </Title>
          {offered
            .filter((name) => optionWords[name].group === group)
            .map((name) => (
              <Field
                key={name}
                name={name}
                replicas={replicas}
                value={name in draft ? draft[name] : base[name]}
                onChange={(value) => onChange({ ...draft, [name]: value })}
              />
            ))}
        </Stack>
      ))}
    </SimpleGrid>
  );
}
