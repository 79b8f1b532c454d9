name: Illusion
type: advantage
icon: magick-trick
system:
  description: You make sights and sounds with no substance, within 2 yards of you.
  flat: 25
