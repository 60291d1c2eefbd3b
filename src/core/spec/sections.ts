export interface Section {
  label: string;
  url: string;
}

const SPEC_URL = 'https://agent-plugins.org/specification';
const DRAFT_URL = 'https://github.com/agentplugins/agent-plugins-spec/blob/main/spec/1.1.0.md';

function plugins(number: string, anchor: string): Section {
  return { label: `§${number}`, url: `${SPEC_URL}#${anchor}` };
}

/** The same section in the 1.1.0 draft. One of Agent Skills stays as it is. */
export function inDraft(section: Section): Section {
  return section.url.startsWith(SPEC_URL)
    ? { label: `${section.label} (draft)`, url: section.url.replace(SPEC_URL, DRAFT_URL) }
    : section;
}

function skills(topic: string, anchor: string): Section {
  return { label: `Agent Skills: ${topic}`, url: `https://agentskills.io/specification#${anchor}` };
}

export const SECTIONS = {
  '4.1': plugins('4.1', '41-general-requirements'),
  '4.3': inDraft(plugins('4.3', '4-plugin-package-model')),
  '4.3.1': inDraft(plugins('4.3.1', '4-plugin-package-model')),
  '5': plugins('5', '5-manifest'),
  '5.1': plugins('5.1', '51-location-and-loading'),
  '5.2': plugins('5.2', '52-manifest-object'),
  '5.3': plugins('5.3', '53-required-fields'),
  '5.4': plugins('5.4', '54-metadata-fields'),
  '5.5': plugins('5.5', '55-plugin-name-constraints'),
  '6.1': plugins('6.1', '61-fixed-locations'),
  '6.2': plugins('6.2', '62-missing-locations'),
  '7': plugins('7', '7-component-types'),
  '7.1': plugins('7.1', '71-skills'),
  '7.2': plugins('7.2', '72-mcp-servers'),
  '7.2.1': plugins('7.2.1', '721-discovery-and-configuration'),
  '7.2.1/stdio': plugins('7.2.1', 'stdio'),
  '7.2.1/remote': plugins('7.2.1', 'streamable-http-and-legacy-httpsse'),
  '7.2.1/transports': plugins('7.2.1', 'transport-support'),
  '7.2.2': plugins('7.2.2', '722-loading-rules'),
  '7.3': inDraft(plugins('7.3', '73-hooks')),
  '7.3.1': inDraft(plugins('7.3.1', '73-hooks')),
  '7.3.2': inDraft(plugins('7.3.2', '73-hooks')),
  '8': plugins('8', '8-client-extensions'),
  '8.1': plugins('8.1', '81-manifest-extension-data'),
  '8.2': plugins('8.2', '82-extension-directories'),
  '9.1': plugins('9.1', '91-subprocess-environment'),
  '9.2': plugins('9.2', '92-placeholder-expansion'),
  '10.1': plugins('10.1', '101-specification-and-schema-versions'),
  '10.2': plugins('10.2', '102-plugin-versions'),
  '11.2': plugins('11.2', '112-incremental-adoption'),
  '11.3': plugins('11.3', '113-unsupported-components-and-failures'),
  'skills/format': skills('format', 'skill-md-format'),
  'skills/frontmatter': skills('frontmatter', 'frontmatter'),
  'skills/name': skills('name', 'name-field'),
  'skills/description': skills('description', 'description-field'),
  'skills/license': skills('license', 'license-field'),
  'skills/compatibility': skills('compatibility', 'compatibility-field'),
  'skills/metadata': skills('metadata', 'metadata-field'),
  'skills/allowed-tools': skills('allowed-tools', 'allowed-tools-field'),
  'skills/size': skills('size', 'progressive-disclosure'),
  'skills/references': skills('references', 'file-references'),
} satisfies Record<string, Section>;

export type SectionId = keyof typeof SECTIONS;

export function isSectionId(text: string | undefined): text is SectionId {
  return text !== undefined && Object.hasOwn(SECTIONS, text);
}

// Made on first use, so that the worker's script can leave it out.
let ids: Map<string, SectionId> | undefined;

/** A report cites a section by its label and official address, in the published text or in the draft. */
export function idOfSection({ label, url }: Section): SectionId | undefined {
  ids ??= new Map(
    Object.keys(SECTIONS)
      .filter(isSectionId)
      .flatMap((id) => [SECTIONS[id], inDraft(SECTIONS[id])].map((one) => [one.label + one.url, id] as const)),
  );
  return ids.get(label + url);
}
