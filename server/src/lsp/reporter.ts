import type { ClientCapabilities, Connection, Diagnostic } from 'vscode-languageserver';
import type { Finding, Severity } from '../core/finding';
import { DiagnosticSeverity } from './library';
import type { OpenDocument } from './open-document';
import { STATUS_CHANGED } from './protocol';

const SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};

/** Turns findings into diagnostics, and brings them to a client whether or not it can pull. */
export class Reporter {
  /** `rulesPage` is the URI of the shipped `docs/rules.md`, whose anchors are the rule ids. */
  constructor(
    private readonly connection: Connection,
    private readonly capabilities: ClientCapabilities,
    private readonly rulesPage: string,
  ) {}

  diagnosticsOf(document: OpenDocument): Diagnostic[] {
    return document.findings().map((finding) => this.diagnosticOf(finding, document));
  }

  diagnosticOf(finding: Finding, document: OpenDocument): Diagnostic {
    const { rule, related } = finding;
    return {
      range: document.rangeOf(finding),
      severity: SEVERITIES[finding.severity],
      source: 'nethack',
      code: rule,
      codeDescription: { href: `${this.rulesPage}#${rule}` },
      message: finding.message,
      relatedInformation: related && [
        {
          location: { uri: document.uri, range: document.rangeOf(related) },
          message: related.message,
        },
      ],
    };
  }

  /** Does nothing for a client that pulls. */
  push(document: OpenDocument): void {
    if (this.capabilities.textDocument?.diagnostic) return;
    const { uri, version } = document;
    try {
      this.connection.sendDiagnostics({ uri, version, diagnostics: this.diagnosticsOf(document) });
    } catch (error) {
      this.connection.console.error(`Checking ${uri} failed: ${(error as Error).stack}`);
    }
  }

  clear(uri: string): void {
    if (this.capabilities.textDocument?.diagnostic) return;
    this.connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  /** Has the client show these documents afresh, after a change of settings. */
  reconfigured(documents: readonly OpenDocument[]): void {
    const { connection } = this;
    const { workspace, experimental } = this.capabilities;
    for (const document of documents) this.push(document);
    const refresh = (method: string): unknown => connection.sendRequest(method).catch(() => {});
    if (workspace?.diagnostics?.refreshSupport) refresh('workspace/diagnostic/refresh');
    if (workspace?.semanticTokens?.refreshSupport) refresh('workspace/semanticTokens/refresh');
    if (experimental?.nethack) connection.sendNotification(STATUS_CHANGED);
  }
}
