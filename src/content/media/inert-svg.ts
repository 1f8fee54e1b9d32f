import { optimize, type CustomPlugin } from 'svgo';

/** What `removeScripts` leaves that can still run: embedded HTML, and an animated link. */
const removeActiveContent: CustomPlugin = {
  name: 'removeActiveContent',
  fn: () => ({
    element: {
      enter: (node, parent) => {
        if (
          /(^|:)(foreignObject|iframe|embed|object)$/.test(node.name) ||
          node.attributes.attributeName?.endsWith('href')
        ) {
          parent.children = parent.children.filter((child) => child !== node);
        }
      },
    },
  }),
};

export function inertSvg(bytes: Uint8Array): string {
  return optimize(new TextDecoder().decode(bytes), {
    plugins: [removeActiveContent, 'preset-default', 'removeScripts'],
  }).data;
}
