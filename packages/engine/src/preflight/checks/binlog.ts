import { fail, pass, warn } from '../findings.ts';
import type { ServerCheck } from '../server-facts.ts';

const DAY = 86_400;

export const checkBinlog: ServerCheck = ({ values }) => {
  if (values.log_bin !== '1') {
    const remedy = 'Remove skip-log-bin from its configuration and restart it. On managed MySQL, turn on backups.';
    return fail('binlog', 'The binary log is off (log_bin), and changes are followed through it.', remedy);
  }
  if (values.binlog_format !== 'ROW') {
    const detail = `binlog_format is ${values.binlog_format}, which does not say which rows changed.`;
    return fail('binlog', detail, "SET PERSIST binlog_format = 'ROW'; then have the application reconnect.");
  }
  const kept = Number(values.binlog_expire_logs_seconds);
  if (kept > 0 && kept < DAY) {
    const detail = `Binary logs are kept for only ${kept} s. A workflow that is paused for longer must compare every row again.`;
    return warn('binlog', detail, `SET PERSIST binlog_expire_logs_seconds = ${7 * DAY};`);
  }
  return pass('binlog', 'The binary log is on, in ROW format.');
};
