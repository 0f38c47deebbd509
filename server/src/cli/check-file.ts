import { resolve } from 'node:path';
import { Document, tooLarge } from '../core/document';
import { kindOf } from '../core/file-kind';
import type { Finding } from '../core/finding';
import { fixAll } from '../core/fix-all';
import { report } from '../core/report';
import { Refusal, reasonOf } from '../disk/refusal';
import { replaceFile } from '../disk/replace-file';
import { Source } from '../disk/source';
import { tuneForLongRun, tuneNode } from '../tuning';
import { Lines } from './lines';
import { standardOutput } from './output';
import type { Project } from './project-settings';
import { readBytes, STDIN } from './read';
import type { Checked } from './report';
import { complain } from './terminal';

export interface Job {
  /** Where the bytes are. */
  readonly path: string;
  /** What the file is called. Standard input may have no name. */
  readonly name: string | undefined;
  readonly project: Project;
  readonly fix: boolean;
  /** Hears of a fix that was refused; the file is then reported as it stands. */
  readonly fail: (path: string, error: unknown) => void;
}

interface Outcome extends Pick<Checked, 'findings' | 'passedOver' | 'fixed'> {
  readonly source: Source;
  /** Absent if the bytes were refused unread. */
  readonly document?: Document;
}

/** Up to so many bytes in a run, setting V8's flags takes longer than it saves. */
const SMALL_RUN = 20_000;
const LONG_RUN = 2_000_000;
let bytesInRun = 0;

const UTF16_CONFIG: Finding = {
  start: 0,
  end: 1,
  rule: 'bad-syntax',
  severity: 'error',
  message: 'This file is saved as UTF-16, which the game cannot read. Save it as UTF-8.',
  fixes: [],
};

/** Checks one file, after fixing it if asked. Throws if it cannot be read. */
export function checkFile(job: Job): Checked {
  const file = job.name ?? '<stdin>';
  const kind = kindOf(job.name ? resolve(job.name) : '') ?? 'plaintext';
  const bytes = readBytes(job.path);
  if (!bytes) {
    if (job.fix) job.fail(file, new Refusal('Not fixed. It is too large.'));
    const findings = report([[tooLarge()]], job.project.settings);
    return { file, lines: new Lines('', kind), findings, passedOver: false, fixed: 0 };
  }

  bytesInRun += bytes.length;
  if (bytesInRun > SMALL_RUN) tuneNode();
  if (bytesInRun > LONG_RUN) tuneForLongRun();
  let outcome = analyze(new Source(bytes, kind), job);
  if (!outcome.source.isUtf16 && bytes.includes(0)) {
    complain(`${file}: Read as UTF-8, though it looks binary, or UTF-16 with no byte order mark.`);
  }
  if (job.fix) {
    try {
      outcome = fix(outcome, job);
    } catch (error) {
      job.fail(file, new Refusal(`Not fixed. ${reasonOf(error)}`));
    }
    if (job.path === STDIN) standardOutput().write(outcome.source.bytes);
  }
  return { ...outcome, file, lines: new Lines(outcome.source.text, kind) };
}

function analyze(source: Source, { name, project }: Job): Outcome {
  const { text, kind } = source;
  if (kind === 'config' && source.isUtf16) {
    const findings = report([[UTF16_CONFIG]], project.settings);
    return { source, findings, passedOver: false, fixed: 0 };
  }
  const path = name ? resolve(name) : '';
  const document = new Document({ text, path, kind }, project.settings);
  const { analysis } = document;
  return {
    source,
    document,
    findings: analysis.findings(),
    passedOver: !analysis.status.active,
    fixed: 0,
  };
}

function fix(original: Outcome, job: Job): Outcome {
  const { source, document, findings } = original;
  const { edits, count } = document ? fixAll(document, findings) : { edits: [], count: 0 };
  if (count === 0) return original;
  if (job.project.broken) throw new Refusal('Its project file is broken.');
  const fixed = source.edited(edits);
  if (job.path !== STDIN) replaceFile(job.path, source.bytes, fixed.bytes);
  return { ...analyze(fixed, job), fixed: count };
}
