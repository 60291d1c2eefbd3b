name: Check Agent Plugins
description: Says which parts of your plugins load, as annotations and a job summary.

inputs:
  path:
    description: A plugin's folder or a zip, relative to the workspace. For several, put one on each line.
    default: .
  recursive:
    description: Set to true to check every plugin inside each path.
    default: 'false'
  require:
    description: Clients in which the whole plugin must work, such as codex,claude-code.
    default: ''
  ignore:
    description: Rule ids of warnings and notes to leave out, separated by commas or line breaks.
    default: ''
  fail-on:
    description: >-
      The lowest severity that fails the step: error, warning, or none to let only "require" decide. If "require" is set,
      auto means none for a plugin in a client's own format. Otherwise it means error.
    default: auto
  sarif-file:
    description: A file to also write the findings to, in SARIF format.
    default: ''

runs:
  using: composite
  steps:
    - id: build
      name: Build the checker
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        npm run build:cli

    - id: check
      name: Check the plugins
      shell: bash
      # An input that was written into the script could run as code.
      env:
        CHECK_PATH: ${{ inputs.path }}
        CHECK_RECURSIVE: ${{ inputs.recursive }}
        CHECK_REQUIRE: ${{ inputs.require }}
        CHECK_IGNORE: ${{ inputs.ignore }}
        CHECK_FAIL_ON: ${{ inputs.fail-on }}
        CHECK_SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        args=("--fail-on=$CHECK_FAIL_ON")
        case "$CHECK_RECURSIVE" in
          true) args+=(--recursive) ;;
          false) ;;
          *) echo '::error::The input "recursive" must be true or false.'; exit 2 ;;
        esac
        # Lists are split at commas and white space, and no * is expanded.
        set -f
        for id in ${CHECK_REQUIRE//,/ }; do args+=("--require=$id"); done
        for id in ${CHECK_IGNORE//,/ }; do args+=("--ignore=$id"); done
        args+=(--)
        while IFS= read -r path; do
          if [ -n "$path" ]; then args+=("$path"); fi
        done <<< "$CHECK_PATH"

        # The step ends with the highest exit code of all formats.
        status=0
        check() {
          node "$GITHUB_ACTION_PATH/dist/node/cli.js" check --format "$1" "${args[@]}" || status=$(($? > status ? $? : status))
        }
        check github
        # The first run has said whatever these would on standard error.
        check markdown >> "$GITHUB_STEP_SUMMARY" 2> /dev/null
        if [ -n "$CHECK_SARIF_FILE" ]; then
          mkdir -p -- "$(dirname -- "$CHECK_SARIF_FILE")"
          check sarif > "$CHECK_SARIF_FILE" 2> /dev/null
        fi
        exit "$status"
