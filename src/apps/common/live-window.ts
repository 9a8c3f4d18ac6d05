import { afterDrawing, beforeDrawing } from "./dom";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type RenderContext = foundry.applications.api.HandlebarsApplicationMixin.RenderContext;
export type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions & { isFirstRender: boolean };
export type FormConfig = foundry.applications.api.ApplicationV2.FormConfiguration;
export type FormValues = foundry.applications.ux.FormDataExtended;
export type PartOptions = Pick<RenderOptions, "isFirstRender"> & { parts?: string[] };
export type Submission<Changes> = [event: SubmitEvent, form: HTMLFormElement, changes: Changes, options?: object];

/** A window that is redrawn while it is in use. A redraw loses neither a click nor the focus. */
export class LiveWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  readonly #unhook: (() => void)[] = [];

  /** Listens to a hook until the window is closed. */
  protected follow<Name extends Hooks.HookName>(hook: Name, listener: Hooks.Function<Name>): void {
    const id = Hooks.on(hook, listener);
    this.#unhook.push(() => Hooks.off(hook, id));
  }

  protected override async _preRender(context: RenderContext, options: { isFirstRender?: boolean }): Promise<void> {
    await super._preRender(context, options);
    if (!options.isFirstRender) await beforeDrawing(this.element);
  }

  protected override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    afterDrawing(this.element);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    for (const unhook of this.#unhook.splice(0)) unhook();
  }
}
