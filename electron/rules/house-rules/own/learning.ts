import { xpIn } from '#rules/engine/state'
import { Named, ownKind } from './kind'

export const halfPoints = ownKind({
  id: 'half-points',
  title: 'Keep half points from Affinities',
  hint: 'Experience that an Affinity adds is not rounded up.',
  settings: Named,
  says: () => 'Experience that an Affinity adds is not rounded up: half points are kept.',
  workings: () => ({
    revise: {
      advancement: (change) =>
        change.times === 1.5 && change.round === 'up' ? { round: 'none' } : undefined,
    },
  }),
})

export const teachersXp = ownKind({
  id: 'teachers-xp',
  title: 'A pupil stops at the teacher’s xp',
  hint: 'In place of the teacher’s score.',
  settings: Named,
  says: () =>
    'A pupil or trainee can learn up to the teacher’s experience points, not only up to the teacher’s score.',
  workings: (_, { state }) => ({
    revise: {
      advancement({ role }, { who, subjects: [subject = ''] = [], doing }) {
        const teacher =
          (doing?.kind === 'teach' || doing?.kind === 'train') && state.characters.get(doing.who)
        if (role !== 'gainLimit' || !who || !teacher) return undefined
        const most = xpIn(teacher, subject)
        return { label: `Stops at ${teacher.name}’s ${most} xp`, max: Math.max(0, most - xpIn(who, subject)) }
      },
    },
  }),
})
