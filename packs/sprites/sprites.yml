folder: { name: Sprites, id: cTmOZzz8nU1v6GH7 }
shared:
  type: sprite
actors:
  - name: Courier Sprite
    id: PCJpbwRSgz9dH9di
    key: courier
    art: envelope
    offsets: { attack: 0, sleaze: 3, dataProcessing: 1, firewall: 2 }
    skills: [electronics, cracking]
    abilities: [spritePowers.cookie, spritePowers.hash]

  - name: Crack Sprite
    id: qtFsrD0gCwlJPgEy
    key: crack
    art: lock-picking
    offsets: { attack: 0, sleaze: 3, dataProcessing: 2, firewall: 1 }
    skills: [electronics, cracking]
    abilities: [spritePowers.phantom, spritePowers.suppression]

  - name: Data Sprite
    id: gDVyfPu7yG8yWb2P
    key: data
    art: database
    offsets: { attack: -1, sleaze: 0, dataProcessing: 4, firewall: 1 }
    skills: [electronics, cracking]
    abilities: [spritePowers.camouflage, spritePowers.watermark]

  - name: Fault Sprite
    id: IIQPwR4BPNmAW8cP
    key: fault
    art: spark-spirit
    offsets: { attack: 3, sleaze: 0, dataProcessing: 1, firewall: 2 }
    skills: [electronics, cracking]
    abilities: [spritePowers.electronStorm, spritePowers.trap]

  - name: Machine Sprite
    id: Gp1xOsL9PGXw27Ev
    key: machine
    art: gears
    offsets: { attack: 1, sleaze: 0, dataProcessing: 3, firewall: 2 }
    skills: [electronics, engineering]
    abilities: [spritePowers.diagnostics, spritePowers.override, spritePowers.stability]
