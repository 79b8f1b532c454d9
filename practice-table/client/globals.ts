import * as fields from "../common/data/fields.ts";
import { DataModel, TypeDataModel } from "../common/data/model.ts";
import type { Data } from "../common/objects.ts";
import { ForcedDeletion, ForcedReplacement, _del, _replace } from "../common/operators.ts";
import { strict } from "../common/strict.ts";
import * as utils from "../common/utils.ts";
import { CompendiumCollection } from "./collections/compendium.ts";
import { CONFIG, CONST, getDocumentClass } from "./config.ts";
import { Die, NumericTerm, OperatorTerm, Roll, RollTerm } from "./dice/index.ts";
import { ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { Document, documentClasses } from "./documents/index.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { practiceTable } from "./probe.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./uuid.ts";
import { cleanHTML } from "./writes/sanitize.ts";
import { modifyBatch } from "./writes/send.ts";

interface Interface {
  applications: object;
  ui: object;
  canvas: object;
}

/** Only the globals that Foundry 14 has without a deprecation warning. */
export function installGlobals({ applications, ui, canvas }: Interface): void {
  const foundry = strict("foundry", {
    CONST,
    applications,
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel, Document }),
    data: strict("foundry.data", {
      ActiveEffectTypeDataModel,
      fields: strict("foundry.data.fields", { ...fields }),
      operators: strict("foundry.data.operators", { ForcedDeletion, ForcedReplacement }),
    }),
    dice: strict("foundry.dice", {
      Roll,
      terms: strict("foundry.dice.terms", { Die, NumericTerm, OperatorTerm, RollTerm }),
    }),
    documents: strict("foundry.documents", {
      ...documentClasses,
      modifyBatch,
      collections: strict("foundry.documents.collections", { CompendiumCollection }),
    }),
    helpers: strict("foundry.helpers", { Hooks }),
    utils: strict("foundry.utils", {
      ...utils,
      cleanHTML,
      fromUuid,
      fromUuidSync,
      getDocumentClass,
      parseUuid,
    }),
  });
  const _loc = (key: string, data?: Data): string => game.i18n.localize(key, data);
  Object.assign(globalThis, documentClasses, {
    foundry,
    game,
    ui,
    canvas,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    practiceTable,
  });
  Object.assign(globalThis, { _del, _replace, _loc, fromUuid, fromUuidSync, getDocumentClass });
}
