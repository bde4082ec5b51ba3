name: Whetstone
description: Checks the skills that a pull request changes, and keeps one comment with the result.

inputs:
  dir:
    description: The folder to search for skills.
    default: .
  args:
    description: More flags for `whetstone check`, such as `--max-cost 5`. Quotes group words, and no shell reads them.
    default: ""
  name:
    description: Tells two checks of one folder apart, as in a matrix, so that each has its own comment and cache.
    default: ""
  comment:
    description: Set it to false to post no comment.
    default: "true"
  allow-unmeasured-forks:
    description: Set it to true to let a pull request that gets no key, from a fork or Dependabot, pass on its lint alone.
    default: "false"

outputs:
  exit-code:
    description: 0 passed, 3 failed, 2 bad input or no key, 1 stopped.
    value: ${{ steps.check.outputs.exit-code }}
  results:
    description: The folder with summary.md and, unless the input was bad, junit.xml and result.json.
    value: ${{ steps.prepare.outputs.results }}

# Values reach the scripts only as variables. An expression inside `run` would be read by the shell.
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
        package-manager-cache: false

    - id: prepare
      shell: bash
      env:
        INPUT_DIR: ${{ inputs.dir }}
        INPUT_NAME: ${{ inputs.name }}
      run: node "$GITHUB_ACTION_PATH/action/prepare.mjs"

    - name: Build Whetstone
      shell: bash
      # Installing runs the scripts of other packages, which need no key.
      env:
        ANTHROPIC_API_KEY: ""
        OPENAI_API_KEY: ""
        GOOGLE_GENERATIVE_AI_API_KEY: ""
        AZURE_OPENAI_API_KEY: ""
        AZURE_CLIENT_SECRET: ""
        AWS_BEARER_TOKEN_BEDROCK: ""
        AWS_SECRET_ACCESS_KEY: ""
        AWS_SESSION_TOKEN: ""
        GOOGLE_APPLICATION_CREDENTIALS: ""
        CODEX_API_KEY: ""
        WHETSTONE_MODEL_API_KEY: ""
        WHETSTONE_API_KEY: ""
      # An installed package has no such script, and is built already.
      run: |
        if [ -f "$GITHUB_ACTION_PATH/scripts/whetstone.mjs" ]; then
          node "$GITHUB_ACTION_PATH/scripts/whetstone.mjs" --version
        fi

    - uses: actions/cache/restore@v4
      with:
        path: ${{ steps.prepare.outputs.cache }}
        key: ${{ steps.prepare.outputs.id }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: ${{ steps.prepare.outputs.id }}-

    - id: check
      name: Check the skills
      shell: bash
      env:
        INPUT_DIR: ${{ inputs.dir }}
        INPUT_NAME: ${{ inputs.name }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_ALLOW_UNMEASURED_FORKS: ${{ inputs.allow-unmeasured-forks }}
        RESULTS: ${{ steps.prepare.outputs.results }}
        XDG_CACHE_HOME: ${{ steps.prepare.outputs.cache }}
      run: node "$GITHUB_ACTION_PATH/action/check.mjs"

    - name: Update the comment
      if: inputs.comment == 'true'
      shell: bash
      env:
        GITHUB_TOKEN: ${{ github.token }}
        CHECK_ID: ${{ steps.prepare.outputs.id }}
        RESULTS: ${{ steps.prepare.outputs.results }}
        HAS_NEWS: ${{ steps.check.outputs.has-news }}
      run: node "$GITHUB_ACTION_PATH/action/comment.mjs"

    - uses: actions/cache/save@v4
      with:
        path: ${{ steps.prepare.outputs.cache }}
        key: ${{ steps.prepare.outputs.id }}-${{ github.run_id }}-${{ github.run_attempt }}

    - uses: actions/upload-artifact@v4
      # A full store of artifacts says nothing about the skills.
      continue-on-error: true
      with:
        name: ${{ steps.prepare.outputs.id }}
        path: ${{ steps.prepare.outputs.results }}
        overwrite: true

    # Last, so that a check which fails still keeps its cache and posts its comment.
    - name: End as the check did
      shell: bash
      env:
        EXIT_CODE: ${{ steps.check.outputs.exit-code }}
      run: exit "$EXIT_CODE"
