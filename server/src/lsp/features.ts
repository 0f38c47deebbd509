import type { ClientCapabilities, Connection, TextDocumentIdentifier } from 'vscode-languageserver';
import { codeActions, fixAllAction } from './code-actions';
import { Completions } from './completion';
import { markupOf } from './markup';
import type { OpenDocument } from './open-document';
import { foldingRanges, symbols } from './outline';
import type { Projects } from './projects';
import type { Reporter } from './reporter';
import { semanticTokens } from './semantic-tokens';
import type { Workspace } from './workspace';

/** Answers LSP's requests about one document. A closed document gets an empty answer. */
export function answerFeatures(
  connection: Connection,
  capabilities: ClientCapabilities,
  {
    workspace,
    projects,
    reporter,
  }: { workspace: Workspace; projects: Projects; reporter: Reporter },
): void {
  const abilities = capabilities.textDocument;
  const completions = new Completions(capabilities);
  const ifOpen =
    <Params extends { textDocument: TextDocumentIdentifier }, Result>(
      answer: (document: OpenDocument, params: Params) => Result,
    ) =>
    (params: Params): Result | null => {
      const document = workspace.get(params.textDocument.uri);
      return document ? answer(document, params) : null;
    };

  connection.onHover(
    ifOpen((document, { position }) => {
      const hover = document.analysis.hover(document.offsetAt(position));
      if (!hover) return null;
      const contents = markupOf(hover.card, abilities?.hover?.contentFormat);
      return { contents, range: document.rangeOf(hover) };
    }),
  );
  connection.onCompletion(ifOpen((document, params) => completions.list(document, params)));
  connection.onCompletionResolve((item) => completions.resolve(item));
  connection.onCodeAction(
    ifOpen((document, params) =>
      codeActions(params, {
        document,
        diagnosticOf: (finding) => reporter.diagnosticOf(finding, document),
        canHaveProjectFile: projects.canHaveFile(document.location),
        resolvesEdits: abilities?.codeAction?.resolveSupport?.properties.includes('edit') ?? false,
      }),
    ),
  );
  connection.onCodeActionResolve((action) => {
    const document = workspace.get(action.data);
    return document ? fixAllAction(document, action.kind) : action;
  });
  connection.onReferences(
    ifOpen((document, { position }) =>
      document.analysis
        .references?.(document.offsetAt(position))
        .map((span) => ({ uri: document.uri, range: document.rangeOf(span) })),
    ),
  );

  connection.languages.semanticTokens.on(ifOpen((document) => semanticTokens(document)));
  connection.languages.semanticTokens.onRange(
    ifOpen((document, { range }) => semanticTokens(document, range)),
  );
  connection.onDocumentSymbol(
    ifOpen((document) =>
      symbols(document, abilities?.documentSymbol?.hierarchicalDocumentSymbolSupport),
    ),
  );
  connection.onFoldingRanges(ifOpen(foldingRanges));

  // LSP allows these two no null for an answer.
  connection.onDocumentColor(({ textDocument }) => {
    const document = workspace.get(textDocument.uri);
    const swatches = document?.analysis.swatches?.();
    if (!document || !swatches) return [];
    return swatches.map((swatch) => ({
      range: document.rangeOf(swatch),
      color: { ...swatch.color, alpha: 1 },
    }));
  });
  connection.onColorPresentation(({ textDocument, color, range }) => {
    const label = workspace.get(textDocument.uri)?.analysis.colorName?.(color);
    return label ? [{ label, textEdit: { range, newText: label } }] : [];
  });
}
