/**
 * `posix`: `regcomp` with `REG_EXTENDED`, found anywhere in the text. `glob`: `pmatch`, on the
 * whole text. Both mind letter case.
 */
export type Engine = 'posix' | 'glob';

/** How a game's Unix build reads pattern rules. What is absent is unknown, and is not checked. */
export interface PatternDialect {
  /** Absent where the game lacks the statement, or where an option or the build picks the engine. */
  readonly engines: Partial<Record<'menucolor' | 'msgtype' | 'autopickup', Engine>>;
  /** Any `leave` rule beats any `take` rule. Otherwise the last rule that matches wins. */
  readonly leaveWins?: boolean;
  /** Whether MENUCOLOR sees the `e - ` before a line of a tty menu. */
  readonly selector?: boolean;
  /** How an unidentified artifact's "The" is written after "named". */
  readonly namedArticle?: 'The' | 'the';
}

const ALL_POSIX = { menucolor: 'posix', msgtype: 'posix', autopickup: 'posix' } as const;

/** By game id. Read from each game's options.c, pline.c, pickup.c, objnam.c and build files. */
export const DIALECTS: Readonly<Record<string, PatternDialect>> = {
  '3.4.3': { engines: { autopickup: 'glob' }, leaveWins: true, namedArticle: 'The' },
  '3.6.7': { engines: ALL_POSIX, selector: true, namedArticle: 'The' },
  '5.0.0': { engines: ALL_POSIX, selector: false, namedArticle: 'the' },
  // In both, the C library's headers choose between Emacs and POSIX syntax for MENUCOLOR.
  slashem: {
    engines: { msgtype: 'glob', autopickup: 'glob' },
    leaveWins: true,
    namedArticle: 'The',
  },
  slex: { engines: { msgtype: 'glob', autopickup: 'glob' }, leaveWins: true, namedArticle: 'The' },
  // The options msgtype_regex and apexception_regex choose the other two engines.
  dnethack: { engines: { menucolor: 'posix' }, leaveWins: true, selector: true },
  evilhack: { engines: ALL_POSIX, selector: true, namedArticle: 'The' },
  unnethack: { engines: { ...ALL_POSIX, msgtype: 'glob' }, namedArticle: 'The' },
  xnethack: { engines: ALL_POSIX, selector: false, namedArticle: 'the' },
};
