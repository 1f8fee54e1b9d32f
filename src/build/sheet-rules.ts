/** Cuts a style sheet down to the rules that can apply on one page. */
import { AttributeAction, parse as parseSelector, SelectorType, type Selector } from 'css-what';
import { parse, type ChildNode, type Root } from 'postcss';

/** Whether a page can have all of these classes, which are in their selector's order. */
type CanHave = (classes: string[]) => boolean;
type Writer = (canHave: CanHave) => string;

/** At-rules that only group other rules. */
const GROUPS = new Set(['layer', 'media', 'supports', 'container']);

/** The classes without which a selector matches nothing. */
function classesIn(selector: Selector[]): string[] {
  return selector.flatMap((part) => {
    if (part.type === SelectorType.Attribute)
      return part.action === AttributeAction.Element && part.name === 'class' ? part.value : [];
    if (part.type !== SelectorType.Pseudo || part.name === 'not' || !Array.isArray(part.data)) return [];
    const [first = [], ...others] = part.data.map(classesIn);
    return first.filter((name) => others.every((other) => other.includes(name)));
  });
}

function writerOf(node: ChildNode): Writer {
  if (node.type === 'atrule' && node.nodes && GROUPS.has(node.name)) {
    const writeInner = writerOfAll(node.nodes);
    return (canHave) => {
      const inner = writeInner(canHave);
      // The order of layers is that of their first mention.
      return inner || node.name === 'layer' ? `@${node.name} ${node.params}{${inner}}` : '';
    };
  }

  const text = node.toString() + (node.type === 'atrule' && !node.nodes ? ';' : '');
  const selectors = node.type === 'rule' ? parseSelector(node.selector).map(classesIn) : [[]];
  return (canHave) => (selectors.some(canHave) ? text : '');
}

function writerOfAll(nodes: ChildNode[]): Writer {
  const writers = nodes.map(writerOf);
  return (canHave) => writers.map((write) => write(canHave)).join('');
}

/** Tailwind sets its variables up twice: with `@property`, and with a plain rule for older browsers. The rule serves all. */
function setVariablesOnce(sheet: Root): void {
  sheet.walkAtRules((rule) => {
    const { name, params, parent } = rule;
    if (name === 'property' && params.startsWith('--tw-')) rule.remove();
    if (name === 'supports' && parent?.type === 'atrule' && parent.params === 'properties')
      rule.replaceWith(rule.nodes ?? []);
  });
}

export function sheetWriter(css: string): Writer {
  const sheet = parse(css);
  setVariablesOnce(sheet);
  return writerOfAll(sheet.nodes.filter(({ type }) => type !== 'comment'));
}
