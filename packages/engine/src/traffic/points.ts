/** The pause points of each action, in the order in which it reaches them. A reverse has those of a switch. */
export const trafficPoints = {
  writes: [
    'switch:begun',
    'switch:guarded',
    'switch:routers-held',
    'switch:writes-held',
    'switch:synced',
    'switch:counters-carried',
    'switch:fenced',
    'switch:stream-stopped',
    'switch:journaled',
    'switch:opened',
    'switch:published',
    'switch:unguarded',
  ],
  reads: ['switch:reads-journaled', 'switch:reads-published'],
  abort: ['switch:abort-begun', 'switch:abort-unpublished', 'switch:abort-cleared'],
  complete: ['switch:complete-begun', 'switch:complete-published', 'switch:complete-retired'],
} as const;

export type TrafficPoint = (typeof trafficPoints)[keyof typeof trafficPoints][number];
