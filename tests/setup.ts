import fc from 'fast-check';

fc.configureGlobal({ seed: 104, numRuns: 40 });
