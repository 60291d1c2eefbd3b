export const LOADER = 'hermes_cli/agent_plugins.py';
export const DISCOVERY = 'hermes_cli/plugins_discovery.py';
export const SERVER_CONFIG = 'tools/mcp_tool_config.py';
export const SERVER_SCREEN = 'hermes_cli/mcp_security.py';
export const YAML_PARSER = 'hermes_yaml.py';
