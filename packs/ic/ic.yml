folder: { name: IC, id: DRpObTMNd3qITgzS }
shared:
  type: ic
actors:
  - name: Acid IC
    id: vJKg7fqBfsrGVQwF
    key: acid
    art: acid-blob
    effect: firewallLoss
    against: { first: willpower, second: firewall }

  - name: Binder IC
    id: z5YsPuPIXtTYFeK7
    key: binder
    art: manacles
    effect: dataProcessingLoss
    against: { first: willpower, second: dataProcessing }

  - name: Black IC
    id: KtQ8elnFXlWx3BEj
    key: blackIc
    art: death-skull
    effect: blackIce
    against: { first: intuition, second: firewall }

  - name: Blaster IC
    id: Tv99NVN65bwtK087
    key: blaster
    art: laser-blast
    effect: blaster
    against: { first: logic, second: firewall }

  - name: Crash IC
    id: KxqbgCpuaGitWb8X
    key: crash
    art: shattered-glass
    effect: crash
    against: { first: intuition, second: firewall }

  - name: Jammer IC
    id: wOHRFG8y7z5mmdx9
    key: jammer
    art: radio-tower
    effect: attackLoss
    against: { first: willpower, second: attack }

  - name: Killer IC
    id: Pc61VJ5aYoAiUaEt
    key: killer
    art: scythe
    effect: killer
    against: { first: intuition, second: firewall }

  - name: Marker IC
    id: r9gDJOyYc5SkkVt5
    key: marker
    art: spray
    effect: sleazeLoss
    against: { first: willpower, second: sleaze }

  - name: Patrol IC
    id: bLoUiB2oPs1ctkU1
    key: patrol
    art: cyber-eye
    effect: patrol
    against: { first: willpower, second: sleaze }

  - name: Scramble IC
    id: LAXEESTtf8Db30pZ
    key: scramble
    art: clockwise-rotation
    effect: scramble
    against: { first: willpower, second: firewall }

  - name: Sparky IC
    id: TtES7BccRNJUzjTP
    key: sparky
    art: laser-sparks
    effect: sparky
    against: { first: intuition, second: firewall }

  - name: Tar Baby IC
    id: UyNrUlyrjtRX8ygM
    key: tarBaby
    art: sticky-boot
    effect: tarBaby
    against: { first: logic, second: firewall }

  - name: Track IC
    id: ob2E9zFLFNSU0J9H
    key: track
    art: footprint
    effect: track
    against: { first: willpower, second: sleaze }
