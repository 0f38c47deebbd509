import type { DocumentSymbol, FoldingRange, SymbolInformation } from 'vscode-languageserver';
import { SymbolKind } from './library';
import type { OpenDocument } from './open-document';

/** A config file's sections, in the newer form if the client knows it. */
export function symbols(
  document: OpenDocument,
  hierarchical: boolean | undefined,
): DocumentSymbol[] | SymbolInformation[] {
  const found = (document.analysis.sections?.() ?? []).map((section) => ({
    // VS Code refuses the whole outline over one blank name.
    name: section.name.trim() ? section.name : '[]',
    kind: SymbolKind.Namespace,
    range: document.rangeOf(section),
    selectionRange: document.rangeOf(section.header),
  }));
  if (hierarchical) return found;
  return found.map(({ name, kind, range }) => ({
    name,
    kind,
    location: { uri: document.uri, range },
  }));
}

/** No list at all for a file without sections, or the editor would stop folding by indentation. */
export function foldingRanges(document: OpenDocument): FoldingRange[] | null {
  const ranges = (document.analysis.sections?.() ?? [])
    .map((section) => ({
      startLine: document.positionAt(section.start).line,
      endLine: document.positionAt(section.end - 1).line,
    }))
    .filter(({ startLine, endLine }) => endLine > startLine);
  return ranges.length > 0 ? ranges : null;
}
