import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { characterIn, xpIn } from '#rules/engine/state'
import { spentFor } from '#rules/game/books/read'
import { textOf } from '#rules/game/books/writing'
import { score } from '#rules/game/characters/scores'
import { totalIn } from '#rules/house-rules/example-total'
import type { ActivityOf } from '#shared/activities'
import { holdsSpell } from '#shared/book'
import { whole } from '#shared/fields'
import { listed } from '#shared/words'
import { houseRule } from '../house-rule'
import { onlyInFourth } from './only-in-fourth'

const CATALOGUE: CatalogueChanges = { abilities: { hide: ['Lectio'] } }

const checkClass = ({ who, subject, pupils }: ActivityOf<'teach'>, context: Context, out: Outcome): void => {
  const { state, rules } = context
  const teacher = characterIn(state, who)
  const peers = pupils
    .map((id) => characterIn(state, id))
    .filter((pupil) => pupil !== teacher && score(rules, pupil, subject) >= score(rules, teacher, subject))
  if (peers.length)
    out.warn(teacher, `A class needs a teacher who outscores ${listed(peers.map(({ name }) => name))}.`)
  const [, text] =
    [...state.books].find(
      ([id, book]) =>
        book.subject === subject &&
        !holdsSpell(book) &&
        book.quality !== 0 &&
        (teacher.read.has(textOf(id, book)) || spentFor(context, teacher, id, book)),
    ) ?? []
  if (text) out.line(teacher).details.push(`A class by Disputatio, from ${text.title}`)
  else out.warn(teacher, `A class needs a text on ${subject} that ${teacher.name} has studied.`)
}

export const noLectio = houseRule({
  id: 'no-lectio',
  title: 'No Lectio',
  summary:
    'There is no Lectio. A class is taught with Disputatio, by a teacher who outscores every student and has studied the text. The source advises against this for a saga of scholars who work together, above all near a university.',
  ours: 'A class is two pupils or more, unless the setting says otherwise. Any book of the library on the subject serves as its text, if the teacher has read it, wrote it or has outgrown it.',
  settings: z.object({ least: whole('Fewest pupils that make a class', 1, 100).default(2) }),
  notIn: onlyInFourth('It has no Lectio to take away.'),
  example: {
    of: 'A class of three, under a teacher with Lectio 5 and Disputatio 2',
    shows(sandbox) {
      sandbox.add('Master', { scores: { Lectio: 5, Disputatio: 2, Theology: 5 } })
      const pupils = ['Ada', 'Bela', 'Cleo'].map((name) => sandbox.add(name).id)
      return totalIn(
        sandbox.preview({ kind: 'teach', who: 'Master', subject: 'Theology', pupils }).account,
        'Source',
      )
    },
  },
  workings: ({ least }) => ({
    catalogue: CATALOGUE,
    mergedInto: (subject) => (subject === 'Teaching' ? 'Disputatio' : undefined),
    creationChecks: [
      ({ who }) =>
        xpIn(who, 'Lectio')
          ? [{ step: 'review', text: 'There is no Lectio in this saga. Take Disputatio.' }]
          : [],
    ],
    after(input, context, out) {
      if (input.kind === 'teach' && input.pupils.length >= least) checkClass(input, context, out)
    },
  }),
})
