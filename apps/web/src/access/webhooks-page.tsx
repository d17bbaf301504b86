import { Badge, Button, Checkbox, Group, Switch, Text, TextInput } from '@mantine/core';
import { webhookEvents, type WebhookEvent } from '@railswitch/contract';
import { IconWebhook } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, read } from '../api/client.ts';
import { DataTable } from '../ui/data-table.tsx';
import { DialogForm, openDialog } from '../ui/dialog.tsx';
import { Empty } from '../ui/empty.tsx';
import { ListPage } from '../ui/list-page.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { nameError } from '../ui/names.ts';
import { notify, notifyFailure } from '../ui/notify.ts';
import { RemoveButton } from '../ui/remove-button.tsx';
import { Time } from '../ui/time.tsx';
import { useFields } from '../ui/use-fields.ts';
import { showSecret } from './secret.tsx';

function WebhookForm() {
  const [values, field] = useFields({ name: '', url: '' });
  const [slack, setSlack] = useState(false);
  const [events, setEvents] = useState<WebhookEvent[]>([...webhookEvents]);
  return (
    <DialogForm
      submit="Add webhook"
      disabled={events.length === 0}
      run={() => api.addWebhook({ body: { ...values, events, format: slack ? 'slack' : 'json' } })}
      then={({ secret }) =>
        slack || showSecret('signing secret', secret, 'Your receiver checks the signature of each message with it.')
      }
    >
      <TextInput label="Name" required data-autofocus error={nameError(values.name)} {...field('name')} />
      <TextInput label="URL" type="url" placeholder="https://" required {...field('url')} />
      <Checkbox.Group label="Send a message when a workflow is" value={events} onChange={setEvents}>
        <Group mt={6}>
          {webhookEvents.map((event) => (
            <Checkbox key={event} value={event} label={event} />
          ))}
        </Group>
      </Checkbox.Group>
      <Switch
        label="Format the messages for Slack"
        checked={slack}
        onChange={(event) => setSlack(event.target.checked)}
      />
    </DialogForm>
  );
}

const deliveryTones = { pending: 'yellow', delivered: 'green', failed: 'red' };

function Deliveries({ name }: { name: string }) {
  const deliveries = useQuery({ ...read('listDeliveries', { params: { name } }), refetchInterval: 3000 });
  return (
    <Loaded query={deliveries}>
      {(rows) => (
        <DataTable
          label="Deliveries"
          rows={rows}
          empty={<Text c="dimmed">Nothing has been sent yet.</Text>}
          columns={{
            When: ({ at }) => <Time at={at} />,
            Event: ({ event, workflow }) => [workflow, event].filter(Boolean).join(' '),
            Tries: ({ attempts }) => attempts,
            Result: ({ state, error }) => (
              <>
                <Badge color={deliveryTones[state]}>{state}</Badge> {error}
              </>
            ),
          }}
        />
      )}
    </Loaded>
  );
}

function Actions({ name }: { name: string }) {
  const params = { name };
  const test = useMutation({
    mutationFn: async () => {
      const { error } = await api.testWebhook({ params });
      if (error) throw new Error(error);
    },
    onSuccess: () => notify(`${name} took the test message.`),
    onError: (error) => notifyFailure(error, 'The test message was not delivered'),
  });
  return (
    <>
      <Button size="xs" variant="subtle" loading={test.isPending} onClick={() => test.mutate()}>
        Send a test
      </Button>
      <Button
        size="xs"
        variant="subtle"
        onClick={() => openDialog(`Deliveries to ${name}`, <Deliveries name={name} />, 'xl')}
      >
        Deliveries
      </Button>
      <RemoveButton route="removeWebhook" name={name} run={() => api.removeWebhook({ params })}>
        It gets no more messages, and its signing secret is lost.
      </RemoveButton>
    </>
  );
}

export function WebhooksPage() {
  return (
    <ListPage
      title="Webhooks"
      description="Signed messages to Slack or your own service, retried when they fail."
      query={useQuery(read('listWebhooks'))}
      add={{ label: 'Add a webhook', route: 'addWebhook', onClick: () => openDialog('Add a webhook', <WebhookForm />) }}
      empty={
        <Empty icon={IconWebhook} title="No webhooks yet">
          Hear when a workflow is ready, blocked, completed or failed, without watching this page.
        </Empty>
      }
      columns={{
        Name: ({ name }) => <Text fw={550}>{name}</Text>,
        To: ({ origin, format }) => origin + (format === 'slack' ? ' (Slack)' : ''),
        When: ({ events }) => events.join(', '),
      }}
      actions={({ name }) => <Actions key={name} name={name} />}
    />
  );
}
