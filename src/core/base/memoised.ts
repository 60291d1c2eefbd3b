/** Works out the answer once for each object. The objects must never change. */
export function memoised<Key extends object, Answer extends object | string>(
  work: (key: Key) => Answer,
): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) answers.set(key, (answer = work(key)));
    return answer;
  };
}
