import fc from 'fast-check';

// The same cases on every run. Set PROPERTY_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });
