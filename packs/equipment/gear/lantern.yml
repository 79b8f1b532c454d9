name: Lantern
type: gear
icon: lantern-flame
system:
  description: Shuttered, so that it can be hidden without being put out.
