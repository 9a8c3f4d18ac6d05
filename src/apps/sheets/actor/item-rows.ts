// The item rows on a character's sheet, each with its mods and its buttons.

import { AugmentationData } from "../../../data/gear/augmentation";
import { LicenseData, LifestyleData, SinData } from "../../../data/gear/sin-license-lifestyle";
import { ItemData } from "../../../data/items/common";
import {
  isPhysical,
  modParentFor,
  nestedAddOnsOf,
  type InstalledAddOn,
  type PhysicalData,
} from "../../../data/items/physical";
import { AdeptPowerData, CritterPowerData } from "../../../data/magic/powers";
import { localize } from "../../../foundry/localize";
import { characterOf } from "../../../play/actions/participants";
import { phrase, type Text } from "../../../rules/core/text";
import { modIssuesOf } from "../../../rules/items/mods";
import { concealmentThreshold } from "../../../rules/social/concealment";
import { sourceLabel } from "../../books/books";
import { isCast } from "../../magic/magic-summary";
import { itemChoiceLabel, kindOfChoice } from "../item/item-choices";
import { itemDetails, itemSummary } from "../item/item-summary";
import type { ActionView } from "./character-view";

type Item = Item.Implementation;

const WIRELESS_TYPES = ["weapon", "armor", "augmentation", "accessory", "gear", "device", "explosive"];

export function joinWithDots(texts: Text[]): string {
  return texts.map(localize).join(" · ");
}

function isIdOrLifestyle(system: unknown): boolean {
  return system instanceof SinData || system instanceof LicenseData || system instanceof LifestyleData;
}

/** The language key for an item's in-use state, such as "Equipped" or "Stowed". Undefined if the state cannot be switched. */
function stateOf(system: PhysicalData): string | undefined {
  const { equipped } = system;
  if (system.needsHost || system instanceof SinData) return undefined;
  if (system instanceof AugmentationData) return equipped ? "SR6.Sheet.installed" : "SR6.Sheet.uninstalled";
  if (system instanceof LifestyleData) return equipped ? "SR6.Sheet.kept" : "SR6.Sheet.givenUp";
  return equipped ? "SR6.Item.equipped" : "SR6.Sheet.stowed";
}

function issuesText(system: ItemData): string {
  const hindrance = system instanceof AdeptPowerData ? system.hindrance : undefined;
  const faults = isPhysical(system) ? modIssuesOf(system.asHost) : hindrance ? [hindrance] : [];
  // A spell's choice is made as it is cast, and reagents can be of any tradition.
  const mustChoose = !["", "tradition"].includes(kindOfChoice(system)) && !isCast(system);
  return joinWithDots(mustChoose && !itemChoiceLabel(system) ? [...faults, phrase("SR6.Fault.unchosen")] : faults);
}

export function viewOfInstalledMods(host: PhysicalData): InstalledAddOn[] {
  return nestedAddOnsOf(host).map(({ id, mount, builtIn, system }) => {
    const { name, img } = system.parent;
    const place = builtIn ? [phrase("SR6.Item.builtIn")] : mount ? [phrase(`SR6.Mount.${mount}`)] : [];
    const outer = system.fittedTo?.isFitted ? system.fittedTo : undefined;
    const inside = outer ? [phrase("SR6.Sheet.inside", { name: outer.parent.name })] : [];
    const figures = joinWithDots([...itemSummary(system), ...inside, ...place]);
    return { id, mount, builtIn, system, name, img, figures, reminder: system.reminder, fault: issuesText(system) };
  });
}

export class ItemRows {
  constructor(
    private readonly items: Item[],
    private readonly actions: ReadonlyMap<string, ActionView>,
    private readonly unfolded: ReadonlySet<string>,
  ) {}

  sections(...types: Item.SubType[]): object[] {
    return types.map((type) => ({
      type,
      label: `SR6.Section.${type}`,
      browsable: !["knowledge", "language", "contact", "faction", "preparation", "file"].includes(type),
      items: this.items.filter((item) => item.type === type).map((item) => this.#row(item)),
    }));
  }

  #row({ id, name, img, type, system }: Item): object {
    if (!(system instanceof ItemData)) return { id, name, img };
    const isUnfolded = this.unfolded.has(id ?? "");
    const physical = isPhysical(system) ? system : undefined;
    return {
      id,
      name,
      img,
      figures: joinWithDots([...itemSummary(system), ...(physical?.needsHost ? [phrase("SR6.Sheet.unfitted")] : [])]),
      reminder: system.reminder,
      fault: issuesText(system),
      stowed: physical?.isInUse === false || (system instanceof CritterPowerData && system.optional),
      state: physical && { label: stateOf(physical), pressed: physical.equipped },
      wireless: physical && WIRELESS_TYPES.includes(type) && { on: physical.wireless },
      switch: system.hasSwitch && { on: system.active },
      action: this.actions.get(system.actionId) ?? this.actions.get(`${system.actionId}.prepare`),
      chips: [...this.actions.values()].filter(
        (one) => one.group === "focus" && one.id.startsWith(`${system.actionId}.`),
      ),
      // Built-in mods would only lengthen the list, so they show only when the row is expanded.
      fittings: (physical ? viewOfInstalledMods(physical) : [])
        .filter(({ builtIn }) => isUnfolded || !builtIn)
        .map((view) => ({ ...view, action: this.actions.get(view.system.actionId) })),
      unfolded: isUnfolded && this.#unfolded(system, physical),
    };
  }

  #unfolded(system: ItemData, physical: PhysicalData | undefined): object {
    const isCarried = physical && !isIdOrLifestyle(physical);
    const bearer = characterOf(system.parent.actor);
    const hosts = this.items.filter(
      (host) => physical && host.system !== system && modParentFor(host.system, physical),
    );
    const deals = isCarried
      ? ["give", "fence", "conceal"]
      : physical instanceof LifestyleData || !physical
        ? []
        : ["give"];
    return {
      facts: [
        ...itemDetails(system),
        ...(isCarried
          ? [phrase("SR6.Detail.concealability", { threshold: concealmentThreshold(physical.goods, bearer).total })]
          : []),
      ],
      source: sourceLabel(system.source),
      counted: physical?.stack !== undefined,
      others: [...this.actions.values()].filter(({ id }) => id.startsWith(`${system.actionId}.`)),
      deals: deals.map((deal) => ({ id: `gear.${deal}`, label: `SR6.Deal.${deal}` })),
      hosts: hosts.map(({ id, name }) => ({ id, name })),
    };
  }
}
