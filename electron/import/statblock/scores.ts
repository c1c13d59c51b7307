import { subjectNamed } from '#rules/catalogue/abilities'
import { costOf, pointsFor, progress } from '#rules/game/characters/scores'
import { Refusal } from '#shared/refusal'
import type { Figure } from '#shared/sheet-draft'
import type { PrintedScore } from './figures'
import { type Reading, warn } from './reading'

/** The bracket holds the points toward the next score, but some books put the whole sum there. */
export const fittedScore = (
  reading: Reading,
  name: string,
  { score, extra }: Figure,
  cost: number,
): Figure => {
  if (extra < cost * (score + 1)) return { score, extra }
  if (progress(extra, cost).score === score) return { score, extra: extra - pointsFor(score, cost) }
  reading.leftovers.push(`${name} ${score} (${extra})`)
  warn(
    reading,
    `${name} ${score} cannot have ${extra} points. The score is taken, and the points are noted.`,
    [name],
  )
  return { score, extra: 0 }
}

/** No sheet may hold more scores or spells, so reading stops at the one that has it refused. */
export const MOST_SCORES = 1000

const addScore = (reading: Reading, { bonus, ...printed }: PrintedScore): void => {
  const { scores } = reading.sheet
  if (scores.length > MOST_SCORES) return
  const name = subjectNamed(
    printed.name.replace(' & ', ' and '),
    scores.map((one) => one.name),
  )
  if (printed.score > 200)
    throw new Refusal(`${name} ${printed.score}, on line ${reading.section.line}, is over the limit of 200.`)
  const twin = scores.find((one) => one.name === name)
  // The older editions tell two Abilities of one name apart by their brackets.
  const own = twin && printed.speciality ? `${name}: ${printed.speciality}` : name
  if (scores.some((one) => one.name === own)) {
    reading.leftovers.push(`Also listed: ${name} ${printed.score}`)
    return warn(reading, `${name} is listed twice. The first is taken.`, [name])
  }
  scores.push({ ...printed, name: own, ...fittedScore(reading, own, printed, costOf(reading.rules, own)) })
  if (bonus) reading.printed.bonuses.set(own, bonus)
}

/** Where one bracket can only be a whole sum and all the others fit, they are all whole sums. */
export const addScores = (reading: Reading, all: PrintedScore[]): void => {
  const cost = ({ name }: PrintedScore): number => costOf(reading.rules, name)
  const bracketed = all.filter(({ extra }) => extra)
  const sums =
    bracketed.some((one) => one.extra >= cost(one) * (one.score + 1)) &&
    bracketed.every((one) => progress(one.extra, cost(one)).score === one.score)
  for (const one of all)
    addScore(
      reading,
      sums && one.extra ? { ...one, extra: one.extra - pointsFor(one.score, cost(one)) } : one,
    )
}
