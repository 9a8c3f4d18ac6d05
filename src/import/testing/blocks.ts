// Invented stat blocks, in the layouts of the English, German and French books.

export const ENGLISH_GRUNT = `FERRY DOCK WARDEN
(PROFESSIONAL RATING 4)
B A R S W L I C ESS
5 3(4) 4 (5) 4 3 2 3 2 3.2
DR I/ID AC CM MOVE
9(11) 8/2 A1, I3 11 10/15/+1
Skills: Athletics 3, Close Combat 4 (Clubs +2), Firearms 5 (Shot-
guns +2, Light Pistols +3), Perception 3
Augmentations: Cybereyes [Rating 2, w/ low-
light vision, smartlink], bone lacing (plastic), wired re\ufb02exes 1
Gear: Oilskin coat (+4), commlink (Device Rating 3, D/F 2/1), fake SIN (Rating 2),
3 x trauma patch
Weapons:
Tern AK-
12 [Shotgun, DV 4P, SA/BF, Attack Ratings 7/10/6/—/—, 8(m), w/ laser sight,
sling]
Shock gaff [Club, DV 5S(e), Attack Ratings 7/—/—/—/—]
2 x frag grenade [Grenade, DV 16P/12P/8P, Blast 20m]
`;

export const ENGLISH_MAGE = `AUNTIE LANTERN
Female dwarf
B A R S W L I C EDG M ESS
4 2 3 3 6 5 4 4 3 6 6
DR I/ID AC CM MOVE
6 7/1 A1, I2 10/11 10/15/+1
Skills: Astral 5, Conjuring 4, Sorcery 6
Knowledge Skills: Canal Boats, Tea
Languages: Cantonese (Native), English (Expert), Dutch
Qualities: Allergy (Pollen, Mild), Focused Concentration 2
Tradition: Hermetic
Spells: Heal, Increase Re\u00ad
\ufb02exes, Physical
112
LOW WATER // PEOPLE OF THE LOCKS

Barrier, Stunball
Rituals: Ward
Initiate Grade: 2
Metamagics: Masking, Shielding
Contacts: Old Pike (Fence, Connection 3, Loyalty 4)
Vehicles and Drones: Heron Skiff
Gear: Quilted shawl (+2), reagents (30 drams)
`;

export const ENGLISH_CRITTER = `MARSH WYRM
B A R S W L I C M ESS
14 6 7 24 8 7 8 7 9 9
DR I/ID AC CM MOVE
22/16 15/3 A1, I4 15/12 5/15/+2 (20/30/+4 flying)
Skills: Close Combat 8, Perception 7
Powers: Dual Natured, Enhanced Senses (hearing, smell), Hardened Armor 8, Natural Weapon
Weaknesses: Allergy (Salt, Severe)
Attacks:
Bite [Unarmed, DV 12P, Attack Ratings 31/—/—/—/—]
`;

export const GERMAN = `SCHLEUSENWÄRTERIN DER MOORKAMP AG
Orkin
K G R S W L I C EDG ESS
6 4 3(4) 5 3 3 4 2 2 4,7
Initiative: 8 + 2W6
Handlungen: 1 Haupt, 3 Neben
Zustandsmonitor: 11/10
Verteidigungswert: 6 (10)
Fertigkeiten (Würfelpools): Athletik 7, Feuer-
waffen 9 (Gewehre 11), Wahrnehmung 8
Sprachfertigkeiten: Deutsch M, Polnisch 1
Bodytech: Cyberaugen [Stufe 1; Blitzkompensation, Smartlink], Re\ufb02exbooster 1
Ausrüstung: Kommlink [Gerätestufe 2], Wetterjacke [+4]
Waffen:
Reiher G-7 [Gewehr | Schaden 5K | HM/SM | Angriffswerte
3/10/9/7/– | 20(s) | Zielfernrohr]
Waffenlos [Schaden 2B | 9/–/–/–/–]
`;

export const FRENCH = `GARDIEN DE L’ÉCLUSE
(Lieutenant, Professionnalisme 5)
CON AGI RÉA FOR VOL LOG INT CHA MAG ESS
4 5 4 3 5 3 4 3 5 6
SD I/DI PA ME DÉPLA. DRAIN
7 8/1 (physique) 7/2 (astrale) MAJ 1, MIN 2 (physique) MAJ 1,
MIN 3 (astrale) 11 10/15/+1 8
Compétences\u00a0: Combat rapproché 5, Sorcel-
lerie 4
Sorts\u00a0: Armure, Soins
Pouvoirs d’adepte\u202f: Sens du combat 1
Équipement\u00a0: commlink (Indice d’appareil 2), gilet pare-
balles (+3)
Armes\u00a0:
Canne-
épée [Arme tranchante, VD 3P, SO 8/–/–/–/–]
Héron 9 [Pistolet léger, VD 2E, CC/TR, SO 9/8/5/–/–, 12(c)]
`;

export const STAT_BLOCKS = [ENGLISH_GRUNT, GERMAN, ENGLISH_MAGE, FRENCH, ENGLISH_CRITTER];
