import { Lack } from './driver.ts';
import type { Answer, Driver, Trial } from './driver.ts';
import { install } from './install.ts';
import { Sandbox } from './sandbox.ts';

function sorted({ skills, servers, commands, agents, hooks, started, cut, said }: Answer): Answer {
  const unlessEmpty = (names: string[] = []): string[] | undefined => (names.length > 0 ? names.toSorted() : undefined);
  return {
    skills: skills.toSorted(),
    servers: servers.toSorted(),
    commands: unlessEmpty(commands),
    agents: unlessEmpty(agents),
    hooks: unlessEmpty([...new Set(hooks)]),
    started: started?.toSorted(),
    cut: cut?.toSorted(),
    said,
  };
}

/** Runs a client on each trial, `jobs` batches at a time. Without `onFailure`, a run with no clear answer ends them all. */
export async function askAll<One extends Trial>(
  driver: Driver,
  { version, jobs }: { version: string; jobs: number },
  trials: readonly One[],
  onAnswer: (trial: One, answer: Answer) => void,
  onFailure?: (trial: One, error: unknown) => void,
): Promise<void> {
  const { modules, cache } = install(driver, version);
  const command = driver.command(modules);
  const waiting = [...trials];

  async function askNext(): Promise<void> {
    const batch = waiting.splice(0, driver.batch);
    const sandbox = new Sandbox(command, cache);
    try {
      const answers = await driver.ask(sandbox, batch).catch((error: unknown) => {
        if (!onFailure || error instanceof Lack) throw error;
        for (const trial of batch) onFailure(trial, error);
      });
      if (!answers) return;
      for (const [index, trial] of batch.entries()) {
        const answer = answers[index];
        if (!answer) throw new Error(`${driver.id} gave ${answers.length} answers for ${batch.length} plugins.`);
        onAnswer(trial, sorted(answer));
      }
    } finally {
      sandbox.remove();
    }
  }

  async function work(): Promise<void> {
    while (waiting.length > 0) await askNext();
  }

  // The first run fills the cache that the others share.
  if (waiting.length > 0) await askNext();
  await Promise.all(Array.from({ length: jobs }, work));
}
