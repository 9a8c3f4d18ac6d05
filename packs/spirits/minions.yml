folder: { name: Minions, id: G8IjZVjGCUFPSRE1 }
shared:
  type: spirit
  minion: true
actors:
  - name: Watcher
    id: Cwh9eVTJK8sHjeSb
    key: watcher
    art: floating-ghost
    force: 2
    skills: [astral]
    abilities:
      - critterPowers.astralForm
