import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Diagnostic } from 'vscode-languageserver';
import { Client, type OpenFile } from '../protocol/client';
import { scratchFolder } from '../protocol/files';
import { jsonOf, notesOf, PLANTED } from './inputs';
import { BIN, ENV, floorServer, jsonServer } from './programs';

/** A server, and the document that it is given. */
export interface Subject {
  readonly server: string;
  readonly language: 'markdown' | 'nethackrc' | 'json';
  readonly text: string;
  readonly settings?: object;
  /** Whether the last diagnostic is what was planted. */
  readonly isRight: (last: Diagnostic | undefined, file: OpenFile) => boolean;
}

const FOLDER = scratchFolder();
const NAMES = { markdown: 'run.md', nethackrc: '.nethackrc', json: 'run.json' };

export function product(text: string, more: Partial<Subject> = {}): Subject {
  const isRight: Subject['isRight'] = (last, { document }) =>
    !!last && document.getText(last.range) === PLANTED;
  return { server: BIN, language: 'markdown', text, isRight, ...more };
}

/** The product, the floor and the JSON server, each with a document of this size. */
export function rivals(prose: string, size: number): Subject[] {
  const text = notesOf(prose, size);
  return [
    product(text),
    { server: floorServer(), language: 'markdown', text, isRight: (last) => !last },
    {
      server: jsonServer(),
      language: 'json',
      text: jsonOf(prose, size),
      isRight: (last, { document }) => last?.range.start.line === document.lineCount - 3,
    },
  ];
}

/** A running server that has given its first diagnostics. */
export class Session {
  private keystrokes = 0;

  private constructor(
    private readonly subject: Subject,
    private readonly client: Client,
    readonly file: OpenFile,
    /** From the spawn to those diagnostics. */
    readonly startup: number,
  ) {}

  static async start(subject: Subject): Promise<Session> {
    const { server, language, text, settings } = subject;
    const start = performance.now();
    const client = new Client([server, '--stdio'], ENV);
    await client.initialize({ initializationOptions: settings });
    const file = client.open(join(FOLDER, NAMES[language]), text, language);
    const diagnostics = await file.diagnostics();
    const session = new Session(subject, client, file, performance.now() - start);
    session.verify(diagnostics);
    return session;
  }

  /** Types a letter or a space in the middle of the document. */
  type(): void {
    const { file } = this;
    const end = file.document.offsetAt({ line: file.document.lineCount >> 1, character: 0 }) - 1;
    const offset = this.subject.language === 'json' ? end - '",'.length : end;
    const at = file.document.positionAt(offset);
    const text = ' some more words'[this.keystrokes++ % 16];
    file.change({ range: { start: at, end: at }, text });
  }

  /** The time from a keystroke to fresh diagnostics. The edit is only queued until the `await`. */
  async keystroke(): Promise<number> {
    this.type();
    const start = performance.now();
    const diagnostics = await this.file.diagnostics();
    const time = performance.now() - start;
    this.verify(diagnostics);
    return time;
  }

  residentMegabytes(): number {
    const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', `${this.client.process.pid}`]);
    return Number(String(kibibytes)) / 1024;
  }

  async stop(): Promise<void> {
    this.client.process.kill();
    await once(this.client.process, 'exit');
  }

  private verify(diagnostics: Diagnostic[]): void {
    if (this.subject.isRight(diagnostics.at(-1), this.file)) return;
    const last = diagnostics.at(-1)?.message ?? 'none';
    throw new Error(`${this.subject.server} gave the wrong last diagnostic: ${last}`);
  }
}

/** Starts a server for one reading. */
export async function withSession<Result>(
  subject: Subject,
  read: (session: Session) => Result | Promise<Result>,
): Promise<Result> {
  const session = await Session.start(subject);
  try {
    return await read(session);
  } finally {
    await session.stop();
  }
}
