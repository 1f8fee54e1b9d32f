/** The class of a grid whose rows come out as full as they can. */
export function gridOf(count: number, most = 4): string {
  const fitting = [4, 3, 2].filter((columns) => columns <= most);
  const columns =
    count <= most ? count : (fitting.slice(0, 2).find((each) => count % each === 0) ?? Math.min(most, 3));
  return `b-grid b-by-${columns}`;
}
