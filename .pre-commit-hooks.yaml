- id: flake8-scopes
  name: flake8-scopes
  description: Find scope mistakes, such as unbound names and late-binding closures
  entry: flake8-scopes check
  language: python
  types_or: [python, jupyter]
  require_serial: true
