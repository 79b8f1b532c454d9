import * as v from "valibot";
import type { Kind } from "../rules/model/kinds.ts";
import { nameKey, sameName } from "../rules/names.ts";
import { t, type Text } from "../rules/text.ts";
import { Aspect, Discipline } from "../rules/weaver/items.ts";
import type { Profile } from "../rules/weaver/price.ts";
import type { SpellData } from "../rules/weaver/spell.ts";
import type { Source } from "./entry.ts";

type SpellAspect = SpellData["aspects"][number];

interface KnownDiscipline {
  name: string;
  profile: Profile;
  source: Source & { system: object };
}

function* valid<System>(kind: Kind<System>, sources: Iterable<Source>) {
  for (const source of sources) {
    const read = source.type === kind.type ? v.safeParse(kind.schema, source.system) : undefined;
    if (read?.success) yield { ...source, system: read.output };
  }
}

/** The disciplines and Aspects that a spell may name. Where two share a name, the later one counts. */
export class Lore {
  readonly #disciplines = new Map<string, KnownDiscipline>();
  readonly #aspects = new Map<
    string,
    SpellAspect & { subAspects: Set<string>; source: Source & { system: object } }
  >();

  constructor(sources: readonly Source[]) {
    for (const source of valid(Discipline, sources))
      this.#disciplines.set(nameKey(source.name), {
        name: source.name,
        profile: source.system.profile,
        source,
      });
    const aspects = [...valid(Aspect, sources)].map((source) => ({
      name: source.name,
      discipline: source.system.discipline,
      subAspect: "",
      subAspects: new Set(source.system.subAspects.map(nameKey)),
      source,
    }));
    for (const aspect of aspects)
      for (const subAspect of aspect.source.system.subAspects)
        this.#aspects.set(nameKey(subAspect), { ...aspect, subAspect });
    for (const aspect of aspects) this.#aspects.set(nameKey(aspect.name), aspect);
  }

  discipline(name: string) {
    return this.#disciplines.get(nameKey(name));
  }

  /** By its own name or that of one of its sub-aspects. */
  aspect(name: string) {
    return this.#aspects.get(nameKey(name));
  }

  /** An Aspect of some discipline that fits. */
  firstAspect(fits: (discipline: KnownDiscipline) => boolean) {
    return this.#aspects.values().find(({ discipline }) => {
      const known = this.discipline(discipline);
      return known && fits(known);
    });
  }

  /**
   * What follows from a spell's Aspects: their disciplines, its own, and its price profile unless that was
   * stated. `note` hears of each name that is not known, and of parts that disagree.
   */
  complete(spell: SpellData, profileStated: boolean, note: (message: Text) => void) {
    const named = spell.aspects.map((aspect) => {
      const known = this.aspect(aspect.name);
      if (!known) return aspect;
      if (aspect.discipline && !sameName(aspect.discipline, known.discipline)) {
        note(
          t("sharing.note.otherDiscipline", {
            aspect: aspect.name,
            own: known.discipline,
            stated: aspect.discipline,
          }),
        );
        return aspect;
      }
      if (aspect.subAspect && !known.subAspects.has(nameKey(aspect.subAspect)))
        note(t("sharing.note.unknownSubAspect", { aspect: known.name, subAspect: aspect.subAspect }));
      if (aspect.discipline && !known.subAspect) return aspect;
      return {
        name: known.name,
        discipline: known.discipline,
        subAspect: aspect.subAspect || known.subAspect,
      };
    });
    const discipline = spell.discipline || (named.find((aspect) => aspect.discipline)?.discipline ?? "");
    for (const { name } of named)
      if (name && !this.aspect(name)) note(t("sharing.note.unknownAspect", { aspect: name }));
    const aspects = named.map((aspect) => (aspect.discipline ? aspect : { ...aspect, discipline }));
    const known = this.discipline(discipline);
    const profile = profileStated || !known ? spell.profile : known.profile;
    if (discipline && !known)
      note(t("sharing.note.unknownDiscipline", { discipline, profile: t(`weaver.profile.${profile}`) }));
    // An export states both, and they are easily left behind when its Aspects are edited.
    if (aspects.length > 0 && !aspects.some((aspect) => sameName(aspect.discipline, discipline)))
      note(t("sharing.note.strayDiscipline", { discipline }));
    if (known && known.profile !== profile)
      note(t("weaver.forge.wrongProfile", { discipline, profile: t(`weaver.profile.${known.profile}`) }));
    return { aspects, discipline, profile };
  }
}
