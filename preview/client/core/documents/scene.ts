import type { Data } from "../../../common/objects.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import { CONST } from "../constants.ts";
import { SchemaField, type Schema } from "../data/container-fields.ts";
import { EmbeddedCollectionField } from "../data/model-fields.ts";
import { BooleanField, NumberField, StringField } from "../data/scalar-fields.ts";
import { game, uiBridge, viewing } from "../globals.ts";
import { Grid } from "../helpers/grid.ts";
import { deprecate, generation, withhold } from "../strict.ts";
import { ClientDocument } from "./client-document.ts";
import { MeasuredTemplateDocument } from "./measured-template.ts";
import { RegionDocument } from "./region.ts";
import { directoryFields } from "./schema.ts";
import { TokenDocument } from "./token.ts";

export class Scene extends ClientDocument {
  declare active: boolean;
  declare tokenVision: boolean;
  declare width: number;
  declare height: number;
  declare grid: Grid;
  declare tokens: EmbeddedCollection<TokenDocument>;
  /** v13 only. */
  declare templates: EmbeddedCollection<MeasuredTemplateDocument>;
  /** v14 only. */
  declare regions: EmbeddedCollection<RegionDocument>;

  static override get documentName(): string {
    return "Scene";
  }

  static override defineSchema(): Schema {
    const positive = (initial: unknown): NumberField =>
      new NumberField({ required: true, nullable: false, positive: true, initial });
    return {
      ...directoryFields(),
      active: new BooleanField(),
      // Foundry starts with it on. The board has no lights, so here that would leave the players in the dark.
      tokenVision: new BooleanField(),
      width: positive(4000),
      height: positive(3000),
      grid: new SchemaField({
        type: new NumberField({
          required: true,
          choices: [CONST.GRID_TYPES.GRIDLESS, CONST.GRID_TYPES.SQUARE],
          initial: () => game.system.grid?.type ?? CONST.GRID_TYPES.SQUARE,
        }),
        size: positive(100),
        distance: positive(() => game.system.grid?.distance ?? 1),
        units: new StringField({ required: true, initial: () => game.system.grid?.units ?? "" }),
      }),
      tokens: new EmbeddedCollectionField(TokenDocument),
      ...(generation === 13
        ? { templates: new EmbeddedCollectionField(MeasuredTemplateDocument) }
        : { regions: new EmbeddedCollectionField(RegionDocument) }),
    };
  }

  get isView(): boolean {
    return game.scenes.viewed === this;
  }

  /** A scene here has no padding around it. */
  get dimensions(): Record<"width" | "height" | "size" | "distance" | "distancePixels", number> {
    const { size, distance } = this.grid;
    return { width: this.width, height: this.height, size, distance, distancePixels: size / distance };
  }

  override prepareBaseData(): void {
    this.grid = new Grid(this.grid);
  }

  async activate(): Promise<this | undefined> {
    return this.update({ active: true });
  }

  /** Shows this user the scene, until another one is activated. */
  view(): Promise<this> {
    viewing.scene = this.id;
    uiBridge.drawScene?.();
    return Promise.resolve(this);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    if (changed.active === true) viewing.scene = this.id;
    super._onUpdate(changed, options, userId);
  }

  static override async _onUpdateOperation(scenes: Scene[], operation: Data, user: typeof game.user): Promise<void> {
    await super._onUpdateOperation(scenes, operation, user);
    const activated = scenes.find((scene) => scene.active);
    const others = game.scenes.filter((scene) => scene.active && scene !== activated);
    if (activated && user.isSelf) await this.updateDocuments(others.map(({ id }) => ({ _id: id, active: false })));
  }
}

if (generation === 14) deprecate(Scene.prototype, "templates", "regions");
else withhold(Scene.prototype, "regions", "the regions of v13");
