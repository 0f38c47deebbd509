import { mkdirSync, writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { PROJECT_FILE } from '../server/src/project/name';
import { projectSchema } from '../server/src/project/schema';

/** Writes the project file's JSON schema, from the schema that checks the file at run time. */
export function writeProjectSchema(): void {
  const schema = {
    title: PROJECT_FILE,
    description: 'Settings of nethack-lsp for the files in this folder and below it.',
    ...toJsonSchema(projectSchema()),
    // Keywords that editors built on Microsoft's JSON service understand.
    allowComments: true,
    allowTrailingCommas: true,
  };
  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/nethack-lsp.schema.json', `${JSON.stringify(schema, null, 2)}\n`);
}
