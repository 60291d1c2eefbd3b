/** A read that failed may work the next time, so a promise is kept only until it is rejected. */
function unlessRejected<Answer>(answer: Answer, forget: () => unknown): Answer {
  if (answer instanceof Promise) answer.catch(forget);
  return answer;
}

/** Works out the answer once for each object. The objects must never change. */
export function memoised<Key extends object, Answer extends object | string>(
  work: (key: Key) => Answer,
): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) answers.set(key, (answer = unlessRejected(work(key), () => answers.delete(key))));
    return answer;
  };
}

/** Keeps the last answer for each object, for as long as its `causes`, which are all else that it rests on, are the very same. */
export function lastAnswers<Answer>(): (key: object, causes: readonly unknown[], work: () => Answer) => Answer {
  const answers = new WeakMap<object, { causes: readonly unknown[]; answer: Answer }>();
  return (key, causes, work) => {
    const last = answers.get(key);
    if (last?.causes.length === causes.length && causes.every((one, at) => one === last.causes[at])) return last.answer;
    const answer = unlessRejected(work(), () => answers.delete(key));
    answers.set(key, { causes, answer });
    return answer;
  };
}
