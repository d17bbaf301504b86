/** The pause points of a schema change, in the order in which it reaches them. A revert also passes a cut-over's. */
export const schemaChangePoints = {
  cutOver: [
    'cut-over:checked',
    'cut-over:intent-saved',
    'cut-over:locked',
    'cut-over:synced',
    'cut-over:first-server-swapped',
    'cut-over:swapped',
    'cut-over:recorded',
    'cut-over:tidied',
  ],
  abort: ['cut-over:abort-begun', 'cut-over:abort-cleared'],
  revert: ['cut-over:revert-turned', 'cut-over:revert-prepared'],
} as const;
