import fc from "fast-check";

fc.configureGlobal({ seed: 13, numRuns: 40 });
