name: taskmend
description: Fail a change that breaks a task which an agent could start, and show the diff that mends it.
branding:
  icon: check-square
  color: blue

inputs:
  base:
    description: >-
      The branch or commit to compare with. By default it is a pull request's base branch, the commit before a push
      to the default branch, or else the default branch.
    default: ""
  path:
    description: The folder that the repository is checked out in.
    default: "."
  python:
    description: The Python, 3.11 or later, to install taskmend with.
    default: python3

runs:
  using: composite
  steps:
    - name: Install taskmend
      shell: bash
      env:
        PYTHON: ${{ inputs.python }}
      run: |
        # Isolated, so that no module in the checkout can stand in for venv or pip.
        "$PYTHON" -I -m venv "$RUNNER_TEMP/taskmend"
        "$RUNNER_TEMP/taskmend/bin/python" -P -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"

    - name: Fetch the history and the base
      id: fetch
      shell: bash
      working-directory: ${{ inputs.path }}
      env:
        CHOSEN: ${{ inputs.base }}
        QUEUE_BASE: ${{ github.event.merge_group.base_sha }}
        BEFORE: ${{ github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
      run: |
        fetch() { git fetch --quiet --no-tags --no-recurse-submodules "$@"; }
        base=${CHOSEN:-${GITHUB_BASE_REF:-$QUEUE_BASE}}
        # A push that creates a branch has only zeros for the commit before it.
        if [[ -z $base && ${GITHUB_REF:-} == "refs/heads/$DEFAULT_BRANCH" && $BEFORE == *[!0]* ]]; then
          base=$BEFORE
        fi
        base=${base:-$DEFAULT_BRANCH}

        # Moves are found in the history, and actions/checkout gets a single commit.
        if [[ $(git rev-parse --is-shallow-repository) == true ]]; then
          fetch --unshallow origin "$(git rev-parse HEAD)"
        fi
        fetch origin '+refs/sdlc/*:refs/sdlc/*' || echo "Leases were not fetched, so a task under way may fail the run."
        if commit=$(git rev-parse --verify --quiet --end-of-options "refs/remotes/origin/$base^{commit}") ||
          commit=$(git rev-parse --verify --quiet --end-of-options "$base^{commit}"); then
          echo "base=$commit" >>"$GITHUB_OUTPUT"
        elif fetch --end-of-options origin "${base#origin/}"; then
          echo "base=$(git rev-parse FETCH_HEAD)" >>"$GITHUB_OUTPUT"
        else
          echo "::error::The commit to compare with could not be fetched. Name one with the input \"base\"."
          exit 1
        fi

    - name: Check the change
      shell: bash
      working-directory: ${{ inputs.path }}
      env:
        BASE: ${{ steps.fetch.outputs.base }}
      run: |
        taskmend() { "$RUNNER_TEMP/taskmend/bin/taskmend" "$@" --base "$BASE"; }
        # The fence is longer than any in the text. GitHub drops a summary of over 1 MiB.
        fenced() {
          fence=$({ grep -ao '`\+' "$2" || true; } | sort | tail -n 1)'```'
          printf '\n%s%s\n' "$fence" "$1"
          head -c 400000 "$2"
          if (($(wc -c <"$2") > 400000)); then printf '\n[The rest is cut off.]\n'; fi
          printf '%s\n' "$fence"
        }
        status=0
        taskmend check --format github || status=$?
        if ((status > 1)); then exit "$status"; fi

        taskmend check >"$RUNNER_TEMP/taskmend.txt" 2>/dev/null || true
        taskmend fix >"$RUNNER_TEMP/taskmend.diff" 2>/dev/null
        {
          echo "## taskmend"
          fenced text "$RUNNER_TEMP/taskmend.txt"
          if [[ -s $RUNNER_TEMP/taskmend.diff ]]; then
            printf '\nThat command makes the changes below. You can also pass them to git apply.\n'
            fenced diff "$RUNNER_TEMP/taskmend.diff"
          fi
        } >>"$GITHUB_STEP_SUMMARY"
        exit "$status"
