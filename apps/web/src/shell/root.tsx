import { Button, Container } from '@mantine/core';
import { IconMapOff, IconMoodSad } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ErrorComponentProps } from '@tanstack/react-router';
import { identityQuery } from '../api/session.ts';
import { Empty } from '../ui/empty.tsx';
import { ButtonLink } from '../ui/links.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Shell } from './shell.tsx';
import { SignInPage } from './sign-in-page.tsx';

export function Root() {
  const identity = useQuery(identityQuery);
  if (identity.data) return <Shell key={identity.data.name} identity={identity.data} />;
  return (
    <Container component="main" size={420} pt="14vh">
      <Loaded query={identity}>{() => <SignInPage />}</Loaded>
    </Container>
  );
}

export function Crashed({ error }: ErrorComponentProps) {
  return (
    <Empty
      icon={IconMoodSad}
      title="This page could not be shown"
      action={
        <Button variant="default" onClick={() => location.reload()}>
          Reload
        </Button>
      }
    >
      Running workflows are not affected. {String(error)}
    </Empty>
  );
}

export function NotFound() {
  return (
    <Empty
      icon={IconMapOff}
      title="There is no such page"
      action={
        <ButtonLink to="/" variant="default">
          Go to the workflows
        </ButtonLink>
      }
    />
  );
}
