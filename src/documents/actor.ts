import { withShownTypes } from "../data/settings.ts";
import { dropSnapshot } from "../data/snapshot.ts";
import { valueAt } from "../rules/paths.ts";
import { ACTOR_KINDS } from "../rules/registry.ts";

export class TriweaveActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  static override createDialog(
    data?: Actor.CreateDialogData,
    createOptions?: object,
    options?: Actor.CreateDialogOptions,
  ) {
    return super.createDialog(data, createOptions, withShownTypes(game.documentTypes.Actor, options));
  }

  static override getDefaultArtwork(data: Actor.CreateData) {
    const src = ACTOR_KINDS.find(({ type }) => type === data.type)?.icon;
    return src ? { img: src, texture: { src } } : super.getDefaultArtwork(data);
  }

  override prepareData(): void {
    super.prepareData();
    dropSnapshot(this);
  }

  /** A new character's token is linked and shows its bars, unless its data says otherwise. */
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Stored,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (valueAt(data, "prototypeToken.displayBars") !== undefined) return undefined;
    const kind = ACTOR_KINDS.find(({ type }) => type === this.type);
    const character = kind?.type !== "npc";
    this.updateSource({
      prototypeToken: {
        actorLink: data.prototypeToken?.actorLink ?? character,
        disposition: character ? CONST.TOKEN_DISPOSITIONS.FRIENDLY : CONST.TOKEN_DISPOSITIONS.HOSTILE,
        displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
        displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
        bar1: { attribute: "hp" },
        bar2: { attribute: kind?.bar ?? null },
      },
    });
    return undefined;
  }
}
