import { useState } from 'react';
import type { ReactNode } from 'react';
import { TRANSPORTS } from '../../core/spec/components.ts';
import type { Transport } from '../../core/spec/components.ts';
import { addServer, addSkill } from '../../state/features/edit/paths.ts';
import { FormDialog } from '../controls/FormDialog.tsx';
import controls from '../controls/controls.module.css';

export function AddSkillDialog(): ReactNode {
  return (
    <FormDialog
      title="Add skill"
      label="Name"
      help="Use lower-case letters, digits and hyphens, such as `review-code`."
      action="Add"
      onSubmit={addSkill}
    />
  );
}

const TRANSPORT_WORDS: Record<Transport, string> = {
  stdio: 'a program on the user’s machine',
  'streamable-http': 'a server on the web',
  sse: 'an older kind of web server',
};

export function AddServerDialog(): ReactNode {
  const [transport, setTransport] = useState<Transport>('stdio');
  return (
    <FormDialog
      title="Add MCP server"
      label="Name"
      help="This becomes the server’s key under `mcpServers` in `mcp.json`."
      action="Add"
      onSubmit={(name) => addServer(name, transport)}
    >
      <fieldset className={controls.options}>
        <legend>Transport</legend>
        {TRANSPORTS.map((choice) => (
          <label key={choice} className={controls.check}>
            <input type="radio" name="transport" checked={choice === transport} onChange={() => setTransport(choice)} />
            <code>{choice}</code> <span className={controls.dim}>{TRANSPORT_WORDS[choice]}</span>
          </label>
        ))}
      </fieldset>
    </FormDialog>
  );
}
