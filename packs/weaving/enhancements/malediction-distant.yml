name: Malediction (Distant)
type: modifier
icon: evil-eyes
system:
  description: It is resisted instead of dodged, ignores DR, and carries for miles.
  percent: 200
