name: Terms and Customs
pages:
  - name: Ichor and weaves
    text: |
      **Ichor** is the green fire, mist or water in which a witch's magick shows itself. It is her intent, made thick enough to see, and she shapes it with chant, gesture and a focus.

      A **weave** is the path that a spell takes through her voice, her will and the space around her. A hard one needs a chorus or a focus to hold it steady.

      The tradition is laid over the ordinary Force powers and replaces none of them. It differs from them in five ways:

      - It works through things. Inks, bone, components and places all count.
      - It is chanted and danced, so meter and breath are part of the effect.
      - It grows with company. Many workings take several voices for granted.
      - It is fenced by an ethic.
      - It reaches by sympathy: hair, blood, a name-knot or a sigil can stand in for sight.

      The numbers of the starter weaves, such as @Link[witch-weaves/ichor-blast]{Ichor Blast}, are Triweave's own. The source text gives none.
  - name: Foci, looms and tokens
    text: |
      A **focus** is a consecrated tool, and a **loom** a consecrated place of work: an @Link[witch-craft/coven-altar]{altar}, a @Link[witch-craft/omen-stele]{stele} or a @Link[witch-craft/boneforge]{boneforge}. Both hold the charge of a ritual. Such places have a sanctity, and a binding can fail when its altar is smashed or its threshold crossed.

      A @Link[witch-weaves/ward-web]{Ward-Web} is a faint, lasting weave strung across a way in. Its maker feels it when it is disturbed.

      **Tokens** are keyed signs and offerings, such as the braided @Link[witch-craft/bone-tally]{Bone-Tally}. A weak token only makes its bearer known. A strong one carries a keyed shard or mark, and some workings can use it as a focus.

      An **effigy**, or poppet, is a fragile likeness keyed to one person. Bound with something of theirs, it carries a weave to them at any distance.
  - name: The coven
    text: |
      - The **Matron**, or Mother, leads the rites.
      - The **Seer**, or Thread-reader, keeps the omens, and sanctifies true names and birth-glyphs.
      - **Chorus-witches** lend their voices to workings too large for one. Three in perfect step are a Triune Chorus.

      **Nightbrothers** are warriors. @Link[witch-weaves/nightbrother-empowerment]{Their empowerment} changes the body, and teaches no sorcery.

      Two names are easily confused. **Dathomirian** means the people and covens of the planet Dathomir. **Dathmiri** means the civilisation of the Great Mothers, beyond the galaxy.

      The source text names further customs without describing them: the taboos on a coven's shared artefacts, burial and revenants, and the dialects of the diaspora. Those are for your table to fill in.
  - name: The Book of Law
    text: |
      The covens are split over what may be woven.

      The clans that follow Allya's **Book of Law** live by its rule, "Never concede to evil". They refuse every weave that coerces a mind or disturbs the dead.

      The **Nightsisters** and the **Great Mothers** keep those weaves, which are called the shadow canon.

      A witch's ethic is on her sheet's Skills tab. @Link[witch-weaves/borrowed-will]{Borrowed Will} and @Link[witch-weaves/bind-spirit]{Bind Spirit} are among the weaves that it decides.
