Hooks.once("init", () => {
  const { registerAction, registerEdgeAction, registerMatrixAction } = game.system.api.rules;

  registerAction({
    id: "street-tricks.throwSand",
    label: "Throw Sand",
    group: "combat",
    cost: "minor",
    test: ["athletics", "agility"],
    opposedBy: ["reaction", "intuition"],
    options: { handfuls: { type: "number", label: "Handfuls", min: 1, max: 3 } },
    dice: ({ handfuls = 1 }) => handfuls - 1,
    effects: ({ success, options: { handfuls = 1 } }) =>
      success ? [{ on: "target", status: "blinded", level: handfuls }] : [{ note: "The sand blows away." }],
  });

  registerEdgeAction({
    id: "street-tricks.upwind",
    label: "Upwind",
    cost: 1,
    on: "street-tricks.throwSand",
    modifiers: [{ target: "dice", value: 3 }],
    effects: [{ on: "actor", status: "cover", level: 1 }],
  });

  registerMatrixAction({
    id: "street-tricks.skim",
    label: "Skim",
    cost: "major",
    illegal: true,
    test: ["cracking", "logic"],
    opposedBy: ["willpower", "firewall"],
    effects: ({ success }) => (success ? [{ on: "actor", nuyen: 50 }] : []),
  });
});
