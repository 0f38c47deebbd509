import {
  applyEdits,
  getNodeValue,
  modify,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { lineEndOf } from '../core/text';
import { type Parsed, parseProjectSettings } from './schema';

/** Reads a project file. Comments, trailing commas and a byte order mark are fine. */
export function parseProjectFile(text: string): Parsed {
  try {
    return parseJson(withoutMark(text));
  } catch (error) {
    // The parser recurses, so thousands of open brackets overflow the stack.
    if (error instanceof RangeError) return { message: 'The JSON is nested too deeply.' };
    throw error;
  }
}

/**
 * The project file with one more allowed word, and otherwise as it was; `undefined` stands for a
 * file that does not exist yet. A broken file gives its message instead.
 */
export function withAllowedWord(
  text: string | undefined,
  word: string,
):
  | { readonly text: string; readonly message?: undefined }
  | { readonly text?: undefined; readonly message: string } {
  const old = text ?? '';
  const { settings, message } = parseProjectFile(old);
  if (!settings) return { message };
  if (settings.words?.includes(word)) return { text: old };

  const eol = lineEndOf(old);
  const body = withoutMark(old);
  const mark = old.slice(0, old.length - body.length);
  const root = parseTree(body);
  if (!root) {
    const comments = body.trim() && body.trimEnd() + eol;
    const lines = ['{', `  "words": [${JSON.stringify(word)}]`, '}', ''];
    return { text: mark + comments + lines.join(eol) };
  }
  const edits = settings.words
    ? modify(body, ['words', -1], word, {})
    : modify(body, ['words'], [word], {});
  // The library's formatter would rewrite the lines around the edit, so it is spaced here instead.
  const spaced = edits.map((edit) => ({
    ...edit,
    content: edit.content
      .replace(/^,/, () => `,${gapBeforeLast(body, root, edit.offset)}`)
      .replace('"words":[', '"words": ['),
  }));
  return { text: mark + applyEdits(body, spaced) };
}

/** The line end and indentation of the entry that ends at `offset`, or one space. */
function gapBeforeLast(json: string, root: Node, offset: number): string {
  const endsHere = (node: Node): boolean => node.offset + node.length === offset;
  const properties = root.children ?? [];
  const items = properties.flatMap((property) => property.children?.[1]?.children ?? []);
  const before = json.slice(0, [...properties, ...items].find(endsHere)?.offset);
  const indentation = before.slice(before.lastIndexOf('\n') + 1);
  return indentation.trim() ? ' ' : lineEndOf(json) + indentation;
}

function parseJson(json: string): Parsed {
  const errors: ParseError[] = [];
  const root = parseTree(json, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) return { message: explainSyntax(json, errors[0]) };
  if (!root) return { settings: {} };
  const repeated = repeatedKey(root);
  if (repeated !== undefined) return { message: `The key "${repeated}" is given twice.` };
  // To the schema, as to JavaScript, a list is an object.
  return parseProjectSettings(root.type === 'array' ? null : getNodeValue(root));
}

function withoutMark(text: string): string {
  return text.replace(/^\uFEFF/, '');
}

function explainSyntax(json: string, { error, offset }: ParseError): string {
  const line = json.slice(0, offset).split(/\r\n?|\n/).length;
  const cause = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
  return `Line ${line} is not valid JSON: ${cause.toLowerCase()}.`;
}

/** JSON lets the later of two equal keys win, which would drop a setting in silence. */
function repeatedKey(node: Node): string | undefined {
  if (node.type !== 'object') return undefined;
  const seen = new Set<string>();
  for (const { children: [key, value] = [] } of node.children ?? []) {
    const repeated = seen.has(key?.value) ? key?.value : value && repeatedKey(value);
    if (repeated !== undefined) return repeated;
    seen.add(key?.value);
  }
  return undefined;
}
