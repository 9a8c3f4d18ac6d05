import { markForReindex } from "../data/actors/actor-index";
import { noteManualVisionMode } from "../foundry/vision-modes";
import { initialTokenVision, sightOf } from "../play/actors/token-vision";

export class SR6Token extends TokenDocument {
  override prepareBaseData(): void {
    super.prepareBaseData();
    markForReindex(this);
  }

  /** Makes monitor bars editable, though they are derived. `SR6Actor.modifyTokenAttribute` converts the edit to damage. */
  override getBarAttribute(...args: Parameters<TokenDocument["getBarAttribute"]>): TokenDocument.GetBarAttributeReturn {
    const bar = super.getBarAttribute(...args);
    return bar?.type === "bar" && bar.attribute.startsWith("monitors.") ? { ...bar, editable: true } : bar;
  }

  protected override async _preCreate(...event: Parameters<TokenDocument["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...event)) === false) return false;
    const sight = initialTokenVision(this.actor, this._source);
    if (sight) this.updateSource({ sight });
    return undefined;
  }

  protected override async _preUpdate(...event: Parameters<TokenDocument["_preUpdate"]>): Promise<boolean | undefined> {
    const [changed] = event;
    if ((await super._preUpdate(...event)) === false) return false;
    if (changed.sight) noteManualVisionMode(this._source, changed, sightOf(this.actor));
    return undefined;
  }
}
