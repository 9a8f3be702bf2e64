// Re-exported so that `import IsoZoo` also imports the generated API.
@_exported import IsoZooCore
