/** A hover's content, free of any markup. Strings are always shown as text, whoever wrote them. */
export type Card = readonly Block[];

export type Block =
  /** Lines that stand directly below each other. */
  | { readonly lines: readonly Line[] }
  /** The first row is the header. */
  | { readonly table: readonly (readonly Line[])[] };

export type Line = Inline | readonly Inline[];

export type Inline =
  | string
  | { readonly strong: string }
  | { readonly code: string }
  /** The address is ours, never the user's. */
  | { readonly link: string; readonly url: string };
