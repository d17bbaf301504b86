import { Radio, Stack } from '@mantine/core';
import { userRoles, type UserRole } from '@railswitch/contract';

const powers: Record<UserRole, string> = {
  viewer: 'Sees everything but users and secrets, and changes nothing',
  operator: 'Also adds databases, and launches, switches and aborts workflows',
  admin: 'Also manages servers, users, tokens and webhooks',
};

export function RoleField({ role, onChange }: { role: UserRole; onChange: (role: UserRole) => void }) {
  return (
    <Radio.Group label="Role" value={role} onChange={onChange}>
      <Stack gap="xs" mt={6}>
        {userRoles.map((name) => (
          <Radio
            key={name}
            value={name}
            label={name}
            description={powers[name]}
            styles={{ label: { textTransform: 'capitalize' } }}
          />
        ))}
      </Stack>
    </Radio.Group>
  );
}
