/** `npm run test:faults` runs every case. `npm test` runs a sample and the quick ones. */
export const ALL = process.env.RAILSWITCH_FAULTS === 'all';
