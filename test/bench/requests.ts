import type { OpenFile } from '../protocol/client';
import { configOf, HOVERED, KB, MB, notesOf, PLANTED, TYPED, unrelatedNotes } from './inputs';
import { product, type Session, type Subject, withSession } from './servers';
import { type Measure, median, milliseconds, timed } from './timing';

const FRAME = 16;
const SERVERS = 3;
const REPEATS = 10;

/** Each request's method and parameters, at the end of the document. */
const REQUESTS: Record<string, (file: OpenFile) => [string, object]> = {
  hover: (file) => ['hover', { position: lastRange(file, HOVERED).start }],
  completion: (file) => [
    'completion',
    { position: lastRange(file, file.document.languageId === 'markdown' ? TYPED : 'race:gn').end },
  ],
  'quick fixes': (file) => [
    'codeAction',
    { range: lastRange(file, PLANTED), context: { diagnostics: [] } },
  ],
  'semantic tokens': () => ['semanticTokens/full', {}],
  references: (file) => [
    'references',
    { position: lastRange(file, HOVERED).start, context: { includeDeclaration: true } },
  ],
};

const COMMONEST = ['hover', 'completion', 'quick fixes'];

/** The measures of single requests. */
export const LATENCIES: Record<string, Measure> = {
  requests: async (prose) => [
    ...(await rowsFor('10 KB', product(notesOf(prose, 10 * KB)))),
    ...(await rowsFor('1 MB', product(notesOf(prose, MB)))),
  ],
  config: () =>
    rowsFor('2,000-line config', product(configOf(2000), { language: 'nethackrc' }), COMMONEST),
  slex: (prose) =>
    rowsFor('slex, 1 MB', product(notesOf(prose, MB), { settings: { game: 'slex' } }), COMMONEST),
  unrelated: () =>
    rowsFor(
      'not about NetHack, 1 MB',
      product(unrelatedNotes(MB), { isRight: (last) => !last }),
      [],
    ),
};

/** Opening the document, a keystroke in it, and each of the requests. */
async function rowsFor(
  label: string,
  subject: Subject,
  requests = Object.keys(REQUESTS),
): Promise<string[][]> {
  const startups: number[] = [];
  const row = async (name: string, read: (session: Session) => Promise<number>) => {
    const firsts: number[] = [];
    const repeats: number[] = [];
    for (let server = 0; server < SERVERS; server++) {
      await withSession(subject, async (session) => {
        startups.push(session.startup);
        firsts.push(await read(session));
        for (let count = 0; count < REPEATS; count++) {
          // An edit drops whatever the server has kept of the last answer.
          await session.keystroke();
          repeats.push(await read(session));
        }
      });
    }
    const [first, repeated] = [median(firsts), median(repeats)];
    const note = Math.max(first, repeated) > FRAME ? 'over a frame' : '';
    return [`${label}: ${name}`, milliseconds(first), milliseconds(repeated), note];
  };
  const rows = [await row('keystroke', (session) => session.keystroke())];
  for (const name of requests) rows.push(await row(name, ({ file }) => timeRequest(name, file)));
  return [
    [`${label}: spawn to first diagnostics`, milliseconds(median(startups)), '', ''],
    ...rows,
  ];
}

function timeRequest(name: string, file: OpenFile): Promise<number> {
  const [method, params] = REQUESTS[name](file);
  return timed(async () => {
    const answer = await file.request<{ items?: []; data?: []; length?: number }>(method, params);
    const content = answer?.items ?? answer?.data ?? answer;
    if (!content || content.length === 0) throw new Error(`The ${name} request gave nothing.`);
  });
}

function lastRange({ document, text }: OpenFile, part: string) {
  const start = text.lastIndexOf(part);
  return { start: document.positionAt(start), end: document.positionAt(start + part.length) };
}
