import { Group, Text, VisuallyHidden } from '@mantine/core';
import { hasEnded, roles, type Role, type Side, type Workflow } from '@railswitch/contract';
import { IconArrowLeft, IconArrowRight } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { read } from '../api/client.ts';
import { queriesPerSecond, routersQuery } from '../traffic/rates.ts';
import { compact, count, duration } from '../ui/format.ts';
import { TextLink } from '../ui/links.tsx';
import { Panel } from '../ui/panel.tsx';
import { ActionControl } from './controls.tsx';
import { roleLabels, sideNames } from './words.ts';

const lanes = roles.toReversed();

function Station({ workflow, side }: { workflow: Workflow; side: Side }) {
  const { request, traffic } = workflow;
  const routers = useQuery(routersQuery).data ?? [];
  const name = sideNames(request)[side];
  const rate = (role: Role) =>
    queriesPerSecond(
      routers,
      (served) =>
        served.role === role &&
        (request.kind === 'move-tables'
          ? served.keyspace === name
          : served.keyspace === request.keyspace && (served.workflow === workflow.name) === (side === 'target')),
    );
  return (
    <div
      className="station"
      role="group"
      aria-label={`The ${side}`}
      data-writes={traffic.primary === side || undefined}
    >
      <Text size="xs" c="dimmed" tt="capitalize">
        {side}
      </Text>
      <Text fw={650} truncate title={name}>
        {name.replace(/^the /, '')}
      </Text>
      <div className="lanes">
        {lanes.map((role) => {
          const serves = traffic[role] === side;
          const figure =
            routers.length > 0 ? `${compact(Math.round(rate(role)))} queries/s` : serves ? 'Serving' : 'Standing by';
          return (
            <Text key={role} size="xs" fw={serves ? 650 : 400} c={serves ? 'indigo' : 'dimmed'}>
              <VisuallyHidden>{roleLabels[role]}: </VisuallyHidden>
              {figure}
            </Text>
          );
        })}
      </div>
    </div>
  );
}

function Lane({ workflow, role }: { workflow: Workflow; role: Role }) {
  const side = workflow.traffic[role];
  const action = side === 'source' ? 'switch' : 'reverse';
  return (
    <div className="lane">
      <span className="rail" data-open={side === 'source' || undefined} />
      <ActionControl
        workflow={workflow}
        action={action}
        roles={[role]}
        variant="default"
        size="xs"
        radius="xl"
        w={116}
        px={0}
        aria-label={`${roleLabels[role]} go to the ${side}: ${action} them`}
      >
        {roleLabels[role]}
      </ActionControl>
      <span className="rail" data-open={side === 'target' || undefined} />
    </div>
  );
}

export function TrafficPanel({ workflow }: { workflow: Workflow }) {
  const routers = useQuery(routersQuery).data;
  const version = useQuery(read('getRouting')).data?.version ?? 0;
  const behind = routers?.filter((router) => router.version < version).length ?? 0;
  const forward = workflow.traffic.primary === 'source';
  const Arrow = forward ? IconArrowRight : IconArrowLeft;
  const following = workflow.lagMs !== null && !workflow.paused && !hasEnded(workflow);
  return (
    <Panel
      title="Where traffic goes now"
      description={workflow.kind === 'move-tables' && Boolean(routers?.length) && 'Rates include the tables that stay.'}
      actions={
        routers && (
          <TextLink to="/traffic" size="xs" c={behind ? 'yellow' : undefined}>
            {routers.length === 0
              ? 'No router connected'
              : behind > 0
                ? `${count(behind, 'router')} on old rules`
                : `${count(routers.length, 'router')}, up to date`}
          </TextLink>
        )
      }
    >
      <div className="tracks">
        <Station workflow={workflow} side="source" />
        <div className="lanes" style={{ paddingBottom: 5 }}>
          <Group gap={4} justify="center" c="dimmed" wrap="nowrap" pb={8}>
            {following && (
              <>
                <Text size="xs" ta="center">
                  {forward ? 'Changes copied' : 'Copied back'}
                  <br />
                  {duration(workflow.lagMs ?? 0)} behind
                </Text>
                <Arrow size={16} />
              </>
            )}
          </Group>
          {lanes.map((role) => (
            <Lane key={role} workflow={workflow} role={role} />
          ))}
        </div>
        <Station workflow={workflow} side="target" />
      </div>
    </Panel>
  );
}
