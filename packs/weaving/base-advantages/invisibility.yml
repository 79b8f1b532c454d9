name: Invisibility
type: advantage
icon: invisible
system:
  description: Ordinary sight cannot find you, though you still make noise and leave tracks.
  flat: 40
