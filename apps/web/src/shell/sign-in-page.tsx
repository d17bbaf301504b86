import { Anchor, Button, PasswordInput, Stack, Text, TextInput, Title } from '@mantine/core';
import { useDocumentTitle, useToggle } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { signIn } from '../api/session.ts';
import { ProblemAlert } from '../ui/problem-alert.tsx';
import { useFields } from '../ui/use-fields.ts';
import { Logo } from './logo.tsx';

export function SignInPage() {
  useDocumentTitle('Sign in · Railswitch');
  const [byToken, toggle] = useToggle();
  const [{ user, password, token }, field] = useFields({ user: '', password: '', token: '' });
  const request = useMutation({ mutationFn: () => signIn(byToken ? { token } : { user, password }) });
  return (
    <Stack align="center" gap="lg">
      <Logo />
      <form
        className="panel"
        style={{ width: '100%' }}
        onSubmit={(event) => {
          event.preventDefault();
          request.mutate();
        }}
      >
        <Stack p="xl">
          <Title fz="xl">Sign in</Title>
          {byToken ? (
            <PasswordInput
              label="Token"
              required
              withAsterisk={false}
              autoFocus
              autoComplete="off"
              {...field('token')}
            />
          ) : (
            <>
              <TextInput
                label="User"
                required
                withAsterisk={false}
                autoFocus
                autoComplete="username"
                {...field('user')}
              />
              <PasswordInput
                label="Password"
                required
                withAsterisk={false}
                autoComplete="current-password"
                {...field('password')}
              />
            </>
          )}
          <ProblemAlert error={request.error} />
          <Button type="submit" loading={request.isPending}>
            Sign in
          </Button>
          <Anchor
            component="button"
            type="button"
            onClick={() => {
              toggle();
              request.reset();
            }}
          >
            {byToken ? 'Use a password instead' : 'Use a token instead'}
          </Anchor>
        </Stack>
      </form>
      <Text c="dimmed" ta="center">
        First time here? Open the sign-in link that <code>railswitch serve</code> printed when it started.
      </Text>
    </Stack>
  );
}
