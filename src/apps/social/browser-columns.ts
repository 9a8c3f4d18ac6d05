import { numberColumn, type KindColumns } from "../browser/columns";

export const contact: KindColumns = {
  order: 290,
  columns: [numberColumn("connection", "SR6.Browser.connection"), numberColumn("loyalty", "SR6.Browser.loyalty")],
};
