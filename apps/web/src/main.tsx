import './zod-config.ts';
import '@fontsource-variable/inter/wght.css';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import '@mantine/spotlight/styles.css';
import './styles.css';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { createRoot } from 'react-dom/client';
import { cache } from './api/client.ts';
import { signIn, takeLinkToken } from './api/session.ts';
import { makeRouter } from './router.ts';
import { cssVariables, theme } from './theme.ts';
import { notifyFailure } from './ui/notify.ts';

async function followSignInLink() {
  const token = takeLinkToken();
  if (token) await signIn({ token }).catch((error: Error) => notifyFailure(error, 'The sign-in link did not work'));
}

addEventListener('hashchange', () => void followSignInLink());
await followSignInLink();

createRoot(document.getElementById('root')!).render(
  <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
    <QueryClientProvider client={cache}>
      <Notifications position="bottom-right" />
      <RouterProvider router={makeRouter()} />
    </QueryClientProvider>
  </MantineProvider>,
);
