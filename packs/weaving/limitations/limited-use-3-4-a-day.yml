name: Limited Use (3–4 a Day)
type: modifier
icon: empty-hourglass
system:
  description: It works three or four times a day.
  percent: -20
