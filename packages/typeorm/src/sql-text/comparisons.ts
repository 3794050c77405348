// Finds where a finished statement compares a column with parameters, since TypeORM keeps conditions as text.
// It is not a parser: a form that it does not know is passed over, and so is sent as it was written.

const NAME = '"[^"]+"|`[^`]+`|\\b\\w+';
const COLUMN = String.raw`(?:(?<qualifier>${NAME})\.)?(?<name>${NAME})`;
const PATH = String.raw`(?:${NAME})(?:\.(?:${NAME}))*`;
const PARAMETER = String.raw`:[\w.]+`;
const BOUND = String.raw`:?[^\s():]+`;
const STATEMENT = String.raw`\s*(?:SELECT|WITH|INSERT|UPDATE|DELETE)\b`;

const TOKEN = new RegExp(
  [
    // Text and comments, only to be stepped over.
    String.raw`'(?:[^'\\]|\\.)*'|/\*[^]*?\*/|--\s.*`,
    String.raw`(?<subquery>\()(?=${STATEMENT})`,
    // (a, b) IN ((:a, :b), …), or the same with one parameter for all the tuples.
    String.raw`\((?<columns>[^(),]+,[^()]+)\)\s*(?:NOT\s+)?IN\s*\((?!${STATEMENT})\s*` +
      String.raw`(?:(?<allTuples>${PARAMETER})\s*|(?<tuples>(?:\([^()]+\)[\s,]*)+))\)`,
    '[()]',
    // A table and its alias. They are only looked at, since the alias may turn out to be the next keyword.
    String.raw`(?:\b(?:FROM|JOIN|UPDATE|INTO)\b|,(?=\s*${PATH} ["\x60]))` +
      String.raw`(?=(?![\s(]*SELECT\b)[\s(]*(?<table>${PATH})(?:\s+(?:AS\s+)?(?<alias>${NAME}))?)`,
    String.raw`\b(?<clause>SET|WHERE)\b`,
    // A column, alone or in a function that gives one of its values, and what it is compared with.
    String.raw`(?<call>\b(?:MIN|MAX|COALESCE|IFNULL)\(\s*(?=${PATH}\s*(?:,\s*-?\d+\s*)?\)))?` +
      String.raw`${COLUMN}(?<close>\s*(?:,\s*-?\d+\s*)?\))?` +
      String.raw`\s*(?:(?:<=>|<>|@>|<@|&&|[<>!]?=|[<>])\s*(?<one>${PARAMETER})|` +
      String.raw`(?:NOT\s+)?BETWEEN\s+(?<range>${BOUND}\s+AND\s+${BOUND})|` +
      String.raw`(?:(?:NOT\s+)?IN|=\s*ANY)\s*\((?!${STATEMENT})(?<list>[^():]*:[^()]+)\))`,
    // Any other quoted name, so that its letters are not taken for keywords.
    '"[^"]+"|`[^`]+`',
  ].join('|'),
  'dgi',
);
const ONE_COLUMN = new RegExp(String.raw`^\s*${COLUMN}\s*$`);
const NAMES = new RegExp(NAME, 'g');
const OPERAND = /(?<![^\s,])(?!AND\b)(?:'[^']*'|[^\s,])+/gi;
const TUPLE_MEMBER = /(?:'[^']*'|[^,\s])(?:'[^']*'|[^,])*/g;

/** A parameter or a literal, and where it starts in the statement. */
export interface Operand {
  readonly text: string;
  readonly index: number;
}

/** Given a table's dotted path and a column's name, without quotes: the ID column's name in messages, if it is one. */
export type FindIdColumn = (table: string, column: string) => string | undefined;

export interface Comparison {
  readonly idColumn: string | undefined;
  /** `assignment` is an item of a SET clause, and `expression` is such as `MAX(id)`. With `tuples`, the one operand holds every tuple of a list. */
  readonly form: 'assignment' | 'single' | 'expression' | 'list' | 'tuple' | 'tuples';
  /** The column's place in its tuple. */
  readonly position: number;
  readonly operands: readonly Operand[];
}

/** The tables of one statement or subquery. */
interface Level {
  readonly outer?: Level;
  readonly tables: { path: string; qualifiers: (string | undefined)[] }[];
  /** How many plain parentheses are open in it. */
  depth: number;
  assigning?: boolean;
}

/** The direct comparisons of any column with `:named` parameters in `sql`. */
export function findComparisons(sql: string, find: FindIdColumn): Comparison[] {
  // A column may stand before its table is named, so names are resolved at the end.
  const found: (Omit<Comparison, 'idColumn'> & { level: Level; name: Groups })[] = [];
  let level: Level = { tables: [], depth: 0 };

  for (const match of sql.matchAll(TOKEN)) {
    const groups: Groups = match.groups ?? {};
    const startOf = (group: string) => match.indices?.groups?.[group]?.[0] ?? 0;
    const operandsIn = (group: string) => split(groups[group] ?? '', startOf(group));
    if (groups.subquery) level = { outer: level, tables: [], depth: 0 };
    else if (match[0] === '(') level.depth++;
    // With no `call`, the parenthesis after the column ends some other expression.
    else if (match[0] === ')' || (groups.close && !groups.call))
      level = level.depth-- > 0 ? level : (level.outer ?? level);
    else if (groups.clause) level.assigning = groups.clause.toUpperCase() === 'SET';
    else if (groups.table) {
      const parts = (groups.table.match(NAMES) ?? []).map(unquote);
      level.tables.push({ path: parts.join('.'), qualifiers: [parts.at(-1), unquote(groups.alias ?? '')] });
    } else if (groups.name && isPartOfExpression(match)) continue;
    else if (groups.call) {
      const operands = operandsIn(groups.one ? 'one' : groups.list ? 'list' : 'range');
      found.push({ level, name: groups, form: 'expression', position: 0, operands });
    } else if (groups.one) {
      const assigns = level.assigning && level.depth === 0 && /(?:SET|,)\s*$/i.test(textBefore(match));
      const form = assigns ? 'assignment' : 'single';
      found.push({ level, name: groups, form, position: 0, operands: operandsIn('one') });
    } else if (groups.name) {
      const operands = operandsIn(groups.list ? 'list' : 'range');
      found.push({ level, name: groups, form: 'list', position: 0, operands });
    } else if (groups.columns) {
      const names = groups.columns.split(',').map((text) => ONE_COLUMN.exec(text)?.groups ?? {});
      const form = groups.tuples ? 'tuple' : 'tuples';
      const tuples = groups.tuples ? splitTuples(groups.tuples, startOf('tuples')) : undefined;
      for (const [position, name] of names.entries()) {
        const operands = tuples?.flatMap((tuple) => tuple[position] ?? []) ?? operandsIn('allTuples');
        found.push({ level, name, form, position, operands });
      }
    }
  }
  return found.map(({ level, name, ...rest }) => ({ ...rest, idColumn: resolve(level, name, find) }));
}

type Groups = Partial<Record<string, string>>;

function resolve(level: Level | undefined, groups: Groups, find: FindIdColumn): string | undefined {
  const { qualifier, name } = groups;
  if (!level || name === undefined) return undefined;
  const columnOf = ({ path }: Level['tables'][number]) => find(path, unquote(name));
  // A bare name is not looked for in an outer level, since a table of this one may have a column that is unknown.
  if (qualifier === undefined) return level.tables.map(columnOf).find(Boolean);
  const columns = level.tables
    .filter(({ qualifiers }) => qualifiers.includes(unquote(qualifier)))
    .map(columnOf);
  if (columns.length === 0) return resolve(level.outer, groups, find);
  // The branches of a union may give one alias to different tables.
  return columns.every(Boolean) ? columns[0] : undefined;
}

function split(text: string, start: number, operand = OPERAND): Operand[] {
  return Array.from(text.matchAll(operand), (each) => ({
    text: each[0].trimEnd(),
    index: start + each.index,
  }));
}

function splitTuples(text: string, start: number): Operand[][] {
  return split(text, start, /(?<=\()[^()]+/g).map((tuple) => split(tuple.text, tuple.index, TUPLE_MEMBER));
}

/** As in `'INV-' || id = :ref` or `id = :high || :low`, where the parameter is no ID. The end of a comment is no operator. */
function isPartOfExpression(match: RegExpExecArray): boolean {
  const end = match.index + match[0].length;
  const isFollowed =
    Boolean(match.groups?.one) && /^\s*(?:\|\||\*|\/(?!\*))/.test(match.input.slice(end, end + 64));
  return isFollowed || /(?:[-+*%&|^~]|(?<!\*)\/)\s*$/.test(textBefore(match));
}

const textBefore = ({ input, index }: RegExpExecArray) => input.slice(Math.max(0, index - 64), index);
const unquote = (name: string) => (name.startsWith('"') || name.startsWith('`') ? name.slice(1, -1) : name);
