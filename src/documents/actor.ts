import { CharacterData } from "../data/character";
import { art } from "../rules/art";
import { end } from "../play/conditions";
import { beforeTallyUpdate, noteCollapse, onTalliesUpdated } from "../play/watch";
import { statuses } from "../rules/character/statuses";
import { TALLIES } from "../rules/exchange/tally";
import { spill, TRACKS } from "../rules/character/monitors";
import { capacityOf } from "../rules/character/character";

export class SR6Actor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(): Actor.GetDefaultArtworkReturn {
    const img = art("cyborg-face");
    return { img, texture: { src: img } };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { system }: { system: unknown } = this;
    if (system instanceof CharacterData) noteCollapse(this, system.collapse);
  }

  /** Also ends what the status cancels, as Wet does Burning. */
  override async toggleStatusEffect(
    statusId: string,
    options?: Actor.ToggleStatusEffectOptions,
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    const result = await super.toggleStatusEffect(statusId, options);
    if (this.statuses.has(statusId)) await end(this, ...(statuses[statusId]?.cancels ?? []));
    return result;
  }

  /** New damage starts a new set of injuries, which can be treated again. */
  #forgetTreatment(changed: object): void {
    const { getProperty, setProperty } = foundry.utils;
    const isHurt = Object.values(TALLIES.monitors).some(
      (path) => Number(getProperty(changed, `system.${path}`)) > Number(getProperty(this._source, `system.${path}`)),
    );
    if (isHurt) setProperty(changed, "system.treated", { firstAid: false, medkit: false });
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
    if (data.prototypeToken) return undefined;
    const isCharacter = this.type === "character";
    const { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } = CONST;
    this.updateSource({
      prototypeToken: {
        actorLink: isCharacter,
        disposition: isCharacter ? TOKEN_DISPOSITIONS.FRIENDLY : TOKEN_DISPOSITIONS.HOSTILE,
        displayBars: TOKEN_DISPLAY_MODES.OWNER,
        displayName: TOKEN_DISPLAY_MODES.HOVER,
        sight: { enabled: isCharacter },
        ...(!isCharacter && { bar2: { attribute: null } }),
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
    this.#forgetTreatment(changed);
    if (!beforeTallyUpdate(this, changed, options)) return false;
    this.#restartTeamEdge(changed);
    return undefined;
  }

  /** A team's Edge starts at its Professional Rating. */
  #restartTeamEdge(changed: object): void {
    const { getProperty, setProperty } = foundry.utils;
    const rating = getProperty(changed, "system.professionalRating");
    if (rating !== undefined && rating !== getProperty(this._source, "system.professionalRating"))
      setProperty(changed, "system.edge.value", rating);
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    onTalliesUpdated(this, options);
  }
}
