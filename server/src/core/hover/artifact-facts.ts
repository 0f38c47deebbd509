import { ITEM_NOTES, POWERS } from '../../../../data/descriptions/artifacts';
import { CROWNING_GIFTS, DIPPED, HURTS_ALL, type Rules } from '../../../../data/descriptions/rules';
import { isMeleeWeapon, itemOf, type Means, meanDamage } from '../catalog/damage';
import type { ArtifactEntry } from '../catalog/entry';
import type { Attack, Game } from '../catalog/game';
import { signed, withArticle } from '../catalog/phrases';
import { rulesOf } from '../catalog/rules';
import { type Fact, notesIn } from './facts';

/** What an artifact does and where it comes from. For a variant, only what its table holds. */
export function artifactFacts(
  artifact: ArtifactEntry,
  game: Game,
  enchantments: readonly number[],
): Fact[] {
  const rules = rulesOf(game);
  const notes = notesIn(game, ITEM_NOTES[artifact.name]);
  const item = itemOf(artifact, game);
  const held =
    !item || item.skill || item.class === 'weapon' ? 'Wielded' : inUse(item.class, rules);
  const attack = attackOf(artifact, game);
  const powers = (label: string, names: readonly string[] = []): Fact[] =>
    names.map((name) => ({ label, text: (rules && POWERS[name]) ?? name }));
  const base = artifact.baseItem ?? '';
  return [
    { label: '', text: base, key: 'base', elsewhere: withArticle(base) },
    ...(attack ? [{ label: 'Attack', text: attack, key: 'attack', elsewhere: attack }] : []),
    ...damageFacts(artifact, game, enchantments),
    ...notes.filter((note) => note.label === 'Hits'),
    ...powers('Carried', artifact.carried),
    ...powers(held, artifact.wielded),
    ...notes.filter((note) => !['Hits', 'From'].includes(note.label)),
    ...powers('Invoked', artifact.invoked ? [artifact.invoked] : []),
    ...(rules ? sources(artifact, rules) : tableFacts(artifact)),
    ...notes.filter((note) => note.label === 'From'),
  ];
}

/** "+1d5 to hit and double damage against orcs". */
export function attackOf(artifact: ArtifactEntry, game: Game): string | undefined {
  const { attack, targets } = artifact;
  if (!attack) return undefined;
  const rule = game.attackRule;
  const type = attack.type === 'physical' ? '' : `${attack.type} `;
  const against = targets ? ` against ${targetsOf(targets)}` : '';
  if (!rule) {
    return `${type}to-hit ${attack.toHit}, damage ${attack.damage} in the game's table${against}`;
  }
  const bonus = (size: number, kind: string): string =>
    kind === 'die' && size > 1 ? `+1d${size}` : signed(size);
  const toHit = attack.toHit === 0 ? '' : `${bonus(attack.toHit, rule.toHit)} to hit`;
  const zero = { double: 'double', 'die of the damage': 'up to double', none: 'a bonus of 0 in' };
  const amount =
    attack.damage === 0 ? zero[rule.zeroDamage ?? 'none'] : bonus(attack.damage, rule.damage);
  const checked = rulesOf(game) !== undefined;
  const damage = `${amount} ${checked ? '' : type}damage`;
  const both = [toHit, damage].filter(Boolean).join(' and ');
  if (!checked) return both + against;

  const item = itemOf(artifact, game);
  if (item?.launcher) return `${toHit} with arrows, and no extra damage`;
  if (item && !isMeleeWeapon(item)) return `${both} from a sling`;
  if (artifact.name === HURTS_ALL && targets) return `${damage} to all, ${toHit}${against}`;
  return type ? `${both}, unless ${resistanceTo(attack)}` : both + against;
}

/** "shock resistant". */
export function resistanceTo({ type }: Attack): string {
  return `${type === 'stun' ? 'magic' : type} resistant`;
}

export function pairOf({ small, large }: Means): string {
  return `${small}/${large}`;
}

/** Rounded, since it is half a point more on a doubled blow. */
export function silverBonus(mean: number): string {
  return `about ${signed(Math.round(mean))} to silver-haters`;
}

export function targetsOf(targets: string): string {
  return targets.endsWith('-aligned') ? `${targets} monsters` : targets;
}

/** Vanilla's other artifacts with a power in use are all worn; a variant's tools may be either. */
function inUse(itemClass: string, rules: Rules | undefined): string {
  return rules || ['armor', 'amulet', 'ring'].includes(itemClass) ? 'Worn' : 'Wielded or worn';
}

function damageFacts(artifact: ArtifactEntry, game: Game, enchantments: readonly number[]): Fact[] {
  const damages = enchantments.flatMap((plus) => meanDamage(artifact, game, plus) ?? []);
  const [first] = damages;
  if (!first) return [];
  const figures = (all: readonly Means[]): string =>
    all.map((each, index) => `${pairOf(each)} at ${signed(enchantments[index] ?? 0)}`).join(', ');
  const prey = first.resisted && artifact.targets;
  return [
    { label: 'Attack', text: first.silver ? silverBonus(first.silver) : '' },
    {
      label: `Mean damage to small/large ${prey ? targetsOf(prey) : 'monsters'}`,
      text: figures(damages),
    },
    {
      label: prey ? 'To other monsters' : 'To resistant ones',
      text: figures(damages.flatMap((each) => each.resisted ?? [])),
    },
  ].flatMap((fact) => (fact.text ? { ...fact, derived: true } : []));
}

function sources(artifact: ArtifactEntry, rules: Rules): Fact[] {
  const { name, role, baseItem } = artifact;
  const from = (text: string | false | undefined, more?: Partial<Fact>): Fact[] =>
    text ? [{ label: 'From', text, ...more }] : [];

  const { role: roleDips, others: otherDips } = rules.dipOdds;
  const dips =
    roleDips === otherDips ? '' : ` for ${withArticle(role ?? '')}, 1 in ${otherDips} for others`;
  const random = !artifact.neverRandom;
  return [
    ...(random ? sacrifice(artifact, rules) : []),
    ...from(artifact.quest && `the ${role} quest`),
    ...from(name === DIPPED && `a fountain, if lawful and level 5+ (1 dip in ${roleDips}${dips})`, {
      key: 'dip',
      elsewhere: `1 dip in ${roleDips}${dips || ' for any role'}`,
    }),
    ...from(artifact.nameable && `naming ${withArticle(baseItem ?? '')}`),
    ...from(Object.values(CROWNING_GIFTS).includes(name) && 'crowning'),
    ...from(`a wish${artifact.quest ? ' by another role' : ''} (can fail once 2 artifacts exist)`),
    ...from(random && 'random loot (rare)', {
      derived: true,
    }),
    ...from('bones'),
  ];
}

function sacrifice(artifact: ArtifactEntry, rules: Rules): Fact[] {
  const first = artifact.role && `${withArticle(artifact.role)}'s first gift`;
  const corpse = corpseFor(artifact);
  const text = first
    ? `${first} (1 in ${rules.giftOdds})${corpse ? `; others need ${corpse}` : ''}`
    : `a possible gift (1 in ${rules.giftOdds} at best)${corpse ? `, for ${corpse}` : ''}`;
  const whose = first ?? "no role's first gift";
  return [
    { label: '', text: whose, elsewhere: whose },
    { label: 'Sacrifice', text, derived: true },
  ];
}

/** The least sacrifice that can bring it, unless any will do. A corpse is worth its difficulty + 1. */
export function corpseFor({ giftValue = 0 }: ArtifactEntry): string | undefined {
  return giftValue > 2 ? `a difficulty ${giftValue - 1}+ corpse` : undefined;
}

function tableFacts(artifact: ArtifactEntry): Fact[] {
  const { role, race, targets } = artifact;
  const flags = [
    ...(artifact.traits ?? []),
    artifact.neverRandom && 'never generated at random',
    artifact.inheritable && 'can be inherited',
  ];
  return [
    { label: 'Made against', text: !artifact.attack && targets && targetsOf(targets) },
    ...flags.map((text) => ({ label: 'Traits', text })),
    { label: 'Tied to', text: role && `the ${role} ${artifact.quest ? 'quest' : 'role'}` },
    { label: 'Tied to', text: race && `the ${race} race` },
  ].filter((fact): fact is Fact => Boolean(fact.text));
}
