/** Seals the sandbox's well-known password in the recorded stores. */
export const FIXTURE_KEY = 'the key of the recorded stores';
