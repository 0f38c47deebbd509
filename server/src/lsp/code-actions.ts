import type { CodeAction, CodeActionParams, Diagnostic } from 'vscode-languageserver';
import type { Finding } from '../core/finding';
import { fixAll, hasSafeFix } from '../core/fix-all';
import type { Edit } from '../core/text';
import { CodeActionKind } from './library';
import type { OpenDocument } from './open-document';

/** Takes a document's URI and a word. */
export const ALLOW_IN_PROJECT = 'nethack.allowWordInProject';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.nethack`;
const FIX_ALL_TITLE = 'Fix all in this file';
export const CODE_ACTION_KINDS = [CodeActionKind.QuickFix, FIX_ALL];

/** A selection can hold thousands of findings, and no menu is read that far. */
const MOST_FINDINGS = 20;

interface Context {
  readonly document: OpenDocument;
  readonly diagnosticOf: (finding: Finding) => Diagnostic;
  readonly canHaveProjectFile: boolean;
  /** The client asks for an action's edit only when the user picks it. */
  readonly resolvesEdits: boolean;
}

/** The fixes of the findings in the range, then "fix all", then the ways to allow their words. */
export function codeActions(params: CodeActionParams, context: Context): CodeAction[] {
  const { document } = context;
  const { only } = params.context;
  const isAskedFor = (kind: string): boolean =>
    only?.some((asked) => !asked || `${kind}.`.startsWith(`${asked}.`)) ?? kind !== FIX_ALL;
  const findings = document.findings();

  const actions: CodeAction[] = [];
  if (isAskedFor(CodeActionKind.QuickFix)) {
    const { start, end } = document.spanOf(params.range);
    const here = findings
      .filter((finding) => finding.start <= end && start <= finding.end)
      .slice(0, MOST_FINDINGS);
    actions.push(...here.flatMap((finding) => corrections(finding, context)));
    if (here.some(hasSafeFix) && findings.filter(hasSafeFix).length > 1) {
      // Quick fixes are asked for at every move of the cursor, and this one can take long.
      const action = { title: FIX_ALL_TITLE, kind: CodeActionKind.QuickFix, data: document.uri };
      actions.push(context.resolvesEdits ? action : fixAllAction(document, action.kind));
    }
    const byWord = new Map(here.flatMap((each) => (each.word ? [[each.word, each]] : [])));
    for (const [word, finding] of byWord) actions.push(...allowances(word, finding, context));
  }
  if (isAskedFor(FIX_ALL) && findings.some(hasSafeFix))
    actions.push(fixAllAction(document, FIX_ALL));
  return actions;
}

export function fixAllAction(document: OpenDocument, kind: string | undefined): CodeAction {
  return editAction(
    FIX_ALL_TITLE,
    fixAll(document.core, document.findings()).edits,
    document,
    kind,
  );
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
