import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule, Candidate, CellQuery } from '#rules/engine/rule'
import { figure, type World } from '#rules/engine/ruleset'
import { type Character, characterIn, kindOf, nameOf, withSeasons } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { othersWith } from '#rules/game/characters/roster'
import { characteristic, isApprentice, isGifted, score, scoreInUse } from '#rules/game/characters/scores'
import { hasMark } from '#rules/game/characters/traits'
import type { ActivityOf } from '#shared/activities'
import { isArt } from '#shared/arts'
import type { Term, Total } from '#shared/total'
import { counted, listed, matches } from '#shared/words'
import { expose, learn } from './learning'

declare module '#rules/engine/ruleset' {
  interface Procedures {
    /** Notes that a pupil or an assistant spent the season with a magus, which an apprenticeship counts. */
    noteSeason(world: World, out: Outcome, magus: Character, pupil: Character, taught: boolean): void
  }
}

type Lessons = ActivityOf<'teach' | 'train'>

/** The least score with which one may teach or train. */
export const leastToTeach = (subject: string): number => (isArt(subject) ? 5 : 2)

/** An apprentice is given the key to the Parma only after the Gauntlet. */
const hasParma = ({ rules }: World, who: Character): boolean =>
  kindOf(who) === 'magus' || (!isApprentice(who) && score(rules, who, 'Parma Magica') > 0)

/** The Gift spoils a lesson, for each Gifted party, unless a Parma covers it. Whoever has one shares it. */
const giftTerms = (world: World, pair: readonly Character[], covered = false): Term[] =>
  covered || pair.some((who) => hasParma(world, who))
    ? []
    : pair
        .filter((who) => isGifted(world.rules, who) || hasMark(world.rules, who, 'magicalAir'))
        .filter((who) => !pair.some((other) => other !== who && hasMark(world.rules, other, 'unbothered')))
        .map((who) =>
          term(
            `${who.name}’s Gift`,
            reckon(world.rules, 'giftPenalty', total('The Gift', [term('The Gift', -3)]), { who }).value,
          ),
        )
        .filter(({ value }) => value !== 0)

const sourceQuality = (
  { rules }: World,
  who: Character,
  subject: string,
  source: string,
  base: Term[],
): Total =>
  reckon(rules, 'teachingQuality', total('Source Quality', base), {
    who,
    subjects: [subject],
    tags: [source],
  })

/** What a teacher offers a class of this size. */
export const lessonQuality = (world: World, teacher: Character, subject: string, pupils = 1): Total => {
  const { rules } = world
  return sourceQuality(world, teacher, subject, 'teaching', [
    ...characteristic(world, teacher, 'com').terms,
    ...scoreInUse(rules, teacher, 'Teaching', [subject]).terms,
    figure(rules, 'teachingBase', 'Being taught'),
    ...(pupils === 1
      ? [figure(rules, 'onePupil', 'One pupil')]
      : pupils === 2
        ? [figure(rules, 'twoPupils', 'Two pupils')]
        : []),
  ])
}

const giveLesson = (
  input: Lessons,
  context: Context,
  out: Outcome,
  offer: (teacher: Character) => Total,
): void => {
  const { state, rules } = context
  const { subject } = input
  const [source, verb, passive] =
    input.kind === 'teach'
      ? (['teaching', 'Teach', 'Taught'] as const)
      : (['training', 'Train', 'Trained in'] as const)
  const teacher = characterIn(state, input.who)
  const pupils = othersWith(state, teacher, input.pupils)
  const names = listed(pupils.map(({ name }) => name))
  const level = score(rules, teacher, subject)
  const quality = offer(teacher)
  out.summary =
    input.kind === 'teach'
      ? `${teacher.name} teaches ${subject} to ${names}`
      : `${teacher.name} trains ${names} in ${subject}`
  out
    .line(teacher, `${verb} ${pupils.length > 2 ? `${pupils.length} pupils` : names}: ${subject}`)
    .totals.push(quality)
  if (level < leastToTeach(subject))
    out.warn(
      teacher,
      `That takes a score of ${leastToTeach(subject)} in ${subject}, and ${teacher.name} has ${level}.`,
    )
  for (const pupil of pupils) {
    out.line(pupil, `${passive} ${subject} by ${teacher.name}`)
    if (score(rules, pupil, subject) >= level)
      out.warn(pupil, `${teacher.name} has no more ${subject} to teach.`)
    if (input.kind === 'teach') context.rules.procedures.noteSeason(context, out, teacher, pupil, true)
    const terms = [...quality.terms, ...giftTerms(context, [teacher, pupil], input.parma)]
    learn(
      context,
      out,
      pupil,
      {
        source,
        subject,
        quality: terms,
        from: teacher,
        limit: { score: level, label: `${teacher.name}’s score, ${level}` },
      },
      input,
    )
  }
  const exposure = input.kind === 'train' ? [subject] : input.exposure?.length ? input.exposure : ['Teaching']
  expose(context, out, teacher, exposure, { monthsLost: input.monthsLost })
}

/** Every lesson between this person and another that the typed words fit. */
const pairings =
  (kind: Lessons['kind'], role: 'teacher' | 'pupil') =>
  ({ state, rules, who, text, others }: CellQuery): Candidate[] => {
    const classes = others.flatMap(({ id, activity }): Candidate[] =>
      role === 'pupil' &&
      kind === 'teach' &&
      activity.kind === 'teach' &&
      activity.who !== who.id &&
      matches(`${nameOf(state, activity.who)} ${activity.subject}`, text)
        ? [
            {
              activity: { ...activity, pupils: [...new Set([...activity.pupils, who.id])] },
              joins: id,
              title: `Join ${nameOf(state, activity.who)}’s ${activity.subject} class`,
            },
          ]
        : [],
    )
    const pairs = withSeasons(state)
      .filter((other) => other !== who)
      .flatMap((other) => {
        const [teacher, pupil] = role === 'teacher' ? [who, other] : [other, who]
        return [...teacher.xp.keys()]
          .filter((subject) => !isArt(subject) || (kind === 'teach' && isGifted(rules, pupil)))
          .filter(
            (subject) =>
              score(rules, teacher, subject) >=
              Math.max(leastToTeach(subject), score(rules, pupil, subject) + 1),
          )
          .filter((subject) => matches(`${other.name} ${subject} to by in`, text))
          .map((subject): Candidate => ({ activity: { kind, who: teacher.id, subject, pupils: [pupil.id] } }))
      })
    return [...classes, ...pairs.slice(0, 40)]
  }

export const teach: ActivityRule<ActivityOf<'teach'>> = {
  tone: 'teaching',
  free: true,
  verbs: {
    teach: pairings('teach', 'teacher'),
    taught: pairings('teach', 'pupil'),
    learn: pairings('teach', 'pupil'),
    class: pairings('teach', 'pupil'),
  },
  resolve(input, context, out) {
    const { rules } = context
    const pupils = new Set(input.pupils.filter((id) => id !== input.who)).size
    giveLesson(input, context, out, (teacher) => {
      const teaching = scoreInUse(rules, teacher, 'Teaching', [input.subject])
      const most = isArt(input.subject) ? 1 : Math.max(1, 5 * teaching.value)
      if (pupils > most)
        out.warn(
          teacher,
          isArt(input.subject)
            ? 'An Art is taught to one pupil at a time.'
            : `${teacher.name} can teach ${counted(most, 'pupil')}.`,
        )
      return lessonQuality(context, teacher, input.subject, pupils)
    })
  },
}

export const train: ActivityRule<ActivityOf<'train'>> = {
  tone: 'teaching',
  free: true,
  verbs: { train: pairings('train', 'teacher'), trained: pairings('train', 'pupil') },
  resolve(input, context, out) {
    giveLesson(input, context, out, (master) => {
      if (isArt(input.subject)) out.warn(master, 'An Art cannot be trained.')
      if (input.pupils.length > 1) out.warn(master, 'A master trains one person at a time.')
      return sourceQuality(context, master, input.subject, 'training', [
        term(`${master.name}’s ${input.subject}`, score(context.rules, master, input.subject)),
        figure(context.rules, 'trainingBase', 'Training'),
      ])
    })
  },
}
