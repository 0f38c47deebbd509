import { CROWNING_GIFTS, CROWNING_SPELLS } from '../../../../data/descriptions/rules';
import {
  type Character,
  choicesFor,
  completed,
  conflictOf,
  describeCharacter,
  formatCode,
  nearestPossible,
  raceOf,
  roleOf,
} from '../catalog/character';
import { artifactsOf } from '../catalog/entry';
import type { Game } from '../catalog/game';
import { capitalized, listed } from '../catalog/phrases';
import { rulesOf } from '../catalog/rules';
import { type Verdict, verdictOn } from '../catalog/verdict';
import type { Card } from './card';
import { type Fact, labelled } from './facts';
import { dotted } from './frame';
import { attributesOf, intrinsicsOf } from './race-card';
import type { View } from './view';

/** What the game holds for a character, or why there can be no such character. */
export function characterCard(character: Character, { game }: View): Card {
  const name = { strong: capitalized(describeCharacter(character, game)) };
  const title = dotted(name, formatCode(character, game), game.title);
  const conflict = conflictOf(character, game);
  if (conflict) {
    const nearest = nearestPossible(character, game).map((each) => formatCode(each, game));
    return [{ lines: [title, conflict, labelled('Nearest', nearest.slice(0, 4).join(', '))] }];
  }
  const facts = characterFacts(completed(character, game), game).filter((fact) => fact.text);
  return [{ lines: [title, ...facts.map((fact) => labelled(fact.label, fact.text))] }];
}

function characterFacts(character: Character, game: Game): Fact[] {
  const role = character.role ? roleOf(character.role, game) : undefined;
  const race = character.race ? raceOf(character.race, game) : undefined;
  const open = (part: 'role' | 'race' | 'alignment'): Fact => {
    const choices = character[part] ? [] : choicesFor(part, character, game);
    const text = choices.length > 13 ? `any of ${choices.length}` : listed(choices, 'or');
    return { label: capitalized(part), text };
  };
  return [
    open('role'),
    open('race'),
    open('alignment'),
    { label: "The role's quest artifact", text: role?.questArtifact ?? '' },
    ...(rulesOf(game) ? artifactProspects(character, game) : []),
    { label: 'From the race', text: race ? intrinsicsOf(race) : '' },
    { label: 'Maximum attributes', text: race ? attributesOf(race.maxima) : '' },
  ];
}

function artifactProspects(character: Character, game: Game): Fact[] {
  const { role, alignment } = character;
  const verdicts = artifactsOf(game).map((artifact) => ({
    ...verdictOn(artifact, character, game),
    artifact,
  }));
  const names = (test: (verdict: Verdict & { artifact: { quest?: boolean } }) => unknown): string =>
    verdicts
      .filter(test)
      .map(({ artifact }) => artifact.name)
      .join(', ');
  const first = names(({ gift }) => gift === 'first');
  const spell = role && CROWNING_SPELLS[role];
  const crowning = spell
    ? `usually a spellbook of ${spell}`
    : alignment && CROWNING_GIFTS[alignment];
  return [
    { label: 'First gift', text: first },
    {
      label: first ? 'Later gifts' : 'Gifts',
      text: names(({ gift }) => gift && !['first', 'never'].includes(gift)),
    },
    { label: 'Crowning', text: crowning ?? '' },
    {
      label: 'Quest artifacts to wish for (they blast you)',
      text: names(({ touch, artifact }) => artifact.quest && touch === 'blasts'),
    },
  ];
}
