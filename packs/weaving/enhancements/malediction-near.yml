name: Malediction (Near)
type: modifier
icon: evil-eyes
system:
  description: It is resisted instead of dodged, and ignores DR. The starter spells give it 10 yards.
  percent: 100
