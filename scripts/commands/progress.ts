import { wordMistake } from '#src/i18n/messages/content-mistakes.ts';
import type { Finding } from '#src/server/publishing/findings.ts';

/** Prints a line as a step starts and another, with its result and time, as it ends. */
export async function step(label: string, work: () => Promise<string>): Promise<void> {
  const started = performance.now();
  console.error(`${label}…`);
  const result = await work();
  console.error(`${label}: ${result} (${((performance.now() - started) / 1000).toFixed(1)} s)`);
}

/** A finding as the terminal shows it. */
export function linesOf(finding: Finding): string[] {
  switch (finding.code) {
    case 'brokenLink': {
      const { place, page, link } = finding;
      const source = place ? `${place.part}: "${place.name}": ${place.field}` : page;
      return [`${source}: links to ${link}, which is not on the site`];
    }
    case 'entry':
      return [finding.message['es-mx']];
    case 'shrunk':
      return [
        `The catalogue would go from ${finding.from} courses to ${finding.to}. If that is meant, run "vereda publish --allow-shrink".`,
      ];
    case 'payments':
      return [`payments.provider: ${wordMistake(finding.mistake)}`];
    case 'timeLimit':
      return [`It took more than ${finding.seconds} s, which is PUBLISH_TIMEOUT_SECONDS.`];
    case 'interrupted':
      return ['Its process was killed.'];
    case 'cancelled':
      return ['A rollback cancelled it.'];
    case 'deploy':
      return ['The release is live on this server, but the deploy command failed:', ...finding.details];
    case 'warning':
      return [`Warning: ${finding.details.join('\n')}`];
    default:
      return finding.details;
  }
}
