import { TextInput, type TextInputProps } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';

type Props = Omit<TextInputProps, 'onChange'> & { label: string; onChange: (value: string) => void };

export function SearchInput({ label, onChange, ...props }: Props) {
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={15} />}
      onChange={(event) => onChange(event.target.value)}
      {...props}
    />
  );
}
