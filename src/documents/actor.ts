import { CharacterData } from "../data/character";
import { art } from "../foundry/system";
import { beforeTallyUpdate, onTalliesUpdated } from "../play/watch";
import { spill, TRACKS } from "../rules/character/monitors";
import { capacityOf } from "../rules/character/character";

export class SR6Actor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(): Actor.GetDefaultArtworkReturn {
    const img = art("cyborg-face");
    return { img, texture: { src: img } };
  }

  /** A monitor's bar shows the boxes that are left, but it is the damage that is stored. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const track = TRACKS.find((name) => attribute === `monitors.${name}`);
    const { system }: { system: unknown } = this;
    if (!track || !(system instanceof CharacterData))
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);

    const { monitors } = system;
    const damage = isDelta ? monitors[track].damage - value : monitors[track].max - value;
    const before = { physical: monitors.physical.damage, stun: monitors.stun.damage };
    const { physical, stun } = spill({ ...before, [track]: Math.max(0, damage) }, capacityOf(system));
    return this.update({ system: { monitors: { physical: { damage: physical }, stun: { damage: stun } } } });
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // A copy or an import brings its own token.
    if (this.type !== "character" || data.prototypeToken) return undefined;
    const { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } = CONST;
    this.updateSource({
      prototypeToken: {
        actorLink: true,
        disposition: TOKEN_DISPOSITIONS.FRIENDLY,
        displayBars: TOKEN_DISPLAY_MODES.OWNER,
        displayName: TOKEN_DISPLAY_MODES.HOVER,
        sight: { enabled: true },
      },
    });
    return undefined;
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    beforeTallyUpdate(this, changed, options);
    return undefined;
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    onTalliesUpdated(this, options, userId);
  }
}
