import {
  IconArrowsSplit,
  IconDatabase,
  IconHistory,
  IconKey,
  IconListDetails,
  IconServer,
  IconUsers,
  IconWebhook,
} from '@tabler/icons-react';

export const mainSections = [
  { to: '/', label: 'Workflows', icon: IconListDetails },
  { to: '/databases', label: 'Databases', icon: IconDatabase },
  { to: '/servers', label: 'Servers', icon: IconServer },
  { to: '/traffic', label: 'Traffic', icon: IconArrowsSplit },
] as const;

export const adminSections = [
  { to: '/users', label: 'Users', icon: IconUsers },
  { to: '/tokens', label: 'API tokens', icon: IconKey },
  { to: '/webhooks', label: 'Webhooks', icon: IconWebhook },
  { to: '/audit', label: 'Audit log', icon: IconHistory },
] as const;

export type Section = (typeof mainSections | typeof adminSections)[number];
