import { partsOf } from "../../rules/dice/checks.ts";
import { formatPips } from "../../rules/dice/d6.ts";
import { sumOf } from "../../rules/dice/modifiers.ts";
import type { Doc } from "../../rules/model/documents.ts";
import { itemsOf, type SystemOf } from "../../rules/model/kinds.ts";
import type { World } from "../../rules/model/world.ts";
import { listOf, signed, span, t, type Text } from "../../rules/text.ts";
import { type Breakable, Effigy, Focus, isBroken, Site, WardToken } from "../../rules/witch/craft.ts";
import { bondOf, bondRefusals, freshFor, linkModifiers, sympathyOf } from "../../rules/witch/link.ts";
import { standingOf } from "../../rules/witch/standing.ts";
import { Weave } from "../../rules/witch/weave.ts";
import type { WitchDoc } from "../../rules/witch/witch.ts";
import type { Action, Row, Section, Stat, Tag } from "../views/view.ts";
import { button, tagsOf } from "./actions.ts";

function thingRow(
  { uuid, name, img, system: { wear } }: Breakable,
  tags: Tag[],
  details: Text[],
  actions: Action[] = [],
): Row {
  const worn: Tag[] = wear === "whole" ? [] : [{ label: t(`witch.wear.${wear}`), tone: "warning" }];
  return {
    uuid,
    name,
    img,
    detail: listOf(details),
    tags: [...tags, ...worn],
    actions: [...actions, button("sunder", "hammer", { source: uuid, compact: true })],
  };
}

function aidInBrief({ pips, ease, skill: id }: SystemOf<typeof Focus>["aid"]): Text[] {
  const skill = t(`witch.skill.${id}`);
  return [
    ...(pips ? [t("witch.sheet.aidPips", { bonus: formatPips(pips), skill })] : []),
    ...(ease ? [t("witch.sheet.aidEase", { ease, skill })] : []),
  ];
}

/** The link's worth and the binding's time left, both from the world clock. */
function effigyStats(effigy: Effigy, now: number): Stat[] {
  if (bondOf(effigy, now) !== "bound") return [];
  const sympathy = sympathyOf(effigy, now);
  const modifiers = linkModifiers(sympathy);
  const fresh = freshFor(sympathy);
  return [
    {
      label: t("witch.sheet.linkNow"),
      value: signed(sumOf(modifiers)),
      parts: partsOf(modifiers),
      hint: fresh > 0 && fresh < Infinity ? t("witch.sheet.freshFor", { time: span(fresh) }) : undefined,
    },
    { label: t("witch.sheet.timeLeft"), value: span((effigy.boundUntil ?? now) - now) },
  ];
}

function effigyRow(item: Doc<Effigy>, now: number, canRoute: boolean): Row {
  const { uuid, name, system } = item;
  const bond = bondOf(system, now);
  const [refusal = canRoute ? undefined : t("witch.sheet.noRoutable")] = bondRefusals(name, system, now);
  const tags: Tag[] = [
    { label: t(`witch.bond.${bond}`), tone: bond === "bound" ? "good" : "warning" },
    ...(system.trueName ? [{ label: t("witch.effigy.trueName") }] : []),
  ];
  const keyed = { name: system.targetName, link: t(`witch.link.${system.link}`) };
  const details = [t(bond === "bound" ? "witch.sheet.linkedTo" : "witch.sheet.keyedTo", keyed)];
  const actions = [
    button("cast", "route", { label: t("witch.sheet.route"), choices: { route: uuid }, disabled: refusal }),
    button("bind", "link", {
      source: uuid,
      compact: bond === "bound",
      disabled: isBroken(system.wear) ? refusal : undefined,
      ...(bond !== "unbound" && { label: t("witch.sheet.bindAgain") }),
    }),
  ];
  return { ...thingRow(item, tags, details, actions), stats: effigyStats(system, now) };
}

export function effigyRows(actor: WitchDoc, { clock }: World): Row[] {
  const canRoute = itemsOf(actor, Weave).some(({ system }) => system.routable);
  return itemsOf(actor, Effigy).map((item) => effigyRow(item, clock.now, canRoute));
}

function siteRow(actor: WitchDoc, item: Doc<SystemOf<typeof Site>>): Row {
  const { prepared, aid } = item.system;
  const anchors = standingOf(actor).some(({ anchor }) => anchor === item.uuid);
  const actions = anchors ? [button("threshold", "door-open", { source: item.uuid })] : [];
  return thingRow(item, tagsOf({ prepared, stacks: aid.stacks }), aidInBrief(aid), actions);
}

function tokenRow(item: Doc<SystemOf<typeof WardToken>>): Row {
  const { keyedTo: name, strong, aid } = item.system;
  const keyed = name ? t("witch.sheet.keyedTo", { name }) : t("witch.sheet.unkeyed");
  return thingRow(item, tagsOf({ strong, weak: !strong }), [keyed, ...(strong ? aidInBrief(aid) : [])]);
}

export function craftSections(actor: WitchDoc, world: World): Section[] {
  const disabled = actor.system.role === "seer" ? undefined : t("witch.refusal.notSeer");
  return [
    {
      title: t("witch.sheet.effigies"),
      actions: [button("make", "hands"), button("trueName", "signature", { disabled })],
      rows: effigyRows(actor, world),
      empty: t("witch.sheet.noEffigies"),
    },
    {
      title: t("witch.sheet.foci"),
      add: Focus.type,
      rows: itemsOf(actor, Focus).map((item) => {
        const { tools, aid } = item.system;
        return thingRow(item, tagsOf({ tools, stacks: aid.stacks }), aidInBrief(aid));
      }),
      empty: t("witch.sheet.noFoci"),
    },
    {
      title: t("witch.sheet.sites"),
      add: Site.type,
      rows: itemsOf(actor, Site).map((item) => siteRow(actor, item)),
      empty: t("witch.sheet.noSites"),
    },
    {
      title: t("witch.sheet.tokens"),
      add: WardToken.type,
      rows: itemsOf(actor, WardToken).map(tokenRow),
      empty: t("witch.sheet.noTokens"),
    },
  ];
}
