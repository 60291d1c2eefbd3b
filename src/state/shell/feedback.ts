// Notices, questions and progress.
import { create } from 'zustand';
import type { OnStage } from '../../core/base/lanes.ts';
import { Refusal } from '../../core/base/limits.ts';
import { runJob } from '../../worker/client.ts';
import type { Jobs } from '../../worker/client.ts';

/** In every text here, backticks mark code. */
export interface Notice {
  tone: 'info' | 'error';
  title?: string;
  text: string;
  action?: { label: string; run: () => void };
}

interface Choice {
  label: string;
  tone?: 'primary' | 'danger';
}

export interface Question {
  title: string;
  text: string;
  /** Cancel is always offered too. */
  choices: Choice[];
}

export interface Task {
  subject: string;
  stage: string;
  /** From 0 to 1, when it is known. */
  fraction?: number;
  cancel: () => void;
}

interface FeedbackState {
  notice: Notice | undefined;
  question: (Question & { answer: (choice: number | undefined) => void }) | undefined;
  task: Task | undefined;
}

export const useFeedback = create<FeedbackState>(() => ({ notice: undefined, question: undefined, task: undefined }));

export function notify(notice: Notice | undefined): void {
  useFeedback.setState({ notice });
}

export function messageOf(error: unknown): string {
  return error instanceof Refusal
    ? error.message
    : 'Something went wrong in the playground itself. Your files are unchanged, so you can try again.';
}

export function reportFailure(title: string, error: unknown): void {
  if (!(error instanceof Refusal)) console.error(error);
  notify({ tone: 'error', title, text: messageOf(error) });
}

function nextChange(): Promise<void> {
  return new Promise((resolve) => {
    const stop = useFeedback.subscribe(() => {
      stop();
      resolve();
    });
  });
}

/** Waits until no question is open and no task is running. */
export async function whenIdle(): Promise<void> {
  while (useFeedback.getState().question ?? useFeedback.getState().task) await nextChange();
}

/** The way to say something while a question is open, since it covers the notices. */
export function addToQuestion(sentence: string): void {
  useFeedback.setState(({ question }) => ({
    question: question && { ...question, text: `${question.text} ${sentence}` },
  }));
}

/** Gives the index of the choice, or `undefined` for Cancel. A question that is already open is answered first. */
export async function ask(question: Question): Promise<number | undefined> {
  while (useFeedback.getState().question) await nextChange();
  return new Promise((resolve) => {
    function answer(choice: number | undefined): void {
      useFeedback.setState({ question: undefined });
      resolve(choice);
    }
    useFeedback.setState({ question: { ...question, answer } });
  });
}

/** A question with one choice besides Cancel. */
export async function askToConfirm({
  title,
  text,
  label,
  tone = 'primary',
}: Omit<Question, 'choices'> & Choice): Promise<boolean> {
  return (await ask({ title, text, choices: [{ label, tone }] })) !== undefined;
}

export interface Work {
  signal: AbortSignal;
  onStage?: OnStage;
}

export interface TaskTools {
  /** Aborted once the task is over, for whatever reason. */
  signal: AbortSignal;
  cancel: () => void;
  onStage: OnStage;
  job: <Result>(work: (jobs: Jobs, onStage: OnStage) => Promise<Result>) => Promise<Result>;
}

/** Runs long work with progress and Cancel. Gives `undefined` if it is cancelled. */
export async function withTask<Result>(
  subject: string,
  work: (tools: TaskTools) => Promise<Result>,
): Promise<Result | undefined> {
  useFeedback.getState().task?.cancel();
  const controller = new AbortController();
  const { signal } = controller;
  function cancel(): void {
    if (signal.aborted) return;
    controller.abort();
    useFeedback.setState({ task: undefined });
  }
  const onStage: OnStage = (stage, done, total) => {
    if (!signal.aborted)
      useFeedback.setState({ task: { subject, stage, fraction: total > 0 ? done / total : undefined, cancel } });
  };
  onStage('Working on', 0, 0);
  try {
    const result = await work({ signal, cancel, onStage, job: (run) => runJob(run, signal, onStage) });
    return signal.aborted ? undefined : result;
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    cancel();
  }
}

/** Like `withTask`, but a failure is shown to the user and gives `undefined`. */
export function runTask<Result>(
  subject: string,
  failureTitle: string,
  work: (tools: TaskTools) => Promise<Result>,
): Promise<Result | undefined> {
  return withTask(subject, work).catch((error: unknown) => {
    reportFailure(failureTitle, error);
    return undefined;
  });
}
