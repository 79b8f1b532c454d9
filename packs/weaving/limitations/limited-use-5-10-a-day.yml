name: Limited Use (5–10 a Day)
type: modifier
icon: empty-hourglass
system:
  description: It works five to ten times a day.
  percent: -10
