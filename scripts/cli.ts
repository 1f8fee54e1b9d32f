import { existsSync } from 'node:fs';
import { Argument, Command, Option } from 'commander';
import { Problem } from '#src/content/problems.ts';
import { ROLES, type Role } from '#src/contracts/back-office.ts';
import { COUNTRY_CODES, type CountryCode } from '#src/domain/countries.ts';
import { codesOf, countryOf } from '#src/settings/countries.ts';
import { packagePath } from '#src/settings/paths.ts';
import {
  openLiveWorkspace,
  openPremises,
  openWorkspace,
  openWorkspaceFor,
  type Workspace,
} from '#src/settings/workspace.ts';
import type { BenchOptions, Suite } from './bench/command.ts';
import type { ImportOptions } from './commands/sheets.ts';
import type { InitOptions } from './commands/init.ts';

interface CountryOption {
  country?: CountryCode;
}

function countryOption(description: string): Option {
  return new Option('--country <code>', description).choices(COUNTRY_CODES);
}

function chosen(workspace: Workspace, { country }: CountryOption): [Workspace, CountryCode[]] {
  return [workspace, country ? [countryOf(workspace, country).code] : codesOf(workspace)];
}

function requireClone(): void {
  if (!existsSync(packagePath('tests')))
    throw new Problem('This command runs only in a clone of the repository.');
}

// Each command is imported when it runs, so that none pays for the others' libraries.
const program = new Command('vereda').description('The storefront of an online school in Latin America.');

/** They read countries/, which a redeploy or another server may have left behind. */
const READERS = ['check', 'start', 'serve', 'dev', 'snapshot', 'build', 'publish', 'import', 'courses'];
program.hook('preAction', async (_, command) => {
  if (!READERS.includes(command.name())) return;
  const { catchUpFiles, convertPages } = await import('./commands/catch-up.ts');
  convertPages(['start', 'serve'].includes(command.name()));
  await catchUpFiles();
});

program
  .command('init')
  .description('write a school into countries/: a blank one, or the sample to be edited')
  .option('--blank', 'with no sample content')
  .option('--countries <codes...>', `where it sells, of ${COUNTRY_CODES.join(', ')}`)
  .option('--name <name>', "a blank school's name")
  .action(async (options: InitOptions) => (await import('./commands/init.ts')).init(options));

program
  .command('check')
  .description('list what is not ready for production, and fail if anything is')
  .action(async () => (await import('./commands/check.ts')).check(openWorkspace()));

program
  .command('start')
  .description('snapshot, build and serve every country, skipping what is current')
  .action(async () => (await import('./commands/start.ts')).start(openLiveWorkspace()));

program
  .command('serve')
  .description('serve the releases that exist, without building')
  .action(async () => (await import('./commands/serve.ts')).serve(openLiveWorkspace()));

program
  .command('dev')
  .description('serve one country with live reload, API included')
  .addOption(countryOption('the country to work on'))
  .action(async ({ country }: CountryOption) =>
    (await import('./commands/dev.ts')).dev(openWorkspace(), country),
  );

program
  .command('snapshot')
  .description('pull content into content-cache/<country>')
  .addOption(countryOption('only this country'))
  .action(async (options: CountryOption) =>
    (await import('./commands/snapshot.ts')).snapshot(...chosen(openWorkspaceFor(options.country), options)),
  );

program
  .command('build')
  .description('build the snapshots into dist/<country>')
  .addOption(countryOption('only this country'))
  .action(async (options: CountryOption) =>
    (await import('./commands/build.ts')).build(...chosen(openWorkspaceFor(options.country), options)),
  );

program
  .command('publish')
  .description('snapshot, build and check, then switch the live site')
  .addOption(countryOption('only this country'))
  .option('--allow-shrink', 'go ahead although more than half of the courses would go', false)
  .action(async (options: CountryOption & { allowShrink: boolean }) =>
    (await import('./commands/publish.ts')).publish(
      ...chosen(openLiveWorkspace(options.country), options),
      options.allowShrink,
    ),
  );

program
  .command('rollback')
  .description('switch the live site back to the release before')
  .addOption(countryOption('the country to roll back').makeOptionMandatory())
  .option('--release <id>', 'to this kept release instead')
  .action(async ({ country, release }: Required<CountryOption> & { release?: string }) =>
    (await import('./commands/publish.ts')).rollback(openLiveWorkspace(), country, release),
  );

program
  .command('import')
  .description('read a spreadsheet into countries/')
  .command('courses <file>')
  .description('add and update courses from a CSV or xlsx file')
  .addOption(countryOption('the country whose prices and language it has').makeOptionMandatory())
  .option('--dry-run', 'show what would change, and write nothing')
  .option('--column <letter=field...>', 'what a column holds, as C=price; C= leaves it out')
  .option('--tab <name>', 'the tab of an xlsx file that has the courses')
  .addOption(new Option('--thousands <sign>', 'what marks thousands in its prices').choices(['.', ',']))
  .action(async (file: string, options: ImportOptions) =>
    (await import('./commands/sheets.ts')).importCourses(openWorkspace(), file, options),
  );

program
  .command('export')
  .description('write a spreadsheet from countries/')
  .command('courses <file>')
  .description("write a country's courses to a new .csv or .xlsx file, which can be imported again")
  .addOption(countryOption('the country to export').makeOptionMandatory())
  .action(async (file: string, { country }: Required<CountryOption>) =>
    (await import('./commands/sheets.ts')).exportCourses(openWorkspace(), file, country),
  );

program
  .command('staff')
  .description('manage who can use the back office')
  .command('add <email>')
  .description('add a staff member, or let one back in, and print the link that sets their password')
  .addOption(new Option('--role <role>', 'needed for a new member').choices(ROLES))
  .option('--name <name>', 'as the back office shows it')
  .action(async (email: string, options: { role?: Role; name?: string }) =>
    (await import('./commands/staff.ts')).addStaff(openLiveWorkspace(), email, options),
  );

program
  .command('backup')
  .description('copy the database, countries/ and DATA_DIR into one file, while the school runs')
  .argument('[file]', 'a new file; by default one named after the time')
  .action(async (file?: string) => (await import('./commands/backup.ts')).backup(openLiveWorkspace(), file));

program
  .command('restore')
  .description('put a backup into an empty database, SQLite or PostgreSQL')
  .argument('<file>')
  .option('--keep-countries', "keep the countries/ that is here, and leave out the backup's", false)
  .action(async (file: string, options: { keepCountries: boolean }) =>
    (await import('./commands/backup.ts')).restore(openPremises(), file, options),
  );

program
  .command('faults')
  .description('put a school through crashes, outages and bad input, in a clone of the repository')
  .hook('preAction', requireClone)
  .addArgument(new Argument('[steps...]', 'only these').choices(['sqlite', 'postgres', 'guards']))
  .action(async (steps: string[]) => (await import('./commands/test.ts')).faults(steps));

program
  .command('test')
  .description('run the checks, in a clone of the repository')
  .hook('preAction', requireClone)
  .addArgument(
    new Argument('[steps...]', 'only these').choices([
      'format',
      'types',
      'lint',
      'unused',
      'unit',
      'browser',
      'slow',
      'install',
    ]),
  )
  .action(async (steps: string[]) => (await import('./commands/test.ts')).test(steps));

program
  .command('bench')
  .description('measure speed against the budgets, in a clone of the repository')
  .hook('preAction', requireClone)
  .addArgument(
    new Argument('[suite]', 'only this one').choices([
      'pages',
      'jobs',
      'build',
      'server',
      'load',
      'chat',
      'lists',
    ]),
  )
  .option('--only <pattern>', 'only the pages that match, or the rows of the suite that is named')
  .option('--peers', 'also serve three of the pages from Nuxt and Next.js')
  .option('--json', 'print the rows as JSON')
  .action(async (suite: Suite | undefined, options: BenchOptions) =>
    (await import('./bench/command.ts')).bench(suite, options),
  );

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Problem)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
