// The review is worked out from what is written, and masked last.
import { masked, nameOfArgument } from '../../base/masking/likely.ts';
import type { Command, Request, Setting } from '../../layouts/actions.ts';
import { maskSetting, maskText } from '../../report/sent-report.ts';
import type { Audience } from '../share/masker.ts';

export class Masks {
  readonly #isOwner: boolean;

  constructor(audience: Audience) {
    this.#isOwner = audience === 'owner';
  }

  text(text: string): string {
    return this.#isOwner ? masked(text) : maskText(text);
  }

  setting(value: string, name = ''): string {
    return masked(this.#isOwner ? value : maskSetting(value, name), name);
  }

  host(host: string): string {
    return this.setting(`https://${host}`, 'url').replace('https://', '');
  }

  #named(settings: readonly Setting[]): Setting[] {
    return settings.map(({ name, value }) => ({ name: this.text(name), value: this.setting(value, name) }));
  }

  command({ command, args, isShell, cwd, env }: Command): Command {
    return {
      command: this.setting(command, 'command'),
      args: args.map((arg, index) => this.setting(arg, nameOfArgument(args[index - 1], arg))),
      isShell,
      cwd: cwd && this.setting(cwd, 'cwd'),
      env: this.#named(env),
    };
  }

  request({ url, headers }: Request): Request {
    return { url: this.setting(url, 'url'), headers: this.#named(headers) };
  }
}
