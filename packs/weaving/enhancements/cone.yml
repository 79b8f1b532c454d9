name: Cone
type: modifier
icon: fire-breath
system:
  description: It fans out from you. Add Cone Width for its breadth at the far end.
  percent: 50
