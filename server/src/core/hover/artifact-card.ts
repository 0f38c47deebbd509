import { describeCharacter } from '../catalog/character';
import { itemOf, TOP_ENCHANTMENT } from '../catalog/damage';
import { type ArtifactEntry, entryOf } from '../catalog/entry';
import type { Game } from '../catalog/game';
import { capitalized, plural, withArticle } from '../catalog/phrases';
import { rulesOf } from '../catalog/rules';
import { firstGiftOf, type Verdict, verdictOn } from '../catalog/verdict';
import { artifactFacts } from './artifact-facts';
import type { Line } from './card';
import { type Fact, factLines } from './facts';
import { alsoIn, dotted, wikiLink, wikiSearch } from './frame';
import type { View } from './view';

const TOUCHES = {
  safe: 'is yours to use',
  'sometimes blasts': 'blasts you 1 touch in 4, for 4d4',
  blasts: 'blasts you at every touch, for 4d10',
  evades: 'evades you, and blasts you for 4d10',
} as const;

export function artifactLines(artifact: ArtifactEntry, view: View): Line[] {
  const { game, character = {}, enchantment } = view;
  const verdict = verdictIn(artifact, view);
  const enchantments = enchantment === undefined ? [0, TOP_ENCHANTMENT] : [enchantment];
  const name = { strong: artifact.fullName };
  const kind = kindOf(artifact, game);
  const head: Line[] = verdict.touch
    ? [
        [
          name,
          ` ${TOUCHES[verdict.touch]}, as ${withArticle(describeCharacter(character, game))}.`,
        ],
        prospects(verdict, view),
        dotted(capitalized(kind), game.title),
      ]
    : [dotted(name, kind, game.title)];
  const facts = factLines(game, (version) => {
    const same = entryOf(artifact.fullName, version);
    if (same?.kind !== 'artifact') return [];
    const ownCost = same.cost === artifact.cost;
    return [
      ...artifactFacts(same, version, enchantments),
      ...(verdict.touch || !rulesOf(version) ? [] : touchFacts(same, version)),
      { label: '', text: `${same.cost}`, derived: ownCost, elsewhere: priceOf(same, version) },
    ];
  });
  const link = game.vanilla ? wikiLink(artifact.fullName) : wikiSearch(artifact.fullName);
  const price = artifact.cost > 0 && capitalized(priceOf(artifact, game));
  return [...head, ...facts, dotted(price, alsoIn(artifact.name, game), link)];
}

/** The verdict in a few words; undefined if there is none. */
export function shortVerdict(artifact: ArtifactEntry, view: View): string | undefined {
  const { touch, gift, ownQuest } = verdictIn(artifact, view);
  if (ownQuest) return 'your quest artifact';
  if (touch === 'safe' && gift === 'first') return 'your first gift';
  if (touch === 'safe')
    return gift && gift !== 'never' ? 'yours to use, a possible gift' : 'yours to use';
  if (touch === 'sometimes blasts') return 'blasts you 1 in 4';
  return touch && `${touch} you`;
}

/** "neutral war hammer". */
export function shortKind({ alignment, material, baseItem }: ArtifactEntry): string {
  if (baseItem === null) return `${alignment}, base item chosen at run time`;
  return `${alignment} ${material && !baseItem.includes(material) ? `${material} ` : ''}${baseItem}`;
}

function verdictIn(artifact: ArtifactEntry, { character, game }: View): Verdict {
  const known = character && (character.role || character.race || character.alignment);
  return known ? verdictOn(artifact, character, game) : {};
}

function kindOf(artifact: ArtifactEntry, game: Game): string {
  const item = itemOf(artifact, game);
  const looks = item?.appearance ? ` ("${item.appearance}")` : '';
  const more = [item?.twoHanded && 'two-handed', artifact.intelligent && 'intelligent'];
  return [shortKind(artifact) + looks, ...more].filter(Boolean).join(', ');
}

/** Whether the character's god can give it, and whether a wish can. */
function prospects(verdict: Verdict, { game, character }: View): string {
  if (verdict.ownQuest) return 'It is your quest artifact, so you cannot wish for it.';
  const firstGift = (character?.role && firstGiftOf(character.role, game)) ?? "your role's own";
  const gifts = {
    first: "It is your god's first gift.",
    later: `Your god can give it after ${firstGift}.`,
    unaligned: `Your god can give it, ${rulesOf(game)?.unalignedGift}.`,
    possible: 'Your god can give it.',
    never: 'No sacrifice brings it.',
  };
  const wish = verdict.touch === 'evades' ? 'A wish for it is wasted.' : 'You can wish for it.';
  return [
    verdict.gift && gifts[verdict.gift],
    verdict.dipOdds && `1 dip in ${verdict.dipOdds} does.`,
    verdict.crowning && 'Crowning can.',
    verdict.ownQuest === false && wish,
  ]
    .filter(Boolean)
    .join(' ');
}

function touchFacts(artifact: ArtifactEntry, game: Game): Fact[] {
  const { alignment, role, targets } = artifact;
  const touch = (text: string): Fact[] => [{ label: 'Touch', text, derived: true }];
  if (artifact.quest) {
    return touch(`blasts other roles for 4d10, and evades them unless ${alignment}`);
  }
  const hunted = [...game.races.map((race) => plural(race.name)), 'werecreatures'];
  const victims = [
    alignment !== 'unaligned' && !artifact.nameable && `the non-${alignment}`,
    targets && hunted.includes(targets) && targets,
  ].filter(Boolean);
  if (victims.length === 0) return touch('safe for all');
  const blast = artifact.intelligent ? 'for 4d10' : '1 time in 4, for 4d4';
  const adjusts = role && !artifact.neverRandom ? `; takes ${withArticle(role)}'s alignment` : '';
  return touch(`blasts ${victims.join(' and ')} ${blast}${adjusts}`);
}

function priceOf({ cost }: ArtifactEntry, game: Game): string {
  if (!rulesOf(game)) return `base cost ${cost}`;
  return `shops ask ${cost * 4}, offer ${Math.round(Math.floor(cost / 4) / 2)}`;
}
