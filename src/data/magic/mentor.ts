import { mentorPathFor } from "../../rules/magic/item-types";
import { itemModel } from "../items/common";

export class MentorData extends itemModel("mentor") {
  get gift(): typeof this.path {
    return mentorPathFor(this, this.ownerTalent);
  }
}
