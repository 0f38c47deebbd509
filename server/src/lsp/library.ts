// Import the library's values from here, and only its types from the library. The bundle copies
// its hundreds of exports for each file that imports a value, which costs megabytes at start-up.
export {
  CodeActionKind,
  CompletionItemKind,
  CompletionTriggerKind,
  DiagnosticSeverity,
  MarkupKind,
  MessageType,
  SemanticTokensBuilder,
  ShowMessageNotification,
  SymbolKind,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
