import type { Connection } from 'vscode-languageserver';
import { entriesOf, entryOf } from '../core/catalog/entry';
import { choiceOf, GAMES } from '../core/catalog/game';
import { summaryOf, type View } from '../core/hover/cards';
import { lookUp, namesMeantBy } from '../core/hover/look-up';
import { toMarkdown } from '../core/hover/render';
import { weaponTable } from '../core/hover/tables';
import { withoutLinks } from './messages';
import type { Place, ServerRequests } from './protocol';
import type { Workspace } from './workspace';

/** Answers the requests behind the VS Code client's status item, commands and suggestion list. */
export function answerEditorRequests(connection: Connection, workspace: Workspace): void {
  const answers: ServerRequests = {
    'nethack/status'({ uri }) {
      const status = workspace.get(uri)?.analysis.status;
      if (!status) return null;
      const games = [{ id: 'auto', title: 'Automatic' }, ...GAMES];
      return {
        ...status,
        reason: withoutLinks(status.reason),
        game: status.game.title,
        games: games.map(({ id, title }) => ({ id, title })),
      };
    },
    'nethack/directive'(choice) {
      const document = workspace.get(choice.uri);
      if (!document) return null;
      const { core } = document;
      return document.textEditOf(
        'game' in choice ? core.directiveEdit('game', choice.game) : core.switchEdit(choice.active),
      );
    },
    'nethack/invitesCompletion'({ textDocument, position }) {
      const document = workspace.get(textDocument.uri);
      return document?.analysis.invitesCompletion?.(document.offsetAt(position)) ?? false;
    },
    'nethack/names'({ typed, ...place }) {
      const view = viewAt(place, workspace);
      const meant = namesMeantBy(typed, view);
      const names = new Set([...meant, ...entriesOf(view.game).map(({ name }) => name)]);
      return [...names].map((name) => ({
        label: name,
        description: entryOf(name, view.game) ? summaryOf(name, view) : '',
        alwaysShow: meant.includes(name),
      }));
    },
    'nethack/card'(params) {
      const card = lookUp(params.name, viewAt(params, workspace));
      return card ? toMarkdown(card) : null;
    },
    'nethack/weapons': (place) => toMarkdown(weaponTable(viewAt(place, workspace))),
  };
  for (const [method, answer] of Object.entries(answers)) connection.onRequest(method, answer);
}

function viewAt({ cursor }: Place, workspace: Workspace): View {
  const document = cursor && workspace.get(cursor.textDocument.uri);
  if (!document) return choiceOf(workspace.settings.game);
  const { analysis } = document;
  const { game } = analysis.status;
  return { game, character: analysis.characterAt(document.offsetAt(cursor.position)) };
}
