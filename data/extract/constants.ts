/** The older games' builds cut the constants of objects and artifacts to this length. */
const LONGEST_CONSTANT = 30;

/** The constant that the game's build derives from a name: "battle-axe" gives BATTLE_AXE. */
export function constantOf(name: string, prefix = ''): string {
  return (prefix + name.toUpperCase().replace(/[^A-Z]/g, '_')).slice(0, LONGEST_CONSTANT);
}

/** A constant as words, without the affixes that say its kind: P_LONG_SWORD gives "long sword". */
export function plainWords(constant: string): string {
  return constant
    .replace(/^(P|MT|A)_|_(CLASS|MT|MAT)$/g, '')
    .replaceAll('_', ' ')
    .toLowerCase();
}
