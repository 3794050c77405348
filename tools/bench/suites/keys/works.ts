// V8 is still compiling an ORM's insert after thousands of calls, so the first warm-up is long.
export const WORKS = {
  single: { title: '1 row', rows: 1, callsPerRound: 25, warmUpMs: 10_000, measureMs: 2000 },
  bulk: { title: '1,000 rows', rows: 1000, callsPerRound: 1, warmUpMs: 700, measureMs: 2000 },
  family: { title: 'parent and 20', rows: 21, callsPerRound: 5, warmUpMs: 2500, measureMs: 1500 },
};
export type WorkName = keyof typeof WORKS;
