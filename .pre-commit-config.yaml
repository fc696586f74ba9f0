# The hooks call the same targets as CI does, so there is one version of each tool.
repos:
  - repo: local
    hooks:
      - id: python
        name: ruff, mypy and import-linter
        entry: make lint
        language: system
        types: [python]
        pass_filenames: false
      - id: javascript
        name: Biome
        entry: make lint-js
        language: system
        types: [javascript]
        pass_filenames: false
