import { messageOf, Problem } from '#src/content/problems.ts';
import { failOnMisses, printRows, type Row } from './rows.ts';

export interface BenchOptions {
  only?: string;
  peers?: boolean;
  json?: boolean;
}

const SUITES = {
  pages: async (only, peers) => (await import('./pages.ts')).benchPages(only, peers),
  jobs: async (only) => (await import('./jobs/suite.ts')).benchJobs(only),
  build: async () => (await import('./build.ts')).benchBuild(),
  server: async () => (await import('./server.ts')).benchServer(),
  load: async () => (await import('./load.ts')).benchLoad(),
  chat: async () => (await import('./chat.ts')).benchChat(),
} satisfies Record<string, (only: RegExp, peers: boolean) => Promise<Row[]>>;

type BudgetedSuite = keyof typeof SUITES;
export type Suite = BudgetedSuite | 'lists';

function patternOf(only = ''): RegExp {
  try {
    return new RegExp(only, 'i');
  } catch (cause) {
    throw new Problem(`--only: ${messageOf(cause)}`, { cause });
  }
}

/** Progress goes to stderr, so stdout is the table or the JSON and nothing else. */
export async function bench(
  suite: Suite | undefined,
  { only, peers = false, json }: BenchOptions,
): Promise<void> {
  const pattern = patternOf(only);
  const chosen = suite ?? (only ? 'pages' : undefined);
  if (peers && chosen && chosen !== 'pages') throw new Problem('--peers belongs to the pages suite.');
  // It has no budget and takes minutes to set up, so it runs only by name, and prints its own table.
  if (chosen === 'lists') {
    if (json ?? only) throw new Problem('The lists suite takes neither --json nor --only.');
    return (await import('./lists.ts')).benchLists();
  }

  const rows: Row[] = [];
  try {
    for (const name of chosen ? [chosen] : (Object.keys(SUITES) as BudgetedSuite[])) {
      console.error(`Measuring: ${name}`);
      const measured = await SUITES[name](pattern, peers);
      // The pages suite measures only what matches.
      rows.push(...measured.filter((row) => name === 'pages' || pattern.test(row.name)));
    }
  } finally {
    // A suite that fails does not take the earlier ones' figures with it.
    if (json) console.log(JSON.stringify(rows, null, 2));
    else if (rows.length) printRows(rows);
  }
  if (!rows.length) throw new Problem(`--only: nothing in the ${chosen} suite matches ${only}`);
  failOnMisses(rows);
}
