name: Ritual Tools
type: focus
icon: bowl-spiral
system:
  description: "Bowl, knife, inks and ash: the proper tools that a ritual focus needs. They give no bonus alone."
  tools: true
