import { event, type Scene } from '../script'

// prettier-ignore
export const timeline: Scene[] = [
  event('Autumn 1222', { kind: 'reminder', text: 'Who dated the abbey’s charter the day after the flood?' }),
  event('Spring 1225', {
    kind: 'tale',
    title: 'The pedlar of thaws',
    story: 'A pedlar with icicles in his beard sold Maurina a jar of last year’s spring, and asked nothing for it but to be let in again. Odalric, who read the bargain afterwards, points out that it does not say *how often*.',
    party: [{ who: '@Maurina', confidence: 2, daysLost: 6 }, { who: '@Odalric', confidence: 1, daysLost: 2 }],
    vis: [{ art: 'Creo', pawns: 3 }],
    threads: [{ text: 'The pedlar of thaws comes back to be let in', years: 7, every: 7 }],
  }),
  event('Winter 1231', { kind: 'reminder', text: 'What are four strokes for?' }),
  event('Winter 1231', { kind: 'reminder', text: 'The Count of Foix expects the white izard’s calf', year: 1233, season: 'Autumn' }),
]
