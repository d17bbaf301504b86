import { NativeSelect, Textarea } from '@mantine/core';
import { Tls } from '@railswitch/contract';
import type { FieldProps } from '../ui/use-fields.ts';

export const tlsLabels: Record<Tls, string> = {
  required: 'Encrypted',
  verify: 'Encrypted and verified',
  off: 'Not encrypted',
};

/** An empty `tls` leaves the choice to the URL. */
export const tlsBody = ({ tls, ca }: { tls: string; ca: string }) =>
  tls === '' ? {} : { tls: Tls.parse(tls), ca: (tls === 'verify' && ca) || null };

export function TlsFields({ tls, ca, unset }: { tls: FieldProps; ca: FieldProps; unset?: string }) {
  const choices = Tls.options.map((value) => ({ value, label: tlsLabels[value] }));
  return (
    <>
      <NativeSelect label="TLS" data={unset ? [{ value: '', label: unset }, ...choices] : choices} {...tls} />
      {tls.value === 'verify' && (
        <Textarea
          label="CA certificate"
          description="In PEM form. Leave it empty to trust the usual public authorities."
          rows={4}
          placeholder="-----BEGIN CERTIFICATE-----"
          {...ca}
        />
      )}
    </>
  );
}
