- id: flake8-scopes
  name: flake8-scopes
  description: Find scope mistakes, such as unbound names and late-binding closures
  entry: flake8 --select=SCO,E9
  language: python
  types: [python]
  require_serial: true
