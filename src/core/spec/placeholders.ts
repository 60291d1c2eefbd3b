export const VARIABLES = ['PLUGIN_ROOT', 'PLUGIN_DATA'] as const;
export type Variable = (typeof VARIABLES)[number];

export const ROOT_PLACEHOLDER = '${PLUGIN_ROOT}';
export const DATA_PLACEHOLDER = '${PLUGIN_DATA}';

const PLACEHOLDER_LIKE = /\$\{[^{}]{0,200}\}/g;

export function placeholdersIn(text: string): string[] {
  return [...new Set(text.match(PLACEHOLDER_LIKE))];
}

export function isExpanded(placeholder: string): boolean {
  return placeholder === ROOT_PLACEHOLDER || placeholder === DATA_PLACEHOLDER;
}

interface Piece {
  text: string;
  /** Set when a client supplied this piece. */
  from?: Variable;
}

/** §9.2: one pass, and what it puts in is not looked at again. */
export function expand(text: string, values: Record<Variable, string>): Piece[] {
  return text
    .split(/(\$\{PLUGIN_(?:ROOT|DATA)\})/)
    .filter((part) => part !== '')
    .map((part) => {
      const from = VARIABLES.find((variable) => part === `\${${variable}}`);
      return from ? { text: values[from], from } : { text: part };
    });
}
