import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  type CompletionSource,
  startCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { vbScript } from "@codemirror/legacy-modes/mode/vbscript";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, Prec, Transaction } from "@codemirror/state";
import { EditorView, type KeyBinding, keymap, lineNumbers, tooltips } from "@codemirror/view";
import type { Diagnostic } from "@actiontable/schema";
import { classHighlighter } from "@lezer/highlight";
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";

const LANGUAGES = { javascript: javascriptLanguage, vbscript: StreamLanguage.define(vbScript), text: [] };

export interface CodeEditorProps {
  label: string;
  text: string;
  language: keyof typeof LANGUAGES;
  /** A `cell` takes the focus, and a `list` also opens its choices. */
  kind: "script" | "cell" | "list";
  complete?: CompletionSource | undefined;
  diagnostics: readonly Diagnostic[];
  /** The cursor goes to this one's line. */
  sought?: Diagnostic | undefined;
  /** They come before the editor's own keys, and are fixed once it is open. */
  keys?: readonly KeyBinding[];
  onChange(text: string): void;
  onBlur?(): void;
}

function lineOf({ doc }: EditorState, { line = 1 }: Diagnostic): { from: number; to: number } {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return { from, to };
}

export function CodeEditor(props: CodeEditorProps): ReactNode {
  const { text, language, diagnostics, sought } = props;
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useEffectEvent(() => props);
  useLayoutEffect(() => {
    const { label, kind, keys = [], text: doc } = latest();
    const isCode = language !== "text";
    const view = new EditorView({
      parent: parent.current as HTMLElement,
      doc,
      extensions: [
        Prec.highest(keymap.of(keys)),
        keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
        history(),
        LANGUAGES[language],
        syntaxHighlighting(classHighlighter),
        isCode ? [bracketMatching(), closeBrackets()] : [],
        kind === "script" ? [lineNumbers(), lintGutter()] : [],
        // In a cell, Enter ends the edit unless a suggestion has been picked.
        autocompletion({
          override: [(context) => latest().complete?.(context) ?? null],
          selectOnOpen: kind !== "cell",
          icons: false,
          interactionDelay: 0,
          activateOnTypingDelay: 0,
        }),
        tooltips({ parent: document.body }),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.domEventHandlers({ blur: () => void (document.hasFocus() && latest().onBlur?.()) }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote)))
            latest().onChange(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    if (kind !== "script") {
      view.dispatch({ selection: { anchor: view.state.doc.length } });
      view.focus();
    }
    if (kind === "list") startCompletion(view);
    return () => view.destroy();
  }, [language]);

  // After an undo, or a file, that came from outside.
  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    if (view.state.toText(text).eq(view.state.doc)) return;
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, annotations });
  }, [text]);
  useEffect(() => {
    const view = editor.current as EditorView;
    view.dispatch(
      setDiagnostics(
        view.state,
        diagnostics.map((each) => ({ ...lineOf(view.state, each), severity: each.severity, message: each.message })),
      ),
    );
  }, [diagnostics, language]);
  useEffect(() => {
    const view = editor.current as EditorView;
    if (!sought) return;
    const { from } = lineOf(view.state, sought);
    view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    view.focus();
  }, [sought]);
  return <div ref={parent} className={`code-editor ${props.kind}-editor${language === "text" ? "" : " code"}`} />;
}
