export const PARSERS = 'src/vs/platform/agentPlugins/common/pluginParsers.ts';
export const MANIFEST_PARSER = 'src/vs/platform/agentPlugins/common/agentPluginParser.ts';
export const JSON_PARSER = 'src/vs/base/common/json.ts';
export const PROMPTS = 'src/vs/workbench/contrib/chat/common/promptSyntax/service/promptsServiceImpl.ts';
export const VARIABLES = 'src/vs/workbench/services/configurationResolver/common/variableResolver.ts';
export const LAUNCHER = 'src/vs/workbench/api/node/extHostMcpNode.ts';
