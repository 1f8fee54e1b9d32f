/** Prometheus's text format, version 0.0.4. */

export const METRICS_TYPE = 'text/plain; version=0.0.4; charset=utf-8';

export interface Sample {
  value: number;
  /** Only values from a fixed set: never a path, an id or anything that a visitor typed. */
  labels?: Record<string, string>;
  suffix?: '_bucket' | '_sum' | '_count';
}

export interface Metric {
  name: string;
  type: 'counter' | 'gauge' | 'histogram';
  help: string;
  samples: Sample[];
}

export function gauge(name: string, help: string, samples: number | Sample[]): Metric {
  return { name, type: 'gauge', help, samples: Array.isArray(samples) ? samples : [{ value: samples }] };
}

function sampleLine(name: string, { value, labels = {}, suffix }: Sample): string {
  const pairs = Object.entries(labels).map(([label, text]) => `${label}=${JSON.stringify(text)}`);
  return `${name}${suffix ?? ''}${pairs.length ? `{${pairs.join(',')}}` : ''} ${value}`;
}

export function formatMetrics(metrics: Metric[]): string {
  const lines = metrics.flatMap(({ name, type, help, samples }) => [
    `# HELP ${name} ${help}`,
    `# TYPE ${name} ${type}`,
    ...samples.map((sample) => sampleLine(name, sample)),
  ]);
  return `${lines.join('\n')}\n`;
}
