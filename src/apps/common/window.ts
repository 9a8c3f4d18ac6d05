// The base class of the system's windows, and short names for the types in Foundry's overrides.

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export const HandlebarsWindow = HandlebarsApplicationMixin(ApplicationV2);

export type WindowContext = foundry.applications.api.HandlebarsApplicationMixin.RenderContext;
export type WindowOptions = foundry.applications.api.ApplicationV2.RenderOptions & { isFirstRender: boolean };
export type FormConfig = foundry.applications.api.ApplicationV2.FormConfiguration;
export type FormValues = foundry.applications.ux.FormDataExtended;
export type PartOptions = Pick<WindowOptions, "isFirstRender"> & { parts?: string[] };
export type Submission<Changes> = [event: SubmitEvent, form: HTMLFormElement, changes: Changes, options?: object];
