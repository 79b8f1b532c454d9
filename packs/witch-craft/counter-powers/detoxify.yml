name: Detoxify
type: counterPower
icon: bubbling-flask
system:
  description: >-
    Roll Control against 15 to stop a side effect marked as poison, on its card or afterwards from your
    sheet.
  against: poison
