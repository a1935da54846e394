- id: gdylint
  name: gdylint
  description: Check game records of 干瞪眼 and 跑得快.
  entry: gdylint check --quiet
  language: python
  # It starts its own processes for large inputs.
  require_serial: true
  # By name, since `types: [text]` would skip UTF-16 and gzipped records.
  files: '(?i)\.(txt|gdy)(\.gz)?$'
