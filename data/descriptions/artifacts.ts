import { type Note, ONLY_367, ONLY_500, SINCE_367, UNTIL_367 } from './note';

const DRAIN: Note = {
  label: 'Hits',
  text: 'drain a level and 1d8 HP, and heal you by half of that',
};

const SPEAKS: Note = { label: 'Applied', text: 'whispers a rumor' };
const RITUAL: Note = {
  label: 'Ritual',
  text: 'on the vibrating square, light the Candelabrum, ring the Bell, then read the Book; none may be cursed',
};

function glowsNear(monsters: string): Note {
  return { label: 'Wielded', text: `glows near ${monsters}`, in: SINCE_367 };
}

function fromAngels(odds: string): Note[] {
  const elsewhere = "angels' odds differ";
  return [
    {
      label: 'From',
      text: '1 in 2 Archons and 1 in 40 Angels',
      in: UNTIL_367,
      key: 'angels',
      elsewhere,
    },
    { label: 'From', text: odds, in: ONLY_500, key: 'angels', elsewhere },
  ];
}

/** What vanilla's artifacts and unique items do outside the tables, by bare name. */
export const ITEM_NOTES: Readonly<Record<string, readonly Note[]>> = {
  Excalibur: [
    { label: 'Wielded', text: 'monsters can track you' },
    { label: 'Wielded', text: 'demon princes take no bribe' },
  ],
  Stormbringer: [DRAIN, { label: 'Wielded', text: 'attacks pets and peacefuls without asking' }],
  Mjollnir: [
    { label: 'Hits', text: 'can destroy wands and rings' },
    { label: 'Hits', text: 'wake monsters nearby', in: SINCE_367 },
    { label: 'Thrown', text: 'needs Str 25, and returns to a Valkyrie 99 times in 100' },
  ],
  Cleaver: [
    { label: 'Hits', text: 'also strike both sides of the target, even peacefuls', in: SINCE_367 },
  ],
  Grimtooth: [
    { label: 'Attack', text: 'poisoned', in: ONLY_500, elsewhere: 'poisoned' },
    glowsNear('elves'),
  ],
  Orcrist: [glowsNear('orcs')],
  Sting: [glowsNear('orcs'), { label: 'Wielded', text: 'cuts through webs' }],
  Magicbane: [
    {
      label: 'Hits',
      text: 'may probe, stun, scare, cancel or confuse; likeliest if it is +2 or less',
    },
    { label: 'Wielded', text: 'stops 19 in 20 curses on your pack' },
  ],
  'Frost Brand': [{ label: 'Hits', text: 'can shatter potions' }],
  'Fire Brand': [
    { label: 'Hits', text: 'can destroy scrolls, spellbooks and potions' },
    { label: 'Wielded', text: 'burns webs and engraves with fire', in: ONLY_500 },
  ],
  Demonbane: [
    { label: 'Wielded', text: 'demons cannot summon', in: SINCE_367 },
    { label: 'Wielded', text: 'princes take no bribe', in: ONLY_500 },
    ...fromAngels('1 in 3 Archons and 1 in 60 lawful Angels'),
  ],
  Giantslayer: [{ label: 'Wielded', text: 'you cannot be knocked back', in: ONLY_500 }],
  Ogresmasher: [
    { label: 'Hits', text: 'knock monsters back three times as often as usual', in: ONLY_500 },
    { label: 'Wielded', text: 'raises Constitution to 25', in: SINCE_367 },
  ],
  Trollsbane: [
    { label: 'Wielded', text: 'no troll revives', in: ONLY_367 },
    { label: 'Hits', text: 'trolls that it kills stay dead', in: ONLY_500 },
  ],
  'Vorpal Blade': [
    {
      label: 'Hits',
      text: '1 swing in 20 beheads whatever has a head; a jabberwock is always beheaded',
    },
  ],
  Snickersnee: [
    {
      label: 'Applied',
      text: 'strikes like a polearm; once a turn this takes no time',
      in: ONLY_500,
    },
  ],
  Sunsword: [
    { label: 'Attack', text: 'gremlins +1d8', in: SINCE_367 },
    { label: 'Wielded', text: 'sheds light' },
    ...fromAngels('2 in 3 Archons and 1 in 30 lawful Angels'),
  ],
  'Heart of Ahriman': [{ label: 'Carried', text: 'acts as a luckstone' }],
  'Staff of Aesculapius': [DRAIN],
  'Magic Mirror of Merlin': [{ label: 'Carried', text: "doubles a Knight's spell damage" }, SPEAKS],
  'Eyes of the Overworld': [{ label: 'Worn', text: 'you see even when blinded' }],
  'Mitre of Holiness': [
    { label: 'Worn', text: 'a Priest takes half damage from undead and demons' },
    { label: 'Worn', text: 'adds its enchantment to Int and Wis' },
  ],
  'Longbow of Diana': [{ label: 'Wielded', text: '+1 multishot for a Ranger', in: ONLY_500 }],
  'Master Key of Thievery': [
    { label: 'Wielded', text: 'bare hands feel traps nearby', in: SINCE_367 },
    {
      label: 'Applied',
      text: "always disarms a lock's trap if blessed, or for a Rogue if not cursed",
      in: SINCE_367,
    },
    SPEAKS,
  ],
  'Tsurugi of Muramasa': [
    {
      label: 'Hits',
      text: '1 swing in 20 kills a small monster, or does double damage to a large one',
    },
  ],
  'Eye of the Aethiopica': [{ label: 'Worn', text: 'telepathy' }],

  'Amulet of Yendor': [
    { label: 'Goal', text: "offer it on your god's altar on the Astral Plane" },
    { label: 'Carried', text: 'clairvoyance, more hunger, costlier spells, no level teleport' },
    { label: 'Carried', text: 'a wish when first picked up', in: ONLY_500 },
    { label: 'From', text: "the high priest in Moloch's Sanctum" },
  ],
  'Bell of Opening': [
    { label: 'Applied', text: 'while charged, finds secret doors and traps' },
    { label: 'Blessed', text: 'opens doors, boxes and your ball and chain' },
    { label: 'Cursed', text: 'raises undead' },
    RITUAL,
    { label: 'From', text: 'your quest nemesis' },
  ],
  'Book of the Dead': [
    { label: 'Read', text: 'blessed, it tames or calms undead; cursed, it raises the dead' },
    RITUAL,
    { label: 'From', text: 'the Wizard of Yendor' },
  ],
  'Candelabrum of Invocation': [
    { label: 'Applied', text: 'light of radius 4 with all seven candles, which the ritual needs' },
    RITUAL,
    { label: 'From', text: 'Vlad the Impaler' },
  ],
};

/** Vanilla's properties and invoked powers, where the table's word for one says too little. */
export const POWERS: Readonly<Record<string, string>> = {
  'banish demons': 'sends demons in sight to Gehennom',
  'blinding ray': 'a blinding ray',
  'branch portal': 'a portal to any dungeon branch that you have visited',
  charging: 'charges an item',
  'cone of cold': 'casts cone of cold at expert skill',
  conflict: 'turns conflict on or off',
  'create arrows': 'creates arrows',
  'energy boost': 'restores half of your missing energy',
  fireball: 'casts fireball at expert skill',
  'fling poison': 'throws venom',
  healing: 'heals half of your wounds; cures sickness, blindness and sliming',
  invisibility: 'turns invisibility on or off',
  levitation: 'turns levitation on or off',
  'light blindness resistance': 'light cannot blind you',
  luck: 'acts as a luckstone',
  regeneration: 'regeneration without hunger',
  untrap: 'disarms a trap',
};

/** What a wish for each unique item gives. */
export const WISHED_INSTEAD: Readonly<Record<string, string>> = {
  'Amulet of Yendor': 'a plastic imitation',
  'Bell of Opening': 'an ordinary bell',
  'Book of the Dead': 'a blank spellbook',
  'Candelabrum of Invocation': 'a candle',
};
