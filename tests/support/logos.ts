const svg = (width, height, shapes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${shapes}</svg>`;

/** A disc and bars, as an emblem and a name, on no background. */
export const wideLogo = (colour) =>
  svg(
    400,
    90,
    `<circle cx="45" cy="45" r="42" fill="#E4572E"/><path d="M110 18h285v24H110zm0 36h190v18H110z" fill="${colour}"/>`,
  );

export const squareLogo = (colour) =>
  svg(100, 100, `<path d="M50 4 96 92H4zm0 38L32 76h36z" fill-rule="evenodd" fill="${colour}"/>`);
