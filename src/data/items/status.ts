import type { Status } from "../../rules/character/statuses";
import { itemModel } from "./common";

/** A custom status defined by the GM. As a world item, it is offered wherever the built-in statuses are. */
export class StatusData extends itemModel("status") {
  get statusId(): string {
    return `item${this.parent.id ?? ""}`;
  }

  get status(): Status {
    const { name, img } = this.parent;
    return {
      label: name,
      img: img ?? "",
      rated: this.rated || this.ongoing,
      ongoing: this.ongoing ? "steady" : undefined,
      modifiers: (level) =>
        Object.values(this.modifiers).map(({ perRating, value, ...effect }) => ({
          ...effect,
          value: value * (perRating ? level : 1),
        })),
    };
  }
}
