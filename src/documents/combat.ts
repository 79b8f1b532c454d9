import { settingOf } from "../data/settings.ts";
import { snapshotOf } from "../data/snapshot.ts";
import { initiativeFormula } from "../rules/crossing/initiative.ts";
import { TABLE_STYLE } from "../rules/model/settings.ts";

export class TriweaveCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  /** Foundry calls this on one GM's client only. */
  protected override async _onStartTurn(
    combatant: Combatant.Stored,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onStartTurn(combatant, context);
    if (combatant.actor && !context.skipped) Hooks.callAll("triweave.turnStart", combatant.actor);
  }
}

export class TriweaveCombatant<Type extends Combatant.SubType = Combatant.SubType> extends Combatant<Type> {
  protected override _getInitiativeFormula(): string {
    const subject = this.actor && snapshotOf(this.actor).subject;
    return subject ? initiativeFormula(subject, settingOf(TABLE_STYLE)) : "0";
  }
}
