name: Aggressor
type: mastery
icon: crossed-swords
system:
  description: >-
    The mastery of fighting with substance.


    1. Vis-powered attacks and upheld weapons.

    2. Five technique points, and @Link[caster-arts/purified-emanation]{Purified Emanation}.

    3. Once between long rests, infuse an upheld weapon with half your Arcane in Vis damage.

    4. Five technique points. Each whole casting mark by which you lead another caster adds 5 to your
    Casting Hit against them. You may aim at a body part for −5, and shape one implicit into each weapon.

    5. @Link[caster-arts/empowered-substance-spike]{Empowered Substance Spike}.
  masters: Wen, Uriath Dosahl
  levels:
    - award: T < 2 ⇒ +0.1
      grants:
        powered: true
        upheld: true
    - award: T < 2 ⇒ +0.1
      techniquePoints: 5
      teaches: Purified Emanation
    - award: T < 2 ⇒ +0.1
      grants:
        infusion: true
    - award: T < 2 ⇒ +0.1
      techniquePoints: 5
      grants:
        edge: true
        aim: true
        implicits: true
    - award: T < 2 ⇒ +0.1
      teaches: Empowered Substance Spike
