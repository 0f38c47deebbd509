/** Every rule id, with what it reports. Each has an entry in `docs/rules.md`. */
export const RULES = {
  'misspelled-name': 'An artifact, unique item or race is misspelled.',
  'not-in-game': 'A name belongs to another game than the chosen one.',
  'impossible-character': 'The role, race, gender and alignment do not go together.',
  'failing-wish': 'The game would not grant an artifact wish as it is typed.',
  'dead-pattern': 'A pattern cannot match what its author meant.',
  'shadowed-rule': 'A later rule always wins over this one.',
  'bad-syntax': 'The game cannot read a config line.',
  'unknown-statement': 'The game has no such config statement.',
  'unknown-option': 'The game has no such option.',
  'bad-value': 'The game rejects the value of an option or statement.',
  'duplicate-option': 'An option is set twice.',
  'bad-pattern': 'A pattern is not a valid regular expression.',
  'misread-line': 'The game accepts a config line but reads it otherwise than it looks.',
  'build-dependent': 'Whether a config line works depends on how the game was built.',
  'bad-directive': 'A `nethack:` directive cannot be understood.',
  'too-large': 'The file is too large to check, or has too many findings to list.',
} as const;

export type RuleId = keyof typeof RULES;
