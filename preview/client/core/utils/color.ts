/** What a ColorField holds once initialised: a number that prints as CSS. */
export class Color extends Number {
  static from(value: string | number | Color): Color {
    return new Color(typeof value === "string" ? parseInt(value.replace("#", ""), 16) : value);
  }

  get css(): string {
    return `#${this.valueOf().toString(16).padStart(6, "0")}`;
  }

  override toString(): string {
    return this.css;
  }

  toJSON(): string {
    return this.css;
  }

  toHTML(): string {
    return this.css;
  }
}
