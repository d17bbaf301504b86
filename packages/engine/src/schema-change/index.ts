import type { SchemaChangeRequest } from '@railswitch/contract';
import type { CutOverKind } from '../kind/index.ts';
import type { Facts } from './facts.ts';
import { flows } from './flows.ts';
import { plan } from './plan/plan.ts';
import { beginRevert, cancelRevert, revertRefusal } from './revert.ts';
import { abort, clear, onEachSite, prepare } from './shadows.ts';
import { cutOver } from './swap/cut-over.ts';
import { recover } from './swap/settle.ts';

export { schemaChangePoints } from './points.ts';

export const schemaChange: CutOverKind<SchemaChangeRequest, Facts> = {
  plan,
  prepare,
  flows,
  recover,
  unsettled: ({ intent }) => intent !== null,
  abort,
  cutOver,
  revertRefusal,
  beginRevert,
  cancelRevert,
  expire: (job) => onEachSite(job, (session, site) => clear(job, session, site, ['kept'])),
};
