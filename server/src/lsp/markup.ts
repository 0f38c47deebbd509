import type { MarkupContent } from 'vscode-languageserver';
import type { Card } from '../core/hover/card';
import { toMarkdown, toPlainText } from '../core/hover/render';
import { MarkupKind } from './library';

/** A card in the first of the client's formats. A client that names none gets plain text. */
export function markupOf(card: Card, formats: readonly MarkupKind[] | undefined): MarkupContent {
  return formats?.[0] === MarkupKind.Markdown
    ? { kind: MarkupKind.Markdown, value: toMarkdown(card) }
    : { kind: MarkupKind.PlainText, value: toPlainText(card) };
}
