import { NativeSelect, Textarea } from '@mantine/core';
import { Tls } from '@railswitch/contract';
import type { FieldProps } from '../ui/use-fields.ts';

export const tlsLabels: Record<Tls, string> = {
  required: 'Encrypted',
  verify: 'Encrypted and verified',
  off: 'Not encrypted',
};

export const tlsBody = ({ tls, ca }: { tls: string; ca: string }) => ({
  tls: Tls.parse(tls),
  ca: (tls === 'verify' && ca) || null,
});

export function TlsFields({ tls, ca }: { tls: FieldProps; ca: FieldProps }) {
  return (
    <>
      <NativeSelect label="TLS" data={Tls.options.map((value) => ({ value, label: tlsLabels[value] }))} {...tls} />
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
