/** What the workflow says until someone fills it in. No GitHub account can have this name, so it runs nobody's code. */
export const UNKNOWN_ACTION = "_OWNER_/_REPOSITORY_@_COMMIT_";

export const configText = (schema: string): string => `# yaml-language-server: $schema=${schema}

# Settings for whetstone check, eval and optimize. Flags win over them.
# A pull request can edit this file, so it never holds a key, a server's address or a program to run.

# The model that answers the cases and judges them. Without one, a check only lints.
# model: openai/ID
# judge-model: anthropic/ID

# What one command may spend. max-cost is in US dollars, and a model with no built-in price needs one here.
# max-calls: 2000
# max-cost: 5
# prices:
#   openai/ID: { input: 2.5, output: 10 }

# The lowest score that passes a check, from 0 to 1: for all skills, and for single ones.
# floor: 0.7
# floors:
#   my-skill: 0.9

# Folders to leave alone, as in a .gitignore.
# skip:
#   - drafts/

# Suites that a check cannot pair with their skill by itself.
# suites:
#   my-skill: [tests/cases.csv]
`;

const secret = (name: string): string => `${name}: \${{ secrets.${name} }}`;

/** A value that YAML and GitHub's expressions both take as it is. */
const quoted = (text: string): string =>
  JSON.stringify(text.replace(/\$\{\{/g, (start) => `${start} '${start}' }}`));

/** `dir` is the folder to check, from the repository's root. */
export function workflowText(action: string | null, dir: string): string {
  const fillIn =
    "      # Fill in the GitHub repository that holds your copy of Whetstone, and a commit or tag of it.\n";
  return `name: Whetstone

on: pull_request

permissions:
  contents: read
  pull-requests: write # For the one comment.

# A new push stops the older check, which would spend money and then overwrite the comment.
concurrency:
  group: whetstone-\${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The check compares with the pull request's base.
          persist-credentials: false
${action === null ? fillIn : ""}      - uses: ${action ?? UNKNOWN_ACTION}
        with:
          dir: ${quoted(dir)}
        # Keep only the keys of the providers that you use.
        env:
          ${["ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"].map(secret).join("\n          ")}
`;
}
