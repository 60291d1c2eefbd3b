import { code } from '../../base/masking/quoting.ts';
import { textOf, typeInWords } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { listed } from '../../base/text/wording.ts';
import { TRANSPORTS } from '../../clients/profiles.ts';
import type { Transport } from '../../clients/profiles.ts';
import { PORTABLE_PLACEHOLDER, withPortablePlaceholders } from '../../spec/placeholders.ts';
import type { SectionId } from '../../spec/sections.ts';
import { addTextField, changeTo, renameField } from '../fixes/common-fixes.ts';
import { setText } from '../fixes/json-changes.ts';
import { describeUnknownField, describeWrongType } from '../reading/syntax-rules.ts';
import { defineRule } from '../rules/rule.ts';
import type { MissingField, UnknownField, WrongType } from '../schema/shape.ts';
import { splitCommandList } from './fixes.ts';

const ANY_TRANSPORT = `Use ${listed(TRANSPORTS.map(code), 'or')}.`;

export const notAnObject = defineRule({
  id: 'server/not-an-object',
  severity: 'error',
  section: '7.2.1',
  title: 'the entry is not an object',
  describe: (node: JsonNode, isServerField: boolean) => ({
    message: isServerField
      ? 'This is a field of a server, and stands where a whole server is due.'
      : `A server must be an object, not ${typeInWords(node.type)}.`,
    hint: isServerField
      ? 'Put the fields under a name: `"mcpServers": { "my-server": { … } }`.'
      : 'Write it as `{ "type": "stdio", "command": "…" }`, or with a remote `type` and a `url`.',
  }),
});

export const noType = defineRule({
  id: 'server/no-type',
  severity: 'error',
  section: '7.2.1',
  title: '`type` is missing',
  describe: (document: TextDocument, server: JsonNode, likely: Transport[], misspelt: Member | undefined) => ({
    message: 'The server has no `type`, and a client never guesses the transport.',
    hint: misspelt
      ? `Rename ${code(misspelt.name)} to \`type\`.`
      : likely[0]
        ? `Add \`"type": "${likely[0]}"\`.`
        : ANY_TRANSPORT,
    fixes: misspelt
      ? [renameField(document, misspelt, 'type')]
      : likely.map((type) => addTextField(document, server, 'type', type, likely.length === 1)),
  }),
});

export const unknownType = defineRule({
  id: 'server/unknown-type',
  severity: 'error',
  section: '7.2.1',
  title: 'the transport is unknown',
  describe: (document: TextDocument, node: JsonNode, meant: Transport | undefined) => {
    const type = textOf(node);
    return {
      message:
        type === undefined
          ? `\`type\` must be text, not ${typeInWords(node.type)}.`
          : `${code(type)} is not a transport in Agent Plugins.`,
      hint: meant ? `Use ${code(meant)}.` : ANY_TRANSPORT,
      fixes: [meant && changeTo(document, node, meant)],
    };
  },
});

export const typeMismatch = defineRule({
  id: 'server/type-mismatch',
  severity: 'error',
  section: '7.2.1',
  title: '`type` does not fit the other fields',
  describe: (document: TextDocument, node: JsonNode, declared: Transport, fitting: Transport) => {
    const [needed, given] = declared === 'stdio' ? ['command', 'url'] : ['url', 'command'];
    return {
      message: `${code(declared)} needs a ${code(needed)}, and this server has a ${code(given)} instead.`,
      hint: `If the ${code(given)} is right, use ${code(fitting)}.`,
      fixes: [changeTo(document, node, fitting, false)],
    };
  },
});

export const missingField = defineRule({
  id: 'server/missing-field',
  severity: 'error',
  section: '7.2.1',
  title: '`command` or `url` is missing',
  describe: (document: TextDocument, { field, misspelt }: MissingField, transport: Transport) => ({
    message: `${transport === 'sse' ? 'An' : 'A'} ${code(transport)} server needs a ${code(field)}.`,
    hint: misspelt
      ? `Rename ${code(misspelt.name)} to ${code(field)}.`
      : `Add ${transport === 'stdio' ? 'the program to start' : 'the server’s address'}.`,
    fixes: [misspelt && renameField(document, misspelt, field)],
  }),
});

export const unknownField = defineRule({
  id: 'server/unknown-field',
  severity: 'error',
  section: '7.2.1',
  title: 'a field is unknown',
  describe: (document: TextDocument, fault: UnknownField, transport: Transport, belongsToOther: boolean) => {
    const wording = describeUnknownField(document, fault, 'A server');
    if (!belongsToOther) return wording;
    const other = transport === 'stdio' ? 'remote' : '`stdio`';
    return {
      ...wording,
      message: `${code(fault.member.name)} is only for ${other} servers, and this one is ${code(transport)}.`,
    };
  },
});

export const wrongType = defineRule({
  id: 'server/wrong-type',
  severity: 'error',
  section: '7.2.1',
  title: 'a value has the wrong type',
  describe: (document: TextDocument, fault: WrongType, server: JsonNode) =>
    fault.keys.join() === 'command' && fault.node.type === 'array'
      ? {
          ...describeWrongType(document, fault, splitCommandList(document, server)),
          hint: 'Keep the program there, and move the rest to `args`.',
        }
      : describeWrongType(document, fault),
});

export const sseDeprecated = defineRule({
  id: 'server/sse-deprecated',
  severity: 'note',
  section: '7.2.1/transports',
  title: '`sse` is deprecated',
  describe: () => ({
    message: '`sse` is deprecated, and optional for clients.',
    hint: 'Use `streamable-http` if the server offers it.',
  }),
});

export const unknownPlaceholder = defineRule({
  id: 'server/unknown-placeholder',
  severity: 'warning',
  section: '9.2',
  title: 'a placeholder is never expanded',
  describe: (document: TextDocument, node: JsonNode, placeholders: string[]) => {
    const portable = placeholders.map((placeholder) => PORTABLE_PLACEHOLDER.get(placeholder)).find(Boolean);
    const renamed = withPortablePlaceholders(textOf(node) ?? '');
    return {
      message: `${listed(placeholders.slice(0, 3).map(code))} is never expanded, so the program gets that very text.`,
      hint: portable
        ? `Use ${code(portable)}.`
        : 'Only `${PLUGIN_ROOT}` and `${PLUGIN_DATA}` are. Let the server read such a value for itself.',
      fixes: [
        portable === undefined
          ? undefined
          : { label: `Use ${code(portable)}`, safe: true, changes: () => [setText(document, node, renamed)] },
      ],
    };
  },
});

export const literalPlaceholder = defineRule({
  id: 'server/literal-placeholder',
  severity: 'warning',
  section: '9.2',
  title: 'nothing is expanded in this field',
  describe: (placeholder: string, place: string, section: SectionId) => ({
    message: `Nothing is expanded in ${place}, so ${code(placeholder)} is used as that very text.`,
    hint:
      section === '7.2.1/remote' ? 'Write the value out. Signing in is left to the client.' : 'Write the value out.',
    section,
  }),
});

export const likelySecret = defineRule({
  id: 'server/likely-secret',
  severity: 'warning',
  section: '9.2',
  title: 'a value looks like a secret',
  describe: (place: string, section: SectionId) => ({
    message: `${place} looks like a secret, and anyone who has the plugin can read it.`,
    hint: 'Remove it, and replace the credential if it was ever shared. Signing in is left to the client.',
    section,
  }),
});
