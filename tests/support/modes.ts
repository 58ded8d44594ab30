export * from '../../harness/modes';
