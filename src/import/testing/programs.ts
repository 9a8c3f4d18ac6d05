// Invented runners, in each of the formats of Genesis and Commlink6.

function json(value: object): string {
  return JSON.stringify(value, null, 2);
}

function item(name: string, type: string, data: object): object {
  return { name, type, data };
}

function gear(name: string, genesisID: string, kind: string, data: object = {}): object {
  const [type, subtype] = kind.split(" ");
  return item(name, "gear", { genesisID, type, subtype, rating: 0, count: 0, ...data });
}

function blocks(ratings: Record<string, [number, number?]>): object {
  const entries = Object.entries(ratings);
  return Object.fromEntries(entries.map(([key, [base, mod = 0]]) => [key, { base, mod, pool: base + mod }]));
}

function rows(ratings: Record<string, [number, number?]>): object[] {
  return Object.entries(ratings).map(([id, [points, mod = 0]]) => ({ id, points, modifiedValue: points + mod }));
}

export const GENESIS_SAMURAI = json({
  name: "Kettle",
  type: "Player",
  data: {
    attributes: blocks({
      bod: [6],
      agi: [5],
      rea: [4, 1],
      str: [5],
      wil: [3],
      log: [2],
      int: [4],
      cha: [2],
      mag: [0, -2],
      res: [0, -2],
    }),
    physical: { base: 11, mod: 1, value: 12, max: 0 },
    stun: { base: 10, mod: 0, value: 10, max: 0 },
    edge: { value: 1, max: 3 },
    initiative: { physical: { mod: 9, dice: 2 } },
    skills: {
      astral: { points: 0 },
      close_combat: { points: 4 },
      firearms: { points: 5, specialization: "shotguns,pistols_heavy", expertise: "rifles" },
    },
    metatype: "Ork",
    gender: "female",
  },
  items: [
    item("Knowledge", "skill", { genesisID: "knowledge", points: 1 }),
    item("Or'zet", "skill", { genesisID: "language", points: 4 }),
    item("Built Tough 1", "quality", { genesisID: "built_tough", category: "POSITIVE", level: true, value: 0 }),
    gear("Armor vest", "armor_vest", "ARMOR ARMOR_BODY", { defense: 3, price: 750, avail: 2, availDef: "2" }),
    gear("Orthoskin", "orthoskin", "BIOWARE BIOWARE_STANDARD", { essence: 0.5, rating: 2 }),
    gear("Orthoskin", "orthoskin_armor", "ARMOR ARMOR_BODY", { defense: 2, rating: 2, price: 0 }),
    gear("Chitin", "chitin", "BIOWARE BIOWARE_STANDARD", { essence: 0.3 }),
    gear("Chitin", "chitin_armor", "ARMOR ARMOR_BODY", { defense: 1, price: 0 }),
    gear("Wired reflexes 1", "wired_reflexes1", "CYBERWARE CYBER_BODYWARE", { essence: 1 }),
    gear("Ares Predator VI", "ares_predator_vi", "WEAPON_FIREARMS PISTOLS_HEAVY", {
      ...{
        dmgDef: "3K",
        dmg: 3,
        stun: false,
        attackRating: [10, 10, 8, 0, 0],
        skill: "firearms",
        skillSpec: "pistols_heavy",
      },
      ...{ modes: { BF: true, FA: false, SA: true, SS: false }, availDef: "2 (L)", avail: 2, price: 1400 },
      accessories: "Silencer, Flashlight, Low-Light, Gecko grip, Rating 2",
    }),
    gear("Unarmed", "unarmed", "WEAPON_CLOSE_COMBAT UNARMED", { dmg: 2, stun: true, attackRating: [10, 0, 0, 0, 0] }),
    gear("Heavy Pistol/SMG (10x) (Gel)", "ammo_heavy_smg", "AMMUNITION AMMUNITION", { count: 3, price: 30 }),
    item("Ada Vance", "sin", { quality: "GOOD_MATCH" }),
    item("The Boiler Room", "lifestyle", { genesisID: "low", type: "low", cost: 6000, paid: 3, sin: "0b1c" }),
    item("Mr. <Tibbs>", "contact", { rating: 4, loyalty: 2, type: "Fixer", description: "Owes <b>me</b>" }),
  ],
});

export const GENESIS_MYSTIC = json({
  name: "Lantern",
  type: "Player",
  exportVersion: "0.6.0",
  data: {
    nuyen: 900,
    attributes: blocks({
      bod: [3],
      agi: [4, 1],
      rea: [3],
      str: [2],
      wil: [5],
      log: [3],
      int: [4],
      cha: [6],
      mag: [5],
      res: [0],
    }),
    edge: { value: 2, max: 2 },
    skills: { sorcery: { points: 5 } },
    metatype: "Elf",
  },
  items: [
    item("Stunbolt", "spell", {
      genesisID: "stunbolt",
      category: "combat",
      drain: 3,
      duration: "instantaneous",
      range: "line_of_sight",
      type: "mana",
      damage: "stun",
    }),
    item("Improved Physical Attribute (Agility) 1", "adeptpower", {
      genesisID: "improved_physical_attribute",
      activation: "passive",
      cost: 1,
    }),
    item("Mystic Armor 2", "adeptpower", { genesisID: "mystic_armor", activation: "passive", cost: 0.5 }),
    gear("Mystic Armor", "mystic_armor_armor", "ARMOR ARMOR_BODY", { defense: 2 }),
    item("Masking", "metamagic", { genesisID: "masking", level: false }),
    item("Masking", "echo", { genesisID: "masking", level: false }),
    item("Power focus", "focus", { genesisID: "power_focus", choice: "", rating: 2 }),
    item("Drunken Crane", "martialartstyle", { genesisID: "drunken_crane" }),
    item("Imogen Lark", "sin", { quality: "REAL_SIN" }),
    item("Pet rock", "companion", {}),
  ],
});

export const COMMLINK_TECHNOMANCER = json({
  type: "Player",
  name: "Moth",
  generatorName: "Commlink6",
  system: {
    nuyen: 1200,
    mortype: "technomancer",
    "special-traits": { initiation: 0, submersion: 1 },
    attributes: blocks({
      bod: [2],
      agi: [3],
      rea: [3],
      str: [1],
      wil: [5],
      log: [6],
      int: [5],
      cha: [4],
      mag: [0],
      res: [6],
    }),
    initiative: { physical: { mod: 0, dice: 1 } },
    physical: { base: 8, mod: 1, value: 9, max: 0 },
    stun: { base: 8, mod: 3, value: 11, max: 0 },
    edge: { value: 4, max: 4 },
    skills: { con: { points: 0 }, tasking: { points: 6, specialization: "compiling" } },
    metatype: "Human",
    gender: "DIVERSE",
  },
  token: { actorLink: false, vision: false },
  items: [
    item("Dependents 2", "quality", {
      genesisID: "dependents",
      category: "NORMAL",
      level: true,
      positive: false,
      value: 2,
    }),
    gear("Lucky Chip (R2)", "diving_gear", "SURVIVAL SURVIVAL_GEAR", { customName: "Lucky Chip (R2)" }),
    gear("Armor clothing", "armor_clothing", "ARMOR ARMOR_BODY", { defense: 2, usedForPool: false }),
    gear("MCT Gnat", "mct_gnat", "DRONE_MICRO AIR", {
      count: 3,
      handlOn: 3,
      handlOff: 3,
      accOn: 4,
      spdiOn: 10,
      tspd: 30,
      bod: 0,
      arm: 0,
      pil: 2,
      sen: 1,
      sea: 0,
    }),
    gear("Software Library", "software_library", "ELECTRONICS TOOLS", { accessories: "Clearsight 4" }),
    item("Puppeteer", "complexform", { genesisID: "puppeteer", duration: "sustained", fading: 5 }),
    item("Skinlink", "echo", { genesisID: "skinlink", level: false }),
  ],
});

/** The same runner. */
export const PLAIN_TECHNOMANCER = json({
  ...{ system: "SHADOWRUN6", version: "3.2.0", name: null, streetName: "Moth", metaType: "Human", gender: "DIVERSE" },
  ...{ karma: 40, freeKarma: 7, nuyen: 1200, heat: 0, reputation: 2, initiation: 0, submersion: 1 },
  attributes: rows({
    ...{
      BODY: [2],
      AGILITY: [3],
      REACTION: [3],
      STRENGTH: [1],
      WILLPOWER: [5],
      LOGIC: [6],
      INTUITION: [5],
      CHARISMA: [4],
    },
    ...{ EDGE: [4], MAGIC: [0], RESONANCE: [6], COMPOSURE: [0, 9] },
  }),
  initiatives: [
    { id: "INITIATIVE_ASTRAL", dice: "+2D6" },
    { id: "INITIATIVE_PHYSICAL", value: 8, dice: "+1D6" },
  ],
  skills: [
    { name: "Tasken", id: "tasking", rating: 6, specializations: [{ id: "compiling", expertise: false, pool: 1 }] },
  ],
  qualities: [{ name: "Dependents", id: "dependents", choice: "", positive: false, rating: 2 }],
  metamagic: null,
  echoes: [{ name: "Skinlink" }],
  complexForms: [{ name: "Puppeteer", duration: "Aufrechterhalten", fading: 5 }],
  closeCombatWeapons: [{ name: "Unarmed", subtype: "Unarmed", skill: null, damage: "2S", attackRating: "4/-/-/-/-" }],
  armors: [{ name: "Armor clothing", rating: 2, isIgnored: false }],
  items: [
    { name: "Lucky Chip (R2)", count: 0, type: "Survival", subType: "Survival" },
    {
      name: "Software Library",
      type: "Electronic",
      subType: "Tools",
      accessories: [{ name: "Clearsight", type: "Software", rating: 0 }],
    },
  ],
  drones: [
    {
      name: "MCT Gnat",
      type: null,
      count: 3,
      handlOn: 3,
      handlOff: 3,
      accelOn: 4,
      speedIntOn: 10,
      speed: 30,
      body: 0,
      armor: 0,
      pilot: 2,
      sensor: 1,
      accessories: null,
    },
  ],
});

export const PLAIN_RIGGER = json({
  ...{ system: "SHADOWRUN6", name: "Odile Marsh", streetName: "Axle", metaType: "Dwarf", age: "41", gender: "female" },
  ...{ size: 125, weight: 55, karma: 20, freeKarma: 4, nuyen: 300, heat: 1, reputation: -2, notes: "Hates <rain>" },
  attributes: rows({
    ...{
      BODY: [4],
      AGILITY: [3],
      REACTION: [5],
      STRENGTH: [3],
      WILLPOWER: [4],
      LOGIC: [4, 1],
      INTUITION: [4],
      CHARISMA: [2],
    },
    ...{ EDGE: [3], MAGIC: [0, -3], RESONANCE: [0, -3] },
  }),
  initiatives: [{ id: "INITIATIVE_PHYSICAL", value: 9, dice: "+1D6" }],
  skills: [
    { name: "Piloting", id: "piloting", rating: 6, specializations: [{ id: "aircraft", expertise: true }] },
    { name: "Salish", id: "language", rating: 2 },
  ],
  longRangeWeapons: [
    {
      ...{
        name: "Ares Predator VI",
        type: "WEAPON_FIREARMS",
        subtype: "PISTOLS_HEAVY",
        skill: "firearms",
        damage: "3P",
      },
      ...{ attackRating: "10/10/8/-/-", mode: "SA,BF", ammunition: "15(c)", page: "CRB 253" },
      accessories: [{ name: "Silencer", type: "ACCESSORY", subType: "FIREARMS_ACCESSORY", rating: 0 }],
    },
  ],
  armors: [
    { name: "Oilskin", rating: 2, isIgnored: true, page: "Harbor Guide 12" },
    { name: "Dermal Plating", rating: 1, isIgnored: false },
  ],
  items: [{ name: "Rifles (10x) (Explosive (Caseless))", count: 4, type: "AMMUNITION", subType: "AMMUNITION" }],
  augmentations: [
    { name: "Cerebral booster", level: "1", essence: 0.16, quality: "ALPHA" },
    { name: "Dermal Plating", level: "1", essence: 0.3, quality: "STANDARD" },
    { name: "Datajack", level: null, essence: 0.0001, quality: null },
  ],
  drones: [
    {
      ...{ name: "Barn Owl", type: "DRONE_SMALL", subtype: "AIR", count: 2, handlOn: 3, speed: 120, body: 3, pilot: 3 },
      accessories: [{ name: "Targeting (FN HAR)", type: "ACCESSORY", subType: "AUTOSOFT", rating: 4 }],
    },
  ],
  matrixItems: [
    {
      ...{
        name: "Proteus Poseidon",
        subType: "RIGGER_CONSOLE",
        deviceRating: 5,
        dataProcessing: 5,
        firewall: 6,
        attack: 0,
      },
      programs: [{ name: "Toolbox", subType: "BASIC_PROGRAM" }],
    },
  ],
  sins: [{ name: "Nell Ford", quality: 4 }],
  licenses: [{ name: "Driver 3", sin: "Nell Ford", type: "Driver", rating: "GOOD_MATCH" }],
  lifestyles: [{ customName: "The Pit", name: "Low", cost: 0, paidMonths: 2, sin: "Nell Ford" }],
  contacts: [{ name: "Sprocket", type: "Mechanic", loyalty: 3, influence: 2, favors: 1 }],
  signatureManeuvers: [{ name: "Handbrake Hello", skill: "Piloting", action1Name: "Swerve", action2Name: "Ram" }],
});

export const COMMLINK_SAVE = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<sr6char gender="FEMALE" karmaF="6" meta="elf" nuyen="800">
  <lifestyles><lifestyle ref="low" sin="5e000000-0000-4000-8000-000000000001" value="2"/></lifestyles>
  <chargenSettings>{&#x0022;mysticAdeptPowerPoints&#x0022;:2}</chargenSettings>
  <realName>Wren O&apos;Dell</realName>
  <mortype>mysticadept</mortype>
  <tradition>shaman</tradition>
  <qualities>
    <quality ref="mentor_spirit"><decision choice="a" value="wise_warrior"/></quality>
    <quality ref="aptitude"><decision choice="b" value="close_combat"/></quality>
  </qualities>
  <spells><spell ref="manabolt"/></spells>
  <adeptPowers><adeptpower ref="mystic_armor" value="2"/></adeptPowers>
  <metaEchoes><metaEcho ref="masking"/><metaEcho ref="power_points" value="2"/></metaEchoes>
  <foci><focus ref="weapon_focus" value="1"><decision choice="c" value="5e000000-0000-4000-8000-000000000002"/></focus></foci>
  <sins><sin name="Jo March" quality="ROUGH_MATCH" uniqueid="5e000000-0000-4000-8000-000000000001"/></sins>
  <licenses><licenses name="Spells" rating="ANYONE" sin="5e000000-0000-4000-8000-000000000001"/></licenses>
  <contacts><contact loy="2" name="Pell" rat="3" type="MAGIC" typename="Talismonger"/></contacts>
  <drakeType ref="western"/>
  <name>Thistle</name>
  <attributes>
    <attributes id="BODY" value="3"/><attributes id="AGILITY" value="5"/><attributes id="REACTION" value="4"/>
    <attributes id="STRENGTH" value="3"/><attributes id="WILLPOWER" value="5"/><attributes id="LOGIC" value="2"/>
    <attributes id="INTUITION" value="4"/><attributes id="CHARISMA" start="5" value="6"/><attributes id="EDGE" value="2"/>
    <attributes id="MAGIC" value="5"/><attributes id="RESONANCE" value="0"/><attributes id="POWER_POINTS" value="0"/>
  </attributes>
  <skills>
    <skill ref="engineering"/>
    <skill ref="sorcery" value="5"><skillspec ref="spellcasting" value="2"/><skillspec ref="counterspelling"/></skill>
    <skill ref="knowledge" value="1"><decision choice="d" value="Ley Lines"/></skill>
    <skill ref="language" value="4"><decision choice="e" value="Sperethiel "/></skill>
  </skills>
  <image>AAAA</image>
  <items>
    <item mode="VIRTUAL" ref="software_library"/>
    <item ref="katana" uuid="5e000000-0000-4000-8000-000000000002"><customName>Bramble</customName></item>
    <item ref="armor_vest"><flag>IGNORE_FOR_CALCULATIONS</flag></item>
    <item ref="cybereye">
      <accessories><item ref="smartlink" slot="CYBEREYE_IMPLANT" variant="cybereye"/></accessories>
      <decision choice="c2d17c87-1cfe-4355-9877-a20fe09c170c" value="ALPHA"/>
      <decision choice="f" value="2"/>
    </item>
    <item count="2" ref="ammo_heavy_smg"><decision choice="g" value="stick_n_shock"/></item>
  </items>
</sr6char>
`;

export const GENESIS_SAVE = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<sr6char karmaF="3" karmaI="15" magic="mundane" meta="human">
  <name>Gasket</name>
  <realname>Tom Ide</realname>
  <attributes>
    <attribute id="BODY" value="4"/><attribute id="AGILITY" value="3"/><attribute id="REACTION" value="5"/>
    <attribute id="STRENGTH" value="2"/><attribute id="WILLPOWER" value="3"/><attribute id="LOGIC" value="5"/>
    <attribute id="INTUITION" value="4"/><attribute id="CHARISMA" value="2"/><attribute id="EDGE" value="4"/>
    <attribute id="HEAT" value="2"/>
  </attributes>
  <skills>
    <skillval custname="Polnisch" skill="language" val="3"/>
    <skillval skill="piloting" val="5"><skillspec special="piloting/ground_craft"/></skillval>
  </skills>
  <qualities><qualityval choice="REACTION" quality="exceptional_attribute" val="1"/></qualities>
  <connections><connection infl="5" loy="1" name="Dunya" type="Schieberin"/></connections>
  <gear>
    <item count="1" qual="USED" rating="1" ref="control_rig" type="CYBERWARE" uniqueid="rig"/>
    <item count="1" customName="Biscuit" qual="STANDARD" ref="steel_lynx_combat_drone" subtype="GROUND" type="DRONE_LARGE" uniqueid="drone">
      <accessories>
        <item embedin="drone" ref="weapon_mount_standard" uniqueid="mount">
          <accessories><item embedin="mount" ref="ak_97" uniqueid="gun"/></accessories>
        </item>
        <item choice="ak_97" embedin="drone" rating="3" ref="targeting" slot="SOFTWARE_DRONE" uniqueid="soft"/>
      </accessories>
      <generatedUUIDs><uuid>weapon_turret_standard|turret</uuid></generatedUUIDs>
    </item>
    <item embedin="mount" ref="ak_97" uniqueid="gun"/>
    <item embedin="turret" ref="fn_har" uniqueid="other"/>
    <item choice="apds" count="5" ref="ammo_rifles" uniqueid="rounds"/>
  </gear>
  <lifestyles><lifestyle months="3" name="Lock-up" ref="squatter"/></lifestyles>
</sr6char>
`;
