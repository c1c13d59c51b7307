import { event, type Scene } from '../script'

export const casting: Scene[] = [
  event('Autumn 1223', {
    kind: 'scar',
    who: '@Esclarmonda',
    scar: 'Bells hum faintly as she passes',
    good: true,
  }),
  event('Summer 1226', {
    kind: 'roll',
    roll: 'twilight',
    values: {
      who: '@Isaut',
      points: 2,
      course: 'yield',
      subject: 'Aquam',
      scar: 'Still water ripples when she speaks',
    },
  }),
  event('Autumn 1230', {
    kind: 'roll',
    roll: 'casting',
    values: {
      who: '@Ferran',
      spell: 'Pilum of Fire',
      technique: 'Creo',
      form: 'Ignem',
      level: 20,
      aura: 4,
      realm: 'Faerie',
      resistance: 15,
    },
  }),
]
