export const PROJECT_FILE = '.nethack-lsp.json';
