// Browsers keep saved work by address, so the default never falls back to another port.
export const DEFAULT_PORT = 4817;
