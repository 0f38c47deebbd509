import type { Range, SemanticTokens, SemanticTokensLegend } from 'vscode-languageserver';
import type { Highlight } from '../core/analysis';
import { SemanticTokensBuilder } from './library';
import type { OpenDocument } from './open-document';

/** Every theme colours the standard types; the modifiers let users pick colours of their own. */
export const LEGEND = {
  tokenTypes: ['class', 'enumMember', 'function'],
  tokenModifiers: ['artifact', 'race', 'character'] satisfies Highlight['kind'][],
} satisfies SemanticTokensLegend;

export function semanticTokens(document: OpenDocument, range?: Range): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  const { text } = document.core;
  for (const highlight of document.analysis.highlights?.(range && document.spanOf(range)) ?? []) {
    const index = LEGEND.tokenModifiers.indexOf(highlight.kind);
    // A token may not span lines, so a wrapped name gets one for each, without its quote marks.
    for (const part of text.slice(highlight.start, highlight.end).matchAll(/[^\s>][^\r\n]*/g)) {
      const { line, character } = document.positionAt(highlight.start + part.index);
      builder.push(line, character, part[0].length, index, 1 << index);
    }
  }
  return { data: builder.build().data };
}
