label: Foes
type: Actor
ownership:
  PLAYER: NONE
  TRUSTED: NONE
  ASSISTANT: OWNER
