/** An expression as its tokens, or the values between a pair of braces. */
export type Value = { tokens: string[] } | { list: Value[] };

/** One struct of a table, by field name. A field that the row leaves out is absent. */
export type Row = Record<string, Value | undefined>;

const TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\w+|\S/g;

/** Reads the tables of one preprocessed C file. */
export class Unit {
  constructor(readonly text: string) {}

  /** The rows of the array that the pattern `name` matches, whose elements are `struct <struct>`. */
  table(name: string, struct: string): Row[] {
    const fields = this.fields(struct);
    const rows = this.array(name);
    if (!rows) throw new Error(`The source has no table "${name}".`);
    return rows.map((row) => {
      const values = listOf(row);
      if (values.length > fields.length) {
        throw new Error(`A row of "${name}" has more values than struct ${struct} has fields.`);
      }
      return Object.fromEntries(fields.map((field, index) => [field, values[index]]));
    });
  }

  /** The elements of the initialised array `name`. */
  array(name: string): Value[] | undefined {
    return this.block(`\\b${name}\\s*\\[[^\\]]*\\]\\s*=`);
  }

  /** The members of `enum <name>`, in order, without those that are set to a value. */
  enumeration(name: string): string[] | undefined {
    return this.block(`\\benum\\s+${name}`)
      ?.filter((member) => !tokensOf(member).includes('='))
      .map(symbolOf);
  }

  /** The body of the function `name`, which ends at the first brace that starts a line. */
  functionBody(name: string): string {
    const body = new RegExp(`^${name}\\s*\\([^]*?^\\}`, 'm').exec(this.text)?.[0];
    if (!body) throw new Error(`The source has no function "${name}".`);
    return body;
  }

  private fields(struct: string): string[] {
    const body = new RegExp(`\\bstruct\\s+${struct}\\s*\\{([^}]*)\\}`).exec(this.text)?.[1];
    if (!body) throw new Error(`The source has no struct ${struct}.`);
    return [...body.matchAll(/(\w+)\s*(?:\[[^\]]*\]|:\s*\d+)?\s*[,;]/g)].map(
      ([, name = '']) => name,
    );
  }

  private block(heading: string): Value[] | undefined {
    const start = new RegExp(`${heading}\\s*\\{`).exec(this.text);
    if (!start) return undefined;
    return parseList(this.text.slice(start.index + start[0].length).matchAll(TOKEN));
  }
}

/** Reads up to the closing brace, and leaves `source` after it. */
function parseList(source: Iterator<RegExpMatchArray>): Value[] {
  const values: Value[] = [];
  let tokens: string[] = [];
  let depth = 0;
  for (let next = source.next(); !next.done; next = source.next()) {
    const token = next.value[0];
    if (token === '{') {
      values.push({ list: parseList(source) });
    } else if (token === '}' || (token === ',' && depth === 0)) {
      if (tokens.length > 0) values.push({ tokens });
      if (token === '}') return values;
      tokens = [];
    } else {
      if (token === '(') depth++;
      if (token === ')') depth--;
      tokens.push(token);
    }
  }
  throw new Error('A table has no closing brace.');
}

export function listOf(value: Value | undefined): Value[] {
  return value && 'list' in value ? value.list : [];
}

function tokensOf(value: Value | undefined): string[] {
  if (!value) return [];
  return 'list' in value ? value.list.flatMap(tokensOf) : value.tokens;
}

/** The named constants in a value: `(A | B)` and `{A, 0, B}` both give A and B. */
export function symbolsOf(value: Value | undefined): string[] {
  return tokensOf(value).filter((token) => /^_*[A-Z]/.test(token));
}

export function symbolOf(value: Value | undefined): string {
  return symbolsOf(value)[0] ?? '';
}

export function isNegative(value: Value | undefined): boolean {
  return tokensOf(value).includes('-');
}

/** Every string literal in a value. */
export function stringsOf(value: Value | undefined): string[] {
  return tokensOf(value)
    .filter((token) => token.startsWith('"'))
    .map((literal) => literal.slice(1, -1).replace(/\\(["'\\?])/g, '$1'));
}

/** A string, joined if it is written in pieces. A null pointer gives the empty string. */
export function stringOf(value: Value | undefined): string {
  return stringsOf(value).join('');
}

/** The value of a decimal number, or of a sum of numbers and quotients such as `(18 + (50 / 5))`. */
export function numberOf(value: Value | undefined): number {
  const text = tokensOf(value).join('');
  const sum = text
    .replace(/(\d+)\/(\d+)/g, (_, dividend, divisor) => String(Math.trunc(dividend / divisor)))
    .replace(/[()]|(?<=\d)L/g, '');
  if (!/^([-+]?\d+)?([-+]\d+)*$/.test(sum)) throw new Error(`"${text}" is not a number.`);
  return (sum.match(/-?\d+/g) ?? []).reduce((total, term) => total + Number(term), 0);
}
