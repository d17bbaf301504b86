import { Container } from '@mantine/core';
import { IconMapOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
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
