import { useState } from 'react';

export interface FieldProps {
  value: string;
  onChange: (event: { target: { value: string } }) => void;
}

/** A form's text fields: their values, and the props that bind an input to one. */
export function useFields<Name extends string>(initial: Record<Name, string>) {
  const [values, setValues] = useState(initial);
  const field = (name: Name): FieldProps => ({
    value: values[name],
    onChange: ({ target: { value } }) => setValues((known) => ({ ...known, [name]: value })),
  });
  return [values, field] as const;
}
