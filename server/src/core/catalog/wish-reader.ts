import {
  SHARED_APPEARANCES,
  type WishRules,
  wishRules,
} from '../../../../data/descriptions/wishing';
import { memoize } from '../memoize';
import { type ArtifactEntry, artifactsOf } from './entry';
import { bareName, type Game } from './game';

/** Undefined for a game whose way of reading wishes has not been checked. */
export const wishReaderOf: (game: Game) => WishReader | undefined = memoize((game: Game) => {
  const rules = wishRules()[game.id];
  return rules && new WishReader(game, rules);
});

/** The steps of `readobjnam` that can lead to an artifact, in the game's order. */
export class WishReader {
  /** The names and appearances of ordinary items, `squeezed`. */
  readonly items: ReadonlySet<string>;
  /** The words of those names, in lower case. */
  readonly itemWords: ReadonlySet<string>;
  private readonly adjective: RegExp;
  private readonly artifacts: ReadonlyMap<string, ArtifactEntry>;
  /** In lower case, the longest first. */
  private readonly monsters: readonly string[];
  /** In lower case, in the game's order. */
  private readonly ranks: readonly string[];

  constructor(
    readonly game: Game,
    readonly rules: WishRules,
  ) {
    const { items, monsters, ranks } = rules.loadTerms();
    const unique = game.uniqueItems.flatMap(({ name, appearance }) => [name, appearance]);
    const ordinary = items.filter((item) => !unique.includes(item));
    this.items = new Set(ordinary.map(squeezed));
    this.itemWords = new Set(ordinary.flatMap((item) => item.toLowerCase().split(/[ -]/)));
    const adjectives = rules.adjectives.join('|').replaceAll(' ', '\\s+');
    this.adjective = new RegExp(`\\s+|(${adjectives})\\s|(\\d+)|[+-]\\d*`, 'iy');
    this.artifacts = new Map(artifactsOf(game).map((each) => [this.keyOf(each.name), each]));
    this.monsters = monsters.map((name) => name.toLowerCase()).sort((a, b) => b.length - a.length);
    this.ranks = ranks.map((rank) => rank.toLowerCase());
  }

  /** The artifact that the wish is sure to ask for, if any. */
  artifactOf(wish: string): ArtifactEntry | undefined {
    const text = wish.slice(this.itemStart(wish)).trim().replace(/\s+/g, ' ');
    const [, described = text, name] = /^(.*?) named (.*)$/i.exec(text) ?? [];
    const object = described
      .replace(/ (?:called|labell?ed) .*/i, '')
      .replace(/^(?:pair|set)s? of /i, '');
    const item = this.singular(this.withoutMonster(object));
    const named = name === undefined ? undefined : this.artifactNamed(name);
    return this.artifactNamed(item) ?? (named && this.isBaseOf(item, named) ? named : undefined);
  }

  /** Where the count, the enchantment and the adjectives end. */
  itemStart(wish: string): number {
    let counted = false;
    let start = 0;
    this.adjective.lastIndex = 0;
    for (let match = this.adjective.exec(wish); match; match = this.adjective.exec(wish)) {
      const [, adjective = '', count] = match;
      if (count && counted) break;
      counted ||= Number(count) > 0 || /^an?$/i.test(adjective);
      start = this.adjective.lastIndex;
    }
    return start;
  }

  singular(text: string): string {
    const rule = this.rules.singulars.find(([pattern]) => pattern.test(text));
    return rule ? text.replace(...rule) : text;
  }

  /** A wish for this item always gives the artifact's base item. */
  isBaseOf(item: string, { baseItem }: ArtifactEntry): boolean {
    if (baseItem === null) return false;
    const names = [baseItem, this.game.items[baseItem]?.appearance ?? baseItem]
      .filter((name) => !SHARED_APPEARANCES.includes(name))
      .concat(this.rules.itemAliases[baseItem] ?? []);
    return names.some((name) => squeezed(name) === squeezed(item));
  }

  /** The monster or rank that the game takes off the front, as in "red dragon scale mail". */
  leadingMonster(text: string): string | undefined {
    const lower = text.toLowerCase();
    const monster = this.monsters.find(
      (name) => lower.startsWith(name) && /^(?:e?s|'s?)?(?: |$)/.test(lower.slice(name.length)),
    );
    // A rank needs no word boundary.
    const found = monster ?? this.ranks.find((rank) => lower.startsWith(rank));
    return found && text.slice(0, found.length);
  }

  private withoutMonster(text: string): string {
    const [, before, after = ''] = /^(.*?) of (?:an? )?(.*)$/i.exec(text) ?? [];
    if (before !== undefined && this.leadingMonster(after)) return before;
    const monster = /^(?:samurai sword|ninja-to|master key)/i.test(text)
      ? undefined
      : this.leadingMonster(text);
    return monster ? text.slice(monster.length).replace(this.rules.afterMonster, '') : text;
  }

  private artifactNamed(text: string): ArtifactEntry | undefined {
    return this.artifacts.get(this.keyOf(bareName(text)));
  }

  private keyOf(name: string): string {
    return this.rules.looseNames ? squeezed(name) : name.toLowerCase();
  }
}

/** In lower case, without spaces and hyphens: what the game's `fuzzymatch` compares. */
export function squeezed(text: string): string {
  return text.toLowerCase().replace(/[ -]/g, '');
}
