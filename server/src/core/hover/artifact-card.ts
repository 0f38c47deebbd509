import { choicesFor, completed, formatCode } from '../catalog/character';
import { itemOf, TOP_ENCHANTMENT } from '../catalog/damage';
import { type ArtifactEntry, entryOf } from '../catalog/entry';
import type { Game } from '../catalog/game';
import { capitalized, plural } from '../catalog/phrases';
import { rulesOf } from '../catalog/rules';
import { firstGiftOf, type Verdict, verdictOn } from '../catalog/verdict';
import { artifactFacts, corpseFor } from './artifact-facts';
import type { Line } from './card';
import { type Fact, factLines } from './facts';
import { alsoIn, dotted, wikiLink, wikiSearch } from './frame';
import type { View } from './view';

const TOUCHES = {
  safe: 'is yours to use',
  'sometimes blasts': 'blasts you 1 touch in 4, for 4d4 damage',
  blasts: 'blasts you every touch, for 4d10 damage',
  evades: 'evades you, and blasts for 4d10 damage',
} as const;

/** A shop multiplies an artifact's cost by this when it sells, and divides by it when it buys. */
const MARKUP = 4;

export function artifactLines(artifact: ArtifactEntry, view: View): Line[] {
  const { game, character = {}, enchantment } = view;
  const verdict = verdictIn(artifact, view);
  const enchantments = enchantment === undefined ? [0, TOP_ENCHANTMENT] : [enchantment];
  const name = { strong: artifact.fullName };
  // The artifacts of the hero's role take the hero's starting alignment.
  const adjusted =
    verdict.touch && artifact.role === character.role && completed(character, game).alignment;
  const kind = kindOf({ ...artifact, alignment: adjusted || artifact.alignment }, game);
  const head: Line[] = verdict.touch
    ? [
        [name, ` ${TOUCHES[verdict.touch]} · ${formatCode(character, game)}`],
        prospects(artifact, verdict, view),
        dotted(capitalized(kind), game.title),
      ]
    : [dotted(name, kind, game.title)];
  const facts = factLines(game, (version) => {
    const same = entryOf(artifact.fullName, version);
    if (same?.kind !== 'artifact') return [];
    const ownCost = same.cost === artifact.cost;
    return [
      ...artifactFacts(same, version, enchantments).filter(
        (fact) => !(verdict.touch && verdict.gift && fact.label === 'Sacrifice'),
      ),
      ...(verdict.touch || !rulesOf(version) ? [] : touchFacts(same, version)),
      {
        label: '',
        text: `${same.cost}`,
        derived: ownCost,
        elsewhere: `shops ask ${same.cost * MARKUP}`,
      },
    ];
  });
  const link = game.vanilla ? wikiLink(artifact.fullName) : wikiSearch(artifact.fullName);
  const price = artifact.cost > 0 && capitalized(priceOf(artifact, game));
  const scope = !rulesOf(game) && 'From its tables only';
  return [...head, ...facts, dotted(price, scope, alsoIn(artifact.name, game), link)];
}

/** The verdict in a few words; undefined if there is none. */
export function shortVerdict(artifact: ArtifactEntry, view: View): string | undefined {
  const { touch, gift, ownQuest } = verdictIn(artifact, view);
  if (ownQuest) return 'your quest artifact';
  if (touch === 'safe' && gift === 'first') return 'your first gift';
  if (touch === 'safe') return gift && gift !== 'never' ? 'safe, a possible gift' : 'yours to use';
  if (touch === 'sometimes blasts') return 'blasts you 1 touch in 4';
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
  const twoHanded = item?.twoHanded && !artifact.baseItem?.includes('two-handed');
  const more = [twoHanded && 'two-handed', artifact.intelligent && 'intelligent'];
  return [shortKind(artifact) + looks, ...more].filter(Boolean).join(', ');
}

/** Whether the character's god can give it, and whether a wish can. */
function prospects(artifact: ArtifactEntry, verdict: Verdict, { game, character }: View): string {
  if (verdict.ownQuest) return 'It is your quest artifact, so you cannot wish for it.';
  const rules = rulesOf(game);
  const firstGift = (character?.role && firstGiftOf(character.role, game)) ?? "your role's own";
  const corpse = corpseFor(artifact) ? `, for ${corpseFor(artifact)}` : '';
  const gifts = {
    first: `It is your god's first gift (1 sacrifice in ${rules?.giftOdds}).`,
    later: `Can be a gift after ${firstGift}${corpse}.`,
    unaligned: `Can be a gift${corpse}, ${rules?.unalignedGift}.`,
    possible: `Can be a gift${corpse}.`,
    never: 'No sacrifice brings it.',
  };
  const wish = verdict.touch === 'evades' ? 'A wish for it is wasted.' : 'You can wish for it.';
  return [
    verdict.gift && gifts[verdict.gift],
    verdict.dipOdds && `1 fountain dip in ${verdict.dipOdds} makes it.`,
    verdict.crowning && 'Crowning can bring it.',
    verdict.ownQuest === false && wish,
  ]
    .filter(Boolean)
    .join(' ');
}

function touchFacts(artifact: ArtifactEntry, game: Game): Fact[] {
  const { alignment, role, targets } = artifact;
  const hunted = [...game.races.map((race) => plural(race.name)), 'werecreatures'];
  const victims = [
    targets && hunted.includes(targets) && targets,
    alignment !== 'unaligned' && !artifact.nameable && `all but the ${alignment}`,
  ].filter(Boolean);
  const blast = artifact.intelligent ? 'for 4d10 damage' : '1 time in 4, for 4d4 damage';
  const byAlignment =
    victims.length > 0 ? `blasts ${victims.join(' and ')} ${blast}` : 'safe for all';
  const adjusts = role && choicesFor('alignment', { role }, game).length > 1;
  const texts = [
    artifact.quest
      ? `blasts other roles for 4d10 damage, and only ${alignment} ones can hold it`
      : byAlignment,
    ...(adjusts ? [`safe for any ${role}`] : []),
  ];
  return texts.map((text) => ({ label: 'Touch', text, derived: true }));
}

function priceOf({ cost }: ArtifactEntry, game: Game): string {
  const rules = rulesOf(game);
  if (!rules) return `base cost ${cost}`;
  const half = Math.floor(cost / MARKUP) / 2;
  return `shops ask ${cost * MARKUP}, offer ${rules.roundsOffers ? Math.round(half) : Math.floor(half)}`;
}
