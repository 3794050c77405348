/** Statements for one connection, in order. They can all be run again after a failure. */
export interface Script {
  readonly sections: readonly Section[];
  /** Frees the connection's locks after a failure. A command-line client just disconnects. */
  readonly recovery: readonly string[];
}

export interface Section {
  readonly comment: string;
  /** With no semicolon at the end. */
  readonly statements: readonly string[];
}

export const STEP_FILES = { widen: '1-widen', switch: '2-switch', finish: '3-finish' } as const;
export type StepName = keyof typeof STEP_FILES;

/** A comment may quote a name, and a line break in that name must not end it. */
export function commentLine(mark: string, text: string): string {
  return `${mark} ${text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')}`;
}

/** For a tool that sends the whole text to the server, which knows no DELIMITER. */
export function serverSql(script: Script): string {
  return scriptText(script, (sql) => `${sql};`);
}

export function scriptText({ sections }: Script, end: (sql: string) => string): string {
  return sections
    .filter(({ statements }) => statements.length > 0)
    .map(({ comment, statements }) => `${[commentLine('--', comment), ...statements.map(end)].join('\n')}\n`)
    .join('\n');
}
