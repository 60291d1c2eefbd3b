/** A new `EXERCISE.md`. It is sound for any plugin, and its comments show what else can be written. */
export function exerciseTemplate(): string {
  return `---
title: My exercise
task: Make the plugin conform.
goals:
  - conforms: true
  # - skill: greet
  #   status: loads
  # - server: notes
  #   at: env.NOTES_DIR
  #   inside: \${PLUGIN_DATA}
  # - file: README.md
  #   unchanged: true
hints:
  - Start with the first error in the result.
fixes: false
# solution:
#   - file: plugin.json
#     at: name
#     set: my-plugin
# question:
#   text: What does a client do with this plugin?
#   choices:
#     loads: It loads the plugin
#     rejects: It rejects the plugin
#   answer: rejects
#   reason: Say why.
---

Explain here, in Markdown, what the learner needs to know. The plugin’s other files are what the learner starts with.
`;
}
