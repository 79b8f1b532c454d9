name: Malediction (Far)
type: modifier
icon: evil-eyes
system:
  description: It is resisted instead of dodged, ignores DR, and carries as far as a missile would.
  percent: 150
