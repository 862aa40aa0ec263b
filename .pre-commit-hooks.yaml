# The hook for pre-commit. docs/install.md says how to use it.
- id: diglot-check
  name: diglot check
  description: Reports the problems that a commit would add to documentation in Chinese and English.
  entry: diglot-cli check --staged
  language: system
  # A page's problems may come from another file, even a deleted one, so Diglot asks git what changed.
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
