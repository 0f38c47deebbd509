import { CROWNING_GIFTS, CROWNING_SPELLS, DIPPED } from '../../../../data/descriptions/rules';
import { memoize } from '../memoize';
import { type Character, PARTS, possibleCharacters, raceOf } from './character';
import type { ArtifactEntry } from './entry';
import type { Game } from './game';
import { plural } from './phrases';
import { rulesOf } from './rules';

/** How an artifact treats a character. A part is absent where it hangs on what is not known. */
export interface Verdict {
  readonly touch?: 'safe' | 'sometimes blasts' | 'blasts' | 'evades';
  /** `first`: the role's own gift. `later`: after that one. `unaligned`: held back at first. */
  readonly gift?: 'first' | 'later' | 'unaligned' | 'possible' | 'never';
  /** It is the character's own quest artifact, and so cannot be wished for. */
  readonly ownQuest?: boolean;
  readonly crowning?: boolean;
  /** One dip in this many makes it; 0 if none does. */
  readonly dipOdds?: number;
}

type Hero = Required<Character>;

/**
 * What holds for every hero that the character could be, at their starting alignment and in good
 * standing. Empty for an impossible character, and in games whose rules have not been checked.
 */
export function verdictOn(artifact: ArtifactEntry, character: Character, game: Game): Verdict {
  if (!rulesOf(game)) return {};
  const [first = {}, ...others] = heroesLike(character, game).map((hero) =>
    verdictFor(artifact, hero, game),
  );
  const agreed = Object.entries(first).filter(([part, value]) =>
    others.every((other) => other[part as keyof Verdict] === value),
  );
  return Object.fromEntries(agreed);
}

/** The artifact that a role's god gives before any other. */
export function firstGiftOf(role: string, game: Game): string | undefined {
  return game.artifacts.find((each) => each.role === role && !each.neverRandom)?.name;
}

function heroesLike({ role, race, gender, alignment }: Character, game: Game): Hero[] {
  return heroesOf(game).filter(
    (hero) =>
      (role ?? hero.role) === hero.role &&
      (race ?? hero.race) === hero.race &&
      (gender ?? hero.gender) === hero.gender &&
      (alignment ?? hero.alignment) === hero.alignment,
  );
}

const heroesOf = memoize((game: Game) => possibleCharacters({}, PARTS, game) as Hero[]);

function verdictFor(artifact: ArtifactEntry, hero: Hero, game: Game): Verdict {
  const ownRole = artifact.role === hero.role;
  // The artifacts of the hero's role take the hero's starting alignment.
  const coaligned = ownRole || [hero.alignment, 'unaligned'].includes(artifact.alignment);
  const dips = artifact.name === DIPPED && hero.alignment === 'lawful';
  return {
    touch: touchOf(artifact, hero, coaligned),
    gift: coaligned ? giftOf(artifact, hero, game) : 'never',
    ownQuest: ownRole && artifact.quest === true,
    crowning: CROWNING_GIFTS[hero.alignment] === artifact.name && !CROWNING_SPELLS[hero.role],
    dipOdds: dips ? rulesOf(game)?.dipOdds[ownRole ? 'role' : 'others'] : 0,
  };
}

function touchOf(artifact: ArtifactEntry, hero: Hero, coaligned: boolean): Verdict['touch'] {
  const wrongAlignment =
    (!coaligned && !artifact.nameable) || artifact.targets === plural(hero.race);
  // Excalibur has a role too, but loses it when the hero is no Knight.
  const wrongRole = artifact.quest === true && artifact.role !== hero.role;
  if (wrongAlignment && wrongRole) return 'evades';
  if (!wrongAlignment && !wrongRole) return 'safe';
  return artifact.intelligent ? 'blasts' : 'sometimes blasts';
}

function giftOf(artifact: ArtifactEntry, hero: Hero, game: Game): Verdict['gift'] {
  const hated = artifact.race && raceOf(hero.race, game)?.hostile?.includes(artifact.race);
  if (artifact.neverRandom || hated) return 'never';
  if (artifact.role === hero.role) return 'first';
  if (firstGiftOf(hero.role, game)) return 'later';
  return artifact.alignment === 'unaligned' ? 'unaligned' : 'possible';
}
