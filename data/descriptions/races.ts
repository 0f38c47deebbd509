import { type Note, SINCE_367 } from './note';

type ByRace<Value> = Readonly<Record<string, Value>>;

export const VANILLA_RACES: ByRace<string> = {
  human: 'All-rounders and the commonest folk above ground; every role is open to them.',
  elf: 'Clever, keen-eyed and nimble but frail, with finely made weapons and armor.',
  dwarf: 'Short, strong and tough miners and smiths, whose armor rivals that of the elves.',
  gnome: 'Small, clever and rather like dwarves; they dug the rich and risky Mines.',
  orc: 'Poison-proof brutes with shoddy gear, friend to none and foe to elves above all.',
};

/** By game id, then by the race's name in that game's table. */
export const VARIANT_RACES: Readonly<Record<string, ByRace<string>>> = {
  slashem: {
    doppelganger: 'Shapeshifters who spend power to change form at will.',
    drow: 'Dark elves: chaotic, as clever and frail as their kin, and best with their own bows.',
    dwarf: 'Strong, tough and lawful, with an eye for hidden things from the start.',
    elf: 'Clever and frail, and here lawful or neutral; the chaotic ones are the drow.',
    gnome: 'Small, clever and neutral; they learn to move unheard.',
    hobbit: 'Small, hardy and quiet on their feet, and fast once they have some experience.',
    human: 'All-rounders who can take any alignment.',
    lycanthrope: 'Werewolves by birth, who heal quickly and can take wolf form by choice.',
    orc: 'Chaotic and proof against poison, and hated by most other folk.',
    vampire: 'Strong and charming undead who live on blood instead of food.',
  },
  dnethack: {
    human: 'All-rounders who can take any alignment.',
    'clockwork automaton':
      'Wind-up machines, proof against poison and sickness, who can upgrade themselves.',
    Chiropteran:
      'Big bat folk who fly and find their way by echo; strong and quick, but not hardy.',
    dwarf: 'Strong, tough and lawful, with a knack for the digging spell.',
    Drow: 'Dark elves who see in the dark, with equipment and powers of their own.',
    elf: 'Clever, nimble and frail, and the best at seeing by little light.',
    gnome: 'Small, clever and neutral, with much magical power from the start.',
    'Half-dragon': 'Mighty but slow part-humans, born with a breath weapon of a random kind.',
    incantifier: 'Born spellcasters who feed on magic alone, so that their power is their food.',
    orc: 'Chaotic and proof against poison, and in time against magic too.',
    vampire: 'Mighty undead who fly and regenerate, but hunger fast and feed only on blood.',
    'yuki-onna': 'Snow women of the fey: nimble, charming and frail, with a freezing touch.',
  },
};

/** What vanilla's races can do, apart from their intrinsics. */
export const RACE_NOTES: ByRace<readonly Note[]> = {
  elf: [
    { label: 'Special', text: '+1 multishot and damage with elven arrows from an elven bow' },
    { label: 'Special', text: '+1 to hit with bows and against orcs' },
  ],
  dwarf: [{ label: 'Special', text: 'digs twice as fast' }],
  gnome: [
    { label: 'Special', text: 'an uncursed touchstone identifies gems as a blessed one does' },
    { label: 'Special', text: '+1 multishot with crossbows', in: SINCE_367 },
  ],
  orc: [{ label: 'Special', text: '+1 multishot with orcish arrows from an orcish bow' }],
};

/** The vanilla race that may eat its own kind. */
export const CANNIBAL_RACE = 'orc';
