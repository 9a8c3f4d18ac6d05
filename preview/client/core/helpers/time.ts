import type { Data } from "../../../common/objects.ts";
import { NumberField } from "../data/scalar-fields.ts";
import { game } from "../globals.ts";
import { unimplemented } from "../strict.ts";
import { Hooks } from "./hooks.ts";

export interface GameTime {
  readonly worldTime: number;
  readonly serverTime: number;
  advance(delta: unknown, options?: Data): Promise<number>;
  set(time: unknown, options?: Data): Promise<number>;
}

const seconds = (time: unknown): number => (typeof time === "number" ? time : unimplemented("calendar components"));

/** The world's clock. It is a world setting, so only a GM can set it. */
export function createGameTime(): GameTime {
  game.settings.register("core", "time", {
    scope: "world",
    type: new NumberField({ required: true, nullable: false, initial: 0 }),
    onChange(value, options, userId) {
      const delta = Number(value) - worldTime;
      worldTime = Number(value);
      Hooks.callAll("updateWorldTime", worldTime, delta, options, userId);
    },
  });
  let worldTime = Number(game.settings.get("core", "time"));
  const set = async (time: unknown, options?: Data): Promise<number> =>
    Number(await game.settings.set("core", "time", seconds(time), options));
  return {
    get worldTime() {
      return worldTime;
    },
    get serverTime() {
      return Date.now();
    },
    advance: async (delta, options) => set(worldTime + seconds(delta), options),
    set,
  };
}
