import type {
  ActionReply,
  LogEntry,
  Plan,
  Progress,
  Verification,
  Workflow,
  WorkflowDetail,
} from '@railswitch/contract';
import { checksView } from './registry-views.ts';
import { bar, bytes, count, duration, fields, list, paragraphs, printable, table } from './text.ts';

const stateOf = ({ state, paused, reverted }: Workflow) =>
  state + (paused ? ' (paused)' : '') + (reverted ? ' (reverted)' : '');
const durationOrNone = (ms: number | null) => (ms === null ? undefined : duration(ms));

/** The speed has a line of its own, so that neither wraps in 80 columns. */
function progressFields({ percent, rowsCopied, rowsEstimated, rowsPerSecond, etaSeconds }: Progress) {
  if (percent >= 100) return { copy: `${bar(100)}  ${count(rowsCopied)} rows`, speed: undefined };
  const left = etaSeconds === null ? '' : `, ${duration(etaSeconds * 1000)} left`;
  return {
    copy: `${bar(percent)}  ${count(rowsCopied)} of about ${count(rowsEstimated)} rows`,
    speed: `${count(rowsPerSecond)} rows/s${left}`,
  };
}

function verificationLine({ state, percent, rowsCompared, old, ...rows }: Verification): string {
  if (state === 'running') return `${bar(percent)}  ${count(rowsCompared)} rows compared`;
  const counts = `: ${count(rows.missingRows)} missing, ${count(rows.extraRows)} extra, ${count(rows.changedRows)} changed`;
  return state + (state === 'mismatch' ? counts : '') + (old ? ' (old)' : '');
}

/** The few lines that change while a workflow runs. */
export function statusView(workflow: Workflow): string {
  const { kind, throttle } = workflow;
  const traffic = Object.entries(workflow.traffic).map(([role, side]) => `${role} on the ${side}`);
  return fields({
    workflow: `${workflow.name} (${kind})`,
    state: stateOf(workflow),
    stage: workflow.stage,
    ...progressFields(workflow.progress),
    verification: verificationLine(workflow.verification),
    lag: durationOrNone(workflow.lagMs),
    throttle: throttle.reason ? `${Math.round(throttle.share * 100)}% of full speed: ${throttle.reason}` : undefined,
    traffic: kind === 'schema-change' ? undefined : traffic,
    retainedUntil: workflow.retainedUntil ?? undefined,
    error: workflow.error ? `${workflow.error.code}: ${workflow.error.detail}` : undefined,
    actions: workflow.actions,
  });
}

export function workflowView({ dryRun, ...workflow }: ActionReply): string {
  if (dryRun)
    return paragraphs('Dry run: nothing was changed.', list('Steps', dryRun.steps), list('Warnings', dryRun.warnings));
  return paragraphs(
    statusView(workflow),
    list('Warnings', workflow.warnings),
    workflow.blockers.length > 0 ? `Blocked by:\n${table(workflow.blockers)}` : '',
    table(workflow.verification.samples),
  );
}

export const workflowRow = (workflow: Workflow) => ({
  name: workflow.name,
  kind: workflow.kind,
  state: stateOf(workflow),
  copied: `${Math.floor(workflow.progress.percent)}%`,
  lag: durationOrNone(workflow.lagMs),
  stage: workflow.stage,
});

export function planView(plan: Plan): string {
  const tables = plan.tables.map(({ name, operation, rowsEstimated, bytesEstimated, sql }) => ({
    table: name,
    operation,
    rows: count(rowsEstimated),
    size: bytes(bytesEstimated),
    sql,
  }));
  return paragraphs(
    fields({
      method: plan.method,
      time: duration(plan.estimatedSeconds * 1000),
      diskSpace: bytes(plan.estimatedBytes),
    }),
    table(tables),
    ...plan.tables.map(({ name, before, after }) => (before && after ? schemaDiff(name, before, after) : '')),
    list('Risks', plan.risks),
    list('Hard to revert', plan.revertNotes),
    checksView(plan.checks.filter(({ result }) => result !== 'pass')),
  );
}

/** SHOW CREATE TABLE gives each column and key a line, so the lines that only one side has are the change. */
function schemaDiff(name: string, before: string, after: string): string {
  const lines = (create: string) => create.split('\n').map((line) => line.replace(/,$/, '').trim());
  const only = (sign: string, here: string[], there: string[]) =>
    here.filter((line) => !there.includes(line)).map((line) => `  ${sign} ${line}`);
  const changes = [...only('-', lines(before), lines(after)), ...only('+', lines(after), lines(before))];
  return changes.length > 0 ? printable([`${name}:`, ...changes].join('\n')) : '';
}

export const detailView = ({ tables, shards, timeline, attempts }: WorkflowDetail): string =>
  paragraphs(
    table(tables.map((each) => ({ table: each.name, ...progressFields(each) }))),
    table(
      shards.map(({ side, range, server, percent, lagMs }) => ({
        side,
        range,
        server,
        copy: bar(percent),
        lag: durationOrNone(lagMs),
      })),
    ),
    table(timeline),
    table(
      attempts.map(({ at, action, succeeded, pauseMs, reason }) => ({
        at,
        action,
        succeeded,
        writesHeld: durationOrNone(pauseMs),
        reason,
      })),
    ),
  );

export const logLine = ({ at, level, message, durationMs }: LogEntry): string =>
  `${at}  ${level.padEnd(5)}  ${printable(message)}${durationMs === null ? '' : ` (${duration(durationMs)})`}`;
