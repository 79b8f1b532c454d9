name: Control
type: mastery
icon: magic-palm
system:
  description: >-
    The first mastery: moving substance with Vis, and keeping it where you put it. It teaches
    @Link[caster-arts/substance-trail]{Substance Trail}, @Link[caster-arts/way-of-the-crab]{Way of the Crab}
    and @Link[caster-arts/substance-spike]{Substance Spike}. Turning them on a foe takes the first level of
    @Link[caster-arts/aggressor]{Aggressor}.


    The source names this mastery without giving its numbers, so all of them are Triweave's own.
  levels:
    - award: T < 2 ⇒ +0.2
      teaches: Substance Trail
    - award: T < 2 ⇒ +0.2
      techniquePoints: 5
      teaches: Way of the Crab
    - award: T < 2 ⇒ +0.2
      teaches: Substance Spike
    - award: T < 2 ⇒ +0.2
      techniquePoints: 5
    - award: T < 2 ⇒ +0.2
      teaches: Binding Coil
