import { type Note, ONLY_343, ONLY_367, ONLY_500, SINCE_367, UNTIL_367 } from './note';

/** A general rule of vanilla NetHack. */
export interface Topic {
  /** Looks it up, but does not hover unless it is among `words` too. */
  readonly title: string;
  /** The lower-case phrases that hover in notes. */
  readonly words: readonly string[];
  readonly wikiPage: string;
  readonly summary: string;
  readonly notes: readonly Note[];
}

export const TOPICS: readonly Topic[] = [
  {
    title: 'Artifact',
    words: ['artifact', 'artifacts', 'artifact weapon', 'artifact weapons'],
    wikiPage: 'Artifact',
    summary: 'A rare, named item with powers of its own. Each exists at most once in a game.',
    notes: [
      { label: 'From', text: 'sacrifice gifts, crowning, the quest, wishes, random finds, bones' },
      { label: 'From', text: 'a few by dipping, by naming or from angels' },
      { label: 'Touch', text: 'one of another alignment or role may blast or evade you' },
      { label: 'Two-weapon', text: 'it can be the primary weapon, never the second' },
      { label: 'Shops', text: 'ask 4 times its cost and offer an eighth, so let a pet steal it' },
      {
        label: 'Name',
        text: 'identified, it takes "the" in your pack: "the blessed +2 Magicbane"',
      },
      { label: 'See', text: 'sacrifice gift, crowning, artifact wish, artifact blast, bones file' },
    ],
  },
  {
    title: 'Sacrifice gift',
    words: ['sacrifice gift', 'sacrifice gifts', 'sac gift', 'sac gifts', 'first gift'],
    wikiPage: 'Sacrifice',
    summary:
      'Your god may repay a corpse with an artifact: never cursed, erodeproof, at least +0, and with its skill unrestricted.',
    notes: [
      {
        label: 'Needs',
        text: 'your altar, level 3+, Luck and alignment 0+, no anger or prayer timeout',
      },
      {
        label: 'Odds',
        text: '1 in (10 + 2 × gifts so far × artifacts made)',
        in: UNTIL_367,
        key: 'odds',
      },
      {
        label: 'Odds',
        text: '1 in (6 + 2 × gifts so far × artifacts made)',
        in: ONLY_500,
        key: 'odds',
      },
      { label: 'Which', text: "your role's own first, then any of your alignment or none" },
      { label: 'Which', text: 'never one of a race hostile to yours' },
      { label: 'Unaligned', text: 'never first', in: ONLY_343, key: 'unaligned' },
      { label: 'Unaligned', text: 'first only as a last resort', in: ONLY_367, key: 'unaligned' },
      {
        label: 'Unaligned',
        text: 'a third as likely to come first',
        in: ONLY_500,
        key: 'unaligned',
      },
      {
        label: 'Also',
        text: 'better gifts need harder corpses; weapons you can master are likelier',
        elsewhere: 'corpse and skills matter',
        in: ONLY_500,
      },
    ],
  },
  {
    title: 'Crowning',
    words: ['crowning', 'crowned', 'crowning gift'],
    wikiPage: 'Crowning',
    summary:
      'A possible reward for a prayer at Luck 10 or more and an alignment record of 20 or more.',
    notes: [
      { label: 'Lawful', text: 'a wielded ordinary long sword becomes Excalibur' },
      { label: 'Neutral', text: 'Vorpal Blade appears' },
      { label: 'Chaotic', text: 'Stormbringer appears' },
      {
        label: 'Except',
        text: 'no sword if it exists already; Wizards and Monks usually get a spellbook',
      },
      { label: 'Also', text: 'see invisible; fire, cold, shock, sleep and poison resistance' },
      { label: 'Also', text: 'a skill slot', in: SINCE_367 },
    ],
  },
  {
    title: 'Wishing',
    words: ['artifact wish', 'artifact wishes', 'artiwish', 'artiwishes'],
    wikiPage: 'Wish',
    summary: 'A wish for an artifact is sure only while at most one artifact has been made.',
    notes: [
      {
        label: 'Odds',
        text: '2 in (N + 1) once N artifacts exist, seen or not; a failure spends the wish',
      },
      {
        label: 'Never',
        text: 'your own quest artifact; a wish for one that exists gives its base item',
      },
      {
        label: 'Quest artifacts',
        text: "another role's blasts you, and evades you too unless it has your alignment",
      },
      { label: 'Spelling', text: 'the whole name in any case, with or without "the"' },
      {
        label: 'Spelling',
        text: 'most spaces and hyphens are ignored',
        elsewhere: 'most spaces and hyphens are ignored',
        in: ONLY_500,
      },
    ],
  },
  {
    title: 'Blasting',
    words: [
      'artifact blast',
      'artifact blasts',
      'intelligent artifact',
      'intelligent artifacts',
      'evades your grasp',
    ],
    wikiPage: 'Artifact_blast',
    summary: 'Picking an artifact up, or wielding it, tests your alignment and role.',
    notes: [
      {
        label: 'Wrong alignment',
        text: 'yours differs, your alignment record is negative, or you are its prey; Sting and Orcrist blast only orcs',
      },
      { label: 'Wrong role', text: "it is another role's quest artifact" },
      {
        label: 'Intelligent',
        text: '4d10 damage if either is wrong, and it evades you if both are',
      },
      { label: 'Others', text: '4d4 damage, 1 time in 4, for the wrong alignment' },
      { label: 'Damage', text: 'half the dice with magic resistance' },
      { label: 'Damage', text: 'silver adds 1d10 if you hate it', in: SINCE_367 },
    ],
  },
  {
    title: 'Quest artifact',
    words: ['quest artifact', 'quest artifacts'],
    wikiPage: 'Quest_artifact',
    summary: "Each role's prize, held by its quest nemesis. All are intelligent.",
    notes: [
      { label: 'Your own', text: "takes your starting alignment, as does your role's own gift" },
      { label: 'Your own', text: 'cannot be wished for, and loads from bones as its base item' },
      { label: "Another role's", text: 'comes only by wish or from bones' },
      {
        label: "Another role's",
        text: 'blasts you for 4d10, and evades you unless it has your alignment',
      },
    ],
  },
  {
    title: 'Dipping',
    words: ['dip for excalibur', 'dipping for excalibur', 'fountain dipping'],
    wikiPage: 'Excalibur',
    summary: 'From level 5, a lawful hero can turn a long sword into Excalibur at a fountain.',
    notes: [
      { label: 'Needs', text: 'a single ordinary long sword, and no Excalibur in the game yet' },
      { label: 'Odds', text: '1 dip in 6', in: UNTIL_367, key: 'odds' },
      {
        label: 'Odds',
        text: '1 dip in 6 for a Knight, 1 in 30 for others',
        in: ONLY_500,
        key: 'odds',
      },
      { label: 'Not lawful', text: 'a dip that would have made it curses the sword instead' },
    ],
  },
  {
    title: 'Naming',
    words: ['artifact naming', 'naming artifacts'],
    wikiPage: 'Naming_artifacts',
    summary: 'Any hero can make Sting or Orcrist by naming an elven dagger or elven broadsword.',
    notes: [
      {
        label: 'Needs',
        text: 'a single item, and that artifact not yet made; case does not matter',
      },
      { label: 'Cost', text: 'each lowers the odds of later gifts and artifact wishes' },
      { label: 'Others', text: "any other artifact's name on its own base item comes out garbled" },
    ],
  },
  {
    title: 'Random artifacts',
    words: ['random artifact', 'random artifacts'],
    wikiPage: 'Artifact',
    summary:
      'A randomly made weapon can be any artifact of its kind but Excalibur or a quest artifact.',
    notes: [
      { label: 'Odds', text: '1 in 20', in: UNTIL_367, key: 'odds' },
      { label: 'Odds', text: '1 in (20 + 10 × artifacts made)', in: ONLY_500, key: 'odds' },
      {
        label: 'Angels',
        text: 'an Archon, and 1 in 20 Angels and Aleaxes, gets Sunsword or Demonbane, or a plain weapon if that one exists',
      },
      { label: 'Angels', text: 'only if lawful', in: ONLY_500 },
    ],
  },
  {
    title: 'Bones',
    words: ['bones file', 'bones files', 'bones level', 'bones pile'],
    wikiPage: 'Bones',
    summary: "A dead hero's artifacts can turn up in your game, and then count as made.",
    notes: [
      {
        label: 'Except',
        text: 'one that exists already, and your own quest artifact, load as their plain base items',
      },
    ],
  },
  {
    title: 'Two-weapon',
    words: ['two-weapon', 'two-weaponing', 'twoweapon', 'twoweaponing'],
    wikiPage: 'Twoweapon',
    summary: 'An artifact can be your primary weapon, but refuses to be the second.',
    notes: [],
  },
  {
    title: 'Shops',
    words: ['artifact price', 'artifact prices'],
    wikiPage: 'Shop',
    summary: "An artifact's price starts from a cost of its own, not from its base item's.",
    notes: [
      { label: 'Buying', text: '4 times that cost, before Charisma and surcharges' },
      { label: 'Selling', text: 'an eighth of that cost' },
      { label: 'Advice', text: 'let a pet carry it out, and sell only when desperate' },
    ],
  },
  {
    title: 'Invocation items',
    words: ['invocation item', 'invocation items', 'invocation ritual'],
    wikiPage: 'Invocation_ritual',
    summary:
      'The Bell of Opening, the Candelabrum of Invocation and the Book of the Dead open the way to the Amulet.',
    notes: [
      { label: 'From', text: 'your quest nemesis, Vlad the Impaler and the Wizard of Yendor' },
      {
        label: 'Not artifacts',
        text: 'they are unique and indestructible, but unaligned and mindless, can be named, and leave the odds of gifts and wishes alone',
      },
    ],
  },
  {
    title: 'Race',
    words: ['starting race', 'starting races'],
    wikiPage: 'Race',
    summary: 'Human, elf, dwarf, gnome or orc. Only humans can take every role and alignment.',
    notes: [
      {
        label: 'Attributes',
        text: "your role sets the starting ones, within your race's maxima; worn magic such as gauntlets of dexterity can pass them",
      },
      {
        label: 'Decides',
        text: 'who starts peaceful or hostile, and whom it is wrong to eat, to sacrifice or to genocide',
      },
      { label: 'Polymorph', text: 'changes none of this' },
      { label: 'Polymorph', text: "but eating your form's kind is cannibalism too", in: SINCE_367 },
    ],
  },
  {
    title: 'Cannibalism',
    words: ['cannibalism'],
    wikiPage: 'Cannibalism',
    summary: 'Eating your own race costs 2 to 5 Luck and makes you aggravate monsters.',
    notes: [
      { label: 'Exempt', text: 'orcs and Cavemen' },
      {
        label: 'Also counts',
        text: "your current form's kind, and a lycanthrope's animal kin",
        in: SINCE_367,
      },
    ],
  },
  {
    title: 'Same-race sacrifice',
    words: ['same-race sacrifice', 'same race sacrifice', 'human sacrifice'],
    wikiPage: 'Sacrifice',
    summary: 'Offering your own race pleases a chaotic god, for +5 alignment, and no other.',
    notes: [
      { label: 'If not chaotic', text: '-5 alignment, -5 Luck, -1 Wisdom and an angry god' },
      {
        label: 'Altar',
        text: 'a lawful or neutral one turns chaotic; any other may summon a demon',
      },
    ],
  },
];
