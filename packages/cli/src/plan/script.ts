import type { DialectName } from '@snowlease/core/inspect';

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

/** For psql or mysql. */
export function clientSql(dialect: DialectName, script: Script): string {
  // The mysql client ends a statement at any semicolon, even in the body of a trigger.
  const end = (sql: string) =>
    dialect === 'mysql' && /\bBEGIN\b[^]*;/.test(sql) ? `DELIMITER ;;\n${sql};;\nDELIMITER ;` : `${sql};`;
  return render(script, end);
}

/** For a tool that sends the whole text to the server, which knows no DELIMITER. */
export function serverSql(script: Script): string {
  return render(script, (sql) => `${sql};`);
}

function render({ sections }: Script, end: (sql: string) => string): string {
  return sections
    .filter(({ statements }) => statements.length > 0)
    .map(({ comment, statements }) => `${[commentLine('--', comment), ...statements.map(end)].join('\n')}\n`)
    .join('\n');
}

/** One argument of a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w.,=/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
