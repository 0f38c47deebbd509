import type { CodeAction, CodeActionParams, Diagnostic } from 'vscode-languageserver';
import type { Finding } from '../core/finding';
import { fixAll, hasSafeFix } from '../core/fix-all';
import type { Edit } from '../core/text';
import { CodeActionKind } from './library';
import type { OpenDocument } from './open-document';

/** Takes a document's URI and a word. */
export const ALLOW_IN_PROJECT = 'nethack.allowWordInProject';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.nethack`;
export const CODE_ACTION_KINDS = [CodeActionKind.QuickFix, FIX_ALL];

/** A selection can hold thousands of findings, and no menu is read that far. */
const MOST_FINDINGS = 20;

interface Context {
  readonly document: OpenDocument;
  readonly diagnosticOf: (finding: Finding) => Diagnostic;
  readonly canHaveProjectFile: boolean;
}

/** The fixes of the findings in the range, then "fix all", then the ways to allow their words. */
export function codeActions(params: CodeActionParams, context: Context): CodeAction[] {
  const { document } = context;
  const { only } = params.context;
  const isAskedFor = (kind: string): boolean =>
    only?.some((asked) => !asked || `${kind}.`.startsWith(`${asked}.`)) ?? kind !== FIX_ALL;
  const findings = document.findings();
  const fixAllAction = (kind: string): CodeAction =>
    editAction('Fix all in this file', fixAll(document.core, findings).edits, document, kind);

  const actions: CodeAction[] = [];
  if (isAskedFor(CodeActionKind.QuickFix)) {
    const { start, end } = document.spanOf(params.range);
    const here = findings
      .filter((finding) => finding.start <= end && start <= finding.end)
      .slice(0, MOST_FINDINGS);
    actions.push(...here.flatMap((finding) => corrections(finding, context)));
    if (here.some(hasSafeFix) && findings.filter(hasSafeFix).length > 1) {
      actions.push(fixAllAction(CodeActionKind.QuickFix));
    }
    const byWord = new Map(here.flatMap((each) => (each.word ? [[each.word, each]] : [])));
    for (const [word, finding] of byWord) actions.push(...allowances(word, finding, context));
  }
  if (isAskedFor(FIX_ALL) && findings.some(hasSafeFix)) actions.push(fixAllAction(FIX_ALL));
  return actions;
}

function corrections(finding: Finding, { document, diagnosticOf }: Context): CodeAction[] {
  return finding.fixes.map(({ title, edits }, index) => ({
    ...editAction(title, edits, document),
    diagnostics: [diagnosticOf(finding)],
    isPreferred: index === 0,
  }));
}

function allowances(word: string, finding: Finding, context: Context): CodeAction[] {
  const { document } = context;
  const diagnostics = [context.diagnosticOf(finding)];
  const directive = document.core.directiveEdit('words', word);
  const inFile = {
    ...editAction(`Allow "${word}" in this file`, [directive], document),
    diagnostics,
  };
  if (!context.canHaveProjectFile) return [inFile];
  const title = `Allow "${word}" in this project`;
  const command = { title, command: ALLOW_IN_PROJECT, arguments: [document.uri, word] };
  return [inFile, { title, kind: CodeActionKind.QuickFix, diagnostics, command }];
}

function editAction(
  title: string,
  edits: readonly Edit[],
  document: OpenDocument,
  kind: string = CodeActionKind.QuickFix,
): CodeAction {
  const changes = { [document.uri]: edits.map((edit) => document.textEditOf(edit)) };
  return { title, kind, edit: { changes } };
}
