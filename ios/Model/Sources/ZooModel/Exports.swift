// Re-exported because the views render the core's records directly.
@_exported import IsoZoo
