import { Refusal, reasonOf } from '../disk/refusal';
import { checkFile } from './check-file';
import { jsonReport } from './json-report';
import { formatOption, gameOption, parseOptions } from './options';
import { standardError, standardOutput } from './output';
import { projectLookup } from './project-settings';
import { STDIN } from './read';
import type { Checked } from './report';
import { complain, showProgress } from './terminal';
import { textReport } from './text-report';
import { filesIn } from './walk';

export function check(args: string[]): number {
  const { options, words: paths } = parseOptions(args, {
    game: 'string',
    format: 'string',
    fix: 'boolean',
    'exit-zero': 'boolean',
    'stdin-filename': 'string',
  });
  const { fix = false, 'stdin-filename': stdinName } = options;
  const game = gameOption(options.game);
  const startReport = formatOption(options.format) === 'json' ? jsonReport : textReport;
  if (stdinName !== undefined && paths.length === 0) paths.push(STDIN);
  if (paths.length === 0) throw new Refusal('Name a file or folder, as in "nethack-lsp check .".');

  const failed = new Set<string>();
  const fail = (path: string, error: unknown): void => {
    failed.add(path);
    complain(`${path}: ${reasonOf(error)}`);
  };
  const projectOf = projectLookup({ game }, fail);
  // Standard input is fixed onto standard output, so the report has to make way.
  const report = startReport(fix && paths.includes(STDIN) ? standardError() : standardOutput());
  const files = filesIn(paths, fail);
  let hasProblems = false;
  for (const [index, path] of files.entries()) {
    showProgress(() => `Checked ${index} of ${files.length} files…`);
    const name = path === STDIN ? stdinName : path;
    let checked: Checked;
    try {
      checked = checkFile({ path, name, project: projectOf(name ?? path), fix, fail });
    } catch (error) {
      fail(path, error);
      continue;
    }
    hasProblems ||= checked.findings.some((finding) => finding.severity !== 'info');
    report.add(checked);
  }
  report.end(failed.size);
  if (failed.size > 0) return 2;
  return hasProblems && !options['exit-zero'] ? 1 : 0;
}
