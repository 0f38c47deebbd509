import type { Finding, Severity } from '../core/finding';
import { hasSafeFix } from '../core/fix-all';
import { excerptOf } from './excerpt';
import type { Output, Style } from './output';
import type { Checked, Report } from './report';
import { harmless } from './terminal';

const COLORS: Record<Severity, Style> = { error: 'red', warning: 'yellow', info: 'cyan' };

/** Findings as a compiler prints them, then a summary line. */
export function textReport(output: Output): Report {
  const total = { error: 0, warning: 0, info: 0, files: 0, passedOver: 0, fixed: 0, fixable: 0 };
  return {
    add(checked) {
      total.files += 1;
      total.passedOver += Number(checked.passedOver);
      total.fixed += checked.fixed;
      for (const finding of checked.findings) {
        total[finding.severity] += 1;
        total.fixable += Number(hasSafeFix(finding));
      }
      const text = checked.findings.map((finding) => describe(finding, checked, output)).join('');
      if (text) output.write(text);
    },
    end(failed) {
      const found = [
        total.error && counted(total.error, 'error'),
        total.warning && counted(total.warning, 'warning'),
        total.info && `${total.info} info`,
      ].filter(Boolean);
      const sentences = [
        total.fixed && `Applied ${counted(total.fixed, 'fix', 'fixes')}.`,
        `${found.join(', ') || 'No findings'} in ${counted(total.files, 'file')}.`,
        total.fixable && `${total.fixable} can be fixed with --fix.`,
        total.passedOver &&
          `Passed over ${counted(total.passedOver, 'file')} (not about NetHack, or switched off).`,
        failed && `${counted(failed, 'file')} failed.`,
      ];
      output.write(`${output.paint('bold', sentences.filter(Boolean).join(' '))}\n`);
    },
  };
}

function describe(finding: Finding, { file, lines }: Checked, output: Output): string {
  const paint = output.paint.bind(output);
  const { severity, message, rule, related, fixes } = finding;
  const { line, column } = lines.positionOf(finding.start);
  const place = paint('bold', `${harmless(file)}:${line}:${column}:`);
  const color = COLORS[severity];
  const margin = ' '.repeat(String(line).length + 2);
  const { text, indent, width } = excerptOf(finding, lines);
  const rows = [
    `${place} ${paint(color, `${severity}:`)} ${harmless(message)} ${paint('dim', `[${rule}]`)}`,
    text && `${paint('dim', `  ${line} |`)} ${text}`,
    text &&
      `${paint('dim', `${margin} |`)} ${' '.repeat(indent)}${paint(color, '^'.repeat(width))}`,
    related &&
      `${margin} = line ${lines.positionOf(related.start).line}: ${harmless(related.message)}`,
    ...fixes.map(
      ({ title }, index) =>
        `${margin} = ${paint('green', index === 0 ? 'fix:' : 'or:')} ${harmless(title)}`,
    ),
  ];
  return `${rows.filter(Boolean).join('\n')}\n\n`;
}

function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
