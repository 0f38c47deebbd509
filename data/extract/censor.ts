import type { Facts } from '../schema';
import { isOffensive } from './offensive';

type Tables = Pick<Facts, 'artifacts' | 'races' | 'roles'>;

/** The tables without the rows whose names are offensive, and without references to those rows. */
export function censor(tables: Tables): Tables & Pick<Facts, 'leftOut'> {
  const isClean = (...names: (string | null | undefined)[]): boolean =>
    !names.some((name) => name && isOffensive(name));
  const races = tables.races.filter(({ name, adjective }) => isClean(name, adjective));
  const roles = tables.roles.filter(({ name, femaleName }) => isClean(name, femaleName));
  const artifacts = tables.artifacts.filter(({ name, baseItem }) => isClean(name, baseItem));
  const ifKept = (rows: { name: string }[], name?: string): string | undefined =>
    rows.find((row) => row.name === name)?.name;
  return {
    leftOut: {
      artifacts: tables.artifacts.length - artifacts.length,
      races: tables.races.length - races.length,
      roles: tables.roles.length - roles.length,
    },
    artifacts: artifacts.map((artifact) => {
      const role = ifKept(roles, artifact.role);
      return {
        ...artifact,
        role,
        race: ifKept(races, artifact.race),
        quest: !!role && artifact.quest,
      };
    }),
    races,
    roles: roles.map((role) => ({ ...role, questArtifact: ifKept(artifacts, role.questArtifact) })),
  };
}
