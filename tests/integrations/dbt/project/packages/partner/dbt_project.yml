name: partner
models:
  +schema: partner
