import { MySQL, sql } from '@codemirror/lang-sql';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { TableSummary } from '@railswitch/contract';
import CodeMirror from '@uiw/react-codemirror';
import { useMemo } from 'react';

const tone = (name: string) => `var(--mantine-color-${name}-text)`;

const appearance = [
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'SQL' }),
  EditorView.theme({
    '&': { border: '1px solid var(--mantine-color-default-border)', borderRadius: '8px', fontSize: '0.85rem' },
    '&.cm-focused': { outline: `1px solid ${tone('indigo')}` },
    '.cm-scroller': { fontFamily: 'var(--mantine-font-family-monospace)', lineHeight: '1.6' },
    '.cm-content': { caretColor: 'var(--mantine-color-text)', padding: '8px 0' },
    '.cm-gutters': { background: 'var(--well)', color: tone('gray'), border: 0, borderRadius: '8px 0 0 8px' },
    '.cm-placeholder': { color: tone('gray') },
    '.cm-tooltip': {
      background: 'var(--mantine-color-body)',
      border: '1px solid var(--line)',
      borderRadius: '6px',
      overflow: 'hidden',
    },
    '.cm-completionIcon': { display: 'none' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px 8px' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
      background: 'var(--mantine-color-indigo-filled)',
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: tone('indigo'), fontWeight: '600' },
      { tag: [tags.typeName, tags.number], color: tone('yellow') },
      { tag: tags.string, color: tone('green') },
      { tag: tags.comment, color: tone('gray'), fontStyle: 'italic' },
    ]),
  ),
];

const setup = {
  foldGutter: false,
  highlightActiveLine: false,
  highlightActiveLineGutter: false,
  drawSelection: false,
  closeBrackets: false,
};

interface Props {
  value: string;
  placeholder: string;
  tables: TableSummary[] | undefined;
  /** The table whose columns complete without its name before them. */
  defaultTable: string | undefined;
  onChange: (value: string) => void;
}

export default function SqlEditor({ tables, defaultTable, ...props }: Props) {
  const extensions = useMemo(() => {
    const schema = Object.fromEntries(
      tables?.map(({ name, columns }) => [name.replaceAll('.', '\\.'), columns.map((column) => column.name)]) ?? [],
    );
    return [appearance, sql({ dialect: MySQL, schema, defaultTable, upperCaseKeywords: true })];
  }, [tables, defaultTable]);
  return (
    <CodeMirror
      {...props}
      theme="none"
      height="262px"
      indentWithTab={false}
      basicSetup={setup}
      extensions={extensions}
    />
  );
}
