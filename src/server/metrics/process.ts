import { monitorEventLoopDelay } from 'node:perf_hooks';
import { gauge, type Metric } from './format.ts';

const TICK_MS = 20;

/** One for the process. Its timer keeps nothing alive. */
const ticks = monitorEventLoopDelay({ resolution: TICK_MS });
ticks.enable();

/** Node records the whole time between two ticks, in nanoseconds. */
function delaySeconds(tick: number): number {
  return Math.max(0, tick / 1e6 - TICK_MS) / 1000;
}

/** Under the names that Prometheus's own clients use, so that common dashboards work. */
export function processMetrics(): Metric[] {
  const { rss, heapUsed } = process.memoryUsage();
  const { user, system } = process.cpuUsage();
  const [p99, max] = [delaySeconds(ticks.percentile(99)), delaySeconds(ticks.max)];
  ticks.reset();
  return [
    gauge('process_start_time_seconds', 'When this server started.', performance.timeOrigin / 1000),
    { ...gauge('process_cpu_seconds_total', 'Processor time used.', (user + system) / 1e6), type: 'counter' },
    gauge('process_resident_memory_bytes', 'Memory in use.', rss),
    gauge('nodejs_heap_size_used_bytes', 'Memory that JavaScript objects take.', heapUsed),
    gauge('nodejs_eventloop_lag_p99_seconds', 'Event-loop delay since the last scrape: its p99.', p99),
    gauge('nodejs_eventloop_lag_max_seconds', 'Event-loop delay since the last scrape: the longest.', max),
  ];
}
