import type { TextDocumentPositionParams, TextEdit } from 'vscode-languageserver';

/** What the VS Code client asks beyond LSP: each method with its parameters and its result. */
export interface ServerRequests {
  'nethack/status': (params: { uri: string }) => DocumentStatus | null;
  /** The edit that writes this choice into the document, as a directive. */
  'nethack/directive': (params: { uri: string } & DirectiveChoice) => TextEdit | null;
  /** Whether a suggestion list should be open here though nobody asked for one. */
  'nethack/invitesCompletion': (params: TextDocumentPositionParams) => boolean;
  /** Every name. What `typed` may stand for comes first, marked to pass the editor's filter. */
  'nethack/names': (
    params: Place & { typed: string },
  ) => { label: string; description: string; alwaysShow: boolean }[];
  /** In Markdown. */
  'nethack/card': (params: Place & { name: string }) => string | null;
  /** In Markdown. */
  'nethack/weapons': (params: Place) => string;
}

/**
 * What the server asks of a client that announces `experimental.nethack`, for
 * documents that are not on the server's disk.
 */
export interface ClientRequests {
  'nethack/findProjectFile': (params: { uri: string }) => ProjectFile | null;
  'nethack/writeProjectFile': (params: ProjectFile) => null;
}

/** Tells that a document's status may have changed though its text has not. */
export const STATUS_CHANGED = 'nethack/statusChanged';

export interface DocumentStatus {
  readonly active: boolean;
  readonly reason: string;
  /** The game's title. */
  readonly game: string;
  readonly chosen: boolean;
  readonly games: readonly { id: string; title: string }[];
}

export type DirectiveChoice = { active: boolean } | { game: string };

/** The cursor, whose game and character apply. Without one, the settings' game does. */
export interface Place {
  readonly cursor?: TextDocumentPositionParams;
}

export interface ProjectFile {
  readonly uri: string;
  readonly text: string;
}
