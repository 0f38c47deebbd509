/** The shapes of the generated tables in `data/games/`. Absent fields are false, empty or unknown. */

export type Alignment = 'lawful' | 'neutral' | 'chaotic';
export type Gender = 'male' | 'female';
export type Attribute = 'str' | 'int' | 'wis' | 'dex' | 'con' | 'cha';

export const ALIGNMENTS: readonly Alignment[] = ['lawful', 'neutral', 'chaotic'];
export const GENDERS: readonly Gender[] = ['male', 'female'];

/** Strength is text because of values such as `18/50`. */
export type Attributes = { str: string } & Record<Exclude<Attribute, 'str'>, number>;

/** `data/games/<id>/facts.json`. */
export interface Facts {
  source: { repository: string; commit: string; version: string };
  /** Absent where it has not been checked in the game's source. */
  attackRule?: AttackRule;
  /** How many rows are missing because their names are offensive. An unknown name may be one. */
  leftOut?: { artifacts: number; races: number; roles: number };
  artifacts: Artifact[];
  /** The invocation items and the Amulet of Yendor: unique, but not artifacts. */
  uniqueItems: UniqueItem[];
  races: Race[];
  roles: Role[];
  /** The artifacts' base items, by name. */
  items: Record<string, Item>;
}

/** How the game reads the numbers of an `Attack`: 5 as 1d5 (`die`) or as +5 (`flat`). */
export interface AttackRule {
  toHit: 'die' | 'flat';
  damage: 'die' | 'flat';
  /** What a damage of 0 adds: the blow's own damage, or one die with that many sides. */
  zeroDamage?: 'double' | 'die of the damage';
}

export interface Artifact {
  /** As in the game's table, with its "The". */
  name: string;
  /** Null where the game picks the base item at run time. */
  baseItem: string | null;
  /** The table's value, before it is adjusted to the hero. */
  alignment: Alignment | 'unaligned';
  /** A `Role.name`. */
  role?: string;
  /** A `Race.name`. */
  race?: string;
  cost: number;
  intelligent?: boolean;
  /** It is the quest artifact of `role`. */
  quest?: boolean;
  /** Naming its base item makes it. In vanilla, such an artifact does not mind the hero's alignment. */
  nameable?: boolean;
  /** It is never generated at random or given for a sacrifice. */
  neverRandom?: boolean;
  /** The `inherited` option can name it. */
  inheritable?: boolean;
  /** Absent if there is none, or if a variant's code overrules the table; `traits` then says so. */
  attack?: Attack;
  /** The monsters that it is made against, in the plural: "orcs", "undead", "cross-aligned". */
  targets?: string;
  /** Properties in plain words, such as "magic resistance". */
  carried?: string[];
  /** Also while worn. */
  wielded?: string[];
  invoked?: string;
  /** Flags of the table that are no property of the hero: "level drain", "instant kill", "speaks". */
  traits?: string[];
  material?: string;
  /** Added to the enchantment of a gift or a random find. */
  enchantmentBonus?: number;
  /** The least sacrifice value that can bring it as a gift. */
  giftValue?: number;
}

/** The two numbers of the table's attack. Whether each is a die or flat depends on the game. */
export interface Attack {
  /** "physical", "fire", "cold", "shock", "drain", "stun", "poison" and so on. */
  type: string;
  toHit: number;
  damage: number;
}

export interface UniqueItem {
  name: string;
  appearance: string;
  cost: number;
}

export interface Item {
  /** "weapon", "armor", "tool", "amulet", "gem" and so on. */
  class: string;
  /** What it is called before it is identified; absent if that is its name or is shuffled. */
  appearance?: string;
  /** Absent if it may change from game to game. */
  material?: string;
  /** The weapon skill, for weapons and weapon-tools. */
  skill?: string;
  /** It fires ammunition and is not meant for melee. */
  launcher?: boolean;
  twoHanded?: boolean;
  /** The table's one damage die for each target size, without what `dmgval` adds. */
  die?: { small: number; large: number };
}

export interface Race {
  /** The noun, as in the game's table. */
  name: string;
  adjective: string;
  /** The three letters used in character codes. */
  code: string;
  alignments: Alignment[];
  genders: Gender[];
  maxima: Attributes;
  softCaps?: Attributes;
  intrinsics?: { level: number; name: string }[];
  /** `Race.name`s whose monsters start hostile, or peaceful, to this race. */
  hostile?: string[];
  peaceful?: string[];
}

export interface Role {
  name: string;
  femaleName?: string;
  code: string;
  genders: Gender[];
  /**
   * The alignments open to each race that can take the role. Absent if all are open to all.
   * A gender must be both the role's and the race's.
   */
  combinations?: Record<string, Alignment[]>;
  questArtifact?: string;
}

/** `data/games/<id>/terms.json`: the game's other names, as the game spells them. */
export interface Terms {
  monsters: string[];
  /** Full names such as "wand of opening", and appearances such as "runed dagger". */
  items: string[];
  /** In the order in which `title_to_mon` tries them. */
  ranks: string[];
  /** Gods, places and shopkeepers. */
  other: string[];
}
