name: Limited Use (1 a Day)
type: modifier
icon: empty-hourglass
system:
  description: It works once a day.
  percent: -40
