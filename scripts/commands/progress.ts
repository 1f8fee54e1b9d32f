/** Prints a line as a step starts and another, with its result and time, as it ends. */
export async function step(label: string, work: () => Promise<string>): Promise<void> {
  const started = performance.now();
  console.error(`${label}…`);
  const result = await work();
  console.error(`${label}: ${result} (${((performance.now() - started) / 1000).toFixed(1)} s)`);
}
