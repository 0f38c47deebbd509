import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type ClientCapabilities,
  createMessageConnection,
  type Diagnostic,
  type InitializeParams,
  type InitializeResult,
  type TextEdit,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { ROOT } from './files';

/** What a modern editor announces. */
export const MODERN: ClientCapabilities = {
  workspace: { diagnostics: { refreshSupport: true }, semanticTokens: { refreshSupport: true } },
  textDocument: {
    diagnostic: {},
    hover: { contentFormat: ['markdown', 'plaintext'] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    completion: {
      completionItem: {
        documentationFormat: ['markdown'],
        resolveSupport: { properties: ['documentation'] },
      },
    },
  },
};

/** A small LSP client over real stdio. `args` are Node's, and by default run the built server. */
export class Client {
  readonly process;
  readonly connection;
  /** Every notification and request that the server has sent. */
  readonly received: { method: string; params: unknown }[] = [];

  constructor(args = [join(ROOT, 'dist/nethack-lsp.js'), '--stdio'], env = process.env) {
    this.process = spawn(process.execPath, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
    this.connection = createMessageConnection(this.process.stdout, this.process.stdin);
    const note = (method: string, params: unknown) => void this.received.push({ method, params });
    this.connection.onNotification(note);
    this.connection.onRequest(note);
    this.connection.onClose(() => this.connection.dispose());
    this.connection.listen();
  }

  async initialize(params: Partial<InitializeParams> = {}) {
    const all = { processId: null, rootUri: null, capabilities: MODERN, ...params };
    const result = await this.request<InitializeResult>('initialize', all);
    this.notify('initialized', {});
    return result;
  }

  request<Result>(method: string, params: object) {
    return this.connection.sendRequest<Result>(method, params);
  }

  notify(method: string, params: object) {
    this.connection.sendNotification(method, params);
  }

  /** The parameters of each message of this kind that the server has sent. */
  all<Params>(method: string) {
    return this.received
      .filter((each) => each.method === method)
      .map((each) => each.params as Params);
  }

  /** Opens a path or a URI. */
  open(name: string, text: string, languageId = 'markdown') {
    const uri = /^\w\w+:/.test(name) ? name : pathToFileURL(name).href;
    this.notify('textDocument/didOpen', { textDocument: { uri, languageId, version: 1, text } });
    return new OpenFile(this, TextDocument.create(uri, languageId, 1, text));
  }

  /** Ends the server in good order, and gives its exit code. */
  async stop(): Promise<number> {
    await this.connection.sendRequest('shutdown');
    this.notify('exit', {});
    return (await once(this.process, 'exit'))[0];
  }
}

/** The client's copy of an open document. */
export class OpenFile {
  constructor(
    private readonly client: Client,
    readonly document: TextDocument,
  ) {}

  get uri() {
    return this.document.uri;
  }

  get text() {
    return this.document.getText();
  }

  request<Result>(method: string, params: object = {}) {
    const textDocument = { uri: this.uri };
    return this.client.request<Result>(`textDocument/${method}`, { textDocument, ...params });
  }

  async diagnostics() {
    return (await this.request<{ items: Diagnostic[] }>('diagnostic')).items;
  }

  /** The text under each diagnostic. */
  async flagged() {
    return (await this.diagnostics()).map(({ range }) => this.document.getText(range));
  }

  /** The range of the first place that holds this text. */
  rangeOf(part: string) {
    const start = this.text.indexOf(part);
    if (start < 0) throw new Error(`The document holds no "${part}".`);
    const [from, to] = [start, start + part.length].map((at) => this.document.positionAt(at));
    return { start: from, end: to };
  }

  change(...contentChanges: Parameters<typeof TextDocument.update>[1]) {
    const version = this.document.version + 1;
    TextDocument.update(this.document, contentChanges, version);
    const textDocument = { uri: this.uri, version };
    this.client.notify('textDocument/didChange', { textDocument, contentChanges });
  }

  /** Inserts the text, by default at the end. */
  type(text: string, offset = this.text.length) {
    const at = this.document.positionAt(offset);
    this.change({ range: { start: at, end: at }, text });
  }

  apply(edits: TextEdit[]) {
    this.change({ text: TextDocument.applyEdits(this.document, edits) });
  }

  close() {
    this.client.notify('textDocument/didClose', { textDocument: { uri: this.uri } });
  }
}
