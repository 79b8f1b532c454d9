name: Limited Use (2 a Day)
type: modifier
icon: empty-hourglass
system:
  description: It works twice a day.
  percent: -30
