import type { Doc } from "../../rules/model/documents.ts";
import { idOf } from "../../rules/model/documents.ts";
import { itemsOf, type SystemOf } from "../../rules/model/kinds.ts";
import { sameName } from "../../rules/names.ts";
import { t } from "../../rules/text.ts";
import { type School, schoolsOf, TALENT_COST, talentCapProblems } from "../../rules/weaver/build.ts";
import { type Instance, worthOf } from "../../rules/weaver/empowerment.ts";
import { Aspect, Discipline, Empowerment } from "../../rules/weaver/items.ts";
import { ENERGY_BASIS } from "../../rules/weaver/settings.ts";
import { preparedIn } from "../../rules/weaver/spellbook.ts";
import { talentCap } from "../../rules/weaver/stats.ts";
import { specialityId } from "../../rules/weaver/weaver.ts";
import type { Action, Row, Section, Stat } from "../views/view.ts";
import { adding, ownPicker, rollOf, type Sheet, sourceOf } from "./parts.ts";

type AspectDoc = Doc<SystemOf<typeof Aspect>>;

function talentRows({ actor, training: { stats } }: Sheet): Row[] {
  return itemsOf(actor, Discipline).map(({ uuid, name, img, system: { talent } }) => ({
    uuid,
    name,
    img,
    stats: [
      {
        label: t("weaver.sheet.talent"),
        value: talent,
        parts: [{ label: t("weaver.sheet.points"), value: talent * TALENT_COST }],
        input: { doc: uuid, path: "talent" },
      },
    ],
    problems: talentCapProblems(talent, stats),
  }));
}

/** The level with Talent, where it comes from, and what each other way would give. */
function levelled(
  { training }: Sheet,
  { name, system }: AspectDoc,
  speciality = "",
): Pick<Row, "detail" | "action"> & { level: Stat } {
  const label = t("weaver.sheet.level");
  const best = training.aspect(name, speciality);
  if (!best) return { detail: t("weaver.limit.noLevel", { aspect: name }), level: { label, value: "—" } };
  const talent = training.talent(system.discipline);
  const ways = training
    .aspectLevels(name, speciality)
    .map((way) => ({ label: sourceOf(name, way), value: way.level }));
  const action = rollOf(speciality ? specialityId(name, speciality) : name);
  const parts = [...ways, ...adding(t("weaver.talent"), talent)];
  return {
    detail: sourceOf(name, best),
    action,
    level: { label, value: best.level + talent, parts, hint: t("weaver.sheet.bestOf"), action },
  };
}

function aspectRows(sheet: Sheet, aspect: AspectDoc): Row[] {
  const { uuid, name, img, system } = aspect;
  const { specialities } = system;
  const row = (speciality: string, points: number, path: string) => {
    const { level, ...rest } = levelled(sheet, aspect, speciality);
    return {
      ...rest,
      stats: [{ label: t("weaver.sheet.points"), value: points, input: { doc: uuid, path } }, level],
    };
  };
  const write = (list: typeof specialities) => ({ update: uuid, values: { "system.specialities": list } });
  const buying = system.subAspects
    .filter((sub) => !specialities.some((bought) => sameName(bought.name, sub)))
    .map((sub): Action => ({
      ...write([...specialities, { name: sub, points: 1 }]),
      label: sub,
      icon: "plus",
      hint: t("weaver.sheet.buySpeciality"),
    }));
  return [
    { uuid, name, img, ...row("", system.points, "points"), shortcuts: sheet.editing ? buying : [] },
    ...specialities.map((speciality, index) => ({
      name: speciality.name,
      nested: true,
      ...row(speciality.name, speciality.points, `specialities.${index}.points`),
      actions: sheet.editing
        ? [
            {
              ...write(specialities.toSpliced(index, 1)),
              label: t("weaver.sheet.remove"),
              icon: "trash",
              compact: true,
            },
          ]
        : [],
    })),
  ];
}

function instanceRow({ actor, editing }: Sheet, school: School, instance: Instance): Row {
  const { doc, level, worth, paid, role } = instance;
  const { uuid, img, system } = doc;
  const prepared = preparedIn(actor, instance);
  const active =
    role !== "alternative" && school.spells.find(({ spell }) => idOf(spell.uuid) === system.active)?.spell;
  const toggle = {
    update: uuid,
    values: { "system.independent": !system.independent },
    label: system.independent ? t("weaver.sheet.makeAlternative") : t("weaver.sheet.makeIndependent"),
  };
  return {
    uuid,
    img,
    name: t("weaver.points.empowerment", { discipline: school.name }),
    detail: prepared
      ? t("weaver.sheet.slotHolds", {
          name: prepared.name,
          state: t(`weaver.state.${prepared.system.state}`),
        })
      : t("weaver.sheet.slotEmpty", { level, worth }),
    tags: [
      { label: t(`weaver.role.${role}`), tone: role === "main" ? "accent" : undefined },
      ...(active ? [{ label: t("weaver.switch.active", { name: active.name }), tone: "good" } as const] : []),
    ],
    stats: [
      { label: t("weaver.sheet.level"), value: level, input: { doc: uuid, path: "level" } },
      {
        label: t("weaver.sheet.worth"),
        value: worth,
        parts: [
          { label: t("weaver.sheet.slot"), value: worthOf(0) },
          ...adding(t("field.spell.base.levels"), worth - worthOf(0)),
        ],
      },
      {
        label: t("weaver.sheet.paid"),
        value: paid,
        parts: [{ label: t("weaver.sheet.worth"), value: worth }],
        hint: t(`weaver.roleHint.${role}`),
      },
    ],
    actions: editing && role !== "main" ? [toggle] : [],
  };
}

function addingInstance({ world }: Sheet, discipline: string): Action {
  const model = world.catalogue(Empowerment).find(({ system }) => sameName(system.discipline, discipline));
  return {
    create: Empowerment.type,
    name: model?.name ?? discipline,
    img: model?.img,
    system: { discipline, description: model?.system.description ?? "" },
    label: discipline,
    icon: "plus",
    hint: t("weaver.sheet.addInstance"),
  };
}

export function trainingSections(sheet: Sheet): Section[] {
  const { actor, world, editing, training } = sheet;
  const schools = schoolsOf(actor, world.setting(ENERGY_BASIS));
  const aspects = itemsOf(actor, Aspect);
  const { ea } = training.stats;
  const level = training.defaultLevel;
  return [
    {
      title: t("weaver.sheet.disciplines"),
      hint: t("weaver.sheet.talentCap", { ea, cap: talentCap(ea) }),
      add: Discipline.type,
      rows: talentRows(sheet),
      empty: t("weaver.sheet.noDisciplines"),
      picker: ownPicker(sheet, Discipline, t("weaver.sheet.addDiscipline")),
    },
    {
      title: t("weaver.sheet.empowerment"),
      actions: schools
        .filter(({ name, instances }) => name && (editing || !instances.length))
        .map(({ name }) => addingInstance(sheet, name)),
      rows: schools.flatMap((school) =>
        school.instances.map((instance) => instanceRow(sheet, school, instance)),
      ),
      empty: t("weaver.sheet.noEmpowerment"),
    },
    {
      title: t("field.spell.aspects._label"),
      hint: level === undefined ? t("weaver.sheet.noDefault") : t("weaver.sheet.default", { level }),
      add: Aspect.type,
      rows: schools
        .flatMap(({ name }) => aspects.filter(({ system }) => sameName(system.discipline, name)))
        .flatMap((aspect) => aspectRows(sheet, aspect)),
      empty: t("weaver.sheet.noAspects"),
      picker: ownPicker(sheet, Aspect, t("weaver.sheet.addAspect"), ({ discipline }) => discipline),
    },
  ];
}
