import type { Log } from './log.ts';

interface Job {
  task: () => Promise<unknown>;
  timer: NodeJS.Timeout;
  running?: Promise<void> | undefined;
}

/** Periodic work. Every server runs each job, so a task must claim its rows with guarded updates. */
export class Jobs {
  readonly #log: Log;
  readonly #jobs = new Map<string, Job>();
  /** True while `stop` waits for the tasks under way, so that a long one can end early. */
  isStopping = false;

  constructor(log: Log) {
    this.#log = log;
  }

  every(name: string, ms: number, task: Job['task']): void {
    this.#jobs.set(name, { task, timer: setInterval(() => void this.#start(name), ms).unref() });
  }

  /** Runs a job from its start, once any run under way has ended. */
  async run(name: string): Promise<void> {
    await this.#jobs.get(name)?.running;
    await this.#start(name);
  }

  /** Joins the run under way, if there is one. A failure is logged, and the next run starts over. */
  #start(name: string): Promise<void> {
    const job = this.#jobs.get(name);
    if (!job) throw new Error(`There is no job ${name}`);
    return (job.running ??= job
      .task()
      .then(
        () => undefined,
        (err: unknown) => this.#log.error({ err, job: name }, 'job failed'),
      )
      .finally(() => (job.running = undefined)));
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    const jobs = [...this.#jobs.values()];
    for (const { timer } of jobs) clearInterval(timer);
    await Promise.all(jobs.flatMap(({ running }) => running ?? []));
    this.isStopping = false;
  }
}
