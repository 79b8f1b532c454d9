name: Comlink
type: gear
icon: walkie-talkie
system:
  description: Reaches its fellows within a few kilometres.
