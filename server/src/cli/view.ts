import { choiceOf } from '../core/catalog/game';
import type { View } from '../core/hover/view';
import { Refusal, reasonOf } from '../disk/refusal';
import { gameOption } from './options';
import { projectLookup } from './project-settings';

/** The game of `--game`, or else that of the working folder's project file. */
export function viewOf(flag: string | undefined): View {
  const projectOf = projectLookup({}, (path, error) => {
    throw new Refusal(`${path}: ${reasonOf(error)}`);
  });
  return choiceOf(gameOption(flag) ?? projectOf('.').settings.game);
}
