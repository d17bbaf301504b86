import { Badge, SimpleGrid, Stack, Tabs } from '@mantine/core';
import { hasEnded, Problem, type Workflow, type WorkflowDetail } from '@railswitch/contract';
import { useQuery } from '@tanstack/react-query';
import { getRouteApi } from '@tanstack/react-router';
import { detailQuery, workflowQuery } from '../api/workflows.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Notes } from '../ui/notes.tsx';
import { Page } from '../ui/page.tsx';
import { Panel } from '../ui/panel.tsx';
import { ProblemAlert } from '../ui/problem-alert.tsx';
import { AttemptsPanel, LastAttemptNote } from './attempts-panel.tsx';
import { BlockersPanel } from './blockers-panel.tsx';
import { ChartsPanel } from './charts-panel.tsx';
import { SideSteps } from './controls.tsx';
import { LogPanel } from './log-panel.tsx';
import { OptionsPanel } from './options-panel.tsx';
import { PlanView } from './plan-view.tsx';
import { ProgressPanel } from './progress-panel.tsx';
import { ShardsPanel } from './shards-panel.tsx';
import { TablesPanel } from './tables-panel.tsx';
import { TrafficPanel } from './traffic-panel.tsx';
import { VerdictBanner } from './verdict-banner.tsx';
import { VerificationPanel } from './verification-panel.tsx';
import { kinds, summary } from './words.ts';
import './workflow.css';

const route = getRouteApi('/workflows/$name');

const tabs = [undefined, 'verification', 'attempts', 'plan', 'log', 'options'] as const;

function Status({ workflow, detail }: { workflow: Workflow; detail: WorkflowDetail }) {
  const hasTraffic = workflow.kind !== 'schema-change' && workflow.state !== 'aborted';
  return (
    <Stack className="live">
      <SimpleGrid cols={{ base: 1, lg: hasTraffic ? 2 : 1 }}>
        {hasTraffic && <TrafficPanel workflow={workflow} />}
        <ProgressPanel workflow={workflow} detail={detail} />
      </SimpleGrid>
      <ChartsPanel
        name={workflow.name}
        running={!hasEnded(workflow) && !workflow.paused && workflow.state !== 'failed'}
        copied={workflow.progress.percent === 100}
      />
      <ShardsPanel
        shards={detail.shards}
        limitMs={workflow.options.cutOverThresholdMs}
        copying={workflow.progress.percent < 100}
      />
      {detail.plan.method === 'copy' && <TablesPanel tables={detail.tables} />}
    </Stack>
  );
}

function Details({ workflow }: { workflow: Workflow }) {
  const { tab } = route.useSearch();
  const navigate = route.useNavigate();
  const detail = useQuery(detailQuery(workflow));
  const counts: Record<string, number | undefined> = {
    verification: workflow.verification.differingRows,
    attempts: detail.data?.attempts.length,
  };
  const panels = {
    status: <Loaded query={detail}>{(data) => <Status workflow={workflow} detail={data} />}</Loaded>,
    verification: <VerificationPanel workflow={workflow} />,
    attempts: <Loaded query={detail}>{({ attempts }) => <AttemptsPanel attempts={attempts} />}</Loaded>,
    plan: (
      <Panel title="Plan" description="As it was worked out before the launch.">
        <Loaded query={detail}>{({ plan }) => <PlanView plan={plan} />}</Loaded>
      </Panel>
    ),
    log: <LogPanel name={workflow.name} />,
    options: <OptionsPanel workflow={workflow} />,
  };
  return (
    <Tabs
      keepMounted={false}
      value={tab ?? 'status'}
      onChange={(chosen) =>
        void navigate({ search: { tab: tabs.find((name) => name === chosen) }, replace: true, resetScroll: false })
      }
    >
      <Tabs.List mb="md" style={{ flexWrap: 'nowrap', overflowX: 'auto' }}>
        {Object.keys(panels).map((name) => (
          <Tabs.Tab
            key={name}
            value={name}
            fw={520}
            flex="none"
            px={{ base: 'xs', sm: 'md' }}
            style={{ outlineOffset: -2 }}
            rightSection={
              Boolean(counts[name]) && (
                <Badge h={18} color={name === 'verification' ? 'red' : 'gray'}>
                  {counts[name]}
                </Badge>
              )
            }
          >
            {name.charAt(0).toUpperCase() + name.slice(1)}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {Object.entries(panels).map(([name, panel]) => (
        <Tabs.Panel key={name} value={name}>
          {panel}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}

export function WorkflowPage() {
  const { name } = route.useParams();
  const query = useQuery(workflowQuery(name));
  const workflow = query.data;
  return (
    <Page
      title={name}
      badge={workflow && <Badge color="gray">{kinds[workflow.kind].label}</Badge>}
      description={workflow && summary(workflow.request)}
      actions={workflow && <SideSteps workflow={workflow} />}
    >
      <Loaded query={query}>
        {(loaded) => (
          <>
            <VerdictBanner workflow={loaded} />
            <ProblemAlert
              title={`Why it stopped (${loaded.error?.code})`}
              error={loaded.error && new Problem(loaded.error.code, loaded.error.detail, loaded.error)}
            />
            <Notes notes={loaded.warnings} />
            <LastAttemptNote workflow={loaded} />
            <BlockersPanel workflow={loaded} />
            <Details workflow={loaded} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
