/**
 * React DOM is one file that no bundler can shake, and a fifth of it serves features that no island
 * uses. This takes those out of the browser's copy. The linter refuses them in `islands/`.
 */
import { version } from 'react-dom';
import { parseSync, Visitor, type ESTree } from 'vite';
import { FOR_BROWSER, type Plugin } from './plugins.ts';

/** The list below was checked against this one. Any other is sent whole, and misses the lead form's budget. */
const CHECKED_VERSION = '19.3.1';

interface Feature {
  /** The numbers of its kinds of fiber, and the element types that make them. */
  kinds?: (number | string)[];
  /** Its ways in. Each is left empty, and the minifier drops all that only they called. */
  functions?: string[];
}

const UNUSED = {
  '<ViewTransition>': {
    kinds: [30, 'REACT_VIEW_TRANSITION_TYPE', 'REACT_LEGACY_HIDDEN_TYPE'],
    functions: [
      ...['ViewTransitionPseudoElement', 'startViewTransition', 'commitAfterMutationEffectsOnFiber'],
      ...['trackEnterViewTransitions', 'commitExitViewTransitions', 'commitNestedViewTransitions'],
      ...['restoreEnterOrExitViewTransitions', 'restoreNestedViewTransitions'],
      ...['restoreViewTransitionOnHostInstances', 'suspendInstance', 'estimateBandwidth'],
    ],
  },
  '<Activity>': { kinds: [31, 'REACT_ACTIVITY_TYPE'] },
  '<SuspenseList>': { kinds: [19, 'REACT_SUSPENSE_LIST_TYPE'] },
  'A ref on a <Fragment>': {
    functions: [
      ...['FragmentInstance', 'traverseVisibleInstancesAndTextInstances'],
      ...['commitFragmentInstanceInsertionEffects', 'commitFragmentInstanceDeletionEffects'],
      ...['commitNewChildToFragmentInstances', 'commitNewChildToFragmentInstance'],
      'deleteChildFromFragmentInstance',
    ],
  },
  'The document and its head, which Astro draws': {
    kinds: [26, 27],
    functions: [
      ...['isHostHoistableType', 'insertSuspendedStylesheets', 'clearContainerSparingly'],
      ...['prefetchDNS', 'preconnect', 'preload', 'preloadModule'],
      ...['preinitStyle', 'preinitScript', 'preinitModuleScript'],
    ],
  },
  'A function as a form’s action': {
    functions: [
      ...['extractEvents$1', 'scheduleReplayQueueIfNeeded', 'requestFormReset'],
      ...['TransitionAwareHostComponent', 'mountActionState', 'updateActionState', 'rerenderActionState'],
    ],
  },
  'An error’s stack of minified component names': { functions: ['getStackByFiberInDevAndProd'] },
} satisfies Record<string, Feature>;

const KINDS = Object.values<Feature>(UNUSED).flatMap(({ kinds = [] }) => kinds.map(String));
const FUNCTIONS = Object.values<Feature>(UNUSED).flatMap(({ functions = [] }) => functions);

type Cut = [span: { start: number; end: number }, replacement: string];

/** A `var` is the whole function's, and React's compiler reuses them between cases. */
function variablesIn(program: ESTree.Program): ESTree.BindingIdentifier[] {
  const variables: ESTree.BindingIdentifier[] = [];
  new Visitor({
    VariableDeclarator: ({ id }) => void (id.type === 'Identifier' && variables.push(id)),
  }).visit(program);
  return variables;
}

function cutsIn(code: string): Cut[] {
  const { program } = parseSync('react-dom.cjs', code);
  const variables = variablesIn(program);
  const textOf = ({ start, end }: Cut[0]): string => code.slice(start, end);
  const isKind = (node: ESTree.Node): boolean => KINDS.includes(textOf(node));
  const isTag = (node: ESTree.Node): boolean => /^[\w$.]+\.tag$/.test(textOf(node));
  const cuts: Cut[] = [];

  for (const statement of program.body) {
    const [, declared, extended] = /^function ([\w$]+)|^(\w+)\.prototype\./.exec(textOf(statement)) ?? [];
    if (declared && FUNCTIONS.includes(declared)) cuts.push([statement, `function ${declared}() {}`]);
    if (extended && FUNCTIONS.includes(extended)) cuts.push([statement, '']);
  }

  new Visitor({
    // React throws these to itself as signals. Under a debugger, as in Lighthouse, their stacks make it parse the file again.
    VariableDeclarator({ id, init }) {
      if (init && /^[A-Z]\w+Exception$/.test(textOf(id))) cuts.push([init, '{}']);
    },
    BinaryExpression(node) {
      if (isKind(node.left) && isTag(node.right)) cuts.push([node, String(node.operator === '!==')]);
    },
    SwitchStatement({ discriminant, cases }) {
      let isFallenInto = false;
      for (const clause of cases) {
        const { test, consequent, start, end } = clause;
        if (!isFallenInto && test && isKind(test) && (test.type === 'Identifier' || isTag(discriminant))) {
          const names = variables.filter((each) => each.start > start && each.end < end).map(textOf);
          cuts.push([clause, names.length ? `case ${textOf(test)}: var ${names.join()};` : '']);
        } else isFallenInto = !/^(Break|Continue|Return|Throw)/.test(consequent.at(-1)?.type ?? '');
      }
    },
  }).visit(program);
  return cuts;
}

function trimmed(code: string): string {
  let [kept, at] = ['', 0];
  for (const [{ start, end }, replacement] of cutsIn(code).sort(([a], [b]) => a.start - b.start)) {
    // It lies inside an earlier cut.
    if (start < at) continue;
    kept += code.slice(at, start) + replacement;
    at = end;
  }
  return kept + code.slice(at);
}

export function trimReact(): Plugin {
  return {
    name: 'vereda:trim-react',
    ...FOR_BROWSER,
    enforce: 'pre',
    transform: {
      filter: { id: /react-dom-client\.production\.js$/ },
      handler: (code) => (version === CHECKED_VERSION ? trimmed(code) : null),
    },
  };
}
